"""What Dialogflow ES and CX share: phrases in typed pieces, and entity types that are lists, regexes or composites."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from nlupipe import Annotation, Example, Location, TrainingData
from nlupipe.plugin import fold_case
from nlupipe_plugins.formats.vendors.lists import Entries, SlotTypes, phrases_of
from nlupipe_plugins.formats.vendors.nesting import drop_unusable_composites
from nlupipe_plugins.reading.fields import join_pieces

REFERENCE = re.compile(r"(?<!\w)@([\w.-]+)(?::([\w-]+))?")
"""`@type` or `@type:name`, in a composite's entry or a template."""
_MOST_WORDS_IN_A_COMPOSITE = 16


class Piece(NamedTuple):
    """Some of a phrase's text, with its slot and that slot's type if it is annotated."""

    text: str
    slot: str | None = None
    kind: str = ""


class Phrase(NamedTuple):
    """One training phrase."""

    pieces: list[Piece]
    intent: str
    location: Location


class EntityType(NamedTuple):
    """A type of the agent's own."""

    name: str
    entries: Entries
    is_regex: bool
    location: Location


def add_agent(
    data: TrainingData, phrases: Sequence[Phrase], types: Sequence[EntityType], slots: SlotTypes, agent: Location
) -> None:
    """Adds the examples, and each type's values for the slots that take them."""
    splitter = _Composites(types)
    annotated = [(piece, splitter.parts(piece)) for phrase in phrases for piece in phrase.pieces if piece.slot]
    # A composite is taken apart only where all of its annotations can be.
    whole = {piece.slot for piece, parts in annotated if not parts}
    parts_of = {piece: parts for piece, parts in annotated if piece.slot not in whole}
    for pieces, intent, location in phrases:
        lines, grouped = Counter[str | None](), list[tuple[Piece, str | None]]()
        for piece in pieces:
            lines[piece.slot] += 1
            own = parts_of.get(piece)
            grouped += [(part, str(lines[piece.slot])) for part in own] if own else [(piece, None)]
            if own and piece.slot:
                declared = data.declared_entities.setdefault(piece.slot, {}).setdefault("parts", [])
                declared += [part.slot for part in own if part.slot and part.slot not in declared]
        text, spans = join_pieces((piece.text, piece.slot) for piece, _ in grouped)
        filled = [(piece, group) for piece, group in grouped if piece.slot and piece.text.strip()]
        entities = []
        for span, (piece, group) in zip(spans, filled, strict=True):
            slots.note(intent, span.entity, piece.kind)
            entities.append(Annotation(span.entity, span.start, span.end, group=group))
        if text.strip():
            data.examples.append(Example(text, intent, tuple(entities), location=location))
    by_name = {own.name: own for own in types}
    slots.includes = {name: _included(name, by_name) for name in by_name}
    slots.declare_built_ins(agent)
    drop_unusable_composites(data)
    for kind in types:
        for source in [kind, *(by_name[name] for name in slots.includes[kind.name] if name in by_name)]:
            _add_values(kind.name, source, slots)


def _add_values(name: str, source: EntityType, slots: SlotTypes) -> None:
    if source.is_regex:
        slots.add_patterns(name, [value for value, _ in source.entries], source.location)
    else:
        # An entry that is made of other entities is no phrase to look for.
        slots.add_list(name, [entry for entry in source.entries if not REFERENCE.search(entry[0])], source.location)


def _included(name: str, types: Mapping[str, EntityType]) -> list[str]:
    """The types that stand as whole entries of this one, as `@airport` and `@sys.geo-city` may, and those of theirs."""
    names = [name]
    for own in filter(None, map(types.get, names)):  # The list grows as it is read.
        values = [] if own.is_regex else [value.strip() for value, _ in own.entries]
        if not any(len(REFERENCE.findall(value)) > 1 for value in values):
            found = dict.fromkeys(reference[1] for reference in map(REFERENCE.fullmatch, values) if reference)
            names += [inner for inner in found if inner not in names]
    return names[1:]


class _Composites:
    """Dialogflow annotates "two large teas" as a whole. An entry `@sys.number:count @size @drink` tells its parts."""

    def __init__(self, types: Sequence[EntityType]) -> None:
        entries = {own.name: phrases_of(own.entries) for own in types if not own.is_regex}
        self._patterns = {
            name: [entry.split() for entry in own if REFERENCE.search(entry)]
            for name, own in entries.items()
            if any(len(REFERENCE.findall(entry)) > 1 for entry in own)
        }
        self._phrases = {
            name: set(map(fold_case, own))
            for name, own in entries.items()
            if self._patterns and not any(map(REFERENCE.search, own))
        }

    def parts(self, piece: Piece) -> list[Piece]:
        """Empty unless an entry reads the text in just one way. The entry with the most pieces goes first."""
        words = re.findall(r"\s*\S+\s*", piece.text)
        patterns = self._patterns.get(piece.kind, []) if len(words) <= _MOST_WORDS_IN_A_COMPOSITE else []
        for pattern in sorted(patterns, key=len, reverse=True):
            readings = self._readings(pattern, words)
            if (first := next(readings, None)) and next(readings, None) is None:
                return first
        return []

    def _readings(self, pattern: list[str], words: list[str]) -> Iterator[list[Piece]]:
        if not pattern or not words:
            yield from [] if pattern or words else [[]]
            return
        reference = REFERENCE.fullmatch(pattern[0])
        for count in range(1, len(words) - len(pattern) + 2):
            text = "".join(words[:count])
            said = fold_case(" ".join(text.split()))
            # A built-in type may be any words, and the lists around it tell which.
            if said in (self._phrases.get(reference[1], [said]) if reference else [fold_case(pattern[0])]):
                piece = (
                    Piece(text, reference[2] or reference[1].removeprefix("sys."), reference[1])
                    if reference
                    else Piece(text)
                )
                yield from ([piece, *rest] for rest in self._readings(pattern[1:], words[count:]))
