"""Times that are reckoned from now or from another time, and intervals."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from nlupipe_plugins.values.time.daytime import Clock, Hours, OnDay, Part
from nlupipe_plugins.values.time.periods import (
    CLOCK_UNITS,
    SECONDS,
    Length,
    Now,
    Period,
    add,
    between,
    floor,
    whole,
)
from nlupipe_plugins.values.time.when import When, Within

STEPS = {"this": 0, "coming": 1, "next": 1, "after next": 2, "last": -1, "past": -1, "before last": -2}


class Step(When):
    """As in "This", "next" or "last" with something that repeats. `steps` overrides how far it goes."""

    def __init__(self, which: str, base: When, steps: int | None = None) -> None:
        self.which, self.base, self.grain = which, base, base.grain
        self.steps = STEPS[which] if steps is None else steps

    def at(self, cycle: datetime, now: Now) -> Period | None:
        base, unit = self.base, self.base.repeats
        current = floor(now.at, unit)
        if self.steps == 0:
            ahead = base.earliest(now.at, now)
            running = ahead and ahead.start <= now.at
            return ahead if running or not now.prefer_past else base.at(current, now)
        if unit == "week" and self.which in ("next", "after next"):
            return base.at(add(current, self.steps, unit), now)
        if self.steps > 0:
            found = base.earliest(now.at + timedelta(minutes=1), now, starting=True)
        else:
            found = base.latest(now.at, now, ended=True)
        if not found or abs(self.steps) == 1:
            return found
        further = self.steps - 1 if self.steps > 0 else self.steps + 1
        return base.at(add(floor(found.start, unit), further, unit), now)


class Offset(When):
    """A length before or after a time, which is now unless stated."""

    def __init__(self, length: Length, sign: int, base: When | None = None) -> None:
        self.length, self.sign, self.base = length, sign, base
        if length.unit in CLOCK_UNITS:
            self.grain = "minute" if length.unit == "hour" or base else "second"
        elif base and base.grain in CLOCK_UNITS:
            self.grain = base.grain

    def at(self, cycle: datetime, now: Now) -> Period | None:
        origin = now.at
        if self.base:
            period = self.base.pick(now)
            if not period:
                return None
            last_day = add(period.end, -1, "day")
            origin = max(period.start, last_day) if self.sign > 0 else period.start
        return whole(floor(self.length.added_to(origin, self.sign), self.grain), self.grain)


@dataclass
class Rolling(When):
    """As in "The last 3 days": from three days ago up to and including today."""

    length: Length
    sign: int
    is_deadline: bool = False
    grain = "portion"

    def at(self, cycle: datetime, now: Now) -> Period:
        unit = self.length.unit
        if now.duckling_ends and self.is_deadline:  # "within 2 weeks"
            end = floor(self.length.added_to(now.at, 1), "second" if unit in CLOCK_UNITS else "day")
            return Period(floor(now.at, "second"), end, "second", True)
        if now.duckling_ends:  # whole units, without the current one
            grain = "day" if unit == "workday" else unit
            near = add(floor(now.at, grain), self.sign > 0, grain)
        else:
            grain = "second" if unit == "second" else "minute" if unit in CLOCK_UNITS else "day"
            near = floor(now.at, grain)
        far = self.length.added_to(near, self.sign)
        start, end = (near, far) if self.sign > 0 else (far, near)
        if grain == "day" and not now.duckling_ends:
            end += timedelta(1)
        return Period(start, end, grain, True)


class Beside(When):
    """As in "the second Monday after Easter", or with no `steps` "the week of the 15th"."""

    def __init__(self, wanted: When, steps: int, base: When) -> None:
        self.wanted, self.steps, self.base, self.grain = wanted, steps, base, wanted.grain

    def at(self, cycle: datetime, now: Now) -> Period | None:
        period = self.base.pick(now)
        if not period:
            return None
        wanted = self.wanted
        if self.steps > 0:
            nearest = wanted.earliest(period.end, now, starting=True)
        else:
            nearest = wanted.latest(period.start, now, ended=True) if self.steps else period
        further = self.steps - (self.steps > 0) + (self.steps < 0)
        return nearest and wanted.at(add(floor(nearest.start, wanted.repeats), further, wanted.repeats), now)


@dataclass
class Closest(When):
    """As in "the closest Monday to Christmas". With `place` 2 it is the second closest."""

    wanted: When
    place: int
    base: When

    def at(self, cycle: datetime, now: Now) -> Period | None:
        period, unit = self.base.pick(now), self.wanted.repeats
        if not period:
            return None
        cycles = [add(floor(period.start, unit), steps, unit) for steps in range(-self.place, self.place + 1)]
        around = [found for cycle in cycles if (found := self.wanted.at(cycle, now))]
        around.sort(key=lambda found: abs(found.start - period.start))
        return around[self.place - 1] if len(around) >= self.place else None


@dataclass
class Lasting(When):
    """As in "for 3 days from April 6"."""

    base: When
    length: Length
    grain = "portion"

    def at(self, cycle: datetime, now: Now) -> Period | None:
        first = self.base.pick(now)
        if not first:
            return None
        unit = self.length.unit
        grain = min(first.grain, unit if unit in CLOCK_UNITS else "day", key=SECONDS.__getitem__)
        end = self.length.added_to(first.start, 1)
        return Period(first.start, add(end, now.duckling_ends, grain), grain, True)


@dataclass
class SameTime(When):
    """As in "This time tomorrow"."""

    day: When
    grain = "minute"

    def at(self, cycle: datetime, now: Now) -> Period | None:
        day = self.day.pick(now)
        if not day:
            return None
        return whole(day.start.replace(hour=now.at.hour, minute=now.at.minute), "minute")


class Zoned(When):
    """A time on another zone's clock: "3pm EST". The zone is a name, or minutes ahead of UTC."""

    def __init__(self, base: When, zone: str | int) -> None:
        self.base, self.zone, self.grain = base, zone, base.grain

    def at(self, cycle: datetime, now: Now) -> Period | None:
        return self.base.pick(self.there(now))

    def there(self, now: Now) -> Now:
        """The same moment on the zone's clock."""
        zone = ZoneInfo(self.zone) if isinstance(self.zone, str) else timezone(timedelta(minutes=self.zone))
        return now._replace(at=now.at.astimezone(zone))


class Range(When):
    """From one time to another. The side that says more places the other: "3 to 5 April"."""

    def __init__(self, first: When, last: When) -> None:
        self.first, self.last, self.grain = first, last, "portion"
        self._led_by_last = _cycle_seconds(last) > _cycle_seconds(first)
        if first.skips_today and not (isinstance(last, Within) and last.inner.skips_today):
            self._led_by_last = False
        lead = last if self._led_by_last else first
        self.repeats, self.skips_today = lead.repeats, lead.skips_today

    def at(self, cycle: datetime, now: Now) -> Period | None:
        if self._led_by_last:
            last = self.last.at(cycle, now)
            first = last and self.first.latest(last.start - timedelta(seconds=1), now)
        else:
            first = self.first.at(cycle, now)
            after = first and first.start + timedelta(minutes=1)
            last = self.last.earliest(after, now, starting=True) if after else None
        return between(first, last, now) if first and last else None

    def pick(self, now: Now) -> Period | None:
        # "From Monday until tomorrow" has only one reading, whatever the preference.
        return super().pick(now) or super().pick(now._replace(prefer_past=not now.prefer_past))


class Side(When):
    """One end of an interval, placed together with the other: the Friday of "Monday to Friday"."""

    def __init__(self, interval: When, is_last: bool) -> None:
        self.interval, self.is_last = interval, is_last

    def at(self, cycle: datetime, now: Now) -> Period | None:
        period = self.interval.pick(now)
        return period.sides[self.is_last] if period and period.sides else None


def has_sides(parse: object) -> bool:
    """Whether it is an interval between two times that were both said."""
    return isinstance(parse.time if isinstance(parse, OnDay) else parse, Range | Hours)


@dataclass
class Bound:
    """An interval with one open end. `kind` is since, from, after, before or until."""

    kind: str
    base: When
    is_deadline: bool = False
    """Duckling begins "by Friday" now."""


class SomeDay(When):
    """As in "next week at 5pm", which leaves the day open. It is the period, or the first such time in it."""

    def __init__(self, base: When, time: Clock | Hours | Part | Bound, *, takes_first: bool = False) -> None:
        self.base, self.time, self.grain, self.takes_first = base, time, base.grain, takes_first

    def at(self, cycle: datetime, now: Now) -> Period | None:
        period = self.base.pick(now)
        if not period or not (self.takes_first or now.duckling_ends) or isinstance(self.time, Bound):
            return period
        time = self.time.settled() if isinstance(self.time, Clock) else self.time
        return time.earliest(now.at if period.start < now.at < period.end else period.start, now)


def _cycle_seconds(when: When) -> float:
    return SECONDS.get(when.repeats, float("inf"))
