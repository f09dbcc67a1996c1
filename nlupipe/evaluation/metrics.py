"""The headline metrics, each with a 95% confidence interval."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nlupipe.core.examples import split_intents
from nlupipe.evaluation.outcomes import Aspect, Outcome

_Z = 1.959964
_RESAMPLES = 400

Weights: TypeAlias = NDArray[np.float64]


class Score(NamedTuple):
    """A fraction, and the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float

    @property
    def interval(self) -> str:
        """In percent, for a reader."""
        return f"{percent(self.low)} to {percent(self.high)}"


class Metric(NamedTuple):
    """One of the headline figures, and how it is measured."""

    title: str
    needs: str
    """What the data must hold for it."""
    aspects: tuple[Aspect, ...]
    """The mistakes that lower it."""
    measure: Callable[[Sequence[Outcome]], Score | None]
    by_sentence: bool = True
    """It falls as sentences go from right to wrong, so a paired test on them speaks for it."""


def percent(fraction: float | None) -> str:
    """With one decimal, or a dash where there is none."""
    return "-" if fraction is None else f"{fraction:.1%}"


def share(flags: Iterable[bool]) -> Score | None:
    """With Wilson's interval, which stays honest for few rows and near 100%."""
    listed = list(flags)
    return _wilson(sum(listed) / len(listed), len(listed)) if listed else None


def _wilson(value: float, count: int) -> Score:
    pull = _Z**2 / count
    middle = (value + pull / 2) / (1 + pull)
    spread = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Score(value, max(0.0, min(value, middle - spread)), min(1.0, max(value, middle + spread)))


def _bootstrap(measure: Callable[[Weights], float], rows: int) -> Score:
    """Rows are weighted at random, not drawn, so that a small intent never drops out of a resample."""
    value = min(1.0, measure(np.ones(rows)))
    random = np.random.default_rng(0)
    low, high = np.quantile([measure(random.exponential(size=rows)) for _ in range(_RESAMPLES)], [0.025, 0.975])
    if high - low < 1e-9:  # All right or all wrong: resampling sees no doubt, however few the rows.
        return _wilson(value, rows)
    return Score(value, min(value, float(low)), min(1.0, max(value, float(high))))


def _macro_f1(outcomes: Sequence[Outcome]) -> Score | None:
    """Over the single intents that the data has. A rejection is a miss, not a class."""
    rows = [outcome for outcome in outcomes if outcome.in_scope]
    if not rows:
        return None
    number = {name: index for index, name in enumerate(sorted({name for row in rows for name in row.example.intents}))}
    mentions = []
    for index, row in enumerate(rows):
        expected, found = set(row.example.intents), set(split_intents(row.result.intent.name))
        mentions += [(index, number[n], n in expected and n in found) for n in sorted(expected | found) if n in number]
    row_of, label_of, is_hit = np.array(mentions).T

    def measure(weights: Weights) -> float:
        hits = 2 * np.bincount(label_of, weights[row_of] * is_hit)
        return float(np.mean(hits / (hits + np.bincount(label_of, weights[row_of] * (1 - is_hit)))))

    return _bootstrap(measure, len(rows))


def _slot_f1(outcomes: Sequence[Outcome]) -> Score | None:
    if not any(outcome.expected_slots for outcome in outcomes):
        return None
    rows = [outcome for outcome in outcomes if outcome.expected_slots or outcome.found_slots]
    hits = np.array([2.0 * len(row.expected_slots & row.found_slots) for row in rows])
    spans = np.array([float(len(row.expected_slots) + len(row.found_slots)) for row in rows])
    return _bootstrap(lambda weights: float(weights @ hits / (weights @ spans)), len(rows))


def _auroc(outcomes: Sequence[Outcome]) -> Score | None:
    """The chance that an in-scope row outscores an out-of-scope one. A tie counts half."""
    rows = [outcome for outcome in outcomes if outcome.example.intent]
    inside = np.array([row.in_scope for row in rows])
    if inside.all() or not inside.any():
        return None
    level_of = np.unique([row.scope_score for row in rows], return_inverse=True)[1]

    def measure(weights: Weights) -> float:
        ins, outs = np.bincount(level_of, weights * inside), np.bincount(level_of, weights * ~inside)
        return float(ins @ (np.cumsum(outs) - outs / 2) / (ins.sum() * outs.sum()))

    return _bootstrap(measure, len(rows))


def _frames(outcomes: Sequence[Outcome], intent_right: Callable[[Outcome], bool]) -> Score | None:
    if not any(outcome.expected_slots for outcome in outcomes):
        return None
    return share(intent_right(row) and row.slots_right for row in outcomes if row.in_scope)


_IN_SCOPE = "in-scope examples"
METRICS: dict[str, Metric] = {
    "intent_accuracy": Metric(
        "Intent accuracy", _IN_SCOPE, ("intent",), lambda rows: share(r.intent_right for r in rows if r.in_scope)
    ),
    "intent_accuracy_ungated": Metric(
        "Intents before the gate",
        _IN_SCOPE,
        ("guess",),
        lambda rows: share(r.guess_right for r in rows if r.in_scope),
    ),
    "intent_macro_f1": Metric("Intent macro F1", _IN_SCOPE, ("intent",), _macro_f1),
    "slot_f1": Metric("Slot F1", "annotated entities", ("slots",), _slot_f1),
    "frame_accuracy": Metric(
        "Intent and all slots right",
        "annotated entities",
        ("intent", "slots"),
        lambda rows: _frames(rows, lambda row: row.intent_right),
    ),
    "frame_accuracy_ungated": Metric(
        "Intent and slots before the gate",
        "annotated entities",
        ("guess", "slots"),
        lambda rows: _frames(rows, lambda row: row.guess_right),
    ),
    "oos_recall": Metric(
        "Out of scope and rejected",
        "out-of-scope examples",
        ("rejection",),
        lambda rows: share(r.declined for r in rows if r.out_of_scope),
    ),
    "oos_auroc": Metric(
        "Out-of-scope AUROC", "both in-scope and out-of-scope examples", ("rejection",), _auroc, by_sentence=False
    ),
    "all_rows_accuracy": Metric(
        "Right intent or due rejection",
        "examples with an intent",
        ("intent", "rejection"),
        lambda rows: share(r.intent_right for r in rows if r.example.intent),
    ),
    "value_accuracy": Metric(
        "Value accuracy",
        "annotations that state a value",
        ("value",),
        lambda rows: share(check.right for r in rows for check in r.values),
    ),
    "response_accuracy": Metric(
        "Response accuracy",
        "retrieval intents",
        ("response",),
        lambda rows: share(r.response.name == r.example.response_key for r in rows if r.response),
    ),
}
"""By the names that `summary.json` and `--min` use."""
