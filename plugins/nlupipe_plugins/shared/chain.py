"""The best valid BIO sequence under a linear chain, and how certain each of its tags is."""

from math import inf
from operator import itemgetter
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from nlupipe.plugin import Floats

_FORBIDDEN = -1e4
# With this floor under a token's scores, the sums of paths stay within a float's range from one rescaling to the next.
_LEAST_SCORE = -45
_RESCALE_EVERY = 5
_LEAST_CHANCE = 0.005

_Path: TypeAlias = "tuple[float, int, float, _Path | None]"
"""Its score, its last tag, that tag's probability, and the path up to there."""


def valid_moves(tag_count: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which tags may come first, and at `[a, b]` whether `b` may follow `a`. They are numbered as in `bio`."""
    tags = np.arange(tag_count)
    opens = (tags == 0) | (tags % 2 == 1)
    return opens, opens | (tags[:, None] == tags) | (tags[:, None] == tags - 1)


class Chain:
    """Decodes scores that have a row for each token and a column for each tag."""

    def __init__(self, transitions: Floats) -> None:
        """`transitions[a, b]` scores tag `b` after tag `a`."""
        opens, valid = valid_moves(len(transitions))
        allowed = np.where(valid, transitions, _FORBIDDEN).astype(np.float64)
        self._opens, self._closes = opens.astype(np.float64), np.ones(len(opens))
        self._into: list[list[float]] = allowed.T.tolist()
        self._factors = np.ascontiguousarray(np.exp(allowed - allowed.max()))

    def decode(self, scores: Floats) -> tuple[list[int], list[float]]:
        """The best sequence of tags, and the probability of each.

        It is Viterbi's search, but only among the tags that have a chance, which are one or two for most tokens.
        """
        marginals = self._marginals(scores)
        likeliest = marginals.argmax(axis=1).tolist()
        chances = [*map(marginals.item, range(len(likeliest)), likeliest)]
        # The path of the likeliest tags has at least this probability, and so has each tag of the best path.
        if (least := 1 - len(chances) + sum(chances)) > 0.5:
            return likeliest, chances
        likely = marginals >= np.array([max(least, _LEAST_CHANCE * chance) for chance in chances])[:, None]
        positions, tags = likely.nonzero()
        candidates = zip(
            positions.tolist(), tags.tolist(), scores[likely].tolist(), marginals[likely].tolist(), strict=True
        )
        before: list[_Path] = []
        paths: list[_Path] = []
        reached = 0
        for position, tag, score, chance in candidates:
            if position > reached:
                before, paths, reached = paths, [], position
            into, best, best_path = self._into[tag], -inf if position else 0.0, None
            for path in before:
                if (total := path[0] + into[path[1]]) > best:
                    best, best_path = total, path
            paths.append((best + score, tag, chance, best_path))
        last: _Path | None = max(paths, key=itemgetter(0))
        best_tags, confidences = [], []
        while last:
            _, tag, chance, last = last
            best_tags.append(tag)
            confidences.append(chance)
        return best_tags[::-1], confidences[::-1]

    def _marginals(self, scores: Floats) -> NDArray[np.float64]:
        """By the forward-backward algorithm."""
        factors: NDArray[np.float64] = np.subtract(scores, np.maximum.reduce(scores, 1)[:, None], dtype=np.float64)
        np.exp(np.maximum(factors, _LEAST_SCORE, out=factors), out=factors)
        forward, backward = np.empty((2, *factors.shape))
        forward[0], backward[-1] = ahead, behind = self._opens, self._closes
        onward, back, rows, ones = self._factors.T.dot, self._factors.dot, list(factors), self._closes
        for step in range(1, len(rows)):
            ahead = onward(ahead * rows[step - 1], forward[step])
            behind = back(behind * rows[-step], backward[-step - 1])
            if step % _RESCALE_EVERY == 0:
                ahead /= ahead.dot(ones)
                behind /= behind.dot(ones)
        factors *= forward
        factors *= backward
        factors /= factors.dot(ones)[:, None]
        return factors
