"""Button payloads, which name their intent and entities outright."""

import json
import re
from dataclasses import dataclass
from typing import Any

from nlupipe import Component, Entity, Intent, Message, NlupipeError, Training
from nlupipe.plugin import parse_json
from nlupipe_plugins.reading.fields import plain

_PAYLOAD = re.compile(r"\s*+/(?P<intent>[^{@]++)(?:@(?P<confidence>[0-9.]++))?\s*+(?P<entities>\{.*\})?", re.DOTALL)
_ANY_NAME = re.compile(r"[\w.+-]+")
_IN_EVERY_DOMAIN = ("restart", "back", "session_start", "out_of_scope", "nlu_fallback")


@dataclass
class KnownIntents:
    names: set[str]
    has_domain: bool


class PayloadParser(Component[KnownIntents]):
    """Takes a text such as `/inform{"city": "Rome"}` or `/greet@0.8` at its word, and passes over the later steps.

    With a domain, a name that is no intent makes it plain text.
    """

    # It declares no `provides`: most texts pass it untouched, so no later step can count on it.

    def fit(self, training: Training) -> KnownIntents:
        data = training.data
        return KnownIntents({*data.intents, *data.domain_intents, *_IN_EVERY_DOMAIN}, bool(data.domain_intents))

    def process(self, message: Message) -> None:
        if "/" not in message.text or not (match := _PAYLOAD.match(message.text)):
            return
        intent = match["intent"].strip()
        if intent not in self.state.names and (self.state.has_domain or not _ANY_NAME.fullmatch(intent)):
            return
        message.ranking = [Intent(intent, _confidence(match["confidence"]))]
        start, end = match.span("entities")
        for name, stated in _entities(match["entities"]).items():
            for value in stated if isinstance(stated, list) else [stated]:
                text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
                message.entities.append(Entity(name, start, end, text, value, extractor=self.id))
        message.in_scope = 1.0
        message.exact = message.finished = True


def _confidence(stated: str | None) -> float:
    try:
        return min(float(stated or 1), 1.0)
    except ValueError:
        return 0.0


def _entities(stated: str | None) -> dict[str, Any]:
    """As in Rasa, broken JSON costs the entities and not the intent."""
    try:
        entities: dict[str, Any] = plain(parse_json(stated or "{}", ""))
        json.dumps(entities, allow_nan=False)  # NaN and 1e999 could not be sent on as JSON.
    except (NlupipeError, ValueError):
        return {}
    return entities
