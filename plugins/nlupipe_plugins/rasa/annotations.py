"""Rasa's inline notation for entities: `[Rome](city)`, `[NYC](city:New York)`, and JSON after the brackets."""

import json
import re
from dataclasses import asdict, dataclass, field
from itertools import groupby
from typing import Any

from nlupipe import Annotation, NlupipeError
from nlupipe.plugin import EXAMPLE_TOO_LONG, MAX_TEXT_LENGTH, parse_json
from nlupipe_plugins.reading.fields import as_text, plain

_KEYS = ("entity", "value", "role", "group")
_ROUND = re.compile(r"\(([^:)]++)(?::([^)]++))?\)")
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_JSON_MARK = re.compile(rf"{_STRING}|[\[\]{{}}]")
_LABEL = r'(?:\([^\W\d][\w.-]{0,80}+(?::[^()]{1,200}+)?\)|\{\s*+"entity"[^{}]{0,400}+\})'
_MISTAKES = [
    (re.compile(rf"\[[^\[\](){{}}]{{1,200}}+{_LABEL}(?![^\[]{{0,200}}?\])"), "has no closing ']'"),
    (re.compile(r"\[[^\[\]]{1,200}+\]\(\s*+\)"), "names no entity"),
    (re.compile(r"\[[^\[\]]{1,200}+\]\([\w.-]{1,80}+:\)"), "has no value after ':'"),
    (re.compile(r"\[[^\[\]]{1,200}+\]\([^()\s]{0,80}+"), "has no closing ')'"),
    (re.compile(rf"\[\]{_LABEL}"), "holds no text"),
    (re.compile(rf"[^\s\[\]]{{0,40}}+\]{_LABEL}"), "has no opening '['"),
]
_SPACED = re.compile(rf"\[[^\[\]]{{1,200}}+\] {{1,5}}{_LABEL}")
_AROUND_A_NAME = " \t\"'`“”„‘’"
_FIX = "Write it as [Rome](city)."


@dataclass
class Parsed:
    """An example without its notation, and what is wrong with that notation."""

    text: str = ""
    entities: tuple[Annotation, ...] = ()
    errors: list[str] = field(default_factory=list)
    """What Rasa refuses too."""
    mistakes: list[str] = field(default_factory=list)
    """Broken annotations that Rasa passes over in silence."""
    doubts: list[str] = field(default_factory=list)
    """What may be meant as it is written."""

    @property
    def is_clean(self) -> bool:
        """Whether nothing is wrong or doubtful."""
        return not (self.errors or self.mistakes or self.doubts)


def parse_annotations(source: str) -> Parsed:
    """The text and entities as Rasa reads them, and what is wrong with the notation."""
    if "[" not in source and "]" not in source:
        return Parsed(source)
    if len(source) > 10 * MAX_TEXT_LENGTH:
        return Parsed(source, errors=[EXAMPLE_TOO_LONG])
    parsed = Parsed()
    entities = []
    copied = searched = 0
    while (opening := source.find("[", searched)) >= 0 and (closing := source.find("]", opening)) >= 0:
        searched = closing + 1
        found = _labels(source, opening, closing, parsed) if closing > opening + 1 else None
        if parsed.errors:
            return Parsed(source, errors=parsed.errors)
        if found:
            labels, searched = found
            _find_mistakes(source[copied:opening], parsed)
            inner = source[opening + 1 : closing]
            if "[" in inner:
                parsed.mistakes.append(
                    f"the annotation \"[{inner.partition('[')[0].strip():.60}\" has no closing ']'. {_FIX}"
                )
            start = len(parsed.text) + opening - copied
            parsed.text += source[copied:opening] + inner
            entities += [Annotation(start=start, end=len(parsed.text), **label) for label in labels]
            copied = searched
    _find_mistakes(source[copied:], parsed)
    parsed.text += source[copied:]
    parsed.entities = tuple(entities)
    return parsed


def _labels(source: str, opening: int, closing: int, parsed: Parsed) -> tuple[list[dict[str, Any]], int] | None:
    """What the notation after `]` says, and where it ends. None if the brackets are just text."""
    start = closing + 1
    if source.startswith("(", start) and source.find(")", start) >= 0 and (match := _ROUND.match(source, start)):
        written = source[opening : match.end()]
        if (match[2] or "").startswith("//"):
            parsed.doubts.append(f'"{written:.60}" is a Markdown link, not an entity. Only its text is kept.')
            return [], match.end()
        if "(" in match[1] or "[" in match[1]:
            parsed.mistakes.append(f"the annotation \"{written:.60}\" has no closing ')'. {_FIX}")
        # In [visa]("card") and [visa]( card ), the quotes and spaces are no part of the name.
        entity, value = match[1].strip(_AROUND_A_NAME), match[2]
        if value and entity != match[1].strip():
            value = value.strip(_AROUND_A_NAME)
        if not entity:
            parsed.mistakes.append(f'the annotation "{written:.60}" names no entity. {_FIX}')
            return [], match.end()
        return [{"entity": entity, "value": value}], match.end()
    if source.startswith("{", start) and source.find("}", start) < 0:
        parsed.mistakes.append(f"the annotation \"{source[opening:]:.60}\" has no closing '}}'. Add it.")
    elif source.startswith("{}", start):
        parsed.mistakes.append(f'the annotation "{source[opening : start + 2]:.60}" names no entity. {_FIX}')
    elif source.startswith("{", start):
        return _json_labels(source, opening, start, parsed)
    elif source.startswith("[", start) and (end := source.find("]", start) + 1):
        if "{" in source[start:end]:
            return _json_labels(source, opening, start, parsed)
        parsed.doubts.append(f'"{source[opening:end]:.60}" names no entity, and only its first part is kept. {_FIX}')
        return [], end
    return None


def _json_labels(source: str, opening: int, start: int, parsed: Parsed) -> tuple[list[dict[str, Any]], int]:
    depth, end = 0, len(source)
    for mark in _JSON_MARK.finditer(source, start):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if not depth:
            end = mark.end()
            break
    try:
        stated = plain(parse_json(source[start:end], ""))
    except NlupipeError:
        stated = None
    labels = []
    for label in stated if isinstance(stated, list) else [stated]:
        if not isinstance(label, dict) or not as_text(label.get("entity")):
            cause = "is not valid JSON" if stated is None else "names no entity"
            parsed.errors.append(
                f'the annotation {source[opening:end]:.80} {cause}. Write it as [Rome]{{"entity": "city"}}.'
            )
            break
        for key in label:
            if key not in _KEYS:
                parsed.doubts.append(f"an annotation has no key '{key:.60}'. Choose from: {', '.join(_KEYS)}.")
        labels.append({key: label.get(key) if key == "value" else as_text(label.get(key)) or None for key in _KEYS})
    return labels, end


def _find_mistakes(text: str, parsed: Parsed) -> None:
    if "[" not in text and "]" not in text:
        return
    for pattern, cause in _MISTAKES:
        if match := pattern.search(text):
            parsed.mistakes.append(f'the annotation "{match[0]:.60}" {cause}. {_FIX}')
            return
    if match := _SPACED.search(text):
        parsed.doubts.append(f"\"{match[0]:.60}\" is read as text. For an entity, remove the space after ']'.")


def write_annotations(text: str, entities: tuple[Annotation, ...]) -> str:
    """The text with its entities inline. One that overlaps an earlier one is left out."""
    pieces, copied = [], 0
    ordered = sorted(entities, key=lambda entity: (entity.start, entity.end))
    for (start, end), same_span in groupby(ordered, key=lambda entity: (entity.start, entity.end)):
        if start >= copied:
            labels = [{key: asdict(one)[key] for key in _KEYS if getattr(one, key) is not None} for one in same_span]
            if len(labels) == 1 and len(labels[0]) == 1 and re.fullmatch(r"[\w.-]+", labels[0]["entity"]):
                notation = f"({labels[0]['entity']})"
            else:
                notation = json.dumps(labels[0] if len(labels) == 1 else labels, ensure_ascii=False)
            pieces += [text[copied:start], f"[{text[start:end]}]{notation}"]
            copied = end
    return "".join(pieces) + text[copied:]
