"""Imports a file or module that a user names in a config or with `--plugin`."""

import importlib
import importlib.util
import sys
from functools import cache
from pathlib import Path
from traceback import walk_tb
from types import ModuleType

from nlupipe.errors import NlupipeError


def import_code(source: str, folder: Path) -> ModuleType:
    """Runs a user's file or module. It can import its neighbours meanwhile."""
    path = (folder / source).resolve()
    is_file = source.endswith(".py")
    if is_file and not path.is_file():
        raise NlupipeError(f"there is no file {folder / source}.")
    folders = (path.parent if is_file else folder.resolve(), Path.cwd())
    search = [entry for entry in map(str, folders) if entry not in sys.path]
    sys.path.extend(search)
    try:
        return _run_file(path, path.stat().st_mtime_ns) if is_file else importlib.import_module(source)
    except Exception as error:
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == str(path)]
        place = f" (line {lines[-1]})" if lines else ""
        raise NlupipeError(f"cannot import {source}{place}: {cause_of(error)}") from error
    finally:
        for entry in search:
            sys.path.remove(entry)


@cache
def _run_file(path: Path, modified: int) -> ModuleType:
    name = f"nlupipe_local_{path.stem}_{abs(hash((path, modified))):x}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def cause_of(error: Exception) -> str:
    """An error in words for the user, with its type unless it is an `NlupipeError`."""
    return str(error) if isinstance(error, NlupipeError) else f"{type(error).__name__}: {error}"
