"""Lets one time complete another across words that no rule joins: "yarın saat 9:00", "tomorrow at 3pm or 5pm"."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme, lex
from nlupipe_plugins.values.time.daytime import Clock, Hours, OnDay, Part
from nlupipe_plugins.values.time.relative import Bound, Range
from nlupipe_plugins.values.time.when import DayOfMonth, Weekday, When, Within

# How many words may stand between the two.
_AFTER_A_DAY, _AFTER_A_CLOCK, _BETWEEN_CLOCKS = 3, 1, 2
_SIGNS_IN_WORDS = frozenset(".'-")


def bridged(first: object, gap: str, second: object, language: Language) -> When | None:
    """The one time that two neighbouring parses make, in either order. `gap` is the text between them."""
    day, clock, reach = (second, first, _AFTER_A_CLOCK) if isinstance(first, Clock) else (first, second, _AFTER_A_DAY)
    if not isinstance(clock, Clock | Hours) or not isinstance(day, When) or isinstance(day, Range | Bound):
        return None
    words = lex(gap, language)
    if not _are_few(words, reach) or any(map(_is_conjunction, words)):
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


def shared(first: object, gap: str, second: object, language: Language) -> tuple[object, object]:
    """Two alternatives, each with what was said only once: "tomorrow at 3pm or 5pm", "the 4th or 5th of May"."""
    words = lex(gap, language)
    if not words or not _is_conjunction(words[0]) or not all({"at", "on"} & word.senses.keys() for word in words[1:]):
        return first, second
    if isinstance(first, OnDay) and isinstance(first.time, Clock | Hours) and isinstance(second, Clock | Hours):
        return first, OnDay(first.base, second)
    if isinstance(first, Within) and isinstance(first.inner, DayOfMonth) and isinstance(second, DayOfMonth):
        return first, Within(second, first.base)
    if isinstance(second, Within) and isinstance(first, DayOfMonth | Weekday) and type(second.inner) is type(first):
        return Within(first, second.base), second
    if isinstance(first, Within) and isinstance(first.inner, Weekday) and isinstance(second, Weekday):
        return first, Within(second, first.base)
    return first, second


def _is_conjunction(word: Lexeme) -> bool:
    return "and" in word.senses or "or" in word.senses


def _are_few(lexemes: list[Lexeme], most: int) -> bool:
    """Whether they are that many words at most, with no digits or punctuation."""
    keys = [lexeme.key for lexeme in lexemes if lexeme.key not in _SIGNS_IN_WORDS]
    return len(keys) <= most and all(key[0].isalpha() for key in keys)
