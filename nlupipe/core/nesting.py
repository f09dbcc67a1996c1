"""Reaching the steps within a step: those that its options list, and their fitted copies in its state."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any

from nlupipe.core.component import Component, nested


def walk(step: Component) -> Iterator[Component]:
    """The step and every step among its options, at any depth."""
    yield step
    for inner in nested(step):
        yield from walk(inner)


def fitted_steps(step: Component) -> list[Component]:
    """Every fitted step in a fitted one's state, at any depth and in the order in which they run, and then itself."""
    found: list[Component] = []

    def noted(inner: Component) -> Component:
        found.append(inner)
        return inner

    rebuilt(step, noted)
    return found


def rebuilt(value: Any, change: Callable[[Component], Component]) -> Any:
    """A copy with `change` applied to each fitted step within it, at any depth, and last to itself if it is one."""
    if isinstance(value, Component):
        is_container = value.trainable() and any(nested(value))
        return change(value.with_state(rebuilt(value.state, change)) if is_container else value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{part.name: rebuilt(getattr(value, part.name), change) for part in fields(value)})
    if type(value) is dict:
        return {key: rebuilt(item, change) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(rebuilt(item, change) for item in value)
    return value
