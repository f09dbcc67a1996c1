"""Between annotated spans and BIO tags. A tag's label stands for an entity type with its role and group."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from nlupipe import Annotation, Example, Message, Token
from nlupipe.spans import token_range

OUTSIDE = 0
"""Tag 0 is O. Slot `n` has the tags `2n + 1` for B and `2n + 2` for I."""


class Slot(NamedTuple):
    """What a tagger labels a span with."""

    entity: str
    role: str | None = None
    group: str | None = None

    @classmethod
    def of(cls, annotation: Annotation) -> "Slot":
        """The label of an annotation."""
        return cls(annotation.entity, annotation.role, annotation.group)


class TaggedSpan(NamedTuple):
    """A run of tokens with the number of its slot."""

    slot: int
    first: int
    end: int
    """Token positions, the end exclusive."""


def slots_of(examples: Iterable[Example]) -> list[Slot]:
    """All that the examples annotate, in a fixed order."""
    return sorted({Slot.of(span) for example in examples for span in example.entities}, key=repr)


def to_tags(tokens: Sequence[Token], annotations: Iterable[Annotation], slots: dict[Slot, int]) -> list[int]:
    """One tag a token. Of annotations that overlap, the longest and then the first is kept."""
    tags = [OUTSIDE] * len(tokens)
    for span in sorted(annotations, key=lambda span: span.start - span.end):
        positions = token_range(tokens, span.start, span.end)
        if not any(tags[position] for position in positions):
            for position in positions:
                tags[position] = 2 * slots[Slot.of(span)] + (1 if position == positions.start else 2)
    return tags


def to_spans(tags: Sequence[int]) -> Iterator[TaggedSpan]:
    """Corrects invalid BIO as it reads: an I that continues no span of its slot begins one."""
    first = 0
    for position, tag in enumerate(tags):
        slot = (tag - 1) // 2
        if position + 1 == len(tags) or tag == OUTSIDE or tags[position + 1] != 2 * slot + 2:
            if tag != OUTSIDE:
                yield TaggedSpan(slot, first, position + 1)
            first = position + 1


def add_tagged_entities(
    message: Message, tags: Sequence[int], confidences: Sequence[float], slots: Sequence[Slot], extractor: str
) -> None:
    """Adds the spans of `tags`. Each is as certain as its least certain token."""
    for span in to_spans(tags):
        slot = slots[span.slot]
        message.add_entity(
            slot.entity,
            message.tokens[span.first].start,
            message.tokens[span.end - 1].end,
            role=slot.role,
            group=slot.group,
            confidence=min(confidences[span.first : span.end]),
            extractor=extractor,
        )
