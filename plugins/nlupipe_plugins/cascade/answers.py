"""What a stage says of a message, and the cache that holds it."""

from collections import OrderedDict
from copy import copy
from dataclasses import dataclass, replace
from math import prod
from threading import Lock
from typing import Any

from nlupipe import Entity, Example, Intent, Message
from nlupipe.plugin import put_first, split_intents

# People repeat short commands. Leaving out long texts bounds the cache's memory as well as its count.
MAX_CACHED_LENGTH = 200

_NOTES = ("cues", "catalogs", "clauses", "is_answer", "refused", "is_negated", "excluded_entities", "settler")
_Key = tuple[str, frozenset[str], frozenset[str]]


@dataclass(frozen=True, slots=True)
class Answer:
    """A stage's features stay with the stage, so that later steps see the same ones whichever stage answered."""

    stage: str
    ranking: list[Intent]
    intents: list[Intent]
    exact: bool
    entities: list[Entity] | None
    """None from a stage that does not look for any."""
    in_scope: float | None
    rejected: Intent | None
    extra: dict[str, Any]
    finished: bool
    notes: dict[str, Any]
    """The other fields of the message that a stage may set."""

    @classmethod
    def of(cls, stage: str, before: Message, after: Message, *, finds_entities: bool) -> "Answer | None":
        """None if the stage had nothing to say."""
        if after.ranking == before.ranking and after.rejected == before.rejected:
            return None
        entities = after.entities if finds_entities else None
        extra = {key: value for key, value in after.extra.items() if before.extra.get(key) is not value}
        return cls(
            stage,
            after.ranking,
            after.intents,
            after.exact,
            entities,
            after.in_scope,
            after.rejected,
            extra,
            after.finished,
            {name: getattr(after, name) for name in _NOTES if getattr(after, name) != getattr(before, name)},
        )

    @property
    def confidence(self) -> float:
        """The chance, by the stage's own confidences, that the intent and every slot are right."""
        if self.rejected or not self.ranking:
            return 0.0
        return self.ranking[0].confidence * prod(entity.confidence for entity in self.entities or ())

    def is_right(self, example: Example) -> bool:
        """Whether the intent and all slots are the example's."""
        if self.rejected or not self.ranking or set(split_intents(self.ranking[0].name)) != set(example.intents):
            return False
        found = {(e.entity, e.start, e.end, e.role, e.group) for e in self.entities or () if not e.by_rule}
        found_by_rule = {(e.entity, e.start, e.end, e.role, e.group) for e in self.entities or () if e.by_rule}
        gold = {(span.entity, span.start, span.end, span.role, span.group) for span in example.entities}
        return self.entities is None or found <= gold <= found | found_by_rule

    def over(self, earlier: "Answer | None") -> "Answer":
        """Itself, with the earlier stage's slots and other guesses where it has none of its own."""
        if earlier is None:
            return self
        ranking = self.ranking or earlier.ranking
        if len(self.ranking) == 1:
            ranking = put_first(ranking[0], earlier.ranking)
        return replace(self, ranking=ranking, entities=earlier.entities if self.entities is None else self.entities)

    def give_to(self, message: Message) -> None:
        """Later steps change what they get, so they get copies."""
        message.ranking, message.intents, message.exact = list(self.ranking), list(self.intents), self.exact
        message.in_scope, message.rejected, message.finished = self.in_scope, self.rejected, self.finished
        if self.entities is not None:
            message.entities = [copy(entity) for entity in self.entities]
        for name, value in self.notes.items():
            setattr(message, name, value)
        message.extra.update(self.extra, stage=self.stage)

    @property
    def is_timeless(self) -> bool:
        """It holds only labels and spans. A value or a plugin's output may have come from the clock."""
        has_value = any(entity.value != entity.text or entity.additional_info for entity in self.entities or ())
        return (
            not has_value and "excluded_entities" not in self.notes and all(key.startswith("_") for key in self.extra)
        )


class AnswerCache:
    """The most recently used answers, by the text and what the request expects."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._answers = OrderedDict[_Key, Answer]()
        self._lock = Lock()

    def get(self, message: Message) -> Answer | None:
        """None if there is none, or the request brings catalogues of its own."""
        if message.context.catalogs:
            return None
        key = _key(message)
        with self._lock:
            if answer := self._answers.get(key):
                self._answers.move_to_end(key)
        return answer

    def put(self, message: Message, answer: Answer) -> None:
        """Keeps the answer, if it would be the same for any later request like this one."""
        key = _key(message)
        length = len(key[0]) + sum(map(len, key[1] | key[2])) // 10
        if self._size and length <= MAX_CACHED_LENGTH and answer.is_timeless and not message.context.catalogs:
            with self._lock:
                self._answers[key] = answer
                if len(self._answers) > self._size:
                    self._answers.popitem(last=False)


def _key(message: Message) -> _Key:
    return message.text, message.context.expected_intents, message.context.expected_entities
