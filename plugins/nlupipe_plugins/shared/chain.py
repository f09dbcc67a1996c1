"""The best valid BIO sequence under a linear chain, and how certain each of its tags is."""

import numpy as np

from nlupipe.plugin import Floats

_FORBIDDEN = -1e4


class Chain:
    def __init__(self, transitions: Floats) -> None:
        """`transitions[a, b]` scores tag `b` after tag `a`, numbered as in `bio`."""
        tags = np.arange(len(transitions))
        is_inside = (tags > 0) & (tags % 2 == 0)
        continues = (tags[:, None] == tags) | (tags[:, None] == tags - 1)
        allowed = np.where(is_inside & ~continues, _FORBIDDEN, transitions)
        self._into = np.ascontiguousarray(allowed.T, np.float32)
        self._opening = np.where(is_inside, _FORBIDDEN, 0).astype(np.float32)
        self._factors = np.exp((allowed - allowed.max()).astype(np.float64))
        self._tags = tags

    def best_tags(self, scores: Floats) -> list[int]:
        """Viterbi, for scores with a row for each token and a column for each tag."""
        best = scores[0] + self._opening
        came_from = []
        for row in scores[1:]:
            paths = self._into + best
            came_from.append(paths.argmax(axis=1))
            best = paths[self._tags, came_from[-1]] + row
        tags = [int(best.argmax())]
        for previous in reversed(came_from):
            tags.append(int(previous[tags[-1]]))
        return tags[::-1]

    def confidences(self, scores: Floats, tags: list[int]) -> list[float]:
        """The marginal probability of each of `tags`, by the forward-backward algorithm."""
        factors = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -100), dtype=np.float64)
        forward, backward = factors.copy(), np.ones_like(factors)
        forward[0] *= self._opening == 0
        for position in range(1, len(factors)):
            forward[position] *= forward[position - 1].dot(self._factors)
            forward[position] /= forward[position].sum()
            behind = self._factors.dot(factors[-position] * backward[-position])
            backward[-position - 1] = behind / behind.sum()
        joint = forward * backward
        return (joint[np.arange(len(tags)), tags] / joint.sum(axis=1)).tolist()  # type: ignore[no-any-return]
