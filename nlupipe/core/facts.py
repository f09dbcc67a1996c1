"""What several steps need to know of the training data, worked out once and by one rule."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from nlupipe.core.examples import Example
from nlupipe.core.message import Message


class Facts:
    """`training.facts`. An example with several intents counts for each of them. Copy what you mean to change."""

    def __init__(self, examples: Sequence[Example], messages: Sequence[Message]) -> None:
        self._examples, self._messages = examples, messages

    @cached_property
    def example_counts(self) -> Counter[str]:
        """How many examples each intent has."""
        return Counter(intent for example in self._examples for intent in example.intents)

    @cached_property
    def entities_by_intent(self) -> dict[str, set[str]]:
        """The entities that each intent's examples annotate. An intent with none is left out."""
        found = defaultdict[str, set[str]](set)
        for example in self._examples:
            for intent in example.intents if example.entities else ():
                found[intent].update(span.entity for span in example.entities)
        return dict(found)

    @cached_property
    def intents_by_entity(self) -> dict[str, set[str]]:
        """The intents whose examples annotate each entity."""
        by_intent = self.entities_by_intent
        return {entity: {intent for intent, own in by_intent.items() if entity in own} for entity in self.values}

    @cached_property
    def values(self) -> dict[str, Counter[str]]:
        """The texts that are annotated as each entity, with how often."""
        found = defaultdict[str, Counter[str]](Counter)
        for example in self._examples:
            for span in example.entities:
                found[span.entity][example.text[span.start : span.end]] += 1
        return dict(found)

    @cached_property
    def bare_values(self) -> dict[str, Counter[str]]:
        """For each intent with examples that say nothing but a value, how many such it has of each entity."""
        found = defaultdict[str, Counter[str]](Counter)
        for example in self._examples:
            for span in example.entities if example.intent else ():
                if not any(map(str.isalnum, example.text[: span.start] + example.text[span.end :])):
                    found[example.intent][span.entity] += 1
        return dict(found)

    @cached_property
    def vocabulary(self) -> Counter[str]:
        """How often each `Token.lower` occurs. A step that reads it needs `tokens` in its fit."""
        return Counter(token.lower for message in self._messages for token in message.tokens)
