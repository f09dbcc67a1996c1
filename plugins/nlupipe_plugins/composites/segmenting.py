"""Divides a row of parts into lines: a semi-Markov model, trained as an averaged perceptron.

It scores each line by what it holds, and each cut by the words there. Neither knows how many lines came before.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

MAX_PARTS_A_LINE = 30
_PASSES = 4
_MARGIN = 3.0
_GAP_WORDS = 4


class Part(NamedTuple):
    """An entity that may be part of a line."""

    entity: str
    slot: str
    """With its role."""
    gap: tuple[str, ...]
    """The words between the part before it and itself."""


class Sample(NamedTuple):
    """Parts, and the place of each one that starts a further line."""

    parts: list[Part]
    cuts: frozenset[int]

    def lines(self) -> list[list[Part]]:
        """The parts of each line."""
        return [self.parts[start:end] for start, end in pairwise([0, *sorted(self.cuts), len(self.parts)])]


@dataclass
class Segmenter:
    """The weights, and what the features need to know of the bot."""

    composites: list[list[str]]
    """The entities of each kind of line."""
    lists: set[str]
    """The slots that a line may have several times."""
    links: set[str]
    """The words and signs that join things, such as "and"."""
    usual: set[str]
    """The slots that most lines have. A second one starts a line, since the slot would otherwise lose the first."""
    weights: dict[str, float]

    def cuts(self, parts: Sequence[Part], forced: Container[int] = ()) -> frozenset[int]:
        """The places of the parts that start a further line, which include those in `forced`."""
        return _best_cuts(self._cut_features(parts), self._line_features(parts, forced), self.weights)

    def fit(self, samples: Sequence[Sample], random: Random) -> None:
        """Sets the weights."""
        prepared = [(self._cut_features(parts), self._line_features(parts, ()), cuts) for parts, cuts in samples]
        weights, weighted = defaultdict[str, float](float), defaultdict[str, float](float)
        turns = [own for _ in range(_PASSES) for own in random.sample(prepared, len(prepared))]
        for turn, (at_cuts, of_lines, right) in enumerate(turns):
            guess = _best_cuts(at_cuts, of_lines, weights, right)
            for cuts, sign in ((right, 1), (guess, -1)) if guess != right else ():
                lines = pairwise([0, *sorted(cuts), len(at_cuts)])
                for names in (*(at_cuts[cut] for cut in cuts), *(of_lines[end].get(start, ()) for start, end in lines)):
                    for name in names:
                        weights[name] += sign
                        weighted[name] += sign * turn
        averaged = {name: round(weights[name] - weighted[name] / len(turns), 3) for name in sorted(weights)}
        self.weights = {name: weight for name, weight in averaged.items() if weight}

    def _cut_features(self, parts: Sequence[Part]) -> list[list[str]]:
        return [[], *(list(self._at_cut(before, after)) for before, after in pairwise(parts))]

    def _at_cut(self, before: Part, after: Part) -> Iterator[str]:
        gap = after.gap
        link = next((at for at in reversed(range(len(gap))) if gap[at] in self.links), None)
        shape = ("words" if gap else "nothing") if link is None else "link" if link == len(gap) - 1 else "link, words"
        yield from ("cut", f"gap {shape}", f"{before.entity} | {after.entity}", f"gap {shape} | {after.slot}")
        yield f"gap {shape}, list goes on {before.slot == after.slot and after.slot in self.lists}"
        yield from (f"word {word}" for word in {*gap[:_GAP_WORDS], *gap[-_GAP_WORDS:]})
        if gap:
            yield f"last {gap[-1]}"
        if link is not None:
            yield f"link {' '.join(gap[link : link + 2])}"

    def _line_features(self, parts: Sequence[Part], forced: Container[int]) -> list[dict[int, list[str]]]:
        """By a line's end, and then by its start. A line that no composite can hold is left out."""
        entities = sorted({entity for own in self.composites for entity in own})
        found: list[dict[int, list[str]]] = [{} for _ in range(len(parts) + 1)]
        for start in range(len(parts)):
            slots, held, repeats = Counter[str](), set[str](), list[str]()
            for end in range(start + 1, min(len(parts), start + MAX_PARTS_A_LINE) + 1):
                entity, slot, _ = parts[end - 1]
                held.add(entity)
                if (end - 1 > start and end - 1 in forced) or not any(map(held.issubset, self.composites)):
                    break
                slots[slot] += 1
                if slots[slot] > 1 and slot not in self.lists:
                    if slot in self.usual:
                        break
                    repeats += ["repeat", f"repeat {slot}"]
                lacking = (f"no {entity}" for entity in entities if entity not in held)
                found[end][start] = [*repeats, *lacking, f"opens {parts[start].slot}", f"closes {entity}"]
        return found


def _best_cuts(
    at_cuts: list[list[str]],
    of_lines: list[dict[int, list[str]]],
    weights: dict[str, float],
    right: Container[int] | None = None,
) -> frozenset[int]:
    """Viterbi. In training, each departure from the `right` cuts gets a start, so that those must win clearly."""
    gains = [sum(weights.get(name, 0.0) for name in names) for names in at_cuts]
    if right is not None:
        gains = [gain + (-_MARGIN if at in right else _MARGIN) for at, gain in enumerate(gains)]
    best = [(0.0, 0)]
    for lines in of_lines[1:]:
        best.append(
            max(
                (best[start][0] + gains[start] + sum(weights.get(name, 0.0) for name in names), start)
                for start, names in lines.items()
            )
        )
    cuts, end = set[int](), len(at_cuts)
    while end := best[end][1]:
        cuts.add(end)
    return frozenset(cuts)
