"""Times that are reckoned from now, or from another time."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.amounts import LengthRange
from nlupipe_plugins.values.grammar.chart import (
    LATENT,
    SURE,
    TENTATIVE,
    by_last,
    cued_by_last,
    rule,
)
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Length
from nlupipe_plugins.values.time.relative import Beside, Bound, Closest, Offset, Range, Rolling, Step
from nlupipe_plugins.values.time.when import (
    DaysAfter,
    Every,
    Shift,
    Weekday,
    When,
)


@rule("offset", "in near? duration its_time?", "in? duration from_now", "in? duration from now", trust=SURE)
def ahead(duration: Length) -> When:
    """As in "in twenty minutes"."""
    return Offset(duration, 1)


@rule("offset", "duration ago", "ago_before near? duration", trust=SURE)
def ago(duration: Length) -> When:
    """As in "three days ago"."""
    return Offset(duration, -1)


@rule("offset", "duration direction the? base=day|moment|clock|period", trust=cued_by_last)
@rule("offset", "duration direction base=face", trust=TENTATIVE)
def reckoned(duration: Length, direction: str, base: When) -> When | None:
    """Hours are reckoned from a clock time and days from a date, unlike "2 hours from Monday"."""
    if base == Shift("second"):
        return Offset(duration, int(direction))
    in_hours = duration.unit in CLOCK_UNITS
    fits = base.grain in CLOCK_UNITS if in_hours else base.repeats not in ("day", "half day")
    return Offset(duration, int(direction), base) if fits else None


@rule("offset", "base=day|moment sign=plus|minus duration", trust=SURE)
def plus_or_minus(base: When, sign: str | None, duration: Length) -> When | None:
    """As in "today plus 3 days". Only the plus sign has a value."""
    return reckoned(duration, "1" if sign else "-1", base)


@rule("offset", "duration day", "duration on day", trust=by_last)
def week_on(duration: Length, day: When, language: Language) -> When | None:
    """The British "a week on Friday" and "two weeks tomorrow"."""
    is_weeks = duration.unit == "week" or duration == Length.of(14, "day")
    fits = "week_on" in language.constructions and is_weeks and isinstance(day, Weekday | Shift)
    return Offset(duration, 1, day) if fits else None


@rule("offset", "duration ago relative_day", trust=SURE)
def ago_yesterday(duration: Length, relative_day: int) -> When | None:
    """As in "a week ago yesterday"."""
    return Offset(duration, -1, Shift("day", relative_day)) if duration.unit not in CLOCK_UNITS else None


@rule("offset", "relative_day in duration", trust=SURE)
def today_in(relative_day: int, duration: Length) -> When:
    """As in "heute in einer Woche"."""
    base = Shift("day", relative_day) if relative_day else None
    return Offset(duration, 1, base)


@rule("moment", "it=offset")
def offset_in_hours(it: When) -> When | None:
    """Files an offset that is no whole day under `moment`."""
    return it if it.grain != "day" else None


@rule("days", "in duration_range", "duration_range from_now", "duration_range from now", trust=SURE)
def ahead_by_range(duration_range: LengthRange) -> When:
    """As in "in 2-3 days"."""
    return Range(*(Offset(length, 1) for length in duration_range if length))


@rule("days", "duration_range ago", "ago_before duration_range", trust=SURE)
def ago_by_range(duration_range: LengthRange) -> When:
    """As in "two or three weeks ago"."""
    return Range(*(Offset(length, -1) for length in duration_range[::-1] if length))


@rule("bounded", "limit duration ago", "ago_before limit duration", trust=SURE)
def more_than_ago(limit: str, duration: Length) -> Bound:
    """As in "more than a week ago"."""
    return Bound("before" if limit == "from" else "since", Offset(duration, -1))


@rule("time", "in limit duration", trust=SURE)
def in_less_than(limit: str, duration: Length) -> When | Bound:
    """As in "in less than an hour"."""
    return Bound("from", Offset(duration, 1)) if limit == "from" else Rolling(duration, 1, is_deadline=True)


@rule("beside", "the? ordinal? counted side the? base=day|period", trust=cued_by_last)
def beside(ordinal: Numeral | None, counted: When, side: str, base: When) -> When | None:
    """As in "the second Monday after April 1" and "the week of the 15th"."""
    steps = ordinal.whole(1, 99) if ordinal else 1
    if side == "0" and (ordinal or base.grain != "day" or counted.repeats != "week" or counted.skips_today):
        return None
    return Beside(counted, steps * int(side), base) if steps else None


@rule("beside", "ordinal=number counted=plural_weekday side base=day", trust=cued_by_last)
def so_many_weekdays_beside(ordinal: Numeral, counted: int, side: str, base: When) -> When | None:
    """As in "two Mondays after Easter"."""
    return beside(ordinal, Weekday(counted), side, base)


@rule("beside", "week_of base=day", trust=cued_by_last)
def week_of(base: When) -> When:
    """As in "w/c 5 April"."""
    return Beside(Every("week"), 0, base)


@rule("beside", "base=feast counted", trust=SURE)
def week_of_holiday(base: When, counted: When) -> When | None:
    """As in "Easter weekend" and "Christmas week"."""
    if counted.grain == "weekend":
        return Closest(counted, 1, base)
    return Beside(counted, 0, base) if counted.grain == "week" else None


@rule("beside", "the? ordinal? closest counted to base=day", "the? counted closest to? base=day", trust=cued_by_last)
def closest(ordinal: Numeral | None, counted: When, base: When) -> When | None:
    """As in "the closest Monday to May 5"."""
    place = ordinal.whole(1, 9) if ordinal else 1
    return Closest(counted, place, base) if place and isinstance(counted, Weekday) else None


@rule("day", "the? day_beside of base=day", trust=cued_by_last)
@rule("day", "the? day_beside", trust=LATENT)
def eve_or_morrow(day_beside: int, base: When | None) -> When:
    """As in "le lendemain de Noël". Alone, "le lendemain" may follow any day."""
    return DaysAfter(day_beside, base) if base else Shift("day", day_beside)


@rule("day", "weekday|relative_day weeks_later", trust=TENTATIVE)
def weeks_later(weekday: int | None, relative_day: int, weeks_later: int) -> When:
    """As in the British "Friday week"."""
    base = Shift("day", relative_day) if weekday is None else Step("this", Weekday(weekday))
    return Offset(Length.of(weeks_later, "week"), 1, base)


@rule("day", "weekday|relative_day during number", trust=TENTATIVE)
def week_of_eight(weekday: int | None, relative_day: int, number: Numeral, language: Language) -> When | None:
    """As in "vendredi en huit" and "lundi en quinze", which count both ends."""
    fits = "week_of_eight" in language.constructions and number.value in (8, 15)
    return weeks_later(weekday, relative_day, int(number.value) // 7) if fits else None


@rule("day", "number weekday from now", "in number weekday", trust=SURE)
def weekdays_ahead(number: Numeral, weekday: int) -> When | None:
    """As in "two Fridays from now"."""
    return Step("coming", Weekday(weekday), int(number.value)) if number.whole(1, 99) else None


@rule("day", "number weekday ago", trust=SURE)
def weekdays_ago(number: Numeral, weekday: int) -> When | None:
    """As in "two Fridays ago"."""
    return Step("last", Weekday(weekday), -int(number.value)) if number.whole(1, 99) else None
