"""What only some steps can do. A step takes part by having the member, and derives from none of these."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import ClassVar, Protocol, Self, runtime_checkable


@runtime_checkable
class HoldsCatalogs(Protocol):
    """A step whose catalogues `nlupipe catalog` can replace without training."""

    def with_catalog(self, entity: str, path: Path) -> Self:
        """A fitted copy that takes the entity's names from that file. Itself if it holds no catalogue of the entity."""


@runtime_checkable
class Calibratable(Protocol):
    """A reject gate that `nlupipe calibrate` can refit."""

    def calibrated(self, scores: Sequence[float], keep: float | None) -> Self:
        """A fitted copy that answers the share `keep` of messages with these `in_scope` scores."""


@runtime_checkable
class FindsUndeclared(Protocol):
    """A step that finds entities which no example annotates and no config declares."""

    def finds_undeclared(self) -> Iterable[str]:
        """Their names, which a request may then expect without a warning."""


@runtime_checkable
class NamesReport(Protocol):
    """A step under whose id `nlupipe test` writes the entity reports, as it does under each tagger's."""

    names_a_report: ClassVar[bool]
