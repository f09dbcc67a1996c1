"""What `calibrate` gains from 200 labelled live messages, on the other messages of the same traffic."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean

import nlupipe
from benchmarks.rows import Row
from benchmarks.sets import CUREKART, SOFMATTRESS, PublicSet
from nlupipe.errors import logger
from nlupipe.evaluation import evaluate

LABELLED = 200
DRAWS = 10
TARGETS = {CUREKART: 79, SOFMATTRESS: None}


def run(data: Path) -> list[Row]:
    """A row for each bot: the mean over several random samples."""
    rows = []
    for public, target in TARGETS.items():
        before, after = zip(*_accuracies(public, data), strict=True)
        work = f"{public.title}, all rows, after `calibrate` on {LABELLED} live messages"
        note = f"{fmean(before):.1f} before; {min(after):.1f} to {max(after):.1f} over {DRAWS} samples"
        rows.append(Row("Learning from a log", work, fmean(after), target=target, note=note))
    return rows


def _accuracies(public: PublicSet, data: Path) -> Iterator[list[float]]:
    """For each sample, the percentages before and after on the messages outside it."""
    model, live = nlupipe.train(public.train(data)), public.test(data)
    for seed in range(DRAWS):
        shuffled = Random(seed).sample(live.examples, len(live.examples))
        sample, rest = live.with_examples(shuffled[:LABELLED]), live.with_examples(shuffled[LABELLED:])
        yield [
            100 * evaluate(one, rest, out_of_scope=public.out_of_scope, thresholds=False).summary["all_rows_accuracy"]
            for one in (model, model.calibrated(sample, out_of_scope=public.out_of_scope))
        ]


def main() -> None:
    """Prints the rows."""
    parser = argparse.ArgumentParser("python -m benchmarks.calibration", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    logger.disabled = True
    for row in run(parser.parse_args().data):
        print(f"{row.measured:5.1f}  {row.work}  ({row.note})")


if __name__ == "__main__":
    main()
