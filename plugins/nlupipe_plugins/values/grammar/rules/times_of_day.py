"""Parts of the day, hours between two clock times, and either of them on a day or in a zone."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.chart import (
    LATENT,
    PREFERRED,
    SURE,
    TENTATIVE,
    Rated,
    alias,
    as_last,
    by_last,
    cued,
    cued_by_last,
    rule,
)
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.rules.clocks import means_minutes, packed
from nlupipe_plugins.values.time.daytime import PARTS, Clock, Hours, OnDay, Part, portion_of_part
from nlupipe_plugins.values.time.periods import Length
from nlupipe_plugins.values.time.relative import STEPS, Offset, SameTime, SomeDay, Zoned
from nlupipe_plugins.values.time.when import OnWeekday, Shift, Weekday, When, Within

# Parts of the day


@rule("day_part", "during|at the? part=part|part_homonym", trust=SURE)
@rule("day_part", "part=part_adverb")
@rule("bare_part", "part")
@rule("any_part", "part=part|part_homonym")
def part_of_day(part: str) -> Part:
    """As in "in the evening". "Mañana" and "morgen" are the morning only where they cannot be tomorrow."""
    return PARTS[part]


alias("bare_part", "the it=bare_part", "it=bare_part sharp")


@rule("bare_part", "portion part", "portion of the? part", "portion of the? part=daytime", trust=SURE)
@rule(
    "day_part",
    "during|at|near the? portion part",
    "portion the part",
    "during|near? portion part=part_adverb",
    trust=SURE,
)
@rule("day_part", "during|at|near the? portion of the? part=part|part_homonym", "portion during the part", trust=SURE)
@rule("day_part", "during|the part=part|part_homonym portion=portion_after", trust=SURE)
@rule("day_part", "during the part=part|part_homonym portion=portion_after", trust=SURE)
@rule("day_part", "part=part_adverb portion=portion_after", trust=SURE)
@rule("day_part", "during|at|near the? portion of the? part=daytime", "portion during the part=daytime", trust=SURE)
def early_or_late(portion: str, part: str) -> Part | None:
    """As in "late afternoon" and "en début de journée"."""
    return portion_of_part(portion, part)


@rule("part_on_day", "named_part")
def named_part(named_part: str) -> When:
    """As in "tonight"."""
    days, part = named_part.split(" ", 1)
    return OnDay(Shift("day", int(days)), PARTS[part])


@rule("part_on_day", "portion it=part_on_day", "it=part_on_day portion=portion_after", trust=SURE)
def early_or_late_on_day(portion: str, it: OnDay) -> When | None:
    """As in "late tonight"."""
    name = next((name for name, part in PARTS.items() if part is it.time), "")
    part = portion_of_part(portion, name)
    return OnDay(it.base, part) if part else None


@rule("part_on_day", "during? which part=part|part_homonym", trust=SURE)
def this_morning(which: str, part: str) -> When | None:
    """As in "this morning" and "last night"."""
    fits = which == "this" or (which == "last" and part in ("evening", "night"))
    return OnDay(Shift("day", STEPS[which]), PARTS[part]) if fits else None


@rule("part_on_day", "day comma|possessive? part=day_part|bare_part", "day of? part=any_part", trust=cued)
@rule("part_on_day", "day near part=bare_part", trust=cued)
@rule("part_on_day", "part=day_part of day", trust=lambda parts: PREFERRED if parts[-1].trust >= SURE else TENTATIVE)
@rule("part_on_day", "part=day_part comma? day", "part=bare_part of day", trust=by_last)
def part_on_day(day: When, part: Part) -> When:
    """As in "tomorrow morning"."""
    return OnDay(day, part)


@rule("part_on_day", "part=bare_part on? day", trust=by_last)
def part_before_day(part: Part, day: When) -> When | None:
    """As in "late afternoon Friday". A bare "morning" there may be a greeting, and "lunch" or "night" an event."""
    return None if part in (PARTS["lunch"], PARTS["night"], PARTS["morning"], PARTS["evening"]) else OnDay(day, part)


@rule("time", "part=bare_part period", "period part=bare_part", trust=cued)
def part_in_period(part: Part, period: When) -> When | None:
    """As in "any evening next week"."""
    is_event = part in (PARTS["lunch"], PARTS["night"])
    return SomeDay(period, part) if period.grain in ("week", "weekend") and not is_event else None


@rule("part_on_day", "day meridiem", trust=TENTATIVE)
def half_of_day(day: When, meridiem: str) -> When | None:
    """As in "tomorrow pm". In "May 5 pm", the number may be the hour."""
    return (
        OnDay(day, PARTS["morning" if meridiem == "am" else "afternoon"]) if isinstance(day, Shift | Weekday) else None
    )


@rule("part_on_day", "it=part_on_day comma|of? day", trust=by_last)
def date_after_part(it: OnDay, day: When) -> When | None:
    """As in "Friday evening, March 12"."""
    is_date = isinstance(it.base, Weekday) and day.repeats != "week" and isinstance(it.time, Part)
    return OnDay(OnWeekday(it.base.number, day), it.time) if is_date and isinstance(it.base, Weekday) else None


@rule("clock", "it=clock part=day_part", "part=day_part comma? it=clock", trust=SURE)
@rule("clock", "it=clock of? part=bare_part", trust=cued_by_last)
@rule("clock", "it=clock of the? part=any_part", "part=bare_part it=clock", trust=cued)
@rule("hours", "it=hours part=day_part|bare_part", "part=day_part it=hours", trust=SURE)
def in_part(it: Clock | Hours, part: Part) -> Clock | Hours:
    """As in "7:30 in the evening"."""
    return it.in_part(part)


@rule("clock", "it=clock part=part_homonym", "part=part_homonym it=clock", trust=SURE)
def in_borrowed_part(it: Clock, part: str, language: Language) -> Clock | None:
    """As in "4:30 po południu". Only in a language with its own file is the word likely to mean something else."""
    return None if language.has_own_words else it.in_part(PARTS[part])


@rule("clock", "face=face|packed part=day_part", "face of the? part=any_part", trust=SURE)
def face_in_part(face: Clock, part: Part) -> Clock | Rated:
    """There is no hour in "a table for 2 in the evening"."""
    clock = face.in_part(part)
    return clock if part.lowest <= clock.hour <= part.highest else Rated(clock, LATENT)


@rule("clock", "face part=bare_part")
def face_beside_part(face: Clock, part: Part) -> Rated | None:
    """A "3 night stay" names no hour."""
    if _is_one_night(face, part):
        return None
    return Rated(face.in_part(part), LATENT if face.grain == "hour" else TENTATIVE)


def _is_one_night(face: Clock, part: When) -> bool:
    """As in "une nuit de lundi à mardi"."""
    return part is PARTS["night"] and face.grain == "hour" and face.hour == 1


# Between two clock times


@rule("hours", "from first=face|clock to|dash last=clock", trust=cued_by_last)
@rule("hours", "at first=face dash last=clock", trust=cued_by_last)
@rule("hours", "between first=face|clock and|dash last=clock", trust=cued_by_last)
@rule("hours", "from first=clock to|dash last=face", "between first=clock and last=face", trust=TENTATIVE)
@rule("hours", "first=face|clock dash last=face|clock", trust=by_last)
def hours(first: Clock, last: Clock) -> Hours:
    """As in "from 3 to 5pm"."""
    return Hours(first, last)


@rule("hours", "from first=face to|dash last=face", "between first=face and|dash last=face")
def bare_hours(first: Clock, last: Clock) -> Rated:
    """While "from 9 to 5" is a span of hours, "from 1 to 10" is a scale."""
    is_scale = (first.hour <= 1 and last.hour >= 5) or max(first.hour, last.hour) > 12
    return Rated(Hours(first, last), LATENT if is_scale else TENTATIVE)


@rule("hours", "first=face|clock to last=face|clock", trust=by_last)
def hours_unless_minutes(first: Clock, last: Clock) -> Hours | None:
    """As in "5 to 7pm", but not "ten to five"."""
    is_bare = first.grain == "hour" and not first.said_half
    return None if is_bare and means_minutes(first.hour, first.in_words, last) else Hours(first, last)


# On a day


@rule("moment", "day comma|dash|lasting|possessive? time=clock|hours", trust=cued)
@rule("moment", "time=clock|hours comma|of|lasting? day", trust=by_last)
@rule("moment", "day=cycle_day time=hours", trust=lambda parts: PREFERRED if parts[-1].trust >= SURE else LATENT)
@rule("moment", "day near time=face", trust=TENTATIVE)
def on_day(day: When, time: Clock | Hours) -> When:
    """As in "tomorrow at 5"."""
    return OnDay(day, time)


@rule("moment", "day comma? face", "face on? day")
def face_on_day(day: When, face: Clock) -> Rated:
    """There is an hour in "six thirty tomorrow", and none in "for 2 tomorrow"."""
    return Rated(OnDay(day, face), LATENT if face.grain == "hour" or (face.in_words and face.hour > 12) else TENTATIVE)


@rule("moment", "day comma? digits", trust=TENTATIVE)
def packed_on_day(day: When, digits: Numeral) -> When | None:
    """As in "tomorrow 0900". Without its zero it could be a year or an amount."""
    clock = packed(digits) if digits.written.startswith("0") else None
    return OnDay(day, clock) if clock and not clock.ambiguous else None


@rule("moment", "it=part_on_day comma|lasting? time=clock|hours", trust=SURE)
@rule("moment", "time=clock|hours comma|of? it=part_on_day", trust=SURE)
@rule("moment", "it=part_on_day near? time=face|packed", trust=TENTATIVE)
def on_part_of_day(it: OnDay, time: Clock | Hours) -> When | None:
    """As in "tonight at 9"."""
    return OnDay(it.base, time.in_part(it.time)) if isinstance(it.time, Part) else None


@rule("moment", "face=face|packed of? it=part_on_day")
def face_on_part_of_day(face: Clock, it: OnDay) -> Rated | None:
    """As in "8 tomorrow morning". The 2 of "for 2 tonight" is no hour."""
    if _is_one_night(face, it.time):
        return None
    moment = on_part_of_day(it, face)
    is_morning = it.time is PARTS["morning"] and face.hour >= 5
    return Rated(moment, SURE if face.grain != "hour" or is_morning else LATENT) if moment else None


@rule("moment", "it=moment part=day_part", trust=SURE)
def part_said_last(it: When, part: Part) -> When | None:
    """As in "At 7 tomorrow in the evening"."""
    if not isinstance(it, OnDay) or isinstance(it.time, Part):
        return None
    return OnDay(it.base, it.time.in_part(part))


@rule("moment", "it=moment|part_on_day comma|of? period", trust=lambda parts: parts[0].trust)
def week_said_last(it: When, period: When) -> When | None:
    """As in "Friday at 5 next week" and "May 3 at 17:00 2028"."""
    if isinstance(it, Zoned):  # as a log writes it: "Mon Nov 3 08:15:00 CET 2025"
        placed = week_said_last(it.base, period)
        return placed and Zoned(placed, it.zone)
    fits = isinstance(it, OnDay) and it.base.repeats == period.grain
    return OnDay(Within(it.base, period), it.time) if fits and isinstance(it, OnDay) else None


@rule("moment", "now")
def now() -> When:
    """As in "right now"."""
    return Shift("second")


@rule("moment", "at? the? same_time day", "day at? the? same_time", trust=SURE)
def same_time(day: When) -> When:
    """As in "this time tomorrow"."""
    return SameTime(day)


@rule("moment", "at? the? same_time period", trust=SURE)
def same_time_next_week(period: When) -> When | None:
    """As in "same time next week"."""
    if not isinstance(period, Shift):
        return None
    return SameTime(Offset(Length.of(period.steps, period.grain), 1))


# In a zone


@rule("zone", "utc sign=plus|dash hours=digits|clock", trust=SURE)
@rule("bare_offset", "sign=plus hours=clock", "sign=plus|minus hours=packed", trust=SURE)
def offset_from_utc(sign: str | None, hours: Numeral | Clock) -> int | None:
    """As in "UTC+2" and "-0500". Only the plus sign has a value."""
    if isinstance(hours, Numeral):
        whole, minutes = divmod(int(hours.value), 100) if len(hours.written) > 2 else (hours.value, 0)
        hours = Clock(0, int(whole * 3600 + minutes * 60))
    minutes = hours.since_midnight // 60
    return minutes * (1 if sign else -1) if minutes <= 14 * 60 and minutes % 15 == 0 else None


alias("zone", "open_bracket it=zone close_bracket")


@rule("moment", "it=clock|hours|moment during? zone", "it=clock|moment zone=bare_offset", trust=SURE)
@rule("moment", "it=face zone", trust=as_last)
@rule("recurrence", "it=recurring during? zone", trust=SURE)
def zoned(it: When, zone: str | int) -> When | None:
    """As in "3pm EST"."""
    return None if isinstance(it, Zoned) else Zoned(it, zone)


@rule("moment", "from? first=moment to|dash last=moment|clock", "between first=moment and last=moment", trust=PREFERRED)
def zoned_hours(first: When, last: When) -> When | None:
    """As in "9am EST to 11am EST"."""
    if isinstance(last, Zoned) and isinstance(first, Zoned) and first.zone == last.zone:
        last = last.base
    if isinstance(first, Zoned) and isinstance(first.base, Clock) and isinstance(last, Clock):
        return Zoned(Hours(first.base, last), first.zone)
    return None


@rule("moment", "day comma? it=moment", "it=moment comma? day", trust=cued)
def zoned_on_day(it: When, day: When) -> When | None:
    """As in "9am PST tomorrow"."""
    if isinstance(it, Zoned) and isinstance(it.base, Clock | Hours):
        return Zoned(OnDay(day, it.base), it.zone)
    return None
