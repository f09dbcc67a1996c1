"""Converts the steps of a format 1 archive as they are read, so that no component knows of an earlier format.

Each module here holds the changes of one area. A field that is gone needs none: loading passes over it.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from nlupipe.model.migrations.registry import OPTION_CHANGES, STATE_CHANGES, Saved


def from_format_1(document: Saved) -> None:
    """Converts one step's document, with its options under `step` and what it learnt under `state`, in place."""
    _import_changes()
    if document.get("state") is not None:
        for change in STATE_CHANGES.get(document["step"]["name"], ()):
            change(document["state"], document["step"])
    _convert_options(document["step"])


def _convert_options(value: Any) -> None:
    """A container's options list the steps within it, at any depth."""
    if isinstance(value, dict):
        for change in OPTION_CHANGES.get(str(value.get("name")), ()):
            change(value)
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _convert_options(inner)


@cache
def _import_changes() -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
