"""Quality checks: a least value for a metric, or no fall from a baseline. A failure names what fell."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from nlupipe.errors import Location, NlupipeError, Problem, shortened_list, suggest
from nlupipe.evaluation.comparison import Comparison
from nlupipe.evaluation.metrics import METRICS, Score
from nlupipe.evaluation.outcomes import Aspect, Outcome
from nlupipe.evaluation.summary import Evaluation
from nlupipe.io.files import read_text

_ROUNDING = 1e-9
_LABELS_SHOWN = 10
_SENTENCES_SHOWN = 25
_EACH_SHOWN = 5


@dataclass(frozen=True)
class CheckResult:
    """What one quality check found."""

    tested: str
    """The name of the evaluation: its config, or its model's file."""
    name: str
    status: Literal["passed", "failed", "error"]
    """`error` if this test cannot tell."""
    message: str
    causes: list[str] = field(default_factory=list)
    """The intents and slots behind a failure."""
    wrong: list[Outcome] = field(default_factory=list)
    """The sentences behind a failure. Against a baseline, only those that are newly wrong."""
    aspects: tuple[Aspect, ...] = ()
    """The mistakes that count for this check."""

    @property
    def passed(self) -> bool:
        """It neither failed nor ended in an error."""
        return self.status == "passed"

    @property
    def details(self) -> list[str]:
        """The causes and the first of the sentences, as lines."""
        return [*self.causes, *_capped([f"  {one.describe(self.aspects)}" for one in self.wrong], _SENTENCES_SHOWN)]


@dataclass(frozen=True)
class QualityChecks:
    """What a bot must reach for a build to pass.

    Examples:
        >>> checks = QualityChecks({"intent_accuracy": 0.9}, read_baseline("baseline.json"), tolerance=0.02)
        >>> all(result.passed for result in checks.check(evaluate(model, "tests")))
        True
    """

    minimums: Mapping[str, float] = field(default_factory=dict)
    """The least value of each metric that is named."""
    baseline: Mapping[str, Any] | None = None
    """The summary of an earlier test."""
    tolerance: float = 0.0
    """How far a metric may fall below the baseline."""
    significant_only: bool = False
    """A fall below the baseline fails only if chance does not explain it."""

    def __post_init__(self) -> None:
        problems = []
        for name, least in self.minimums.items():
            if name not in METRICS:
                alike = [metric for metric in METRICS if name.lower() in metric]  # Such as those with "accuracy".
                hint = f"Choose from: {', '.join(alike)}." if len(alike) > 1 else suggest(name, METRICS)
                problems.append(Problem(f"there is no metric '{name}'. {hint}"))
            elif not _is_fraction(least):
                problems.append(Problem(f"{name} cannot be {least}. Give a fraction from 0 to 1, such as 0.9."))
        if not _is_fraction(self.tolerance):
            problems.append(Problem(f"the tolerance cannot be {self.tolerance}. Give a fraction, such as 0.02."))
        if self.significant_only and not self.baseline:
            problems.append(Problem("a significant fall needs something to fall from. Name it with --baseline."))
        if problems:
            raise NlupipeError(problems)

    def check(self, evaluation: Evaluation) -> list[CheckResult]:
        """One result for each minimum, and for each metric of the baseline."""
        earlier = {name: value for name in METRICS if (value := (self.baseline or {}).get(name)) is not None}
        seen, total = evaluation.seen_in_training, len(evaluation.outcomes)
        if (self.minimums or earlier) and 2 * seen > total:
            message = (
                f"{seen:,} of the {total:,} test sentences stand in the training data, so a quality check could never "
                "fail. Name other sentences with -u, or use --cross-validation."
            )
            return [CheckResult(evaluation.name, "unseen test data", "error", message)]
        return [
            *(_against_minimum(evaluation, name, least) for name, least in self.minimums.items()),
            *(self._against_baseline(evaluation, name, value) for name, value in earlier.items()),
        ]

    def since_baseline(self, evaluation: Evaluation) -> Comparison | None:
        """What was fixed and what broke. None without a baseline that holds some of these sentences."""
        comparison = Comparison.of(_section(self.baseline, "sentences"), evaluation.outcomes)
        return comparison if comparison.sentences else None

    def _against_baseline(self, evaluation: Evaluation, name: str, earlier: float) -> CheckResult:
        title, score = f"{name} against the baseline", evaluation.scores[name]
        if score is None:
            return _unmeasured(evaluation, title, name, "make a new baseline")
        bar = f"the baseline's {earlier:.4f}" + (f" less the tolerance of {self.tolerance:g}" if self.tolerance else "")
        result = _judged(evaluation, title, name, score, earlier - self.tolerance, bar)
        if not result.passed and self.significant_only:
            is_real, evidence = self._is_real_fall(evaluation, name, score, earlier)
            result = replace(result, status="failed" if is_real else "passed", message=f"{result.message} {evidence}")
        return _with_causes(result, evaluation, self.baseline or {})

    def _is_real_fall(self, evaluation: Evaluation, name: str, score: Score, earlier: float) -> tuple[bool, str]:
        """By the paired test where the sentences allow one, and else by the metric's confidence interval."""
        metric = METRICS[name]
        pairs = Comparison.of(_section(self.baseline, "sentences"), evaluation.outcomes, set(metric.aspects))
        if metric.by_sentence and 2 * pairs.sentences >= len(evaluation.sentences):
            return pairs.significant and len(pairs.broken) > len(pairs.fixed), pairs.conclusion
        is_real = earlier > score.high
        judgement = "The fall is more than chance" if is_real else "Chance can explain the fall"
        return is_real, f"{judgement}: the 95% interval is {score.low:.4f} to {score.high:.4f}."


def read_baseline(path: str | PathLike[str]) -> dict[str, Any]:
    """The `summary.json` at `path`, or in that folder."""
    file = baseline_file(path)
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


def baseline_file(path: str | PathLike[str]) -> Path:
    """The file that `read_baseline` reads."""
    return Path(path, "summary.json") if Path(path).is_dir() else Path(path)


def _is_fraction(value: Any) -> bool:
    return isinstance(value, int | float) and 0 <= value <= 1


def _against_minimum(evaluation: Evaluation, name: str, least: float) -> CheckResult:
    title, score = f"{name} >= {least:g}", evaluation.scores[name]
    if score is None:
        return _unmeasured(evaluation, title, name, "drop the check")
    return _with_causes(_judged(evaluation, title, name, score, least, f"the minimum of {least:g}"), evaluation, {})


def _unmeasured(evaluation: Evaluation, title: str, name: str, fix: str) -> CheckResult:
    message = f"{name} cannot be checked: the test data lacks {METRICS[name].needs}. Add some, or {fix}."
    return CheckResult(evaluation.name, title, "error", message)


def _judged(evaluation: Evaluation, title: str, name: str, score: Score, least: float, bar: str) -> CheckResult:
    passed = score.value >= least - _ROUNDING
    message = f"{name} is {score.value:.4f}, {'against' if passed else 'below'} {bar}."
    return CheckResult(evaluation.name, title, "passed" if passed else "failed", message, aspects=METRICS[name].aspects)


def _with_causes(result: CheckResult, evaluation: Evaluation, baseline: Mapping[str, Any]) -> CheckResult:
    if result.passed:
        return result
    aspects, before = set(result.aspects), _section(baseline, "sentences")
    by_intent = defaultdict[str, list[Outcome]](list)
    for outcome in evaluation.outcomes:
        if aspects & outcome.mistakes().keys() and aspects.isdisjoint(str(before.get(outcome.key)).split()):
            by_intent[outcome.example.intent or "no intent"].append(outcome)
    errors = Counter({intent: len(own) for intent, own in by_intent.items()}).most_common()
    causes = list(_causes(evaluation, aspects, baseline))
    if errors:
        worst = shortened_list((f"{intent} ({count})" for intent, count in errors), _LABELS_SHOWN)
        causes.append(f"{'Newly wrong' if before else 'Wrong'}: {worst}")
    # The first few of each intent come before the rest, so that the worst does not crowd out the others.
    parts = (slice(_EACH_SHOWN), slice(_EACH_SHOWN, None))
    wrong = [outcome for part in parts for intent, _ in errors for outcome in by_intent[intent][part]]
    return replace(result, causes=causes, wrong=wrong)


def _causes(evaluation: Evaluation, aspects: set[Aspect], baseline: Mapping[str, Any]) -> Iterator[str]:
    before = _section(baseline, "sentences")
    if before and (changed := len(before.keys() ^ evaluation.sentences.keys())):
        yield f"Test sentences added, removed or changed since the baseline: {changed:,}."
    for kind, related in (("intents", {"intent", "guess"}), ("slots", {"slots"})):
        if aspects & related:
            yield from _capped(_fallen(kind, evaluation.summary[kind], _section(baseline, kind)), _LABELS_SHOWN)


def _fallen(kind: str, now: dict[str, Any], before: Mapping[str, Any]) -> list[str]:
    """The labels whose F1 is lower, those that cost the most examples first."""
    falls = []
    for label, entry in now.items():
        earlier, score = _section(before, label).get("f1-score", 0), entry["f1-score"]
        if _is_fraction(earlier) and score < earlier:
            line = f"{kind.removesuffix('s')} {label}: F1 fell from {earlier:.2f} to {score:.2f}"
            falls.append(((score - earlier) * entry["support"], line))
    return [line for _, line in sorted(falls)]


def _section(summary: Mapping[str, Any] | None, key: str) -> Mapping[str, Any]:
    """A baseline may be written by hand, with the metrics alone."""
    section = (summary or {}).get(key)
    return section if isinstance(section, dict) else {}


def _capped(lines: list[str], most: int) -> list[str]:
    return lines[:most] + ([f"  ... and {len(lines) - most:,} more"] if len(lines) > most else [])
