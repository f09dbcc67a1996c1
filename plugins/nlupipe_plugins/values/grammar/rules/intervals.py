"""Intervals between dates, open intervals, and all that counts as a `time`."""

from __future__ import annotations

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
from nlupipe_plugins.values.time.relative import Bound, Offset, Range, Rolling
from nlupipe_plugins.values.time.when import DayOfMonth, Every, OnWeekday, Shift, When, Within

alias("dated", "it=day|period|moment|part_on_day")


@rule("days", "from first=dated to|dash last=dated", trust=cued_by_last)
@rule("days", "between first=dated and last=dated", trust=cued_by_last)
@rule("days", "first=dated to|dash last=dated", trust=by_last)
def between_dates(first: When, last: When) -> When:
    return Range(first, last)


@rule("days", "from? first=moment to|dash last=clock", "from? first=clock to last=moment")
@rule("days", "between first=moment and last=clock", "between first=clock and last=moment")
def between_clock_and_moment(first: When, last: When) -> When | None:
    """Two clock times on one named day share their am or pm."""
    if isinstance(first, OnDay) and isinstance(first.time, Clock) and isinstance(last, Clock):
        return OnDay(first.base, Hours(first.time, last))
    return None if isinstance(last, OnDay) and isinstance(first, Clock) else Range(first, last)


@rule("days", "from? first=day to the? day_number", trust=TENTATIVE)
@rule("days", "between first=day and the? day_number", trust=TENTATIVE)
@rule("days", "from|between? first=day dash day_number", trust=cued)
def to_day_number(first: When, day_number: int) -> When | None:
    return Range(first, DayOfMonth(day_number)) if _names_month(first) else None


@rule("days", "from|day_article? day_number to|dash last=day", trust=cued_by_last)
@rule("days", "between the? day_number and last=day", trust=cued_by_last)
def from_day_number(day_number: int, last: When) -> When | None:
    return Range(DayOfMonth(day_number), last) if _names_month(last) else None


def _names_month(day: When) -> bool:
    return isinstance(day, Within | OnWeekday)


@rule("bounded", "kind=bound|deadline base=dated|clock|day_part", trust=cued_by_last)
@rule("bounded", "kind=bound near? base=face|bare_part", trust=TENTATIVE)
@rule("bounded", "kind=deadline base=face", trust=LATENT)
def bounded(kind: str, base: When) -> Bound:
    return Bound(kind, base)


rule("time", "from base=dated|clock onwards", trust=by_last)(lambda base: Bound("from", base))
rule("bounded", "base=dated|clock kind=bound_after")(lambda base, kind: Bound(kind, base))


@rule("bounded", "day comma? bounded", trust=cued_by_last)
@rule("bounded", "bounded on? day", trust=by_last)
def bounded_on_day(day: When, bounded: Bound) -> Bound | None:
    time = bounded.base
    return Bound(bounded.kind, OnDay(day, time)) if isinstance(time, Clock | Part) else None


@rule("bounded", "it=part_on_day comma? bounded", "bounded it=part_on_day", trust=SURE)
def bounded_on_part_of_day(it: OnDay, bounded: Bound) -> Bound | None:
    if isinstance(bounded.base, Clock) and isinstance(it.time, Part):
        return Bound(bounded.kind, OnDay(it.base, bounded.base.in_part(it.time)))
    return None


rule("time", "bound duration", trust=LATENT)(lambda bound, duration: Offset(duration, 1) if bound == "after" else None)


@rule("days", "the? rest_of frame", trust=SURE)
def rest_of(frame: When) -> When | None:
    is_current = isinstance(frame, Every) or frame == Shift(frame.grain)
    return Range(Shift("day"), Shift(frame.grain)) if is_current else None


@rule("bounded", "bound duration", trust=SURE)
def since_length(bound: str, duration: Length) -> Bound | None:
    """As in "Seit drei Tagen"."""
    is_clock_time = duration.unit in CLOCK_UNITS and duration.seconds > 4 * 3600
    return Bound(bound, Offset(duration, -1)) if bound == "since" and not is_clock_time else None


# Where two readings are trusted alike, the one that reaches `time` first is kept.
alias("time", "it=dated|clock|hours|days|bounded|day_part")
alias("time", "it=face|bare_part", trust=LATENT)
rule("time", "packed", trust=LATENT)(lambda packed: None if 19 <= packed.hour <= 20 else packed)
rule("time", "day_number", trust=LATENT)(lambda day_number: DayOfMonth(day_number) if day_number > 24 else None)


def shows_its_numbers(parse: object) -> bool:
    """Whether a time's numbers count as such too: "in 3 days", "between 2 and 4"."""
    if isinstance(parse, Hours):
        return all(side.ambiguous and side.grain == "hour" for side in (parse.first, parse.last))
    return isinstance(parse, Offset | Rolling)
