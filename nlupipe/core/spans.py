"""Where spans of a text lie: against each other, and among its tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Generic, TypeVar

from nlupipe.core.examples import Annotation
from nlupipe.core.message import Entity, Span, Token

_START, _END = attrgetter("start"), attrgetter("end")

S = TypeVar("S", bound=Span)


def overlap(one: Span, other: Span) -> bool:
    """Whether they share a character."""
    return one.start < other.end and other.start < one.end


def holds(outer: Span, inner: Span) -> bool:
    """Whether `inner` lies wholly within `outer`."""
    return outer.start <= inner.start and inner.end <= outer.end


def move(entity: Entity, text: str, start: int, end: int) -> None:
    """Makes it the span `text[start:end]`, with that as its value."""
    entity.start, entity.end = start, end
    entity.text = entity.value = text[start:end]


class SpanIndex(Generic[S]):
    """The spans over each character, so that a text with thousands of them costs no more than its length."""

    def __init__(self, spans: Iterable[S]) -> None:
        self._at: dict[int, list[S]] = {}
        self._removed: dict[int, S] = {}
        for span in spans:
            self.add(span)

    def add(self, span: S) -> None:
        """Also tells the index that a span has moved."""
        for at in range(span.start, span.end):
            self._at.setdefault(at, []).append(span)

    def remove(self, spans: Iterable[S]) -> None:
        """Leaves these spans out of all later answers."""
        self._removed.update((id(span), span) for span in spans)

    def kept(self, spans: Iterable[S]) -> list[S]:
        """Those that have not been removed."""
        return [span for span in spans if id(span) not in self._removed]

    def over(self, span: Span) -> list[S]:
        """Those that overlap it, from left to right."""
        return self.between(span.start, span.end)

    def between(self, start: int, end: int) -> list[S]:
        """Those that overlap `text[start:end]`, from left to right."""
        if not self._at:
            return []
        near = {id(span): span for at in range(start, end) for span in self._at.get(at, ())}
        return self.kept(span for span in near.values() if span.start < end and start < span.end)


def token_range(tokens: Sequence[Token], start: int, end: int) -> range:
    """The positions of the tokens that overlap `text[start:end]`."""
    return range(bisect_right(tokens, start, key=_END), bisect_left(tokens, end, key=_START))


def delexicalize(tokens: list[Token], spans: Iterable[Annotation | Entity]) -> list[str]:
    """The words, with a mark in place of each slot's value: "to <city> please"."""
    words = [token.lower if token.lower[:1].isalnum() else "" for token in tokens]
    for span in spans:
        for position in (covered := token_range(tokens, span.start, span.end)):
            words[position] = f"<{span.entity}>" if position == covered.start else ""
    return [word for word in words if word]
