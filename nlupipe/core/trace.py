"""What each step added to a message, and how long it took."""

from dataclasses import dataclass, field


@dataclass
class StepReport:
    """What one step did to a message, in words, and how long it took."""

    step: str
    depth: int
    """How many containers the step is nested in."""
    milliseconds: float = 0.0
    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


class Trace:
    """Collects a `StepReport` for each step of one parse."""

    def __init__(self) -> None:
        self.reports: list[StepReport] = []
        self._running: list[tuple[StepReport, list[str]]] = []

    def begin(self, step: str, facts: list[str]) -> None:
        """Notes what the message holds before a step runs."""
        self.reports.append(StepReport(step, len(self._running)))
        self._running.append((self.reports[-1], facts))

    def end(self, facts: list[str], seconds: float) -> None:
        """Reports how the message differs from when the innermost running step began."""
        report, before = self._running.pop()
        report.milliseconds = round(1000 * seconds, 3)
        report.added = _without(facts, before)
        report.removed = _without(before, facts)


def _without(facts: list[str], others: list[str]) -> list[str]:
    known = set(others)
    return [fact for fact in facts if fact not in known]
