"""Intervals between dates, open intervals, and all that counts as a `time`."""

from __future__ import annotations

from dataclasses import replace

from nlupipe_plugins.values.grammar.chart import (
    LATENT,
    SURE,
    TENTATIVE,
    alias,
    by_last,
    cued,
    cued_by_last,
    rule,
)
from nlupipe_plugins.values.time.daytime import Clock, Hours, OnDay, Part
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Length
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Bound, Lasting, Offset, Range, Rolling, Zoned, has_sides
from nlupipe_plugins.values.time.when import DayOfMonth, Every, OnWeekday, Shift, Weekday, When, Within, Year

_MOST_YEARS = 30

alias("dated", "it=day|period|moment|part_on_day")


@rule("days", "from the? first=dated to|dash the? last=dated", trust=cued_by_last)
@rule("days", "between the? first=dated and the? last=dated", trust=cued_by_last)
@rule("days", "first=dated to|dash last=dated", "first=moment slash last=moment", trust=by_last)
def between_dates(first: When, last: When) -> When | None:
    """As in "from April 3 to April 5". Where "to" is also "at", a day and a clock time are no interval."""
    is_one_moment = first.grain == "day" and isinstance(last, Zoned) and isinstance(last.base, Clock)
    return None if is_one_moment else Range(first, last)


@rule("days", "first=year to last=year", "lasting|during first=year dash last=year", trust=TENTATIVE)
@rule("days", "first=year dash last=year", trust=LATENT)
def between_years(first: Year, last: Year) -> When | None:
    """As in "2022 to 2024". Round numbers that lie far apart are prices."""
    return Range(first, last) if 0 < last.number - first.number < _MOST_YEARS else None


@rule("lasting_time", "lasting length=duration|stay from|starting base=day|moment|clock", trust=cued_by_last)
def length_from(length: Length, base: When) -> When | None:
    """As in "for 3 days from April 6". A table "for a week from Friday" is for one day."""
    is_offset = base in (Shift("second"), Shift("day")) or (length.unit != "day" and isinstance(base, Shift | Weekday))
    return None if is_offset else from_for_length(base, length)


@rule("lasting_time", "from|starting base=day|moment|clock lasting length=duration|stay", trust=cued_by_last)
@rule("lasting_time", "lasting? length=duration|stay starting base=day|moment|clock", trust=cued_by_last)
def from_for_length(base: When, length: Length) -> When | None:
    """As in "from 4pm for thirty minutes"."""
    return Lasting(base, length) if length.seconds and (length.unit in CLOCK_UNITS) <= (base.grain != "day") else None


@rule("days", "from? first=moment to|dash last=clock", "from? first=clock to last=moment")
@rule("days", "between first=moment and last=clock", "between first=clock and last=moment")
def between_clock_and_moment(first: When, last: When) -> When | None:
    """Two clock times on one named day share their am or pm."""
    if isinstance(first, OnDay) and isinstance(first.time, Clock) and isinstance(last, Clock):
        return OnDay(first.base, Hours(first.time, last))
    is_read_as_hours = isinstance(last, OnDay | Zoned) and isinstance(first, Clock)
    return None if is_read_as_hours else Range(first, last)


@rule("days", "first=day to the? day_number", trust=lambda parts: min(TENTATIVE, parts[0].trust))
@rule("days", "from first=day to the? day_number", trust=TENTATIVE)
@rule("days", "between first=day and the? day_number", trust=TENTATIVE)
@rule("days", "from|between first=day dash day_number", trust=cued)
@rule("days", "first=day dash day_number", trust=lambda parts: parts[0].trust)
def to_day_number(first: When, day_number: int) -> When | None:
    """As in "April 3 to 5". A doubtful date stays so: "7.30-8" is mostly a clock time."""
    return Range(first, DayOfMonth(day_number)) if _names_month(first) else None


@rule("days", "from|day_article? day_number to|dash last=day", "from the day_number to last=day", trust=cued_by_last)
@rule("days", "between the? day_number and the? last=day", trust=cued_by_last)
def from_day_number(day_number: int, last: When) -> When | None:
    """As in "3-5 April"."""
    return Range(DayOfMonth(day_number), last) if _names_month(last) else None


@rule("days", "day and following=day_number|nth_day", "previous=day_number|nth_day and day", trust=TENTATIVE)
def two_days_running(day: When, previous: int | None, following: int | None) -> When | None:
    """As in "March 2 and 3"."""
    if not (isinstance(day, Within) and isinstance(day.inner, DayOfMonth)):
        return None
    if following == day.inner.number + 1:
        return Range(day, DayOfMonth(following))
    return Range(DayOfMonth(previous), day) if previous == day.inner.number - 1 else None


def _names_month(day: When) -> bool:
    return isinstance(day, Within | OnWeekday)


@rule("bounded", "kind=bound|deadline|date_bound the? base=dated", trust=cued_by_last)
@rule("bounded", "kind=bound|deadline near? base=clock|day_part", trust=cued_by_last)
@rule("bounded", "kind=weak_bound base=clock|face", trust=LATENT)
@rule("bounded", "kind=bound near? base=face|bare_part", trust=TENTATIVE)
@rule("bounded", "kind=deadline base=face", trust=LATENT)
@rule("bounded", "base=dated|clock kind=bound_after")
def bounded(kind: str, base: When) -> Bound | None:
    """As in "until Friday" and "Friday at the latest". In "dalle 9 alle 11 di giovedì", the first word is no bound."""
    if kind == "from" and has_sides(base):
        return None
    return Bound("until", base, is_deadline=True) if kind == "by" else Bound(kind, base)


@rule("bounded", "kind=date_bound day_number=day_number|nth_day", trust=TENTATIVE)
def bounded_by_day_number(kind: str, day_number: int) -> Bound:
    """As in "à partir du 20"."""
    return Bound(kind, DayOfMonth(day_number))


@rule("time", "from base=dated|clock|face onwards", trust=by_last)
def from_onwards(base: When) -> Bound:
    """As in "from tomorrow on"."""
    return Bound("from", base)


@rule("bounded", "day from clock", trust=by_last)
def from_clock_on_day(day: When, clock: Clock) -> Bound:
    """As in "tomorrow from noon"."""
    return Bound("from", OnDay(day, clock))


@rule("days", "first=bounded comma? but|and? last=bounded", trust=cued)
def two_bounds(first: Bound, last: Bound) -> When | None:
    """As in "Friday after 2pm but before 5pm"."""
    if first.kind in ("before", "until"):
        first, last = last, first
    if first.kind in ("before", "until") or last.kind not in ("before", "until"):
        return None
    start, end = (side.time if isinstance(side, OnDay) else side for side in (first.base, last.base))
    days = [side.base for side in (first.base, last.base) if isinstance(side, OnDay)]
    if len(days) == 2:  # "Monday after 4pm and Tuesday before 9am" are two times.
        return None
    if isinstance(start, Clock) and isinstance(end, Clock):
        if days and not (start.ambiguous or end.ambiguous) and start.since_midnight > end.since_midnight:
            return None
        return OnDay(days[0], Hours(start, end)) if days else Hours(start, end)
    return Range(_inside(first, 1), _inside(last, -1))


def _inside(bound: Bound, sign: int) -> When:
    """The day after the Monday of "after Monday"."""
    is_outside = bound.kind in ("after", "before") and bound.base.grain not in CLOCK_UNITS
    return Offset(Length.of(1, "day"), sign, bound.base) if is_outside else bound.base


@rule("bounded", "day comma? but? bounded", trust=cued_by_last)
@rule("bounded", "bounded on|of? day", trust=by_last)
def bounded_on_day(day: When, bounded: Bound) -> Bound | None:
    """As in "tomorrow after 5"."""
    time = bounded.base
    return replace(bounded, base=OnDay(day, time)) if isinstance(time, Clock | Part) else None


@rule("bounded", "it=part_on_day comma? bounded", "bounded it=part_on_day", trust=SURE)
def bounded_on_part_of_day(it: OnDay, bounded: Bound) -> Bound | None:
    """As in "tonight before 9"."""
    if isinstance(bounded.base, Clock) and isinstance(it.time, Part):
        return replace(bounded, base=OnDay(it.base, bounded.base.in_part(it.time)))
    return None


@rule("time", "bound duration", trust=LATENT)
def after_length(bound: str, duration: Length) -> When | None:
    """As in "after 10 minutes", which may be reckoned from anything."""
    return Offset(duration, 1) if bound == "after" else None


@rule("days", "the? rest_of frame", trust=SURE)
def rest_of(frame: When) -> When | None:
    """As in "the rest of the week"."""
    is_current = isinstance(frame, Every) or frame == Shift(frame.grain)
    return Range(Shift("day"), Shift(frame.grain)) if is_current else None


@rule("bounded", "bound duration", trust=SURE)
def since_length(bound: str, duration: Length) -> Bound | None:
    """As in "Seit drei Tagen"."""
    is_clock_time = duration.unit in CLOCK_UNITS and duration.seconds > 4 * 3600
    return Bound(bound, Offset(duration, -1)) if bound == "since" and not is_clock_time else None


# Where two readings are trusted alike, the one that reaches `time` first is kept.
alias("time", "it=dated|clock|hours|days|bounded|day_part|recurring|recurrence")
alias("time", "it=face|bare_part", trust=LATENT)


@rule("time", "packed", trust=LATENT)
def packed_time(packed: Clock) -> When | None:
    """As in "1730". "2030" is a year."""
    return None if 19 <= packed.hour <= 20 else packed


@rule("time", "day_number", trust=LATENT)
def bare_day_number(day_number: int) -> When | None:
    """As in "28". A smaller number is an hour."""
    return DayOfMonth(day_number) if day_number > 24 else None


def shows_its_numbers(parse: object) -> bool:
    """Whether a time's numbers count as such too: "in 3 days", "between 2 and 4"."""
    if isinstance(parse, Hours):
        return all(side.ambiguous and side.grain == "hour" for side in (parse.first, parse.last))
    if isinstance(parse, Range | Bound):
        return isinstance(parse.last if isinstance(parse, Range) else parse.base, Offset)
    return isinstance(parse, Offset | Rolling | Lasting) or (isinstance(parse, Recurring) and parse.interval > 1)
