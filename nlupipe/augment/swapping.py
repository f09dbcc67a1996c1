"""New examples from old ones, by putting other values into their slots."""

from collections.abc import Iterable, Set
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import TypeAlias

from nlupipe.core.examples import Annotation, Example, TrainingData, fold_case

Piece: TypeAlias = tuple[str, Annotation | None]
"""A stretch of an example's text, with its annotation if it is a slot's value."""

_LISTED_SHARE = 0.25
_MIN_SHARED_VALUES = 2


def to_pieces(example: Example) -> list[Piece]:
    """Plain text and values in turn, with plain text at both ends. Empty if annotations overlap."""
    spans = sorted(example.entities, key=lambda span: span.start)
    if any(one.end > following.start for one, following in pairwise(spans)):
        return []
    pieces, done = list[Piece](), 0
    for span in spans:
        pieces += [(example.text[done : span.start], None), (example.text[span.start : span.end], span)]
        done = span.end
    return [*pieces, (example.text[done:], None)]


def from_pieces(example: Example, pieces: Iterable[Piece]) -> Example:
    """A copy of the example that is made of these pieces."""
    text, annotations = "", []
    for own, span in pieces:
        if span:
            value = span.value if own == example.text[span.start : span.end] else None
            annotations.append(Annotation(span.entity, len(text), len(text) + len(own), value, span.role, span.group))
        text += own
    return replace(example, text=text, entities=tuple(annotations))


class ValueSwapper:
    """Draws a slot's new value from the examples of its entity, or now and then from its lookup.

    Entities that share many of their values, as `origin` and `destination` do, lend them to each other.
    """

    def __init__(self, data: TrainingData) -> None:
        own: dict[str, list[str]] = {}
        for example in data.examples:
            for span in example.entities:
                own.setdefault(span.entity, []).append(example.text[span.start : span.end])
        folded = {entity: set(map(fold_case, values)) for entity, values in own.items()}
        self.kin = {
            entity: [other for other, theirs in folded.items() if other == entity or _share_values(values, theirs)]
            for entity, values in folded.items()
        }
        """For each entity, itself and those that lend it values."""
        self._values = {entity: [value for other in kin for value in own[other]] for entity, kin in self.kin.items()}
        self._listed = {lookup.name: lookup.entries for lookup in data.lookups if lookup.entries}

    def draw(self, example: Example, entity: str, old: str, random: Random) -> str:
        """A value to stand in the place of `old`."""
        if entity in self._listed and random.random() < _LISTED_SHARE:
            return random.choice(self._listed[entity]).strip() or old
        return random.choice(self._values.get(entity) or [old])

    def swapped(self, example: Example, random: Random, share: float = 1.0) -> Example:
        """A copy in which each slot has, with the chance `share`, another value."""
        pieces = [
            (self.draw(example, span.entity, text, random) if span and random.random() < share else text, span)
            for text, span in to_pieces(example)
        ]
        return from_pieces(example, pieces) if pieces else example


def _share_values(values: Set[str], others: Set[str]) -> bool:
    shared = {value for value in values & others if not value.isdigit()}
    return len(shared) >= max(_MIN_SHARED_VALUES, min(len(values), len(others)) / 3)
