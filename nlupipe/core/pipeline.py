"""A chain of steps, which is itself a component and so can be another's option."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from time import perf_counter
from typing import Annotated, Any

import pluggy
from pydantic import PlainSerializer, SerializationInfo, ValidationInfo, model_serializer, model_validator

from nlupipe.core import explain
from nlupipe.core.component import Component
from nlupipe.core.examples import TrainingData
from nlupipe.core.hooks import hookimpl, plugin_manager
from nlupipe.core.message import Message
from nlupipe.core.nesting import walk
from nlupipe.core.protocols import OwnsLabels, ReadsRequestCatalogs, Rereads
from nlupipe.core.registry import installed
from nlupipe.core.training import Training
from nlupipe.io import paths

_PREDICTIONS = {"intent", "entities", "verdict"}
_PORTABLE = "portable"


def _as_saved(path: str, info: SerializationInfo) -> str:
    return paths.portable(path) if info.context == _PORTABLE else path


TrainingPath = Annotated[str, PlainSerializer(_as_saved)]
"""The type of an option that may be a path, and that only `fit` reads. A saved model keeps only its last name."""


@dataclass
class FittedSteps:
    """The state of a pipeline."""

    steps: list[Component]


class Pipeline(Component[FittedSteps]):
    """Runs steps in order. In YAML it is a list of steps, one step, or a mapping with `extends`."""

    predicts_in_fit = True

    steps: tuple[Component, ...]

    @model_validator(mode="before")
    @classmethod
    def _build_steps(cls, value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, Component):
            return value if isinstance(value, Pipeline) else {"steps": [value]}
        if isinstance(value, dict):
            value = [value] if "name" in value else value.get("steps", value)
        if isinstance(value, list | tuple):
            return {"steps": info.context.build_steps(value) if info.context else value}
        return value

    @model_serializer
    def _as_config(self, info: SerializationInfo) -> list[dict[str, Any]]:
        return [describe(step, portable=info.context == _PORTABLE) for step in self.steps]

    def inputs(self) -> set[str]:
        needed: set[str] = set()
        for step in reversed(self.steps):
            needed = (needed - step.outputs()) | step.inputs()
        return needed

    def fit(self, training: Training) -> FittedSteps:
        return self._fit(training, set())

    def fitted_providing(self, training: Training, parts: set[str]) -> "Pipeline":
        """Like `fitted`, and leaves `parts` on the training messages, as predicted by models that did not see them."""
        return self.with_state(self._fit(training, parts))

    def _fit(self, training: Training, wanted: set[str]) -> FittedSteps:
        fitted: list[Component] = []
        for step, read_later, data in zip(self.steps, self._read_later(wanted), self._data_of(training), strict=True):
            training = replace(training, data=data)
            training.progress(f"Training {step.id}")
            if isinstance(step, Pipeline):
                fitted.append(step.fitted_providing(training, read_later))
            else:
                fitted.append(step.fitted(training))
            if read_later and not step.predicts_in_fit and not fitted[-1].idle:
                _hand_on(step, fitted[-1], training)
            training = replace(training, earlier=(*training.earlier, fitted[-1]))
        return FittedSteps(fitted)

    def _data_of(self, training: Training) -> list[TrainingData]:
        """For each step, the data without the labels that later steps have taken for themselves."""
        found, data = [], training.data
        for step in reversed(self.steps):
            found.append(data)
            data = step.without_own_labels(data, training.settings) if isinstance(step, OwnsLabels) else data
        return found[::-1]

    def _read_later(self, wanted: set[str]) -> list[set[str]]:
        """For each step, its outputs that a later `fit` reads. One with none does not run on the training messages."""
        wanted, answers = set(wanted), []
        for step in reversed(self.steps):
            answers.append(wanted & step.outputs())
            if answers[-1] and not step.predicts_in_fit:
                wanted |= parts_read(step)
            wanted |= parts_read_in_fit(step)
        return answers[::-1]

    def process_batch(self, messages: Sequence[Message]) -> None:
        if any(message.context.catalogs for message in messages):
            self._chain_for_catalogs(messages=messages)
        elif messages:
            self._chain(messages=messages)

    @cached_property
    def _chain(self) -> pluggy.HookCaller:
        return self._chained(lambda step: not step.idle)

    @cached_property
    def _chain_for_catalogs(self) -> pluggy.HookCaller:
        return self._chained(lambda step: not step.idle or isinstance(step, ReadsRequestCatalogs))

    def _chained(self, is_at_work: Callable[[Component], bool]) -> pluggy.HookCaller:
        manager = plugin_manager()
        observers = installed().observers
        for observer in (explain, *observers):
            manager.register(observer)
        observe = manager.subset_hook_caller("nlupipe_observe", ())
        # pluggy calls the last registered first.
        steps = list(filter(is_at_work, self.state.steps))
        for place, step in reversed(list(enumerate(steps))):
            runner = step.rereading(steps[:place]) if isinstance(step, Rereads) else step
            manager.register(_Adapter(runner, observe, bool(observers)))
        return manager.subset_hook_caller("nlupipe_process", observers) if observers else manager.hook.nlupipe_process


def describe(step: Component, *, portable: bool = False) -> dict[str, Any]:
    """A step as a config would list it, with every option. If `portable`, a `TrainingPath` loses its folders."""
    options: Any = step.model_dump(mode="json", by_alias=True, context=_PORTABLE if portable else None)
    return {"name": type(step).__name__, **({"steps": options} if isinstance(step, Pipeline) else options)}


def parts_read(step: Component) -> set[str]:
    """The parts of a message that the step reads in parsing."""
    return step.inputs().union(*(inner.uses for inner in walk(step)))


def parts_read_in_fit(step: Component) -> set[str]:
    """The parts of a message that the step reads in training."""
    if not step.trainable():
        return set()
    return parts_read(step) if step.fit_reads is None else set(step.fit_reads)


def _hand_on(step: Component, fitted: Component, training: Training) -> None:
    """Runs a step on the training messages. A prediction comes from a copy that was fitted without that message."""
    if not (step.trainable() and step.outputs() & _PREDICTIONS):
        fitted.process_batch(training.messages)
        return
    folds = [(step.fitted(training.subset(seen)), unseen) for seen, unseen in training.folds()]
    for copy, unseen in folds:
        if not copy.idle:
            copy.process_batch(training.subset(unseen).messages)


class _Adapter:
    def __init__(self, step: Component, observe: pluggy.HookCaller, always_observed: bool) -> None:
        self._step = step
        self._observe = observe
        self._always_observed = always_observed

    @hookimpl
    def nlupipe_process(self, messages: Sequence[Message]) -> None:
        pending = [message for message in messages if not message.finished]
        if not pending:
            return
        trace = pending[0].context.trace
        if trace is None and not self._always_observed:
            self._step.process_batch(pending)
            return
        if trace is not None:
            trace.begin(self._step.id, explain.facts_of(pending))
        started = perf_counter()
        self._step.process_batch(pending)
        self._observe(step=self._step, messages=pending, seconds=perf_counter() - started)
