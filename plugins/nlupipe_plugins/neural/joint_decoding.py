"""From the joint model's scores to a frame, in numpy."""

from itertools import combinations

import numpy as np

from nlupipe.plugin import RANKING_LENGTH
from nlupipe_plugins.neural.frames import Array, Frame, Graph
from nlupipe_plugins.neural.pieces import Window
from nlupipe_plugins.shared.bio import OUTSIDE, TaggedSpan, to_spans
from nlupipe_plugins.shared.chain import Chain
from nlupipe_plugins.shared.softmax import softmax

# A slot that scores this far below the best tag at every word is left out of the search.
_HOPELESS = 20.0
_RUNNERS_UP = 3


def read_frame(graph: Graph, window: Window) -> Frame:
    """The likeliest sets of intents, and the slots on the best path."""
    intents, counts, ownership, tags, moves = graph(np.array([window.ids]), np.array([window.firsts]))
    sets = _intent_sets(intents[0], counts[0])
    confidences = {intent: min(1.0, sum(p for members, p in sets if intent in members)) for intent in sets[0][0]}
    guesses = [(_as_spoken(members, ownership[0]), p) for members, p in sets[:RANKING_LENGTH]]
    return Frame(guesses, confidences, _spans(tags[0], moves), ownership[0], tags[0])


def _intent_sets(intents: Array, counts: Array) -> list[tuple[tuple[int, ...], float]]:
    """The likeliest sets of each size, with their probabilities among all sets, best first."""
    ranked, scores = np.argsort(-intents, kind="stable").tolist(), intents.tolist()
    sums, total = np.zeros(len(intents) + 1), -np.inf
    found = []
    for size, size_score in enumerate(counts.tolist(), 1):
        sums = np.logaddexp.accumulate(intents[size - 1 :] + sums[:-1])
        total = np.logaddexp(total, sums[-1] + size_score)
        for members in combinations(ranked[: RANKING_LENGTH if size == 1 else size + _RUNNERS_UP], size):
            found.append((members, size_score + sum(scores[member] for member in members)))
    found.sort(key=lambda guess: -guess[1])
    probabilities = np.exp(np.minimum([score - total for _, score in found], 0)).tolist()
    return [(members, p) for (members, _), p in zip(found, probabilities, strict=True)]


def _as_spoken(members: tuple[int, ...], ownership: Array) -> tuple[int, ...]:
    if len(members) == 1:
        return members
    shares = softmax(ownership[:, list(members)]) + 1e-9
    middles = np.arange(len(shares)) @ shares / shares.sum(axis=0)
    return tuple(members[n] for n in np.argsort(middles, kind="stable"))


def _spans(scores: Array, moves: Array) -> list[tuple[TaggedSpan, float]]:
    """The CRF's best path. A span is as certain as its least certain word."""
    behind = (scores - scores.max(axis=1, keepdims=True)).max(axis=0)
    slots = np.flatnonzero(behind[1:].reshape(-1, 2).max(axis=1) > -_HOPELESS)
    tags = np.append(OUTSIDE, 2 * slots[:, None] + [1, 2])
    chain, scores = Chain(moves[np.ix_(tags, tags)]), scores[:, tags]
    scores[0] += moves[OUTSIDE, tags]  # A text begins as if after an O.
    path, certainty = chain.decode(scores)
    return [
        (span._replace(slot=int(slots[span.slot])), min(1.0, *certainty[span.first : span.end]))
        for span in to_spans(path)
    ]
