"""Reads whole names off the encoder's probabilities for each token."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from nlupipe import Token
from nlupipe.plugin import TokenCues
from nlupipe_plugins.shared.name_types import NAME_TYPES

_EVEN = 0.5


class Name(NamedTuple):
    """A span of the text, its type, and the probability that it has that type."""

    start: int
    end: int
    type: str
    confidence: float


def find_names(tokens: Sequence[Token], cues: TokenCues) -> Iterator[Name]:
    """The names in a text, in order. They do not overlap."""
    edges = np.stack([cues.kinds[kind] for kind in NAME_TYPES], axis=1)
    shares = edges.sum(axis=2)
    begins, continues = edges.sum(axis=1).T
    for is_name, run in groupby(range(len(tokens)), key=(begins + continues > _EVEN).tolist().__getitem__):
        if not is_name:
            continue
        places = list(run)
        firsts = [at for at in places[1:] if begins[at] > continues[at] and tokens[at - 1].end < tokens[at].start]
        for first, end in zip([places[0], *firsts], [*firsts, places[-1] + 1], strict=True):
            if own := _trimmed(tokens, first, end):
                votes = shares[own.start : own.stop].mean(axis=0)
                yield Name(tokens[own[0]].start, tokens[own[-1]].end, NAME_TYPES[votes.argmax()], float(votes.max()))


def _trimmed(tokens: Sequence[Token], first: int, end: int) -> range:
    """Without the signs at its ends, and with the whole of a word such as "O'Neil" or "Mary-Jane"."""
    while first < end and not tokens[first].text[0].isalnum():
        first += 1
    while first < end and not tokens[end - 1].text[0].isalnum():
        end -= 1
    while first < end and _joins(tokens, first - 1):
        first -= 2
    while first < end and _joins(tokens, end) and len(tokens[end + 1].text) > 1 + (tokens[end].text != "-"):
        end += 2
    return range(first, end)


def _joins(tokens: Sequence[Token], at: int) -> bool:
    if not 0 < at < len(tokens) - 1 or tokens[at].text not in "-'’":
        return False
    before, sign, after = tokens[at - 1 : at + 2]
    return before.end == sign.start and sign.end == after.start and (before.text + after.text).isalnum()
