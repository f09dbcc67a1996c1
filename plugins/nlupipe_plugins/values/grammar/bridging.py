"""Lets one time complete another across words that no rule joins: "yarın saat 9:00", "next week at 5pm"."""

from __future__ import annotations

from dataclasses import replace

from nlupipe_plugins.values.grammar.alternatives import is_conjunction
from nlupipe_plugins.values.grammar.chart import Edge
from nlupipe_plugins.values.grammar.choosing import Chosen
from nlupipe_plugins.values.grammar.found import Found
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme, lex
from nlupipe_plugins.values.grammar.parsed import ParsedText, is_word
from nlupipe_plugins.values.time.daytime import Clock, Hours, OnDay, Part
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Bound, Range, SomeDay
from nlupipe_plugins.values.time.when import When

# How many words may stand between the two.
_AFTER_A_DAY, _AFTER_A_CLOCK, _BETWEEN_CLOCKS = 3, 1, 2
_IN_ONE_CLAUSE = 6
_SIGNS_IN_WORDS = frozenset(".'-")


def joined(chosen: list[Chosen], parsed: ParsedText) -> list[Chosen]:
    """The same values, where two neighbours that make one time have become that time."""
    result, language = chosen[:1], parsed.language
    day: Edge | None = None
    for found, second in chosen[1:]:
        last, first = result[-1]
        if last.type == "time":
            day = None if last.latent else first
        if first and second and last.type == found.type == "time" and not (last.latent or found.latent):
            gap = parsed.text[last.end : found.start]
            when = _on_some_day(parsed, first, second)
            if not (when or language.has_own_words):
                when = _bridged(last.parse, gap, found.parse, language)
                found = found._replace(parse=_on_same_day(last.parse, gap, found.parse, language) or found.parse)
            if when:
                result[-1] = Chosen(
                    Found("time", last.start, found.end, when), first._replace(end=second.end, value=when)
                )
                continue
        if day and second and found.type == "time" and language.has_own_words:
            found = found._replace(parse=_on_earlier_day(parsed, day, second.start, found.parse))
        result.append(Chosen(found, second))
    return result


def _on_earlier_day(parsed: ParsedText, day: Edge, start: int, time: When | Bound) -> When | Bound:
    """The clock time of "tomorrow for 4 people at 7pm" is on that day, if no other clause begins between the two."""
    clock, gap = time.base if isinstance(time, Bound) else time, range(day.end, start)
    is_day = isinstance(day.value, When) and day.value.grain == "day" and not isinstance(day.value, Recurring)
    if not (is_day and isinstance(clock, Clock | Hours) and len(gap) <= _IN_ONE_CLAUSE):
        return time
    for place in gap:
        is_plain = is_word(parsed.at(place)) or parsed.has(place, ("possessive",))
        if not is_plain or parsed.has(place, ("and", "or", "but", "subject", "now", "negation", "past_cue")):
            return time
    moment = OnDay(day.value, clock)
    return replace(time, base=moment) if isinstance(time, Bound) else moment


def _on_some_day(parsed: ParsedText, first: Edge, second: Edge) -> When | None:
    """As in "next week at 5pm" and "after 6 this weekend"."""
    if parsed.past_ties(first.end + parsed.has(first.end, ("comma",)), 1, second.start)[0] != second.start:
        return None
    for period, time in ((first.value, second.value), (second.value, first.value)):
        is_period = isinstance(period, When) and period.grain in ("week", "weekend", "month", "quarter", "year")
        if is_period and isinstance(time.base if isinstance(time, Bound) else time, Clock | Hours | Part):
            return SomeDay(period, time)
    return None


def _bridged(first: object, gap: str, second: object, language: Language) -> When | None:
    """The one time that two neighbouring parses make, in either order. `gap` is the text between them."""
    day, clock, reach = (second, first, _AFTER_A_CLOCK) if isinstance(first, Clock) else (first, second, _AFTER_A_DAY)
    if not isinstance(clock, Clock | Hours) or not isinstance(day, When) or isinstance(day, Range | Bound):
        return None
    words = lex(gap, language)
    if not _are_few(words, reach) or any(map(is_conjunction, words)):
        return None
    if isinstance(day, OnDay):
        return OnDay(day.base, clock.in_part(day.time)) if isinstance(day.time, Part) else None
    return OnDay(day, clock) if day.grain == "day" else None


def _on_same_day(first: object, gap: str, second: object, language: Language) -> When | None:
    """The later clock time of "venerdì dalle 9:00 alle 10:00", with the day of the earlier one."""
    if not (isinstance(first, OnDay) and isinstance(first.time, Clock) and isinstance(second, Clock)):
        return None
    is_later = second.settled().since_midnight > first.time.settled().since_midnight
    return OnDay(first.base, second) if is_later and _are_few(lex(gap, language), _BETWEEN_CLOCKS) else None


def _are_few(lexemes: list[Lexeme], most: int) -> bool:
    """Whether they are that many words at most, with no digits or punctuation."""
    keys = [lexeme.key for lexeme in lexemes if lexeme.key not in _SIGNS_IN_WORDS]
    return len(keys) <= most and all(key[0].isalpha() for key in keys)
