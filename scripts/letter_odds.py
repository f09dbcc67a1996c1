"""Writes the table by which the reject gate tells words from keys hit at random: `python -m scripts.letter_odds`.

For each letter and the two before it, the table has the log odds that it comes from a hand on a keyboard and not
from a word. The words are those of pyspellchecker's dictionaries (MIT) and the names of `adapter/generated`.
"""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from spellchecker import SpellChecker

from nlupipe_plugins.gate.gibberish import ALPHABET, ODDS_FILE, UNITS_A_NAT, trigrams
from scripts.adapter.generated.names import library_names

_LANGUAGES = ("en", "en", "de", "es", "fr", "it", "nl", "pt")
_WORDS_A_LANGUAGE = 30_000
_KEYBOARDS = (("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("azertyuiop", "qsdfghjklm", "wxcvbn"))
_SIZE = len(ALPHABET)
_Table = NDArray[np.float64]


def _normalised(counts: _Table) -> _Table:
    shares: _Table = counts / counts.sum(axis=-1, keepdims=True)
    return shares


def _word_model(texts: Iterable[str]) -> _Table:
    """Trigram probabilities, smoothed towards those of bigrams."""
    plain = unicodedata.normalize("NFKD", " ".join(texts).lower()).encode("ascii", "ignore").decode()
    places = [place for word in re.findall("[a-z]+", plain) for place in trigrams(word)]
    counts = np.bincount(places, minlength=_SIZE**3).reshape(_SIZE, _SIZE, _SIZE)
    return _normalised(counts + 20 * _normalised(counts.sum(axis=0) + 1.0))


def _keyboard_model() -> _Table:
    """A hand hits any key, stays in its row, runs along it, or comes back to a key that it has just hit."""
    anywhere = np.ones((_SIZE, _SIZE, _SIZE))
    anywhere[..., 0] = 4  # The end of a word.
    in_row, along, again = np.full((3, _SIZE, _SIZE, _SIZE), 1e-9)
    for row in (row for keyboard in _KEYBOARDS for row in keyboard):
        keys = [ALPHABET.index(letter) for letter in row]
        for place, key in enumerate(keys):
            in_row[:, key, keys] += 1
            along[:, key, keys[min(place + 1, len(keys) - 1)]] += 1
            again[:, key, key] = again[key, :, key] = 1
    parts = ((0.45, anywhere), (0.25, in_row), (0.2, along), (0.1, again))
    return np.sum([share * _normalised(part) for share, part in parts], axis=0)


def main() -> None:
    """Writes the table into the package."""
    texts = [name for names in library_names(seed=0).values() for name in names]
    for language in _LANGUAGES:
        counts = SpellChecker(language).word_frequency.dictionary
        texts += sorted(counts, key=lambda word: -counts[word])[:_WORDS_A_LANGUAGE]
    odds = np.log(_keyboard_model() / _word_model(texts))
    ODDS_FILE.write_bytes((UNITS_A_NAT * odds).round().clip(-127, 127).astype(np.int8).tobytes())


if __name__ == "__main__":
    main()
