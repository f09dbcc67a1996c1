"""The words of a language, which tell the town Nice from a nice day, and a typo from another word."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count

from nlupipe_plugins.catalogs.spelling import piece

# By rank of frequency. The best known proper names, such as Rome and London, rank just past the everyday words.
_EVERYDAY = 10_000
_KNOWN = 50_000


@dataclass
class Dictionary:
    """The words of a language by frequency."""

    lines: bytes
    """Its words, the most frequent first. The model holds them, so parsing needs no word list installed."""

    def rank(self, word: str) -> int:
        """0 for the most frequent word."""
        return self._ranks.get(word, _KNOWN)

    def is_everyday(self, word: str) -> bool:
        """Whether people use it often."""
        return self.rank(word) < _EVERYDAY

    def knows(self, word: str) -> bool:
        """Whether it is a word at all."""
        return word in self._ranks

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return dict(zip(self.lines.decode().split("\n"), count()))


@cache
def dictionary_of(language: str) -> Dictionary:
    """Empty for a language that pyspellchecker has no frequencies for."""
    from spellchecker import SpellChecker

    if language not in SpellChecker.languages():
        return Dictionary(b"")
    counts = SpellChecker(language=language).word_frequency.dictionary
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)[:_KNOWN]
    # The tokenizer cuts "don't" at its apostrophe, and many people leave that out.
    words = (piece(part) for word in ranked for part in (*word.split("'"), word.replace("'", "")))
    return Dictionary("\n".join(dict.fromkeys(filter(None, words))).encode())
