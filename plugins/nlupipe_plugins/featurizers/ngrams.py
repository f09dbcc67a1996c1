"""Word and character n-grams, weighted by how rare they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field

from nlupipe import Component, Message, SparseVector, Training
from nlupipe.plugin import Floats, fold_case, label_words
from nlupipe_plugins.featurizers.codes import LONGEST_WORD, Packer, Remembered, bucket, distinct, packer
from nlupipe_plugins.shared.words import unspaced_runs

_STEM = 4
_LONGEST_NAME = 4
_new_vector = tuple.__new__  # Twice as fast as SparseVector(), which is a Python function.


def _ascending(lengths: tuple[int, int]) -> tuple[int, int]:
    if not 1 <= lengths[0] <= lengths[1] <= 10:
        raise ValueError("Give the shortest and the longest length, from 1 to 10, as in [1, 2]")
    return lengths


Lengths = Annotated[tuple[int, int], AfterValidator(_ascending)]


@dataclass
class Vocabulary:
    """The n-grams of the examples, in the order of their columns."""

    words: list[str]
    characters: list[str]
    idf: Floats
    """The inverse document frequency of each column, and last that of an n-gram that training never showed."""


class NGramFeaturizer(Component[Vocabulary]):
    """Marks the word and character n-grams of a text, and the regexes, lookups and values that matched in it."""

    requires = {"tokens"}
    uses = {"matches"}
    provides = {"features"}

    words: Lengths | None = Field(
        default=(1, 2), description="The shortest and longest run of words, or null for none."
    )
    characters: Lengths | None = Field(default=(2, 4), description="The same for characters within a word.")
    hash_buckets: int | None = Field(
        default=None,
        ge=16,
        le=2**24,
        description="Hashes each kind of n-gram into this many columns, and keeps no vocabulary.",
    )

    def fit(self, training: Training) -> Vocabulary:
        forms_of, pieces_of = cache(self._word_forms), cache(self._character_ngrams)
        word_counts, character_counts = Counter[str](), Counter[str]()
        # Classifiers learn from the intents' names too.
        for message in (*training.messages, *training.prepare(map(label_words, training.data.intents))):
            words = [token.lower for token in message.tokens]
            word_counts.update(set(self._phrases(words, message)).union(*map(forms_of, words)))
            character_counts.update(set().union(*map(pieces_of, words + _unspaced(message.text))))
        kinds = [sorted(word_counts), sorted(character_counts)]
        counts = [
            np.array([counted[gram] for gram in grams])
            for counted, grams in zip((word_counts, character_counts), kinds, strict=True)
        ]
        if self.hash_buckets:
            hashed = [np.array([bucket(gram, self.hash_buckets) for gram in grams], int) for grams in kinds]
            counts = [np.bincount(*pair, self.hash_buckets) for pair in zip(hashed, counts, strict=True)]
            kinds = [[], []]
        total = len(training.messages)
        idf = 1 + np.log((1 + total) / (1 + np.concatenate([*counts, [1]]).clip(1, total)))
        return Vocabulary(kinds[0], kinds[1], idf.astype(np.float32))

    def process_batch(self, messages: Sequence[Message]) -> None:
        """Python looks up each word once, as packed codes. numpy does all that is to do for each n-gram."""
        of_word, of_run, pack_phrases = self._word_codes.__getitem__, self._run_codes.__getitem__, self._word_packer
        packed = []
        for message in messages:
            words = [token.lower for token in message.tokens]
            codes = [pack_phrases(self._phrases(words, message)), *map(of_word, words)]
            if not message.text.isascii():
                codes += map(of_run, _unspaced(message.text))
            packed.append(b"".join(codes))
        numbers, columns, blocks = distinct(packed)
        size = len(self.state.idf) - 1
        # Unknown n-grams count in a block's length and are then dropped, so that a text which is mostly unknown does
        # not look like the examples that share its few known words.
        values = self.state.idf.take(columns, mode="clip")
        values /= np.sqrt(self._block_count * np.bincount(blocks, values * values)).astype(np.float32).take(blocks)
        known = columns < size
        columns, values = columns[known], values[known]
        start, step = 0, self.id
        ends = numbers[known].searchsorted(np.arange(len(messages)), "right")
        for message, end in zip(messages, ends.tolist(), strict=True):
            message.sparse[step] = _new_vector(SparseVector, (columns[start:end], values[start:end], size))
            start = end

    def _word_forms(self, word: str) -> list[str]:
        """A word's first letters stand for its inflections, and any number for all others."""
        if not self.words:
            return []
        forms = [word] if self.words[0] == 1 else []
        return [*forms, "\t0" if word[0].isdigit() else word[:_STEM] + "\t"] if word[:1].isalnum() else forms

    def _phrases(self, words: list[str], message: Message) -> list[str]:
        """The features that no single word gives."""
        phrases = [f"{match.source}\t{match.label}" for match in message.matches] if message.matches else []
        for length in self._phrase_lengths:
            runs = pairwise(words) if length == 2 else zip(*[words[at:] for at in range(length)], strict=False)
            phrases += map(" ".join, runs)
        if 1 < len(words) <= _LONGEST_NAME and message.text.istitle() and self.words:
            phrases.append("\tName")  # All that a bare name shares with those of the examples.
        return phrases

    def _character_ngrams(self, word: str) -> set[str]:
        padded = f" {word[:LONGEST_WORD]} "
        return set(map(padded.__getitem__, _slices(len(padded), *self.characters))) if self.characters else set()

    @cached_property
    def _phrase_lengths(self) -> range:
        return range(max(2, self.words[0]), self.words[1] + 1) if self.words else range(0)

    @cached_property
    def _block_count(self) -> int:
        return max(1, bool(self.words) + bool(self.characters))

    @cached_property
    def _word_packer(self) -> Packer:
        return packer(self.state.words, self.hash_buckets, first_column=0, block=0)

    @cached_property
    def _character_packer(self) -> Packer:
        return packer(self.state.characters, self.hash_buckets, self.hash_buckets or len(self.state.words), block=1)

    @cached_property
    def _run_codes(self) -> Remembered:
        return Remembered(lambda run: self._character_packer(self._character_ngrams(run)))

    @cached_property
    def _word_codes(self) -> Remembered:
        return Remembered(
            lambda word: (
                self._word_packer(self._word_forms(word)) + self._character_packer(self._character_ngrams(word))
            )
        )


@cache
def _slices(size: int, shortest: int, longest: int) -> list[slice]:
    return [slice(at, at + length) for length in range(shortest, longest + 1) for at in range(size - length + 1)]


def _unspaced(text: str) -> list[str]:
    """Character n-grams are also taken from runs of a script that has a token for each character."""
    runs = [] if text.isascii() else unspaced_runs().findall(fold_case(text))
    return [run[at : at + LONGEST_WORD] for run in runs for at in range(0, len(run), LONGEST_WORD)]
