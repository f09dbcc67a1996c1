"""Examples of an export's templates."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from nlupipe import Annotation, Example, Location, NlupipeError, TrainingData
from nlupipe.plugin import EXAMPLE_TOO_LONG, MAX_TEXT_LENGTH, label_words
from nlupipe_plugins.reading.fields import join_pieces
from nlupipe_plugins.shared.name_types import NAME_SAMPLES

_FILLINGS_OF_A_TEMPLATE = 3


class TemplateFiller:
    """Makes examples of templates such as `fly to {city}`. Each slot takes its known values in turn."""

    def __init__(self, data: TrainingData) -> None:
        self._declared = data.declared_entities
        self._language = data.languages[0] if data.languages else "en"
        self.without_values: set[str] = set()
        """The slots for which their own name had to stand."""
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
                used = {text for text, entity in filled if entity}
                filled += [(self._next_value(name, (values or {}).get(name), used), name), (after, None)]
            text, spans = join_pieces(filled)
            with_roles = (
                Annotation(span.entity, span.start, span.end, role=role)
                for span, (_, role) in zip(spans, slots, strict=True)
            )
            examples[text] = Example(text, intent, tuple(with_roles), location=location)
        return [example for text, example in examples.items() if text]

    def _next_value(self, slot: str, own: Sequence[str] | None, used: Collection[str]) -> str:
        choices = own or self._known.get(slot) or self._of_its_type(slot)
        if not choices:
            self.without_values.add(slot)
            return label_words(slot) or slot
        # Two slots of one type take turns in step, which would make "from Lisbon to Lisbon".
        for _ in range(len(used) + 1):
            value = choices[self._turns[slot] % len(choices)].strip() or slot
            self._turns[slot] += 1
            if value not in used:
                break
        return value

    def _of_its_type(self, slot: str) -> Sequence[str]:
        from nlupipe_plugins.values.steps.samples import sample_values

        kind = self._declared.get(slot, {}).get("type")
        return NAME_SAMPLES.get(kind) or sample_values(kind, self._language) if kind else ()
