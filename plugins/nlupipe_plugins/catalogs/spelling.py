"""When two spellings are one name: the same letters, a typo apart, or the same sound."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from nlupipe_plugins.catalogs.vocabulary import name_words
from nlupipe_plugins.shared.words import split_words

# Accents of Latin, Greek and Cyrillic letters go. The marks of other scripts are vowels, and stay.
_PLAIN = str.maketrans(
    dict.fromkeys(map(chr, range(0x300, 0x370)), "")
    | {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ʻ": "", "ʾ": ""}
)
_SIGNS = {"&": "and", "+": "+", "#": "#"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
_ROMAN = re.compile(r"x{0,3}(?:ix|iv|v?i{0,3})")
_KEYS = {
    letter: (row, column + row / 2)
    for row, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, letter in enumerate(letters)
}
# In order: each rule sees what the earlier ones wrote. A capital stands for a sound that has no letter of its own.
_RESPELLINGS = [
    (r"ph", "f"),
    (r"^(?:kn|gn)", "n"),
    (r"wr|rh", "r"),
    (r"wh", "w"),
    (r"(?<=[aeiou])gh(?![aeiouy])", ""),
    (r"ch(?=[lr])", "k"),
    (r"t?s?ch|sh", "S"),
    (r"s?c(?=[eiy])|z", "s"),
    (r"ques?$|qu(?=[ei])|ck|[cq]", "k"),
    (r"x", "ks"),
    (r"d?g(?=[eiy])", "j"),
    (r"(?<=[^aeiou\n])h|(?<=[aeiou])h(?![aeiouy])", ""),
    (r"(?<=[^aeiouy\n])le$", "el"),
    (r"e[ea]|ie$|e?y", "i"),
    (r"o[ou]|ew", "u"),
    (r"(?<=[ao])w(?![aeiou])", ""),
    (r"([a-z])\1+", r"\1"),
    (r"(?<=[a-z]{2}[^aeiou\n])e$", ""),
    (r"(?<=[a-zS]{3}[^aeiou\n])[aeiou]+(?=[lmnrs]$)", "e"),  # The last vowel of Boston or Dublin could be any.
]


def piece(word: str) -> str:
    """What a folded token adds to a name's key. Punctuation adds nothing."""
    if not word.isascii():
        word = unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).translate(_PLAIN))
        word = "".join(str(unicodedata.decimal(sign, sign)) for sign in word if sign not in "\u200c\u200d\xad")
    if word[:1].isdigit():
        return word + " "  # So that 1-12 is not 11-2.
    return word if word[:1].isalnum() else _SIGNS.get(word, "")


def words_of(text: str) -> list[str]:
    """Joined, they are the key: equal for spellings that differ in case, accents, spacing and punctuation."""
    return [word for token in split_words(text) if (word := piece(token.lower))]


def other_keys(name: str, words: Sequence[str]) -> Iterator[str]:
    """Other ways to write the same name: Muenchen, St Louis, iPhone fifteen."""
    if not name.isascii():
        yield "".join(words_of(unicodedata.normalize("NFC", name).translate(_UMLAUTS)))
    if len(words) > 1:
        known = name_words()
        yield "".join([known.other_forms.get(word, word) for word in words])
        yield "".join([known.spoken.get(word.rstrip(), word) for word in words])


def respelt(keys: Sequence[str]) -> list[str]:
    """Each key with one spelling for each sound, by the rules of English. One pass serves all the keys."""
    lines = "\n".join(keys)
    for pattern, sound in _RESPELLINGS:
        lines = re.sub(pattern, sound, lines, flags=re.MULTILINE)
    return lines.split("\n")


def skeleton(sounds: str) -> str:
    """A respelt key that says only where its vowels are, for they are what listeners and spellers confuse."""
    return re.sub("[aeiou]+", "a", sounds)


def keeps_codes(said: Sequence[str], name: str) -> bool:
    """Whether the parts that tell models apart are unchanged. No typo makes 14 of 15, XR of XS, or VII of VIII."""
    tokens = [token for token in split_words(name) if piece(token.lower)]
    words = [piece(token.lower) for token in tokens]
    if _numbers(said) != _numbers(words):
        return False
    if len(said) > len(words) and any(len(said[edge]) == 1 and said[edge] != words[edge][edge] for edge in (0, -1)):
        return False
    codes = [
        word
        for token, word in zip(tokens, words, strict=True)
        if len(word) == 1 or _ROMAN.fullmatch(word) or (len(word) <= 4 and token.text.isupper() and not name.isupper())
    ]
    return len(words) == 1 or all(code in said for code in codes + [word for word in words[-1:] if len(word) <= 2])


def _numbers(words: Sequence[str]) -> list[str]:
    return [word for word in words if word[0].isdigit() or word[-1] in "+#" or word in name_words().numbers]


def is_likely_typo(said: str, key: str) -> bool:
    """For keys one edit apart: whether fingers often do that: drop, double or swap letters, or hit a neighbour."""
    at = next((place for place, pair in enumerate(zip(said, key, strict=False)) if pair[0] != pair[1]), None)
    at = min(len(said), len(key)) if at is None else at
    if len(said) < len(key):
        return at > 0
    if len(said) > len(key):
        return any(_are_neighbours(said[at], other) for other in key[max(0, at - 1) : at + 1])
    return said[at + 1 :] != key[at + 1 :] or (at > 0 and _are_neighbours(said[at], key[at]))


def _are_neighbours(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return one == other
    return all(abs(own - others) <= 1 for own, others in zip(_KEYS[one], _KEYS[other], strict=True))
