"""Softmax regression over a message's sparse and dense features: fitting it, calibrating it and scoring with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nlupipe import Message
from nlupipe.plugin import Floats, Integers

_MAX_ITERATIONS = 60
_TOLERANCE = 1e-3
_LARGEST_SCORE_CHANGE = 20
# Up to this many examples, their dot products are cheaper to keep than to compute in each iteration.
_KEEP_PRODUCTS_UP_TO = 2500


@dataclass
class Weights:
    """A trained linear model over the features of a message."""

    sparse: dict[str, Floats]
    """For each step's features, a row a feature and a column a class. So are `dense`."""
    dense: dict[str, Floats]
    bias: Floats

    def scores(self, messages: Sequence[Message]) -> Floats:
        """Row by row, because a matrix product would round a message's scores differently in each batch."""
        scores = np.empty((len(messages), len(self.bias)), np.float32)
        scores[:] = self.bias
        for step, weights in self.sparse.items():
            vectors = [message.sparse[step] for message in messages]
            scores += [vector.values.dot(weights.take(vector.indices, 0)) for vector in vectors]
        for step, weights in self.dense.items():
            scores += [message.dense[step].dot(weights) for message in messages]
        return scores


def softmax(scores: Floats) -> Floats:
    """Scores as probabilities that sum to 1 along the last axis."""
    shares: Floats = np.exp(scores - np.maximum.reduce(scores, -1, keepdims=True))
    shares /= np.add.reduce(shares, -1, keepdims=True)
    return shares


def sparse_matrix(messages: Sequence[Message], step: str) -> Any:
    """One step's sparse features as a scipy matrix, with a row for each message."""
    from scipy.sparse import csr_array

    vectors = [message.sparse[step] for message in messages]
    ends = np.cumsum([0, *(len(vector.indices) for vector in vectors)])
    parts = np.concatenate([v.values for v in vectors]), np.concatenate([v.indices for v in vectors]), ends
    return csr_array(parts, shape=(len(vectors), vectors[0].size), dtype=np.float32)


class SoftmaxProblem:
    """Training messages as matrices, which the fit on everything and the fits on folds share.

    The weights are a sum of the examples' features, so the solver looks for one coefficient for each example and
    class. A bot has far fewer examples than features, which makes this many times faster than solving for weights.
    """

    def __init__(self, messages: Sequence[Message], labels: Integers, class_count: int, sparse_weight: float) -> None:
        self._labels, self._class_count = labels, class_count
        self._sparse = {step: sparse_matrix(messages, step) for step in messages[0].sparse}
        dense = {
            step: np.array([message.dense[step] for message in messages], np.float32) for step in messages[0].dense
        }
        self._means = {step: block.mean(axis=0) for step, block in dense.items()}
        self._dense = {step: block - self._means[step] for step, block in dense.items()}
        self._sparse_weight = np.float32(sparse_weight if dense else 1)
        self._products = None
        if len(messages) <= _KEEP_PRODUCTS_UP_TO:
            self._products = sum(self._sparse_weight * (block @ block.T).toarray() for block in self._sparse.values())
            self._products += sum(block @ block.T for block in self._dense.values())

    def solve(self, rows: Sequence[int], strength: float, balance: float) -> Floats:
        """Coefficients that fit the examples at `rows`, and are zero for the others.

        It minimises cross-entropy plus |weights|² / (2 `strength`) by conjugate gradients with a Newton step length.
        """
        total = len(self._labels)
        counts = np.bincount(self._labels[rows], minlength=self._class_count)
        importance = np.zeros((total, 1), np.float32)
        importance[rows, 0] = counts[self._labels[rows]] ** -float(balance)
        importance *= strength * len(rows) / importance.sum()
        coefficients, scores, direction, change = np.zeros((4, total, self._class_count), np.float32)
        last_gradient, last_slope, first_slope = coefficients, np.inf, None
        for _ in range(_MAX_ITERATIONS):
            shares = softmax(scores)
            gradient = importance * shares + coefficients
            gradient[np.arange(total), self._labels] -= importance[:, 0]
            pushed = self.scores(gradient)
            slope = float(np.vdot(gradient, pushed))
            first_slope = first_slope or slope
            if slope <= _TOLERANCE**2 * first_slope:
                break
            momentum = max(0.0, (slope - float(np.vdot(last_gradient, pushed))) / last_slope)
            direction, change = momentum * direction - gradient, momentum * change - pushed
            length = self._step_length(scores, shares, change, importance, coefficients, direction)
            coefficients, scores = coefficients + length * direction, scores + length * change
            last_gradient, last_slope = gradient, slope
        return coefficients

    def _step_length(
        self,
        scores: Floats,
        shares: Floats,
        change: Floats,
        importance: Floats,
        coefficients: Floats,
        direction: Floats,
    ) -> float:
        weights = importance[:, 0]
        linear = float(np.vdot(coefficients, change) - weights @ change[np.arange(len(change)), self._labels])
        quadratic = float(np.vdot(direction, change))
        longest_move = _LARGEST_SCORE_CHANGE / max(float(change.max()), 1e-12)
        length, low, high, first = 0.0, 0.0, np.inf, None
        for attempt in range(8):
            weighted = (softmax(scores + length * change) if attempt else shares) * change
            means = weighted.sum(axis=1)
            slope = float(weights @ means) + linear + length * quadratic
            first = first or abs(slope)
            if attempt and abs(slope) < 0.3 * first:
                break
            curvature = float(weights @ (np.einsum("ij,ij->i", weighted, change) - means**2)) + quadratic
            low, high = (length, high) if slope < 0 else (low, length)
            # Where the softmax is flat, as at the start with many classes, Newton's step is far too long.
            length = min(length - slope / max(curvature, 1e-12), length + longest_move)
            margin = 0.1 * (high - low) if high < np.inf else 0
            length = min(max(length, low + margin), high - margin)
        return length

    def scores(self, coefficients: Floats) -> Floats:
        """The scores of all the examples."""
        if self._products is not None:
            return self._products @ coefficients
        scores = np.zeros_like(coefficients)
        for block in self._sparse.values():
            scores += self._sparse_weight * (block @ (block.T @ coefficients))
        for block in self._dense.values():
            scores += block @ (block.T @ coefficients)
        return scores

    def weights(self, coefficients: Floats) -> Weights:
        """The model that a solution stands for. Its coefficients have a row for each training message."""
        sparse = {step: self._sparse_weight * (block.T @ coefficients) for step, block in self._sparse.items()}
        dense = {step: block.T @ coefficients for step, block in self._dense.items()}
        bias = np.zeros(self._class_count, np.float32) - sum(self._means[step] @ dense[step] for step in dense)
        return Weights(sparse, dense, bias)


def best_inverse_temperature(scores: Floats, labels: Integers) -> float:
    """The factor on held-out scores that makes their softmax most likely, drawn towards 1 where they are few."""
    margins = scores - scores[np.arange(len(labels)), labels][:, None]
    # A bisection, because importing scipy.optimize would add a tenth to the time that a small bot takes to train.
    low, high = np.log(0.25), np.log(8.0)
    for _ in range(12):
        middle = (low + high) / 2
        factor = np.float32(np.exp(middle))
        slope = factor * np.vdot(softmax(factor * margins), margins) + 4 * middle
        low, high = (middle, high) if slope < 0 else (low, middle)
    return float(np.exp((low + high) / 2))
