"""Checked access to the fields of a JSON or YAML object. A wrong one raises an error with its line."""

from collections.abc import Iterable
from typing import Any

from nlupipe import Annotation, NlupipeError
from nlupipe.data import DataFile
from nlupipe.plugin import LocatedDict


def as_text(value: Any) -> str | None:
    """A name or text as it was typed, although YAML or JSON reads `404` and `true` as something else."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int | float) else None


def text_field(item: LocatedDict, key: str, default: str | None = None) -> str:
    """The field as text. Without a `default`, it must be there."""
    text = default if item.get(key) is None else as_text(item[key])
    if text is None:
        raise wrong_field(item, key, "text")
    return text


def optional_text(item: LocatedDict, key: str) -> str | None:
    """None if it is missing or empty."""
    return text_field(item, key, "") or None


def integer_field(item: LocatedDict, key: str) -> int:
    """A whole number, also if it is written as 7.0 or in quotes."""
    value = item.get(key)
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        return int(value)
    if isinstance(value, str) and value.isdecimal() and len(value) < 20:
        return int(value)
    raise wrong_field(item, key, "a whole number")


def list_field(item: LocatedDict, key: str) -> list[Any]:
    """Empty if it is missing."""
    value = item.get(key)
    if value is not None and not isinstance(value, list):
        raise wrong_field(item, key, "a list")
    return value or []


def texts_field(item: LocatedDict, key: str) -> tuple[str, ...]:
    """A list of texts, without the empty ones."""
    texts = [as_text(value) for value in list_field(item, key) if value is not None]
    if None in texts:
        raise wrong_field(item, key, "a list of texts")
    return tuple(filter(None, texts))


def objects_field(item: LocatedDict, key: str) -> list[LocatedDict]:
    """A list of objects. Empty if it is missing."""
    objects = list_field(item, key)
    if not all(isinstance(value, LocatedDict) for value in objects):
        raise wrong_field(item, key, "a list of objects")
    return objects


def object_field(item: LocatedDict, key: str) -> LocatedDict:
    """An object. Empty if it is missing."""
    value = item.get(key)
    if value is not None and not isinstance(value, LocatedDict):
        raise wrong_field(item, key, "an object")
    return LocatedDict(item.locate(key)) if value is None else value


def wrong_field(item: LocatedDict, key: str, kind: str) -> NlupipeError:
    """The error for a field that is missing, or is not of that `kind`."""
    if item.get(key) is None:
        return NlupipeError(f"'{key}' is missing. Add it, as {kind}.", item.locate(key))
    return NlupipeError(f"'{key}' cannot be {item[key]!r:.60}. Make it {kind}.", item.locate(key))


def json_object(file: DataFile) -> LocatedDict:
    """The one object that the file holds."""
    if not isinstance(file.json, LocatedDict):
        raise NlupipeError("the file must hold one JSON object, in braces.", file.at(1))
    return file.json


def json_objects(file: DataFile) -> list[LocatedDict]:
    """The list of objects that the file holds."""
    if not isinstance(file.json, list) or not all(isinstance(item, LocatedDict) for item in file.json):
        raise NlupipeError("the file must hold a JSON list of objects.", file.at(1))
    return file.json


def plain(value: Any) -> Any:
    """Nested dicts and lists without their locations."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def checked_span(annotation: Annotation, text: str, item: LocatedDict) -> Annotation:
    """The annotation, if it lies within the text."""
    if cause := annotation.misplacement(text):
        raise NlupipeError(cause, item.location)
    return annotation


def join_pieces(pieces: Iterable[tuple[str, str | None]]) -> tuple[str, tuple[Annotation, ...]]:
    """The text and its annotations, from its pieces in order, each with its entity or None."""
    texts, annotations, position = [], [], 0
    for text, entity in pieces:
        if entity and text.strip():
            start = position + len(text) - len(text.lstrip())
            annotations.append(Annotation(entity, start, start + len(text.strip())))
        texts.append(text)
        position += len(text)
    return "".join(texts), tuple(annotations)
