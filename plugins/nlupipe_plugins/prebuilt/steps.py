"""The two steps: one marks names before the intent is known, and one makes them entities."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pydantic import Field

from nlupipe import Component, Entity, Match, Message, NlupipeError, Settings, Training, TrainingData
from nlupipe.plugin import warn
from nlupipe.spans import Overlap, Proposal, Span, SpanIndex, propose
from nlupipe_plugins.prebuilt.names import Name, find_names
from nlupipe_plugins.shared.name_types import NAME_SAMPLES, NAME_TYPES
from nlupipe_plugins.shared.roles import RoleCues

_UNSURE = 0.5
# Below this, one word that the encoder calls a person is mostly a shop or a typo.
_LONE_PERSON = 0.6


def _declared(settings: Settings) -> dict[str, str]:
    return {name: own["type"] for name, own in settings.entities.items() if own.get("type") in NAME_TYPES}


@dataclass
class WantedTypes:
    """The types of name that the config declares, if the pipeline's encoder knows names."""

    types: set[str]
    plain_words: set[str] = field(default_factory=set)
    """The examples' words that are in lower case and in no name."""


class NameMatcher(Component[WantedTypes]):
    """Marks the people, places, organizations and addresses that the default encoder sees, if the config wants any."""

    requires = {"tokens"}
    uses = {"cues"}
    provides = {"matches"}
    fit_reads = {"tokens", "cues"}
    entity_keys = {"type"}

    def sample_values(self, entity: str, data: TrainingData, settings: Settings) -> tuple[str, ...]:
        """Some names of the entity's type, for templates."""
        return NAME_SAMPLES.get(_declared(settings).get(entity, ""), ())

    def fit(self, training: Training) -> WantedTypes:
        types = set(_declared(training.settings).values())
        if not (types and training.prepare(["hello"])[0].cues):
            return WantedTypes(set())
        return WantedTypes(types, set(_plain_words(training)) if "person" in types else set())

    @property
    def idle(self) -> bool:
        return not self.state.types

    def process(self, message: Message) -> None:
        if message.cues and message.tokens:
            names = find_names(message.tokens, message.cues.tokens, self.state.plain_words)
            message.matches += [Match(name.start, name.end, name.type, "name", name) for name in names]


def _plain_words(training: Training) -> Iterator[str]:
    for example, message in training:
        if message.cues and message.tokens:
            names = SpanIndex[Span]([*example.entities, *find_names(message.tokens, message.cues.tokens)])
            yield from (token.text for token in message.tokens if token.text.islower() and not names.over(token))


@dataclass
class NamedEntity:
    """An entity whose type is a kind of name."""

    type: str
    intents: set[str] | None
    """Those whose examples annotate it. None if it is wanted whatever the intent."""
    roles: RoleCues


@dataclass
class NamedEntities:
    """The config's entities that have such a type."""

    entities: dict[str, NamedEntity]


class NameExtractor(Component[NamedEntities]):
    """Makes entities of the marked names, for those that have the type person, place, organization or address."""

    requires = {"matches"}
    uses = {"entities", "intent", "clauses"}
    provides = {"entities"}
    fit_reads = frozenset()
    entity_keys = {"type"}

    anywhere: tuple[str, ...] = Field(
        default=(), description="Entities to report whatever the intent and the other entities, as spaCy does."
    )
    extractor: str | None = Field(default=None, description="The `extractor` to report, if not the step's id.")

    def fit(self, training: Training) -> NamedEntities:
        if any(isinstance(step, NameMatcher) and step.idle for step in training.earlier):
            self._report_lost(training)
        shown = training.facts.intents_by_entity
        return NamedEntities(
            {
                name: NamedEntity(
                    kind, None if name in self.anywhere else shown.get(name), RoleCues.of(name, training.examples)
                )
                for name, kind in _declared(training.settings).items()
            }
        )

    def _report_lost(self, training: Training) -> None:
        """With no encoder that knows names, an entity is found only by its annotations or its lists."""
        listed = {*training.data.entity_types, *(lookup.name for lookup in training.data.lookups)}
        for name, kind in _declared(training.settings).items():
            options = training.settings.entities[name]
            if name in listed or "catalog" in options:
                continue
            problem = (
                f"'{name}' has the type '{kind}', which only the English encoder of the default pipeline finds, and "
                "this bot is trained without it. Train with 'extends: default' on English examples, or annotate "
                f"'{name}' in your examples."
            )
            # A type that came with an export, or with spaCy's other types, is not the user's choice.
            if options.location.file != "the data" and (name not in self.anywhere or listed.isdisjoint(self.anywhere)):
                raise NlupipeError(problem, options.locate("type"))
            warn(problem)

    @property
    def idle(self) -> bool:
        return not self.state.entities

    def process(self, message: Message) -> None:
        propose(message, self._proposals(message))

    def _proposals(self, message: Message) -> Iterator[Proposal]:
        entities, tagged = self.state.entities, SpanIndex(message.entities)
        for match in message.matches:
            if not (fitting := [name for name, own in entities.items() if own.type == match.label]):
                continue
            # Where the tagger has found the name, it knows which entity that is, and the match knows its edges.
            pieces = [entity for entity in tagged.over(match) if entity.entity in fitting]
            if any(piece.start <= match.start and match.end <= piece.end for piece in pieces):
                continue
            if len({piece.entity for piece in pieces}) > 1:  # Such as a first name and a last name.
                continue
            wanted = [pieces[0].entity] if pieces else self._wanted(message, match, fitting)
            for name in wanted:
                role = pieces[0].role if pieces else entities[name].roles.role(message, match.start, match.end)
                entity = message.rule_entity(name, match.start, match.end, self.extractor or self.id, role)
                if isinstance(match.payload, Name):
                    entity.confidence = match.payload.confidence
                beats_them = all(_gives_way(rival, entity) for rival in tagged.over(match))
                overlap = Overlap.REPLACE if pieces or beats_them else Overlap.YIELD
                # If the first entity is not allowed for the intent, the next may be.
                if name != wanted[0]:
                    overlap = Overlap.YIELD
                yield Proposal([entity], Overlap.COEXIST if name in self.anywhere else overlap)

    def _wanted(self, message: Message, match: Match, fitting: list[str]) -> list[str]:
        """The entities that an untagged name may be, the likeliest first."""
        intents, entities = message.intents_at(match.start), self.state.entities
        asked_for = [name for name in fitting if name in message.context.expected_entities]
        if match.label == "person" and _is_doubtful_word(message.text, match):
            return asked_for
        shown = [name for name in fitting if not (entities[name].intents or set()).isdisjoint(intents)]
        return list(dict.fromkeys([*asked_for, *shown, *(name for name in fitting if entities[name].intents is None)]))


def _is_doubtful_word(text: str, match: Match) -> bool:
    is_one_word = " " not in text[match.start : match.end]
    return is_one_word and isinstance(match.payload, Name) and match.payload.confidence < _LONE_PERSON


def _gives_way(rival: Entity, name: Entity) -> bool:
    """A tagger's guess at the same words does if it is unsure, and so does a piece such as an address's number."""
    is_a_piece = rival.end - rival.start < name.end - name.start
    return not rival.by_rule and rival.confidence < (name.confidence if is_a_piece else _UNSURE)
