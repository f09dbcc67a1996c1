"""Times that come again and again, as "every weekday at 7" does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from nlupipe_plugins.values.time.daytime import Clock, Hours, Part
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Length, Now, Period, add, floor, whole
from nlupipe_plugins.values.time.when import When

_FREQUENCIES = {"second": "SECONDLY", "minute": "MINUTELY", "hour": "HOURLY", "day": "DAILY"}
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
# The 29th of February can be eight years away.
_MOST_DAYS_AHEAD = 8 * 366


@dataclass
class Recurring(When):
    """A rule that repeats every `interval` of a `unit`. It resolves to its next occurrence.

    Days are chosen as in RFC 5545: by `weekdays`, of which `place` takes one in a month, or by `days` of a `month`.
    A negative place or day counts from the end.
    """

    unit: str
    interval: int = 1
    weekdays: tuple[int, ...] = ()
    place: int = 0
    days: tuple[int, ...] = ()
    month: int = 0
    times: tuple[Clock | Part | Hours, ...] = ()
    start: When | None = None
    until: When | None = None
    length: Length | None = None

    def __post_init__(self) -> None:
        self.grain = self.times[0].grain if self.times else "minute" if self.unit in CLOCK_UNITS else "day"

    @property
    def names_days(self) -> bool:
        """Whether it says on which days of its unit it falls."""
        return bool(self.weekdays or self.days)

    def at(self, cycle: datetime, now: Now) -> Period | None:
        now = now._replace(prefer_past=False)
        start = self.start.pick(now) if self.start else None
        if self.start and not start:
            return None
        if self.unit in CLOCK_UNITS and not (self.times or start):
            grain = "second" if self.unit == "second" else "minute"
            return whole(add(floor(now.at, grain), self.interval, self.unit), grain)
        if start and not (self.names_days or self.times):
            return start
        # As with a weekday on its own, today counts only if a time of it is still to come.
        first = max(floor(now.at, "day") + timedelta(not self.times), floor(start.start if start else now.at, "day"))
        if not self.names_days and self.unit not in ("day", *CLOCK_UNITS) and not start:
            first = add(floor(now.at, "day"), self.interval, self.unit)
        for ahead in range(_MOST_DAYS_AHEAD):
            day = first + timedelta(ahead)
            if self._falls_on(day) and (coming := [time for time in self._times_on(day, now) if time.start > now.at]):
                return min(coming)
        return None

    def rule(self, first: Period, now: Now) -> str:
        """The RFC 5545 rule whose first occurrence is `first`."""
        times = [time.start for time in self._times_on(floor(first.start, "day"), now)] if self.times else []
        hours = sorted({time.hour for time in times})
        if self.unit in CLOCK_UNITS and times:  # "every hour from 9 to 5"
            hours = sorted(
                {(first.start.hour + ahead) % 24 for ahead in range((first.end - first.start).seconds // 3600)}
            )
            times = []
        one_weekday = len(self.weekdays) == 1
        parts: dict[str, Sequence[object]] = {
            "FREQ": [_FREQUENCIES.get(self.unit) or f"{self.unit.upper()}LY"],
            "INTERVAL": [self.interval] * (self.interval > 1),
            "BYMONTH": [self.month] * bool(self.month),
            "BYMONTHDAY": self.days,
            "BYDAY": [f"{self.place if self.place and one_weekday else ''}{_WEEKDAYS[day]}" for day in self.weekdays],
            "BYHOUR": hours,
            "BYMINUTE": sorted({time.minute for time in times}),
            "BYSETPOS": [self.place] * (bool(self.place) and not one_weekday),
            "UNTIL": [f"{end.astimezone(UTC):%Y%m%dT%H%M%SZ}"] if (end := self._end(first, now)) else [],
        }
        return ";".join(f"{name}={','.join(map(str, values))}" for name, values in parts.items() if values)

    def _falls_on(self, day: datetime) -> bool:
        if (self.month and day.month != self.month) or (self.weekdays and day.weekday() not in self.weekdays):
            return False
        if not (self.place or self.days):
            return True
        first = floor(day, "month")
        numbers = range(1, (add(first, 1, "month").date() - first.date()).days + 1)
        choices = [n for n in numbers if not self.place or (first.weekday() + n - 1) % 7 in self.weekdays]
        wanted = [place for place in self.days or (self.place,) if abs(place) <= len(choices)]
        return any(choices[place - (place > 0)] == day.day for place in wanted)

    def _times_on(self, day: datetime, now: Now) -> list[Period]:
        found = [(time.settled() if isinstance(time, Clock) else time).at(day, now) for time in self.times]
        return [time for time in found if time] if self.times else [whole(day, "day")]

    def _end(self, first: Period, now: Now) -> datetime | None:
        if self.length:
            return self.length.added_to(first.start, 1) - timedelta(seconds=1)
        last = self.until.earliest(first.start, now) if self.until else None
        return last and (last.start if last.is_instant else last.end - timedelta(seconds=1))
