"""What only some steps can do. A step takes part by having the member, and derives from none of these."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import ClassVar, Protocol, Self, runtime_checkable

from nlupipe.core.component import Component
from nlupipe.core.examples import TrainingData
from nlupipe.core.training import Settings


@runtime_checkable
class HoldsCatalogs(Protocol):
    """A step whose catalogues `nlupipe catalog` can replace without training."""

    def with_catalog(self, entity: str, path: Path) -> Self:
        """A fitted copy that takes the entity's names from that file. Itself if it holds no catalogue of the entity."""


@runtime_checkable
class Gate(Protocol):
    """A reject gate with a threshold, which `nlupipe calibrate` can refit and the HTML report can vary."""

    @property
    def id(self) -> str:
        """The step's id, which every component has."""

    @property
    def threshold(self) -> float | None:
        """The option by which a config sets the threshold. None leaves it to training."""

    @property
    def keep(self) -> float:
        """The share of in-scope messages to answer, where a sample has no out-of-scope ones to decide by."""

    def threshold_in_use(self) -> float:
        """From 0 to 1: the option, or else what training found. A higher one rejects more."""

    def with_threshold(self, threshold: float) -> Self:
        """A fitted copy that answers just as if the config had set this `threshold`."""


@runtime_checkable
class FindsUndeclared(Protocol):
    """A step that finds entities which no example annotates and no config declares."""

    def finds_undeclared(self) -> Iterable[str]:
        """Their names, which a request may then expect without a warning."""


@runtime_checkable
class NamesReport(Protocol):
    """A step under whose id `nlupipe test` writes the entity reports, as it does under each tagger's."""

    names_a_report: ClassVar[bool]


@runtime_checkable
class OffersValues(Protocol):
    """A step that knows values of the entities that the config declares, so that templates can make examples."""

    def sample_values(self, entity: str, data: TrainingData, settings: Settings) -> Sequence[str]:
        """Texts that the entity may have. Empty if the step knows none. It is asked before it is fitted."""


@runtime_checkable
class OwnsLabels(Protocol):
    """A step that alone predicts some part of the labels, which earlier steps should therefore not learn."""

    def without_own_labels(self, data: TrainingData, settings: Settings) -> TrainingData:
        """The data for the earlier steps, with the same examples in the same order."""


@runtime_checkable
class ReadsRequestCatalogs(Protocol):
    """A step that runs for a request with `catalogs`, even if it is otherwise `idle`."""

    reads_request_catalogs: ClassVar[bool]


@runtime_checkable
class Rereads(Protocol):
    """A step that has the steps before it parse other texts, such as one clause of a message."""

    def rereading(self, earlier: Sequence[Component]) -> Component:
        """The copy that the pipeline runs in its place. `earlier` are the fitted steps before it."""
