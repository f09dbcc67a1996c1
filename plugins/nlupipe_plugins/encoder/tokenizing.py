"""Cuts text into an encoder's pieces."""

import json
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from nlupipe.plugin import Integers
from nlupipe_plugins.shared.onnx_runner import open_tokenizer


class Pieces(NamedTuple):
    """A text's pieces, with the opening and the closing mark."""

    ids: list[int]
    offsets: list[tuple[int, int]]


@lru_cache(maxsize=2)
def piece_cutter(definition: bytes) -> Callable[[str], Pieces]:
    """The tokenizer of that `tokenizer.json`, opened once."""
    if re.search(rb'"type":\s*"Unigram"', definition):
        return _Unigram(definition).cut
    tokenizer = open_tokenizer(definition.decode())

    def cut(text: str) -> Pieces:
        encoding = tokenizer.encode(text)
        return Pieces(encoding.ids, encoding.offsets)

    return cut


def is_whole_word(definition: bytes, word: str) -> bool:
    """Whether the tokenizer has one piece for the word."""
    return len(piece_cutter(definition)(word).ids) == _mark_count(definition) + 1


@lru_cache(maxsize=2)
def _mark_count(definition: bytes) -> int:
    return len(piece_cutter(definition)("").ids)


class _Unigram:
    """Gives the library, for each text, only the pieces that occur in it. The result is the same.

    Its search tree for a whole multilingual vocabulary would take 300 MB, more than the encoder itself.
    """

    def __init__(self, definition: bytes) -> None:
        document = json.loads(definition)
        model = document["model"]
        vocabulary, unknown = model["vocab"], model["unk_id"] or 0
        self._scores = np.fromiter((score for _, score in vocabulary), float)
        self._longest = max(len(piece) for piece, _ in vocabulary)
        # The cost of an unknown character follows from the worst piece.
        self._always = {vocabulary[number][0]: number for number in (unknown, int(self._scores.argmin()))}
        hashes = _hashes(piece for piece, _ in vocabulary)
        self._numbers = hashes.argsort()
        self._hashes = hashes[self._numbers]
        model["vocab"] = vocabulary[: unknown + 1]
        self._stages = open_tokenizer(json.dumps(document | {"added_tokens": []}))
        self._within = lru_cache(maxsize=2**12)(self._pieces_within)

    def cut(self, text: str) -> Pieces:
        from tokenizers import Tokenizer, models

        stages, numbers = self._stages, dict(self._always)
        normal = stages.normalizer.normalize_str(text) if stages.normalizer else text
        for word, _ in stages.pre_tokenizer.pre_tokenize_str(normal) if stages.pre_tokenizer else [(normal, None)]:
            numbers |= self._within(word)
        ids = list(numbers.values())
        tokenizer = Tokenizer(models.Unigram(list(zip(numbers, self._scores[ids].tolist(), strict=True)), 0))
        for stage in ("normalizer", "pre_tokenizer", "post_processor"):
            setattr(tokenizer, stage, getattr(stages, stage))
        found = tokenizer.encode(text)
        marks = found.special_tokens_mask
        return Pieces([own if mark else ids[own] for own, mark in zip(found.ids, marks, strict=True)], found.offsets)

    def _pieces_within(self, word: str) -> dict[str, int]:
        ends = range(1, len(word) + 1)
        parts = [word[start:end] for end in ends for start in range(max(0, end - self._longest), end)]
        hashes = _hashes(parts)
        places = self._hashes.searchsorted(hashes) % len(self._hashes)
        known = np.flatnonzero(self._hashes[places] == hashes)
        return dict(zip(map(parts.__getitem__, known.tolist()), self._numbers[places[known]].tolist(), strict=True))


def _hashes(pieces: Iterable[str]) -> Integers:
    """Of their UTF-8, because Python gives one wide character the hash of two narrow ones."""
    return np.fromiter((hash(piece.encode()) for piece in pieces), np.int64)
