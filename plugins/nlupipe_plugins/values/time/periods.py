"""Calendar arithmetic. Days and longer units move the wall clock; shorter ones are time passed."""

from __future__ import annotations

from calendar import monthrange
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "half day": 43_200,
    "workday": 86_400,
    "day": 86_400,
    "week": 604_800,
    "month": 2_592_000,
    "quarter": 7_776_000,
    "year": 31_536_000,
}
CLOCK_UNITS = frozenset({"second", "minute", "hour"})
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_FINER = {
    "year": (12, "month"),
    "month": (30, "day"),
    "week": (7, "day"),
    "workday": (24, "hour"),
    "day": (24, "hour"),
    "hour": (60, "minute"),
    "minute": (60, "second"),
}


class Now(NamedTuple):
    """What a parse is resolved against. `at` is in the zone of the request."""

    at: datetime
    prefer_past: bool = False
    duckling_ends: bool = False


class Period(NamedTuple):
    """A stretch of time, end exclusive. An interval between two others keeps them in `sides`."""

    start: datetime
    end: datetime
    grain: str
    is_interval: bool = False
    sides: tuple[Period, Period] | None = None

    @property
    def is_instant(self) -> bool:
        """Whether it is a clock time, which people mean as a point and not as an hour long."""
        return self.grain in CLOCK_UNITS and not self.is_interval


class Length(NamedTuple):
    """A duration, as amounts of ever finer units."""

    parts: tuple[tuple[float, str], ...]

    @classmethod
    def of(cls, amount: float, unit: str) -> Length:
        """In the coarsest unit that makes the amount whole: 1.5 hours are 90 minutes."""
        if unit == "quarter":
            amount, unit = amount * 3, "month"
        while round(amount, 6) % 1 and unit in _FINER:
            factor, unit = _FINER[unit]
            amount *= factor
        amount = round(amount, 6)
        return cls(((amount if amount % 1 else int(amount), unit),))

    @property
    def unit(self) -> str:
        """The finest of its units."""
        return self.parts[-1][1]

    @property
    def seconds(self) -> float:
        """Its seconds, with 30 days to a month and 365 to a year."""
        return sum(amount * SECONDS[unit] for amount, unit in self.parts)

    def added_to(self, moment: datetime, sign: int) -> datetime:
        """The moment this much later, or earlier if `sign` is -1."""
        for amount, unit in self.parts:
            moment = add(moment, sign * amount, unit)
        return moment


def add(moment: datetime, amount: float, unit: str) -> datetime:
    """The moment so many units later. A month after January 31 is the last day of February."""
    if unit in CLOCK_UNITS:
        passed = timedelta(seconds=amount * SECONDS[unit])
        return (moment.astimezone(UTC) + passed).astimezone(moment.tzinfo)
    if unit in _MONTHS:
        year, month = divmod(moment.year * 12 + moment.month - 1 + int(amount) * _MONTHS[unit], 12)
        day = moment.day if moment.day <= 28 else min(moment.day, monthrange(year, month + 1)[1])
        return moment.replace(year, month + 1, day)
    if unit == "workday":
        return _add_workdays(moment, int(amount))
    return moment + timedelta(seconds=amount * SECONDS[unit])


def _add_workdays(moment: datetime, amount: int) -> datetime:
    sign = 1 if amount > 0 else -1
    weeks = max(abs(amount) - 1, 0) // 5
    moment += timedelta(weeks=sign * weeks)
    left = abs(amount) - 5 * weeks
    while left:
        moment += timedelta(sign)
        left -= moment.weekday() < 5
    return moment


def floor(moment: datetime, unit: str) -> datetime:
    """The start of the unit that holds the moment. Weeks start on Monday."""
    if unit in CLOCK_UNITS:
        minute = 0 if unit == "hour" else moment.minute
        return moment.replace(minute=minute, second=moment.second * (unit == "second"), microsecond=0)
    month, day, hour = moment.month, moment.day, moment.hour // 12 * 12 * (unit == "half day")
    if unit in _MONTHS:
        month, day = month - (month - 1) % _MONTHS[unit], 1
    start = datetime(moment.year, month, day, hour, tzinfo=moment.tzinfo)
    return start - timedelta(start.weekday()) if unit == "week" else start


def whole(start: datetime, unit: str) -> Period:
    """The one unit that begins at `start`."""
    return Period(start, add(start, 1, unit), unit)


def between(first: Period, last: Period, now: Now) -> Period | None:
    """An interval takes in its last day, but stops at its last clock time."""
    grain, end = min(first.grain, last.grain, key=SECONDS.__getitem__), last.end
    if last.is_instant:
        end = add(last.start, 1, grain) if now.duckling_ends else last.start
    return Period(first.start, end, grain, True, (first, last)) if end > first.start else None
