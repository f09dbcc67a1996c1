"""Trains a linear chain with crfsuite, and keeps its weights as arrays.

numpy then decodes them. So the decoder can forbid invalid BIO and is safe in threads, and no file from a model
reaches a parser written in C.
"""

import ctypes
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

import numpy as np

from nlupipe import NlupipeError
from nlupipe_plugins.taggers.corpus import Corpus
from nlupipe_plugins.taggers.vectors import VectorInputs
from nlupipe_plugins.taggers.weights import AttributeWeights, ChainWeights

_in_use = Lock()
_NEGLIGIBLE = 1e-3
# crfsuite has one rate for all features, so the vectors are scaled to suit it.
_VECTOR_SCALE = 0.15
# The text that crfsuite reads its weights out to is at most this many times as long as its model.
_ROOM_FACTOR = 4


def train_with_crfsuite(corpus: Corpus, inputs: VectorInputs | None, seed: int, **options: Any) -> ChainWeights:
    """`options` are those of `sklearn_crfsuite.CRF`."""
    starts, tag_count = [0, *corpus.lengths.cumsum().tolist()], 2 * len(corpus.slots) + 1
    tags = [list(map(str, corpus.tags[start:end])) for start, end in pairwise(starts)]
    try:
        learnt, moves = _fitted(_sentences(corpus, inputs, seed), tags, seed, options)
    except OSError as error:
        raise NlupipeError(
            f"crfsuite cannot write to the temporary folder: {error.strerror or error}. "
            "Make room there, set TMPDIR to another, or use CRFTagger, which needs none."
        ) from error
    transitions = np.zeros((tag_count, tag_count), np.float32)
    for (earlier, later), weight in moves.items():
        transitions[int(earlier), int(later)] = weight
    cells = np.array([(int(code), int(tag), w) for (code, tag), w in learnt.items() if abs(w) > _NEGLIGIBLE])
    numbers, own_tags, weights = (own.astype(kind) for own, kind in zip(cells.reshape(-1, 3).T, "iif", strict=True))
    named, vectors = numbers < len(corpus.attributes), None
    if inputs:
        layer = np.zeros((inputs.size, tag_count), np.float32)
        layer[numbers[~named] - len(corpus.attributes), own_tags[~named]] = _VECTOR_SCALE * weights[~named]
        vectors = inputs.folded_into(layer)
    attributes = AttributeWeights.of(corpus.attributes, numbers[named], own_tags[named], weights[named])
    return ChainWeights(attributes, vectors, np.eye(tag_count, dtype=np.float32), transitions)


def _sentences(corpus: Corpus, inputs: VectorInputs | None, seed: int) -> Iterator[list[dict[bytes, float]]]:
    """Attributes go by number, which passes through crfsuite's text dump unharmed whatever a word holds."""
    named = len(corpus.attributes)
    codes = [b"%d" % number for number in range(named + (inputs.size if inputs else 0))]
    features = corpus.with_dropout(np.arange(len(corpus.tags)), corpus.lengths, np.random.default_rng(seed))
    features.eliminate_zeros()
    bounds = pairwise(features.indptr.tolist())
    for message in corpus.messages:
        rows = [
            dict(zip(map(codes.__getitem__, features.indices[a:b].tolist()), features.data[a:b].tolist(), strict=True))
            for _, (a, b) in zip(message.tokens, bounds, strict=False)
        ]
        for row, vector in zip(rows, (_VECTOR_SCALE * inputs(message)).tolist() if inputs else (), strict=False):
            row.update(zip(codes[named:], vector, strict=True))
        yield rows


def _fitted(sentences: Iterator[Any], tags: list[list[str]], seed: int, options: dict[str, Any]) -> tuple[Any, Any]:
    """The weights of attributes and of transitions."""
    from pycrfsuite import Tagger
    from sklearn_crfsuite import CRF

    with TemporaryDirectory() as folder, _in_use:
        file = Path(folder, "model.crfsuite")
        # The C library of Windows reads a path in the local code page, and not in the UTF-8 that it would be given.
        name = str(file).encode("mbcs" if sys.platform == "win32" else sys.getfilesystemencoding(), "surrogateescape")
        # crfsuite would drop each feature whose values sum to less than `min_freq`: half of those of the vectors.
        crf = CRF(min_freq=-1e30, all_possible_transitions=True, model_filename=name, **options)
        # It shuffles with the C library's generator, and has no option to seed it.
        ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).srand(1 + seed % 2**30)
        crf.fit(sentences, tags)
        model = file.read_bytes()
        # It does not report a write that fails, and crashes on half a file. Where this one succeeds, none has failed.
        file.write_bytes(bytes(_ROOM_FACTOR * len(model) + 2**16))
    with Tagger().open_inmemory(model) as tagger:
        learnt = tagger.info()
    return learnt.state_features, learnt.transitions
