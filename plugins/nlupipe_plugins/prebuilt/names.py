"""Reads whole names off the encoder's probabilities for each token."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from nlupipe import Token
from nlupipe.plugin import Floats, TokenCues
from nlupipe_plugins.shared.name_types import NAME_TYPES

_EVEN = 0.5
_MAJORITY, _CAPITALS_VOTE = 1.5, 0.5
_PERSON = NAME_TYPES.index("person")


class Name(NamedTuple):
    """A span of the text, its type, and the probability that it has that type."""

    start: int
    end: int
    type: str
    confidence: float


def find_names(tokens: Sequence[Token], cues: TokenCues, plain_words: Container[str] = ()) -> Iterator[Name]:
    """The names in a text, in order and apart. No person's name ends in a lower-case word of `plain_words`."""
    edges = np.stack([cues.kinds[kind] for kind in NAME_TYPES], axis=1)
    shares = edges.sum(axis=2)
    is_name = shares.sum(axis=1) > _EVEN
    if not is_name.any():
        return
    firsts = [at for at, goes_on in enumerate(_goes_on(tokens, cues, edges), 1) if not goes_on]
    for first, end in pairwise([0, *firsts, len(tokens)]):
        if not is_name[first:end].any():
            continue
        votes = shares[first:end][is_name[first:end]].mean(axis=0)
        # The encoder takes the "money" of "send Sarah money" for a surname.
        if votes.argmax() == _PERSON and is_name[first : end - 1].any() and tokens[end - 1].text in plain_words:
            end -= 1
        if own := _trimmed(tokens, first, end):
            yield Name(tokens[own[0]].start, tokens[own[-1]].end, NAME_TYPES[votes.argmax()], float(votes.max()))


def _goes_on(tokens: Sequence[Token], cues: TokenCues, edges: Floats) -> Iterator[bool]:
    """For each token but the first, whether it is one piece with the token before.

    A surname such as Day or Price often gets no kind, or begins a name of its own. So the cues for the edges of any
    value vote too. Two people seldom stand side by side, so that counts for one name, as two capitals do.
    """
    begins, continues = edges.sum(axis=1).T
    person, is_name = edges[:, _PERSON].sum(axis=1), begins + continues > _EVEN
    other = np.sum([own for kind, own in cues.kinds.items() if kind not in NAME_TYPES], axis=(0, 2))
    is_open, is_later = cues.inside * (1 - cues.ends), cues.inside * (1 - cues.starts)
    votes = (is_open - other)[:-1] + (is_later + continues - other)[1:] + np.minimum(person[:-1], person[1:])
    for at, (before, token) in enumerate(pairwise(tokens), 1):
        are_names, is_glued = is_name[at - 1] and is_name[at], before.end == token.start
        if are_names and (is_glued or continues[at] > begins[at]):
            yield True
        elif is_glued or not (are_names or (before.text + token.text).isalpha()):
            yield False
        else:
            has_capitals = at > 1 and before.text.istitle() and token.text.istitle()
            yield votes[at - 1] + _CAPITALS_VOTE * has_capitals > _MAJORITY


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
