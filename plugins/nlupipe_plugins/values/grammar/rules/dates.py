"""Days (`day`), months and years, by their names and numbers."""

from __future__ import annotations

from datetime import datetime

from nlupipe_plugins.values.grammar.chart import (
    LATENT,
    PREFERRED,
    SURE,
    TENTATIVE,
    Rated,
    alias,
    by_last,
    cued,
    rule,
)
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.time.holidays import holiday
from nlupipe_plugins.values.time.relative import Beside, Offset
from nlupipe_plugins.values.time.when import (
    DayOfMonth,
    Impossible,
    Month,
    OnWeekday,
    Season,
    Shift,
    Timestamp,
    Weekday,
    Weekend,
    When,
    Within,
    Year,
    date_of,
)

# Single words. A `cycle` is a name that can take "next" or "last".


@rule("day", "relative_day")
def relative_day(relative_day: int) -> When:
    """As in "tomorrow"."""
    return Shift("day", relative_day)


@rule("cycle_day", "weekday")
def weekday(weekday: int) -> When:
    """As in "Friday"."""
    return Weekday(weekday)


@rule("cycle", "month")
def month(month: int) -> When:
    """As in "April"."""
    return Month(month)


@rule("cycle", "weekend", trust=LATENT)
@rule("period", "on|during|at|lasting the? weekend", trust=SURE)
@rule("period", "the weekend", trust=TENTATIVE)
def weekend() -> When:
    """As in "at the weekend"."""
    return Weekend()


@rule("cycle", "quarter_name")
def named_quarter(quarter_name: int) -> When:
    """As in "Q3"."""
    return Month(3 * quarter_name - 2, "quarter")


alias("day", "it=cycle_day")
alias("period", "it=cycle")
alias("day", "on the? it=day", trust=cued)
alias("period", "during the? it=cycle", "lasting|from it=cycle", trust=cued)
alias("period", "the? month_of it=period", trust=SURE)


@rule("period", "named_period")
def named_period(named_period: str) -> When:
    """As in "来週", one word for next week."""
    steps, unit = named_period.split()
    return Shift(unit, int(steps))


@rule("cycle", "season", trust=LATENT)
def named_season(season: str, language: Language) -> When:
    """As in "summer", which the hemisphere places."""
    return Season((int(season) + 6 * language.southern - 1) % 12 + 1)


@rule("feast", "it=holiday", "the? feast_word of the? it=holiday")
def named_holiday(it: tuple[str, str]) -> When:
    """As in "Christmas"."""
    return holiday(*it)


@rule("cycle_day", "it=feast")
@rule("day", "it=portion_of|beside|offset")
def one_day(it: When) -> When | None:
    """Files a time that may be of any length under `day`, if it is one."""
    return it if it.grain == "day" else None


@rule("cycle", "it=feast")
@rule("period", "it=portion_of|beside")
def several_days(it: When) -> When | None:
    """Files it under `period` otherwise."""
    return it if it.grain != "day" else None


@rule("day", "unknown_day", trust=SURE)
def unknown_day() -> When:
    """As in "Super Tuesday", whose date no rule gives. It keeps "Tuesday" from being read alone."""
    return Impossible()


@rule("time", "on? the? earlier_day clock|face|hours|bounded", "clock|hours on? the? earlier_day", trust=SURE)
@rule("time", "on? that part", "on? that part clock|face|hours|bounded", trust=SURE)
def on_earlier_day(part: str | None) -> When | None:
    """As in "that day at 5pm", whose day an earlier message has named. It keeps "5pm" from being read as today's."""
    return Impossible() if part != "lunch" else None  # "That lunch" is a meal.


# Years


@rule("year", "number", trust=LATENT)
def year(number: Numeral) -> When | None:
    """As in "2028"."""
    return Year(int(number.value)) if number.whole(1900, 2100) else None


@rule("year", "century=number oh? rest=number", trust=LATENT)
def spoken_year(century: Numeral, oh: int | None, rest: Numeral) -> When | None:
    """As in "nineteen seventy six"."""
    years = rest.whole(1, 9) if oh is not None else rest.whole(10, 99)
    if century.value not in (19, 20) or century.written or rest.written or years is None:
        return None
    return Year(int(century.value) * 100 + years)


@rule("year", "apostrophe digits", trust=LATENT)
def short_year(digits: Numeral) -> When | None:
    """As in "'28"."""
    return Year(int(digits.value)) if len(digits.written) == 2 else None


alias("period", "it=year")
alias("period", "it=year year_mark", trust=SURE)
alias("period", "during it=year", trust=TENTATIVE)
alias("period", "during? the? year_word it=year", trust=SURE)


@rule("period", "during? number era", trust=SURE)
def year_of_era(number: Numeral, era: str) -> When | None:
    """As in "1066 AD". The calendar has no years before Christ."""
    if not number.whole(1, 9999):
        return None
    return Timestamp(datetime(int(number.value), 1, 1), "year") if era == "after" else Impossible()


@rule("period", "year dash|slash? cycle", trust=by_last)
@rule("period", "year year_mark cycle", trust=SURE)
def year_then_month(year: When, cycle: When) -> When | None:
    """As in "2025 November" and "2025 Q4"."""
    return Within(cycle, year) if isinstance(cycle, Month) else None


@rule("period", "month dash|slash digits", trust=SURE)
def month_dash_year(month: int, digits: Numeral) -> When | None:
    """As in "Nov-2025"."""
    return Within(Month(month), Year(int(digits.value))) if digits.whole(1900, 2100) else None


@rule("period", "month of digits", trust=TENTATIVE)
def month_of_short_year(month: int, digits: Numeral) -> When | None:
    """As in "April of 87"."""
    return Within(Month(month), Year(int(digits.value))) if digits.whole(32, 99) else None


# Days of the month


@rule("day_number", "it=number", trust=LATENT)
def day_number(it: Numeral) -> int | None:
    """The 5 of "May 5"."""
    return it.whole(1, 31) if len(it.written) <= 2 else None


@rule("nth_day", "ordinal", trust=LATENT)
def day_ordinal(ordinal: Numeral, language: Language) -> int | None:
    """Some languages count all days but the first, so "na segunda" is a Monday and not the 2nd."""
    return day_number(ordinal) if language.ordinal_dates or ordinal.value == 1 else None


@rule("day", "ordinal", trust=LATENT)
def bare_ordinal(ordinal: Numeral, language: Language) -> When | None:
    """As in "15th"."""
    day = day_ordinal(ordinal, language)
    return DayOfMonth(day) if day and (ordinal.written or day > 3) else None


@rule("day", "the nth_day")
def the_nth(nth_day: int) -> Rated:
    """People choose "the first" or "the 2nd" from a list."""
    return Rated(DayOfMonth(nth_day), TENTATIVE if nth_day > 3 else LATENT)


@rule("day", "on? day_article number=day_number", trust=TENTATIVE)
@rule("day", "on the number=day_number", "on number=nth_day", trust=TENTATIVE)
def numbered_day(number: int) -> When:
    """As in "on the 15" and "el 15"."""
    return DayOfMonth(number)


@rule("cycle_day", "month the? number=nth_day", "the? number=nth_day day_word? of month", trust=SURE)
@rule("cycle_day", "month the|dash|slash? number=day_number", trust=cued)
@rule("cycle_day", "the|day_article? number=day_number|nth_day of|dash|slash? month", trust=cued)
def date(month: int, number: int) -> When:
    """As in "the fifth of May"."""
    return date_of(month, number)


@rule("cycle_day", "the? digits ordinal_suffix of? month", trust=SURE)
@rule("cycle_day", "month digits", trust=SURE)
def month_and_digits(month: int, digits: Numeral) -> When | None:
    """As in "may 5", where the digits show that "may" is the month."""
    day = day_number(digits)
    return date_of(month, day) if day else None


@rule("day", "month it=number|ordinal", "it=number|ordinal of? month", trust=TENTATIVE)
def no_such_date(it: Numeral) -> When | None:
    """As in "March 45"."""
    return Impossible() if it.value == 0 or it.whole(32, 99) else None


@rule("day", "number=day_number dash|slash month dash|slash digits", trust=PREFERRED)
@rule("day", "month dash number=day_number dash digits", "month slash number=day_number slash digits", trust=PREFERRED)
def dashed_date(number: int, month: int, digits: Numeral) -> When | None:
    """As in "14-aug-21"."""
    return date_of(month, number, int(digits.value)) if len(digits.written) in (2, 4) else None


@rule("day", "first=digits slash second=digits", "first=digits ordinal_dot second=digits ordinal_dot")
def spaced_date(first: Numeral, second: Numeral, language: Language) -> Rated | None:
    """As in "2 / 15" and "27. 11.". Two small numbers may be a score."""
    month, day = (second, first) if language.date_order == "DMY" else (first, second)
    if not (month.whole(1, 12) and day.whole(1, 31)):
        return None
    return Rated(date_of(int(month.value), int(day.value)), TENTATIVE if day.value > 10 else LATENT)


@rule("day", "on|day_article first=digits dash second=digits", trust=TENTATIVE)
def cued_dashed_date(first: Numeral, second: Numeral, language: Language) -> When | None:
    """As in "el 3-4"."""
    date = spaced_date(first, second, language)
    return date and date.value


@rule("day", "day_article day=digits month=digits year=digits?", trust=PREFERRED)
@rule("day", "day=digits month=digits year=digits", trust=TENTATIVE)
@rule("day", "day=digits month=digits", trust=LATENT)
def date_without_marks(day: Numeral, month: Numeral, year: Numeral | None, language: Language) -> When | None:
    """As in "le 24 12 2028"."""
    if "date_without_marks" not in language.constructions or not (day.whole(1, 31) and month.whole(1, 12)):
        return None
    if year and not (year.whole(1900, 2100) or len(year.written) == 2):
        return None
    return date_of(int(month.value), int(day.value), int(year.value) if year else None)


@rule("day", "number=day_number|nth_day of? month digits", trust=TENTATIVE)
def date_and_short_year(number: int, month: int, digits: Numeral) -> When | None:
    """A smaller number could be an hour."""
    return date_of(month, number, int(digits.value)) if digits.whole(24, 99) else None


@rule("day", "year year_mark|ordinal_dot? month number=day_number|nth_day", trust=cued)
@rule("day", "year dash|slash month dash|slash number=day_number", trust=PREFERRED)
def year_first(year: When, month: int, number: int) -> When:
    """As in "2025/Dec/04"."""
    return Within(date_of(month, number), year)


alias("day", "it=dotted_date")
alias("day", "it=dotted_date ordinal_dot", trust=TENTATIVE)
alias("day", "day_article it=day", "on it=dotted_date", trust=cued)


@rule("day", "weekday comma? on|the? day", trust=by_last)
@rule("day", "day comma weekday", "day open_bracket weekday close_bracket", trust=by_last)
def date_with_weekday(weekday: int, day: When) -> When | None:
    """As in "Monday, March 8"."""
    if isinstance(day, Offset):  # "Friday in two weeks"
        return Beside(Weekday(weekday), 0, day)
    return OnWeekday(weekday, day) if _is_date(day) else None


@rule("day", "weekday day_number", trust=TENTATIVE)
def weekday_and_number(weekday: int, day_number: int, language: Language) -> When | None:
    """In English, "Friday 5" is as likely an hour or a head count."""
    fits = day_number > 12 or "hour_after_weekday" not in language.constructions
    return OnWeekday(weekday, DayOfMonth(day_number)) if fits else None


@rule("day", "weekday the? digits ordinal_suffix", trust=TENTATIVE)
def weekday_and_ordinal(weekday: int, digits: Numeral) -> When | None:
    """As in "Sat 13th", where each word shows that the other is a day."""
    day = day_number(digits)
    return OnWeekday(weekday, DayOfMonth(day)) if day else None


@rule("day", "which weekday comma? day", "day weekday", trust=by_last)
def full_date_with_weekday(weekday: int, day: When) -> When | None:
    """As in "next Friday, March 19" and "12 March Friday"."""
    return OnWeekday(weekday, day) if _is_date(day) and day.repeats != "month" else None


@rule("day", "relative_day comma? day", trust=by_last)
def said_twice(relative_day: int, day: When) -> When | None:
    """As in "tomorrow, Thursday"."""
    repeats_it = isinstance(day, Weekday | OnWeekday) or _is_date(day)
    return Shift("day", relative_day) if repeats_it else None


def _is_date(day: When) -> bool:
    return isinstance(day, Within | DayOfMonth) and day.grain == "day"
