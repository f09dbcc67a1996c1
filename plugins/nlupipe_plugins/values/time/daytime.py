"""Times of day: clock times, parts of the day, and hours between two clock times."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from nlupipe_plugins.values.time.periods import SECONDS, Now, Period, between
from nlupipe_plugins.values.time.when import Derived, OnWeekday, Shift, When

# On a named day, "at 6" is in the afternoon and "at 7" in the morning.
_FIRST_MORNING_HOUR = 7
# With no day, "at 5" is the next 5 o'clock; but nobody means "at 2" as the small hours.
_FIRST_WAKING_HOUR = 4


@dataclass
class Part(When):
    """A part of the day. A clock time said with it lies from `lowest` to `highest` o'clock."""

    start: int
    end: int
    lowest: int
    highest: int
    repeats = "day"
    grain = "hour"

    def at(self, cycle: datetime, now: Now) -> Period:
        start, end = cycle + timedelta(hours=self.start), cycle + timedelta(hours=self.end)
        return Period(start, end, "hour", True)


# Hours past 24 are in the night that follows the day.
PARTS = {
    "dawn": Part(0, 6, 0, 7),
    "early morning": Part(4, 9, 0, 11),
    "morning": Part(4, 12, 0, 11),
    "start morning": Part(7, 9, 0, 11),
    "mid morning": Part(9, 11, 0, 11),
    "late morning": Part(10, 12, 1, 12),
    "lunch": Part(12, 14, 11, 15),
    "after lunch": Part(13, 17, 12, 21),
    "afternoon": Part(12, 19, 12, 21),
    "early afternoon": Part(12, 14, 12, 21),
    "mid afternoon": Part(14, 17, 12, 21),
    "late afternoon": Part(17, 19, 12, 21),
    "after school": Part(15, 21, 12, 23),
    "after work": Part(17, 21, 13, 24),
    "early day": Part(6, 10, 0, 11),
    "mid day": Part(11, 16, 9, 17),
    "late day": Part(17, 21, 13, 24),
    "end of day": Part(17, 24, 15, 24),
    "evening": Part(18, 24, 15, 24),
    "early evening": Part(18, 21, 15, 24),
    "late evening": Part(21, 24, 18, 27),
    "tonight": Part(18, 24, 16, 27),
    "night": Part(18, 24, 18, 29),
}


def portion_of_part(portion: str, part: str) -> Part | None:
    """As in "late afternoon" and "en début de soirée"."""
    part = "evening" if part in ("tonight", "night") else part
    third = {"start": "early", "end": "late"}.get(portion, portion)
    return PARTS.get(f"{portion} {part}") or PARTS.get(f"{third} {part}")


@dataclass
class Clock(When):
    """An hour and the seconds after it, or before it: am and pm apply to the hour that was said."""

    hour: int
    seconds: int = 0
    grain: str = "hour"
    ambiguous: bool = False
    said_half: bool = False
    valid: bool = True
    in_words: bool = False

    def __post_init__(self) -> None:
        self.repeats = "half day" if self.ambiguous else "day"

    def at(self, cycle: datetime, now: Now) -> Period | None:
        hour = self.hour % 12 if self.ambiguous else self.hour
        if not self.valid or (self.ambiguous and cycle.hour + hour < _FIRST_WAKING_HOUR):
            return None
        start = cycle + timedelta(hours=hour, seconds=self.seconds)
        return Period(start, start + timedelta(seconds=SECONDS[self.grain]), self.grain)

    def with_hour(self, hour: int) -> Clock:
        """The same minutes after an hour from 0 to 24, or beyond for the night that follows."""
        return replace(self, hour=hour, ambiguous=False, said_half=True)

    def plus(self, minutes: int) -> Clock:
        """So many minutes later."""
        return replace(self, seconds=self.seconds + 60 * minutes, grain="minute")

    def in_part(self, part: Part) -> Clock:
        """The reading that is in a part of the day, or nearest to it."""
        if self.hour > 12 or self.said_half:
            after_midnight = part.lowest <= self.hour + 24 <= part.highest
            return self.with_hour(self.hour + 24 * after_midnight)
        hours = [self.hour % 12 + half for half in (0, 12, 24)]
        return self.with_hour(min(hours, key=lambda h: max(part.lowest - h, h - part.highest, 0)))

    def settled(self) -> Clock:
        """The reading that falls in the working day."""
        if not self.ambiguous:
            return self
        return self.with_hour(self.hour + 12 * (self.hour < _FIRST_MORNING_HOUR))

    @property
    def since_midnight(self) -> int:
        """Its seconds since the day began."""
        return self.hour * 3600 + self.seconds


@dataclass
class Hours(When):
    """As in "3 to 5pm". A side without am or pm takes the reading that keeps the interval short."""

    first: Clock
    last: Clock
    repeats = "day"
    grain = "hour"

    def in_part(self, part: Part) -> Hours:
        """The reading that begins in a part of the day."""
        return Hours(self.first.in_part(part), self.last)

    def at(self, cycle: datetime, now: Now) -> Period | None:
        first, last = self.first, self.last
        if first.ambiguous and not last.ambiguous:
            readings = [first.with_hour(first.hour % 12 + half) for half in (0, 12)]
            first = min(readings, key=lambda c: (last.since_midnight - c.since_midnight - 1) % 86400)
        first = first.settled()
        step = 12 if last.ambiguous else 24
        last = last.with_hour(last.hour % step)
        while last.since_midnight <= first.since_midnight:
            last = last.with_hour(last.hour + step)
        start, end = first.at(cycle, now), last.at(cycle, now)
        return between(start, end, now) if start and end else None


class OnDay(Derived):
    """A time of day on a named day."""

    def __init__(self, base: When, time: Clock | Part | Hours) -> None:
        super().__init__(base, time.grain)
        self.time = time

    def derive(self, period: Period, now: Now) -> Period | None:
        time, day = self.time, period.start
        if not isinstance(time, Clock):
            return time.at(day, now)
        found = time.settled().at(day, now)
        is_over = found and found.end <= now.at and not now.prefer_past
        if is_over and self.base == Shift("day"):
            if time.ambiguous and time.hour < 12:  # "today at 9", said in the afternoon
                return time.with_hour(time.hour + 12).at(day, now)
            if time.since_midnight == 0:
                return time.with_hour(24).at(day, now)
        return found

    def pick(self, now: Now) -> Period | None:
        # A date keeps its year or month although its hour is over; a weekday moves on.
        if self.repeats in ("year", "month") or isinstance(self.base, OnWeekday):
            day = self.base.pick(now)
            return self.derive(day, now) if day else None
        return super().pick(now)
