"""Times that repeat (`recurring`). A `weekday_set` is one or more days of the week."""

from __future__ import annotations

from calendar import monthrange
from dataclasses import replace

from nlupipe_plugins.values.grammar.chart import LATENT, PREFERRED, SURE, TENTATIVE, Rated, alias, by_last, cued, rule
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.time.daytime import Clock, Hours, Part
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Length
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Bound, Offset
from nlupipe_plugins.values.time.when import DayOfMonth, Month, When, Within

Weekdays = tuple[int, ...]
_WORKDAYS, _WEEKEND, _ALL_DAYS = (0, 1, 2, 3, 4), (5, 6), tuple(range(7))
_A_LEAP_YEAR = 2000


@rule("weekday_set", "weekday", "weekday comma? and|slash? the? rest=weekday_set", trust=LATENT)
def listed_weekdays(weekday: int, rest: Weekdays | None) -> Weekdays:
    """As in "Monday, Wednesday and Friday"."""
    return tuple(sorted({weekday, *(rest or ())}))


@rule("weekday_span", "from? first=weekday to|dash last=weekday", trust=LATENT)
def weekday_span(first: int, last: int) -> Weekdays:
    """As in "Monday to Friday"."""
    return tuple(sorted((first + ahead) % 7 for ahead in range((last - first) % 7 + 1)))


@rule("weekday_set", "workdays|workday_word", trust=LATENT)
def workdays() -> Weekdays:
    """As in "weekday"."""
    return _WORKDAYS


@rule("weekday_set", "weekend|weekends", trust=LATENT)
def weekend_days() -> Weekdays:
    """As in "weekends"."""
    return _WEEKEND


alias("weekday_set", "it=weekday_span")


@rule("recurring", "every number? unit", "every_so_many number unit", "every ordinal unit", "every other unit")
def every_unit(number: Numeral | None, ordinal: Numeral | None, other: str | None, unit: str) -> Rated | None:
    """As in "every two weeks". "Every day" alone is more often a habit than an appointment."""
    count = number or ordinal or Numeral(2 if other else 1)
    interval = count.whole(1, 999)
    if not interval or (unit == "workday" and interval > 1):
        return None
    if unit == "workday":
        return Rated(Recurring("week", weekdays=_WORKDAYS), SURE)
    rule = Recurring("month", 3 * interval) if unit == "quarter" else Recurring(unit, interval)
    return Rated(rule, SURE if interval > 1 else LATENT)


@rule("recurring", "every duration", trust=TENTATIVE)
def every_length(duration: Length) -> Recurring | None:
    """As in "every half hour"."""
    amount, unit = duration.parts[0]
    return Recurring(unit, amount) if isinstance(amount, int) and amount > 1 and unit in CLOCK_UNITS else None


@rule("recurring", "frequency", trust=LATENT)
def frequency(frequency: str) -> Recurring:
    """As in "weekly"."""
    interval, _, unit = frequency.rpartition(" ")
    return Recurring(unit, int(interval or 1))


@rule("recurring", "every other|ordinal? weekday_set", "every ordinal=number weekday_set", trust=SURE)
def every_weekday(other: str | None, ordinal: Numeral | None, weekday_set: Weekdays) -> Recurring | None:
    """As in "every other Monday". "Every first Monday" comes once a month."""
    if ordinal and ordinal.value == 1:
        return Recurring("month", weekdays=weekday_set, place=1)
    interval = ordinal.whole(2, 9) if ordinal else 2 if other else 1
    return Recurring("week", interval, weekday_set) if interval else None


@rule("recurring", "on|the? weekday=plural_weekday", trust=PREFERRED)
@rule("recurring", "on|the? weekday=plural_weekday comma? and|slash? the? rest=weekday_set", trust=PREFERRED)
def plural_weekdays(weekday: int, rest: Weekdays | None) -> Recurring:
    """As in "on Mondays" and "montags"."""
    return Recurring("week", weekdays=listed_weekdays(weekday, rest))


@rule("recurring", "on|during|at the? days=workdays|weekends", trust=PREFERRED)
@rule("recurring", "days=workdays|weekends")
def on_workdays(days: str) -> Recurring:
    """As in "on weekdays" and "weekends"."""
    return Recurring("week", weekdays=_WEEKEND if days == "weekend" else _WORKDAYS)


@rule("recurring", "every part=any_part", trust=SURE)
def every_morning(part: Part) -> Recurring:
    """As in "every morning"."""
    return Recurring("day", times=(part,))


@rule("recurring", "every day=cycle_day", trust=SURE)
@rule("recurring", "every day", trust=TENTATIVE)
def every_date(day: When) -> Recurring | None:
    """As in "every 15th" and "every May 5"."""
    return on_date(Recurring(day.repeats), day) if day.repeats in ("month", "year") else None


@rule("recurring", "it=recurring comma? day", "day comma|of? it=recurring", trust=cued)
def on_date(it: Recurring, day: When) -> Recurring | None:
    """As in "monthly on the 15th"."""
    if it.names_days or it.unit != day.repeats:
        return None
    if isinstance(day, Within) and isinstance(day.inner, DayOfMonth) and isinstance(day.base, Month):
        exists = day.inner.number <= monthrange(_A_LEAP_YEAR, day.base.number)[1]
        return replace(it, days=(day.inner.number,), month=day.base.number) if exists else None
    return replace(it, days=(day.number,)) if isinstance(day, DayOfMonth) else None


@rule("monthly_days", "on? the|day_article day=nth_day|day_number", "on? day=nth_day", trust=LATENT)
@rule("monthly_days", "on? the|day_article? day=nth_day|day_number and rest=monthly_days", trust=LATENT)
def days_of_month(day: int, rest: tuple[int, ...] | None) -> tuple[int, ...]:
    """As in "the 1st and the 15th"."""
    return tuple(sorted({day, *(rest or ())}))


@rule("recurring", "monthly_days of it=recurring", "it=recurring monthly_days", trust=TENTATIVE)
def on_days_of_month(it: Recurring, monthly_days: tuple[int, ...]) -> Recurring | None:
    """As in "the 1st and the 15th of every month"."""
    return replace(it, days=monthly_days) if it.unit == "month" and not it.names_days else None


@rule("recurring", "on? the? ordinal|final weekday_set|unit of|during it=recurring", trust=SURE)
@rule("recurring", "it=recurring on? the ordinal|final weekday_set|unit", trust=SURE)
@rule("recurring", "every ordinal|final weekday_set|unit of|during the? month=unit", trust=SURE)
def nth_of_every_month(
    it: Recurring | None,
    month: str | None,
    ordinal: Numeral | None,
    final: int | None,
    weekday_set: Weekdays | None,
    unit: str | None,
) -> Recurring | None:
    """As in "the first Monday of every month"."""
    it, place = it or Recurring(month or ""), ordinal.whole(1, 31) if ordinal else final
    if it.unit != "month" or it.names_days or not place:
        return None
    if unit == "day":
        return replace(it, days=(place,))
    weekdays = _WORKDAYS if unit == "workday" else weekday_set
    exists = weekdays and weekdays != _WEEKEND and abs(place) <= 4 * len(weekdays) + 1
    return replace(it, weekdays=weekdays, place=place) if weekdays and exists else None


@rule("recurring", "it=recurring comma? on? weekday_set", "on? weekday_set comma|of? it=recurring", trust=SURE)
def on_weekdays(it: Recurring, weekday_set: Weekdays) -> Recurring | None:
    """As in "every two weeks on Monday" and "every morning from Monday to Friday"."""
    if it.names_days or it.unit not in ("day", "week") or (it.unit == "day" and it.interval > 1):
        return None
    return replace(it, unit="week", weekdays=weekday_set)


@rule("recurring", "it=recurring comma? except on|the? weekday_set", trust=SURE)
@rule("recurring", "it=recurring comma? but negation? on|the? weekday_set", trust=SURE)
def except_weekdays(it: Recurring, weekday_set: Weekdays) -> Recurring | None:
    """As in "every day except Sunday"."""
    days = it.weekdays if it.unit == "week" else _ALL_DAYS if (it.unit, it.interval) == ("day", 1) else ()
    left = tuple(day for day in days if day not in weekday_set)
    return replace(it, unit="week", weekdays=left) if left else None


@rule("recurring", "it=recurring comma|lasting? time=clock|hours|day_part", "it=recurring time=any_part", trust=cued)
@rule("recurring", "time=clock|hours|day_part comma? it=recurring", trust=cued)
@rule("recurring", "it=recurring near time=face", trust=TENTATIVE)
def at_time(it: Recurring, time: Clock | Hours | Part) -> Recurring | None:
    """As in "every weekday at 7am" and "every evening at 9"."""
    if it.unit in CLOCK_UNITS and not isinstance(time, Hours | Part):
        return None
    if not it.times:
        return replace(it, times=(time,))
    first, *others = it.times
    if isinstance(first, Part) and not isinstance(time, Part):
        return replace(it, times=(time.in_part(first),))
    if isinstance(time, Part) and not isinstance(first, Part) and not others:
        return replace(it, times=(first.in_part(time),))
    return None


@rule("recurring", "weekday_span comma? time=hours|clock", "time=hours|clock comma? weekday_span", trust=PREFERRED)
def opening_hours(weekday_span: Weekdays, time: Clock | Hours) -> Recurring | None:
    """As in "Mon-Sat 9am-5pm". "Friday to Sunday at 10am" is one interval."""
    fits = isinstance(time, Hours) or weekday_span == _WORKDAYS
    return Recurring("week", weekdays=weekday_span, times=(time,)) if fits else None


@rule("recurring", "it=recurring and|comma time=clock", trust=by_last)
@rule("recurring", "it=recurring and time=face", trust=TENTATIVE)
def at_another_time(it: Recurring, time: Clock) -> Recurring | None:
    """As in "daily at 8am and 8pm". A rule has only one set of minutes for all its hours."""
    fits = it.times and all(isinstance(own, Clock) and own.seconds == time.seconds for own in it.times)
    return replace(it, times=(*it.times, time)) if fits else None


@rule("recurring", "it=recurring comma? bounded", "bounded comma? it=recurring", trust=by_last)
def from_or_until(it: Recurring, bounded: Bound) -> Recurring | None:
    """As in "every Monday until June"."""
    kind, base = bounded.kind, bounded.base
    if isinstance(base, Clock | Part):
        return None
    if kind in ("from", "after"):
        return None if it.start else replace(it, start=base if kind == "from" else _day_after(base))
    return replace(it, until=base) if kind == "until" and not it.until else None


def _day_after(day: When) -> When:
    return Offset(Length.of(1, "day"), 1, day)


@rule("recurring", "it=recurring from day", trust=by_last)
def from_day(it: Recurring, day: When) -> Recurring | None:
    """As in "every day from Monday"."""
    return from_or_until(it, Bound("from", day))


@rule("recurring", "it=recurring during? period", "it=recurring period=days", trust=by_last)
def during_period(it: Recurring, period: When) -> Recurring | None:
    """As in "every Monday in April" and "every day next week"."""
    if it.start or it.until or period.grain == it.unit or isinstance(period, Hours):
        return None
    return replace(it, start=period, until=period)


@rule("recurring", "it=recurring lasting duration", trust=by_last)
def for_length(it: Recurring, duration: Length) -> Recurring | None:
    """As in "every day for two weeks". "For an hour" would be the length of each occurrence."""
    return None if it.until or it.length or duration.unit in CLOCK_UNITS else replace(it, length=duration)
