"""Maps what was said to the value that the bot knows."""

from dataclasses import dataclass, field
from typing import Any

from nlupipe import Component, Location, Message, Problem, Training
from nlupipe.data import Synonym
from nlupipe.plugin import fold_case, split_intents, warn

_MAX_WARNINGS = 10


@dataclass
class Synonyms:
    """The value that each folded text stands for."""

    by_entity: dict[str, dict[str, Any]]
    standalone: dict[str, Any]
    by_intent: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    """Those that hold for an entity in one intent only."""


class SynonymMapper(Component[Synonyms]):
    """Replaces an entity's value by its synonym, in any letter case.

    One from an annotation or an exported list holds for that entity type, and Rasa's standalone ones for every type.
    A value that is only annotated, as in `[Rome](city)`, sets the spelling for "rome" too, as in Rasa.
    """

    requires = {"entities"}
    uses = {"intent"}
    provides = {"entities"}
    fit_reads = frozenset()

    def fit(self, training: Training) -> Synonyms:
        synonyms = training.data.synonyms
        listed, clashes = _by_scope([synonym for synonym in synonyms if not synonym.intents])
        by_intent = {}
        for intent in sorted({intent for synonym in synonyms for intent in synonym.intents}):
            tables, own_clashes = _by_scope([synonym for synonym in synonyms if intent in synonym.intents])
            by_intent[intent] = {entity or "": table for entity, table in tables.items()}
            clashes += own_clashes
        standalone = listed.pop(None, {})
        by_entity: dict[str, dict[str, Any]] = {}
        spellings: dict[tuple[str, str], str] = {}
        for example in training.examples:
            for span in example.entities:
                text = example.text[span.start : span.end]
                # A structured value, such as an interval, is one example's answer and no synonym.
                if isinstance(span.value, str | int | float) and span.value != text:
                    clashes += _learn(by_entity.setdefault(span.entity, {}), text, span.value, example.location)
                    spellings[span.entity, _key(str(span.value))] = str(span.value)
                elif text != text.lower():
                    spellings.setdefault((span.entity, _key(text)), text)
        by_entity |= {name: own | by_entity.get(name, {}) for name, own in listed.items() if name is not None}
        for (entity, key), spelling in spellings.items():
            if key not in standalone:
                by_entity.setdefault(entity, {}).setdefault(key, spelling)
        for clash in clashes[:_MAX_WARNINGS]:
            warn(*clash)
        if len(clashes) > _MAX_WARNINGS:
            warn(f"{len(clashes) - _MAX_WARNINGS:,} more texts stand for two values.")
        return Synonyms(by_entity, standalone, by_intent)

    @property
    def idle(self) -> bool:
        return not (self.state.by_entity or self.state.standalone or self.state.by_intent)

    def process(self, message: Message) -> None:
        for entity in message.entities:
            if entity.value != entity.text:
                continue
            key = _key(entity.text)
            value = self.state.by_entity.get(entity.entity, {}).get(key, self.state.standalone.get(key, entity.value))
            for intent in split_intents(entity.intent or message.intent or "") if self.state.by_intent else ():
                tables = self.state.by_intent.get(intent, {})
                value = tables.get(entity.entity, tables.get("", {})).get(key, value)
            if value != entity.value:
                entity.value = value
                entity.processors += (self.id,)


def _by_scope(synonyms: list[Synonym]) -> tuple[dict[str | None, dict[str, Any]], list[Problem]]:
    """The values of each entity type's phrases, with None for those of every type, and the clashes within each."""
    tables: dict[str | None, dict[str, Any]] = {}
    clashes: list[Problem] = []
    scoped = [(tables.setdefault(scope, {}), item) for item in synonyms for scope in item.entities or [None]]
    for table, synonym in scoped:
        for variant in synonym.variants:
            clashes += _learn(table, variant, synonym.value, synonym.location)
    for table, synonym in scoped:
        table.setdefault(_key(synonym.value), synonym.value)
    return tables, list(dict.fromkeys(clashes))


def _key(text: str) -> str:
    return " ".join(fold_case(text).split())


def _learn(synonyms: dict[str, Any], text: str, value: Any, location: Location | None) -> list[Problem]:
    earlier = synonyms.get(_key(text), value)
    synonyms[_key(text)] = value
    clash = f"\"{text}\" stands for '{value}' here and for '{earlier}' earlier. The later one holds."
    return [] if earlier == value else [Problem(clash, location)]
