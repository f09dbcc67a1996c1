"""Intents, slots and rejection on the test splits, at the shipped pipelines' defaults."""

from collections.abc import Iterator
from pathlib import Path
from time import process_time

import nlupipe
from benchmarks.rows import Row
from benchmarks.sets import ATIS, BANKING_FEW, CLINC_FEW, CUREKART, SNIPS, SNIPS_FEW, SOFMATTRESS, PublicSet
from nlupipe.evaluation import evaluate

# For lite and for default.
INTENT_TARGETS = {CUREKART: (83, 88), SOFMATTRESS: (75, 79), BANKING_FEW: (77, 87), CLINC_FEW: (82, 92)}
# AUROC and all rows, for default.
REJECTION_TARGETS = {CUREKART: (91, 73), SOFMATTRESS: (91, 74), CLINC_FEW: (96.5, 87)}
# Slot F1 and frame accuracy, for default.
SLOT_TARGETS = {SNIPS_FEW: (82, 60), SNIPS: (95, 87), ATIS: (95, 85)}
LARGE_TARGETS = {BANKING_FEW: 89.8, CLINC_FEW: 94}
MAX_GATE_COST = 4
MAX_SNIPS_SECONDS = 60


def intents_and_rejection(data: Path) -> Iterator[Row]:
    """One training serves both tables."""
    for public, targets in INTENT_TARGETS.items():
        for pipeline, target in zip(("lite", "default"), targets, strict=True):
            scores, _ = _measure(public, pipeline, data)
            work = f"{public.title}, `{pipeline}`"
            yield Row("Intents", work, scores["intent_accuracy_ungated"], target=target)
            if public in REJECTION_TARGETS:
                auroc, all_rows, cost = (
                    (*REJECTION_TARGETS[public], MAX_GATE_COST) if pipeline == "default" else [None] * 3
                )
                yield Row("Rejection", f"{work}: AUROC", scores["oos_auroc"], target=auroc)
                yield Row("Rejection", f"{work}: all rows", scores["all_rows_accuracy"], target=all_rows)
                lost = scores["intent_accuracy_ungated"] - scores["intent_accuracy"]
                yield Row("Rejection", f"{work}: in-scope accuracy lost", lost, "points", cost, lower_is_better=True)


def large(data: Path) -> Iterator[Row]:
    """Intents with two encoders."""
    for public, target in LARGE_TARGETS.items():
        scores, seconds = _measure(public, "large", data)
        note = f"trained in {seconds:.0f} CPU seconds"
        yield Row("Intents", f"{public.title}, `large`", scores["intent_accuracy_ungated"], target=target, note=note)


def few_shot_slots(data: Path) -> Iterator[Row]:
    """Slots from 70 examples an intent."""
    return _slots(data, SNIPS_FEW)


def full_slots(data: Path) -> Iterator[Row]:
    """Slots from thousands of examples."""
    return _slots(data, SNIPS, ATIS)


def _slots(data: Path, *sets: PublicSet) -> Iterator[Row]:
    for public in sets:
        for pipeline in ("lite", "default"):
            scores, seconds = _measure(public, pipeline, data)
            f1, frame = SLOT_TARGETS[public] if pipeline == "default" else (None, None)
            work = f"{public.title}, `{pipeline}`"
            yield Row("Slots", f"{work}: slot F1", scores["slot_f1"], target=f1)
            gated = f"{scores['frame_accuracy']:.1f} after the gate"
            yield Row("Slots", f"{work}: frame", scores["frame_accuracy_ungated"], target=frame, note=gated)
            if public is SNIPS and pipeline == "default":
                yield Row(
                    "Cost", "train `default` on all of SNIPS", seconds, "s", MAX_SNIPS_SECONDS, lower_is_better=True
                )


def _measure(public: PublicSet, pipeline: str, data: Path) -> tuple[dict[str, float], float]:
    """The metrics in percent, and the CPU seconds that training took."""
    started = process_time()
    model = nlupipe.train(public.train(data), pipeline)
    seconds = process_time() - started
    summary = evaluate(model, public.test(data), out_of_scope=public.out_of_scope, thresholds=False).summary
    return {name: 100 * value for name, value in summary.items() if isinstance(value, float)}, seconds
