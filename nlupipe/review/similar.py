"""Finds the examples that are worded like a message."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.pipeline import make_pipeline

from nlupipe.data import Example
from nlupipe.discovery.features import words_of

_NEAREST = 5
_UNRELATED = 0.25
_TEXTS_AT_ONCE = 200


class SimilarExamples:
    """The cosine of character n-grams. They are hashed, so that a word which no example has counts too."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._examples = examples
        self._found: dict[str, list[tuple[Example, float]]] = {}
        hashing = HashingVectorizer(
            analyzer="char_wb",
            preprocessor=lambda text: " ".join(words_of(text)),
            ngram_range=(3, 4),
            alternate_sign=False,
            norm=None,
            dtype=np.float32,
        )
        self._vectorizer = make_pipeline(hashing, TfidfTransformer(sublinear_tf=True))
        self._columns = self._vectorizer.fit_transform([example.text for example in examples] or [""]).T.tocsr()

    def nearest(self, texts: Sequence[str]) -> list[list[tuple[Example, float]]]:
        """For each text, a few examples with their similarity from 0 to 1, the nearest first."""
        unseen = [text for text in texts if text not in self._found]
        for start in range(0, len(unseen), _TEXTS_AT_ONCE):
            batch = unseen[start : start + _TEXTS_AT_ONCE]
            for text, row in zip(batch, (self._vectorizer.transform(batch) @ self._columns).toarray(), strict=True):
                best = np.argsort(-row, kind="stable")[:_NEAREST]
                self._found[text] = [(self._examples[at], float(row[at])) for at in best if row[at] > _UNRELATED]
        return [self._found[text] for text in texts]
