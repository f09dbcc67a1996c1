"""A fitted component as files: JSON, with its arrays and bytes beside it.

The archive never supplies a name to import. Classes come from the registry, and state types from their `fit`.
"""

import io
import json
import sys
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_type_hints

import numpy as np
from pydantic import ConfigDict, TypeAdapter

from nlupipe.config.building import StepBuilder
from nlupipe.core.component import Component
from nlupipe.core.pipeline import describe
from nlupipe.core.registry import Registry
from nlupipe.errors import NlupipeError
from nlupipe.model.archive import FORMAT_VERSION
from nlupipe.model.migrations import from_format_1

# The one key of a JSON object that stands for a file. The NUL keeps it apart from any word of a vocabulary.
_FILE = "\0file"


@cache
def _state_adapter(kind: type[Component]) -> TypeAdapter[Any]:
    annotation = kind.fit.__annotations__.get("return")
    if annotation is None:
        raise NlupipeError(f"{kind.__name__}.fit must name its state, as in 'def fit(self, training) -> State:'.")
    # Only the return annotation is resolved: the others may name what is imported for type checking alone.
    holder = type("Holder", (), {"__annotations__": {"state": annotation}})
    state_type = get_type_hints(holder, vars(sys.modules[kind.fit.__module__]))["state"]
    return TypeAdapter(list[state_type], config=ConfigDict(arbitrary_types_allowed=True))  # type: ignore[valid-type]


class StateWriter:
    """Collects the files of fitted steps."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._blobs: dict[bytes, str] = {}
        self._steps = 0

    def write(self, step: Component) -> str:
        """Adds the step's files, and returns the name of the one that `StateReader.read` takes."""
        folder = f"steps/{self._steps}-{type(step).__name__}"
        self._steps += 1
        document: dict[str, Any] = {"step": describe(step, portable=True)}
        if step.trainable():
            _state_adapter(type(step))
            document["state"] = step.state
        try:
            text = json.dumps(document, default=lambda value: self._encode(value, folder))
        except TypeError as error:
            raise NlupipeError(
                f"the state of {step.id} cannot be saved: {error}. Use dataclasses, JSON types, numpy arrays and bytes."
            ) from error
        self.files[f"{folder}/state.json"] = text.encode()
        return f"{folder}/state.json"

    def _encode(self, value: Any, folder: str) -> Any:
        if isinstance(value, Component):
            return {_FILE: self.write(value)}
        if isinstance(value, bytes):
            return {_FILE: self._blob(value, folder, "bin")}
        if isinstance(value, np.ndarray) and not value.dtype.hasobject:
            buffer = io.BytesIO()
            np.save(buffer, value, allow_pickle=False)
            return {_FILE: self._blob(buffer.getvalue(), folder, "npy")}
        if isinstance(value, np.generic):
            return value.item()
        if isinstance(value, set | frozenset):
            return sorted(value)
        if is_dataclass(value):
            return {part.name: getattr(value, part.name) for part in fields(value)}
        raise TypeError(f"it holds a {type(value).__name__}")

    def _blob(self, content: bytes, folder: str, suffix: str) -> str:
        """Equal contents, such as one encoder in two steps, are kept once."""
        name = self._blobs.setdefault(content, f"{folder}/{len(self._blobs)}.{suffix}")
        self.files[name] = content
        return name


class StateReader:
    """Builds fitted steps from the files of an archive of that format version."""

    def __init__(self, files: dict[str, bytes], registry: Registry, version: int = FORMAT_VERSION) -> None:
        self._files = files
        self._version = version
        self._builder = StepBuilder(registry)
        self._arrays: dict[str, Any] = {}

    def read(self, name: str) -> Component:
        """The step in the file of that name, with the steps within it."""
        # Popped, so that steps which refer to each other cannot make loading run on and on.
        document = json.loads(self._files.pop(name), object_hook=self._decode)
        if not isinstance(document, dict):
            raise ValueError(f"{name} holds no step")
        if self._version == 1:
            from_format_1(document)
        step = self._builder.build(document["step"])
        if step is None or self._builder.problems:
            raise NlupipeError(self._builder.problems)
        if not step.trainable():
            return step
        return step.with_state(_state_adapter(type(step)).validate_python([document["state"]])[0])

    def _decode(self, mapping: dict[str, Any]) -> Any:
        if len(mapping) != 1 or _FILE not in mapping:
            return mapping
        name = mapping[_FILE]
        if name.endswith(".json"):
            return self.read(name)
        if not name.endswith(".npy"):
            return self._files[name]
        # Read once, so that naming one array many times cannot fill the memory.
        if name not in self._arrays:
            try:
                self._arrays[name] = np.lib.format.read_array(io.BytesIO(self._files[name]), allow_pickle=False)
            except Exception as error:  # numpy reads the header with Python's own parser, and lets its errors through.
                raise ValueError(f"{name} is no array of numbers") from error
        return self._arrays[name]
