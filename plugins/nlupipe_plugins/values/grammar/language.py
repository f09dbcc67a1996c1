"""A language's words and conventions, read from the files in `words/`."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import regex
import yaml

from nlupipe_plugins.values.grammar import borrowed
from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE

_FOLDER = Path(__file__).with_name("words")
_MARKS = {"?": LATENT, "~": TENTATIVE}
_NUMERIC_CLASSES = {
    *("cardinal", "ordinal_word", "scale", "money_scale", "dozen", "fraction", "vague", "final"),
    *("weekday", "month", "relative_day", "noon", "clock_fraction", "half_hour", "quarter_name"),
    *("hour_name", "week_step", "short_scale", "weeks_later", "day_beside", "plural_weekday"),
}
# A sentence with no digit and no word of these classes holds no value.
_ANCHOR_CLASSES = {
    *("cardinal", "ordinal_word", "scale", "dozen", "fraction", "currency", "measure", "now"),
    *("weekday", "month", "relative_day", "noon", "holiday", "season", "weekend", "unit"),
    *("length_unit", "night", "part", "part_adverb", "named_part", "couple"),
    *("named_period", "vulgar_fraction", "grand", "hour_name", "named_portion", "day_beside"),
    *("plural_weekday", "workdays", "frequency", "half_month", "any_day"),
}
# These carry a value, yet are no evidence of one.
_FUNCTION_CLASSES = {
    *("which", "which_after", "final", "portion", "direction", "side", "bound", "deadline"),
    *("bound_after", "clock_sign", "half_hour", "oh", "week_step", "date_bound", "weak_bound", "weeks_later"),
}
# A word of the first class belongs to the second too.
_IMPLIED = {
    "currency_sign": "currency",
    "plural_weekday": "weekday",
    "plural_unit": "unit",
    "head_count": "counter",
    "earlier_day": "follower",
}
_COMPOUND_CLASSES = {"cardinal", "ordinal_word", "scale", "units_joiner", "weekday", "part"} | {
    "half_more",
    "part_adverb",
    "part_homonym",
    "noon",
    "sharp",
    "relative_day",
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
    special: dict[tuple[bool, bool], Senses] = field(default_factory=dict)
    """More senses, by whether they need a digit before the word, and whether they need capitals."""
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
        self.currencies: dict[str, str] = {name: code for name, code in settings.items() if code.isupper()}
        self.constructions = frozenset(settings["constructions"].split(", "))
        self.plural_endings = tuple(filter(None, settings["plural_endings"].split(", ")))
        self.fraction_endings = tuple(filter(None, settings["fraction_endings"].split(", ")))
        self.known_by_number = frozenset(fold(settings["known_by_number"]).split(", "))
        self.top_level_domains = frozenset(settings["top_level_domains"].split(", "))
        self.phrases: dict[str, Entry] = {}
        self.anchors: set[str] = set()
        self.words_of: dict[str, set[str]] = {}
        """The phrases of each class that are one word."""
        for layer in layers:
            for symbol, value, phrases in _classes(layer):
                for phrase in phrases.split(", "):
                    self._add(phrase, symbol, value)
        self._piece = None
        if settings["compounds"] == "true":
            pieces = {word for name in _COMPOUND_CLASSES for word in self.words_of.get(name, ()) if len(word) > 2}
            pieces |= {word for word in self.words_of.get("cardinal", ()) if len(word) == 2}
            self._beginnings = {piece[:2] for piece in pieces}
            pieces |= self.words_of.get("units_joiner", set())
            self._piece = regex.compile("|".join(map(regex.escape, sorted(pieces, key=len, reverse=True))))

    def split_compound(self, word: str) -> list[str] | None:
        """The known words that "dreiundzwanzig" or "montagabend" is made of."""
        if self._piece is None or word[:2] not in self._beginnings or word in self.phrases:
            return None
        pieces = self._piece.findall(word)
        return pieces if "".join(pieces) == word else None

    def senses_of(self, words: list[str]) -> Senses:
        """Those of the phrase that has just these folded words."""
        entry = Entry(after=self.phrases)
        for word in words:
            if word not in entry.after:
                return {}
            entry = entry.after[word]
        return entry.senses

    def may_hold_value(self, text: str) -> bool:
        """A quick test for text without digits."""
        words = WORD.findall(fold(text))
        if not self.anchors.isdisjoint(words):
            return True
        return self._piece is not None and any(map(self.split_compound, words))

    def _add(self, phrase: str, symbol: str, value: Any) -> None:
        trust = LATENT if value is None or symbol in _FUNCTION_CLASSES else SURE
        after_digit = capitals = False
        if len(phrase) > 1:
            if phrase[-1] in _MARKS:
                phrase, trust = phrase[:-1], _MARKS[phrase[-1]]
            capitals, phrase = phrase[-1] == "!", phrase.removesuffix("!")
            after_digit, phrase = phrase[0] == "+", phrase.removeprefix("+")
        words = [fold(word) for word in WORD.findall(phrase)]
        if symbol in _ANCHOR_CLASSES and not after_digit:
            self.anchors.add(max(words, key=len))
        if phrase[0].isdigit() and "/" in phrase:  # the lexer leaves "24/7" whole
            words = [phrase]
        elif len(words) > 1:
            words = [word for word in words if word != "-"]
        abbreviated = len(words) > 1 and words[-1] == "."
        for spelling in [words[:-1]] if phrase.endswith("..") else [words, words[:-1]] if abbreviated else [words]:
            level = self.phrases
            for word in spelling:
                entry = level.get(word) or level.setdefault(word, Entry())
                level = entry.after
            if symbol == "idiom":
                entry.idiom = True
            else:
                senses = (
                    entry.special.setdefault((after_digit, capitals), {}) if after_digit or capitals else entry.senses
                )
                senses.setdefault(symbol, (value, trust))
        if len(words) == 1:
            self.words_of.setdefault(symbol, set()).add(words[0])


def _classes(layer: dict[str, Any]) -> Iterator[tuple[str, Any, str]]:
    for symbol, content in layer.get("words", {}).items():
        if symbol == "currency_code":
            yield from _classes({"words": {"currency_sign": {code.rstrip("!"): code for code in content.split(", ")}}})
            continue
        if isinstance(content, str):
            yield symbol, None, content
            if symbol in _IMPLIED:
                yield _IMPLIED[symbol], None, content
            continue
        for key, phrases in content.items():
            value = key
            if symbol in _NUMERIC_CLASSES:
                above, _, below = key.partition("/")
                value = int(above) / int(below) if below else int(above)
            elif symbol == "holiday":
                value = (key, phrases.partition(", ")[0].rstrip("?~"))
            yield symbol, value, phrases
            if symbol in _IMPLIED:
                yield _IMPLIED[symbol], value, phrases


def _read(name: str) -> dict[str, Any]:
    # The base loader leaves every scalar a string, so "on" and "no" stay words.
    data: dict[str, Any] = yaml.load((_FOLDER / f"{name}.yml").read_bytes(), yaml.CBaseLoader)
    return data


def load_language(tag: str, types: Collection[str] = ()) -> Language:
    """The language for a tag such as `de`, `en-GB` or `pt_BR`.

    The names of all currencies, and of a country's holidays, are loaded only if `types` can use them.
    """
    return _load(tag, "amount-of-money" in types, "time" in types)


@cache
def _load(tag: str, with_currencies: bool, with_holidays: bool) -> Language:
    code, *rest = tag.lower().replace("_", "-").split("-")
    region = next((part.upper() for part in rest if len(part) == 2), "")
    has_file = code.isalpha() and len(code) <= 3 and (_FOLDER / f"{code}.yml").exists()
    own, common = _read(code) if has_file else borrowed.language_file(code), _read("common")
    layers = [
        layer
        for source in (own, common)
        for regions, layer in source.get("regions", {}).items()
        if region in regions.split(", ")
    ]
    if not has_file:
        layers.append({"words": {symbol: of[code] for symbol, of in _read("borrowed").items() if code in of}})
    layers += [own, common, _read("holidays")]
    if with_currencies:
        layers.append({"words": {"currency": borrowed.currency_names(code)}})
    if with_holidays and (region or own["settings"].get("own_words") == "false"):
        layers.append({"words": {"holiday": borrowed.holiday_names(code, region)}})
    return Language(code, region, [*layers, {"words": {"holiday": own.get("national_holidays", {})}}])
