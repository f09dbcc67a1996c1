"""One example beside the model's answer, and what in that answer is right."""

from collections.abc import Collection, Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from nlupipe.core.examples import sentence_hash, split_intents
from nlupipe.core.message import Entity, Intent
from nlupipe.core.result import Result
from nlupipe.core.spans import overlap
from nlupipe.data import Annotation, Example
from nlupipe.evaluation.spans import LabelledSpan, regrouped
from nlupipe.evaluation.values import has_value
from nlupipe.model.thresholds import Answers

Aspect: TypeAlias = Literal["intent", "guess", "rejection", "slots", "value", "response"]
"""What can be wrong in an answer. `guess` is the intent before the gate; `rejection` is one that was due."""


class ValueCheck(NamedTuple):
    """An annotation that states a value, and the entity that was found in its place."""

    annotation: Annotation
    found: Entity | None
    right: bool


@dataclass(frozen=True)
class Outcome:
    """One example, the model's answer to it, and what in that answer is right."""

    example: Example
    result: Result
    out_of_scope: bool
    """The example is labelled so."""
    declined: bool
    """The model rejected it, or answered with an out-of-scope intent."""
    expected_slots: frozenset[LabelledSpan]
    found: dict[LabelledSpan, Entity]
    """The entities of the types that are scored. The spans' groups are numbered as the example's are."""
    values: tuple[ValueCheck, ...]
    seconds: float | None = None
    """How long the parse took, if it was timed alone."""
    by_threshold: Answers = ()
    """What other thresholds of the reject gate answer, if they were tried."""

    @classmethod
    def of(
        cls, example: Example, result: Result, out_of_scope: Set[str], scored_types: Set[str], **more: Any
    ) -> "Outcome":
        """Scores a result. `out_of_scope` are the labels that call for a rejection."""
        is_outside = example.intent in out_of_scope
        annotations, entities = ((), []) if is_outside else (example.entities, result.entities)
        expected = frozenset(map(LabelledSpan.of, annotations))
        scored = [entity for entity in entities if entity.entity in scored_types]
        return cls(
            example,
            result,
            is_outside,
            result.intent.name in out_of_scope,
            expected,
            dict(zip(regrouped(list(map(LabelledSpan.of, scored)), expected), scored, strict=True)),
            tuple(_check_value(stated, entities) for stated in annotations if stated.value is not None),
            **more,
        )

    @cached_property
    def key(self) -> str:
        """A hash that finds the example again in a later test, wherever it has moved to."""
        example = self.example
        return sentence_hash(repr((example.text, example.response_key or example.intent, example.entities)))

    @cached_property
    def found_slots(self) -> frozenset[LabelledSpan]:
        """The spans of `found`."""
        return frozenset(self.found)

    @property
    def in_scope(self) -> bool:
        """It has one of the bot's intents. An example that only teaches entities is neither in nor out of scope."""
        return bool(self.example.intent) and not self.out_of_scope

    @property
    def guess(self) -> Intent:
        """The best guess, whatever the gate said."""
        return self.result.guesses[0] if self.result.guesses else Intent(self.result.intent.name, 0.0)

    @property
    def guess_right(self) -> bool:
        """The best guess has the example's set of intents."""
        name = self.guess.name
        return name == self.example.intent or set(split_intents(name)) == set(self.example.intents)

    @property
    def intent_right(self) -> bool:
        """The right set of intents on an in-scope row, and a rejection on any other."""
        return self.declined if self.out_of_scope else not self.declined and self.guess_right

    @property
    def slots_right(self) -> bool:
        """No slot was missed, and none wrongly found."""
        return self.expected_slots == self.found_slots

    @property
    def scope_score(self) -> float:
        """The gate's score. A confident answer of `out_of_scope` speaks against the text, with or without a gate."""
        if self.declined and not self.result.rejected:
            return min(self.result.in_scope, 1 - self.result.intent.confidence)
        return self.result.in_scope

    @property
    def response(self) -> Intent | None:
        """What the selector for the example's retrieval intent chose. None if it has no such intent."""
        if not self.example.response_key or self.out_of_scope:
            return None
        return self.result.response(self.example.intent)

    def mistakes(self) -> dict[Aspect, str]:
        """Each aspect that is wrong, and how."""
        found: dict[Aspect, str] = {}
        expected = self.example.intent
        if self.out_of_scope and not self.declined:
            found["rejection"] = f"out of scope, but got {self.result.intent.name}"
        if self.in_scope and not self.intent_right:
            answer = (
                f"was rejected (best guess {self.guess.name})" if self.result.rejected else f"got {self.guess.name}"
            )
            found["intent"] = f"expected {expected}, but {answer}"
            if not self.guess_right:
                found["guess"] = found["intent"]
        if not self.slots_right:
            missed = self._name("missed", self.expected_slots - self.found_slots)
            found["slots"] = "; ".join([*missed, *self._name("wrongly found", self.found_slots - self.expected_slots)])
        if wrong := [check for check in self.values if not check.right]:
            found["value"] = "; ".join(
                f"{stated.entity} should be {stated.value!r}, but is {repr(entity.value) if entity else 'missing'}"
                for stated, entity, _ in wrong
            )
        if (response := self.response) and response.name != self.example.response_key:
            found["response"] = f"expected {self.example.response_key}, but got {response.name or 'no response'}"
        return found

    def explanation(self, aspects: Collection[Aspect] | None = None) -> str:
        """Its mistakes in words, or those of some `aspects`. With none, the answer that it rightly got."""
        how = dict.fromkeys(text for aspect, text in self.mistakes().items() if aspects is None or aspect in aspects)
        return "; ".join(how) or f"right, as {self.result.intent.name}"

    def describe(self, aspects: Collection[Aspect] | None = None) -> str:
        """One line with the example's place, its text and the `explanation`."""
        place = f"{self.example.location}: " if self.example.location else ""
        return f'{place}"{" ".join(self.example.text.split()):.200}": {self.explanation(aspects)}'

    def _name(self, verb: str, slots: Iterable[LabelledSpan]) -> Iterator[str]:
        return (f'{verb} {slot.label} "{self.example.text[slot.start : slot.end]}"' for slot in sorted(slots))


def _check_value(stated: Annotation, entities: Iterable[Entity]) -> ValueCheck:
    """The span need only overlap: "at 7" for "7" is a slot error, but the bot still gets its value."""
    near = [e for e in entities if e.entity == stated.entity and overlap(e, stated)]
    right = next((entity for entity in near if has_value(entity, stated.value)), None)
    return ValueCheck(stated, right or next(iter(near), None), right is not None)
