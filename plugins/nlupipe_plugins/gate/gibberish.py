"""Text that says nothing in any language. scripts/letter_odds.py learns the table that tells it from words."""

import re
from array import array
from collections.abc import Container, Sequence
from functools import cache
from pathlib import Path

from nlupipe import Token

ALPHABET = " abcdefghijklmnopqrstuvwxyz"
ODDS_FILE = Path(__file__).with_name("letter_odds.bin")
UNITS_A_NAT = 10
# In nats. Far more messages are words than keys hit at random, so the letters must speak clearly against it.
_LEAST_EVIDENCE = 12
_DRAWN_OUT = re.compile(r"(\w)(?!\1)(\w)\2{2,}")
_LONGEST_ACRONYM = 5


def is_gibberish(tokens: list[Token], known: Container[str]) -> bool:
    """True if no token is known from training, and the text is only signs, or far likelier keys hit at random."""
    words = []
    for token in tokens:
        is_word = token.lower[:1].isalnum()
        if token.lower in known and (is_word or not token.lower.isascii()):
            return False
        if is_word:
            words.append(token)
    if not words:
        return not any(token.lower in known for token in tokens)
    odds = _letter_odds()
    # An acronym is spelt like no word, and "nooooo" is "noo".
    spelt = (word.lower for word in words if not (word.text.isupper() and len(word.text) <= _LONGEST_ACRONYM))
    plain = (_DRAWN_OUT.sub(r"\1\2\2", word) for word in spelt if word.isascii() and word.isalpha())
    evidence = sum(odds[place] for word in plain for place in trigrams(word))
    return evidence > _LEAST_EVIDENCE * UNITS_A_NAT


def trigrams(word: str) -> list[int]:
    """The place in the table of each letter of a word, and of its end, with the two letters before it."""
    codes, size = [0, 0, *map(ALPHABET.index, word), 0], len(ALPHABET)
    return [(first * size + second) * size + third for first, second, third in zip(codes, codes[1:], codes[2:])]  # noqa: B905


@cache
def _letter_odds() -> Sequence[int]:
    return array("b", ODDS_FILE.read_bytes())
