"""A language's words and conventions, read from the files in `words/`."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import regex
import yaml

from nlupipe_plugins.values.grammar.borrowed import borrowed_words
from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE

_FOLDER = Path(__file__).with_name("words")
_MARKS = {"?": LATENT, "~": TENTATIVE}
_NUMERIC_CLASSES = {
    *("cardinal", "ordinal_word", "scale", "money_scale", "dozen", "fraction", "vague", "final"),
    *("weekday", "month", "relative_day", "noon", "clock_fraction", "half_hour", "quarter_name"),
    *("hour_name", "week_step"),
}
# A sentence with no digit and no word of these classes holds no value.
_ANCHOR_CLASSES = {
    *("cardinal", "ordinal_word", "scale", "dozen", "fraction", "currency", "measure", "now"),
    *("weekday", "month", "relative_day", "noon", "holiday", "season", "weekend", "unit"),
    *("length_unit", "night", "part", "part_adverb", "named_part", "couple"),
    *("named_period", "vulgar_fraction", "grand", "hour_name"),
}
# These carry a value, yet are no evidence of one.
_FUNCTION_CLASSES = {
    *("which", "which_after", "final", "portion", "direction", "side", "bound", "deadline"),
    *("bound_after", "clock_sign", "half_hour", "oh", "week_step"),
}
_COMPOUND_CLASSES = {"cardinal", "ordinal_word", "scale", "units_joiner", "weekday", "part"} | {
    "half_more",
    "part_adverb",
    "part_homonym",
    "noon",
}
_APOSTROPHES_AND_DASHES = str.maketrans("\u2019\u2018\u00b4`\u2010\u2011\u2212", "''''---")
_ACCENTS = regex.compile(r"[\u0300-\u036f]")
# Chinese and Japanese put no spaces between words, so each of their characters stands alone and a word is a phrase.
LETTERS = r"[[\p{L}\p{M}]--[\u3005\u3040-\u30ff\u3400-\u9fff]]+"
WORD = regex.compile(rf"{LETTERS}|\d+|\S", regex.V1)

Senses = dict[str, tuple[Any, int]]


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    plain = text.translate(_APOSTROPHES_AND_DASHES).casefold()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", plain))


@dataclass(slots=True)
class Entry:
    """A word in the trie of phrases, with what the phrase that ends on it can mean."""

    senses: Senses = field(default_factory=dict)
    senses_after_digit: Senses = field(default_factory=dict)
    idiom: bool = False
    after: dict[str, Entry] = field(default_factory=dict)


class Language:
    """The words of one language, and how one of its regions writes dates and numbers."""

    def __init__(self, code: str, region: str, layers: list[dict[str, Any]]) -> None:
        """Of the `layers`, an earlier one wins."""
        self.code, self.region = code, region
        settings = {k: v for layer in layers[::-1] for k, v in layer.get("settings", {}).items()}
        self.date_order: str = settings["date_order"]
        self.decimal_mark: str = settings["decimal_mark"]
        self.twenty_four_hours = settings["clock"] == "24"
        self.spaces_group_digits = settings["spaces_group_digits"] == "true"
        self.ordinal_dates = settings["ordinal_dates"] == "true"
        self.southern = settings["hemisphere"] == "south"
        self.has_own_words = settings["own_words"] == "true"
        self.currencies = {name: settings.get(name) for name in ("dollar", "pound", "peso", "cent")}
        self.top_level_domains = frozenset(settings["top_level_domains"].split(", "))
        self.phrases: dict[str, Entry] = {}
        self.anchors: set[str] = set()
        self._pieces: set[str] = set()
        for layer in layers:
            for symbol, value, phrases in _classes(layer):
                for phrase in phrases.split(", "):
                    self._add(phrase, symbol, value)
        self._piece = None
        if settings["compounds"] == "true":
            self._piece = regex.compile("|".join(sorted(self._pieces, key=len, reverse=True)))

    def split_compound(self, word: str) -> list[str] | None:
        """The known words that "dreiundzwanzig" or "montagabend" is made of."""
        if self._piece is None or word in self.phrases or not self._piece.match(word):
            return None
        pieces = self._piece.findall(word)
        return pieces if "".join(pieces) == word else None

    def may_hold_value(self, text: str) -> bool:
        """A quick test for text without digits."""
        words = WORD.findall(fold(text))
        if not self.anchors.isdisjoint(words):
            return True
        return self._piece is not None and any(map(self.split_compound, words))

    def _add(self, phrase: str, symbol: str, value: Any) -> None:
        trust = LATENT if value is None or symbol in _FUNCTION_CLASSES else SURE
        after_digit = False
        if len(phrase) > 1:
            if phrase[-1] in _MARKS:
                phrase, trust = phrase[:-1], _MARKS[phrase[-1]]
            after_digit, phrase = phrase[0] == "+", phrase.removeprefix("+")
        words = [fold(word) for word in WORD.findall(phrase)]
        if phrase[0].isdigit() and "/" in phrase:  # the lexer leaves "24/7" whole
            words = [phrase]
        elif len(words) > 1:
            words = [word for word in words if word != "-"]
        abbreviated = len(words) > 1 and words[-1] == "."
        for spelling in [words, words[:-1]] if abbreviated else [words]:
            level = self.phrases
            for word in spelling:
                entry = level.get(word) or level.setdefault(word, Entry())
                level = entry.after
            if symbol == "idiom":
                entry.idiom = True
            else:
                senses = entry.senses_after_digit if after_digit else entry.senses
                senses.setdefault(symbol, (value, trust))
        if symbol in _ANCHOR_CLASSES and not after_digit:
            self.anchors.add(max(WORD.findall(fold(phrase)), key=len))
        if symbol in _COMPOUND_CLASSES and len(words) == 1 and len(words[0]) > 2:
            self._pieces.add(words[0])


def _classes(layer: dict[str, Any]) -> Iterator[tuple[str, Any, str]]:
    for symbol, content in layer.get("words", {}).items():
        if isinstance(content, str):
            yield symbol, None, content
            continue
        for key, phrases in content.items():
            value = key
            if symbol in _NUMERIC_CLASSES:
                above, _, below = key.partition("/")
                value = int(above) / int(below) if below else int(above)
            yield symbol, value, phrases
            if symbol == "currency_sign":
                yield "currency", value, phrases


def _read(name: str) -> dict[str, Any]:
    # The base loader leaves every scalar a string, so "on" and "no" stay words.
    data: dict[str, Any] = yaml.load((_FOLDER / f"{name}.yml").read_bytes(), yaml.CBaseLoader)
    return data


@cache
def load_language(tag: str) -> Language:
    """The language for a tag such as `de`, `en-GB` or `pt_BR`."""
    code, *rest = tag.lower().replace("_", "-").split("-")
    region = next((part.upper() for part in rest if len(part) == 2), "")
    has_file = code in {path.stem for path in _FOLDER.iterdir()}
    own = _read(code) if has_file else borrowed_words(code)
    lacking = {} if has_file else {symbol: of[code] for symbol, of in _read("borrowed").items() if code in of}
    common = _read("common")
    regional = [
        layer
        for source in (own, common)
        for regions, layer in source.get("regions", {}).items()
        if region in regions.split(", ")
    ]
    return Language(code, region, [*regional, own, {"words": lacking}, common])
