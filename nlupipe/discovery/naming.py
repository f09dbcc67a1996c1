"""Names groups of messages by the words that set each apart."""

from collections import Counter
from collections.abc import Sequence
from math import log

from nlupipe.discovery.features import words_of

_WORDS = 3
_WEAKEST_BESIDE_THE_BEST = 0.25
_STEM = 3
_LONGEST_WORD = 30


def typical_words(groups: Sequence[Sequence[str]]) -> list[list[str]]:
    """For each group of texts, up to three words that many of them have, and few of the other groups."""
    counts = [Counter(word for text in texts for word in dict.fromkeys(words_of(text))) for texts in groups]
    spread = Counter(word for own in counts for word in own)
    idf = {word: log((1 + len(groups)) / among) for word, among in spread.items()}
    # Squaring the IDF keeps out words such as "my", which are frequent in some groups and turn up in many.
    return [_best({word: (count - 0.7) * idf[word] ** 2 for word, count in own.items()}) for own in counts]


def _best(scores: dict[str, float]) -> list[str]:
    # A log masks an email address or a long number with x and 0.
    unmasked = [word for word in scores if len(word) == 1 or word.strip("x0")]
    ranked = sorted(unmasked or scores, key=lambda word: (word.isdigit(), -scores[word]))
    by_stem: dict[str, str] = {}
    for word in ranked:
        if len(by_stem) == _WORDS or scores[word] < _WEAKEST_BESIDE_THE_BEST * scores[ranked[0]]:
            break
        by_stem.setdefault(word[:_STEM], word[:_LONGEST_WORD])
    return list(by_stem.values())
