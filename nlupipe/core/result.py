"""The answer to one message, and its JSON: Rasa's parse result with a few more keys."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from operator import attrgetter
from typing import Any

from nlupipe.core.examples import split_intents
from nlupipe.core.filling import ModelT, Readings, fill
from nlupipe.core.message import FALLBACK_INTENT, Clause, Entity, ExcludedEntity, Intent, Message, Token
from nlupipe.core.slot_values import python_value
from nlupipe.core.slots import SlotLayout
from nlupipe.core.trace import StepReport

_NO_INTENT = Intent("no intent", 1.0)
_NO_LAYOUT = SlotLayout()
_VALUE = attrgetter("value")
_PLACE = attrgetter("start", "end")
_OPTIONAL_ENTITY_KEYS = ("role", "group", "id", "candidates", "additional_info")


@dataclass(slots=True)
class Result:
    """What a model makes of one text."""

    text: str
    intent: Intent
    """`nlu_fallback` if the message was rejected."""
    intents: list[Intent]
    """Each intent by itself. Empty if the message was rejected."""
    guesses: list[Intent]
    """The classifier's ranking, whatever the gate said."""
    in_scope: float
    """From 0 to 1, how much the text is like what the bot handles."""
    rejected: str | None
    """Why the message was rejected, or None."""
    entities: list[Entity]
    """In the order in which they stand."""
    tokens: list[Token]
    extra: dict[str, Any]
    """The keys that plugins add."""
    explanation: list[StepReport] | None = None
    """What each step did, if `explain` was set."""
    excluded_entities: Sequence[ExcludedEntity] = ()
    """The values that the user denied or took back."""
    layout: SlotLayout = field(default_factory=SlotLayout, repr=False, compare=False)
    """The shape of the model's slots."""
    clauses: Sequence[Clause] = ()
    """Where a text with several requests was cut."""

    @classmethod
    def of(cls, message: Message, layout: SlotLayout = _NO_LAYOUT) -> "Result":
        """The result of a message that has been through a pipeline."""
        rejected = message.rejected or (None if message.ranking else _NO_INTENT)
        best = message.ranking[0] if message.ranking else Intent(FALLBACK_INTENT, 0.0)
        parts = message.intents or (_parts(best) if "+" in best.name else [best])
        if best.name == FALLBACK_INTENT:
            rejected = rejected or Intent("like the nlu_fallback examples", best.confidence)
        if len(parts) == 1 and not rejected:
            for entity in message.entities:
                entity.intent = entity.intent or best.name
        trace = message.context.trace
        return cls(
            message.text,
            Intent(FALLBACK_INTENT, rejected.confidence) if rejected else best,
            [] if rejected else parts,
            message.ranking,
            message.in_scope if message.in_scope is not None else 0.0 if rejected else best.confidence,
            rejected.name if rejected else None,
            sorted(message.entities, key=_PLACE) if message.entities else [],
            message.tokens,
            {key: value for key, value in message.extra.items() if not key.startswith("_")} if message.extra else {},
            trace.reports if trace else None,
            message.excluded_entities,
            layout,
            message.clauses,
        )

    @property
    def intent_ranking(self) -> list[Intent]:
        """The guesses, after `nlu_fallback` if the message was rejected."""
        if not self.rejected:
            return self.guesses
        return [self.intent, *(guess for guess in self.guesses if guess.name != FALLBACK_INTENT)]

    @property
    def stage(self) -> str | None:
        """The stage that answered, where a step such as a cascade has set `extra["stage"]`."""
        stage = self.extra.get("stage")
        return None if stage is None else str(stage)

    def response(self, retrieval_intent: str) -> Intent:
        """The response chosen for a retrieval intent, such as `faq/hours` for `faq`. Its name is empty if none was."""
        return chosen_response(self.extra, retrieval_intent) or Intent("", 0.0)

    @property
    def slots(self) -> dict[str, Any]:
        """The value of each entity or `entity.role` that was found, as a Python object.

        A time is a datetime, a duration a timedelta, money an `Amount`, a range an `Interval`, and a catalogue's entry
        its row as a dict. A composite is a list with such a mapping for each line.
        """
        return self.slots_of(None)

    def slots_of(self, intent: str | None) -> dict[str, Any]:
        """Like `slots`, for one of several intents."""
        return self.layout.slots(self._entities_of(intent), self._python_value)

    def fill(self, model: type[ModelT], *, known: Mapping[str, Any] | None = None, intent: str | None = None) -> ModelT:
        """Your own pydantic model, filled from the slots.

        Args:
            model: Its fields are named as the slots. `city.to` fills `city_to` or `to`.
            known: Values from earlier turns, by field. This message's win over them, or complete one of their lines.
            intent: Takes only the slots of this one of several intents.

        Returns:
            An instance of `model`.

        Raises:
            MissingSlots: It names the fields to ask for, and holds what was found.
            ValidationError: Pydantic's, if each field is fine and a validator of the whole model refuses them.

        Example:
            ```python
            try:
                booking = result.fill(Booking)
            except nlupipe.MissingSlots as error:
                print("Ask for", error.missing)
            ```
        """

        def readings(entity: Entity) -> Readings:
            return Readings(self._python_value(entity), entity.value, (entity.additional_info or {}).get("grain"))

        slots = self.layout.slots(self._entities_of(intent), readings)
        return fill(model, slots, known or {}, self.layout.names(intent or self.intent.name))

    def _entities_of(self, intent: str | None) -> list[Entity]:
        """An entity that no step has given to one of the intents counts for each."""
        return [
            entity
            for entity in self.entities
            if not (intent and entity.intent) or intent in split_intents(entity.intent or "")
        ]

    def _python_value(self, entity: Entity) -> Any:
        return python_value(entity, self.layout.type_of(entity))

    def to_dict(self) -> dict[str, Any]:
        """As JSON types, with the keys of Rasa's parse result."""
        intents: list[dict[str, Any]] = [{"name": name, "confidence": share} for name, share in self.intents]
        for own in intents if len(intents) > 1 else ():
            own["slots"] = self.layout.slots(self._entities_of(own["name"]), _VALUE)
        intent: dict[str, Any] = {"name": self.intent.name, "confidence": self.intent.confidence}
        retrieving = self.extra.get("response_selector", {}).get("all_retrieval_intents", ())
        if self.intent.name in retrieving and (response := chosen_response(self.extra, self.intent.name)):
            intent["full_retrieval_intent_name"] = response.name
        result = {
            "text": self.text,
            "intent": intent,
            "intents": intents,
            "intent_ranking": [{"name": name, "confidence": confidence} for name, confidence in self.intent_ranking],
            "in_scope": self.in_scope,
            "rejected": {"reason": self.rejected} if self.rejected else None,
            "entities": [_entity_dict(entity) for entity in self.entities],
            "excluded_entities": [_entity_dict(entity) | {"reason": why} for entity, why in self.excluded_entities],
            "slots": self.layout.slots(self.entities, _VALUE) if self.entities else {},
            "text_tokens": [[token.start, token.end] for token in self.tokens],
            **self.extra,
        }
        if self.explanation is not None:
            result["explanation"] = [asdict(report) for report in self.explanation]
            if self.clauses:
                result["clauses"] = [clause._asdict() for clause in self.clauses]
        return result


def chosen_response(result: Mapping[str, Any], intent: str) -> Intent | None:
    """From a result's JSON, in which a step reports it as Rasa's `response_selector`. None if no step chose one."""
    selectors = result.get("response_selector") or {}
    if not (selector := selectors.get(intent) or selectors.get("default")):
        return None
    chosen = selector.get("response") or {}
    return Intent(chosen.get("intent_response_key") or "", chosen.get("confidence") or 0.0)


def _parts(guess: Intent) -> list[Intent]:
    return [Intent(name, guess.confidence) for name in split_intents(guess.name)]


def _entity_dict(entity: Entity) -> dict[str, Any]:
    result = {
        "entity": entity.entity,
        "start": entity.start,
        "end": entity.end,
        "text": entity.text,
        "value": entity.value,
        "intent": entity.intent,
        "confidence_entity": entity.confidence,
        "extractor": entity.extractor,
    }
    result.update({key: value for key in _OPTIONAL_ENTITY_KEYS if (value := getattr(entity, key)) is not None})
    # One label holds an entity's name, role and group, so they share its confidence.
    result.update({f"confidence_{key}": entity.confidence for key in ("role", "group") if key in result})
    if entity.additional_info is not None:  # where Rasa puts the confidence of Duckling's entities
        result["confidence"] = entity.confidence
    if entity.processors:
        result["processors"] = list(entity.processors)
    return result
