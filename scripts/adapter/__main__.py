"""Trains the dialogue adapter: `python -m scripts.adapter DATA WORK`."""

import argparse
from pathlib import Path

from nlupipe_plugins.encoder.adapter import FILE, TOKEN_FLAGS
from scripts.adapter.shipping import ship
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
_SENTENCE_WEIGHTS = {"intents": 0.2, "sentence_flags": 0.3}
SCHEDULE = (
    Round(
        steps=2000,
        rates=(2e-3, 1e-3),
        shares={"sgd": 30, "sgd:no slots": 10, "sgd:system": 8, "topv2": 20, "hwu64": 22, "scrambled": 10},
        weights=dict.fromkeys(TOKEN_FLAGS, 0.5) | _SENTENCE_WEIGHTS | {"intents": 0.3, "kinds": 0.5, "meaning": 1.5},
    ),
    Round(
        steps=3400,
        rates=(1.4e-3, 8e-4),
        shares=_ALL_SOURCES,
        weights=dict.fromkeys(TOKEN_FLAGS, 0.8) | _SENTENCE_WEIGHTS | {"kinds": 0.7, "meaning": 2.5},
    ),
    Round(
        steps=1500,
        rates=(9e-4, 0),
        shares=_ALL_SOURCES | {"generated": 56, "wnut17": 6, "multidogo": 7, "scrambled": 7, "keywords": 16},
        weights=_SENTENCE_WEIGHTS | {"sentence_flags": 0.4, "kinds": 2, "negated": 1.5, "replaced": 2.5, "meaning": 4},
    ),
)


def main() -> None:
    """Trains the rounds that `WORK` does not hold yet, and writes the adapter."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("work", type=Path, help="the folder for checkpoints")
    parser.add_argument("--out", type=Path, default=FILE, help="the file to write, by default the package's own")
    given = parser.parse_args()
    given.work.mkdir(parents=True, exist_ok=True)
    earlier = None
    for number, plan in enumerate(SCHEDULE, 1):
        checkpoint = given.work / f"round{number}.pt"
        train(plan, given.data, earlier, checkpoint, seed=100_000 * number)
        earlier = checkpoint
    ship(checkpoint, given.out)


if __name__ == "__main__":
    main()
