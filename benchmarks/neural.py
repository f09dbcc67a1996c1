"""Several intents, and the fine-tuned models. Each run is a part of the benchmark, and can also be tried smaller.

python -m benchmarks.neural DATA joint-snips multi                      some runs by name
python -m benchmarks.neural DATA gemis-multisnips --steps 20 --size 50  a trial
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, stdev
from time import monotonic, process_time
from typing import Any

import nlupipe
from benchmarks.generation import decoding_speed
from benchmarks.rows import Row, read_rows
from benchmarks.sets import ATIS, SNIPS, SNIPS_FEW, PublicSet
from nlupipe import Model, TrainingData, load_data
from nlupipe.augment.co_occurrence import co_occurrence_plot
from nlupipe.augment.coherence import DEFAULT_MODEL, NextSentence
from nlupipe.augment.mixing import mix_parts
from nlupipe.data import ReadOptions
from nlupipe.evaluation import METRICS, Evaluation, evaluate
from nlupipe_plugins.neural.fine_tuned import FineTuned

MIXATIS = PublicSet("MixATIS", "mixatis/train", "mixatis/test.txt")
MIXSNIPS = PublicSet("MixSNIPS", "mixsnips/train", "mixsnips/test.txt")
MIXATIS_DEV = "mixatis/dev.txt"
SEVERAL = "Several intents"

SEEDS = 5
# The paper's sizes of the training, dev and test splits.
_MULTI_SIZES = {"ATIS": (18_000, 1000, 1000), "SNIPS": (45_000, 2500, 2500)}
# glibc would hand each large tensor back to the kernel, and fault it in again at the next step.
_ON_ONE_CORE = {
    "OMP_NUM_THREADS": "1",
    "GLIBC_TUNABLES": "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=8000000000:glibc.malloc.hugetlb=1",
}
_STEP_IDS = {"joint": "JointModel", "gemis": "GemisGenerator"}
_METRICS = {"intents": "intent_accuracy", "slot F1": "slot_f1", "frame": "frame_accuracy"}


def _stopwatch(uses_torch: bool = True) -> Callable[[], tuple[float, str]]:
    """Starts timing. The result gives the minutes since, and their unit: CPU time says nothing of work on a GPU."""
    clock, unit = process_time, "CPU minutes"
    if uses_torch:
        import torch

        if torch.cuda.is_available():
            clock, unit = monotonic, f"minutes on an {torch.cuda.get_device_name()}"
    started = clock()
    return lambda: ((clock() - started) / 60, unit)


@dataclass(frozen=True)
class Bench:
    """What all runs share."""

    data: Path
    steps: int | None = None
    """In place of each run's own schedule."""
    keep: Path | None = None
    """A folder for the models and the plots."""
    size: int | None = None
    """The most examples that a split may have."""
    models: Mapping[str, str] = field(default_factory=dict)
    """Other pretrained models for `joint`, `gemis` and the `scorer` of next sentences."""

    def cut(self, data: TrainingData) -> TrainingData:
        """A random sample of `size` examples."""
        if not self.size:
            return data
        return data.with_examples(Random(0).sample(data.examples, min(self.size, len(data.examples))))

    def test(self, model: Model, data: TrainingData) -> Evaluation:
        """Its scores."""
        return evaluate(model, self.cut(data), thresholds=False)

    def train(self, data: TrainingData, pipeline: str, name: str, seed: int = 0, **options: Any) -> tuple[Model, str]:
        """The model, and its training budget in words."""
        if self.steps and pipeline in _STEP_IDS:
            options |= {"steps": self.steps, "epochs": None}
        if pipeline in self.models:
            options["model"] = self.models[pipeline]
        config = {"extends": pipeline} | ({"override": {_STEP_IDS[pipeline]: options}} if options else {})
        elapsed = _stopwatch(pipeline in _STEP_IDS)
        model = nlupipe.train(self.cut(data), config, seed=seed)
        budget = "{:.1f} {}".format(*elapsed())
        for step in model.pipeline.state.steps:
            if isinstance(step, FineTuned):
                budget = f"{step.state.steps:,} steps of {step.schedule(len(data.examples)).batch_size}, {budget}"
        if self.keep:
            model.save(self.keep / f"{name}.tar.gz")
        return model, budget


def _rows(table: str, work: str, result: Evaluation, budget: str, targets: dict[str, float]) -> Iterator[Row]:
    """Before the gate, as the papers have none."""
    for label, metric in _METRICS.items():
        gated = 100 * result.summary[metric]
        ungated = 100 * result.summary.get(f"{metric}_ungated", result.summary[metric])
        note = budget if label == "slot F1" else f"{budget}; {gated:.1f} after the gate"
        yield Row(table, f"{work}: {label}", ungated, target=targets.get(label), note=note)


def trained_and_tested(
    pipeline: str,
    learnt: PublicSet,
    tested: PublicSet,
    targets: dict[str, float],
    bench: Bench,
    name: str,
    **options: Any,
) -> Iterator[Row]:
    """The rows of one pipeline, with these options of its fine-tuned step."""
    model, budget = bench.train(learnt.train(bench.data), pipeline, name, **options)
    several = tested in (MIXATIS, MIXSNIPS)
    work = f"{learnt.title}, `{pipeline}`" + (f", on {tested.title}" if several and learnt is not tested else "")
    work += ", full schedule" if name in GPU_RUNS else ""
    yield from _rows(SEVERAL if several else "Slots", work, bench.test(model, tested.test(bench.data)), budget, targets)
    if name == "gemis-mixsnips":
        yield from decoding_speed(model, [example.text for example in tested.test(bench.data).examples])
    if pipeline == "multi":
        results = model.parse_many(example.text for example in learnt.test(bench.data).examples)
        whole = 100 * sum("+" not in result.guesses[0].name for result in results) / len(results)
        yield Row(SEVERAL, f"{learnt.title}, `multi`: sentences left whole", whole, target=99)


def build_multi_set(public: PublicSet, bench: Bench) -> tuple[dict[str, TrainingData], Row]:
    """The splits of the paper's MultiATIS or MultiSNIPS, and how long they took to make."""
    folder = (bench.data / public.train_path).parent
    parts = {str(part): load_data(folder, ReadOptions(part)) for part in ("train", "dev", "test")}
    sizes = {part: bench.size or size for part, size in zip(parts, _MULTI_SIZES[public.title], strict=True)}
    elapsed = _stopwatch()
    mixed = mix_parts(parts, sizes, coherence=NextSentence(bench.models.get("scorer", DEFAULT_MODEL)))
    minutes, unit = elapsed()
    if bench.keep:
        at_random = mix_parts({"train": parts["train"]}, sizes)
        for method, made in (("by next-sentence score", mixed), ("at random", at_random)):
            plot = co_occurrence_plot(made["train"].examples, f"{public.title}, joined {method}")
            plot.save(bench.keep / f"{folder.name}-{method.replace(' ', '-')}.png")
    counts = "{train:,}, {dev:,} and {test:,}".format(**sizes)
    return mixed, Row(SEVERAL, f"build Multi{public.title}: {counts} examples", minutes, unit)


def multi_set(public: PublicSet, pipeline: str, bench: Bench, name: str, steps: int) -> Iterator[Row]:
    """Builds MultiATIS or MultiSNIPS, and scores a pipeline on it, also by the number of intents."""
    title = f"Multi{public.title}"
    mixed, building = build_multi_set(public, bench)
    if pipeline == "joint":  # Once for each set.
        yield building
    model, budget = bench.train(mixed["train"], pipeline, name, steps=steps)
    result = bench.test(model, mixed["test"])
    yield from _rows(SEVERAL, f"{title}, `{pipeline}`", result, budget, {})
    for count in (1, 2, 3):
        own = [outcome for outcome in result.outcomes if len(outcome.example.intents) == count]
        if score := METRICS["frame_accuracy_ungated"].measure(own):
            work = f"{title}, `{pipeline}`, {count} of up to 3 intents: frame"
            yield Row(SEVERAL, work, 100 * score.value, note=f"{len(own)} sentences")


def seeded_frames(bench: Bench, name: str, seed: int, has_aoa: bool) -> tuple[dict[str, float], str]:
    """`gemis`'s frame accuracy on MixATIS's dev and test splits after three epochs, and its training budget."""
    options = {"epochs": 3, "attention_over_attention": has_aoa}
    model, budget = bench.train(MIXATIS.train(bench.data), "gemis", f"{name}-{seed}-{has_aoa}", seed, **options)
    splits = {"dev": load_data(bench.data / MIXATIS_DEV, ReadOptions("dev")), "test": MIXATIS.test(bench.data)}
    summaries = {split: bench.test(model, data).summary for split, data in splits.items()}
    return {split: 100 * summary["frame_accuracy_ungated"] for split, summary in summaries.items()}, budget


def attention_over_attention(bench: Bench, name: str, seeds: int = SEEDS) -> Iterator[Row]:
    """What it adds to `gemis`'s frame accuracy on MixATIS, in pairs of runs that share a seed."""
    runs = {on: [seeded_frames(bench, name, seed, on) for seed in range(seeds)] for on in (True, False)}
    for split in ("dev", "test"):
        frames = {on: [scores[split] for scores, _ in own] for on, own in runs.items()}
        work = f"MixATIS {split}, `gemis`, {seeds} seeds"
        for on, own in frames.items():
            note = f"by seed: {', '.join(f'{frame:.1f}' for frame in own)}; the first took {runs[on][0][1]}"
            yield Row(SEVERAL, f"{work}, {'with' if on else 'without'} AoA: frame", mean(own), note=note)
        gains = [with_it - without for with_it, without in zip(frames[True], frames[False], strict=True)]
        note = f"standard error {stdev(gains) / seeds**0.5:.1f}"
        yield Row(SEVERAL, f"{work}: frames gained by AoA", mean(gains), "points", note=note)


def _run(pipeline: str, learnt: PublicSet, tested: PublicSet, targets: dict[str, float], **options: Any) -> "Run":
    return partial(trained_and_tested, pipeline, learnt, tested, targets, **options)


Run = Callable[[Bench, str], Iterator[Row]]

CPU_RUNS: dict[str, Run] = {
    "multi": _run("multi", SNIPS, MIXSNIPS, {"frame": 75.5, "intents": 94}),
    "joint-snips-few": _run("joint", SNIPS_FEW, SNIPS_FEW, {"slot F1": 85, "frame": 67}),
    "joint-snips": _run("joint", SNIPS, SNIPS, {"slot F1": 96.5, "frame": 92}),
    "joint-atis": _run("joint", ATIS, ATIS, {"slot F1": 96, "frame": 88.5}),
    "joint-multiatis": partial(multi_set, ATIS, "joint", steps=1500),
    "joint-multisnips": partial(multi_set, SNIPS, "joint", steps=1500),
    "joint-mixatis": _run("joint", MIXATIS, MIXATIS, {"frame": 48}),
    "joint-mixsnips": _run("joint", MIXSNIPS, MIXSNIPS, {"frame": 85}),
    "gemis-snips-few": _run("gemis", SNIPS_FEW, MIXSNIPS, {"intents": 88, "slot F1": 80}),
    "gemis-mixsnips": _run("gemis", MIXSNIPS, MIXSNIPS, {"frame": 78}, epochs=1),
    "gemis-mixatis": _run("gemis", MIXATIS, MIXATIS, {"frame": 50}, epochs=3),
    "gemis-multiatis": partial(multi_set, ATIS, "gemis", steps=1500),
    "gemis-multisnips": partial(multi_set, SNIPS, "gemis", steps=1100),
}
GPU_RUNS: dict[str, Run] = {
    "gemis-mixatis-full": _run("gemis", MIXATIS, MIXATIS, {"frame": 53.5}),
    "gemis-mixsnips-full": _run("gemis", MIXSNIPS, MIXSNIPS, {"frame": 85.5}),
    "gemis-mixatis-seeds": attention_over_attention,
}
RUNS = CPU_RUNS | GPU_RUNS


def run(data: Path, name: str) -> list[Row]:
    """In a process with one thread. Two such runs side by side get more done than one with two threads."""
    command = [sys.executable, "-m", "benchmarks.neural", str(data), name]
    return read_rows(subprocess.check_output(command, env=os.environ | _ON_ONE_CORE, text=True))


def main() -> None:
    """Prints the rows as JSON."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("names", nargs="+", metavar="RUN", choices=RUNS, help=f"any of: {', '.join(RUNS)}")
    parser.add_argument("--steps", type=int, help="training steps, in place of each run's schedule")
    parser.add_argument("--size", type=int, help="the most examples that a split may have")
    parser.add_argument("--keep", type=Path, help="a folder for the models and the plots")
    given = parser.parse_args()
    if given.keep:
        given.keep.mkdir(parents=True, exist_ok=True)
    for name in given.names:
        for row in RUNS[name](Bench(given.data, given.steps, given.keep, given.size), name):
            print(row.as_json(), flush=True)


if __name__ == "__main__":
    main()
