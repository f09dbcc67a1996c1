"""Joins a day and a clock time that words unknown to the grammar stand between, as in "yarın saat 9:00"."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme, lex
from nlupipe_plugins.values.time.daytime import Clock, Hours, OnDay, Part
from nlupipe_plugins.values.time.relative import Bound, Range
from nlupipe_plugins.values.time.when import When

# How many words may stand between the two.
_AFTER_A_DAY, _AFTER_A_CLOCK, _BETWEEN_CLOCKS = 3, 1, 2
_SIGNS_IN_WORDS = frozenset(".'-")


def bridged(first: object, gap: str, second: object, language: Language) -> When | None:
    """The one time that two neighbouring parses make, in either order. `gap` is the text between them."""
    day, clock, reach = (second, first, _AFTER_A_CLOCK) if isinstance(first, Clock) else (first, second, _AFTER_A_DAY)
    if not isinstance(clock, Clock | Hours) or not isinstance(day, When) or isinstance(day, Range | Bound):
        return None
    words = lex(gap, language)
    if not _are_few(words, reach) or any("conjunction" in word.senses for word in words):
        return None
    if isinstance(day, OnDay):
        return OnDay(day.base, clock.in_part(day.time)) if isinstance(day.time, Part) else None
    return OnDay(day, clock) if day.grain == "day" else None


def on_same_day(first: object, gap: str, second: object, language: Language) -> When | None:
    """The later clock time of "venerdì dalle 9:00 alle 10:00", with the day of the earlier one."""
    if not (isinstance(first, OnDay) and isinstance(first.time, Clock) and isinstance(second, Clock)):
        return None
    is_later = second.settled().since_midnight > first.time.settled().since_midnight
    return OnDay(first.base, second) if is_later and _are_few(lex(gap, language), _BETWEEN_CLOCKS) else None


def _are_few(lexemes: list[Lexeme], most: int) -> bool:
    """Whether they are that many words at most, with no digits or punctuation."""
    keys = [lexeme.key for lexeme in lexemes if lexeme.key not in _SIGNS_IN_WORDS]
    return len(keys) <= most and all(key[0].isalpha() for key in keys)
