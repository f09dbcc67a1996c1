"""What the training data shows of how each typed entity is annotated."""

from collections import defaultdict

from nlupipe import TrainingData
from nlupipe.spans import overlap
from nlupipe_plugins.shared.roles import RoleCues
from nlupipe_plugins.values.grammar.counted import LABEL, MONEY, PLURAL, THINGS, counted
from nlupipe_plugins.values.grammar.finder import counts_something, read, scan
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.steps.declared import TypedEntity
from nlupipe_plugins.values.steps.spans import is_before_another, is_fragment, is_within_date, values_under
from nlupipe_plugins.values.time.relative import Bound, Range

# A number can count anything, so a few examples do not show whose the next one is.
_GENERIC_TYPES = ("number", "ordinal")
_VALUES_READ = 20


def learn_conventions(data: TrainingData, slots: dict[str, TypedEntity], language: Language) -> None:
    """Fills in each of the `slots` from the examples that annotate it."""
    types = frozenset(slot.type for slot in slots.values())
    for name in slots.keys() & data.entity_types:
        slots[name].annotated = slots[name].whole = True
        slots[name].roles = RoleCues.of(name, data.examples)
        slots[name].outside_dates = is_number = slots[name].type == "number"
        slots[name].counts_entities = is_number and _counts_entities(name, data, language)
        if is_number or slots[name].type == "amount-of-money":
            slots[name].counts = _counts(name, slots[name], data, language)
    # For each intent and type, what its values were annotated as. None stands for anything but one ungrouped entity.
    labels = defaultdict[tuple[str, str], set[str | None]](set)
    sides = defaultdict[str, set[tuple[tuple[str, str | None], ...]]](set)
    are_bare = defaultdict[tuple[str, str], list[bool]](list)
    for example in data.examples:
        values, fragments = scan(example.text, language, types, frozenset())
        for span in example.entities:
            if span.entity in slots and is_fragment(span, slots[span.entity].type, fragments, example.entities):
                slots[span.entity].marks_fragments = True
            if span.entity in slots and len(values_under(span, slots[span.entity].type, values)) > 1:
                slots[span.entity].marks_choices = True
            if span.entity in slots and any(is_within_date(span, found, example.text, language) for found in values):
                slots[span.entity].outside_dates = False
        for found in values:
            spans = [span for span in example.entities if overlap(span, found)]
            own = [span for span in spans if span.entity in slots and slots[span.entity].type == found.type]
            for span in own:
                is_piece = example.text[found.start : span.start] or example.text[span.end : found.end]
                if is_piece and not found.is_interval:
                    slots[span.entity].whole = False
                if isinstance(found.parse, Bound):
                    are_bare[span.entity, found.parse.kind].append(bool(is_piece))
            is_plain = own == spans and len({span.entity for span in own}) == 1 and not own[0].group
            for intent in example.intents:
                if isinstance(found.parse, Range):
                    sides[intent].add(tuple((span.entity, span.role) for span in sorted(own, key=lambda s: s.start)))
                labels[intent, found.type].add(own[0].entity if is_plain else None)
    for (intent, kind), (label, *others) in labels.items():
        if label and not others and kind not in _GENERIC_TYPES:
            slots[label].owns_type_in.add(intent)
    for (name, kind), seen in are_bare.items():
        if all(seen):
            slots[name].bare_bounds.add(kind)
    for intent, (ends, *other_ends) in sides.items():
        if len(ends) == 2 and not other_ends:
            slots[ends[0][0]].sides[intent] = list(ends)


def _counts_entities(name: str, data: TrainingData, language: Language) -> bool:
    own = [(span, example) for example in data.examples for span in example.entities if span.entity == name]
    if 2 * sum(is_before_another(span, example.entities, example.text) for span, example in own) <= len(own):
        return False
    return not any(counts_something(example.text, span, language, "head_count") for span, example in own)


def _counts(name: str, slot: TypedEntity, data: TrainingData, language: Language) -> set[str]:
    seen = [counted(own.text, span, language) for own in data.examples for span in own.entities if span.entity == name]
    kinds = (set() if slot.type == "number" else {MONEY}).union(*seen) - {PLURAL}
    if slot.counts_entities or (slot.type == "number" and 3 * seen.count({PLURAL}) > len(seen)):
        kinds.add(THINGS)
    # What is no count at all, such as a table's number, may be said in any way.
    return set() if kinds == {LABEL} else kinds


def name_entities(data: TrainingData, language: Language) -> set[str]:
    """The annotated entities of which most values hold no time."""
    texts = defaultdict[str, set[str]](set)
    for example in data.examples:
        for span in example.entities:
            if len(texts[span.entity]) < _VALUES_READ:
                texts[span.entity].add(example.text[span.start : span.end])
    return {
        name for name, own in texts.items() if 2 * sum(bool(read(text, language, "time")) for text in own) < len(own)
    }
