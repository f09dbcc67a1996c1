"""Runs a transformer encoder from ONNX on text of any length."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from nlupipe import Token
from nlupipe.plugin import Floats
from nlupipe_plugins.encoder.adapter import Heads
from nlupipe_plugins.encoder.pooling import Pooling
from nlupipe_plugins.encoder.tokenizing import piece_cutter
from nlupipe_plugins.shared.onnx_runner import open_session

WORD_TABLE = "word_table"
# Attention costs the square of a window's length, and sentence encoders were trained on no more than this.
WINDOW = 126
_SURROGATES = re.compile("[\ud800-\udfff]")


def layer_name(number: int) -> str:
    """Of an output of the graphs that nlupipe writes itself. Layer 0 is the embeddings."""
    return f"layer.{number}"


@dataclass
class EncoderFiles:
    """All that it takes to run an encoder."""

    graph: bytes
    tokenizer: bytes
    word_table: bytes = b""
    """The int8 word embeddings, if the graph takes them as an input."""
    inner_layer: str | None = None
    """The graph's output for a layer two thirds of the way up, if that is to be read."""
    pooling: Pooling = field(default_factory=Pooling)
    heads: Heads | None = None
    """If the graph holds the dialogue adapter."""


class Encoded(NamedTuple):
    """A text as an encoder read it."""

    layers: dict[str, Floats]
    """By the graph's outputs, the last layer first: one row for each piece, with the opening and the closing mark."""
    offsets: list[tuple[int, int]]
    """Where each piece lies in the text. Those of a prefix lie before its start."""

    def by_token(self, vectors: Floats, tokens: Sequence[Token]) -> Floats:
        """From a row for each piece to a row for each token: the mean of the pieces that overlap it."""
        starts, ends = zip(*self.offsets, strict=True)
        closing = len(starts) - 1
        firsts = [bisect_right(ends, token.start, 1, closing) for token in tokens]
        rows = vectors.take(firsts, axis=0)
        for row, (first, token) in enumerate(zip(firsts, tokens, strict=True)):
            if (count := bisect_left(starts, token.end, first, closing) - first) != 1:
                rows[row] = vectors[first : first + count].sum(axis=0) / max(count, 1)
        return rows


class Encoder:
    """One text a call: an int8 graph scales its activations by batch, so a batch would shift each text's vectors."""

    def __init__(self, files: EncoderFiles, more_outputs: Sequence[str] = ()) -> None:
        self._cut, self._session = piece_cutter(files.tokenizer), _session(files.graph)
        self._prefix = files.pooling.prefix
        shapes = {given.name: given.shape for given in self._session.get_inputs()}
        self._tables = {}
        if files.word_table:
            self._tables[WORD_TABLE] = np.frombuffer(files.word_table, np.int8).reshape(shapes.pop(WORD_TABLE))
        self._inputs = list(shapes)
        outputs = [self._session.get_outputs()[0].name, files.inner_layer, *more_outputs]
        self._outputs = list(dict.fromkeys(filter(None, outputs)))

    def encode(self, text: str) -> Encoded:
        """Reads the text, in windows if it is long."""
        ids, offsets = self._cut(self._prefix + (text if text.isascii() else _SURROGATES.sub("?", text)))
        if shift := len(self._prefix):
            offsets = [(start - shift, end - shift) for start, end in offsets]
        layers = self._run(ids) if len(ids) <= WINDOW + 2 else self._run_in_windows(ids)
        return Encoded(dict(zip(self._outputs, layers, strict=True)), offsets)

    def _run_in_windows(self, ids: list[int]) -> list[Floats]:
        opening, *inside, closing = ids
        # Windows of equal length, so that the last one is not a stump without context.
        parts = np.array_split(inside, -(-len(inside) // WINDOW))
        return [
            np.concatenate([windows[0][:1], *(window[1:-1] for window in windows), windows[-1][-1:]])
            for windows in zip(*(self._run([opening, *part, closing]) for part in parts), strict=True)
        ]

    def _run(self, ids: list[int]) -> list[Floats]:
        known = {"input_ids": ids, "attention_mask": [1] * len(ids), "token_type_ids": [0] * len(ids)}
        inputs = {name: np.array([known[name]], np.int64) for name in self._inputs}
        return [layer[0] for layer in self._session.run(self._outputs, inputs | self._tables)]


# Folds, and the models that a server swaps in, nearly always share their one or two encoders.
_session = lru_cache(maxsize=2)(open_session)
