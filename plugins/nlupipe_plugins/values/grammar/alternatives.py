"""Gives each of two alternatives what was said only once: "3 or 4pm", "Saturday or Sunday at 7", "at 3, no, 4"."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from nlupipe.spans import holds
from nlupipe_plugins.negation.denials import is_repair
from nlupipe_plugins.negation.refusals import has_cue, negation_words
from nlupipe_plugins.values.grammar.choosing import Chosen
from nlupipe_plugins.values.grammar.found import Found
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme, lex
from nlupipe_plugins.values.grammar.parsed import ParsedText
from nlupipe_plugins.values.time.daytime import Clock, Hours, OnDay, Part
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Range
from nlupipe_plugins.values.time.when import DayOfMonth, Weekday, When, Within

_CLASSES = ("weekday", "month", "which", "part")
_LONGEST_NUMERAL, _LONGEST_REPAIR, _REACH = 4, 7, 10
_LONGEST_CONTRAST = 16
# Each choice costs two more readings. Past these, the guard withholds.
_MOST_CHOICES = 8

Finder = Callable[[str], Sequence[Found]]


class _Word(NamedTuple):
    """One side of a choice. `start` and `end` are in the text, and `after` is the place of the next word."""

    kind: str
    start: int
    end: int
    after: int


def spelt_out(parsed: ParsedText, chosen: Sequence[Chosen], find: Finder) -> Iterator[tuple[Found, Found]]:
    """The two values of each phrase that offers a choice of one word, as "tomorrow at 3 or 4pm" does.

    `find` reads the text around the choice twice, with each of the two words alone.
    """
    for left, right in islice(_choices(parsed), _MOST_CHOICES):
        touched = [found for found, _ in chosen if found.start < right.end and left.start < found.end]
        if any(found.start < left.end and right.start < found.end for found in touched):  # a range: "2 or 3 km"
            continue
        first, second = (_with_only(word, left, right, parsed, find) for word in (left, right))
        if not (first and second) or (first.type, type(first.parse)) != (second.type, type(second.parse)):
            continue
        # Each word has a phrase of its own in "3pm Monday or Tuesday 4pm".
        if not all(holds(first, found) and holds(second, found) for found in touched):
            continue
        # "Every 2nd and 4th Monday" counts within the month, and neither is an interval.
        if left.kind == "ordinal" and isinstance(first.parse, Recurring) and first.parse.interval > 1:
            continue
        # In "we are 4 and 5pm suits us", the 4 is no hour.
        is_cued = first.type == "time" and first.start < left.start
        if left.kind == "number" and not is_cued and not parsed.has(left.after, ("or",)):
            continue
        # Nor is the 2 of "May 5 and 2 dogs" a day.
        if second.end == right.end and left.kind in ("number", "ordinal") and not parsed.ends_phrase(right.after):
            continue
        early, late = _clock_of(first.parse), _clock_of(second.parse)
        if early and late and early.hour > 20 and 12 <= late.hour < 16:  # "11 or 12pm"
            first = first._replace(parse=_with_clock(first.parse, early.with_hour(early.hour - 12)))
        yield first._replace(end=left.end, as_limit=None), second._replace(start=right.start, as_limit=None)


def restated(parsed: ParsedText, chosen: Sequence[Chosen], find: Finder) -> Iterator[tuple[Found, Found]]:
    """Each value whose last word is corrected by a bare one, and the value that this makes: "Friday at 3, no, 4"."""
    words = negation_words(parsed.language.code)
    valued = [(found, edge) for found, edge in chosen if edge and found.type not in ("number", "ordinal")]
    if not (valued and has_cue(parsed.text, words)):
        return
    for found, edge in valued[:_MOST_CHOICES]:
        if not (left := _word_before(parsed, edge.end)) or left.start == found.start or left.kind == "month":
            continue
        right = next(filter(None, (_word_at(parsed, edge.end + ahead) for ahead in range(_LONGEST_REPAIR))), None)
        if not (right and right.kind == left.kind and parsed.ends_phrase(right.after)):
            continue
        is_bare = not any(own.start < right.end and right.start < own.end for own, _ in valued)
        if is_bare and is_repair(parsed.text[left.end : right.start], words):
            second = _with_only(right, left, right, parsed, find)
            if second and second.type == found.type:
                yield found, second._replace(start=right.start, as_limit=None)


def _choices(parsed: ParsedText) -> Iterator[tuple[_Word, _Word]]:
    for place, word in enumerate(parsed.lexemes):
        if not is_conjunction(word):
            continue
        repeats_article = parsed.has(place + 1, ("the",)) and any(parsed.has(place - back, ("the",)) for back in (2, 3))
        left, right = _word_before(parsed, place), _word_at(parsed, place + 1 + repeats_article)
        # "This Monday and Tuesday" are two days, but "morning and evening" is seldom about one day.
        if left and right and left.kind == right.kind and ("or" in word.senses or left.kind != "part"):
            yield left, right


def _word_before(parsed: ParsedText, place: int) -> _Word | None:
    before = (_word_at(parsed, start) for start in range(max(0, place - _LONGEST_NUMERAL), place))
    return next((own for own in before if own and own.after == place), None)


def _word_at(parsed: ParsedText, place: int) -> _Word | None:
    word = parsed.at(place)
    numerals = [*parsed.readings_at(place, "number"), *parsed.readings_at(place, "ordinal")]
    if numeral := max(numerals, key=lambda edge: edge.end, default=None):
        if numeral.value.step > 1:  # The million of "2 or 3 million" is shared too.
            return None
        return _Word(numeral.symbol, word.start, parsed.at(numeral.end - 1).end, numeral.end)
    kind = "number" if word.is_digits else next((name for name in _CLASSES if name in word.senses), None)
    return _Word(kind, word.start, word.end, place + 1) if kind else None


def _with_only(word: _Word, left: _Word, right: _Word, parsed: ParsedText, find: Finder) -> Found | None:
    """The value around one of the two words, placed as if both stood there."""
    text = parsed.text
    start = parsed.at(max(0, left.after - _REACH)).start
    end = parsed.at(min(len(parsed.lexemes), right.after + _REACH) - 1).end
    before, own = text[start : left.start], text[word.start : word.end]
    for found in find(before + own + text[right.end : end]):
        after = found.end - len(before) - len(own)
        if found.start <= len(before) and after >= 0 and found.type not in ("number", "ordinal"):
            return found._replace(start=start + found.start, end=right.end + after)
    return None


def shared(first: When, gap: str, second: When, language: Language) -> tuple[When, When]:
    """Two times with the text `gap` between them, as in "tomorrow at 3pm or 5pm" and "the 4th or 5th of May"."""
    if not offers_choice(gap, language):
        return first, second
    return _completed(first, second), _completed(second, first)


def corrected(first: When, gap: str, second: When, language: Language) -> When:
    """The `second` time, with what it leaves standing of the `first` if the `gap` takes that back.

    "Friday at 3pm, no, 4pm" is still on Friday, and "Friday at 3pm, no, Monday" still at 3pm.
    """
    if not isinstance(first, OnDay | Within | Recurring):
        return second
    if not is_repair(gap, negation_words(language.code)):
        is_contrast = len(gap) <= _LONGEST_CONTRAST and _is_one_of(gap.lstrip(", "), {"but"}, language)
        return _completed(second, first) if is_contrast else second  # "not Friday at 3pm but at 4pm"
    if isinstance(first, Recurring) and len(first.times) == 1 and isinstance(second, Clock | Hours | Part):
        return replace(first, times=(_near(second, first.times[0]),))
    if isinstance(first, OnDay):
        if second.grain == "day" and not isinstance(second, Recurring | Range):
            return OnDay(_completed(second, first.base), first.time)
        if isinstance(second, OnDay):
            return OnDay(_completed(second.base, first.base), second.time)
        if isinstance(second, Clock):
            second = _near(second, first.time)
    return _completed(second, first)


def _completed(when: When, other: When) -> When:
    """A bare time of day on the other's day, or a bare day in the other's week or month."""
    if isinstance(other, OnDay) and isinstance(when, Clock | Hours | Part):
        return OnDay(other.base, when)
    if isinstance(other, Within) and isinstance(when, DayOfMonth | Weekday) and type(other.inner) is type(when):
        return Within(when, other.base)
    return when


def _near(clock: Clock | Part | Hours, time: Clock | Part | Hours) -> Clock | Part | Hours:
    """The 9 of "at 8pm, no, at 9" is in the evening too."""
    if not (isinstance(clock, Clock) and clock.ambiguous):
        return clock
    if isinstance(time, Clock) and not time.ambiguous:
        return clock.in_part(Part(time.hour, time.hour, time.hour, time.hour))
    return clock.in_part(time) if isinstance(time, Part) else clock


def offers_choice(gap: str, language: Language) -> bool:
    """Whether the text between two values is "or" or "and", with at most a preposition."""
    return _is_one_of(gap, {"and", "or"}, language)


def _is_one_of(gap: str, classes: set[str], language: Language) -> bool:
    words = lex(gap, language)
    is_plain = all({"at", "on", "during"} & word.senses.keys() for word in words[1:])
    return bool(words) and not classes.isdisjoint(words[0].senses) and is_plain


def is_conjunction(word: Lexeme) -> bool:
    """Whether it is "and" or "or"."""
    return "and" in word.senses or "or" in word.senses


def _clock_of(parse: object) -> Clock | None:
    time = parse.time if isinstance(parse, OnDay) else parse
    return time if isinstance(time, Clock) else None


def _with_clock(when: When, clock: Clock) -> When:
    return OnDay(when.base, clock) if isinstance(when, OnDay) else clock
