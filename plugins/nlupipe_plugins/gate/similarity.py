"""How similar a message is to one intent's training examples: as it stands, and with its slot values set aside."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from nlupipe import Message
from nlupipe.plugin import Floats, Integers, text_hash
from nlupipe_plugins.shared.onnx_runner import unit

# The weights of the nearest example, the second and the third.
_NEIGHBOURS = (0.6, 0.25, 0.15)
_SPARSE_BESIDE_DENSE = 0.3
_hash = lru_cache(maxsize=2**12)(text_hash)


@dataclass
class SparseRows:
    """Sparse vectors end to end, and where each starts."""

    indices: Integers
    values: Floats
    starts: Integers


@dataclass
class Neighbours:
    """The features of one intent's examples, and the distinct frames of those that have slots."""

    sparse: dict[str, SparseRows]
    dense: dict[str, Floats]
    frames: list[list[str]]
    """Each as the sorted hashes of its words and word pairs, since a frame is most of a training sentence."""

    @classmethod
    def of(cls, messages: Sequence[Message], frames: list[list[str]]) -> "Neighbours":
        """From the messages of one intent."""
        sparse = {}
        for step in messages[0].sparse:
            vectors = [message.sparse[step] for message in messages]
            # Each row ends in a zero, because reduceat cannot sum an empty one.
            indices = np.concatenate([part for vector in vectors for part in (vector.indices, [0])]).astype(np.int32)
            values = np.concatenate([part for vector in vectors for part in (vector.values, [0])]).astype(np.float32)
            sparse[step] = SparseRows(indices, values, np.cumsum([0, *(len(v.indices) + 1 for v in vectors[:-1])]))
        dense = {step: np.array([unit(message.dense[step]) for message in messages]) for step in messages[0].dense}
        return cls(sparse, dense, [sorted(_grams(frame)) for frame in frames])

    def similarity(self, message: Message, without: Sequence[int] = ()) -> float:
        """From 0 to 1. The examples at `without` are left out."""
        sparse_weight = _SPARSE_BESIDE_DENSE if self.dense else 1.0
        total: Floats | None = None
        for step, rows in self.sparse.items():
            if (vector := message.sparse.get(step)) is not None:
                spread = np.zeros(vector.size + 1, np.float32)
                spread[vector.indices] = vector.values
                products = np.add.reduceat(spread.take(rows.indices) * rows.values, rows.starts)
                total = products if total is None else total + products
        weight = 0.0 if total is None else sparse_weight * len(self.sparse)
        for step, matrix in self.dense.items():
            if step in message.dense:
                products = matrix.dot(unit(message.dense[step])) / np.float32(sparse_weight)
                total, weight = products if total is None else total + products, weight + 1
        if total is None:
            return 1.0
        if without:
            total[without] = -np.inf
        total.sort()
        nearest = total[len(without) :][: -len(_NEIGHBOURS) - 1 : -1].tolist() or [0.0]
        mean = sum(map(float.__mul__, nearest, _NEIGHBOURS)) / sum(_NEIGHBOURS[: len(nearest)])
        return min(1.0, max(0.0, mean * sparse_weight / weight))

    def frame_similarity(self, frame: list[str], without: list[str] | None = None) -> float:
        """The cosine of the words and word pairs of `frame` and of the nearest example's frame."""
        own, left_out = _grams(frame), without and sorted(_grams(without))
        lengths, holders = self._frame_index
        positions = np.frombuffer(b"".join([holders.get(gram, b"") for gram in own]), np.intp)
        cosines = np.bincount(positions, minlength=len(lengths)) / lengths
        if left_out:
            cosines[[other == left_out for other in self.frames]] = 0
        return max(cosines.tolist()) / sqrt(len(own)) if len(positions) else 0.0

    @cached_property
    def _frame_index(self) -> tuple[NDArray[np.float64], dict[str, bytes]]:
        """Each frame's length as a vector, and for each gram the packed positions of the frames that have it."""
        holders = defaultdict[str, list[int]](list)
        for position, own in enumerate(self.frames):
            for gram in own:
                holders[gram].append(position)
        lengths = np.sqrt([len(own) or 1 for own in self.frames])
        return lengths, {gram: np.array(own, np.intp).tobytes() for gram, own in holders.items()}


def _grams(frame: list[str]) -> set[str]:
    return {*map(_hash, frame), *map(_hash, map(" ".join, pairwise(frame)))}
