"""JSON whose objects know their file and line."""

import json
import re
from typing import Any

from nlupipe.errors import Location, NlupipeError
from nlupipe.io.located import LocatedDict
from nlupipe.limits import MAX_DEPTH

_STRING_OR_STRUCTURE = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|([\[\]{}\n])')


def parse_json(text: str, file: str, first_line: int = 1) -> Any:
    """JSON whose objects are `LocatedDict`s. `file` and `first_line` say where the text comes from."""
    # The decoder finishes objects in the order of their closing braces.
    lines = iter(_object_lines(text, file, first_line))

    def located(pairs: list[tuple[str, Any]]) -> LocatedDict:
        mapping = LocatedDict(Location(file, next(lines, first_line)))
        mapping.update(pairs)
        if len(mapping) < len(pairs):
            for key, value in pairs:
                if value != mapping[key]:
                    raise NlupipeError(f"the key '{key}' stands twice in an object. Merge them.", mapping.location)
        return mapping

    try:
        return json.loads(text, object_pairs_hook=located)
    except json.JSONDecodeError as error:
        raise NlupipeError(
            f"broken JSON at column {error.colno}: {error.msg}. Check the quotes, commas and brackets there.",
            Location(file, first_line + error.lineno - 1),
        ) from error
    except ValueError as error:
        raise NlupipeError("a number has too many digits. Quote it.", Location(file, first_line)) from error


def _object_lines(text: str, file: str, line: int) -> list[int]:
    """The line on which each object opens, in the order in which they close."""
    opened: list[int] = []
    closed = []
    for mark in filter(None, _STRING_OR_STRUCTURE.findall(text)):
        if mark == "\n":
            line += 1
        elif mark in "[{":
            if len(opened) == MAX_DEPTH:
                raise NlupipeError(
                    f"the JSON is nested more than {MAX_DEPTH} levels deep. Flatten it.", Location(file, line)
                )
            opened.append(line)
        elif opened:
            start = opened.pop()
            if mark == "}":
                closed.append(start)
    return closed
