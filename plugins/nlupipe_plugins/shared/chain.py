"""The best valid BIO sequence under a linear chain, and how certain each of its tags is."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlupipe.plugin import Floats

_FORBIDDEN = -1e4
# A step then shrinks the sums of paths by at most about e^-100, so several steps stay within a float's range.
_LEAST_SCORE = -70
_RESCALE_EVERY = 5


def valid_moves(tag_count: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which tags may come first, and at `[a, b]` whether `b` may follow `a`. They are numbered as in `bio`."""
    tags = np.arange(tag_count)
    opens = (tags == 0) | (tags % 2 == 1)
    return opens, opens | (tags[:, None] == tags) | (tags[:, None] == tags - 1)


class Chain:
    """Decodes scores that have a row for each token and a column for each tag."""

    def __init__(self, transitions: Floats) -> None:
        """`transitions[a, b]` scores tag `b` after tag `a`."""
        self._opens, valid = valid_moves(len(transitions))
        allowed = np.where(valid, transitions, _FORBIDDEN)
        self._into = np.ascontiguousarray(allowed.T, np.float32)
        self._factors = np.exp((allowed - allowed.max()).astype(np.float64))
        self._factors_into = np.ascontiguousarray(self._factors.T)

    def decode(self, scores: Floats) -> tuple[list[int], list[float]]:
        """The best sequence of tags, and the probability of each."""
        marginals = self._marginals(scores)
        tags, confidences = marginals.argmax(axis=1).tolist(), marginals.max(axis=1).tolist()
        # The likeliest tags together then have more than half of the probability, so no other sequence is better.
        if len(tags) - sum(confidences) >= 0.5:
            tags = self._viterbi(scores)
            confidences = marginals[np.arange(len(tags)), tags].tolist()
        return tags, confidences

    def _viterbi(self, scores: Floats) -> list[int]:
        best = scores.copy()
        best[0, ~self._opens] += _FORBIDDEN
        every_tag = np.arange(len(self._into))
        for before, row in pairwise(best):
            paths = self._into + before
            row += paths[every_tag, paths.argmax(axis=1)]
        tags = [int(best[-1].argmax())]
        for row in best[-2::-1]:
            tags.append(int((row + self._into[tags[-1]]).argmax()))
        return tags[::-1]

    def _marginals(self, scores: Floats) -> NDArray[Any]:
        """By the forward-backward algorithm."""
        factors = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), _LEAST_SCORE), dtype=np.float64)
        forward, backward = np.empty((2, *factors.shape))
        ahead, behind = self._opens.astype(np.float64), np.ones(len(self._opens))
        forward[0], backward[-1] = ahead, behind
        for step in range(1, len(factors)):
            ahead = self._factors_into.dot(ahead * factors[step - 1], forward[step])
            behind = self._factors.dot(behind * factors[-step], backward[-step - 1])
            if step % _RESCALE_EVERY == 0:
                ahead /= ahead.sum()
                behind /= behind.sum()
        # Each side is scaled first, since their product could be too small.
        factors *= forward / forward.sum(axis=1, keepdims=True)
        factors *= backward
        factors /= factors.sum(axis=1, keepdims=True)
        return factors
