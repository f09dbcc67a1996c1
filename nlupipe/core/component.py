"""The one interface that every stage implements."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import fields, is_dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypeVar

from nlupipe.errors import Location, NlupipeError, Problem

if TYPE_CHECKING:
    from pathlib import Path

    from nlupipe.core.examples import TrainingData
    from nlupipe.core.message import Message
    from nlupipe.core.training import Settings, Training

StateT = TypeVar("StateT", default=Any)


class Component(BaseModel, Generic[StateT]):
    """A stage of a pipeline. Its fields are its options, and the first line of its docstring describes it."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, protected_namespaces=())

    requires: ClassVar[Set[str]] = frozenset()
    """The parts of a message that an earlier step must provide: see `nlupipe.core.message.PARTS`."""
    uses: ClassVar[Set[str]] = frozenset()
    """The parts that it reads if they are there."""
    provides: ClassVar[Set[str]] = frozenset()
    """The parts that it adds or changes."""
    fit_reads: ClassVar[Set[str] | None] = None
    """The parts that `fit` reads, if fewer than `requires` and `uses`. Saying so spares held-out predictions."""
    predicts_in_fit: ClassVar[bool] = False
    """`fit` itself leaves held-out predictions on `training.messages`, so the framework fits no copies on folds."""
    entity_keys: ClassVar[Set[str]] = frozenset()
    """The keys of the config's `entities:` section that it reads."""
    names_a_report: ClassVar[bool] = False
    """`nlupipe test` writes the entity reports under its id too, as it does under each tagger's."""

    id: str = Field(
        default="", description="The step's name in `override`, `add`, results and reports. Its class by default."
    )

    def __class_getitem__(cls, state_type: Any) -> Any:
        # The parameter is for type checkers. Pydantic would build a class for each use, which slows every start.
        return cls

    @classmethod
    def __pydantic_init_subclass__(cls, **settings: Any) -> None:
        for name in cls.model_fields.keys() & {"name", "state", "location"}:
            raise NlupipeError(f"{cls.__name__} cannot have an option '{name}', which every step uses. Rename it.")
        for name in ("requires", "uses", "provides", "fit_reads", "entity_keys"):
            if (parts := vars(cls).get(name)) is not None:
                setattr(cls, name, frozenset([parts] if isinstance(parts, str) else parts))

    def model_post_init(self, context: Any, /) -> None:
        self.__dict__["id"] = self.id or type(self).__name__

    def check(self, data: TrainingData, settings: Settings) -> Iterable[Problem]:
        """What would stop training, found before any step starts. A problem with no location gets the step's."""
        return ()

    def fit(self, training: Training) -> StateT:
        """Learns, and returns the state as a dataclass, which the return annotation names."""
        raise NotImplementedError

    def process(self, message: Message) -> None:
        """Adds to one message. Implement this, `process_batch`, or both with the same answers."""
        if type(self).process_batch is Component.process_batch:
            raise NlupipeError(f"{type(self).__name__} implements neither process nor process_batch.")
        self.process_batch([message])

    def process_batch(self, messages: Sequence[Message]) -> None:
        for message in messages:
            self.process(message)

    @property
    def idle(self) -> bool:
        """True if, as fitted, it would change no message. The pipeline then leaves it out."""
        return False

    @cached_property
    def state(self) -> StateT:
        """What `fit` returned."""
        raise NlupipeError(f"{self.id} has not been trained.")

    @cached_property
    def location(self) -> Location | None:
        """Where a config names this step."""
        return None

    @classmethod
    def trainable(cls) -> bool:
        return cls.fit is not Component.fit

    def with_state(self, state: StateT, **options: Any) -> Self:
        """A fitted copy, with some `options` changed. Cached properties are built anew."""
        fitted = self.model_construct(**{name: getattr(self, name) for name in type(self).model_fields} | options)
        fitted.__dict__.update(state=state, location=self.location)
        return fitted

    def finds_undeclared(self) -> Iterable[str]:
        """The entities that it finds, as fitted, although no example annotates them and no config declares them."""
        return ()

    def with_catalog(self, entity: str, path: Path) -> Self:
        """A fitted copy that takes the entity's names from that file. Itself if it holds no catalogue of the entity."""
        return self

    def calibrated(self, scores: Sequence[float], keep: float | None) -> Self:
        """A fitted copy that answers the share `keep` of messages with these `in_scope` scores. Itself if no gate."""
        return self

    def fitted(self, training: Training) -> Self:
        return self.with_state(self.fit(training)) if self.trainable() else self

    def nested(self) -> Iterator[Component]:
        """The components among its options."""
        for name in type(self).model_fields:
            yield from _components_in(getattr(self, name))

    def walk(self) -> Iterator[Component]:
        """Itself and everything nested in its options, at any depth."""
        yield self
        for inner in self.nested():
            yield from inner.walk()

    def inputs(self) -> set[str]:
        """`requires`, with what nested components need from outside."""
        return set(self.requires).union(*(inner.inputs() for inner in self.nested()))

    def outputs(self) -> set[str]:
        return set(self.provides).union(*(inner.outputs() for inner in self.nested()))

    def rebuilt(self, change: Callable[[Component], Component]) -> Component:
        """A copy with `change` applied to each fitted component in its state, at any depth, and then to itself."""
        is_container = self.trainable() and any(self.nested())
        return change(self.with_state(_rebuilt(self.state, change)) if is_container else self)


def _rebuilt(value: Any, change: Callable[[Component], Component]) -> Any:
    if isinstance(value, Component):
        return value.rebuilt(change)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{part.name: _rebuilt(getattr(value, part.name), change) for part in fields(value)})
    if type(value) is dict:
        return {key: _rebuilt(item, change) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_rebuilt(item, change) for item in value)
    return value


def _components_in(value: Any) -> Iterator[Component]:
    if isinstance(value, Component):
        yield value
    elif isinstance(value, BaseModel):
        for _, item in value:
            yield from _components_in(item)
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _components_in(item)
