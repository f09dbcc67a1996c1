"""Trains a linear chain with crfsuite, and keeps its weights as arrays.

numpy then decodes them. So the decoder can forbid invalid BIO and is safe in threads, and no file from a model
reaches a parser written in C.
"""

import ctypes
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from nlupipe.plugin import Floats, Integers

_in_use = Lock()
_NEGLIGIBLE = 1e-3


class Sentence(NamedTuple):
    attributes: list[dict[str, float]]
    vectors: Floats | None


@dataclass
class ChainWeights:
    attributes: list[str]
    starts: Integers
    """Attribute `n` gives `weights[starts[n]:starts[n + 1]]` to the `tags` at those places."""
    tags: Integers
    weights: Floats
    vector_weights: Floats
    transitions: Floats

    def scores(self, sentence: Sentence) -> Floats:
        """A row for each token and a column for each tag."""
        shape = len(sentence.attributes), len(self.transitions)
        number_of, unknown = self._numbers.get, len(self.attributes)
        numbers = np.array([number_of(name, unknown) for row in sentence.attributes for name in row])
        values = np.array([value for row in sentence.attributes for value in row.values()])
        rows = np.arange(0, shape[0] * shape[1], shape[1]).repeat([len(row) for row in sentence.attributes])
        starts = self.starts[numbers]
        counts = self.starts.take(numbers + 1, mode="clip") - starts
        ends = counts.cumsum()
        places = np.arange(ends[-1]) + (starts - ends + counts).repeat(counts)
        cells = rows.repeat(counts) + self.tags[places]
        sums = np.bincount(cells, self.weights[places] * values.repeat(counts), shape[0] * shape[1])
        scores = sums.reshape(shape).astype(np.float32)
        return scores if sentence.vectors is None else scores + sentence.vectors @ self.vector_weights

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.attributes, range(len(self.attributes)), strict=True))


def train_chain(
    sentences: Iterable[Sentence], tags: list[list[int]], tag_count: int, vector_size: int, seed: int, **options: Any
) -> ChainWeights:
    from sklearn_crfsuite import CRF

    # Attributes go by number, which passes through crfsuite's text dump unharmed whatever a word holds.
    vector_codes = [b"%d" % place for place in range(vector_size)]
    codes: dict[str, bytes] = {}

    def coded() -> Iterator[list[dict[bytes, float]]]:
        for sentence in sentences:
            rows = [
                {
                    codes.get(name) or codes.setdefault(name, b"%d" % (vector_size + len(codes))): value
                    for name, value in row.items()
                }
                for row in sentence.attributes
            ]
            for row, vector in zip(rows, () if sentence.vectors is None else sentence.vectors.tolist(), strict=False):
                row.update(zip(vector_codes, vector, strict=True))
            yield rows

    # crfsuite would drop each feature whose values sum to less than `min_freq`: half of those of the vectors.
    crf = CRF(min_freq=-1e30, all_possible_transitions=True, **options)
    with _in_use:
        # crfsuite shuffles with the C library's generator, and has no option to seed it.
        ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).srand(1 + seed % 2**30)
        crf.fit(coded(), [list(map(str, own)) for own in tags])
    transitions = np.zeros((tag_count, tag_count), np.float32)
    for (earlier, later), weight in crf.transition_features_.items():
        transitions[int(earlier), int(later)] = weight
    learnt = sorted((int(code), int(tag), w) for (code, tag), w in crf.state_features_.items() if abs(w) > _NEGLIGIBLE)
    columns = np.array(learnt).reshape(-1, 3).T
    numbers, own_tags, weights = columns[0].astype(np.int32), columns[1].astype(np.int32), columns[2].astype(np.float32)
    named = numbers >= vector_size
    vector_weights = np.zeros((vector_size, tag_count), np.float32)
    vector_weights[numbers[~named], own_tags[~named]] = weights[~named]
    kept, starts = np.unique(numbers[named], return_index=True)
    names = list(codes)
    return ChainWeights(
        [names[number - vector_size] for number in kept],
        np.append(starts, named.sum()).astype(np.int32),
        own_tags[named],
        weights[named],
        vector_weights,
        transitions,
    )
