"""An example as a JSON object with spans, the way JSON lines and Rasa's JSON hold it."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from nlupipe import Annotation, Example, NlupipeError, Problem
from nlupipe.data import Template
from nlupipe.plugin import LocatedDict, with_locations
from nlupipe_plugins.reading.fields import (
    checked_span,
    integer_field,
    list_field,
    object_field,
    optional_text,
    plain,
    text_field,
    texts_field,
    wrong_field,
)

_SPAN_KEYS = ("entities", "spans", "slots")
_ENTITY_KEYS = ("entity", "label", "type", "slot")


def first_key(record: LocatedDict, keys: tuple[str, ...]) -> str:
    """The first of the keys that the record has, or else the first of all, for a message to name."""
    return next((key for key in keys if key in record), keys[0])


def read_intent(record: LocatedDict, key: str) -> str:
    """A name, a list of names, or the object that a parse result has."""
    value = record.get(key)
    if isinstance(value, LocatedDict):
        return text_field(value, "name", "")
    return "+".join(texts_field(record, key)) if isinstance(value, list) else text_field(record, key, "")


def read_spans(
    record: LocatedDict, text: str, misplaced: Callable[[Problem], None] | None = None
) -> tuple[Annotation, ...]:
    """With `misplaced`, a span outside the text is passed to it and left out."""
    annotations = []
    for span in _span_objects(record):
        entity = text_field(span, first_key(span, _ENTITY_KEYS))
        start, end = integer_field(span, "start"), integer_field(span, "end")
        role, group = optional_text(span, "role"), optional_text(span, "group")
        try:
            annotations.append(
                checked_span(Annotation(entity, start, end, plain(span.get("value")), role, group), text, span)
            )
        except NlupipeError as error:
            if misplaced is None:
                raise
            misplaced(error.problems[0])
    return tuple(annotations)


def _span_objects(record: LocatedDict) -> Iterator[LocatedDict]:
    key = first_key(record, _SPAN_KEYS)
    spans = record.get(key)
    for span in spans.items() if isinstance(spans, dict) else list_field(record, key):
        match span:
            case LocatedDict():
                yield span
            case (str(entity), {"span": [start, end]}) | [start, end, entity]:
                yield with_locations({"entity": entity, "start": start, "end": end}, record.location)
            case _:
                raise wrong_field(record, key, "a list of objects with 'entity', 'start' and 'end'")


def declared_entities(document: LocatedDict) -> dict[str, dict[str, Any]]:
    """What a saved file keeps of an export's entities."""
    declared = object_field(document, "declared_entities")
    return {str(name): plain(object_field(declared, name)) for name in declared}


def expansion_rules(stated: LocatedDict) -> dict[str, Template]:
    """The rules of templates, from a mapping of names to their text."""
    for name, text in stated.items():
        if isinstance(text, dict | list):
            raise NlupipeError(f"the rule '{name}' must be text. Put it in quotes.", stated.locate(name))
    return {str(name): Template(text_field(stated, name), location=stated.locate(name)) for name in stated}


def example_record(example: Example) -> dict[str, Any]:
    """The example as JSON types, without the keys that it has no value for."""
    record: dict[str, Any] = {"text": example.text, "intent": example.intent}
    spans = [{key: value for key, value in asdict(span).items() if value is not None} for span in example.entities]
    optional = {"response_key": example.response_key, "entities": spans, "metadata": example.metadata}
    return record | {key: value for key, value in optional.items() if value}
