"""The tokenizer, which also learns where a bot's annotations cut words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from nlupipe import Component, Message, Token, Training
from nlupipe.plugin import fold_case
from nlupipe_plugins.shared.words import split_words

# A shorter affix, such as a plural s, is cut off only from a known value.
_TELLING_AFFIX = 4


def _cut(token: Token, offsets: list[int]) -> list[Token]:
    """The token in pieces, cut at `offsets` within it."""
    edges = [0, *offsets, len(token.text)]
    pieces = [(token.text[start:end], start, end) for start, end in pairwise(edges) if start < end]
    return [Token(text, token.start + start, token.start + end, fold_case(text)) for text, start, end in pieces]


@dataclass
class Cuts:
    """Where annotations that end inside a token show that such tokens must be cut."""

    words: dict[str, list[int]]
    prefixes: list[str]
    suffixes: list[str]
    values: set[str]
    number_marks: str


class Tokenizer(Component[Cuts]):
    """Cuts text into words, numbers, punctuation and emoji, and learns from annotations that end inside a word."""

    provides = {"tokens"}

    def fit(self, training: Training) -> Cuts:
        words: dict[str, list[int]] = {}
        prefixes, suffixes, values, marks = set[str](), set[str](), set[str](), set[str]()
        for example in training.examples:
            starts, ends = {span.start for span in example.entities}, {span.end for span in example.entities}
            values.update(fold_case(example.text[span.start : span.end]) for span in example.entities)
            for token in split_words(example.text) if starts else ():
                inside = sorted(edge - token.start for edge in starts | ends if token.start < edge < token.end)
                if not inside:
                    continue
                words[token.lower] = inside
                if token.text[0].isdigit():
                    marks.update(mark for edge in inside for mark in token.text[edge - 1 : edge + 1] if mark in ".,:")
                    continue
                if token.start + inside[0] not in ends:
                    prefixes.add(fold_case(token.text[: inside[0]]))
                if token.start + inside[-1] not in starts:
                    suffixes.add(fold_case(token.text[inside[-1] :]))
        values.update(fold_case(entry) for lookup in training.data.lookups if words for entry in lookup.entries)
        return Cuts(words, sorted(prefixes), sorted(suffixes), values if words else set(), "".join(sorted(marks)))

    def process(self, message: Message) -> None:
        message.tokens = split_words(message.text)
        if self.state.words:
            message.tokens = [
                piece for token in message.tokens for piece in _cut(token, sorted(set(self._cuts(token))))
            ]

    def _cuts(self, token: Token) -> Iterator[int]:
        learnt, word, length = self.state, token.lower, len(token.text)
        if word in learnt.words:
            yield from (offset for offset in learnt.words[word] if offset < length)
        elif word[:1].isdigit():
            yield from (
                at + side for at, mark in enumerate(token.text) if mark in learnt.number_marks for side in (0, 1)
            )
        elif word not in learnt.values and len(word) == length:
            for prefix in learnt.prefixes:
                if word.startswith(prefix) and (len(prefix) >= _TELLING_AFFIX or word[len(prefix) :] in learnt.values):
                    yield len(prefix)
            for suffix in learnt.suffixes:
                if word.endswith(suffix) and (len(suffix) >= _TELLING_AFFIX or word[: -len(suffix)] in learnt.values):
                    yield length - len(suffix)
