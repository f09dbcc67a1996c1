"""The data of two charts: how far confidences can be trusted, and what rejecting more or less would bring."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.evaluation.outcomes import Outcome
from nlupipe.evaluation.summary import Evaluation
from nlupipe.model.calibration import fewest_errors, keeping
from nlupipe.model.thresholds import OperatingPoint, observed_point, operating_points, roundings

_BINS = 10
_SMALLEST_BIN = 10
_SHARES_ANSWERED = (0.99, 0.98, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.35, 0.2)


class Bin(NamedTuple):
    """Guesses of about the same confidence, and the share of them that is right."""

    confidence: float
    accuracy: float
    sentences: int


class TradeOff(NamedTuple):
    """What the reject gate does now, and what other thresholds would do."""

    present: OperatingPoint
    best: OperatingPoint | None
    """The one that `nlupipe calibrate` would choose. None without out-of-scope sentences."""
    curve: list[OperatingPoint]
    rows: list[OperatingPoint]
    """A few of the curve, with `present` and `best`, from the most answered to the fewest."""


def reliability(outcomes: Sequence[Outcome]) -> list[Bin]:
    """The best guesses on in-scope sentences, by tenths of confidence. A tenth with few joins its neighbour."""
    guesses = sorted((row for row in outcomes if row.in_scope), key=lambda row: -row.guess.confidence)
    groups: list[list[Outcome]] = [[]]
    for _, tenth in groupby(guesses, lambda row: min(int(row.guess.confidence * _BINS), _BINS - 1)):
        if len(groups[-1]) >= _SMALLEST_BIN:
            groups.append([])
        groups[-1] += tenth
    if len(groups) > 1 and len(groups[-1]) < _SMALLEST_BIN / 2:
        groups[-2:] = [groups[-2] + groups[-1]]
    return [
        Bin(sum(r.guess.confidence for r in rows) / len(rows), sum(r.guess_right for r in rows) / len(rows), len(rows))
        for rows in groups
        if rows
    ]


def calibration_error(bins: Sequence[Bin]) -> float:
    """How far confidence lies from accuracy, on average over the sentences."""
    return sum(abs(one.confidence - one.accuracy) * one.sentences for one in bins) / sum(one.sentences for one in bins)


def trade_off(evaluation: Evaluation) -> TradeOff | None:
    """None if no other threshold was tried, or no sentence is in scope."""
    outcomes = [outcome for outcome in evaluation.outcomes if outcome.example.intent]
    if not evaluation.gate or not any(outcome.in_scope for outcome in outcomes):
        return None
    threshold, refusals = evaluation.gate.threshold, evaluation.refusals | OUT_OF_SCOPE_INTENTS
    present = observed_point(((one.example, one.result) for one in outcomes), refusals, threshold)
    answers = [(one.example, one.by_threshold) for one in outcomes]
    curve = operating_points(answers, refusals)
    if threshold is not None:
        near = operating_points(answers, refusals, sorted(roundings(threshold)))
        same = [point for point in near if point._replace(threshold=threshold) == present]
        present = min(same, key=lambda point: len(repr(point.threshold)), default=present)
    best = fewest_errors(curve, present) if present.out_of_scope else None
    chosen = [curve[0], *(keeping(curve, share) for share in _SHARES_ANSWERED), best or present, present]
    # Of two thresholds that do the same, the later stands for both.
    rows = {point._replace(threshold=None): point for point in chosen}.values()
    return TradeOff(present, best, curve, sorted(rows, key=lambda row: (-row.answered, -row.out_of_scope_answered)))
