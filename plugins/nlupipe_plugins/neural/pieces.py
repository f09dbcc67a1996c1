"""From words to a pretrained model's pieces, in windows that the model can take."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from nlupipe import Token
from nlupipe_plugins.shared.onnx_runner import open_tokenizer

# No word of any language is this long. Such a string is read as the unknown piece.
_MAX_WORD_PIECES = 24
_SENTENCE_ENDS = frozenset(".!?。！？")


class Window(NamedTuple):
    """As many words of a text as the model reads at once."""

    words: Sequence[Token]
    ids: list[int]
    """The pieces, with the opening and the closing mark."""
    firsts: list[int]
    """The position in `ids` of each word's first piece."""


class Pieces:
    """Cuts word by word, so that each word begins a piece, and in lower case, as people type to bots."""

    def __init__(self, tokenizer: str, unknown: int, limit: int) -> None:
        self._tokenizer = open_tokenizer(tokenizer)
        self._unknown = unknown
        self._room = limit - 2
        self._opening, *_, self._closing = self._tokenizer.encode("a").ids
        self.of = lru_cache(maxsize=50_000)(self._of)

    def _of(self, word: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(word.encode(errors="replace").decode(), add_special_tokens=False).ids
        return ids if 0 < len(ids) <= min(_MAX_WORD_PIECES, self._room) else [self._unknown]

    def windows(self, words: Sequence[Token]) -> Iterator[Window]:
        """Every word stands in one window. A window ends with a sentence, if one ends in its second half."""
        cut = [
            self.of(word.lower if n and words[n - 1].end == word.start else f" {word.lower}")
            for n, word in enumerate(words)
        ]
        start = 0
        while start < len(words):
            end, size = start, 0
            while end < len(words) and (size := size + len(cut[end])) <= self._room:
                end += 1
            if end < len(words):
                late = range(end, (start + end) // 2, -1)
                end = next((n for n in late if words[n - 1].text in _SENTENCE_ENDS), end)
            ids, firsts = [self._opening], []
            for word in cut[start:end]:
                firsts.append(len(ids))
                ids += word
            yield Window(words[start:end], [*ids, self._closing], firsts)
            start = end
