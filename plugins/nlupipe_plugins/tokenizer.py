"""Words in any script, with exact offsets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from nlupipe import Component, Message, Token, Training
from nlupipe.plugin import fold_case

if TYPE_CHECKING:
    import regex

# These scripts put no space between words, or between a word and its particles. Each character is a token, so that
# an entity can end anywhere, and no dictionary is needed.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\p{Hangul}ー"

# `c++` and `c#` are words. A number keeps its inner marks (1,250.50 and 10:30) and parts from its unit (12|kg).
_WORDS = r"{word}(?:(?:\+\+|\#)(?!\w))?|\d+(?:[.,:]\d+)*{keycap}"
_ASCII_TOKEN = re.compile(_WORDS.format(word="[A-Za-z]+", keycap="") + r"|[!-~]")

_EMOJI_STYLES = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])

# A shorter affix, such as a plural s, is cut off only from a known value.
_TELLING_AFFIX = 4
_new_token = tuple.__new__  # Twice as fast as Token(), which is a Python function.


@cache
def _any_token() -> "regex.Pattern[str]":
    import regex

    letter = rf"[\p{{L}}--[{_UNSPACED}]]"
    word = rf"{letter}[{letter}\p{{M}}\u200c\u200d\xad]*"
    return regex.compile(_WORDS.format(word=word, keycap=r"\p{M}*") + r"|(?![\s\p{Cc}\p{Cf}])\X", regex.V1)


@cache
def unspaced_runs() -> "regex.Pattern[str]":
    import regex

    return regex.compile(rf"[{_UNSPACED}][{_UNSPACED}\p{{M}}]+")


def _fold(word: str) -> str:
    """An emoji means the same in any skin tone, and with or without the mark that asks for its picture."""
    return fold_case(word) if word.isalnum() else fold_case(word.translate(_EMOJI_STYLES) or word)


def tokenize(text: str) -> list[Token]:
    pattern, fold = (_ASCII_TOKEN, str.lower) if text.isascii() else (_any_token(), _fold)
    return [_new_token(Token, (word := m[0], m.start(), m.end(), fold(word))) for m in pattern.finditer(text)]


def cut(token: Token, offsets: list[int]) -> list[Token]:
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
            for token in tokenize(example.text) if starts else ():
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
        message.tokens = tokenize(message.text)
        if self.state.words:
            message.tokens = [piece for token in message.tokens for piece in cut(token, sorted(set(self._cuts(token))))]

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
