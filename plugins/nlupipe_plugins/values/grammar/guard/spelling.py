"""Tells an unknown word that is nearly a known one."""

from functools import lru_cache

from rapidfuzz.distance import OSA, Prefix

from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.parsed import ParsedText

_SHORTEST_STEM, _SHORTEST_WITH_TYPO = 4, 6


def resembles(parsed: ParsedText, place: int, classes: tuple[str, ...]) -> bool:
    """Whether the word is a typo away from one of these classes or, where words are borrowed, has its stem."""
    key = parsed.at(place).key
    return len(key) >= _SHORTEST_STEM and parsed.is_unknown(place) and _is_near(key, parsed.language, classes)


@lru_cache(maxsize=4096)
def _is_near(word: str, language: Language, classes: tuple[str, ...]) -> bool:
    for known in (known for name in classes for known in language.words_of.get(name, ()) if known[0] == word[0]):
        if len(known) >= _SHORTEST_WITH_TYPO and OSA.distance(word, known, score_cutoff=1) <= 1:
            return True
        stem = Prefix.similarity(word, known)
        if not language.has_own_words and stem >= max(_SHORTEST_STEM, len(known) - 1, len(word) - 4):
            return True
    return False
