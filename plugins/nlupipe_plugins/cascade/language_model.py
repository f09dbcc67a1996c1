"""A language model that can only choose among the bot's intents and quote spans of the text."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, model_validator

from nlupipe import Component, Example, Intent, Message, Training
from nlupipe.plugin import FALLBACK_INTENT, put_first, warn
from nlupipe_plugins.cascade.prompt import PromptWriter, estimated_tokens
from nlupipe_plugins.shared.bio import Slot, slots_of
from nlupipe_plugins.shared.words import split_words

if TYPE_CHECKING:
    from nlupipe_plugins.cascade.chat import ChatClient

_CALLS_AT_ONCE = 8
_AZURE_QUERY = re.compile(r"api-version=[\w.-]+")


@dataclass
class Choices:
    """What the model may answer, and the examples that a prompt may show."""

    intents: list[str]
    slots: list[Slot]
    examples: list[str]
    """As JSON lines."""


class LanguageModel(Component[Choices]):
    """Asks a model behind an OpenAI-compatible API. On a timeout or a bad reply it changes nothing."""

    provides = {"intent", "entities"}
    fit_reads = frozenset()
    # It makes no held-out predictions, so training never calls the service.
    predicts_in_fit = True

    url: str = Field(description="The API's base, which ends before /chat/completions. The key is NLUPIPE_LLM_KEY.")
    model: str = Field(description="The model's name at that service.")
    timeout: float = Field(default=5, gt=0, le=600, description="The seconds that a call may take, with its retries.")
    examples: int = Field(default=3, ge=0, description="How many examples the prompt shows of each likely intent.")
    kept_examples: int = Field(
        default=30, ge=0, description="How many examples of each intent the model keeps, to show the nearest of."
    )
    context: int = Field(default=4000, ge=1000, description="The model's context in tokens. The prompt takes half.")
    parameters: dict[str, JsonValue] = Field(
        default={}, description="More keys for each request, such as reasoning_effort. null leaves one out."
    )
    confidence: float = Field(
        default=0.9, gt=0, le=1, description="What to report for its answers. The API gives none."
    )

    @model_validator(mode="after")
    def _check_url(self) -> Self:
        address = urlsplit(self.url)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("'url' must start with https:// or http://, and name a host")
        if "@" in address.netloc or address.fragment or (address.query and not _AZURE_QUERY.fullmatch(address.query)):
            raise ValueError(
                "'url' is stored in the model, so it can hold no password, and no query but api-version. "
                "Set NLUPIPE_LLM_KEY"
            )
        return self

    def fit(self, training: Training) -> Choices:
        by_intent = defaultdict[str, list[Example]](list)
        for example in training.examples:
            by_intent[example.intent].append(example)
        count = self.examples and max(self.examples, self.kept_examples)
        kept = [example for intent in training.data.intents for example in _varied(by_intent[intent], count)]
        intents = list(dict.fromkeys([*training.data.intents, FALLBACK_INTENT]))
        return Choices(intents, slots_of(training.examples), [_as_line(example) for example in kept])

    def process_batch(self, messages: Sequence[Message]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        ask = partial(self._ask, self._client, self._prompts)  # Made here, so that all threads share them.
        with ThreadPoolExecutor(_CALLS_AT_ONCE) as pool:
            list(pool.map(ask, [message for message in messages if message.text.strip() and not message.exact]))

    def _ask(self, client: "ChatClient", prompts: PromptWriter, message: Message) -> None:
        from nlupipe_plugins.cascade.chat import NoReply

        try:
            reply = client.complete(self._request(prompts, message), private=message.text)
            intent, spans = self._checked(reply, message.text)
        except (NoReply, _Unusable) as failure:
            warn(f"{self.id} gave no answer, so the earlier one stands: {failure}.")
            return
        if intent == FALLBACK_INTENT:
            message.reject("the language model found no intent", self.confidence)
        else:
            message.ranking, message.intents = put_first(Intent(intent, self.confidence), message.ranking), []
        for (entity, role, group), start, end in spans:
            message.add_entity(
                entity, start, end, role=role, group=group, confidence=self.confidence, extractor=self.id
            )

    def _request(self, prompts: PromptWriter, message: Message) -> dict[str, Any]:
        turn: dict[str, Any] = {"text": message.text}
        if expected := message.context.expected_intents.intersection(self.state.intents):
            turn["expected_intents"] = sorted(expected)
        if expected := message.context.expected_entities.intersection(slot.entity for slot in self.state.slots):
            turn["expected_entities"] = sorted(expected)
        asked = json.dumps(turn, ensure_ascii=False)
        # The other half is for the schema, the model's reasoning and its answer. Ollama would cut a prompt in silence.
        if (room := self.context // 2 - estimated_tokens(asked)) < 0:
            raise _Unusable(f"the text is too long for a 'context' of {self.context:,} tokens")
        guesses = (guess.name for guess in message.ranking or message.earlier_ranking)
        prompt = prompts.write(message.text, [*turn.get("expected_intents", ()), *guesses], self.examples, room)
        turns = [{"role": "system", "content": prompt.text}, {"role": "user", "content": asked}]
        return {"model": self.model, "messages": turns, "response_format": self._response_format(prompt.intents)}

    def _checked(self, reply: Any, text: str) -> tuple[str, list[tuple[Slot, int, int]]]:
        """Not every server holds its model to the schema, and none holds it to the text."""
        if not isinstance(reply, dict) or reply.get("intent") not in self.state.intents:
            raise _Unusable("the reply names no intent of the bot")
        # The prompt's examples leave out an empty list. Any other key may hold the slots under a wrong name.
        quotes = reply.get("slots", [] if len(reply) == 1 or not self._slots else None)
        if not isinstance(quotes, list):
            raise _Unusable("the reply's slots are no list")
        tokens = split_words(text)
        starts, ends = {token.start for token in tokens}, {token.end for token in tokens}
        spans: list[tuple[Slot, int, int]] = []
        for quote in quotes:
            slot, said = (quote.get("slot"), quote.get("text")) if isinstance(quote, dict) else (None, None)
            if not isinstance(slot, str) or slot not in self._slots or not isinstance(said, str):
                raise _Unusable("the reply names no slot of the bot")
            places = [
                found.span()
                for found in re.finditer(re.escape(said.strip()[: len(text) + 1]), text, re.IGNORECASE)
                if found[0] and found.start() in starts and found.end() in ends
                if not any(start < found.end() and found.start() < end for _, start, end in spans)
            ]
            if not places:
                raise _Unusable("the reply quotes words that are not in the text")
            done = spans[-1][2] if spans else 0
            spans.append((self._slots[slot], *next((place for place in places if place[0] >= done), places[0])))
        return reply["intent"], spans

    @cached_property
    def _slots(self) -> dict[str, Slot]:
        return {_label(slot): slot for slot in self.state.slots}

    @cached_property
    def _prompts(self) -> PromptWriter:
        return PromptWriter(self.state.intents, list(self._slots), self.state.examples)

    @cached_property
    def _client(self) -> "ChatClient":
        from nlupipe_plugins.cascade.chat import ChatClient

        return ChatClient(self.url, self.timeout, self.parameters)

    def _response_format(self, intents: list[str]) -> dict[str, Any]:
        fields: dict[str, Any] = {"intent": {"type": "string", "enum": intents}}
        if self._slots:
            quote = _object({"slot": {"type": "string", "enum": list(self._slots)}, "text": {"type": "string"}})
            fields["slots"] = {"type": "array", "items": quote}
        return {"type": "json_schema", "json_schema": {"name": "label", "strict": True, "schema": _object(fields)}}


class _Unusable(Exception):
    """The text cannot be asked about, or the reply cannot be used."""


def _object(fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _label(slot: Slot) -> str:
    return ":".join(str(part) for part in slot if part is not None)


def _varied(examples: list[Example], count: int) -> list[Example]:
    """Examples from all over the list, and first those that show a slot which the others do not."""
    step = max(1, len(examples) // max(1, count))
    left, chosen, shown = examples[::step] + examples, list[Example](), set[Slot]()
    while left and len(chosen) < count:
        chosen.append(max(left, key=lambda example: len(set(map(Slot.of, example.entities)) - shown)))
        shown.update(map(Slot.of, chosen[-1].entities))
        left = [example for example in left if example.text != chosen[-1].text]
    return chosen


def _as_line(example: Example) -> str:
    spans = sorted(example.entities, key=lambda span: span.start)
    quotes = [{"slot": _label(Slot.of(span)), "text": example.text[span.start : span.end]} for span in spans]
    line = {"text": example.text, "intent": example.intent} | ({"slots": quotes} if quotes else {})
    return json.dumps(line, ensure_ascii=False)
