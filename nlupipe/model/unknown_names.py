"""Warns of the names of intents and entities in a request that the model does not know."""

from functools import cached_property

from nlupipe.core.component import Component
from nlupipe.core.examples import single_intents, split_intents
from nlupipe.core.message import FALLBACK_INTENT, Context
from nlupipe.core.nesting import fitted_steps
from nlupipe.core.protocols import FindsUndeclared
from nlupipe.errors import suggest, warn
from nlupipe.model.info import ModelInfo

MAX_WARNINGS = 100
_SHOWN_LENGTH = 60


class UnknownNames:
    """They are no error, since a dialogue may ask for a slot that only it fills. Each is logged once."""

    def __init__(self, pipeline: Component, info: ModelInfo) -> None:
        self._pipeline, self._info = pipeline, info
        self._warned: set[tuple[str, str]] = set()

    def warn_of(self, context: Context) -> None:
        """Logs those that it has not logged yet."""
        for field in ("expected_intents", "allowed_intents"):
            for name in getattr(context, field) or ():
                if not self._intents.issuperset(split_intents(str(name))):
                    self._warn(field, name, self._intents)
        for field in ("expected_entities", "catalogs"):
            for name in getattr(context, field):
                if name not in self._entities:
                    self._warn(field, name, self._entities)

    def _warn(self, field: str, name: object, known: set[str]) -> None:
        shown = str(name)[:_SHOWN_LENGTH]
        if (field, shown) not in self._warned and len(self._warned) < MAX_WARNINGS:
            self._warned.add((field, shown))
            warn(f"{field} has {shown!r}, which the model does not know. {suggest(shown, known)}")

    @cached_property
    def _intents(self) -> set[str]:
        return single_intents(self._info.intents) | {FALLBACK_INTENT}

    @cached_property
    def _entities(self) -> set[str]:
        finders = (step for step in fitted_steps(self._pipeline) if isinstance(step, FindsUndeclared))
        return set(self._info.entities).union(*(step.finds_undeclared() for step in finders))
