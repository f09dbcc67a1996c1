"""Slot F1 of bots with about a hundred examples. Alone: `python -m benchmarks.small_bots DATA --split dev -c lite`."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

import nlupipe
from benchmarks.rows import Row, percent_f1
from nlupipe import Example, Model, TrainingData, load_data
from nlupipe.data import ReadOptions
from nlupipe.errors import logger

BOTS = ("restaurant64", "snips10", "atis100", "banking100")
TARGETS = {"lite": None, "default": 70, "joint": 77}
DRAWS = 3
JOINT_SECONDS = 30
_TABLE = "Small bots"


class Measurement(NamedTuple):
    """Slot F1 in percent, and the CPU seconds that training took."""

    f1: float
    seconds: float


def run(data: Path, pipelines: Sequence[str] = ("lite", "default"), split: str = "test") -> list[Row]:
    """The rows of each pipeline, for the given training sets and for random draws of the same size."""
    return [row for pipeline in pipelines for row in rows(data, pipeline, split)]


def joint(data: Path) -> Iterator[Row]:
    """The rows of `joint`, and its longest training."""
    given = [measure(data / "small" / bot, "joint", "test") for bot in BOTS]
    yield from _given_rows("joint", BOTS, given)
    longest = max(own.seconds for own in given)
    yield Row(_TABLE, "`joint`: the longest training", longest, "CPU s", JOINT_SECONDS, lower_is_better=True)
    yield from _drawn_rows(data, "joint", "test", DRAWS, BOTS)


def rows(data: Path, pipeline: str, split: str, draws: int = DRAWS, bots: Sequence[str] = BOTS) -> Iterator[Row]:
    """A row for each bot, one for their mean, and one for the mean over the random draws."""
    yield from _given_rows(pipeline, bots, [measure(data / "small" / bot, pipeline, split) for bot in bots])
    yield from _drawn_rows(data, pipeline, split, draws, bots)


def _drawn_rows(data: Path, pipeline: str, split: str, draws: int, bots: Sequence[str]) -> Iterator[Row]:
    means = [mean(measure(data / "small" / bot, pipeline, split, draw).f1 for bot in bots) for draw in range(draws)]
    if means:
        each = ", ".join(f"{own:.1f}" for own in means)
        yield Row(_TABLE, f"`{pipeline}`: mean slot F1, random training sets", mean(means), note=f"by draw: {each}")


def _given_rows(pipeline: str, bots: Sequence[str], given: Sequence[Measurement]) -> Iterator[Row]:
    for bot, (f1, seconds) in zip(bots, given, strict=True):
        yield Row(_TABLE, f"{bot}, `{pipeline}`: slot F1", f1, note=f"trained in {seconds:.1f} CPU seconds")
    yield Row(_TABLE, f"`{pipeline}`: mean slot F1", mean(own.f1 for own in given), target=TARGETS.get(pipeline))


def measure(bot: Path, pipeline: str, split: str, draw: int | None = None) -> Measurement:
    """Trains on the bot's own examples, or on a random draw, and scores the split without what was trained on."""
    training = load_data(bot / "train.jsonl") if draw is None else random_draw(bot, draw)
    started = process_time()
    model = nlupipe.train(training, pipeline)
    seconds = process_time() - started
    examples = load_data(bot / f"{split}.jsonl", ReadOptions("test")).examples
    drawn = set() if draw is None else {example.text for example in training.examples}
    return Measurement(slot_f1(model, [example for example in examples if example.text not in drawn]), seconds)


def random_draw(bot: Path, seed: int) -> TrainingData:
    """As many examples of each intent as the bot has, from its training and dev splits."""
    own = load_data(bot / "train.jsonl")
    pool = own.examples + load_data(bot / "dev.jsonl", ReadOptions("test")).examples
    random, drawn = Random(seed), list[Example]()
    for intent, count in Counter(example.intent for example in own.examples).items():
        drawn += random.sample([example for example in pool if example.intent == intent], count)
    return own.with_examples(drawn)


def slot_f1(model: Model, examples: Sequence[Example]) -> float:
    """In percent, over spans with their entity and role. Each request says what the bot had just asked for."""
    results = [model.parse(e.text, expected_entities=e.metadata.get("expected_entities", ())) for e in examples]
    return percent_f1(
        ([(span.start, span.end, span.entity, span.role) for span in result.entities] for result in results),
        ([(span.start, span.end, span.entity, span.role) for span in example.entities] for example in examples),
    )


def main() -> None:
    """Prints the rows of one pipeline."""
    parser = argparse.ArgumentParser("python -m benchmarks.small_bots", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("-c", "--config", default="default", help="a pipeline's name, or a config file")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--draws", type=int, default=DRAWS, help="how many random training sets to try too")
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=BOTS)
    given = parser.parse_args()
    logger.disabled = True
    for row in rows(given.data, given.config, given.split, given.draws, given.bots):
        print(f"{row.measured:5.1f}  {row.work}  {row.note}".rstrip(), flush=True)


if __name__ == "__main__":
    main()
