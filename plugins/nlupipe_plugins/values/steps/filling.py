"""Gives a message's typed spans their values, and proposes the values that no tagger looks for."""

from collections.abc import Iterator, Sequence, Set
from functools import cache

from nlupipe import Entity, Message
from nlupipe.spans import Overlap, Proposal, SpanIndex, holds, moved, propose
from nlupipe_plugins.values.grammar.duckling import resolve_as_duckling
from nlupipe_plugins.values.grammar.finder import find, given_names, is_given_name, read, scan
from nlupipe_plugins.values.grammar.foreign import left_to_dateparser
from nlupipe_plugins.values.grammar.found import Found
from nlupipe_plugins.values.grammar.language import load_language
from nlupipe_plugins.values.grammar.resolve import Value, resolve
from nlupipe_plugins.values.steps.declared import TypedEntities, TypedEntity
from nlupipe_plugins.values.steps.given import Given, given_values
from nlupipe_plugins.values.steps.people import word_before
from nlupipe_plugins.values.steps.spans import ValueSpans, is_fragment
from nlupipe_plugins.values.time.daytime import OnDay
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Now
from nlupipe_plugins.values.time.relative import Range, Side, SomeDay, has_sides
from nlupipe_plugins.values.time.when import When


class ValueFiller:
    """The work of `ValueNormalizer`."""

    def __init__(self, step: str, state: TypedEntities, dimensions: Sequence[str], duckling_ends: bool) -> None:
        self._step, self._duckling_ends, self._past_intents = step, duckling_ends, state.past_intents
        self._dimensions, self._name_entities = frozenset(dimensions), state.name_entities
        self._person_places, self._people = state.person_places, state.people
        self._slots = {name: TypedEntity(name) for name in dimensions} | state.slots
        self._types = frozenset(slot.type for slot in self._slots.values())
        self._language = load_language(state.language, self._types)
        self._type_of = {kind: kind for kind in self._types} | {name: own.type for name, own in self._slots.items()}
        self._names_of = {kind: [name for name in self._slots if self._type_of[name] == kind] for kind in self._types}
        self._spans = ValueSpans(step, self._language, self._slots, self._dimensions)

    def fill(self, message: Message, is_matched: bool) -> None:
        """`is_matched` says that the message's matches already hold all that the grammar finds."""
        asked = message.context.expected_entities & self._slots.keys()
        finds = self._phrases(message, is_matched, frozenset(self._slots[name].type for name in asked))
        if self._people:
            self._part_people_from_dates(message, finds)
        if self._people or self._person_places:
            propose(message, self._missed_people(message))
        if finds:
            self._spans.correct(message, finds)
        if (tagged := self._tagged(message)) and self._spans.drop_mistaken(message, tagged, finds):
            tagged = self._tagged(message)
        if tagged:
            self._normalize(message, tagged, finds)
        if finds:
            propose(message, self._untagged(message, finds, tagged, asked))

    def _part_people_from_dates(self, message: Message, finds: Sequence[Found]) -> None:
        """The encoder takes the date of "call Anna Monday" for a surname."""
        text, dates = message.text, SpanIndex(found for found in finds if found.type == "time")
        for at, name in enumerate(message.entities):
            date = next(iter(dates.over(name)), None) if name.entity in self._people and name.by_rule else None
            if date and name.start < date.start and not is_given_name(text[date.start : date.end], self._language):
                message.entities[at] = moved(name, text, name.start, len(text[: date.start].rstrip()))

    def _missed_people(self, message: Message) -> Iterator[Proposal]:
        """The April of "send April $40", where the grammar sees a person, and the encoder or the tagger a month."""
        spans = given_names(message.text, self._language)
        people = sorted(self._people, key=lambda name: name not in message.context.expected_entities)
        named = [(entity, span) for span in spans for entity in people]
        named += [(entity, span) for span in spans for entity in self._people_at(message, span[0])]
        return (Proposal([message.rule_entity(entity, *span, self._step)]) for entity, span in named)

    def _people_at(self, message: Message, start: int) -> list[str]:
        """The entities of people that the examples have after the word before this place."""
        word = word_before(message.tokens, start)
        entities = (self._person_places.get(intent, {}).get(word) for intent in message.intents_at(start))
        return list(filter(None, entities))

    def _tagged(self, message: Message) -> list[Entity]:
        return [entity for entity in message.entities if entity.entity in self._slots]

    def _phrases(self, message: Message, is_matched: bool, expected: frozenset[str]) -> Sequence[Found]:
        """Another matcher's word holds over the grammar's."""
        own: Sequence[Found] = [match.payload for match in message.matches if isinstance(match.payload, Found)]
        # What the bot has asked for is read more freely here than where it is only a feature.
        if expected or not is_matched:
            own = find(message.text, self._language, self._types, expected)
        if not (given := given_values(message, self._type_of, self._language)):
            return own
        taken = SpanIndex(given)
        return sorted([*given, *(found for found in own if not taken.over(found))], key=lambda found: found.start)

    def _untagged(
        self, message: Message, finds: Sequence[Found], tagged: list[Entity], asked: Set[str]
    ) -> Iterator[Proposal]:
        valued, spans = SpanIndex(entity for entity in tagged if entity.additional_info), SpanIndex(message.entities)
        unanswered = asked - {entity.entity for entity in tagged}
        for found in finds:
            owners = {entity.entity for entity in valued.over(found)}
            over = spans.over(found)
            if not over and (person := self._as_person(message, found, asked)):
                yield Proposal([person])
                continue
            owners |= {span.entity for span in over if self._is_name(message, span, found)}
            intents = () if over else message.intents_at(found.start)
            limit = found.as_limit
            if limit and len(spans.over(limit)) > len(over):  # Its words belong to another entity.
                limit = None
            if self._duckling_ends and found.type == "duration":  # Duckling's durations have no bounds.
                limit = None
            for name in self._names(found, unanswered, owners, intents):
                slot = self._slots[name]
                # An annotated amount is the same number whether or not the tagger finds it.
                reading = limit if limit and (name in self._dimensions or not slot.annotated) else found
                reading = self._spans.as_annotated(message, name, reading)
                role = slot.roles.role(message, found.start, found.end) if slot.annotated else None
                entity = message.rule_entity(name, reading.start, reading.end, self._step, role)
                if self._set_value(message, entity, reading):
                    yield Proposal([entity], Overlap.COEXIST)

    def _as_person(self, message: Message, found: Found, asked: Set[str]) -> Entity | None:
        """The April of "send April the money", which a tagger misses because the grammar has marked it as a date."""
        if found.type != "time" or not self._person_places or any(self._slots[name].type == "time" for name in asked):
            return None
        people = self._people_at(message, found.start)
        if people and is_given_name(message.text[found.start : found.end], self._language):
            return message.rule_entity(people[0], found.start, found.end, self._step)
        return None

    def _is_name(self, message: Message, span: Entity, found: Found) -> bool:
        """The April of "send [April](person) $40"."""
        return span.entity in self._name_entities and is_given_name(
            message.text[found.start : found.end], self._language
        )

    def _names(self, found: Found, unanswered: Set[str], owners: Set[str], intents: Sequence[str]) -> list[str]:
        """The entities to report a value as.

        `owners` are the entities that have its words and a better claim. `intents` is empty if any entity has them.
        """
        names = self._names_of.get(found.type, [])
        dimensions = [name for name in names if name in self._dimensions and name not in owners]
        if owners:
            return dimensions
        wanted = [name for name in names if name in unanswered]
        wanted = wanted or [name for name in names if self._slots[name].takes_untagged(intents)]
        return list(dict.fromkeys(wanted + dimensions))

    def _normalize(self, message: Message, tagged: list[Entity], finds: Sequence[Found]) -> None:
        phrases, spans = SpanIndex(finds), SpanIndex(message.entities)
        fragments = cache(lambda: SpanIndex(scan(message.text, self._language, self._types, frozenset()).fragments))
        for entity in tagged:
            if entity.additional_info is not None:
                continue
            kind = self._slots[entity.entity].type
            around = [found for found in phrases.over(entity) if found.type == kind and holds(found, entity)]
            phrase = around[0] if around else None
            if not phrases.over(entity) and not self._slots[entity.entity].marks_fragments:
                withheld = fragments().over(entity)
                if is_fragment(entity, kind, withheld, [span for own in withheld for span in spans.over(own.loose)]):
                    continue
            if phrase and holds(entity, bare := self._spans.as_annotated(message, entity.entity, phrase)):
                phrase = bare
            best = next(self._readings(message, entity, phrase, spans.over(phrase) if phrase else []), None)
            if best and self._set_value(message, entity, best):
                entity.processors += (self._step,)

    def _readings(self, message: Message, entity: Entity, phrase: Found | None, spans: list[Entity]) -> Iterator[Found]:
        """What a tagged span may mean, best first. `phrase` is the value found around it, and `spans` all in that."""
        slot = self._slots[entity.entity]
        peers = [span for span in spans if span.entity in self._slots and self._slots[span.entity].type == slot.type]
        if phrase and (phrase.start, phrase.end) == (entity.start, entity.end):
            yield phrase if slot.whole or not slot.annotated else self._without_clock(entity, phrase)
        own = read(entity.text, self._language, slot.type)
        if entity.value != entity.text and (not own or (own.latent and slot.type != "time")):
            yield from filter(None, [read(str(entity.value), self._language, slot.type)])  # its synonym
        if phrase and has_sides(phrase.parse):
            sides = [peer for peer in peers if self._is_side(peer, phrase.parse)]
            if len(sides) == 2 and any(side is entity for side in sides):
                yield phrase._replace(parse=Side(phrase.parse, sides[1] is entity))
        if phrase and isinstance(phrase.parse, SomeDay) and own and getattr(own.parse, "grain", "") in CLOCK_UNITS:
            yield phrase._replace(parse=SomeDay(phrase.parse.base, phrase.parse.time, takes_first=True))
        if phrase and not phrase.is_interval and _is_completed_by(own, phrase, len(peers)):
            yield phrase
        if own:
            yield own
        if slot.type == "time" and (when := left_to_dateparser(entity.text, self._language)):
            yield Found("time", entity.start, entity.end, when)

    def _without_clock(self, entity: Entity, phrase: Found) -> Found:
        """Where days and clock times are entities apart, the Saturday of "Saturday or Sunday at 7" is just a day."""
        own = read(entity.text, self._language, "time") if isinstance(phrase.parse, OnDay) else None
        is_day = own and not own.latent and isinstance(own.parse, When) and own.parse.grain == "day"
        return phrase._replace(parse=phrase.parse.base) if is_day else phrase

    def _is_side(self, entity: Entity, interval: When) -> bool:
        """In "[tomorrow] from [3] to [5pm]", the sides are the clock times."""
        own = read(entity.text, self._language, "time")
        if not own or not isinstance(own.parse, When):
            return False
        return isinstance(interval, Range) or own.parse.grain in CLOCK_UNITS

    def _set_value(self, message: Message, entity: Entity, found: Found) -> bool:
        value = self._value(message, entity, found)
        if value:
            entity.value, entity.additional_info = value
            if entity.entity in self._dimensions:  # Duckling gives a duration in its own unit
                entity.value = value.info.get("value", value.value)
        return value is not None

    def _value(self, message: Message, entity: Entity, found: Found) -> Value | None:
        if isinstance(found.parse, Given):
            return found.parse.value(message.context)
        now = None
        if found.type == "time":
            prefers_past = self._slots[entity.entity].prefers_past(entity.intent or message.intent, self._past_intents)
            now = Now(message.context.now(), prefers_past, self._duckling_ends)
        return (resolve_as_duckling if self._duckling_ends else resolve)(found.type, found.parse, self._language, now)


def _is_completed_by(own: Found | None, phrase: Found, spans_in_phrase: int) -> bool:
    """Whether the words around a span say what it leaves open: "last [Friday]", "[50] dollars"."""
    if own and isinstance(own.parse, When) and isinstance(phrase.parse, When):
        grains = {own.parse.grain, phrase.parse.grain}
        if len(grains) == 1 or grains <= CLOCK_UNITS:
            return not has_sides(phrase.parse)
    return spans_in_phrase == 1 and (not own or own.latent)
