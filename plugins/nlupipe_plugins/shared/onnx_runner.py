"""Opens ONNX graphs and tokenizers, and runs them on several cores."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from typing import Any, TypeVar

import numpy as np

from nlupipe.plugin import Floats

T = TypeVar("T")
R = TypeVar("R")

_WORTH_THREADS = 8


def open_session(graph: bytes) -> Any:
    """A session that runs on the caller's thread. Throughput comes from `in_threads`, which changes no result."""
    # Or importing onnxruntime writes a device id in the home folder, and queues reports for its makers.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def open_tokenizer(definition: str) -> Any:
    """The tokenizer that the text of a `tokenizer.json` defines. It neither pads nor cuts off."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_str(definition)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def in_threads(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """The result for each item, in order."""
    if len(items) < _WORTH_THREADS or (cores := _core_count()) == 1:
        return [work(item) for item in items]
    with ThreadPoolExecutor(min(cores, 8)) as pool:
        return list(pool.map(work, items))


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def rounded(rows: Floats, top: int = 127) -> tuple[Any, Floats]:
    """Whole numbers from `-top` to `top`, and the scale of each row by which they give the `rows` again."""
    scales = np.maximum(np.abs(rows).max(axis=-1, keepdims=True), 1e-12) / np.float32(top)
    return np.rint(rows / scales).astype(np.int8), scales


def unit(vector: Floats) -> Floats:
    """The vector at length 1, unless it is all zeros."""
    return vector / np.float32(sqrt(vector.dot(vector)) or 1)
