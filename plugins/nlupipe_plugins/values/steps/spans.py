"""Proposes the true edges of typed spans that a tagger has cut short, in pieces or too long."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from nlupipe import Entity, Message
from nlupipe.spans import Overlap, Proposal, Span, SpanIndex, holds, moved, overlap, propose
from nlupipe_plugins.values.grammar.alternatives import offers_choice
from nlupipe_plugins.values.grammar.counted import PLURAL, counted
from nlupipe_plugins.values.grammar.finder import counts_something, date_in_bound, read, sides_of
from nlupipe_plugins.values.grammar.found import Found, Fragment
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.steps.declared import TypedEntity
from nlupipe_plugins.values.time.relative import Bound, Range


@dataclass
class ValueSpans:
    """Compares the tagged spans with the phrases that the grammar has found, and with how the examples mark such."""

    step: str
    language: Language
    slots: dict[str, TypedEntity]
    dimensions: frozenset[str]

    def correct(self, message: Message, phrases: Sequence[Found]) -> None:
        """Each kind of correction sees the spans as the earlier kinds have left them."""
        if any(phrase.is_interval for phrase in phrases):
            propose(message, self._intervals(message, phrases))
        if message.entities:
            propose(message, self._whole_phrases(message, phrases))
        if message.entities and len(phrases) > 1:
            propose(message, self._choices(message, phrases))

    def drop_mistaken(self, message: Message, tagged: Sequence[Entity], phrases: Sequence[Found]) -> bool:
        """Takes away the time of "[6] people", and the count of "[6] dollars" or "March [3]". Says whether it did."""
        places = SpanIndex(phrases)
        mistaken = [
            Proposal([], Overlap.REPLACE, entity)
            for entity in tagged
            if self._is_other_count(message, entity) or self._is_date(message, entity, places)
        ]
        propose(message, mistaken)
        return bool(mistaken)

    def _is_date(self, message: Message, entity: Entity, phrases: SpanIndex[Found]) -> bool:
        return self.slots[entity.entity].outside_dates and any(
            is_within_date(entity, phrase, message.text, self.language) for phrase in phrases.over(entity)
        )

    def _is_other_count(self, message: Message, entity: Entity) -> bool:
        slot, text = self.slots[entity.entity], message.text
        if slot.type == "time":
            return counts_something(text, entity, self.language)
        if entity.entity in message.context.expected_entities:
            return False
        kinds = counted(text, entity, self.language) - {PLURAL} if slot.counts and not entity.fixed else set()
        is_other = bool(kinds) and kinds.isdisjoint(slot.counts)
        is_other |= slot.counts_entities and counts_something(text, entity, self.language, "head_count")
        return is_other and not is_before_another(entity, message.entities, text)

    def as_annotated(self, message: Message, name: str, phrase: Found) -> Found:
        """Where the examples have "until [Friday]", "till the 20th" is a date too, and no interval."""
        is_bare = isinstance(phrase.parse, Bound) and phrase.parse.kind in self.slots[name].bare_bounds
        if not is_bare or name in self.dimensions:
            return phrase
        return date_in_bound(phrase, message.text, self.language) or phrase

    def _intervals(self, message: Message, phrases: Sequence[Found]) -> Iterator[Proposal]:
        """Marks an interval that the tagger has only part of as the intent's examples do: by its ends, or whole."""
        places = SpanIndex(message.entities)
        for phrase in (phrase for phrase in phrases if isinstance(phrase.parse, Range) and not phrase.latent):
            pieces, intents = places.over(phrase), message.intents_at(phrase.start)
            slots = [self.slots.get(piece.entity) for piece in pieces]
            if not all(slot and slot.type == "time" and slot.whole for slot in slots):
                continue
            if any(piece.group or not holds(phrase, piece) or holds(piece, phrase) for piece in pieces):
                continue
            labels = next((s.sides[i] for s in self.slots.values() if s.whole for i in intents if i in s.sides), None)
            if labels and (sides := sides_of(phrase, message.text, self.language)):
                if sides != [(piece.start, piece.end) for piece in pieces] or len(_labels(pieces)) == 1:
                    ends = [
                        message.rule_entity(name, *side, self.step, role)
                        for (name, role), side in zip(labels, sides, strict=True)
                    ]
                    yield Proposal(ends, Overlap.REPLACE, phrase)
            elif len(pieces) == 1 and (slot := slots[0]) and slot.owns_without_roles(intents):
                whole = message.rule_entity(pieces[0].entity, phrase.start, phrase.end, self.step)
                yield Proposal([whole], Overlap.REPLACE)

    def _whole_phrases(self, message: Message, phrases: Sequence[Found]) -> Iterator[Proposal]:
        """Makes one span of a phrase that the tagger cut short or in pieces, unless the data annotates so too."""
        places = SpanIndex(message.entities)
        for phrase in phrases:
            pieces = places.over(phrase)
            slots = [self.slots.get(piece.entity) for piece in pieces]
            own = [piece for piece, slot in zip(pieces, slots, strict=True) if slot and slot.type == phrase.type]
            if len(_labels(own)) != 1:
                continue
            # The "five" of "half past five" is no head count.
            is_alone = all(slot and slot.type in (phrase.type, "number") for slot in slots)
            # Nor is the "dozen" of "two dozen" a size.
            is_alone |= phrase.type == "number" and not any(piece.by_rule for piece in pieces if piece not in own)
            # An interval's pieces may be meant as such, but not the "until the" of "until the 20th".
            may_join = not phrase.is_interval or (
                isinstance(phrase.parse, Bound) and not all(read(p.text, self.language, "time") for p in own)
            )
            is_cut = self.slots[own[0].entity].whole and not any(holds(piece, phrase) for piece in pieces)
            joins = is_alone and may_join and is_cut and not phrase.latent
            meant = self.as_annotated(message, own[0].entity, phrase)
            if joins or (meant is not phrase and holds(phrase, own[0]) and holds(own[0], meant)):
                yield Proposal([moved(own[0], message.text, meant.start, meant.end)], Overlap.REPLACE, phrase)

    def _choices(self, message: Message, phrases: Sequence[Found]) -> Iterator[Proposal]:
        """Makes two spans of a tagged "3 or 4pm", so that each can have its value."""
        places = SpanIndex(phrases)
        for entity in message.entities:
            slot = self.slots.get(entity.entity)
            own = values_under(entity, slot.type, places.over(entity)) if slot and not slot.marks_choices else []
            if len(own) == 2 and offers_choice(message.text[own[0].end : own[1].start], self.language):
                yield Proposal(
                    [moved(entity, message.text, one.start, one.end) for one in own], Overlap.REPLACE, entity
                )


def values_under(span: Span, kind: str, values: Iterable[Found]) -> list[Found]:
    """The values of a type that a span overlaps, in the order of the text."""
    return sorted((found for found in values if found.type == kind and overlap(found, span)), key=attrgetter("start"))


def is_before_another(span: Span, spans: Iterable[Span], text: str) -> bool:
    """Whether one of the `spans` begins with the next word."""
    return any(text[span.end : other.start].isspace() for other in spans)


def is_within_date(span: Span, phrase: Found, text: str, language: Language) -> bool:
    """Whether a span is a date or a clock time, or a piece that one cannot do without."""
    if phrase.type != "time" or phrase.latent or not holds(phrase, span):
        return False
    own, before, after = text[span.start : span.end], text[phrase.start : span.start], text[span.end : phrase.end]
    if phrase.is_interval or not (before or after):
        # In "for [3] nights from March [3]", the word beside each number tells.
        runs = [own], [*before.split()[-1:], own], [own, *after.split()[:1]]
        return any(_is_a_date(" ".join(words), language) for words in runs)
    # "A table for [4] in the evening" still has its time without the number.
    rest = None if before else read(after, language, "time")
    return not rest or getattr(rest.parse, "grain", "") == "month"


def _is_a_date(text: str, language: Language) -> bool:
    found = read(text, language, "time")
    return bool(found and found.end - found.start == len(text) and not (found.latent or found.is_interval))


def is_fragment(span: Span, kind: str, fragments: Iterable[Fragment], spans: Sequence[Span]) -> bool:
    """Whether the guard withheld the value under a span, for a word that no other of the `spans` accounts for."""
    loose = [fragment.loose for fragment in fragments if fragment.type == kind and overlap(fragment, span)]
    return any(not any(other is not span and overlap(other, word) for other in spans) for word in loose)


def _labels(entities: list[Entity]) -> set[tuple[str, str | None, str | None]]:
    return {(entity.entity, entity.role, entity.group) for entity in entities}
