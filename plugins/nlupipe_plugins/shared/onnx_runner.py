"""Runs a transformer encoder from ONNX on text of any length."""

import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from typing import Any, NamedTuple, TypeVar

import numpy as np

from nlupipe import Token
from nlupipe.plugin import Floats

T = TypeVar("T")
R = TypeVar("R")

# Attention costs the square of a window's length, and sentence encoders were trained on no more than this.
WINDOW = 126
_SURROGATES = re.compile("[\ud800-\udfff]")
_WORTH_THREADS = 8


def open_session(graph: bytes) -> Any:
    """A session that runs on the caller's thread. Throughput comes from `in_threads`, which changes no result."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def open_tokenizer(definition: str) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_str(definition)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def in_threads(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if cores == 1 or len(items) < _WORTH_THREADS:
        return [work(item) for item in items]
    with ThreadPoolExecutor(min(cores, 8)) as pool:
        return list(pool.map(work, items))


def unit(vector: Floats) -> Floats:
    return vector / np.float32(sqrt(vector.dot(vector)) or 1)


class Encoded(NamedTuple):
    vectors: Floats
    """One row for each piece, with the opening and the closing mark. It is the sum over the layers that were read."""
    offsets: list[tuple[int, int]]
    means: list[Floats]
    """Of the last layer, and then of the inner one if it was read. Each has length 1."""

    def token_vectors(self, tokens: list[Token]) -> Floats:
        """For each token, the mean of the pieces that overlap it."""
        starts, ends = np.array(self.offsets[1:-1], np.intp).reshape(-1, 2).T
        first = ends.searchsorted([token.start for token in tokens], "right")
        last = np.maximum(starts.searchsorted([token.end for token in tokens]), first)
        sums = np.cumsum(self.vectors[:-1], axis=0)
        means: Floats = (sums[last] - sums[first]) / np.maximum(last - first, 1).astype(np.float32)[:, None]
        return means


class Encoder:
    """One text a call: an int8 graph scales its activations by batch, so a batch would shift each text's vectors."""

    def __init__(self, graph: bytes, tokenizer: str, inner_layer: str | None = None) -> None:
        self._session = open_session(graph)
        self._tokenizer = open_tokenizer(tokenizer)
        self._inputs = [given.name for given in self._session.get_inputs()]
        self._outputs = [self._session.get_outputs()[0].name, *filter(None, [inner_layer])]

    def encode(self, text: str) -> Encoded:
        pieces = self._tokenizer.encode(text if text.isascii() else _SURROGATES.sub("?", text))
        layers = self._run(pieces.ids) if len(pieces) <= WINDOW + 2 else self._run_in_windows(pieces.ids)
        return Encoded(sum(layers[1:], layers[0]), pieces.offsets, [unit(layer.sum(axis=0)) for layer in layers])

    def is_whole_word(self, word: str) -> bool:
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def _run_in_windows(self, ids: list[int]) -> list[Floats]:
        opening, *inside, closing = ids
        # Windows of equal length, so that the last one is not a stump without context.
        parts = np.array_split(inside, -(-len(inside) // WINDOW))
        return [
            np.concatenate([windows[0][:1], *(window[1:-1] for window in windows), windows[-1][-1:]])
            for windows in zip(*(self._run([opening, *part, closing]) for part in parts), strict=True)
        ]

    def _run(self, ids: list[int]) -> list[Floats]:
        given = np.zeros((3, 1, len(ids)), np.int64)
        given[0], given[1] = ids, 1
        known = {"input_ids": given[0], "attention_mask": given[1], "token_type_ids": given[2]}
        return [layer[0] for layer in self._session.run(self._outputs, {name: known[name] for name in self._inputs})]
