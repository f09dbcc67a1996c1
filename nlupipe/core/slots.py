"""A message's entities as the arguments of a call: one value or a list for each slot, and a list of lines."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from nlupipe.core.examples import Annotation, Example
from nlupipe.core.message import Entity
from nlupipe.core.slot_values import PARSED_TYPES


def slot_name(span: Entity | Annotation) -> str:
    """`city`, or with a role `city.to`."""
    return f"{span.entity}.{span.role}" if span.role else span.entity


@dataclass(frozen=True)
class SlotLayout:
    """The shape of a bot's `slots`. Training fixes it, so that it never depends on what one message holds."""

    lists: list[str] = field(default_factory=list)
    """The slots and the entities that take several values."""
    composites: dict[str, list[str]] = field(default_factory=dict)
    """The entities that are the parts of each."""
    types: dict[str, str] = field(default_factory=dict)
    """The declared type of each entity that has one."""
    by_intent: dict[str, dict[str, str]] = field(default_factory=dict)
    """The slots that each intent is known to have, with the entity of each."""

    @classmethod
    def of(cls, examples: Sequence[Example], declared: Mapping[str, Mapping[str, Any]]) -> Self:
        """From the examples, and the config's `entities`."""
        composites = {name: list(map(str, own["parts"])) for name, own in declared.items() if "parts" in own}
        parts, lists = set[str]().union(*composites.values()), set[str]()
        by_intent: dict[str, set[tuple[str, str]]] = {i: set() for example in examples for i in example.intents if i}
        for example in examples:
            for intent in filter(None, example.intents) if example.entities else ():
                by_intent[intent].update((span.entity, slot_name(span)) for span in example.entities)
            # Two requests in one text may each have the slot.
            if len(example.entities) > 1 and len(example.intents) == 1:
                counts = Counter((slot_name(s), s.group if s.entity in parts else None) for s in example.entities)
                lists.update(slot for (slot, _), count in counts.items() if count > 1)
        annotated = {slot for own in by_intent.values() for slot in own}
        for name, own in declared.items():
            slots = {slot for slot in annotated if slot[0] == name}
            lists.update([name, *(slot for _, slot in slots)] if own.get("list") else ())
            for intent in own.get("intents", () if slots else by_intent) if name not in composites else ():
                by_intent.setdefault(str(intent), set()).update(slots or [(name, name)])
        types = {name: str(own["type"]) for name, own in declared.items() if "type" in own}
        known = {intent: {slot: entity for entity, slot in sorted(own)} for intent, own in by_intent.items()}
        return cls(sorted(lists), composites, types, known)

    def names(self, intent: str) -> list[str]:
        """Of all slots, with those of that intent last."""
        own = self.by_intent.get(intent, {})
        return sorted(set(self.composites).union(*self.by_intent.values()), key=lambda slot: (slot in own, slot))

    def type_of(self, entity: Entity) -> str | None:
        """The type as which it was parsed. An entity that is not declared, as under Duckling, has its type's name."""
        return self.types.get(entity.entity, entity.entity) if entity.additional_info else None

    def slots(self, entities: Iterable[Entity], value_of: Callable[[Entity], Any]) -> dict[str, Any]:
        """Each slot that the entities fill. Words that should be a date or a number, and are none, fill no slot."""
        loose, lines = list[Entity](), defaultdict[str, list[Entity]](list)
        for entity in entities:
            # A payload may name a composite, which has no value of its own.
            if entity.entity in self.composites or (
                self.types.get(entity.entity) in PARSED_TYPES
                and not entity.additional_info
                and entity.value == entity.text
            ):
                continue
            is_part = any(entity.entity in parts for parts in self.composites.values())
            (lines[entity.group or ""] if is_part else loose).append(entity)
        slots = self._values(loose, value_of)
        for line in lines.values():
            name = max(self.composites, key=lambda own: sum(part.entity in self.composites[own] for part in line))
            slots.setdefault(name, []).append(self._values(line, value_of))
        return slots

    def _values(self, entities: list[Entity], value_of: Callable[[Entity], Any]) -> dict[str, Any]:
        found = defaultdict[str, list[Entity]](list)
        for entity in entities:
            found[slot_name(entity)].append(entity)
        # Of several for one slot, the most confident wins, and then the last.
        return {
            slot: list(map(value_of, own))
            if slot in self.lists
            else value_of(max(reversed(own), key=lambda entity: entity.confidence))
            for slot, own in found.items()
        }
