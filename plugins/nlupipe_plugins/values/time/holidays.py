"""Holidays, by a rule of the calendar or by their name in the `holidays` library."""

from __future__ import annotations

import re
import warnings
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache, lru_cache

from nlupipe_plugins.values.time.periods import Now, Period, whole
from nlupipe_plugins.values.time.when import DaysAfter, Derived, Month, Nth, Weekday, When, date_of

_RULE = re.compile(r"(.+?)(?: ([+-]\d+))?(?: for (\d+) days| until (.+))?( from dusk)?")
_DAY = timedelta(1)


@cache
def holiday(rule: str, name: str) -> When:
    """The holiday that a language's file describes. `words/common.yml` explains how a `rule` is written."""
    match = _RULE.fullmatch(rule)
    assert match
    anchor, shift, days, until, dusk = match.groups()
    first = DaysAfter(int(shift), _anchor(anchor)) if shift else _anchor(anchor)
    return Holiday(name, first, int(days or 1), holiday(until, name) if until else None, bool(dusk))


def _anchor(rule: str) -> When:
    if rule.endswith("easter"):
        return Easter(is_orthodox=rule != "easter")
    if rule[0].isalpha():
        place, name = rule.split("/", 1)
        country, _, language = place.partition(".")
        return PublicHoliday(country, language or "en_US", name)
    numbers = [int(number) for number in re.findall(r"(?<!\d)-?\d+", rule)]
    if "/" in rule:
        return Nth(numbers[1], Weekday(numbers[2]), Month(numbers[0]))
    day = date_of(numbers[0], numbers[1])
    return _WeekdayBefore(numbers[2], day) if "<" in rule else day


class Holiday(Derived):
    """A named day, or a feast that lasts so many `days` or `until` another one."""

    def __init__(self, name: str, first: When, days: int, until: When | None, from_dusk: bool) -> None:
        super().__init__(first, "day" if days == 1 and not until else "portion")
        self.name, self.days, self.until, self.from_dusk = name, days, until, from_dusk

    def derive(self, period: Period, now: Now) -> Period | None:
        # Duckling dates a Jewish feast by the evening on which it begins.
        start = period.start - _DAY * (self.from_dusk and now.duckling_ends)
        if self.until:
            following = self.until.earliest(period.end, now._replace(at=period.end, prefer_past=False))
            return Period(start, following.start, "day", True) if following else None
        return Period(start, period.start + self.days * _DAY, "day", True) if self.days > 1 else whole(start, "day")


@dataclass
class Easter(When):
    """Easter Sunday, in the Western or the Orthodox churches."""

    is_orthodox: bool
    repeats = "year"

    def at(self, cycle: datetime, now: Now) -> Period:
        from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter

        sunday = easter(cycle.year, EASTER_ORTHODOX if self.is_orthodox else EASTER_WESTERN)
        return whole(cycle.replace(month=sunday.month, day=sunday.day), "day")


@dataclass
class PublicHoliday(When):
    """The first day of the holiday that a country keeps under this name. The library knows a limited span of years."""

    country: str
    language: str
    name: str
    repeats = "year"

    def at(self, cycle: datetime, now: Now) -> Period | None:
        kept = first_days(self.country, self.language, cycle.year)
        days = kept.get(self.name) or kept.get(f"{self.name} (observed)")  # moved from a day of rest
        if not days:
            return None
        # A lunar year is short, so its feast can come twice in one of ours.
        day = (
            days[-1] if cycle.year == now.at.year and (days[-1 if now.prefer_past else 0] < now.at.date()) else days[0]
        )
        return whole(cycle.replace(month=day.month, day=day.day), "day")


class _WeekdayBefore(Derived):
    def __init__(self, weekday: int, base: When) -> None:
        super().__init__(base)
        self.weekday = weekday

    def derive(self, period: Period, now: Now) -> Period:
        return whole(period.start - _DAY * ((period.start.weekday() - self.weekday - 1) % 7 + 1), "day")


@lru_cache(maxsize=256)
def first_days(country: str, language: str, year: int) -> dict[str, list[date]]:
    """For each of a country's holidays in a year, the days on which it begins."""
    from holidays import country_holidays

    with warnings.catch_warnings(action="ignore"):  # of the years for which it lacks lunar dates
        categories = [name for name in country_holidays(country).supported_categories if name != "school"]
        categories += ["school"] * (country == "IL")  # Purim and Hanukkah close only the schools.
        kept = country_holidays(country, years=(year - 1, year), language=language, categories=categories)
    days: dict[str, list[date]] = {}
    for day in sorted(kept):
        for names in kept.get_list(day):
            for name in names.removesuffix(" (estimated)").split(" / "):
                days.setdefault(name, []).append(day)
    return {name: [d for d in own if d.year == year and d - _DAY not in own] for name, own in days.items()}
