"""The two steps. They import the grammar only once a typed entity needs it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from pydantic import Field

from nlupipe import Component, Match, Message, Problem, Settings, Training, TrainingData
from nlupipe_plugins.spans.placing import CLAUSES
from nlupipe_plugins.values.declared import Slot, ValueType, declaration_problems, declared_slots

if TYPE_CHECKING:
    from nlupipe_plugins.values.grammar.finder import Found
    from nlupipe_plugins.values.slots import SlotFiller


@dataclass
class MatchedTypes:
    language: str
    type_of: dict[str, str]


class ValueMatcher(Component[MatchedTypes]):
    """Marks the dates, numbers and other values of the declared types, as features for classifiers and taggers."""

    provides = {"matches"}
    entity_keys = {"type"}

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        return declaration_problems(data, settings)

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
            message.matches.append(Match(found.start, found.end, found.type, "value", found.parse))

    @cached_property
    def _find(self) -> Callable[[str, frozenset[str]], tuple["Found", ...]]:
        from nlupipe_plugins.values.grammar.finder import find
        from nlupipe_plugins.values.grammar.language import load_language

        language, types = load_language(self.state.language), frozenset(self.state.type_of.values())
        return lambda text, expected: find(text, language, types, expected)


@dataclass
class TypedSlots:
    language: str
    slots: dict[str, Slot]


class ValueNormalizer(Component[TypedSlots]):
    """Gives typed entities their values, and finds those that the data never annotates anywhere in the text."""

    uses = {"entities", "intent", CLAUSES}
    provides = {"entities"}
    fit_reads = frozenset()
    entity_keys = {"type", "prefer"}

    dimensions: tuple[ValueType, ...] = Field(
        default=(), description="Types to find anywhere and to report under their own names, as Duckling does."
    )
    locale: str | None = Field(default=None, description="Such as en_GB. The config's language by default.")
    duckling_ends: bool = Field(default=False, description="Ends intervals as Duckling does: '3 to 5pm' at 18:00.")

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        return declaration_problems(data, settings)

    def fit(self, training: Training) -> TypedSlots:
        language = self.locale or training.settings.language
        slots = declared_slots(training.settings)
        if slots.keys() & training.data.entity_types:
            from nlupipe_plugins.values.habits import learn_habits

            learn_habits(training.data, slots, language)
        return TypedSlots(language, slots)

    @property
    def idle(self) -> bool:
        return not self.state.slots and not self.dimensions

    def finds_undeclared(self) -> tuple[str, ...]:
        return self.dimensions

    def process(self, message: Message) -> None:
        self._filler.fill(message)

    @cached_property
    def _filler(self) -> "SlotFiller":
        from nlupipe_plugins.values.slots import SlotFiller

        return SlotFiller(self.id, self.state.language, self.state.slots, self.dimensions, self.duckling_ends)
