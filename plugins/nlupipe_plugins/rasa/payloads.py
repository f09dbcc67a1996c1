"""Button payloads, which name their intent and entities outright."""

import json
import re
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from nlupipe import Component, Entity, Intent, Message, NlupipeError, Training
from nlupipe.plugin import parse_json, single_intents
from nlupipe_plugins.reading.fields import plain

_PAYLOAD = re.compile(r"\s*+/(?P<intent>[^{@]++)(?:@(?P<confidence>[0-9.]++))?\s*+(?P<entities>\{.*\})?", re.DOTALL)
_ANY_NAME = re.compile(r"[\w.+-]+")
_IN_EVERY_DOMAIN = ("restart", "back", "session_start", "out_of_scope", "nlu_fallback")


@dataclass
class KnownNames:
    """What a payload may name."""

    intents: set[str]
    entities: set[str] | None
    """None where no domain lists any, so that a button can send what no example shows."""


class PayloadParser(Component[KnownNames]):
    """Takes a text such as `/inform{"city": "Rome"}` or `/greet@0.8` at its word, and passes over the later steps.

    A name that is no intent of the examples or the domain makes it plain text, since any user can type one. A bot
    with no domain also takes another name that comes with entities, as a button's does. With a domain, an entity that
    the bot does not have is left out.
    """

    # It declares no `provides`: most texts pass it untouched, so no later step can count on it.

    any_intent: bool = Field(default=False, description="Also takes intents that neither the data nor a domain has.")
    extractor: str | None = Field(default=None, description="The `extractor` of its entities. Its id by default.")

    def fit(self, training: Training) -> KnownNames:
        """Collects the names in the examples, the domain and the config."""
        data = training.data
        intents = {*data.intents, *single_intents(data.intents), *data.domain_intents, *_IN_EVERY_DOMAIN}
        entities = {*data.domain_entities, *data.entity_types, *training.settings.entities}
        return KnownNames(intents, entities if data.domain_intents else None)

    def process(self, message: Message) -> None:
        """Leaves any other text as it is."""
        if "/" not in message.text or not (match := _PAYLOAD.match(message.text)):
            return
        intent, known = match["intent"].strip(), self.state
        # Without a domain, the intents that only buttons send are unknown. Entities in JSON tell such a button.
        takes_any = self.any_intent or (known.entities is None and bool(_entities(match["entities"])))
        if intent not in known.intents and not (takes_any and _ANY_NAME.fullmatch(intent)):
            return
        message.ranking = [Intent(intent, _confidence(match["confidence"]))]
        start, end = match.span("entities")
        for name, stated in _entities(match["entities"]).items():
            if known.entities is not None and name not in known.entities:
                continue
            for value in stated if isinstance(stated, list) else [stated]:
                text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
                message.entities.append(Entity(name, start, end, text, value, extractor=self.extractor or self.id))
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
