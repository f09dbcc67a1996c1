"""The one interface that every stage implements."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypeVar

from nlupipe.errors import Location, NlupipeError, Problem

if TYPE_CHECKING:
    from nlupipe.core.examples import TrainingData
    from nlupipe.core.message import Message
    from nlupipe.core.training import Settings, Training

StateT = TypeVar("StateT", default=Any)


class Component(BaseModel, Generic[StateT]):
    """A stage of a pipeline. Its fields are its options, and the first line of its docstring describes it.

    Example:
        ```python
        class Shouting(Component):
            provides = {"shouting"}

            def process(self, message: Message) -> None:
                message.extra["shouting"] = message.text.isupper()
        ```
    """

    # A bare flag, as an optional protocol may ask for, is a class variable and no option.
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, protected_namespaces=(), ignored_types=(bool,)
    )

    requires: ClassVar[Set[str]] = frozenset()
    """The parts of a message that an earlier step must provide: see `nlupipe.plugin.PARTS`."""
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
        """Adds to many messages. Override it where they are faster together."""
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
        """Whether it implements `fit`."""
        return cls.fit is not Component.fit

    def with_state(self, state: StateT, **options: Any) -> Self:
        """A fitted copy, with some `options` changed. Cached properties are built anew."""
        fitted = self.model_construct(**{name: getattr(self, name) for name in type(self).model_fields} | options)
        fitted.__dict__.update(state=state, location=self.location)
        return fitted

    def fitted(self, training: Training) -> Self:
        """A copy with the state that `fit` returns."""
        return self.with_state(self.fit(training)) if self.trainable() else self

    def inputs(self) -> set[str]:
        """`requires`, with what nested components need from outside."""
        return set(self.requires).union(*(inner.inputs() for inner in nested(self)))

    def outputs(self) -> set[str]:
        """`provides`, with what nested components provide."""
        return set(self.provides).union(*(inner.outputs() for inner in nested(self)))


def nested(step: Component) -> Iterator[Component]:
    """The components among a step's options."""
    for name in type(step).model_fields:
        yield from _components_in(getattr(step, name))


def _components_in(value: Any) -> Iterator[Component]:
    if isinstance(value, Component):
        yield value
    elif isinstance(value, BaseModel):
        for _, item in value:
            yield from _components_in(item)
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _components_in(item)
