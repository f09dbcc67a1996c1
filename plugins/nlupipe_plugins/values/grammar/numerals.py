"""Reads numbers in words, whole: "twenty five" is never also a "five"."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from nlupipe_plugins.values.grammar.chart import LATENT, LONGEST_PHRASE, SURE, Edge
from nlupipe_plugins.values.grammar.digits import Numeral, tidy
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme

_BEGINNINGS = frozenset({"digits", "cardinal", "ordinal_word", "scale", "a"})
_SCALES = frozenset({"scale", "short_scale"})
_JOINERS = frozenset({"scale_joiner", "tens_joiner", "units_joiner"})


def numerals(lexemes: list[Lexeme], language: Language) -> Iterator[Edge]:
    """A `number` or an `ordinal` for each numeral, or both: "twenty second" starts either."""
    free = 0
    for start, lexeme in enumerate(lexemes):
        if start < free or _BEGINNINGS.isdisjoint(lexeme.senses):
            continue
        for symbol, (value, end) in _read(lexemes[start : start + LONGEST_PHRASE], language).items():
            numeral, trust = value, SURE
            if end == 1 and "digits" in lexeme.senses:
                numeral, trust = lexeme.senses["digits"]
            elif end == 1:
                senses = lexeme.senses
                word = senses.get("cardinal" if symbol == "number" else "ordinal_word")
                trust = (word or senses["scale"])[1]
            elif _opens_with_bare_scale(lexeme, language):
                trust = LATENT
            free = max(free, start + end)
            yield Edge(symbol, start, start + end, numeral, trust, symbol)


def _opens_with_bare_scale(first: Lexeme, language: Language) -> bool:
    """As "万一" and "千万" do, which are other words. Only Japanese leaves out the one of a hundred and a thousand."""
    scale, trust = first.senses.get("scale", (0, SURE))
    return trust == LATENT and (scale >= 10_000 or "elided_scale" in language.constructions)


class _Sum:
    """The value of the words so far, and what may still be added to it."""

    def __init__(self, least_tens: int) -> None:
        self.least_tens = least_tens  # that a unit may follow: "twenty one", but "十一"
        self.terms: dict[int, float] = {}  # the finished thousands and millions, by their scales
        self.group: float = 0  # what stands below the last of them
        self.room: float = inf  # a word must be smaller to be added

    def add(self, value: float, joiner: frozenset[str]) -> bool:
        units_first = "units_joiner" in joiner and 0 < self.group % 100 < 10
        if units_first and value in range(20, 100, 10):
            self.group, self.room = self.group + value, 0
            return True
        needed = "tens_joiner" if self.room == 10 else "scale_joiner"
        if value >= self.room or (joiner and needed not in joiner):
            return False
        if value == 0 and self.room != inf:
            return False
        self.group += value
        round_tens = 10 if value >= self.least_tens and value % 10 == 0 else 0
        self.room = 100 if value >= 100 and value % 100 == 0 else round_tens
        return True

    def multiply(self, scale: int) -> bool:
        if scale == 100:
            if self.group >= 100:
                return False
            self.group = (self.group or 1) * 100
        else:  # A larger scale multiplies the smaller ones before it: "mil millones".
            higher = {step: term for step, term in self.terms.items() if step >= scale}
            term = (self.group + sum(term for step, term in self.terms.items() if step < scale) or 1) * scale
            if term >= min(higher, default=inf) or scale in higher:
                return False
            self.terms, self.group = higher | {scale: term}, 0
        self.room = scale
        return True

    def numeral(self, step: int = 1) -> Numeral:
        return Numeral(tidy(sum(self.terms.values()) + self.group), step=step)


def _read(words: list[Lexeme], language: Language) -> dict[str, tuple[Numeral, int]]:
    found: dict[str, tuple[Numeral, int]] = {}
    myriads = "myriads" in language.constructions
    number = _Sum(10 if myriads else 20)
    at_last_scale = None
    joiner: frozenset[str] = frozenset()
    at = 0
    while at < len(words):
        senses = words[at].senses
        at += 1
        before_scale = at < len(words) and not _SCALES.isdisjoint(words[at].senses)
        # The "五" of "三万五" is five thousand.
        is_elided = (
            "elided_scale" in language.constructions and not (joiner or before_scale) and 100 <= number.room < inf
        )
        if "scale" in senses or ("short_scale" in senses and "number" in found and not joiner):
            scale = (senses.get("scale") or senses["short_scale"])[0]
            if not number.multiply(scale):
                # In "one hundred and two hundred", the "two" begins the next number.
                return {"number": at_last_scale} if at_last_scale else found
            found["number"] = at_last_scale = (number.numeral(scale), at)
        elif "digits" in senses:
            value = senses["digits"][0].value
            goes_on = before_scale or (myriads and words[at - 1].joined)
            if at > 1 and not (goes_on and number.room >= 1000 and value < min(number.room, 10_000)):
                break
            number.group, number.room = value * number.room / 10 if is_elided and value < 10 else value, 0
            found["number"] = (number.numeral(), at)
            if value == 0:
                break
        elif is_elided and 0 < senses.get("cardinal", (0,))[0] < 10:
            number.group, number.room = number.group + senses["cardinal"][0] * number.room / 10, 0
            found["number"] = (number.numeral(), at)
        elif "cardinal" in senses and number.add(senses["cardinal"][0], joiner):
            found["number"] = (number.numeral(), at)
        elif "ordinal_word" in senses:
            found.update(_ordinal(number, words, at, joiner))
            break
        elif "point" in senses and "number" in found and (decimals := _decimals(words[at:])):
            at += len(decimals)
            number.group, number.room = number.group + float(f"0.{''.join(decimals)}"), 0
            found["number"] = (number.numeral(), at)
        elif at > 1 and not joiner and not _JOINERS.isdisjoint(senses):
            joiner = _JOINERS.intersection(senses)
            if before_scale and number.room <= 1000:
                break
            continue
        elif _is_filler(words, at - 1, number):
            continue
        else:
            break
        joiner = frozenset()
    return found


def _is_filler(words: list[Lexeme], at: int, number: _Sum) -> bool:
    """The "a" of "a hundred", the hyphen of "twenty-two", or the comma of "two thousand, three hundred"."""
    word = words[at]
    scale_follows = ["scale" in later.senses for later in words[at + 1 : at + 3]]
    if word.key == ",":
        return number.room >= 1000 and any(scale_follows[1:])
    return any(scale_follows[:1]) if at == 0 else "dash" in word.senses and word.joined


def _ordinal(number: _Sum, words: list[Lexeme], at: int, joiner: frozenset[str]) -> dict[str, tuple[Numeral, int]]:
    value = words[at - 1].senses["ordinal_word"][0]
    multiplies = value >= 100 and number.group > 0 and not words[0].is_digits
    if number.group % 100 in (60, 80) and 10 <= value < 20:  # "soixante-douzième"
        number.room, joiner = 20, frozenset()
    if not (number.multiply(value) if multiplies else number.add(value, joiner)):
        return {}
    following = words[at].senses.get("ordinal_word") if at < len(words) else None
    if following and value % 10 == 0 and following[0] < 10:  # "vigésimo tercero"
        number.group, at = number.group + following[0], at + 1
    return {"ordinal": (number.numeral(), at)}


def _decimals(words: list[Lexeme]) -> list[str]:
    """The digits after a spoken point, word by word: "one four", "twenty five" or "25"."""
    if words and "digits" in words[0].senses:
        return [words[0].key] if words[0].key.isdecimal() else []
    digits: list[str] = []
    for word in words:
        value = 0 if "oh" in word.senses else word.senses.get("cardinal", (100,))[0]
        if value > (9 if digits else 99):
            break
        if len(digits) == 1 and digits[0][1:] == "0" and digits[0] != "10":
            digits[0] = digits[0][0]
        digits.append(str(value))
    return digits
