"""The components and formats on offer: those of installed plugins, and those in code that the user names."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from functools import cache, cached_property
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias

from nlupipe.core.component import Component
from nlupipe.core.data_format import DataFormat
from nlupipe.core.hooks import PROJECT, Hooks, plugin_manager
from nlupipe.core.user_code import cause_of, import_code
from nlupipe.errors import NlupipeError, suggest, warn

if TYPE_CHECKING:
    from nlupipe.core.config_format import ConfigFormat

Plugin: TypeAlias = str | PathLike[str] | ModuleType | type[Component]
"""A Python file, a module or its dotted name, or a component class."""


class Registry:
    """The components, formats and observers of the installed plugins, and of any that a user names."""

    def __init__(self, plugins: Iterable[Plugin] = ()) -> None:
        self.components: dict[str, type[Component]] = {}
        self.origins: dict[str, str] = {}
        """For each component, the distribution, file or module that supplies it."""
        self._manager = plugin_manager()
        for origin, module in _entry_point_plugins():
            self._register(module, origin, is_installed=True)
        for plugin in plugins:
            self.add(plugin)

    def add(self, plugin: Plugin) -> None:
        """Takes in the components of a plugin that is not installed."""
        if isinstance(plugin, type):
            self._offer(plugin, plugin.__module__)
            return
        module = plugin if isinstance(plugin, ModuleType) else import_code(str(plugin), Path())
        origin = plugin.__name__ if isinstance(plugin, ModuleType) else str(plugin)
        self._register(module, origin)
        # A config can name a class that the module only imports, so those count too, unless they are installed.
        known = {PROJECT, *(_package(getattr(plugin, "__name__", "")) for _, plugin in _entry_point_plugins())}
        for value in filter(_is_component, vars(module).values()):
            if value.__module__ == module.__name__ or _package(value.__module__) not in known:
                self._offer(value, origin)

    def find(self, name: str, folder: Path | None = None) -> type[Component]:
        """The class called `name`. Only with the `folder` of a user's config may the name be code to import."""
        if name in self.components:
            return self.components[name]
        source, _, class_name = name.rpartition(":" if ":" in name else ".")
        if folder is not None and name.endswith(".py") and ":" not in name:
            raise NlupipeError(f"'{name}' is a file. Name the class in it too, as in '{name}:MyStep'.")
        if not source or folder is None:
            raise NlupipeError(f"there is no component '{name}'. {suggest(name, self.components)}")
        found = getattr(import_code(source, folder), class_name, None)
        if found is None or not _is_component(found):
            raise NlupipeError(f"{source} has no class '{class_name}' that derives from nlupipe.Component.")
        self._offer(found, str(folder / source) if source.endswith(".py") else source)
        return self.components[found.__name__]

    @cached_property
    def data_formats(self) -> list[DataFormat]:
        """The readers of training data, in the order in which they are asked."""
        return [offer for offer in self._formats() if isinstance(offer, DataFormat)]

    @cached_property
    def config_formats(self) -> list[ConfigFormat]:
        """The translators of other tools' configs."""
        return [offer for offer in self._formats() if not isinstance(offer, DataFormat)]

    @property
    def observers(self) -> list[object]:
        """The plugins that implement `nlupipe_observe`."""
        return [hook.plugin for hook in self._manager.hook.nlupipe_observe.get_hookimpls()]

    def _formats(self) -> list[Any]:
        """The built-ins come last, so that a general one, such as the reader of tables, takes no plugin's files."""
        formats = []
        for origin, plugin in reversed(_entry_point_plugins()):
            try:
                only = self._manager.subset_hook_caller("nlupipe_formats", self._manager.get_plugins() - {plugin})
                formats += [offer for offers in only() for offer in offers]
            except Exception as error:
                _leave_out(origin, error)
        return formats

    def _register(self, module: object, origin: str, is_installed: bool = False) -> None:
        if self._manager.is_registered(module):
            return
        others = self._manager.get_plugins()
        try:
            self._manager.register(module, f"{origin}:{len(others)}")
            offered = self._offers(module, others, origin, is_installed)
        except Exception as error:
            if self._manager.is_registered(module):
                self._manager.unregister(module)
            if not is_installed:
                raise NlupipeError(f"the plugin {origin} failed to load: {cause_of(error)}") from error
            _leave_out(origin, error)
            return
        for component in offered:
            self._offer(component, origin)

    def _offers(self, module: object, others: set[Any], origin: str, is_installed: bool) -> list[type[Component]]:
        """The components of the plugin just registered, once its hooks are found sound."""
        hooks = [name for name in vars(Hooks) if name.startswith(PROJECT)]
        implemented = {caller.name for caller in self._manager.get_hookcallers(module) or ()}
        for name in implemented.difference(hooks):
            raise NlupipeError(f"there is no hook '{name}'. {suggest(name, hooks)}")
        if not is_installed and (unused := implemented & {"nlupipe_formats", "nlupipe_observe"}):
            warn(f"{origin} is not installed, so its {' and '.join(sorted(unused))} will not be called. Install it.")
        offers = self._manager.subset_hook_caller("nlupipe_components", others)()
        components = [component for listed in offers for component in listed]
        if not all(map(_is_component, components)):
            raise NlupipeError("nlupipe_components must return classes that derive from nlupipe.Component.")
        return components

    def _offer(self, component: type[Component], origin: str) -> None:
        name = component.__name__
        earlier = self.components.setdefault(name, component)
        if earlier is not component and not _is_rerun(earlier, component):
            raise NlupipeError(f"{self.origins[name]} and {origin} both offer a component '{name}'. Rename one.")
        self.origins.setdefault(name, origin)


@cache
def installed() -> Registry:
    """The registry of the installed plugins alone. Do not add to it."""
    return Registry()


@cache
def _entry_point_plugins() -> list[tuple[str, object]]:
    plugins = []
    for entry in entry_points(group=PROJECT):
        origin = entry.dist.name if entry.dist else entry.name
        try:
            plugins.append((origin, entry.load()))
        except Exception as error:
            _leave_out(origin, error)
    # The order on disk differs between machines.
    return sorted(plugins, key=lambda plugin: (plugin[0] != PROJECT, plugin[0]))


def _leave_out(origin: str, error: Exception) -> None:
    """A broken plugin must not stop the bots that do not use it."""
    warn(f"the plugin {origin} is left out, because it failed to load ({cause_of(error)}). Repair or uninstall it.")


def _package(module_name: str) -> str:
    return module_name.partition(".")[0]


def _is_rerun(first: type[Component], second: type[Component]) -> bool:
    """Whether both come from one file, which was run by its path and by its dotted name."""
    one, other = (getattr(sys.modules.get(kind.__module__), "__file__", None) for kind in (first, second))
    return first.__module__ != second.__module__ and bool(one and other and os.path.samefile(one, other))


def _is_component(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Component)
