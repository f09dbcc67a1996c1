"""What a trained tagger scores tags with."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat

import numpy as np

from nlupipe.plugin import Floats, Integers
from nlupipe_plugins.taggers.attributes import Row
from nlupipe_plugins.taggers.vectors import VectorWeights


@dataclass
class AttributeWeights:
    """A sparse matrix with a row for each attribute and a column for each factor."""

    names: list[str]
    starts: Integers
    """Attribute `n` gives `weights[starts[n]:starts[n + 1]]` to the `factors` at those places."""
    factors: Integers
    weights: Floats

    @classmethod
    def of(cls, names: list[str], numbers: Integers, factors: Integers, weights: Floats) -> "AttributeWeights":
        """From the cells of the matrix. The names are sorted: in the order of first sight they spell the examples."""
        kept = sorted(np.unique(numbers).tolist(), key=names.__getitem__)
        ranks = np.zeros(len(names), np.int32)
        ranks[kept] = np.arange(len(kept))
        rows = ranks[numbers]
        order = rows.argsort(kind="stable")
        starts = rows[order].searchsorted(np.arange(len(kept) + 1)).astype(np.int32)
        narrow = factors[order].astype(np.min_scalar_type(factors.max(initial=0)))
        return cls([names[number] for number in kept], starts, narrow, weights[order])

    def scores(self, rows: list[Row], width: int) -> Floats:
        """A row for each token, and a column for each of `width` factors."""
        widths = [*map(len, rows)]
        total = sum(widths)
        known = map(self._numbers.get, chain.from_iterable(rows), repeat(len(self.names)))
        numbers = np.fromiter(known, np.intp, total)
        values = np.fromiter(chain.from_iterable(map(dict.values, rows)), np.float64, total)
        counts = self._counts.take(numbers)
        ends = counts.cumsum()
        places = (self.starts.take(numbers) - ends + counts).repeat(counts)
        places += np.arange(len(places))
        cells = np.arange(0, len(rows) * width, width).repeat(widths).repeat(counts)
        cells += self.factors.take(places)
        weights = values.repeat(counts)
        weights *= self.weights.take(places)
        return np.bincount(cells, weights, len(rows) * width).reshape(-1, width).astype(np.float32)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.names, range(len(self.names)), strict=True))

    @cached_property
    def _counts(self) -> Integers:
        """The last is that of an unknown attribute."""
        return np.append(np.diff(self.starts), 0)


@dataclass
class ChainWeights:
    """Features score factors, such as "begins a span" or "is a city", and a tag's score is the sum of its factors'."""

    attributes: AttributeWeights
    vectors: VectorWeights | None
    tag_factors: Floats
    """A row for each factor and a column for each tag."""
    transitions: Floats
    """`transitions[a, b]` scores tag `b` after tag `a`."""

    def scores(self, rows: list[Row], token_vectors: dict[str, Floats]) -> Floats:
        """A row for each token and a column for each tag."""
        scores = self.attributes.scores(rows, len(self.tag_factors))
        if self.vectors:
            self.vectors.add_scores(scores, token_vectors)
        return scores.dot(self.tag_factors)  # type: ignore[no-any-return]
