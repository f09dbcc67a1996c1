"""Days (`day`), and weeks, months and longer stretches (`period`)."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.chart import (
    LATENT,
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
from nlupipe_plugins.values.time.periods import SECONDS, Length
from nlupipe_plugins.values.time.relative import STEPS, Beside, Offset, Rolling, Step
from nlupipe_plugins.values.time.when import (
    DayOfMonth,
    DaysAfter,
    Easter,
    Every,
    Impossible,
    Month,
    Nth,
    OnWeekday,
    Portion,
    Season,
    Shift,
    Weekday,
    Weekend,
    When,
    Within,
    Workday,
    Year,
    date_of,
)

_LONG_UNITS = ("week", "month", "quarter", "year")

# Single words. A `cycle` is a name that can take "next" or "last".

rule("day", "relative_day")(lambda relative_day: Shift("day", relative_day))
rule("cycle_day", "weekday")(lambda weekday: Weekday(weekday))
rule("cycle", "month")(lambda month: Month(month))
rule("cycle", "weekend", trust=LATENT)(lambda: Weekend())
rule("period", "on|during|at|lasting the? weekend", trust=SURE)(lambda: Weekend())
rule("period", "the weekend", trust=TENTATIVE)(lambda: Weekend())
rule("cycle", "quarter_name")(lambda quarter_name: Month(3 * quarter_name - 2, "quarter"))
alias("day", "it=cycle_day")
alias("period", "it=cycle")
alias("day", "on the? it=day", trust=cued)
alias("period", "during the? it=cycle", "lasting|from it=cycle", trust=cued)
alias("period", "the? month_of it=period", trust=SURE)


@rule("period", "named_period")
def named_period(named_period: str) -> When:
    steps, unit = named_period.split()
    return Shift(unit, int(steps))


@rule("cycle", "season", trust=LATENT)
def named_season(season: str, language: Language) -> When:
    return Season((int(season) + 6 * language.southern - 1) % 12 + 1)


@rule("cycle_day", "holiday")
def holiday(holiday: str) -> When:
    """Written `12-24`, `easter`, or `11/4/3` for November's fourth Thursday; then days to add."""
    anchor, _, days = holiday.partition(" ")
    date: When
    if anchor == "easter":
        date = Easter()
    elif "/" in anchor:
        month, place, weekday = map(int, anchor.split("/"))
        date = Nth(place, Weekday(weekday), Month(month))
    else:
        month, day = map(int, anchor.split("-"))
        date = date_of(month, day)
    return DaysAfter(int(days), date) if days else date


# Years


@rule("year", "number", trust=LATENT)
def year(number: Numeral) -> When | None:
    return Year(int(number.value)) if number.whole(1900, 2100) else None


@rule("year", "century=number oh? rest=number", trust=LATENT)
def spoken_year(century: Numeral, oh: str | None, rest: Numeral) -> When | None:
    years = rest.whole(1, 9) if oh else rest.whole(10, 99)
    if century.value not in (19, 20) or century.written or rest.written or years is None:
        return None
    return Year(int(century.value) * 100 + years)


@rule("year", "apostrophe digits", trust=LATENT)
def short_year(digits: Numeral) -> When | None:
    return Year(int(digits.value)) if len(digits.written) == 2 else None


alias("period", "it=year")
alias("period", "it=year year_mark", trust=SURE)
rule("period", "year year_mark month", trust=SURE)(lambda year, month: Within(Month(month), year))
alias("period", "during it=year", trust=TENTATIVE)
alias("period", "during? the? year_word it=year", trust=SURE)


# Days of the month


@rule("day_number", "it=number", trust=LATENT)
def day_number(it: Numeral) -> int | None:
    return it.whole(1, 31) if len(it.written) <= 2 else None


@rule("nth_day", "ordinal", trust=LATENT)
def day_ordinal(ordinal: Numeral, language: Language) -> int | None:
    """Some languages count all days but the first, so "na segunda" is a Monday and not the 2nd."""
    return day_number(ordinal) if language.ordinal_dates or ordinal.value == 1 else None


@rule("day", "ordinal", trust=LATENT)
def bare_ordinal(ordinal: Numeral, language: Language) -> When | None:
    day = day_ordinal(ordinal, language)
    return DayOfMonth(day) if day and (ordinal.written or day > 3) else None


@rule("day", "the nth_day")
def the_nth(nth_day: int) -> Rated:
    """People choose "the first" or "the 2nd" from a list."""
    return Rated(DayOfMonth(nth_day), TENTATIVE if nth_day > 3 else LATENT)


@rule("day", "on? day_article number=day_number", trust=TENTATIVE)
@rule("day", "on the number=day_number", "on number=nth_day", trust=TENTATIVE)
def numbered_day(number: int) -> When:
    return DayOfMonth(number)


@rule("cycle_day", "month the? number=nth_day", "the? number=nth_day day_word? of month", trust=SURE)
@rule("cycle_day", "month the|dash|slash? number=day_number", trust=cued)
@rule("cycle_day", "the|day_article? number=day_number|nth_day of|dash|slash? month", trust=cued)
def date(month: int, number: int) -> When:
    return date_of(month, number)


@rule("cycle_day", "month digits", trust=SURE)
def month_and_digits(month: int, digits: Numeral) -> When | None:
    day = day_number(digits)
    return date_of(month, day) if day else None


@rule("day", "month it=number|ordinal", "it=number|ordinal of? month", trust=TENTATIVE)
def no_such_date(it: Numeral) -> When | None:
    return Impossible() if it.value == 0 or it.whole(32, 99) else None


@rule("day", "number=day_number dash|slash month dash|slash digits", trust=SURE)
@rule("day", "month dash|slash number=day_number dash|slash digits", trust=SURE)
def dashed_date(number: int, month: int, digits: Numeral) -> When | None:
    return date_of(month, number, int(digits.value)) if len(digits.written) == 4 else None


@rule("day", "number=day_number dash month dash digits", trust=SURE)
def dashed_date_short_year(number: int, month: int, digits: Numeral) -> When | None:
    return date_of(month, number, int(digits.value)) if len(digits.written) == 2 else None


@rule("day", "number=day_number|nth_day of? month digits", trust=TENTATIVE)
def date_and_short_year(number: int, month: int, digits: Numeral) -> When | None:
    """A smaller number could be an hour."""
    return date_of(month, number, int(digits.value)) if digits.whole(24, 99) else None


@rule("day", "year year_mark? month number=day_number|nth_day", trust=cued)
def year_first(year: When, month: int, number: int) -> When:
    return Within(date_of(month, number), year)


alias("day", "it=dotted_date")
alias("day", "it=dotted_date ordinal_dot", trust=TENTATIVE)
alias("day", "day_article it=day", trust=cued)


@rule("day", "weekday comma? on? day", trust=by_last)
@rule("day", "day comma weekday", trust=by_last)
def date_with_weekday(weekday: int, day: When) -> When | None:
    if isinstance(day, Offset):  # "Friday in two weeks"
        return Beside(Weekday(weekday), 0, day)
    return OnWeekday(weekday, day) if _is_date(day) else None


@rule("day", "weekday day_number", trust=TENTATIVE)
def weekday_and_number(weekday: int, day_number: int, language: Language) -> When | None:
    """In English, "Friday 5" is as likely an hour or a head count."""
    fits = day_number > 12 or language.code != "en"
    return OnWeekday(weekday, DayOfMonth(day_number)) if fits else None


@rule("day", "relative_day comma? day", trust=by_last)
def said_twice(relative_day: int, day: When) -> When | None:
    repeats_it = isinstance(day, Weekday | OnWeekday) or _is_date(day)
    return Shift("day", relative_day) if repeats_it else None


def _is_date(day: When) -> bool:
    return isinstance(day, Within | DayOfMonth) and day.grain == "day"


# This, next and last


@rule("day", "the? which it=cycle_day", "the? it=cycle_day which=which_after", trust=cued)
@rule("period", "the? which it=cycle", "the? it=cycle which=which_after", trust=cued)
def step(which: str, it: When) -> When:
    return Step(which, it)


@rule("day", "week_step weekday", trust=SURE)
def weekday_of_week(week_step: int, weekday: int) -> When:
    """As in "下周一"."""
    return Within(Weekday(weekday), Shift("week", week_step))


@rule("period", "week_step unit", trust=SURE)
def stepped_week(week_step: int, unit: str) -> When | None:
    return Shift(unit, week_step) if unit == "week" else None


@rule("period", "the? which season", trust=SURE)
def step_season(which: str, season: str, language: Language) -> When:
    return Step(which, named_season(season, language))


@rule("period", "the? which weekend", "the? weekend which=which_after", trust=SURE)
def step_weekend(which: str) -> When:
    return Step(which, Weekend())


@rule("period", "the? which unit", "the? unit which=which_after", trust=SURE)
def step_period(which: str, unit: str) -> When | None:
    if which == "past" or unit == "hour":
        return _rolling(which, Length.of(1, unit))
    return Shift(unit, STEPS[which]) if unit in _LONG_UNITS else None


@rule("day", "the? which unit", "the? unit which=which_after")
def step_day(which: str, unit: str) -> Rated | None:
    if unit == "workday" and which in ("next", "coming"):
        return Rated(Offset(Length.of(1, unit), 1), SURE)
    return Rated(Shift(unit, STEPS[which]), LATENT) if unit == "day" else None


@rule("period", "throughout the which unit", trust=SURE)
def rolling_unit(which: str, unit: str) -> When | None:
    return _rolling(which, Length.of(1, unit))


@rule("period", "during? the? which duration", "the? duration which=which_after", trust=SURE)
def rolling(which: str, duration: Length) -> When | None:
    return _rolling(which, duration)


@rule("period", "the? number which unit", trust=SURE)
def rolling_count_first(number: Numeral, which: str, unit: str, language: Language) -> When | None:
    """As in "Les 3 derniers jours". In English, "3 last week" counts something else."""
    return _rolling(which, Length.of(number.value, unit)) if language.code == "fr" else None


rule("period", "within duration", trust=SURE)(lambda duration: _rolling("next", duration))


def _rolling(which: str, length: Length) -> When | None:
    return Rolling(length, STEPS[which]) if abs(STEPS[which]) == 1 and length.seconds else None


# One thing within another. A `frame` is a period, or just "the month".

alias("frame", "it=period")


@rule("frame", "the|every? unit", trust=SURE)
def any_unit(unit: str) -> When | None:
    return Every(unit) if unit in _LONG_UNITS else None


@rule("day", "inner=day comma|of|during? outer=period", "inner=day of outer=frame", trust=cued)
@rule("day", "outer=period comma? inner=day", trust=by_last)
@rule("period", "inner=cycle|days comma|of|during? outer=period", trust=cued)
def within(inner: When, outer: When) -> When | None:
    if isinstance(inner, Weekday) and outer.grain == "weekend" and inner.number >= 4:
        return Within(inner, outer)
    return Within(inner, outer) if inner.repeats == outer.grain else None


@rule("day", "day on weekday", trust=by_last)
def weekday_after_offset(day: When, weekday: int) -> When | None:
    return Beside(Weekday(weekday), 0, day) if isinstance(day, Offset) else None


@rule("counted", "weekday")
@rule("counted", "weekend", "unit")
def counted(weekday: int | None, unit: str | None) -> When | None:
    if unit == "workday":
        return Workday()
    if unit:
        return Every(unit) if unit == "day" or unit in _LONG_UNITS else None
    return Weekend() if weekday is None else Weekday(weekday)


def _nth(ordinal: Numeral | None, final: int | None, counted: When, frame: When) -> When | None:
    place = ordinal.whole(1, 366) if ordinal else final
    if not place or SECONDS.get(frame.grain, 0) <= SECONDS[counted.repeats]:
        return None
    return Nth(place, counted, frame)


_NTH = "the? ordinal|final counted of|during? frame"


@rule("day", _NTH, trust=SURE)
def nth_day(ordinal: Numeral | None, final: int | None, counted: When, frame: When) -> When | None:
    return _nth(ordinal, final, counted, frame) if counted.grain == "day" else None


@rule("period", _NTH, trust=SURE)
def nth(ordinal: Numeral | None, final: int | None, counted: When, frame: When) -> When | None:
    return _nth(ordinal, final, counted, frame) if counted.grain != "day" else None


@rule("cycle", "the? ordinal unit", trust=TENTATIVE)
def nth_quarter(ordinal: Numeral, unit: str) -> When | None:
    place = ordinal.whole(1, 4)
    return Month(3 * place - 2, "quarter") if place and unit == "quarter" else None


@rule("portion_of", "at|during|on? the? portion of|dash? frame", trust=cued_by_last)
def portion(portion: str, frame: When) -> When | None:
    return Portion(portion, frame) if frame.grain in _LONG_UNITS else None


rule("day", "it=portion_of")(lambda it: it if it.grain == "day" else None)
rule("period", "it=portion_of")(lambda it: it if it.grain != "day" else None)
