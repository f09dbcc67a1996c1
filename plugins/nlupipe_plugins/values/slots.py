"""Gives a message's tagged spans their values, and adds the values that no tagger looks for."""

from collections.abc import Iterator, Sequence, Set

from nlupipe import Entity, Message
from nlupipe.spans import SpanIndex, holds, move
from nlupipe_plugins.spans.placing import clause_intent, intents_at
from nlupipe_plugins.values.declared import Slot
from nlupipe_plugins.values.grammar.finder import Found, date_in_bound, find, read, sides_of
from nlupipe_plugins.values.grammar.foreign import left_to_dateparser
from nlupipe_plugins.values.grammar.language import load_language
from nlupipe_plugins.values.grammar.resolve import resolve
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Now
from nlupipe_plugins.values.time.relative import Bound, Range, Side, has_sides
from nlupipe_plugins.values.time.when import When


class SlotFiller:
    def __init__(
        self, step: str, language: str, slots: dict[str, Slot], dimensions: Sequence[str], duckling_ends: bool
    ) -> None:
        self._step, self._language, self._duckling_ends = step, load_language(language), duckling_ends
        self._dimensions = frozenset(dimensions)
        self._slots = {name: Slot(name) for name in dimensions} | slots
        self._types = frozenset(slot.type for slot in self._slots.values())

    def fill(self, message: Message) -> None:
        asked = message.context.expected_entities & self._slots.keys()
        expected = frozenset(self._slots[name].type for name in asked)
        finds = find(message.text, self._language, self._types, expected)
        if ranges := [found for found in finds if isinstance(found.parse, Range) and not found.latent]:
            self._mend_intervals(message, ranges)
        if message.entities and finds:
            self._join_pieces(message, finds)
        tagged = [entity for entity in message.entities if entity.entity in self._slots]
        if tagged:
            self._normalize(message, tagged, finds)
        valued = SpanIndex(entity for entity in tagged if entity.additional_info)
        unanswered = asked - {entity.entity for entity in tagged}
        spans = SpanIndex(message.entities)
        added = []
        for found in finds:
            owners = {entity.entity for entity in valued.over(found)}
            intents = () if spans.over(found) else intents_at(message, found.start)
            limit = found.as_limit
            if limit and len(spans.over(limit)) > len(spans.over(found)):  # Its words belong to another entity.
                limit = None
            for name in self._names(found, unanswered, owners, intents):
                slot = self._slots[name]
                # An annotated amount is the same number whether or not the tagger finds it.
                reading = limit if limit and (name in self._dimensions or not slot.annotated) else found
                reading = self._as_annotated(message, name, reading)
                role = slot.roles.role(message, found.start, found.end)
                entity = self._untagged(message, name, role, reading.start, reading.end)
                if self._set_value(message, entity, reading):
                    added.append(entity)
        if added:
            # A tagged span with no value gives way to a value of the same name.
            places = SpanIndex(added)
            kept = [e for e in message.entities if all(new.entity != e.entity for new in places.over(e))]
            message.entities = kept + added

    def _as_annotated(self, message: Message, name: str, phrase: Found) -> Found:
        """Where the examples have "until [Friday]", "till the 20th" is a date too, and no interval."""
        is_bare = isinstance(phrase.parse, Bound) and phrase.parse.kind in self._slots[name].bare_bounds
        if not is_bare or name in self._dimensions:
            return phrase
        return date_in_bound(phrase, message.text, self._language) or phrase

    def _untagged(self, message: Message, name: str, role: str | None, start: int, end: int) -> Entity:
        text, intent = message.text[start:end], clause_intent(message, start)
        return Entity(name, start, end, text, text, extractor=self._step, role=role, intent=intent, by_rule=True)

    def _mend_intervals(self, message: Message, ranges: Sequence[Found]) -> None:
        """Marks an interval that the tagger has only part of as the intent's examples do: by its ends, or whole."""
        places, dropped, added = SpanIndex(message.entities), set[int](), []
        for phrase in ranges:
            pieces, intents = places.over(phrase), intents_at(message, phrase.start)
            slots = [self._slots.get(piece.entity) for piece in pieces]
            if not all(slot and slot.type == "time" and slot.whole for slot in slots):
                continue
            if any(piece.group or not holds(phrase, piece) or holds(piece, phrase) for piece in pieces):
                continue
            labels = next((s.sides[i] for s in self._slots.values() if s.whole for i in intents if i in s.sides), None)
            if labels and (sides := sides_of(phrase, message.text, self._language)):
                if (
                    sides == [(piece.start, piece.end) for piece in pieces]
                    and len({(p.entity, p.role) for p in pieces}) > 1
                ):
                    continue
                added += [self._untagged(message, *label, *side) for label, side in zip(labels, sides, strict=True)]
            elif len(pieces) == 1 and (slot := slots[0]) and slot.owns_without_roles(intents):
                added.append(self._untagged(message, pieces[0].entity, None, phrase.start, phrase.end))
            else:
                continue
            dropped.update(map(id, pieces))
        message.entities = [entity for entity in message.entities if id(entity) not in dropped] + added

    def _names(self, found: Found, unanswered: Set[str], owners: Set[str], intents: Sequence[str]) -> list[str]:
        """The entities to report a value as.

        `owners` are the typed ones that a tagger has given its words to. `intents` is empty if it gave them to any.
        """
        names = [name for name, slot in self._slots.items() if slot.type == found.type]
        dimensions = [name for name in names if name in self._dimensions and name not in owners]
        if owners:
            return dimensions
        wanted = [name for name in names if name in unanswered]
        wanted = wanted or [name for name in names if self._slots[name].takes_untagged(intents)]
        return list(dict.fromkeys(wanted + dimensions))

    def _join_pieces(self, message: Message, finds: Sequence[Found]) -> None:
        """Makes one span of a phrase that the tagger cut short or in pieces, unless the data annotates so too."""
        places, dropped = SpanIndex(message.entities), set()
        for phrase in finds:
            pieces = places.over(phrase)
            slots = [self._slots.get(piece.entity) for piece in pieces]
            own = [piece for piece, slot in zip(pieces, slots, strict=True) if slot and slot.type == phrase.type]
            if len({(piece.entity, piece.role, piece.group) for piece in own}) != 1 or phrase.latent:
                continue
            # The "five" of "half past five" is no head count.
            if not all(slot and slot.type in (phrase.type, "number") for slot in slots):
                continue
            # An interval's pieces may be meant as such, but not the "until the" of "until the 20th".
            may_join = not phrase.is_interval or (
                isinstance(phrase.parse, Bound) and not all(read(p.text, self._language, "time") for p in own)
            )
            if may_join and self._slots[own[0].entity].whole and not any(holds(p, phrase) for p in pieces):
                move(own[0], message.text, phrase.start, phrase.end)
                dropped |= {id(piece) for piece in pieces if piece is not own[0]}
        if dropped:
            message.entities = [entity for entity in message.entities if id(entity) not in dropped]

    def _normalize(self, message: Message, tagged: list[Entity], finds: Sequence[Found]) -> None:
        phrases, spans = SpanIndex(finds), SpanIndex(message.entities)
        for entity in tagged:
            if entity.additional_info is not None:
                continue
            kind = self._slots[entity.entity].type
            around = [found for found in phrases.over(entity) if found.type == kind and holds(found, entity)]
            phrase = around[0] if around else None
            if (
                phrase
                and (bare := self._as_annotated(message, entity.entity, phrase)) is not phrase
                and holds(entity, bare)
            ):
                move(entity, message.text, bare.start, bare.end)
                phrase = bare
            best = next(self._readings(message, entity, phrase, spans.over(phrase) if phrase else []), None)
            if best and self._set_value(message, entity, best):
                entity.processors += (self._step,)

    def _readings(self, message: Message, entity: Entity, phrase: Found | None, spans: list[Entity]) -> Iterator[Found]:
        """What a tagged span may mean, best first. `phrase` is the value found around it, and `spans` all in that."""
        slot = self._slots[entity.entity]
        peers = [span for span in spans if span.entity in self._slots and self._slots[span.entity].type == slot.type]
        if phrase and (phrase.start, phrase.end) == (entity.start, entity.end):
            yield phrase
        own = read(entity.text, self._language, slot.type)
        if entity.value != entity.text and (not own or (own.latent and slot.type != "time")):
            yield from filter(None, [read(str(entity.value), self._language, slot.type)])  # its synonym
        if phrase and has_sides(phrase.parse):
            sides = [peer for peer in peers if self._is_side(peer, phrase.parse)]
            if len(sides) == 2 and any(side is entity for side in sides):
                yield phrase._replace(parse=Side(phrase.parse, sides[1] is entity))
        if phrase and not phrase.is_interval and _is_completed_by(own, phrase, len(peers)):
            yield phrase
        if own:
            yield own
        if slot.type == "time" and (when := left_to_dateparser(entity.text, self._language)):
            yield Found("time", entity.start, entity.end, when)

    def _is_side(self, entity: Entity, interval: When) -> bool:
        """In "[tomorrow] from [3] to [5pm]", the sides are the clock times."""
        own = read(entity.text, self._language, "time")
        if not own or not isinstance(own.parse, When):
            return False
        return isinstance(interval, Range) or own.parse.grain in CLOCK_UNITS

    def _set_value(self, message: Message, entity: Entity, found: Found) -> bool:
        now = None
        if found.type == "time":
            prefers_past = self._slots[entity.entity].prefers_past(entity.intent or message.intent)
            now = Now(message.context.now(), prefers_past, self._duckling_ends)
        value = resolve(found.type, found.parse, self._language, now)
        if value:
            entity.value, entity.additional_info = value
            if entity.entity in self._dimensions:  # Duckling gives a duration in its own unit
                entity.value = value.info.get("value", value.value)
        return value is not None


def _is_completed_by(own: Found | None, phrase: Found, spans_in_phrase: int) -> bool:
    """Whether the words around a span say what it leaves open: "last [Friday]", "[50] dollars"."""
    if own and isinstance(own.parse, When):
        grains = {own.parse.grain, phrase.parse.grain}
        if len(grains) == 1 or grains <= CLOCK_UNITS:
            return not has_sides(phrase.parse)
    return spans_in_phrase == 1 and (not own or own.latent)
