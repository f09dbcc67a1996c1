"""Trains a conditional random field by stochastic gradient descent, in numpy."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nlupipe.plugin import Floats, Integers, Progress
from nlupipe_plugins.shared.bio import OUTSIDE
from nlupipe_plugins.taggers.corpus import Corpus
from nlupipe_plugins.taggers.factors import TagFactors
from nlupipe_plugins.taggers.likelihood import ChainLoss
from nlupipe_plugins.taggers.vectors import VectorInputs
from nlupipe_plugins.taggers.weights import AttributeWeights, ChainWeights

_STEPS, _FEWEST_PASSES = 200, 6
_SENTENCES_A_BATCH = 16, 48
_TOKENS_A_BATCH = 2000
_TRANSITION_RATE, _FACTOR_TRANSITION_RATE, _VECTOR_RATE = 0.3, 0.05, 0.002
# Beside vectors, attributes learn more slowly, or they would fit the examples before the vectors had their say.
_ATTRIBUTE_RATE, _ATTRIBUTE_RATE_BESIDE_VECTORS = 0.35, 0.22
# AdaGrad starts from this sum of squares, so a feature whose gradient is small keeps weights that can be left out.
_FIRST_SQUARES = 10
_ATTRIBUTE_DROPOUT, _VECTOR_DROPOUT = 0.3, 0.5
# The right tag must win by a margin. That over O is wider, since a tagger of few examples misses more than it invents.
_MARGIN, _MISS_MARGIN = 4, 2
_FEW_SENTENCES = 1000
# Margins make scores too sure. Times this, confidences are about right on held-out sentences.
_CALIBRATION = 0.5
_NEGLIGIBLE = 0.05
# 200 MB. Only a bot with many thousands of examples and over a hundred slots has to give up its rarest attributes.
_MOST_WEIGHTS = 50_000_000


def train_crf(
    corpus: Corpus,
    factors: TagFactors,
    inputs: VectorInputs | None,
    passes: int | None,
    c2: float,
    seed: int,
    progress: Progress,
) -> ChainWeights:
    """Minimises the log loss with margins, plus `c2` times the squares of the attributes' weights."""
    random, matrix = np.random.default_rng(seed), factors.matrix
    loss, transitions = ChainLoss(matrix.shape[1]), _Transitions(matrix)
    corpus.keep_commonest(_MOST_WEIGHTS // len(matrix))
    sparse = _AttributeLayer(corpus, len(matrix), _ATTRIBUTE_RATE_BESIDE_VECTORS if inputs else _ATTRIBUTE_RATE, c2)
    dense = _VectorLayer(inputs.size, factors.shared) if inputs else None
    hide_attributes, hide_vectors = _Dropout(_ATTRIBUTE_DROPOUT, random), _Dropout(_VECTOR_DROPOUT, random)
    firsts, batches = corpus.lengths.cumsum() - corpus.lengths, list(_batches(corpus.lengths, passes, random))
    miss_margin = _MISS_MARGIN * min(1, _FEW_SENTENCES / len(corpus.lengths))
    for step, batch in enumerate(batches):
        if step % _STEPS == _STEPS - 1:
            progress(f"Learning slots: {step / len(batches):.0%}")
        lengths = corpus.lengths[batch]
        tokens = (firsts[batch] - lengths.cumsum() + lengths).repeat(lengths) + np.arange(lengths.sum())
        features, tags = corpus.with_dropout(tokens, lengths, random), corpus.tags[tokens]
        hide_attributes(features.data)
        scores = features @ sparse.weights
        if inputs and dense:
            vectors = np.concatenate([inputs(corpus.messages[number]) for number in batch])
            hide_vectors(vectors.ravel())
            scores[:, : factors.shared] += vectors.dot(dense.weights)
        scores = scores.dot(matrix)
        scores[np.arange(len(tags)), tags] -= _MARGIN
        scores[tags != OUTSIDE, OUTSIDE] += miss_margin

        by_scores, by_transitions = loss.gradients(scores, transitions.weights, tags, lengths)
        by_factors, pace = by_scores.dot(matrix.T), min(1.0, 2 - 2 * step / len(batches))
        sparse.step(features, by_factors, pace)
        transitions.step(by_transitions, pace)
        if dense:
            dense.step(vectors.T.dot(by_factors[:, : factors.shared]), pace)

    vector_weights = inputs.folded_into(dense.weights) if inputs and dense else None
    return ChainWeights(
        sparse.pruned(corpus), vector_weights, _CALIBRATION * matrix, _CALIBRATION * transitions.weights
    )


def _batches(lengths: Integers, passes: int | None, random: "np.random.Generator") -> Iterator[Integers]:
    """The numbers of the sentences of each step. By default, a small corpus gets as many passes as fill `_STEPS`."""
    size = np.clip(len(lengths) // _STEPS, *_SENTENCES_A_BATCH)
    count = min(len(lengths), max(-(-len(lengths) // size), lengths.sum() // _TOKENS_A_BATCH))
    tokens_a_step = int(lengths.sum() // count)
    steps = min(_STEPS, _STEPS * _TOKENS_A_BATCH // 4 // tokens_a_step)
    for _ in range(passes or max(_FEWEST_PASSES, round(steps / count))):
        yield from np.array_split(random.permutation(len(lengths)), count)


class _Dropout:
    """Zeroes a share of some numbers, and scales up the rest."""

    def __init__(self, share: float, random: "np.random.Generator") -> None:
        self._share, self._random, self._masks = share, random, np.zeros(0, np.float32)

    def __call__(self, numbers: Floats) -> None:
        # Fresh random numbers for each batch would cost more than the rest of the step.
        if len(self._masks) < 2 * len(numbers):
            kept = self._random.random(3 * len(numbers), np.float32) >= self._share
            self._masks = (kept / (1 - self._share)).astype(np.float32)
        start = self._random.integers(len(self._masks) - len(numbers))
        numbers *= self._masks[start : start + len(numbers)]


class _AttributeLayer:
    """AdaGrad with one rate for each attribute. A step touches only the attributes of its batch."""

    def __init__(self, corpus: Corpus, width: int, rate: float, c2: float) -> None:
        count, self._rate = len(corpus.attributes), rate
        self.weights = np.zeros((count, width), np.float32)
        self._squares = np.full(count, _FIRST_SQUARES, np.float32)
        # The penalty of an attribute is shared out among the tokens that have it.
        self._penalties = (2 * c2 / np.bincount(corpus.features.indices, minlength=count)).astype(np.float32)
        self._places = np.zeros(count, np.int32)

    def step(self, features: Any, by_factors: Floats, pace: float) -> None:
        from scipy.sparse import csc_array

        # The distinct attributes, without the sorting of np.unique.
        every, numbers = np.arange(features.nnz, dtype=np.int32), features.indices.astype(np.intp)
        self._places[numbers] = every
        distinct = numbers[self._places.take(numbers) == every]
        self._places[distinct] = every[: len(distinct)]
        places = self._places.take(numbers)

        gradient = csc_array((features.data, places, features.indptr), (len(distinct), len(by_factors))) @ by_factors
        weights = self.weights.take(distinct, axis=0)
        gradient += weights * (self._penalties[distinct] * np.bincount(places)).astype(np.float32)[:, None]
        self._squares[distinct] += np.einsum("ij,ij->i", gradient, gradient)
        gradient *= (pace * self._rate / np.sqrt(self._squares[distinct]))[:, None]
        weights -= gradient
        self.weights[distinct] = weights

    def pruned(self, corpus: Corpus) -> AttributeWeights:
        """Without the weights that hardly change a score, which are most."""
        features = corpus.features
        typical = np.bincount(features.indices, np.abs(features.data)) / np.bincount(features.indices)
        least = (_NEGLIGIBLE / (typical + 1e-9)).astype(np.float32)[:, None]
        numbers, factors = np.nonzero((self.weights > least) | (self.weights < -least))
        return AttributeWeights.of(corpus.attributes, numbers, factors, self.weights[numbers, factors])


class _Transitions:
    """AdaGrad on a weight for each pair of tags, and on one for each pair of their factors."""

    def __init__(self, matrix: Floats) -> None:
        self._matrix = matrix
        self.weights = np.zeros((matrix.shape[1],) * 2, np.float32)
        self._squares = np.full_like(self.weights, _FIRST_SQUARES)
        self._factor_squares = np.full((len(matrix),) * 2, _FIRST_SQUARES, np.float32)

    def step(self, gradient: Floats, pace: float) -> None:
        by_factors = self._matrix @ gradient @ self._matrix.T
        self._squares += gradient**2
        self._factor_squares += by_factors**2
        by_factors *= pace * _FACTOR_TRANSITION_RATE / np.sqrt(self._factor_squares)
        self.weights -= pace * _TRANSITION_RATE * gradient / np.sqrt(self._squares)
        self.weights -= self._matrix.T @ by_factors @ self._matrix


class _VectorLayer:
    """Adam (Kingma and Ba 2015)."""

    _MOMENTUM, _MEMORY = 0.9, 0.99

    def __init__(self, size: int, width: int) -> None:
        self.weights, self._mean, self._squares = np.zeros((3, size, width), np.float32)
        self._steps = 0

    def step(self, gradient: Floats, pace: float) -> None:
        self._steps += 1
        self._mean *= self._MOMENTUM
        self._mean += gradient
        self._squares *= self._MEMORY
        self._squares += np.square(gradient, out=gradient)
        # Both are sums, so these factors make means of them.
        first, second = ((1 - rate) / (1 - rate**self._steps) for rate in (self._MOMENTUM, self._MEMORY))
        change = np.sqrt(self._squares, out=gradient)
        change += 1e-5
        np.divide(self._mean, change, out=change)
        change *= pace * _VECTOR_RATE * first / second**0.5
        self.weights -= change
