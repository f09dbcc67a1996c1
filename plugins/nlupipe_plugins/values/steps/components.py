"""The two steps. They import the grammar only once a typed entity needs it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from pydantic import Field

from nlupipe import Component, Match, Message, Problem, Settings, Training, TrainingData
from nlupipe_plugins.values.steps.declared import TypedEntities, ValueType, declaration_problems, declared_slots

if TYPE_CHECKING:
    from nlupipe_plugins.values.grammar.found import Found
    from nlupipe_plugins.values.steps.filling import ValueFiller


@dataclass
class MatchedTypes:
    """The state of `ValueMatcher`: each typed entity's type."""

    language: str
    type_of: dict[str, str]


class ValueMatcher(Component[MatchedTypes]):
    """Marks the dates, numbers and other values of the declared types, as features for classifiers and taggers."""

    provides = {"matches"}
    entity_keys = {"type"}

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        return declaration_problems(data, settings)

    def sample_values(self, entity: str, data: TrainingData, settings: Settings) -> tuple[str, ...]:
        """Some values of the entity's type, for templates."""
        from nlupipe_plugins.values.steps.samples import sample_values

        declared = settings.entities.get(entity)
        return sample_values(str(declared["type"]), settings.language) if declared and "type" in declared else ()

    def fit(self, training: Training) -> MatchedTypes:
        type_of = {name: slot.type for name, slot in declared_slots(training.settings).items()}
        return MatchedTypes(training.settings.language, type_of)

    @property
    def idle(self) -> bool:
        return not self.state.type_of

    def process(self, message: Message) -> None:
        text, type_of = message.text, self.state.type_of
        finds = self._find(text, frozenset())
        if asked := message.context.expected_entities & type_of.keys():
            # A bare "50" is an amount once the bot has asked for one.
            answers = self._find(text, frozenset(type_of[name] for name in asked))
            if len(answers) == 1 and not any(map(str.isalnum, text[: answers[0].start] + text[answers[0].end :])):
                finds = answers
        for found in finds:
            message.matches.append(Match(found.start, found.end, found.type, "value", found))

    @cached_property
    def _find(self) -> Callable[[str, frozenset[str]], tuple["Found", ...]]:
        from nlupipe_plugins.values.grammar.finder import find
        from nlupipe_plugins.values.grammar.language import load_language

        types = frozenset(self.state.type_of.values())
        language = load_language(self.state.language, types)
        return lambda text, expected: find(text, language, types, expected)


class ValueNormalizer(Component[TypedEntities]):
    """Gives typed entities their values, and finds those that the data never annotates anywhere in the text."""

    uses = {"entities", "intent", "clauses", "matches", "tokens", "cues"}
    provides = {"entities"}
    fit_reads = {"tokens", "cues"}
    entity_keys = {"type", "prefer"}

    dimensions: tuple[ValueType, ...] = Field(
        default=(), description="Types to find anywhere and to report under their own names, as Duckling does."
    )
    locale: str | None = Field(default=None, description="Such as en_GB. The config's language by default.")
    duckling_ends: bool = Field(
        default=False, description="Gives values Duckling's units and keys, and ends '3 to 5pm' at 18:00 as it does."
    )

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        return declaration_problems(data, settings)

    def fit(self, training: Training) -> TypedEntities:
        language = self.locale or training.settings.language
        slots = declared_slots(training.settings)
        wanted = {*self.dimensions, *(slot.type for slot in slots.values())}
        people = [name for name, own in training.settings.entities.items() if own.get("type") == "person"]
        past, names, places = set[str](), set[str](), {}
        if "time" in wanted or slots.keys() & training.data.entity_types:
            from nlupipe_plugins.values.grammar.language import load_language
            from nlupipe_plugins.values.steps.conventions import learn_conventions, name_entities
            from nlupipe_plugins.values.steps.people import person_places
            from nlupipe_plugins.values.steps.tense import past_intents

            words = load_language(language, wanted)
            if slots.keys() & training.data.entity_types:
                learn_conventions(training.data, slots, words)
            if "time" in wanted:
                past, names = past_intents(training.data, words), name_entities(training.data, words) - slots.keys()
                names |= set(people)
                places = person_places(training, words)
        matchers = [step for step in training.earlier if isinstance(step, ValueMatcher)]
        is_matched = any(m.state.language == language and {*m.state.type_of.values()} == wanted for m in matchers)
        return TypedEntities(language, slots, is_matched, past, names, places, people)

    @property
    def idle(self) -> bool:
        return not self.state.slots and not self.dimensions

    def finds_undeclared(self) -> tuple[str, ...]:
        """The `dimensions`, which it reports under their own names."""
        return self.dimensions

    def process(self, message: Message) -> None:
        self._filler.fill(message, self.state.is_matched)

    @cached_property
    def _filler(self) -> "ValueFiller":
        from nlupipe_plugins.values.steps.filling import ValueFiller

        return ValueFiller(self.id, self.state, self.dimensions, self.duckling_ends)
