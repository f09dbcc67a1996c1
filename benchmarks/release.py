"""Training, parsing and memory beside the previous release's, on one core, with the accuracy of both."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.languages import few_examples, read_conll
from benchmarks.rows import Row, percent_f1, percent_right
from benchmarks.sets import CUREKART, SNIPS_FEW
from benchmarks.timing import CHECKOUT, command_seconds, on_core, output_of, probe
from nlupipe import Example, TrainingData
from nlupipe.data import save_data

ROUNDS = 5
_TABLE = "Cost beside the previous release"
# Each figure's title, its unit, and the factor to that.
_FIGURES = {"train": ("training", "s", 1), "one": ("one parse", "ms", 1e3), "memory": ("memory", "MB", 1e-6)}


class Job(NamedTuple):
    """A bot, and how many times less than the release's each of its figures should be."""

    title: str
    pipeline: str
    training: TrainingData
    test: Sequence[Example]
    targets: tuple[float | None, float | None, float | None]


def run(data: Path, xsid: Path, release: Path, work: Path) -> list[Row]:
    """`release` is a checkout, which runs with this environment's packages."""
    return [row for job in jobs(data, xsid) for row in compared(job, release, work)]


def jobs(data: Path, xsid: Path) -> list[Job]:
    """Curekart uses no slots, so it shows what a bot pays for features that it does not use."""
    curekart = CUREKART.train(data), CUREKART.test(data).examples
    snips = SNIPS_FEW.train(data), SNIPS_FEW.test(data).examples
    german = few_examples(xsid, "de"), read_conll(xsid / "de.test.conll")
    within_5, within_10 = round(1 / 1.05, 3), round(1 / 1.1, 3)
    return [
        Job(CUREKART.title, "default", *curekart, (within_10, within_5, within_5)),
        Job(CUREKART.title, "lite", *curekart, (None, within_5, None)),
        Job(SNIPS_FEW.title, "default", *snips, (2, 1.3, 1)),
        Job(SNIPS_FEW.title, "lite", *snips, (2, 1.5, 1)),
        Job("xSID German", "multilingual", *german, (1.5, 1.3, 2)),
    ]


def compared(job: Job, release: Path, work: Path, rounds: int = ROUNDS) -> Iterator[Row]:
    """The two take turns, and each one's best round counts, since a busy machine can only add time."""
    training, texts = save_data(job.training, work / "release.jsonl"), [example.text for example in job.test]
    models = {release: work / "release/m.tar.gz", CHECKOUT: work / "now/m.tar.gz"}
    runs: dict[Path, list[dict[str, float]]] = {checkout: [] for checkout in models}
    with on_core():
        for checkout, model in [*models.items()] * rounds:
            model.unlink(missing_ok=True)
            train = ("train", "-u", training, "-c", job.pipeline, "--out", model.parent, "--fixed-model-name", "m")
            seconds = command_seconds(*train, checkout=checkout)
            runs[checkout].append({"train": seconds, **probe(model, texts, starts=1, checkout=checkout)})
    title = f"{job.title}, `{job.pipeline}`"
    for (key, (name, unit, factor)), target in zip(_FIGURES.items(), job.targets, strict=True):
        before, now = (factor * min(run[key] for run in own) for own in runs.values())
        note = f"{now:.3g} {unit}, before {before:.3g} {unit}"
        yield Row(_TABLE, f"{title}: {name}", before / now, "times less", target, note=note)
    (name, before), (_, now) = (_accuracy(model, checkout, job) for checkout, model in models.items())
    yield Row(_TABLE, f"{title}: {name} gained", now - before, "points", 0, note=f"{now:.1f}, before {before:.1f}")


def _accuracy(model: Path, checkout: Path, job: Job) -> tuple[str, float]:
    """Slot F1 if the bot has slots, or else intent accuracy before the gate, with the metric's name."""
    examples = [example for example in job.test if example.intent in job.training.intents]
    texts = "".join(f"{' '.join(example.text.splitlines())}\n" for example in examples)
    printed = output_of(sys.executable, "-m", "nlupipe", "parse", "-m", model, "--json", given=texts, checkout=checkout)
    results = [json.loads(line) for line in printed.splitlines()]
    if any(example.entities for example in examples):
        found = ([(span["start"], span["end"], span["entity"]) for span in result["entities"]] for result in results)
        wanted = ([(span.start, span.end, span.entity) for span in example.entities] for example in examples)
        return "slot F1", percent_f1(found, wanted)
    rankings = ([guess["name"] for guess in result["intent_ranking"]] for result in results)
    guesses = (next((name for name in ranking if name != "nlu_fallback"), "") for ranking in rankings)
    return "intent accuracy", percent_right(guesses, examples)
