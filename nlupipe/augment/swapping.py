"""New examples from old ones, by putting other values into their slots."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from random import Random

from nlupipe.core.examples import Example, TrainingData


class ValueSwapper:
    """Draws a slot's new value from those that the examples show for its entity type."""

    def __init__(self, data: TrainingData) -> None:
        self._values = defaultdict[str, list[str]](list)
        for example in data.examples:
            for span in example.entities:
                self._values[span.entity].append(example.text[span.start : span.end])

    def draw(self, example: Example, entity: str, old: str, random: Random) -> str:
        return random.choice(self._values[entity] or [old])

    def swapped(self, example: Example, random: Random, share: float = 1.0) -> Example:
        """A copy in which each slot has, with the chance `share`, another value."""
        spans = sorted(example.entities, key=lambda span: span.start)
        if any(one.end > following.start for one, following in pairwise(spans)):
            return example
        text, annotations, done = "", [], 0
        for span in spans:
            text += example.text[done : span.start]
            old = example.text[span.start : span.end]
            new = self.draw(example, span.entity, old, random) if random.random() < share else old
            value = span.value if new == old else None
            annotations.append(replace(span, start=len(text), end=len(text) + len(new), value=value))
            text, done = text + new, span.end
        return replace(example, text=text + example.text[done:], entities=tuple(annotations))
