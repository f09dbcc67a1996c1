"""How a change to a saved step is declared."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Saved: TypeAlias = dict[str, Any]
"""A step's options or its state as plain values: JSON types, arrays, bytes, and the nested steps, already loaded."""

Change = TypeVar("Change", bound=Callable[..., None])

OPTION_CHANGES = defaultdict[str, list[Callable[[Saved], None]]](list)
STATE_CHANGES = defaultdict[str, list[Callable[[Saved, Saved], None]]](list)


def options_of(*steps: str) -> Callable[[Change], Change]:
    """Marks `change(options)`, which converts the format 1 options of these steps in place."""
    return _marker(OPTION_CHANGES, steps)


def state_of(*steps: str) -> Callable[[Change], Change]:
    """Marks `change(state, options)`, which converts the format 1 state of these steps in place, if they have any."""
    return _marker(STATE_CHANGES, steps)


def _marker(changes: dict[str, list[Any]], steps: tuple[str, ...]) -> Callable[[Change], Change]:
    def mark(change: Change) -> Change:
        for step in steps:
            changes[step].append(change)
        return change

    return mark
