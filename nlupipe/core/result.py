"""The answer to one utterance, and its JSON: Rasa's parse result with a few more keys."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Any

from nlupipe.core.examples import split_intents
from nlupipe.core.message import FALLBACK_INTENT, Entity, ExcludedEntity, Intent, Message, Token
from nlupipe.core.trace import StepReport

_NO_INTENT = Intent("no intent", 1.0)
_PLACE = attrgetter("start", "end")
_OPTIONAL_ENTITY_KEYS = ("role", "group", "id", "candidates", "additional_info")


@dataclass(slots=True)
class Result:
    """What a model makes of one text."""

    text: str
    intent: Intent
    """`nlu_fallback` if the utterance was rejected."""
    intents: list[Intent]
    """Each intent by itself. Empty if the utterance was rejected."""
    guesses: list[Intent]
    """The classifier's ranking, whatever the gate said."""
    in_scope: float
    """From 0 to 1, how much the text is like what the bot handles."""
    rejected: str | None
    """Why the utterance was rejected, or None."""
    entities: list[Entity]
    """In the order in which they stand."""
    tokens: list[Token]
    extra: dict[str, Any]
    """The keys that plugins add."""
    explanation: list[StepReport] | None = None
    """What each step did, if `explain` was set."""
    excluded_entities: Sequence[ExcludedEntity] = ()
    """The values that the user denied or took back."""

    @classmethod
    def of(cls, message: Message) -> "Result":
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
        )

    @property
    def intent_ranking(self) -> list[Intent]:
        """The guesses, after `nlu_fallback` if the utterance was rejected."""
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

    def to_dict(self) -> dict[str, Any]:
        """As JSON types, with the keys of Rasa's parse result."""
        result = {
            "text": self.text,
            "intent": {"name": self.intent.name, "confidence": self.intent.confidence},
            "intents": [{"name": name, "confidence": confidence} for name, confidence in self.intents],
            "intent_ranking": [{"name": name, "confidence": confidence} for name, confidence in self.intent_ranking],
            "in_scope": self.in_scope,
            "rejected": {"reason": self.rejected} if self.rejected else None,
            "entities": [_entity_dict(entity) for entity in self.entities],
            "excluded_entities": [_entity_dict(entity) | {"reason": why} for entity, why in self.excluded_entities],
            "text_tokens": [[token.start, token.end] for token in self.tokens],
            **self.extra,
        }
        if self.explanation is not None:
            result["explanation"] = [asdict(report) for report in self.explanation]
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
    if entity.processors:
        result["processors"] = list(entity.processors)
    return result
