"""Hides email addresses, phone numbers and card numbers. A masked text keeps its length, so offsets stay true."""

import re
from typing import Any

_DATE = r"(?<!\d)(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19|20)\d\d)(?![-./]?\d)"
# No rule of a country or a card's checksum: a mistyped number is as private as a right one.
_LONG_NUMBER = re.compile(rf"(?P<date>{_DATE})|\d(?:[\s()./_\u200b-\u200f\u2010-\u2015\u2212\uff0d-]{{0,3}}\d){{6,}}")
_EMAIL = re.compile(r"(?<![\w.+%'-])[\w.+%'-]+(?:[@＠][^\W\d][\w-]*(?:\.[\w-]+)*|\s?[@＠]\s?[\w-]+(?:\.[\w-]+)+)")
_SIGN = re.compile(r"[^\W_]")
_KEPT_OF_PRIVATE_ENTITY = ("entity", "start", "end", "role", "group", "intent", "confidence_entity", "extractor")


def masked_text(text: str) -> str:
    """The text with `x` for each letter and `0` for each digit of an address or of a number of seven digits or more.

    Example:
        >>> masked_text("ann@mail.org or 555-0142, by 2027-03-10")
        'xxx@xxxx.xxx or 000-0000, by 2027-03-10'
    """
    if "@" in text or "＠" in text:
        text = _EMAIL.sub(lambda found: _blotted(found[0]), text)
    return _LONG_NUMBER.sub(lambda found: found["date"] or _blotted(found[0]), text)


def masked_message(text: str, entities: list[dict[str, Any]]) -> tuple[str, list[dict[str, Any]]]:
    """A result's text and entities. An entity within what is masked keeps its place and name, and loses its value."""
    masked = masked_text(text)
    for entity in entities:
        span, value = slice(entity["start"], entity["end"]), entity["value"]
        # A number that was said in words shows only in its value.
        if masked[span] == text[span] and isinstance(value, str) and masked_text(value) != value:
            masked = masked[: span.start] + _blotted(masked[span]) + masked[span.stop :]
    return masked, [_masked_entity(entity, text, masked) for entity in entities]


def as_said(entity: dict[str, Any], text: str) -> dict[str, Any]:
    """The entity with its span of `text` for a value, and nothing that was looked up or parsed."""
    said = text[entity["start"] : entity["end"]]
    return {key: entity[key] for key in _KEPT_OF_PRIVATE_ENTITY if key in entity} | {"text": said, "value": said}


def _masked_entity(entity: dict[str, Any], text: str, masked: str) -> dict[str, Any]:
    span = slice(entity["start"], entity["end"])
    return entity if masked[span] == text[span] else as_said(entity, masked)


def _blotted(text: str) -> str:
    return _SIGN.sub(lambda found: "0" if found[0].isdigit() else "x", text)
