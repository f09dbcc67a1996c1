"""One measured figure beside its target."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from nlupipe import Example
from nlupipe.io.files import write_text


@dataclass(frozen=True)
class Row:
    table: str
    """The heading that it stands under, such as `Intents`."""
    work: str
    measured: float
    """NaN where the machine cannot do the work. That meets no target."""
    unit: str = "%"
    target: float | None = None
    lower_is_better: bool = False
    note: str = ""
    """The peer's figure, or the training budget."""

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.measured <= self.target if self.lower_is_better else self.measured >= self.target


def kept_rows(file: Path, measure: Callable[[], Iterable[Row]]) -> list[Row]:
    """Measures only if the file is missing, so that a run which was cut off can go on."""
    if not file.exists():
        write_text(file, "".join(row.as_json() + "\n" for row in measure()))
    return read_rows(file.read_text("utf-8"))


def read_rows(lines: str) -> list[Row]:
    return [Row(**json.loads(line)) for line in lines.splitlines()]


def percent_right(intents: Iterable[str], examples: Sequence[Example]) -> float:
    return (
        100 * sum(intent == example.intent for intent, example in zip(intents, examples, strict=True)) / len(examples)
    )
