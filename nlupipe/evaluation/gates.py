"""Quality gates: a least value for a metric, or no fall from a baseline. A failure names what fell."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from nlupipe.errors import Location, NlupipeError, Problem, some, suggest
from nlupipe.evaluation.metrics import METRICS
from nlupipe.evaluation.outcomes import Outcome
from nlupipe.evaluation.summary import Evaluation, row_key
from nlupipe.io.files import read_text

_ROUNDING = 1e-9
_LABELS_SHOWN = 10
_SENTENCES_SHOWN = 25
_EACH_SHOWN = 5


@dataclass(frozen=True)
class Verdict:
    config: str
    gate: str
    status: Literal["passed", "failed", "error"]
    """`error` if this test cannot tell."""
    message: str
    details: list[str] = field(default_factory=list)
    """The intents, slots and sentences behind a failure."""

    @property
    def passed(self) -> bool:
        return self.status == "passed"


@dataclass(frozen=True)
class Gates:
    minimums: Mapping[str, float] = field(default_factory=dict)
    baseline: Mapping[str, Any] | None = None
    """The summary of an earlier test."""
    tolerance: float = 0.0
    """How far a metric may fall below the baseline."""

    def __post_init__(self) -> None:
        problems = []
        for name, least in self.minimums.items():
            if name not in METRICS:
                problems.append(Problem(f"there is no metric '{name}'. {suggest(name, METRICS)}"))
            elif not _is_fraction(least):
                problems.append(Problem(f"{name} cannot be {least}. Give a fraction from 0 to 1, such as 0.9."))
        if not _is_fraction(self.tolerance):
            problems.append(Problem(f"the tolerance cannot be {self.tolerance}. Give a fraction, such as 0.02."))
        if problems:
            raise NlupipeError(problems)

    def check(self, evaluation: Evaluation) -> list[Verdict]:
        earlier = {name: value for name in METRICS if (value := (self.baseline or {}).get(name)) is not None}
        seen, total = evaluation.seen_in_training, len(evaluation.outcomes)
        if (self.minimums or earlier) and 2 * seen > total:
            message = (
                f"{seen:,} of the {total:,} test sentences stand in the training data, so a quality gate could never "
                "fail. Name other sentences with -u, or use --cross-validation."
            )
            return [Verdict(evaluation.name, "unseen test data", "error", message)]
        return [
            *(_verdict(evaluation, name, least, None) for name, least in self.minimums.items()),
            *(_verdict(evaluation, name, value - self.tolerance, self.baseline) for name, value in earlier.items()),
        ]


def read_baseline(path: str | PathLike[str]) -> dict[str, Any]:
    """The `summary.json` at `path`, or in that folder."""
    file = Path(path, "summary.json") if Path(path).is_dir() else Path(path)
    advice = "Name the summary.json of an earlier 'nlupipe test'."
    try:
        summary = json.loads(read_text(file))
    except (ValueError, RecursionError) as error:
        place = Location(str(file), getattr(error, "lineno", None))
        raise NlupipeError(f"the baseline is not JSON. {advice}", place) from error
    if not isinstance(summary, dict) or all(summary.get(name) is None for name in METRICS):
        raise NlupipeError(f"the baseline holds no metric. {advice}", Location(str(file)))
    for name in METRICS:
        if summary.get(name) is not None and not _is_fraction(summary[name]):
            raise NlupipeError(f"the baseline's {name} is not a fraction from 0 to 1. {advice}", Location(str(file)))
    return summary


def _is_fraction(value: Any) -> bool:
    return isinstance(value, int | float) and 0 <= value <= 1


def _verdict(evaluation: Evaluation, name: str, least: float, baseline: Mapping[str, Any] | None) -> Verdict:
    score, metric = evaluation.scores[name], METRICS[name]
    gate = f"{name} against the baseline" if baseline else f"{name} >= {least:g}"
    if score is None:
        fix = "make a new baseline" if baseline else "drop the gate"
        message = f"{name} cannot be checked: the test data lacks {metric.needs}. Add some, or {fix}."
        return Verdict(evaluation.name, gate, "error", message)
    bar = f"the baseline's {baseline[name]:.4f}" if baseline else f"the minimum of {least:g}"
    if score.value >= least - _ROUNDING:
        return Verdict(evaluation.name, gate, "passed", f"{name} is {score.value:.4f}, against {bar}.")
    message = f"{name} is {score.value:.4f}, below {bar}."
    return Verdict(evaluation.name, gate, "failed", message, list(_causes(evaluation, name, baseline or {})))


def _causes(evaluation: Evaluation, name: str, baseline: Mapping[str, Any]) -> Iterator[str]:
    aspects = set(METRICS[name].aspects)
    before = _mapping(baseline.get("sentences"))
    wrong = [
        outcome
        for outcome in evaluation.outcomes
        if aspects & outcome.mistakes().keys() and aspects.isdisjoint(str(before.get(row_key(outcome))).split())
    ]
    if before and (changed := len(before.keys() ^ evaluation.summary["sentences"].keys())):
        yield f"Test sentences added, removed or changed since the baseline: {changed:,}."
    for kind, related in (("intents", {"intent", "guess"}), ("slots", {"slots"})):
        if aspects & related:
            yield from _capped(_fallen(kind, evaluation.summary[kind], _mapping(baseline.get(kind))), _LABELS_SHOWN)
    errors = Counter(_intent(outcome) for outcome in wrong)
    if errors:
        worst = some((f"{intent} ({count})" for intent, count in errors.most_common()), _LABELS_SHOWN)
        yield f"{'Newly wrong' if before else 'Wrong'}: {worst}"
    groups: dict[str, list[str]] = {intent: [] for intent, _ in errors.most_common()}
    for outcome in wrong:
        groups[_intent(outcome)].append(f"  {outcome.describe(aspects)}")
    # The first few of each intent come before the rest, so that the worst does not crowd out the others.
    lines = [
        line for part in (slice(_EACH_SHOWN), slice(_EACH_SHOWN, None)) for own in groups.values() for line in own[part]
    ]
    yield from _capped(lines, _SENTENCES_SHOWN)


def _fallen(kind: str, now: dict[str, Any], before: Mapping[str, Any]) -> list[str]:
    """The labels whose F1 is lower, those that cost the most examples first."""
    falls = []
    for label, entry in now.items():
        earlier, score = _mapping(before.get(label)).get("f1-score", 0), entry["f1-score"]
        if _is_fraction(earlier) and score < earlier:
            line = f"{kind.removesuffix('s')} {label}: F1 fell from {earlier:.2f} to {score:.2f}"
            falls.append(((score - earlier) * entry["support"], line))
    return [line for _, line in sorted(falls)]


def _intent(outcome: Outcome) -> str:
    return outcome.example.intent or "no intent"


def _mapping(value: Any) -> Mapping[str, Any]:
    """A baseline may be written by hand, with the metrics alone."""
    return value if isinstance(value, dict) else {}


def _capped(lines: list[str], most: int) -> list[str]:
    return lines[:most] + ([f"  ... and {len(lines) - most:,} more"] if len(lines) > most else [])
