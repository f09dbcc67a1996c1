"""What the exports of hosted NLU services have in common: lists of values, built-in types, templates and offsets."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from nlupipe import Annotation, Example, Location, NlupipeError, TrainingData
from nlupipe.data import Lookup, Synonym
from nlupipe.plugin import EXAMPLE_TOO_LONG, MAX_TEXT_LENGTH, label_words
from nlupipe_plugins.reading.fields import join_pieces

Entries = list[tuple[str, tuple[str, ...]]]
"""The values of a list entity, each with its synonyms."""

# By the vendors' names for built-in types, in lower case, without their prefix and punctuation.
_BUILT_IN_NAMES = {
    "time": "date time datetime datetimev2 dateperiod timeperiod",
    "duration": "duration",
    "number": "number numberinteger cardinal",
    "ordinal": "ordinal ordinalv2",
    "amount-of-money": "amountofmoney money unitcurrency",
    "email": "email",
    "url": "url",
    "phone-number": "phonenumber",
}
_VALUE_TYPES = {name: kind for kind, names in _BUILT_IN_NAMES.items() for name in names.split()}
_STAND_INS = {
    "time": ("tomorrow", "5 pm", "next friday", "june 3"),
    "duration": ("10 minutes", "two hours", "3 days"),
    "number": ("2", "15", "four", "120"),
    "ordinal": ("first", "3rd", "second"),
    "amount-of-money": ("$20", "5 euros"),
    "email": ("name@example.com",),
    "url": ("example.com",),
    "phone-number": ("202 555 0134",),
}
_FILLINGS_OF_A_TEMPLATE = 3


def declare_built_in(data: TrainingData, entity: str, vendor_type: str) -> bool:
    """Has the entity normalised if its type, such as `@sys.date` or `snips/number`, is one that we have too."""
    name = re.sub(r"^(?:@?sys\.|snips/|wit[$/]|amazon\.)|[\W_]", "", vendor_type.lower())
    if name in _VALUE_TYPES:
        data.declared_entities.setdefault(entity, {"type": _VALUE_TYPES[name]})
    return name in _VALUE_TYPES


def add_entries(
    data: TrainingData, entries: Entries, entities: Collection[str], location: Location, also_for: Iterable[str] = ()
) -> None:
    """A list entity becomes synonyms and a lookup for each slot that takes its values. `also_for` get only synonyms."""
    scope = tuple(dict.fromkeys((*entities, *also_for)))
    for value, synonyms in entries:
        if variants := tuple(synonym for synonym in synonyms if synonym != value):
            data.synonyms.append(Synonym(value, variants, location, scope))
    if phrases := phrases_of(entries):
        data.lookups += [Lookup(entity, phrases, location) for entity in entities]


def phrases_of(entries: Entries) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phrase for value, synonyms in entries for phrase in (value, *synonyms) if phrase))


def note_language(language: str, data: TrainingData) -> None:
    if language:
        data.languages.append(language)


def from_utf16(text: str, offset: int) -> int:
    """An offset in code points, for one that counts an emoji as two. One beyond the text stays beyond it."""
    units = text.encode("utf-16-le", "surrogatepass")
    if not 0 <= 2 * offset <= len(units):
        return offset
    return len(units[: 2 * offset].decode("utf-16-le", "surrogatepass"))


def innermost(annotations: Sequence[Annotation]) -> tuple[Annotation, ...]:
    """Without the composite entities that hold others, since a tagger gives each word one label."""
    ordered = sorted(annotations, key=lambda span: (span.start, -span.end))
    return tuple(
        span
        for span, after in zip(ordered, [*ordered[1:], None], strict=False)
        if after is None or after.end > span.end or (after.start, after.end) == (span.start, span.end)
    )


class TemplateFiller:
    """Makes examples of templates such as `fly to {city}`. Each slot takes its known values in turn."""

    def __init__(self, data: TrainingData) -> None:
        self._declared = data.declared_entities
        self._turns = Counter[str]()
        known = defaultdict[str, dict[str, None]](dict)
        for example in data.examples:
            for span in example.entities:
                known[span.entity][example.text[span.start : span.end]] = None
        for lookup in data.lookups:
            known[lookup.name].update(dict.fromkeys(lookup.entries))
        self._known = {entity: list(values) for entity, values in known.items()}

    def examples(
        self, template: str, intent: str, location: Location, values: Mapping[str, Sequence[str]] | None = None
    ) -> list[Example]:
        """A slot is `{name}` or `{name:role}`. `values` are those that the slots take in this intent."""
        if len(template) > MAX_TEXT_LENGTH:
            raise NlupipeError(EXAMPLE_TOO_LONG, location)
        pieces = re.split(r"\{\s*+([^{}:\s][^{}:]*+)(?::+([^{}]*+))?\}", " ".join(template.split()))
        slots = [(name.strip(), role or None) for name, role in zip(pieces[1::3], pieces[2::3], strict=True)]
        examples = {}
        for _ in range(_FILLINGS_OF_A_TEMPLATE if slots else 1):
            filled: list[tuple[str, str | None]] = [(pieces[0], None)]
            for (name, _), after in zip(slots, pieces[3::3], strict=True):
                filled += [(self._next_value(name, (values or {}).get(name)), name), (after, None)]
            text, spans = join_pieces(filled)
            with_roles = (
                Annotation(span.entity, span.start, span.end, role=role)
                for span, (_, role) in zip(spans, slots, strict=True)
            )
            examples[text] = Example(text, intent, tuple(with_roles), location=location)
        return [example for text, example in examples.items() if text]

    def _next_value(self, slot: str, own: Sequence[str] | None) -> str:
        stand_ins = _STAND_INS.get(self._declared.get(slot, {}).get("type", ""))
        choices = own or self._known.get(slot) or stand_ins or [label_words(slot)]
        self._turns[slot] += 1
        return choices[(self._turns[slot] - 1) % len(choices)].strip() or slot
