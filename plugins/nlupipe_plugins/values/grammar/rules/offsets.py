"""Times that are reckoned from now, or from another time."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.chart import (
    SURE,
    by_last,
    cued_by_last,
    rule,
)
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.time.periods import CLOCK_UNITS, Length
from nlupipe_plugins.values.time.relative import Beside, Offset, Step
from nlupipe_plugins.values.time.when import (
    Shift,
    Weekday,
    When,
)


@rule("offset", "in near? duration its_time?", "in? duration from_now", "in? duration from now", trust=SURE)
def ahead(duration: Length) -> When:
    return Offset(duration, 1)


@rule("offset", "duration ago", "ago_before near? duration", trust=SURE)
def ago(duration: Length) -> When:
    return Offset(duration, -1)


@rule("offset", "duration direction base=day|moment|clock|period", trust=cued_by_last)
def reckoned(duration: Length, direction: str, base: When) -> When | None:
    """Hours are reckoned from a clock time and days from a date, unlike "2 hours from Monday"."""
    if base == Shift("second"):
        return Offset(duration, int(direction))
    in_hours = duration.unit in CLOCK_UNITS
    fits = base.grain in CLOCK_UNITS if in_hours else base.repeats not in ("day", "half day")
    return Offset(duration, int(direction), base) if fits else None


@rule("offset", "duration day", "duration on day", trust=by_last)
def week_on(duration: Length, day: When, language: Language) -> When | None:
    """The British "a week on Friday" and "two weeks tomorrow"."""
    fits = language.code == "en" and duration.unit == "week" and isinstance(day, Weekday | Shift)
    return Offset(duration, 1, day) if fits else None


@rule("offset", "duration ago relative_day", trust=SURE)
def ago_yesterday(duration: Length, relative_day: int) -> When | None:
    return Offset(duration, -1, Shift("day", relative_day)) if duration.unit not in CLOCK_UNITS else None


@rule("offset", "relative_day in duration", trust=SURE)
def today_in(relative_day: int, duration: Length) -> When:
    base = Shift("day", relative_day) if relative_day else None
    return Offset(duration, 1, base)


rule("day", "it=offset")(lambda it: it if it.grain == "day" else None)
rule("moment", "it=offset")(lambda it: it if it.grain != "day" else None)


@rule("beside", "the? ordinal? counted side base=day|period", trust=cued_by_last)
def beside(ordinal: Numeral | None, counted: When, side: str, base: When) -> When | None:
    if ordinal and ordinal.value != 1:
        return None
    if side == "0" and (base.grain != "day" or counted.repeats != "week" or counted.skips_today):
        return None
    return Beside(counted, int(side), base)


rule("day", "it=beside")(lambda it: it if it.grain == "day" else None)
rule("period", "it=beside")(lambda it: it if it.grain != "day" else None)


@rule("day", "number weekday from now", "in number weekday", trust=SURE)
def weekdays_ahead(number: Numeral, weekday: int) -> When | None:
    return Step("coming", Weekday(weekday), int(number.value)) if number.whole(1, 99) else None


@rule("day", "number weekday ago", trust=SURE)
def weekdays_ago(number: Numeral, weekday: int) -> When | None:
    return Step("last", Weekday(weekday), -int(number.value)) if number.whole(1, 99) else None
