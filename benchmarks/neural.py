"""Several intents, and the fine-tuned models.

python -m benchmarks.neural DATA                    every run that suits a CPU
python -m benchmarks.neural DATA gpu                the full schedules
python -m benchmarks.neural DATA joint-snips ...    some runs by name; --steps N shortens each training
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import nan
from pathlib import Path
from queue import SimpleQueue
from time import process_time
from typing import Any

import nlupipe
from benchmarks.generation import decoding_speed
from benchmarks.rows import Row, kept_rows, read_rows
from benchmarks.sets import ATIS, SNIPS, SNIPS_FEW, PublicSet
from nlupipe import Model, TrainingData, load_data
from nlupipe.augment.co_occurrence import co_occurrence_plot
from nlupipe.augment.coherence import NextSentence
from nlupipe.augment.mixing import mix_parts
from nlupipe.data import ReadOptions
from nlupipe.evaluation import METRICS, Evaluation, evaluate
from nlupipe_plugins.neural.fine_tuned import FineTuned

MIXATIS = PublicSet("MixATIS", "mixatis/train", "mixatis/test.txt")
MIXSNIPS = PublicSet("MixSNIPS", "mixsnips/train", "mixsnips/test.txt")
SEVERAL = "Several intents"

_MULTIATIS_STEPS = 1500
# glibc would hand each large tensor back to the kernel, and fault it in again at the next step.
_ON_ONE_CORE = {
    "OMP_NUM_THREADS": "1",
    "GLIBC_TUNABLES": "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=8000000000:glibc.malloc.hugetlb=1",
}
_STEP_IDS = {"joint": "JointModel", "gemis": "GemisGenerator"}
_METRICS = {"intents": "intent_accuracy", "slot F1": "slot_f1", "frame": "frame_accuracy"}


@dataclass(frozen=True)
class Bench:
    data: Path
    steps: int | None = None
    """In place of each run's own schedule."""
    keep: Path | None = None
    """A folder for the models and the plots."""

    def train(self, data: TrainingData, pipeline: str, name: str, **options: Any) -> tuple[Model, str]:
        """The model, and its training budget in words."""
        if self.steps and pipeline in _STEP_IDS:
            options |= {"steps": self.steps, "epochs": None}
        started = process_time()
        model = nlupipe.train(
            data, {"extends": pipeline} | ({"override": {_STEP_IDS[pipeline]: options}} if options else {})
        )
        budget = f"{(process_time() - started) / 60:.1f} CPU minutes"
        for step in model.pipeline.state.steps:
            if isinstance(step, FineTuned):
                budget = f"{step.state.steps:,} steps of {step.batch_size}, {budget}"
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
    model, budget = bench.train(learnt.train(bench.data), pipeline, name, **options)
    several = tested in (MIXATIS, MIXSNIPS)
    work = f"{learnt.title}, `{pipeline}`" + (f", on {tested.title}" if several and learnt is not tested else "")
    work += "".join(f", {option} {value}" for option, value in options.items() if option != "epochs")
    work += ", full schedule" if name in GPU_RUNS else ""
    yield from _rows(SEVERAL if several else "Slots", work, evaluate(model, tested.test(bench.data)), budget, targets)
    if name == "gemis-mixsnips":
        yield from decoding_speed(model, [example.text for example in tested.test(bench.data).examples])
    if pipeline == "multi":
        results = model.parse_many(example.text for example in learnt.test(bench.data).examples)
        whole = 100 * sum("+" not in result.guesses[0].name for result in results) / len(results)
        yield Row(SEVERAL, f"{learnt.title}, `multi`: sentences left whole", whole, target=99)


def multi_atis(bench: Bench, name: str) -> Iterator[Row]:
    """The paper's MultiATIS at its full size, and `joint` on it by the number of intents."""
    parts = {part: load_data(bench.data / "atis", ReadOptions(part)) for part in ("train", "dev", "test")}
    sizes, started = {"train": 18_000, "dev": 1000, "test": 1000}, process_time()
    mixed = mix_parts({str(part): data for part, data in parts.items()}, sizes, coherence=NextSentence())
    yield Row(SEVERAL, "build MultiATIS: 18,000, 1,000 and 1,000 examples", process_time() - started, "CPU s")
    if bench.keep:
        at_random = mix_parts({"train": parts["train"]}, sizes)
        for method, made in (("by next-sentence score", mixed), ("at random", at_random)):
            plot = co_occurrence_plot(made["train"].examples, f"ATIS, joined {method}")
            plot.save(bench.keep / f"atis-{method.replace(' ', '-')}.png")
    model, budget = bench.train(mixed["train"], "joint", name, steps=_MULTIATIS_STEPS)
    result = evaluate(model, mixed["test"])
    yield from _rows(SEVERAL, "MultiATIS, `joint`", result, budget, {})
    for count in (1, 2, 3):
        own = [outcome for outcome in result.outcomes if len(outcome.example.intents) == count]
        if score := METRICS["frame_accuracy_ungated"].measure(own):
            work = f"MultiATIS, `joint`, {count} of up to 3 intents: frame"
            yield Row(SEVERAL, work, 100 * score.value, note=f"{len(own)} sentences")


def _run(pipeline: str, learnt: PublicSet, tested: PublicSet, targets: dict[str, float], **options: Any) -> "Run":
    return partial(trained_and_tested, pipeline, learnt, tested, targets, **options)


Run = Callable[[Bench, str], Iterator[Row]]

# The dearest come last.
CPU_RUNS: dict[str, Run] = {
    "multi": _run("multi", SNIPS, MIXSNIPS, {"frame": 75.5, "intents": 94}),
    "joint-snips-few": _run("joint", SNIPS_FEW, SNIPS_FEW, {"slot F1": 85, "frame": 67}),
    "joint-snips": _run("joint", SNIPS, SNIPS, {"slot F1": 96.5, "frame": 92}),
    "joint-atis": _run("joint", ATIS, ATIS, {"slot F1": 96, "frame": 88.5}),
    "multiatis": multi_atis,
    "joint-mixatis": _run("joint", MIXATIS, MIXATIS, {"frame": 48}),
    "joint-mixsnips": _run("joint", MIXSNIPS, MIXSNIPS, {"frame": 85}),
    "gemis-snips-few": _run("gemis", SNIPS_FEW, MIXSNIPS, {"intents": 88, "slot F1": 80}),
    "gemis-mixsnips": _run("gemis", MIXSNIPS, MIXSNIPS, {"frame": 78}, epochs=1),
    "gemis-mixatis": _run("gemis", MIXATIS, MIXATIS, {"frame": 50}, epochs=3),
    "gemis-mixatis-no-aoa": _run("gemis", MIXATIS, MIXATIS, {}, epochs=3, attention_over_attention=False),
}
_GPU_TARGETS = {"gemis-mixatis-full": (MIXATIS, 53.5), "gemis-mixsnips-full": (MIXSNIPS, 85.5)}
GPU_RUNS = {name: _run("gemis", public, public, {"frame": frame}) for name, (public, frame) in _GPU_TARGETS.items()}


def run(data: Path, kept: Path) -> list[Row]:
    """With a GPU, one run after another. Without, one on each core, which gets more done than threads do."""
    import torch

    if torch.cuda.is_available():
        return [row for name in CPU_RUNS | GPU_RUNS for row in _kept(data, kept, name)]
    cores = SimpleQueue[int]()
    for core in os.sched_getaffinity(0):
        cores.put(core)

    def in_own_process(name: str) -> list[Row]:
        core = cores.get()
        try:
            command = ["taskset", "-c", str(core), sys.executable, "-m", "benchmarks.neural", str(data), name]
            printed = partial(subprocess.check_output, command, env=os.environ | _ON_ONE_CORE, text=True)
            return kept_rows(kept / f"{name}.jsonl", lambda: read_rows(printed()))
        finally:
            cores.put(core)

    with ThreadPoolExecutor(cores.qsize()) as pool:
        dearest_first = list(pool.map(in_own_process, reversed(CPU_RUNS)))
    return [row for rows in reversed(dearest_first) for row in rows] + [
        Row(SEVERAL, f"{public.title}, `gemis`, full schedule: frame", nan, target=frame, note="needs a GPU")
        for public, frame in _GPU_TARGETS.values()
    ]


def _kept(data: Path, kept: Path, name: str) -> list[Row]:
    return kept_rows(kept / f"{name}.jsonl", lambda: (CPU_RUNS | GPU_RUNS)[name](Bench(data), name))


def main() -> None:
    runs = CPU_RUNS | GPU_RUNS
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("names", nargs="*", metavar="RUN", help=f"gpu, or any of: {', '.join(runs)}")
    parser.add_argument("--steps", type=int, help="training steps, in place of each run's schedule")
    parser.add_argument("--keep", type=Path, help="a folder for the models and the plots")
    given = parser.parse_args()
    names = [name for word in given.names or CPU_RUNS for name in (GPU_RUNS if word == "gpu" else [word])]
    if unknown := set(names) - runs.keys():
        parser.error(f"there is no run {', '.join(sorted(unknown))}")
    if given.keep:
        given.keep.mkdir(parents=True, exist_ok=True)
    for name in names:
        for row in runs[name](Bench(given.data, given.steps, given.keep), name):
            print(row.as_json(), flush=True)


if __name__ == "__main__":
    main()
