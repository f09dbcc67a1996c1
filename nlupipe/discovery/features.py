"""What a model makes of each message, and the words that the messages share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import regex
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from nlupipe.core.arrays import Floats
from nlupipe.core.examples import fold_case, single_intents, split_intents
from nlupipe.core.garbage import collector_paused
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS, Message
from nlupipe.core.result import Result
from nlupipe.core.training import Progress
from nlupipe.model.model import Model

# The start of a long message says what it is about, and reading all of it would let a few pasted texts set the time.
READ_CHARACTERS = 300
_BATCH_SIZE = 256
_PAIR_WEIGHT = 0.5
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(rf"(?V1)[{_UNSPACED}\p{{So}}]|[\w--[{_UNSPACED}]]+(?:'\w+)?")


@dataclass
class Readings:
    """A model's view of some texts, with a row for each."""

    vectors: Floats | None
    """The dense features, centred and of length 1. None for a model without any, such as `lite` or `joint`."""
    intents: list[str]
    confidences: Floats
    """A column for each of `intents`, which are the model's in-scope ones."""
    in_scope: Floats
    rejected: NDArray[np.bool_]

    @property
    def fit(self) -> Floats:
        """`in_scope` beside that of the best tenth of the texts, since each pipeline has a scale of its own."""
        return self.in_scope / max(float(np.quantile(self.in_scope, 0.9)), 0.1)


def read_with(model: Model, texts: Sequence[str], progress: Progress) -> Readings:
    """Runs the model's pipeline, and keeps what its steps left on each message."""
    intents = sorted(single_intents(model.info.intents) - OUT_OF_SCOPE_INTENTS)
    columns = {name: column for column, name in enumerate(intents)}
    count = len(texts)
    confidences = np.zeros((count, len(intents)), np.float32)
    in_scope = np.zeros(count, np.float32)
    readings = Readings(None, intents, confidences, in_scope, np.zeros(count, bool))
    dense: dict[str, Floats] = {}
    for start in range(0, count, _BATCH_SIZE):
        progress(f"Reading messages: {start:,} of {count:,}")
        messages = [Message(text[:READ_CHARACTERS]) for text in texts[start : start + _BATCH_SIZE]]
        with collector_paused():
            model.pipeline.process_batch(messages)
        for row, message in enumerate(messages, start):
            result = Result.of(message)
            in_scope[row] = result.in_scope
            readings.rejected[row] = result.intent.name in OUT_OF_SCOPE_INTENTS
            for guess in result.guesses:
                parts = [columns[name] for name in split_intents(guess.name) if name in columns]
                for column in parts:
                    confidences[row, column] += guess.confidence / len(parts)
            for step, vector in message.dense.items():
                if step not in dense:
                    dense[step] = np.zeros((count, len(vector)), np.float32)
                dense[step][row] = vector
    if dense:
        joined = np.hstack([unit_rows(vectors) for vectors in dense.values()])
        readings.vectors = unit_rows(joined - joined.mean(axis=0))
    return readings


def unit_rows(vectors: Floats) -> Floats:
    """Each row scaled to length 1. A row of zeros stays so."""
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
    return scaled


def words_of(text: str) -> list[str]:
    """The words and symbols of a text. In a script without spaces, each character is a word."""
    return _WORD.findall(fold_case(text[:READ_CHARACTERS])) or [text[:1]]


def words_and_pairs(text: str) -> list[str]:
    """Its words, and each two neighbours."""
    words = words_of(text)
    return [*words, *map(" ".join, pairwise(words))]


def tf_idf(texts: Sequence[str]) -> sparse.csr_matrix:
    """Words, word pairs and parts of words, weighted by the log itself.

    A model's own n-grams will not do: they lack the words that training never showed, which mark a missing intent.
    """
    counter = CountVectorizer(analyzer=words_and_pairs, binary=True, dtype=np.float32)
    terms = counter.fit_transform(texts)
    names = counter.get_feature_names_out()
    is_pair = np.array([" " in name for name in names])
    words = terms[:, ~is_pair]
    pieces = CountVectorizer(analyzer="char_wb", ngram_range=(3, 5), binary=True).fit_transform(names[~is_pair])
    blocks = [(1.0, words), (1.0, words @ pieces), (_PAIR_WEIGHT, terms[:, is_pair & (terms.getnnz(axis=0) > 1)])]
    weighted = [
        weight * TfidfTransformer(sublinear_tf=True).fit_transform(block) for weight, block in blocks if block.nnz
    ]
    return normalize(sparse.hstack(weighted, "csr", np.float32))
