"""Weeks, months and longer stretches (`period`): this, next and last, and one thing within another."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.chart import (
    LATENT,
    PREFERRED,
    SURE,
    TENTATIVE,
    Rated,
    alias,
    by_last,
    cued,
    cued_by_last,
    rule,
)
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.rules.dates import named_season
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, SECONDS, Length
from nlupipe_plugins.values.time.relative import STEPS, Beside, Offset, Range, Rolling, Step
from nlupipe_plugins.values.time.when import (
    DayOfMonth,
    Every,
    Half,
    Month,
    Nth,
    Portion,
    Shift,
    Stretch,
    Weekday,
    Weekend,
    WeekOfYear,
    When,
    Within,
    Workday,
)

_LONG_UNITS = ("week", "month", "quarter", "year")
_FEW = 3

# This, next and last


@rule("day", "the? which it=cycle_day", "the? it=cycle_day which=which_after", trust=cued)
@rule("period", "the? which it=cycle", "the? it=cycle which=which_after", trust=cued)
def step(which: str, it: When) -> When:
    """As in "next Friday" and "last December"."""
    return Step(which, it)


@rule("day", "on? weekday gone", trust=SURE)
def weekday_gone(weekday: int) -> When:
    """As in the British "Friday gone"."""
    return Step("last", Weekday(weekday))


@rule("which_after", "side which", trust=LATENT)
def two_steps(side: str, which: str) -> str | None:
    """As in "the week after next"."""
    return {("1", "next"): "after next", ("-1", "last"): "before last"}.get((side, which))


@rule("day", "week_step weekday", trust=SURE)
def weekday_of_week(week_step: int, weekday: int) -> When:
    """As in "下周一"."""
    return Within(Weekday(weekday), Shift("week", week_step))


@rule("period", "week_step unit", trust=SURE)
def stepped_week(week_step: int, unit: str) -> When | None:
    """As in "下周"."""
    return Shift(unit, week_step) if unit == "week" else None


@rule("period", "the? which season", trust=SURE)
def step_season(which: str, season: str, language: Language) -> When:
    """As in "this summer"."""
    return Step(which, named_season(season, language))


@rule("period", "the? which weekend", "the? weekend which=which_after", trust=SURE)
def step_weekend(which: str) -> When:
    """As in "next weekend"."""
    return Step(which, Weekend())


@rule(
    "period", "during? the? which unit=plural_unit", "during? the? unit=plural_unit which=which_after", trust=PREFERRED
)
def coming_days(which: str, unit: str) -> When | None:
    """As in "in the coming days", which are a few."""
    return _rolling(which, Length.of(_FEW, unit))


@rule("period", "the? which unit", "the? unit which=which_after", trust=SURE)
def step_period(which: str, unit: str) -> When | None:
    """As in "last month"."""
    if which == "past" or unit == "hour":
        return _rolling(which, Length.of(1, unit))
    return Shift(unit, STEPS[which]) if unit in _LONG_UNITS else None


@rule("day", "the? which unit", "the? unit which=which_after")
def step_day(which: str, unit: str) -> Rated | None:
    """As in "the next business day". "The next day" may follow any other."""
    if unit == "workday" and which in ("next", "coming"):
        return Rated(Offset(Length.of(1, unit), 1), SURE)
    return Rated(Shift(unit, STEPS[which]), LATENT) if unit == "day" else None


@rule("period", "throughout the which unit", trust=SURE)
def rolling_unit(which: str, unit: str) -> When | None:
    """As in "over the last month", which ends today."""
    return _rolling(which, Length.of(1, unit))


@rule("period", "during? the? which duration", "during? the? duration which=which_after", trust=SURE)
def rolling(which: str, duration: Length) -> When | None:
    """As in "the last 7 days"."""
    return _rolling(which, duration)


@rule("period", "during? the? number which unit|plural_unit", trust=SURE)
def rolling_count_first(number: Numeral, which: str, unit: str, plural_unit: str, language: Language) -> When | None:
    """As in "les 3 derniers mois". In English, "3 last week" counts something else."""
    fits = plural_unit or "count_before_which" in language.constructions
    return _rolling(which, Length.of(number.value, plural_unit or unit)) if fits else None


@rule("period", "within duration", trust=SURE)
def within_length(duration: Length) -> When | None:
    """As in "within 2 hours"."""
    return Rolling(duration, 1, is_deadline=True) if duration.seconds else None


def _rolling(which: str, length: Length) -> When | None:
    return Rolling(length, STEPS[which]) if abs(STEPS[which]) == 1 and length.seconds else None


# One thing within another. A `frame` is a period, or just "the month".

alias("frame", "it=period")


@rule("frame", "the? unit", trust=SURE)
def any_unit(unit: str) -> When | None:
    """The month of "the end of the month"."""
    return Every(unit) if unit in _LONG_UNITS else None


@rule("day", "inner=day comma|of|during|from? outer=period", "inner=day of outer=frame", trust=cued)
@rule("day", "outer=period comma|possessive? inner=day", trust=by_last)
@rule("period", "inner=cycle|days|portion_of comma|of|during? outer=period", trust=cued)
@rule("period", "outer=period possessive|during? inner=cycle", trust=by_last)
def within(inner: When, outer: When) -> When | None:
    """As in "Friday next week" and "June 2028"."""
    if isinstance(inner, Weekday) and outer.grain == "weekend" and inner.number >= 4:
        return Within(inner, outer)
    return Within(inner, outer) if inner.repeats == outer.grain else None


@rule("day", "the|day_article? day_number of frame", "the day_number period", trust=by_last)
def day_of_a_month(day_number: int, frame: When | None, period: When | None) -> When | None:
    """As in "the 18 of next month"."""
    month = frame or period
    return within(DayOfMonth(day_number), month) if isinstance(month, Shift) else None


@rule("day", "inner=cycle_day offset", trust=SURE)
@rule("period", "inner=cycle offset", trust=SURE)
def in_so_many_years(inner: When, offset: Offset) -> When | None:
    """As in "Christmas two years ago"."""
    fits = inner.repeats == "year" and offset.length.unit in ("month", "year") and not offset.base
    return Beside(inner, 0, offset) if fits else None


@rule("day", "day on a? weekday", trust=by_last)
def weekday_after_offset(day: When, weekday: int) -> When | None:
    """As in "in two weeks on Friday"."""
    return Beside(Weekday(weekday), 0, day) if isinstance(day, Offset) else None


@rule("counted", "weekday")
@rule("counted", "weekend", "unit")
def counted(weekday: int | None, unit: str | None) -> When | None:
    """What "the first ... of April" counts."""
    if unit == "workday":
        return Workday()
    if unit:
        return Every(unit) if unit == "day" or unit in _LONG_UNITS else None
    return Weekend() if weekday is None else Weekday(weekday)


@rule("final", "ordinal to? final", trust=LATENT)
def nth_last(ordinal: Numeral, final: int) -> int | None:
    """As in "third to last"."""
    return -int(ordinal.value) if final == -1 and ordinal.whole(2, 31) else None


def _nth(ordinal: Numeral | None, final: int | None, counted: When, frame: When) -> When | None:
    place = ordinal.whole(1, 366) if ordinal else final
    if not place or SECONDS.get(frame.grain, 0) <= SECONDS[counted.repeats]:
        return None
    return Nth(place, counted, frame)


_NTH = "the? ordinal|final counted of|during? frame"


@rule("day", _NTH, trust=SURE)
def nth_day(ordinal: Numeral | None, final: int | None, counted: When, frame: When) -> When | None:
    """As in "the first Monday of April"."""
    return _nth(ordinal, final, counted, frame) if counted.grain == "day" else None


@rule("period", _NTH, trust=SURE)
def nth(ordinal: Numeral | None, final: int | None, counted: When, frame: When) -> When | None:
    """As in "the last week of April"."""
    return _nth(ordinal, final, counted, frame) if counted.grain != "day" else None


@rule("cycle", "the? ordinal unit", trust=TENTATIVE)
def nth_quarter(ordinal: Numeral, unit: str) -> When | None:
    """As in "the third quarter"."""
    place = ordinal.whole(1, 4)
    return Month(3 * place - 2, "quarter") if place and unit == "quarter" else None


@rule("period", "during? the? ordinal|final half_month of|during frame", trust=SURE)
def half_of(ordinal: Numeral | None, frame: When) -> When | None:
    """As in "the first half of April"."""
    place = ordinal.whole(1, 2) if ordinal else 2
    return Half(place, frame) if place and frame.grain in ("month", "year") else None


@rule("period", "during? the? ordinal|final duration of|during frame", trust=SURE)
@rule("period", "during? the? number ordinal|final unit=plural_unit|unit of|during frame", trust=SURE)
def stretch_of(
    ordinal: Numeral | None, final: int | None, duration: Length | None, number: Numeral, unit: str, frame: When
) -> When | None:
    """As in "the last two weeks of May" and "les dix premiers jours de mai"."""
    length, place = duration or Length.of(number.value, unit), ordinal.value if ordinal else final
    fits = length.unit not in CLOCK_UNITS and SECONDS[length.unit] < length.seconds < SECONDS.get(frame.grain, 0)
    return Stretch(length, place == -1, frame) if fits and place in (1, -1) else None


@rule("cycle", "week_word digits", trust=lambda parts: parts[0].trust)
def numbered_week(digits: Numeral) -> When | None:
    """As in "calendar week 23"."""
    return WeekOfYear(int(digits.value)) if digits.whole(1, 53) else None


@rule("day", "on? the? same_day period", trust=SURE)
def same_day(period: When) -> When | None:
    """As in "this day last year"."""
    if not isinstance(period, Shift) or not period.steps:
        return None
    return Offset(Length.of(abs(period.steps), period.grain), 1 if period.steps > 0 else -1)


@rule("portion_of", "at|on? the|which? named_portion")
def named_portion(which: str | None, named_portion: str) -> When:
    """As in "EOM" and "next month end"."""
    portion, unit = named_portion.split()
    return Portion(portion, Shift(unit, STEPS[which]) if which else Every(unit))


@rule("days", "first=portion dash? to|dash dash? last=portion frame", trust=cued_by_last)
def portions(first: str, last: str, frame: When) -> When | None:
    """As in "mid to late April"."""
    return Range(Portion(first, frame), Portion(last, frame)) if frame.grain in ("month", "year") else None


@rule("portion_of", "at|during|on|near? the? portion of|dash|during? near? frame", trust=cued_by_last)
def portion(portion: str, frame: When) -> When | None:
    """As in "mid-April" and "the end of the month"."""
    return Portion(portion, frame) if frame.grain in _LONG_UNITS else None
