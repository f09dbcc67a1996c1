"""What a run of digits and separators can mean: "1,250.5", "04/05/2027", "17:30"."""

from __future__ import annotations

import re
from datetime import datetime
from typing import NamedTuple

from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE
from nlupipe_plugins.values.grammar.language import Language, Senses
from nlupipe_plugins.values.time.daytime import Clock
from nlupipe_plugins.values.time.when import Impossible, Month, Timestamp, When, Within, Year, date_of

MOST_DIGITS = 40
_SEPARATOR = re.compile(r"(\D)")
_GROUPED = re.compile(r"[1-9]\d{0,2}(\D)(?:\d{3}\1)*\d{3}|[1-9]\d?,(?:\d\d,)+\d{3}")


class Numeral(NamedTuple):
    """A number. `written` holds its digits if it is a plain run of them; `step` its last scale."""

    value: float
    written: str = ""
    step: int = 1

    def whole(self, lowest: int, highest: int) -> int | None:
        """Its value, if that is a whole number within these bounds."""
        value = self.value
        return value if isinstance(value, int) and lowest <= value <= highest else None


def tidy(value: float) -> float:
    """Without binary noise, and an int where it is whole."""
    if isinstance(value, int):
        return value
    value = float(f"{value:.15g}")
    return int(value) if value.is_integer() else value


def senses_of_digits(token: str, language: Language) -> Senses:
    """Every reading of a token that begins with a digit, by word class."""
    if len(token) > MOST_DIGITS or "^" in token or "e" in token:
        return {}
    if token.isdecimal():
        return {"digits": (Numeral(int(token), token), SURE)}
    if token[0] == ".":
        return _number("0" + token, language) if token[1:].isdecimal() else {}
    if "t" in token:
        return {"moment": (_timestamp(token), SURE)}
    pieces = _SEPARATOR.split(token)
    groups, marks = pieces[::2], set(pieces[1::2])
    senses = _number(token, language)
    if len(marks) == 1 and len(groups) <= 3:
        mark = marks.pop()
        if mark in ":.":
            senses |= _clock(groups, mark, language)
        if mark in "/.-":
            senses |= _date(groups, mark, language)
        if len(groups) == 2:
            senses |= _pair(
                int(groups[0]), mark, int(groups[1]), is_date=not senses.keys().isdisjoint({"day", "period"})
            )
    return senses


def _pair(first: int, mark: str, second: int, is_date: bool) -> Senses:
    if mark == "/" and 0 < first < second <= (16 if is_date else 1000):
        return {"written_fraction": (first / second, SURE)}
    return {"feet_and_inches": (12 * first + second, SURE)} if mark == "'" and first < 10 and second < 12 else {}


def _timestamp(token: str) -> When:
    try:
        return Timestamp(datetime.fromisoformat(token.upper()))
    except ValueError:
        return Impossible()


def _number(token: str, language: Language) -> Senses:
    if any(mark in token for mark in ":/-"):
        return {}
    trust = SURE
    cut = max(token.rfind("."), token.rfind(","))
    grouped = _GROUPED.fullmatch(token)
    if grouped and (token.count(language.decimal_mark) != 1):
        whole, decimals = token, ""
    else:
        whole, decimals = token[:cut], token[cut + 1 :]
        if cut < 0 or token[cut] in whole or not decimals.isdecimal():
            return {}
        if not whole.isdecimal() and not _GROUPED.fullmatch(whole):
            return {}
        if token[cut] == "," != language.decimal_mark and whole.isdecimal():
            # Where the comma is no decimal mark, "12,50" may be a price but "5,2028" is two numbers.
            if len(decimals) > 2:
                return {}
            trust = LATENT
    whole = _SEPARATOR.sub("", whole)
    value = tidy(float(f"{whole}.{decimals}")) if decimals else int(whole)
    return {"digits": (Numeral(value), trust)}


def _clock(groups: list[str], mark: str, language: Language) -> Senses:
    if len(groups[0]) > 2 or any(len(group) != 2 for group in groups[1:]):
        return {}
    hour, minute, second = [*map(int, groups), 0][:3]
    clock = Clock(
        hour,
        minute * 60 + second,
        "second" if len(groups) == 3 else "minute",
        ambiguous=1 <= hour <= 12 and groups[0][0] != "0" and not language.twenty_four_hours,
        valid=minute < 60 and second < 60 and (hour < 24 or (hour, minute, second) == (24, 0, 0)),
    )
    if mark == ":":
        return {"clock": (clock, SURE)}
    return {"face": (clock, LATENT)} if clock.valid and len(groups) == 2 else {}


def _date(groups: list[str], mark: str, language: Language) -> Senses:
    sizes, numbers = [len(group) for group in groups], [int(group) for group in groups]
    if sizes[0] == 4 and len(groups) == 3 and max(sizes[1:]) <= 2:
        return {"day": (date_of(numbers[1], numbers[2], numbers[0]), SURE)}
    if sizes in ([4, 1], [4, 2]) and mark != "." and 1900 <= numbers[0] <= 2100 and 1 <= numbers[1] <= 12:
        is_clear = sizes[1] == 2 and numbers[1] != numbers[0] % 100 + 1  # "the 2010-11 season"
        return {"period": (Within(Month(numbers[1]), Year(numbers[0])), SURE if is_clear else TENTATIVE)}
    if sizes[0] > 2:
        return {}
    if sizes[1:] == [4] and 1 <= numbers[0] <= 12 and 1900 <= numbers[1] <= 2100:
        month = Within(Month(numbers[0]), Year(numbers[1]))
        return {"period": (month, TENTATIVE if mark == "/" else LATENT)}
    if sizes[1] > 2 or sizes[2:] not in ([], [2], [4]):
        return {}
    month_number, day = numbers[:2] if language.date_order != "DMY" else numbers[1::-1]
    if month_number > 12 >= day and (mark != "." or sizes[2:]):  # "10.30" is a clock time
        month_number, day = day, month_number
    if sizes[2:] == [4]:
        return {"day": (date_of(month_number, day, numbers[2]), SURE)}
    if not (1 <= month_number <= 12 and 1 <= day <= 31):
        return {}
    if sizes[2:]:
        like_version = mark == "." and language.date_order != "DMY"
        trust = SURE if mark == "/" else LATENT if like_version else TENTATIVE
        return {"day": (date_of(month_number, day, numbers[2]), trust)}
    if mark == ".":
        return {"dotted_date": (date_of(month_number, day), LATENT)}
    like_fraction = numbers[0] <= numbers[1] <= 10 and "0" not in (groups[0][0], groups[1][0])
    return {"day": (date_of(month_number, day), LATENT if like_fraction else TENTATIVE)}
