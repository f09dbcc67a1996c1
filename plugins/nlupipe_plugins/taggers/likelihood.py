"""The gradient of a linear chain's log loss, for a batch of sentences at once."""

import numpy as np

from nlupipe.plugin import Floats, Integers
from nlupipe_plugins.shared.chain import valid_moves

_LEAST_SCORE = -30


class ChainLoss:
    """The negative log probability of the right tags, among all valid BIO sequences."""

    def __init__(self, tag_count: int) -> None:
        self._opens, self._valid = valid_moves(tag_count)

    def gradients(
        self, scores: Floats, transitions: Floats, tags: Integers, lengths: Integers
    ) -> tuple[Floats, Floats]:
        """By `scores`, which has a row for each token of each sentence in turn, and by `transitions`."""
        order, counts, before = _by_position(lengths)
        tags, later = tags[order], slice(counts[0], None)
        moves = np.exp(transitions - transitions.max()) * self._valid
        factors = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), _LEAST_SCORE)).take(order, axis=0)
        starts = [0, *np.cumsum(counts).tolist()]

        forward, totals = factors.copy(), np.empty((len(factors), 1), np.float32)
        forward[: counts[0]] *= self._opens
        for position, count in enumerate(counts):
            own = slice(starts[position], starts[position + 1])
            rows = forward[own]
            if position:
                rows *= forward[starts[position - 1] : starts[position - 1] + count].dot(moves)
            rows /= np.add.reduce(rows, axis=1, keepdims=True, out=totals[own])

        factors /= totals
        backward, moves_back = np.ones_like(factors), np.ascontiguousarray(moves.T)
        for position in range(len(counts) - 1, 0, -1):
            own = slice(starts[position], starts[position + 1])
            factors[own] *= backward[own]
            factors[own].dot(moves_back, backward[starts[position - 1] : starts[position - 1] + counts[position]])

        by_transitions = moves * forward[before].T.dot(factors[later])
        np.subtract.at(by_transitions, (tags[before], tags[later]), np.float32(1))
        by_scores = np.empty_like(scores)
        by_scores[order] = forward * backward
        by_scores[order, tags] -= 1
        return by_scores, by_transitions


def _by_position(lengths: Integers) -> tuple[Integers, list[int], Integers]:
    """Orders tokens by their position, the longest sentence first, so that each step of a pass is one slice.

    Also gives the number of tokens at each position, and for each token past the first the place of the one before.
    """
    longest_first = np.argsort(-lengths, kind="stable")
    positions, sentences = np.nonzero(np.arange(lengths.max())[:, None] < lengths[longest_first])
    counts = np.bincount(positions)
    order = (lengths.cumsum() - lengths)[longest_first][sentences] + positions
    before = (counts.cumsum() - counts)[positions - 1] + sentences
    return order, counts.tolist(), before[counts[0] :]
