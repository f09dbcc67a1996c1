"""Corrects typos before encoding: an encoder cuts "delivary" into pieces that mean nothing like "delivery"."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from nlupipe import Token

_SHORTEST, _LONGEST = 4, 40
_TWO_TYPOS_FROM = 8


def bot_words(vocabulary: Counter[str]) -> list[str]:
    """The words of the training sentences, the commonest first, which is the one that wins a tie."""
    words = (word for word in vocabulary if word.isalpha() and len(word) >= _SHORTEST)
    return sorted(words, key=lambda word: (-vocabulary[word], word))


class TypoCorrector:
    """Reads a word that nobody knows as the nearest of the bot's `words`."""

    def __init__(self, words: list[str], is_whole_word: Callable[[str], bool]) -> None:
        """`is_whole_word` tells the words that the encoder knows, so that "cart" never becomes "card"."""
        self._known = set(words)
        self._is_whole_word = is_whole_word
        self._by_initial: dict[str, list[str]] = {}
        for word in words:
            self._by_initial.setdefault(word[0], []).append(word)
        self._meant = lru_cache(maxsize=2**12)(self._nearest)

    def corrected(self, text: str, tokens: list[Token]) -> tuple[str, list[Token]]:
        """The text to encode, and where its tokens lie in it."""
        meant = [
            token.text
            if token.lower in self._known or len(token.text) > _LONGEST
            else self._meant(token.lower) or token.text
            for token in tokens
        ]
        if all(word is token.text for word, token in zip(meant, tokens, strict=True)):
            return text, tokens
        parts, moved, done, length = [], [], 0, 0
        for word, token in zip(meant, tokens, strict=True):
            length += token.start - done + len(word)
            parts += [text[done : token.start], word]
            moved.append(Token(word, length - len(word), length, word))
            done = token.end
        return "".join(parts) + text[done:], moved

    def _nearest(self, word: str) -> str | None:
        if len(word) < _SHORTEST or not word.isalpha() or self._is_whole_word(word):
            return None
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extractOne

        # People seldom mistype the first letter, and words that differ in it are often both real.
        choices = self._by_initial.get(word[0], [])
        found = extractOne(word, choices, scorer=OSA.distance, score_cutoff=1 + (len(word) >= _TWO_TYPOS_FROM))
        return found[0] if found else None
