"""Dates as they were said, before a reference time gives them a place in the calendar."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Length, Now, Period, add, floor, whole

# Friday the 13th can be 14 months away, and a leap day eight years.
_MOST_CYCLES = 16


class When:
    """A time that comes once in every unit named by `repeats`, or only once if that is empty."""

    repeats = ""
    grain = "day"
    # A weekday on its own never means today.
    skips_today = False

    def at(self, cycle: datetime, now: Now) -> Period | None:
        """Its place in the cycle that starts at `cycle`. One that does not repeat ignores that."""
        raise NotImplementedError

    def pick(self, now: Now) -> Period | None:
        """The occurrence that the speaker means."""
        if self.skips_today:
            today = floor(now.at, "day")
            if now.prefer_past:
                return self.latest(today - timedelta(seconds=1), now)
            return self.earliest(today + timedelta(1), now, starting=True)
        return self.latest(now.at, now) if now.prefer_past else self.earliest(now.at, now)

    def earliest(self, moment: datetime, now: Now, *, starting: bool = False) -> Period | None:
        """The first occurrence that is not over at `moment`, or has not begun if `starting`."""
        if not self.repeats:
            return self.at(moment, now)
        origin, minute = floor(moment, self.repeats), floor(moment, "minute")
        for step in range(-1, _MOST_CYCLES):
            found = self.at(add(origin, step, self.repeats), now)
            if found and (found.start >= minute if starting or found.is_instant else found.end > moment):
                return found
        return None

    def latest(self, moment: datetime, now: Now, *, ended: bool = False) -> Period | None:
        """The last occurrence that has begun by `moment`, or is over if `ended`."""
        if not self.repeats:
            return self.at(moment, now)
        origin = floor(moment, self.repeats)
        for step in range(1, -_MOST_CYCLES, -1):
            found = self.at(add(origin, step, self.repeats), now)
            if found and (found.end if ended else found.start) <= moment:
                return found
        return None


class Impossible(When):
    """Shaped like a date but none, as "March 45". It keeps "March" from being read alone."""

    def at(self, cycle: datetime, now: Now) -> None:
        return None


@dataclass
class Timestamp(When):
    """A moment written in full, as in ISO 8601."""

    moment: datetime
    grain: str = "second"

    def at(self, cycle: datetime, now: Now) -> Period:
        moment, zone = self.moment, now.at.tzinfo
        moment = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        return whole(floor(moment, self.grain), self.grain)


@dataclass
class Shift(When):
    """The unit so many steps from the current one: "tomorrow", "last month", "now"."""

    grain: str
    steps: int = 0

    def at(self, cycle: datetime, now: Now) -> Period:
        return whole(add(floor(now.at, self.grain), self.steps, self.grain), self.grain)


class Every(When):
    """Whichever unit fits, as "the month" in "the first Monday of the month"."""

    def __init__(self, unit: str) -> None:
        self.repeats = self.grain = unit

    def at(self, cycle: datetime, now: Now) -> Period:
        return whole(cycle, self.grain)


@dataclass
class Year(When):
    """A year, of four digits or of two."""

    number: int
    grain = "year"

    def at(self, cycle: datetime, now: Now) -> Period:
        year = self.number
        if year < 100:  # two digits reach at most twenty years ahead
            year = now.at.year + 20 - (now.at.year + 20 - year) % 100
        return whole(datetime(year, 1, 1, tzinfo=now.at.tzinfo), "year")


@dataclass
class Month(When):
    """A month, or the quarter that starts with it."""

    number: int
    grain: str = "month"
    repeats = "year"

    def at(self, cycle: datetime, now: Now) -> Period:
        return whole(cycle.replace(month=self.number), self.grain)


@dataclass
class WeekOfYear(When):
    """A week by its number in ISO 8601."""

    number: int
    repeats = "year"
    grain = "week"

    def at(self, cycle: datetime, now: Now) -> Period | None:
        monday = floor(cycle.replace(day=4), "week") + timedelta(weeks=self.number - 1)
        return whole(monday, "week") if monday.isocalendar().week == self.number else None


@dataclass
class Season(When):
    """Three months, from the 21st of this one."""

    month: int
    repeats = "year"
    grain = "quarter"

    def at(self, cycle: datetime, now: Now) -> Period:
        start = cycle.replace(month=self.month, day=21)
        return Period(start, add(start, 3, "month"), "day", True)


@dataclass
class DayOfMonth(When):
    """As in "the 15th"."""

    number: int
    repeats = "month"

    def at(self, cycle: datetime, now: Now) -> Period | None:
        day = cycle + timedelta(self.number - 1)
        return whole(day, "day") if day.month == cycle.month else None


@dataclass
class Weekday(When):
    """A day of the week, with Monday as 0."""

    number: int
    repeats = "week"
    skips_today = True

    def at(self, cycle: datetime, now: Now) -> Period:
        return whole(cycle + timedelta(self.number), "day")


class Workday(When):
    """Any day from Monday to Friday."""

    repeats = "workday"

    def at(self, cycle: datetime, now: Now) -> Period | None:
        return whole(cycle, "day") if cycle.weekday() < 5 else None


class Weekend(When):
    """Saturday and Sunday. Duckling's begins on Friday evening."""

    repeats = "week"
    grain = "weekend"

    def at(self, cycle: datetime, now: Now) -> Period:
        saturday, monday = cycle + timedelta(5), cycle + timedelta(7)
        if now.duckling_ends:
            return Period(saturday - timedelta(hours=6), monday, "hour", True)
        return Period(saturday, monday, "day", True)


class Derived(When):
    """A time that is worked out from each occurrence of another."""

    def __init__(self, base: When, grain: str = "day") -> None:
        self.base, self.repeats, self.grain = base, base.repeats, grain

    def at(self, cycle: datetime, now: Now) -> Period | None:
        period = self.base.at(cycle, now)
        return self.derive(period, now) if period else None

    def derive(self, period: Period, now: Now) -> Period | None:
        """Its place, given an occurrence of `base`."""
        raise NotImplementedError


class Within(Derived):
    """The occurrence of `inner` in `base`, which is one of its cycles: "Friday next week"."""

    def __init__(self, inner: When, base: When) -> None:
        super().__init__(base, inner.grain)
        self.inner = inner

    def derive(self, period: Period, now: Now) -> Period | None:
        return self.inner.at(floor(period.start, self.inner.repeats), now)


class DaysAfter(Derived):
    """A day that is tied to another: Good Friday to Easter."""

    def __init__(self, days: int, base: When) -> None:
        super().__init__(base)
        self.days = days

    def derive(self, period: Period, now: Now) -> Period:
        return whole(period.start + timedelta(self.days), "day")


class Nth(Derived):
    """As in "The first Monday of April". A negative place counts from the end."""

    def __init__(self, place: int, inner: When, base: When) -> None:
        super().__init__(base, inner.grain)
        self.place, self.inner = place, inner

    def derive(self, period: Period, now: Now) -> Period | None:
        inner = self.inner
        if self.place > 0:
            edge = inner.earliest(period.start, now, starting=True)
        else:
            # A week that lies mostly in the period still counts as its last.
            edge = inner.latest(period.end + timedelta(3 * (inner.grain == "week")), now, ended=True)
        if not edge:
            return None
        steps = self.place - 1 if self.place > 0 else self.place + 1
        found = inner.at(add(floor(edge.start, inner.repeats), steps, inner.repeats), now)
        return found if found and period.start <= found.start < period.end else None


class Portion(Derived):
    """The `start` or `end` of a period as one day, or its `early`, `mid` or `late` third. Duckling has only thirds."""

    def __init__(self, which: str, base: When) -> None:
        one_day = which in ("start", "end") and base.grain != "week"
        super().__init__(base, "day" if one_day else "portion")
        self.which = which

    def derive(self, period: Period, now: Now) -> Period | None:
        start, end = period.start, period.end
        if self.grain == "day" and not now.duckling_ends:
            return whole(floor(start if self.which == "start" else end - timedelta(1), "day"), "day")
        third = {"start": 0, "early": 0, "mid": 1}.get(self.which, 2)
        days = (end.date() - start.date()).days
        if period.grain == "week":
            first = start + timedelta((0, 1, 4)[third])
            return Period(first, first + timedelta(3), "day", True)
        if days < 28 or period.grain in CLOCK_UNITS:
            return None
        size, unit = (10, "day") if days <= 31 else (round(days / 90), "month")
        if now.duckling_ends and days > 360 and third == 0:
            size = 3
        last = end if third == 2 else add(start, size * (third + 1), unit)
        return Period(add(start, size * third, unit), last, unit, True)

    def pick(self, now: Now) -> Period | None:
        # For Duckling, "the beginning of the month" is this month's although it is over.
        if now.duckling_ends and isinstance(self.base, Every):
            return self.at(floor(now.at, self.repeats), now)
        return super().pick(now)


class Half(Derived):
    """The first or the second half of a month or a year."""

    def __init__(self, place: int, base: When) -> None:
        super().__init__(base, "portion")
        self.place = place

    def derive(self, period: Period, now: Now) -> Period:
        size, unit = (6, "month") if period.grain == "year" else (15, "day")
        middle = add(period.start, size, unit)
        return Period(*((period.start, middle) if self.place == 1 else (middle, period.end)), unit, True)


class Stretch(Derived):
    """As in "the first ten days of May", or with `is_last` "the last two weeks of the year"."""

    def __init__(self, length: Length, is_last: bool, base: When) -> None:
        super().__init__(base, "portion")
        self.length, self.is_last = length, is_last

    def derive(self, period: Period, now: Now) -> Period:
        if self.is_last:
            return Period(self.length.added_to(period.end, -1), period.end, "day", True)
        return Period(period.start, self.length.added_to(period.start, 1), "day", True)


class OnWeekday(Derived):
    """A date said with its weekday, which chooses among the months or years that it could be in."""

    def __init__(self, weekday: int, base: When) -> None:
        super().__init__(base)
        self.weekday = weekday

    def derive(self, period: Period, now: Now) -> Period | None:
        fits = self.repeats != "month" or period.start.weekday() == self.weekday
        return period if fits else None

    def pick(self, now: Now) -> Period | None:
        preferred = super().pick(now)
        if preferred and preferred.start.weekday() != self.weekday:
            other = super().pick(now._replace(prefer_past=not now.prefer_past))
            if other and other.start.weekday() == self.weekday:
                return other
        return preferred


def parts_of(when: When) -> Iterator[When]:
    """A time, and all those that it is worked out from."""
    yield when
    for name in ("inner", "base"):
        if isinstance(part := getattr(when, name, None), When):
            yield from parts_of(part)


def date_of(month: int, day: int, year: int | None = None) -> When:
    """A date, which comes every year unless it names one."""
    if not 1 <= month <= 12:
        return Impossible()
    date = Within(DayOfMonth(day), Month(month))
    return date if year is None else Within(date, Year(year))
