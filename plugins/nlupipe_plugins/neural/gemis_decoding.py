"""Greedy decoding under the grammar, in batches, with a cache of keys, values and attention maps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from math import prod

import numpy as np

from nlupipe.plugin import RANKING_LENGTH
from nlupipe_plugins.neural.frames import Array, Frame, Graph, Labels
from nlupipe_plugins.neural.grammar import END, Sentence
from nlupipe_plugins.neural.pieces import Window
from nlupipe_plugins.shared.softmax import softmax

_PIECES_IN_A_BATCH = 1024


def equal_lengths(windows: Sequence[Window]) -> Iterator[list[int]]:
    """Batches of indices. They need no padding, so that a window's answer does not depend on its company."""
    by_length = defaultdict(list)
    for index, window in enumerate(windows):
        by_length[len(window.ids)].append(index)
    for length, indices in by_length.items():
        size = max(1, _PIECES_IN_A_BATCH // length)
        yield from (indices[start : start + size] for start in range(0, len(indices), size))


def generate(encode: Graph, step: Graph, windows: Sequence[Window], labels: Labels, aoa: bool) -> list[Frame]:
    """The frames of windows that are equally long."""
    ids = np.array([window.ids for window in windows])
    # The closing mark stands for the end of the text.
    positions = np.full((len(windows), ids.shape[1] - 1), ids.shape[1] - 1)
    for row, window in zip(positions, windows, strict=True):
        row[: len(window.firsts)] = window.firsts
    # The encoder has rows enough in one text, and gains nothing from more.
    encoded = [encode(ids[n : n + 1], positions[n : n + 1]) for n in range(len(windows))]
    inputs, outputs, ownership, *memory = map(np.concatenate, zip(*encoded, strict=True))
    _, heads, pieces, size = memory[0].shape
    past = [np.zeros((len(windows), heads, 0, 2 * size + pieces * aoa), np.float32)] * (len(memory) // 2)

    sentences = [Sentence(labels, len(window.words)) for window in windows]
    choices: list[list[Array]] = [[] for _ in windows]
    writing, symbols = np.arange(len(windows)), np.full(len(windows), END)
    going = np.ones(len(windows), bool)
    for at in count():
        if not going.any():
            break
        if not (at and going.all()):
            rows = _paired(np.flatnonzero(going))
            writing = writing[going]
            memory, past = [part[rows] for part in memory], [part[rows] for part in past]
        written = inputs[_paired(writing), symbols[_paired(writing)]]
        states, *past = step(written[:, None], np.array([at]), *memory, *past)
        for state, index in zip(states[:, 0], writing, strict=False):
            allowed = np.zeros(outputs.shape[1], bool)
            sentences[index].allow(allowed)
            choices[index].append(softmax(np.where(allowed, outputs[index] @ state, -np.inf)))
            symbols[index] = choices[index][-1].argmax()
            sentences[index].add(int(symbols[index]))
        going = symbols[writing] != END
    return [_frame(*parts) for parts in zip(sentences, choices, ownership, strict=True)]


def _paired(rows: Array) -> Array:
    """With the last row twice, if their number is odd.

    onnxruntime multiplies rows in pairs, and a row that is left over in another order. The last bits would then
    depend on the batch, and rounding to 8 bits in each layer blows such differences up.
    """
    return np.append(rows, rows[-1:]) if len(rows) % 2 else rows


def _frame(sentence: Sentence, choices: list[Array], ownership: Array) -> Frame:
    """`choices` holds each step's probabilities."""
    best, size = tuple(sentence.intents), len(sentence.intents)
    offered = [step[1 : sentence.first_slot] for step in choices[: size + 1]]
    # Doubt about the order of the intents is no doubt about the set.
    confidences = [min(1.0, float(offered[n][list(best)].sum())) for n in range(size)]
    confidences.append(max(0.0, 1 - float(offered[size].sum())))

    others = [(best[:n], prod(confidences[:n]) * max(0.0, 1 - float(offered[n].sum()))) for n in range(1, size)]
    for n, step in enumerate(offered):
        for rival in np.argsort(-step, kind="stable")[:RANKING_LENGTH].tolist():
            if rival not in best and step[rival] > 0:
                others.append(((*best[:n], rival, *best[n + 1 :]), prod(confidences[:n]) * float(step[rival])))
    others.sort(key=lambda guess: -guess[1])
    guesses = [(best, prod(confidences)), *((spoken, min(p, prod(confidences))) for spoken, p in others)]

    taken = [float(step.max()) for step in choices[size:]]
    spans = [(span, prod(taken[3 * n : 3 * n + 3])) for n, span in enumerate(sentence.spans)]
    return Frame(guesses, dict(zip(best, confidences, strict=False)), spans, ownership)
