"""The `type` and `prefer` keys of the config's `entities:` section."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from nlupipe import Problem, Settings, TrainingData
from nlupipe.plugin import single_intents, split_intents, suggest
from nlupipe_plugins.shared.name_types import NAME_TYPES
from nlupipe_plugins.shared.roles import RoleCues

ValueType = Literal[
    "time",
    "duration",
    "number",
    "ordinal",
    "amount-of-money",
    "email",
    "url",
    "phone-number",
    "credit-card-number",
    "distance",
    "temperature",
    "volume",
    "quantity",
]
TYPES: tuple[str, ...] = get_args(ValueType)
_DIRECTIONS = ("future", "past")
_OTHER_INTENTS = "default"


@dataclass
class TypedEntity:
    """An entity that the config gives a `type`, and what its annotations show."""

    type: str
    prefer: dict[str, str] = field(default_factory=dict)
    """The direction for each intent that has one, and under `default` for the others."""
    annotated: bool = False
    whole: bool = False
    """Its annotations take in whole phrases, so a tagged piece of one is the tagger's mistake."""
    owns_type_in: set[str] = field(default_factory=set)
    """The intents whose examples annotate every value of its type as this entity."""
    roles: RoleCues = field(default_factory=RoleCues)
    sides: dict[str, list[tuple[str, str | None]]] = field(default_factory=dict)
    """By intent, the entity and role of an interval's two ends, where the first is this entity."""
    bare_bounds: set[str] = field(default_factory=set)
    """The kinds of open interval of which its annotations mark only the date, as in "until [Friday]"."""
    marks_choices: bool = False
    """One of its annotations takes in several values, as in "[3 or 4pm]"."""
    marks_fragments: bool = False
    """Its annotations mark values that the guard would withhold, as in "except [Friday]"."""
    counts_entities: bool = False
    """It mostly stands just before another entity, as in "[2] [teas]", and no example counts people."""
    outside_dates: bool = False
    """It is a number that no example marks within a date or a clock time, as "March [3]" would."""
    counts: set[str] = field(default_factory=set)
    """The kinds of thing that its number counts, such as money or days. Empty if the examples do not tell."""

    def takes_untagged(self, intents: Iterable[str]) -> bool:
        """Whether a value of its type that no tagger marked is this entity, in a clause of these intents."""
        return not self.annotated or not self.owns_type_in.isdisjoint(intents)

    def owns_without_roles(self, intents: Iterable[str]) -> bool:
        """Whether one of these intents annotates every value of its type as this entity, with no role."""
        return any(intent in self.owns_type_in and intent not in self.roles.by_intent for intent in intents)

    def prefers_past(self, intent: str | None, past_intents: Set[str]) -> bool:
        """What `prefer` says or, where it is silent, whether the intent is one of those about the past."""
        names = [intent, *split_intents(intent)] if intent else []
        said = next((self.prefer[name] for name in [*names, _OTHER_INTENTS] if name in self.prefer), None)
        return said == "past" if said else bool(intent) and past_intents >= set(split_intents(intent or ""))


@dataclass
class TypedEntities:
    """The state of `ValueNormalizer`."""

    language: str
    slots: dict[str, TypedEntity]
    is_matched: bool = False
    """An earlier `ValueMatcher` looks for just the same values, so the text need not be searched again."""
    past_intents: set[str] = field(default_factory=set)
    """The intents whose examples are about the past."""
    name_entities: set[str] = field(default_factory=set)
    """The entities whose values are no dates, so that an "April" among them is a name."""
    person_places: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each intent, the entity of people that follows each word, as in "send [Bob] $10"."""
    people: list[str] = field(default_factory=list)
    """The entities that have the type `person`."""


def declared_slots(settings: Settings) -> dict[str, TypedEntity]:
    """The entities that the config gives a type, by name."""
    return {
        name: TypedEntity(declared["type"], _by_intent(declared.get("prefer", {})))
        for name, declared in settings.entities.items()
        if "type" in declared and declared["type"] not in NAME_TYPES
    }


def declaration_problems(data: TrainingData, settings: Settings) -> Iterator[Problem]:
    """What is wrong with each `type` and `prefer`, with its line."""
    intents = {*data.intents, *single_intents(data.intents), _OTHER_INTENTS}
    known = (*TYPES, *NAME_TYPES)
    for name, declared in settings.entities.items():
        kind = declared.get("type")
        if "type" in declared and kind not in known:
            hint = "Dates and clock times both have the type 'time'." if "date" in str(kind) else suggest(kind, known)
            yield Problem(f"the entity '{name}' has the unknown type '{kind}'. {hint}", declared.locate("type"))
        elif "prefer" in declared and kind != "time":
            problem = f"'prefer' is for times, and '{name}' is none. Add 'type: time', or remove it."
            yield Problem(problem, declared.locate("prefer"))
        for intent, direction in _by_intent(declared.get("prefer", {})).items():
            if direction not in _DIRECTIONS:
                yield Problem(
                    f"'prefer' of '{name}' is '{direction}'. Write future or past, or one for each intent, as in "
                    "{search: past, default: future}.",
                    declared.locate("prefer"),
                )
            elif intent not in intents:
                problem = f"'prefer' of '{name}' names '{intent}', which is no intent. {suggest(intent, intents)}"
                yield Problem(problem, declared.locate("prefer"))


def _by_intent(prefer: Any) -> dict[str, str]:
    listed = prefer if isinstance(prefer, dict) else {_OTHER_INTENTS: prefer}
    return {str(intent): str(direction) for intent, direction in listed.items()}
