"""YAML 1.2, as Rasa reads it, with the file and line of every value.

The tree is built from the parser's events, because PyYAML's own composer recurses in C: deep nesting would crash it.
"""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nlupipe.errors import Location, NlupipeError
from nlupipe.io.located import LocatedDict, LocatedList
from nlupipe.limits import MAX_DEPTH

MAX_ALIASED_CHARACTERS = 10_000_000
# What any value counts as beside its text: a list that is empty takes memory too.
_VALUE_SIZE = 20

_SCALARS: list[tuple[str, Callable[[str], Any]]] = [
    (r"~|null|Null|NULL|", lambda text: None),
    (r"true|True|TRUE|false|False|FALSE", lambda text: text.lower() == "true"),
    (r"[-+]?[0-9]{1,100}", int),
    (r"[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*|[0-9]{1,100}(?=[eE]))(?:[eE][-+]?[0-9]+)?", float),
]
_SCALAR = re.compile("|".join(f"({pattern})" for pattern, _ in _SCALARS))
_NO_KEY: Any = object()


class _Unset(str):
    """Text that names an environment variable which is not set."""

    location: Location


def require_variables(value: Any) -> None:
    """Raises if a parsed value, at any depth, names an environment variable that is not set."""
    if isinstance(value, _Unset):
        raise NlupipeError(f"'{value}' names an environment variable that is not set. Set it.", value.location)
    if isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            require_variables(item)


def parse_yaml(text: str, file: str, *, expand_variables: bool = False, as_text: bool = False) -> Any:
    """The one document in `text`, or None. With `expand_variables`, `${NAME}` in unquoted text is replaced.

    One that is not set stays in the text: pass what is used of the document to `require_variables`.
    With `as_text`, only null is not text: an id such as 007 stays as it is written.
    """
    import yaml

    builder = _TreeBuilder(file, expand_variables, as_text)
    try:
        for event in yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            builder.feed(event)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        began = f" ({error.context} on line {error.context_mark.line + 1})" if error.context_mark else ""
        raise NlupipeError(
            f"broken YAML: {error.problem}{began}. Indent with spaces, line up the items of a list, "
            "and quote text that holds ': ' or starts with a bracket.",
            Location(file, mark.line + 1 if mark else None),
        ) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise NlupipeError(f"broken YAML: {error.reason}. Remove that character.", Location(file, line)) from error
    return builder.document


@dataclass
class _Open:
    """A list or mapping whose end has not been read yet."""

    node: LocatedDict | LocatedList
    anchor: str | None
    size_before: int
    height: int = 1
    """How many levels it holds, itself included."""
    key: Any = _NO_KEY
    key_location: Location | None = None


class _TreeBuilder:
    def __init__(self, file: str, expand_variables: bool, as_text: bool) -> None:
        self.as_text = as_text
        self.file = file
        self.expand_variables = expand_variables
        self.document: Any = None
        self.open: list[_Open] = []
        self.anchors: dict[str | None, tuple[Any, int, int]] = {}
        """Each anchor's value, size and height."""
        self.size = 0
        self.aliased = 0

    def feed(self, event: Any) -> None:
        kind = type(event).__name__
        location = Location(self.file, event.start_mark.line + 1)
        if kind == "ScalarEvent":
            value = self._plain(event.value, location) if event.implicit[0] else event.value
            self.size += len(event.value) + _VALUE_SIZE
            self.anchors[event.anchor] = value, len(event.value) + _VALUE_SIZE, 0
            self._add(value, location, event.start_mark.line + (2 if event.style in ("|", ">") else 1))
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            self._deepen(1, location)
            node = LocatedDict(location) if kind == "MappingStartEvent" else LocatedList(location)
            self.open.append(_Open(node, event.anchor, self.size))
            self.size += _VALUE_SIZE
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            closed = self.open.pop()
            self.anchors[closed.anchor] = closed.node, self.size - closed.size_before, closed.height
            self._deepen(closed.height, location)
            self._add(closed.node, closed.node.location)
        elif kind == "AliasEvent":
            self._add(self._aliased(event.anchor, location), location)

    def _deepen(self, height: int, location: Location) -> None:
        """Notes that the innermost open node gets a value with that many levels."""
        if len(self.open) + height > MAX_DEPTH:
            raise NlupipeError(f"the YAML is nested more than {MAX_DEPTH} levels deep. Flatten it.", location)
        if self.open:
            self.open[-1].height = max(self.open[-1].height, height + 1)

    def _plain(self, text: str, location: Location) -> Any:
        if self.expand_variables and "${" in text:
            text = os.path.expandvars(text)
            if "${" in text:
                unset = _Unset(text)
                unset.location = location
                return unset
        match = _SCALAR.fullmatch(text)
        if self.as_text and match and match.lastindex != 1:
            return text
        return _SCALARS[match.lastindex - 1][1](text) if match and match.lastindex else text

    def _aliased(self, anchor: str, location: Location) -> Any:
        if anchor not in self.anchors:
            raise NlupipeError(f"'*{anchor}' refers to no earlier '&{anchor}'. If it is text, quote it.", location)
        value, size, height = self.anchors[anchor]
        self._deepen(height, location)
        self.size += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_CHARACTERS:
            raise NlupipeError(
                f"the YAML aliases expand to over {MAX_ALIASED_CHARACTERS:,} characters. Use fewer.", location
            )
        return value

    def _add(self, value: Any, location: Location, value_line: int | None = None) -> None:
        if not self.open:
            if self.document is not None and value is not None:
                raise NlupipeError("a second YAML document starts here. Put it in a file of its own.", location)
            self.document = self.document if value is None else value
            return
        parent = self.open[-1]
        if isinstance(parent.node, LocatedList):
            parent.node.append(value)
            parent.node.locations.append(location)
        elif parent.key is _NO_KEY:
            if isinstance(value, dict | list):
                raise NlupipeError("a key must be text. Quote text that starts with '{' or '['.", location)
            if value in parent.node.locations:
                first = parent.node.locate(value).line
                raise NlupipeError(f"the key '{value}' already stands on line {first}. Merge the two.", location)
            parent.key, parent.key_location = value, location
        else:
            self._put(parent.node, parent.key, value, parent.key_location or location)
            if value_line:
                parent.node.value_lines[parent.key] = value_line
            parent.key = _NO_KEY

    @staticmethod
    def _put(mapping: LocatedDict, key: Any, value: Any, location: Location) -> None:
        merged = value if isinstance(value, list) else [value]
        if key == "<<" and all(isinstance(source, dict) for source in merged):
            for source in merged:
                mapping.update({name: item for name, item in source.items() if name not in mapping})
        else:
            mapping.put(key, value, location)
