"""One measured figure beside its target, and the files that keep the published ones."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from nlupipe import Example
from nlupipe.io.files import write_text

PUBLISHED = Path(__file__).with_name("published")


@dataclass(frozen=True)
class Row:
    """A line of a table, or a cell of a grid, whose columns are the units."""

    table: str
    """The heading that it stands under, such as `Intents`."""
    work: str
    measured: float | None
    """None for work that has not been run."""
    unit: str = "%"
    target: float | None = None
    lower_is_better: bool = False
    note: str = ""
    """The peer's figure, or the training budget."""
    commit: str = ""
    """The code that a published row was measured on."""

    def as_json(self) -> str:
        """Without the fields that have their default."""
        own = {field.name: getattr(self, field.name) for field in fields(self)}
        return json.dumps({field.name: own[field.name] for field in fields(self) if own[field.name] != field.default})

    @property
    def verdict(self) -> str:
        """`met` or `missed`, or nothing if there is no target. Work that has not been run has missed its target."""
        if self.target is None:
            return ""
        if self.measured is None:
            return "missed"
        is_met = self.measured <= self.target if self.lower_is_better else self.measured >= self.target
        return "met" if is_met else "missed"


def read_rows(lines: str) -> list[Row]:
    """The inverse of `Row.as_json`, a row a line."""
    return [Row(**json.loads(line)) for line in lines.splitlines()]


def published_rows(part: str) -> list[Row]:
    """The rows that the page shows for a part."""
    file = PUBLISHED / f"{part}.jsonl"
    return read_rows(file.read_text("utf-8")) if file.exists() else []


def publish(part: str, rows: Iterable[Row]) -> None:
    """Replaces a part's published rows."""
    write_text(PUBLISHED / f"{part}.jsonl", "".join(row.as_json() + "\n" for row in rows))


def percent_right(intents: Iterable[str], examples: Sequence[Example]) -> float:
    """The share of the examples whose intent was given."""
    return (
        100 * sum(intent == example.intent for intent, example in zip(intents, examples, strict=True)) / len(examples)
    )


def percent_f1(found: Iterable[Iterable[object]], wanted: Iterable[Iterable[object]]) -> float:
    """Over all the sentences' spans."""
    pairs = [(set(ours), set(theirs)) for ours, theirs in zip(found, wanted, strict=True)]
    return 200 * sum(len(ours & theirs) for ours, theirs in pairs) / sum(map(len, (s for pair in pairs for s in pair)))
