"""The step that gives entities their catalogue's name and id."""

from dataclasses import dataclass

from nlupipe import Component, Entity, Match, Message, Training
from nlupipe.spans import SpanIndex, holds, move
from nlupipe_plugins.catalogs.finding import NameFinder
from nlupipe_plugins.catalogs.index import Found
from nlupipe_plugins.catalogs.matcher import FINDERS, SOURCE, declared_catalogs
from nlupipe_plugins.catalogs.spelling import words_of
from nlupipe_plugins.catalogs.wording import Wording
from nlupipe_plugins.spans.placing import CLAUSES, RoleCues, clause_intent, intents_at

MAX_CANDIDATES = 100


@dataclass
class Catalogued:
    roles: dict[str, RoleCues]
    """For each entity with a catalogue."""


class CatalogResolver(Component[Catalogued]):
    """Gives a tagged name its catalogue's spelling and id, and adds the listed names that no tagger has found."""

    requires = {"matches", FINDERS}
    uses = {"entities", "intent", CLAUSES}
    provides = {"entities"}
    fit_reads = frozenset()
    entity_keys = {"catalog"}

    def fit(self, training: Training) -> Catalogued:
        entities = declared_catalogs(training.settings)
        return Catalogued({entity: RoleCues.of(entity, training.examples) for entity in entities})

    @property
    def idle(self) -> bool:
        return not self.state.roles

    def process(self, message: Message) -> None:
        finders: dict[str, NameFinder] = message.extra[FINDERS]
        matches = [match for match in message.matches if match.source == SOURCE]
        placed = SpanIndex(message.entities)
        for match in sorted(matches, key=lambda match: match.start - match.end):
            self._place(match, message, placed, finders[match.label])
        message.entities, wording = placed.kept(message.entities), Wording(message)
        found_at = {(match.label, match.start, match.end): match.payload for match in matches}
        for entity in message.entities:
            if finder := finders.get(entity.entity):
                if (entity.entity, entity.start, entity.end) not in found_at and not _is_mapped(entity):
                    _take_in_rest_of_name(entity, wording, placed, finder)
                # A synonym has said what the text stands for.
                found = finder.look_up(str(entity.value)) if _is_mapped(entity) else None
                found = found or found_at.get((entity.entity, entity.start, entity.end))
                found = found or finder.look_up_span(wording, entity.start, entity.end)
                if found:
                    self._resolve(entity, found)

    def _place(self, match: Match, message: Message, placed: SpanIndex[Entity], finder: NameFinder) -> None:
        """Mends the edges of a span that was tagged over a name, or makes the name an entity if none was."""
        rivals = placed.over(match)
        own = sorted((entity for entity in rivals if entity.entity == match.label), key=lambda e: e.role is None)
        if own:
            if _should_move(own, rivals, match, message, finder):
                placed.remove(entity for entity in rivals if entity is not own[0] and holds(match, entity))
                if (own[0].start, own[0].end) != (match.start, match.end):
                    move(own[0], message.text, match.start, match.end)
                    placed.add(own[0])
            return
        # The 15 of "iPhone 15" is no quantity.
        pieces = [e for e in rivals if e.by_rule and holds(match, e) and not holds(e, match)]
        rivals = [entity for entity in rivals if entity not in pieces]
        if finder.usage.intents is None:
            is_wanted = all(holds(match, entity) for entity in rivals)
        else:
            fits_intent = not finder.usage.intents.isdisjoint(intents_at(message, match.start))
            is_wanted = not rivals and (fits_intent or match.label in message.context.expected_entities)
        if is_wanted:
            placed.remove(pieces)
            entity = message.add_entity(match.label, match.start, match.end, extractor=self.id, by_rule=True)
            placed.add(entity)
            entity.intent = clause_intent(message, match.start)
            if cues := self.state.roles.get(match.label):
                entity.role = cues.role(message, match.start, match.end)

    def _resolve(self, entity: Entity, found: Found) -> None:
        if len(found.entries) == 1:
            entity.id, entity.value = found.entries[0]
        else:
            entity.candidates = [{"id": key, "value": name} for key, name in found.entries[:MAX_CANDIDATES]]
        if entity.extractor != self.id:
            entity.processors += (self.id,)


def _take_in_rest_of_name(entity: Entity, wording: Wording, placed: SpanIndex[Entity], finder: NameFinder) -> None:
    """A tagger that knows York may mark just that in "New York", which would get the wrong id."""
    span = finder.longer_name(wording, entity.start, entity.end)
    if span and all(other is entity for other in placed.between(*span)):
        move(entity, wording.text, *span)
        placed.add(entity)


def _is_mapped(entity: Entity) -> bool:
    return entity.value != entity.text and words_of(str(entity.value)) != words_of(entity.text)


def _should_move(own: list[Entity], rivals: list[Entity], match: Match, message: Message, finder: NameFinder) -> bool:
    """A span grows to a whole name. It sheds only words that the examples show outside names, so not "New"."""
    if len({(entity.role, entity.group) for entity in own}) > 1 and all(finder.look_up(e.text) for e in own):
        return False
    if not all(holds(match, entity) for entity in rivals if entity.entity != match.label):
        return False
    before = words_of(message.text[min(entity.start for entity in own) : match.start])
    after = words_of(message.text[match.end : max(entity.end for entity in own)])
    if not before and not after:
        return True
    if len(own) > 1 or finder.look_up(own[0].text) or _is_mapped(own[0]):
        return False
    usage = finder.usage
    return usage.words_before.issuperset(before[-1:]) and usage.bare_words.issuperset(before + after)
