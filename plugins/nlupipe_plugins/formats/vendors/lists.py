"""Lists of values, and the slots that take them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from nlupipe import Location, TrainingData
from nlupipe.data import Lookup, Regex, Synonym
from nlupipe.plugin import warn
from nlupipe_plugins.formats.vendors.built_ins import is_built_in, our_type, shape_of

Entries = list[tuple[str, tuple[str, ...]]]
"""The values of a list entity, each with its synonyms."""


def add_entries(
    data: TrainingData,
    entries: Entries,
    entities: Collection[str],
    location: Location,
    also_for: Iterable[str] = (),
    intents: tuple[str, ...] = (),
) -> None:
    """A list becomes synonyms and a lookup for each entity that takes its values. `also_for` get only synonyms."""
    # Cells that were pasted into a console keep their tabs.
    entries = [(value.strip(), tuple(filter(None, map(str.strip, own)))) for value, own in entries if value.strip()]
    scope = tuple(dict.fromkeys((*entities, *also_for)))
    for value, synonyms in entries:
        if variants := tuple(synonym for synonym in synonyms if synonym != value):
            data.synonyms.append(Synonym(value, variants, location, scope, intents))
    if phrases := phrases_of(entries):
        data.lookups += [Lookup(entity, phrases, location) for entity in entities]


def phrases_of(entries: Entries) -> tuple[str, ...]:
    """Every value and synonym, once."""
    return tuple(dict.fromkeys(phrase for value, synonyms in entries for phrase in (value, *synonyms) if phrase))


class SlotTypes:
    """Which type each intent gives each of its slots. Two intents may have a slot of one name and of two types."""

    def __init__(self, data: TrainingData) -> None:
        self._data = data
        self._intents = defaultdict[str, dict[str, dict[str, None]]](dict)
        """By slot and type."""
        self._slots = defaultdict[str, dict[str, None]](dict)
        """By type."""
        self.includes: dict[str, list[str]] = {}
        """For a type of the bot's own, the other types whose values it takes too."""

    def note(self, intent: str | None, slot: str, kind: str, *, is_list: bool = False) -> None:
        """`intent` is None for a slot that only the dialogue asks for."""
        self._intents[slot].setdefault(kind, {}).update({intent: None} if intent else {})
        self._slots[kind][slot] = None
        if is_list:
            self._data.declared_entities.setdefault(slot, {})["list"] = True

    def add_list(self, kind: str, entries: Entries, location: Location) -> None:
        """The type's values hold for its slots, and only in the intents in which they have this type."""
        slots = list(self._slots.get(kind) or [kind])
        shared = [slot for slot in slots if len(self._intents.get(slot, ())) > 1]
        if own := [slot for slot in slots if slot not in shared]:
            add_entries(self._data, entries, own, location)
        for slot in shared:
            typed = {intent for own in self._intents[slot].values() for intent in own}
            intents = self._intents[slot][kind] or [intent for intent in self._data.intents if intent not in typed]
            add_entries(self._data, entries, [slot], location, intents=tuple(intents))

    def add_patterns(self, kind: str, patterns: Collection[str], location: Location) -> None:
        """The type's regexes, for each of its slots."""
        slots = self._slots.get(kind) or [kind]
        self._data.regexes += [Regex(slot, pattern, location) for slot in slots for pattern in patterns]

    def declare_built_ins(self, location: Location) -> None:
        """Gives each slot of a built-in type our type for it."""
        for slot, by_type in self._intents.items():
            uses = Counter[str]()
            for kind, intents in by_type.items():
                if ours := next(filter(None, map(our_type, self._built_ins(kind))), None):
                    uses[ours] += len(intents)
            if uses:
                chosen = uses.most_common(1)[0][0]
                self._data.declared_entities.setdefault(slot, {}).setdefault("type", chosen)
            if len(uses) > 1:
                cause = f"the slot '{slot}' has the types {' and '.join(uses)}, and is read as {chosen} in every intent"
                warn(f"{cause}. Give each type a slot name of its own.", location)

    def limit_to_intents(self) -> None:
        """An annotated slot is filled only in the intents that have it, or when the bot asks for it."""
        for slot in sorted(self._data.entity_types & self._intents.keys()):
            intents = {intent for own in self._intents[slot].values() for intent in own}
            self._data.declared_entities.setdefault(slot, {})["intents"] = sorted(intents)

    def limit_unannotated(self, location: Location) -> None:
        """A slot that no example shows is filled when the bot asks for it, and in an intent with no other like it."""
        declared, annotated = self._data.declared_entities, self._data.entity_types
        unshown = [slot for slot in self._intents if slot not in annotated and "parts" not in declared.get(slot, ())]
        for slot in unshown:
            shapes = (shape_of(own) for kind in self._intents[slot] for own in self._built_ins(kind))
            self._data.regexes += [Regex(slot, shape.pattern, location) for shape in dict.fromkeys(shapes) if shape]
        known = {name for name, own in declared.items() if "type" in own}
        known.update((item.name for item in self._data.lookups), (item.name for item in self._data.regexes))
        uses = {
            slot: {
                (intent, declared.get(slot, {}).get("type", kind)) for kind, own in by_type.items() for intent in own
            }
            for slot, by_type in self._intents.items()
        }
        rivals = Counter(use for own in uses.values() for use in own)
        for slot in filter(known.__contains__, unshown):
            intents = {intent for intent, kind in uses[slot] if rivals[intent, kind] == 1}
            declared.setdefault(slot, {})["intents"] = sorted(intents)
        if lost := [f"{slot} ({', '.join(self._intents[slot])})" for slot in sorted(unshown) if slot not in known]:
            warn(
                f"these slots are never filled, since no example shows them and their types have no stand-in: "
                f"{', '.join(lost)}. Annotate them, or give each a type, a regex or a lookup.",
                location,
            )

    def _built_ins(self, kind: str) -> list[str]:
        return list(filter(is_built_in, (kind, *self.includes.get(kind, ()))))
