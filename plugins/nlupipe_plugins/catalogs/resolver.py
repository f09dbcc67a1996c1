"""The step that gives entities their catalogue's name and id."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field

from nlupipe import Component, Entity, Match, Message, Training
from nlupipe.spans import Overlap, Proposal, SpanIndex, holds, move, propose
from nlupipe_plugins.catalogs.finding import NameFinder
from nlupipe_plugins.catalogs.index import Listing
from nlupipe_plugins.catalogs.matcher import SOURCE, declared_catalogs
from nlupipe_plugins.catalogs.spelling import words_of
from nlupipe_plugins.catalogs.wording import Wording
from nlupipe_plugins.shared.roles import RoleCues

MAX_CANDIDATES = 100


@dataclass
class Catalogued:
    """What the resolver learns."""

    roles: dict[str, RoleCues]
    """For each entity with a catalogue."""
    request_roles: dict[str, RoleCues] = field(default_factory=dict)
    """For the other entities with roles, whose names a request may bring."""


class CatalogResolver(Component[Catalogued]):
    """Gives a tagged name its catalogue's spelling and id, and adds the listed names that no tagger has found."""

    requires = {"matches", "catalogs"}
    uses = {"entities", "intent", "clauses"}
    provides = {"entities"}
    fit_reads = frozenset()
    entity_keys = {"catalog"}
    reads_request_catalogs = True

    def fit(self, training: Training) -> Catalogued:
        def cues(entities: Iterable[str]) -> dict[str, RoleCues]:
            return {entity: RoleCues.of(entity, training.examples) for entity in sorted(entities)}

        declared = declared_catalogs(training.settings).keys()
        with_roles = {span.entity for example in training.examples for span in example.entities if span.role}
        return Catalogued(cues(declared), cues(with_roles - declared))

    @property
    def idle(self) -> bool:
        return not self.state.roles

    def process(self, message: Message) -> None:
        finders: Mapping[str, Sequence[NameFinder]] = message.catalogs
        matches = [match for match in message.matches if match.source == SOURCE and match.label in finders]
        names = {(match.label, match.start, match.end): match.payload for match in matches}
        if matches:
            propose(message, self._listed_names(message, matches))
        if not any(entity.entity in finders for entity in message.entities):
            return
        wording = Wording(message)
        propose(message, self._longer_names(message, wording, names))
        for entity in message.entities:
            if own := finders.get(entity.entity):
                # A synonym has said what the text stands for.
                found = _best(finder.look_up(str(entity.value)) for finder in own) if _is_mapped(entity) else None
                found = found or names.get((entity.entity, entity.start, entity.end))
                if found := found or _best(finder.look_up_span(wording, entity.start, entity.end) for finder in own):
                    self._resolve(entity, found)

    def _listed_names(self, message: Message, matches: list[Match]) -> Iterator[Proposal]:
        """Corrects the edges of a span that was tagged over a name, or makes the name an entity if none was."""
        tagged = SpanIndex(message.entities)
        for match in sorted(matches, key=lambda match: match.start - match.end):
            finder = message.catalogs[match.label][0]
            own = sorted((e for e in tagged.over(match) if e.entity == match.label), key=lambda e: e.role is None)
            if not own:
                intents, is_asked_for = finder.usage.intents, match.label in message.context.expected_entities
                if intents is None or is_asked_for or not intents.isdisjoint(message.intents_at(match.start)):
                    cues = self.state.roles.get(match.label) or self.state.request_roles.get(match.label)
                    role = cues.role(message, match.start, match.end) if cues else None
                    entity = message.rule_entity(match.label, match.start, match.end, self.id, role)
                    overlap = Overlap.ENCLOSE if intents is None else Overlap.YIELD
                    # No example has shown the tagger a request's names, so its guess at a piece of one is worth little.
                    if finder.usage.is_personal and not any(holds(rival, match) for rival in tagged.over(match)):
                        overlap = Overlap.REPLACE
                    yield Proposal([entity], overlap)
            elif (own[0].start, own[0].end) != (match.start, match.end) and _should_move(own, match, message, finder):
                whole = copy(own[0])
                move(whole, message.text, match.start, match.end)
                yield Proposal([whole], Overlap.REPLACE)

    def _longer_names(
        self, message: Message, wording: Wording, names: Container[tuple[str, int, int]]
    ) -> Iterator[Proposal]:
        """A tagger that knows York may mark just that in "New York", which would get the wrong id."""
        for entity in message.entities:
            if (entity.entity, entity.start, entity.end) not in names and not _is_mapped(entity):
                for finder in message.catalogs.get(entity.entity, ()):
                    if span := finder.longer_names.span_of(wording, entity.start, entity.end):
                        start, end = span
                        yield Proposal([message.rule_entity(entity.entity, start, end, self.id)])

    def _resolve(self, entity: Entity, found: Listing) -> None:
        if len(found.entries) == 1:
            entity.id, entity.value, _, entity.columns = found.entries[0]
        else:
            entity.candidates = [{"id": own.id, "value": own.name} for own in found.entries[:MAX_CANDIDATES]]
        if entity.extractor != self.id:
            entity.processors += (self.id,)


def _best(listings: Iterable[Listing | None]) -> Listing | None:
    """The first exact one, or else the first."""
    return max(filter(None, listings), key=lambda listing: listing.exact, default=None)


def _is_mapped(entity: Entity) -> bool:
    return entity.value != entity.text and words_of(str(entity.value)) != words_of(entity.text)


def _should_move(own: list[Entity], match: Match, message: Message, finder: NameFinder) -> bool:
    """A span grows to a whole name. It sheds only words that the examples show outside names, so not "New"."""
    if len({(entity.role, entity.group) for entity in own}) > 1 and all(finder.look_up(e.text) for e in own):
        return False
    before = words_of(message.text[min(entity.start for entity in own) : match.start])
    after = words_of(message.text[match.end : max(entity.end for entity in own)])
    if not before and not after:
        return True
    if len(own) > 1 or finder.look_up(own[0].text) or _is_mapped(own[0]):
        return False
    usage = finder.usage
    return usage.words_before.issuperset(before[-1:]) and usage.bare_words.issuperset(before + after)
