"""GEMIS's output language: intents, then (start, end, slot) triplets, then the end mark.

Symbols are numbered: 0 is the end mark, then come the intents, the slots, and the positions of the words. There is one
more position than there are words, since a span's end is exclusive.
"""

import numpy as np

from nlupipe_plugins.neural.frames import Array, Labels, Sample
from nlupipe_plugins.shared.bio import TaggedSpan

END = 0


class Sentence:
    """An output as it is written, which knows what may come next. Whatever it allows is valid."""

    def __init__(self, labels: Labels, words: int) -> None:
        self.first_slot = 1 + len(labels.intents)
        self.first_position = self.first_slot + len(labels.slots)
        self._most_intents = labels.most_intents
        self._words = words if labels.slots else 0
        self.intents: list[int] = []
        self.spans: list[TaggedSpan] = []
        self._open: list[int] = []

    def allow(self, symbols: Array) -> None:
        """Sets the places of `symbols` that may come next."""
        positions = symbols[self.first_position :]
        if len(self._open) == 2:
            symbols[self.first_slot : self.first_position] = True
        elif self._open:
            positions[self._open[0] + 1 : self._words + 1] = True
        else:
            if not self.spans and len(self.intents) < self._most_intents:
                symbols[1 : self.first_slot] = True
                symbols[[1 + intent for intent in self.intents]] = False
            if self.intents or self.spans:
                symbols[END] = True
                positions[self.spans[-1].end if self.spans else 0 : self._words] = True

    def add(self, symbol: int) -> None:
        """Writes a symbol that `allow` has allowed."""
        if symbol >= self.first_position:
            self._open.append(symbol - self.first_position)
        elif symbol >= self.first_slot:
            self.spans.append(TaggedSpan(symbol - self.first_slot, *self._open))
            self._open = []
        elif symbol != END:
            self.intents.append(symbol - 1)


def target(sample: Sample, labels: Labels, symbols: int) -> tuple[list[int], Array]:
    """The sample's output, and for each of its steps the symbols that the grammar allows."""
    sentence = Sentence(labels, len(sample.window.words))
    output = [1 + intent for intent in sample.intents]
    for span in sample.spans:
        output += [sentence.first_position + span.first, sentence.first_position + span.end]
        output.append(sentence.first_slot + span.slot)
    output.append(END)
    allowed = np.zeros((len(output), symbols), bool)
    for step, symbol in enumerate(output):
        if step or sample.intents:  # An example without an intent has nothing to teach at the first step.
            sentence.allow(allowed[step])
        allowed[step, symbol] = True
        sentence.add(symbol)
    return output, allowed
