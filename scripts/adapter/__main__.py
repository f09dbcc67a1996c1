"""Trains the dialogue adapter: `python -m scripts.adapter DATA WORK`."""

import argparse
from pathlib import Path

from scripts.adapter.training import Round, train

_ALL_SOURCES = {
    "generated": 46,
    "sgd": 11,
    "sgd:no slots": 3,
    "sgd:system": 2,
    "topv2": 9,
    "hwu64": 10,
    "multidogo": 6,
    "multidogo:no slots": 3,
    "wnut17": 4,
    "wnut17:no slots": 1,
    "scrambled": 5,
}
_WEIGHTS = {"intents": 0.2, "sentence_flags": 0.3, "kinds": 0.7, "word_flags": 0.8, "meaning": 2.5}
SCHEDULE = (
    Round(
        steps=2000,
        rates=(2e-3, 1e-3),
        shares={"sgd": 30, "sgd:no slots": 10, "sgd:system": 8, "topv2": 20, "hwu64": 22, "scrambled": 10},
        weights={"intents": 0.3, "sentence_flags": 0.3, "kinds": 0.5, "word_flags": 0.5, "meaning": 1.5},
    ),
    Round(steps=3400, rates=(1.4e-3, 8e-4), shares=_ALL_SOURCES, weights=_WEIGHTS),
)


def main() -> None:
    """Trains the rounds that `WORK` does not hold yet."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("work", type=Path, help="the folder for checkpoints")
    given = parser.parse_args()
    given.work.mkdir(parents=True, exist_ok=True)
    earlier = None
    for number, plan in enumerate(SCHEDULE, 1):
        checkpoint = given.work / f"round{number}.pt"
        train(plan, given.data, earlier, checkpoint, seed=100_000 * number)
        earlier = checkpoint


if __name__ == "__main__":
    main()
