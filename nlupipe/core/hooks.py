"""The four hooks. Built-in components and formats use them as any other plugin does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from nlupipe.core.component import Component
    from nlupipe.core.config_format import ConfigFormat
    from nlupipe.core.data_format import DataFormat
    from nlupipe.core.message import Message

PROJECT = "nlupipe"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)
"""Marks a function of a plugin's module as one of the `nlupipe_*` hooks."""


class Hooks:
    """The hooks that a plugin's module may implement, each as a function marked `@hookimpl`."""

    @hookspec
    def nlupipe_components(self) -> Iterable[type[Component]]:
        """Offers component classes. A config names each by its class name."""
        return ()

    @hookspec
    def nlupipe_formats(self) -> Iterable[DataFormat | ConfigFormat]:
        """Offers readers of training data, and translators of other tools' configs."""
        return ()

    @hookspec
    def nlupipe_process(self, messages: Sequence[Message]) -> None:
        """Runs one step. Each pipeline registers an adapter for each of its steps; plugins offer components instead."""

    @hookspec
    def nlupipe_observe(self, step: Component, messages: Sequence[Message], seconds: float) -> None:
        """Is called after each step of a trained pipeline, nested ones too. It must not change the messages."""


def plugin_manager() -> pluggy.PluginManager:
    """A pluggy manager that knows the hooks, and has no plugins yet."""
    manager = pluggy.PluginManager(PROJECT)
    manager.add_hookspecs(Hooks)
    return manager
