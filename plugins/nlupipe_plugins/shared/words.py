"""Words in any script, with exact offsets."""

import re
from functools import cache
from typing import TYPE_CHECKING

from nlupipe import Token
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

_new_token = tuple.__new__  # Twice as fast as Token(), which is a Python function.


@cache
def _any_token() -> "regex.Pattern[str]":
    import regex

    letter = rf"[\p{{L}}--[{_UNSPACED}]]"
    word = rf"{letter}[{letter}\p{{M}}\u200c\u200d\xad]*"
    return regex.compile(_WORDS.format(word=word, keycap=r"\p{M}*") + r"|(?![\s\p{Cc}\p{Cf}])\X", regex.V1)


@cache
def unspaced_runs() -> "regex.Pattern[str]":
    """Finds the stretches of the scripts that put no space between words."""
    import regex

    return regex.compile(rf"[{_UNSPACED}][{_UNSPACED}\p{{M}}]+")


def _fold(word: str) -> str:
    """An emoji means the same in any skin tone, and with or without the mark that asks for its picture."""
    return fold_case(word) if word.isalnum() else fold_case(word.translate(_EMOJI_STYLES) or word)


def split_words(text: str) -> list[Token]:
    """The same cuts in every pipeline. To compare a text with a message's tokens, use `training.tokenize`."""
    pattern, fold = (_ASCII_TOKEN, str.lower) if text.isascii() else (_any_token(), _fold)
    return [_new_token(Token, (word := m[0], m.start(), m.end(), fold(word))) for m in pattern.finditer(text)]
