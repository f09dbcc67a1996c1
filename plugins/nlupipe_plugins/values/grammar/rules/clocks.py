"""Times of day. A `face` only could be one ("six thirty"); a `clock` is marked as one."""

from __future__ import annotations

from dataclasses import replace

from nlupipe_plugins.values.grammar.chart import (
    LATENT,
    SURE,
    TENTATIVE,
    Rated,
    alias,
    by_last,
    cued,
    cued_by_last,
    rule,
)
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.time.daytime import PARTS, Clock, Hours, OnDay, Part
from nlupipe_plugins.values.time.periods import Length
from nlupipe_plugins.values.time.relative import STEPS, Offset, SameTime, Zoned
from nlupipe_plugins.values.time.when import Shift, When, Within

_ROUND_MINUTES = (5, 10, 15, 20, 25)
# "5 to 7" in digits is an interval; over a longer reach, as "10 to 6", it is a clock time.
_SHORT_INTERVAL_HOURS = 4


@rule("hour", "number", trust=LATENT)
def hour(number: Numeral) -> Clock | None:
    value, written = number.whole(0, 24), number.written
    if value is None or len(written) > 2:
        return None
    return Clock(value, ambiguous=1 <= value <= 12 and not written.startswith("0"), in_words=not written)


@rule("minute", "number", "oh number", trust=LATENT)
def minute(number: Numeral, oh: str | None) -> int | None:
    if oh:
        return number.whole(1, 9)
    return number.whole(0, 59) if len(number.written) == 2 else number.whole(10, 59)


alias("face", "it=hour", "hour_article it=face")


@rule("face", "hour minute", trust=LATENT)
def hour_and_minute(hour: Clock, minute: int) -> Clock | None:
    return hour.plus(minute) if hour.hour < 24 else None


@rule("face", "hour dash minute", trust=LATENT)
def hyphenated(hour: Clock, minute: int) -> Clock | None:
    return hour.plus(minute) if hour.in_words and minute > 12 else None


@rule("packed", "digits", trust=LATENT)
def packed(digits: Numeral) -> Clock | None:
    """As in "530" and "1730"."""
    hours, minutes = divmod(int(digits.value), 100)
    if len(digits.written) not in (3, 4) or hours > 23 or minutes > 59:
        return None
    return Clock(hours, 60 * minutes, "minute", ambiguous=len(digits.written) == 3 and hours > 0)


@rule("clock", "at packed", trust=TENTATIVE)
@rule("clock", "at packed clock_suffix", "packed oclock", trust=SURE)
def military(packed: Clock) -> Clock | None:
    return packed if packed.seconds % 300 == 0 and not packed.ambiguous else None


# Marks that make it a clock time

rule("clock", "noon")(lambda noon: Clock(noon, said_half=True))
alias("clock", "at near? it=face", trust=TENTATIVE)
alias("clock", "at near? it=clock", "near it=clock")
alias("clock", "it=clock sharp", trust=SURE)
alias("clock", "it=face sharp", trust=cued)


@rule("clock", "face oclock")
def oclock(face: Clock, language: Language) -> Clock:
    """Who writes "9 Uhr" means the morning, but "3 Uhr" is still the afternoon."""
    is_literal = language.twenty_four_hours and not face.in_words and face.hour >= 6
    return replace(face, ambiguous=False) if is_literal else face


@rule("clock", "at near? clock", "near clock")
def introduced(clock: Clock) -> Rated:
    return Rated(clock, TENTATIVE if clock.ambiguous else SURE)


@rule("clock", "clock oclock|clock_suffix|hour_sign", trust=SURE)
def with_suffix(clock: Clock) -> Clock | None:
    return clock if clock.grain != "hour" else None


@rule("clock", "hour oclock minute", trust=by_last)
@rule("clock", "hour oclock number", trust=LATENT)
def oclock_and_minutes(hour: Clock, minute: int | None, number: Numeral | None) -> Rated | None:
    minutes = number.whole(1, 9) if number else minute
    return None if minutes is None else Rated(hour.plus(minutes), LATENT if number else TENTATIVE)


rule("clock", "hour_name")(lambda hour_name: Clock(hour_name, ambiguous=True, in_words=True))


@rule("clock", "hour=hour|clock oclock? half_past", trust=SURE)
@rule("clock", "hour oclock number minute_word", trust=SURE)
def hour_and_marked_minutes(hour: Clock, number: Numeral | None) -> Clock | None:
    """As in "3時半" and "3点5分"."""
    minutes = number.whole(0, 59) if number else 30
    return hour.plus(minutes) if minutes is not None and hour.grain == "hour" else None


@rule("clock", "number hour_sign minute?", "number hour_sign minute minute_word")
def with_h(number: Numeral, minute: int | None) -> Rated | None:
    """While "18h30" is a clock time, "2h" is as likely a duration."""
    value = number.whole(0, 24)
    if value is None or not number.written:
        return None
    clock = Clock(value) if minute is None else Clock(value).plus(minute)
    return Rated(clock, TENTATIVE if 6 < value < 24 else LATENT)


@rule("clock", "number oclock|meridiem")
def no_such_hour(number: Numeral) -> Clock | None:
    return Clock(0, valid=False) if number.whole(25, 99) else None


@rule("clock", "it=face|clock|packed meridiem", trust=SURE)
def am_or_pm(it: Clock, meridiem: str) -> Clock | None:
    if it.said_half:
        return None
    if it.hour > 12:
        return replace(it, said_half=True, valid=it.valid and meridiem == "pm")
    return it.with_hour(it.hour % 12 + 12 * (meridiem == "pm"))


@rule("clock", "it=face|clock noon", trust=SURE)
def twelve_noon(it: Clock, noon: int) -> Clock | None:
    return it.with_hour(noon) if it.hour == 12 else None


# Minutes past and to

rule("minutes", "a? clock_fraction", trust=SURE)(lambda clock_fraction: clock_fraction)
rule("minutes", "number minute_word", trust=SURE)(lambda number: number.whole(1, 59))
rule("bare_minutes", "number", trust=LATENT)(lambda number: number.whole(1, 29))


@rule("clock", "minutes past it=face|clock", trust=SURE)
@rule("clock", "minutes=bare_minutes past it=face|clock", trust=cued)
def minutes_past(minutes: int, it: Clock) -> Clock | None:
    return it.plus(minutes) if it.grain == "hour" or it.seconds == -1800 else None


@rule("clock", "minutes to_hour it=face|clock", trust=cued_by_last)
def minutes_to(minutes: int, it: Clock) -> Clock | Rated | None:
    if it.grain != "hour" and it.seconds != -1800:
        return None
    return Rated(it.plus(-minutes), SURE) if minutes == 15 else it.plus(-minutes)


@rule("clock", "number to_hour it=face|clock")
def bare_minutes_to(number: Numeral, it: Clock) -> Rated | None:
    minutes, in_words = number.whole(5, 25) or 0, not number.written
    if not _means_minutes(minutes, in_words, it):
        return None
    return Rated(it.plus(-minutes), SURE if it.said_half else TENTATIVE if in_words else LATENT)


@rule("clock", "at number to_hour it=face|clock", trust=cued_by_last)
def at_minutes_to(number: Numeral, it: Clock) -> Clock | None:
    return it.plus(-int(number.value)) if number.value in _ROUND_MINUTES and it.grain == "hour" else None


def _means_minutes(first: int, in_words: bool, last: Clock) -> bool:
    if first not in _ROUND_MINUTES or (last.grain != "hour" and last.seconds != -1800):
        return False
    return in_words or first > 12 or not 0 < (last.hour - first) % 12 <= _SHORT_INTERVAL_HOURS


@rule("clock", "half_hour hour", trust=TENTATIVE)
def half_hour(half_hour: int, hour: Clock) -> Clock | None:
    """The British "half five" is 5:30, the German "halb fünf" 4:30."""
    return replace(hour, ambiguous=True).plus(half_hour) if 1 <= hour.hour <= 12 else None


@rule("face", "it=hour sign=clock_sign minutes=minutes|any_minutes", trust=LATENT)
@rule("clock", "it=clock sign=clock_sign the? minutes=minutes|any_minutes")
def hour_first(it: Clock, sign: str, minutes: int) -> Clock | None:
    """As in "Las cinco y media", "trois heures moins le quart"."""
    return it.plus(int(sign) * minutes) if it.grain == "hour" else None


rule("any_minutes", "number", trust=LATENT)(lambda number: number.whole(1, 59))


# Parts of the day

rule("day_part", "during|at the? part=part|part_homonym", trust=SURE)(lambda part: PARTS[part])
rule("day_part", "part=part_adverb", trust=SURE)(lambda part: PARTS[part])
rule("bare_part", "part")(lambda part: PARTS[part])
alias("bare_part", "the it=bare_part")
# "Mañana" and "morgen" are the morning only where they cannot be tomorrow.
rule("any_part", "part=part|part_homonym")(lambda part: PARTS[part])


@rule("part_on_day", "named_part")
def named_part(named_part: str) -> When:
    days, part = named_part.split(" ", 1)
    return OnDay(Shift("day", int(days)), PARTS[part])


@rule("part_on_day", "which part=part|part_homonym", trust=SURE)
def this_morning(which: str, part: str) -> When | None:
    fits = which == "this" or (which == "last" and part in ("evening", "night"))
    return OnDay(Shift("day", STEPS[which]), PARTS[part]) if fits else None


@rule("part_on_day", "day comma? part=day_part|bare_part", "day of? part=any_part", trust=cued)
@rule("part_on_day", "part=day_part comma|of? day", "part=bare_part of day", trust=by_last)
def part_on_day(day: When, part: Part) -> When:
    return OnDay(day, part)


@rule("clock", "it=clock part=day_part", "part=day_part comma? it=clock", trust=SURE)
@rule("clock", "it=clock of? part=bare_part", trust=cued_by_last)
@rule("clock", "it=clock of the part=any_part", "part=bare_part it=clock", trust=cued)
@rule("hours", "it=hours part=day_part|bare_part", "part=day_part it=hours", trust=SURE)
def in_part(it: Clock | Hours, part: Part) -> Clock | Hours:
    return it.in_part(part)


@rule("clock", "face part=day_part", "face of the? part=any_part", trust=SURE)
def face_in_part(face: Clock, part: Part) -> Clock | Rated:
    """There is no hour in "a table for 2 in the evening"."""
    clock = face.in_part(part)
    return clock if part.lowest <= clock.hour <= part.highest else Rated(clock, LATENT)


@rule("clock", "face part=bare_part")
def face_beside_part(face: Clock, part: Part) -> Rated:
    """A "3 night stay" names no hour."""
    return Rated(face.in_part(part), LATENT if face.grain == "hour" else TENTATIVE)


# Between two clock times


@rule("hours", "from first=face|clock to|dash last=clock", trust=cued_by_last)
@rule("hours", "between first=face|clock and|dash last=clock", trust=cued_by_last)
@rule("hours", "from first=clock to|dash last=face", "between first=clock and last=face", trust=TENTATIVE)
@rule("hours", "first=face|clock dash last=face|clock", trust=by_last)
def hours(first: Clock, last: Clock) -> Hours:
    return Hours(first, last)


@rule("hours", "from first=face to|dash last=face", "between first=face and|dash last=face")
def bare_hours(first: Clock, last: Clock) -> Rated:
    """While "from 9 to 5" is a span of hours, "from 1 to 10" is a scale."""
    is_scale = (first.hour <= 1 and last.hour >= 5) or max(first.hour, last.hour) > 12
    return Rated(Hours(first, last), LATENT if is_scale else TENTATIVE)


@rule("hours", "first=face|clock to last=face|clock", trust=by_last)
def hours_unless_minutes(first: Clock, last: Clock) -> Hours | None:
    is_bare = first.grain == "hour" and not first.said_half
    return None if is_bare and _means_minutes(first.hour, first.in_words, last) else Hours(first, last)


# On a day


@rule("moment", "day comma|dash|lasting? time=clock|hours", trust=cued)
@rule("moment", "time=clock|hours comma|of|lasting? day", trust=by_last)
@rule("moment", "day near time=face", trust=TENTATIVE)
def on_day(day: When, time: Clock | Hours) -> When:
    return OnDay(day, time)


@rule("moment", "day comma? face", "face on? day")
def face_on_day(day: When, face: Clock) -> Rated:
    """There is an hour in "six thirty tomorrow", and none in "for 2 tomorrow"."""
    return Rated(OnDay(day, face), LATENT if face.grain == "hour" or (face.in_words and face.hour > 12) else TENTATIVE)


@rule("moment", "it=part_on_day comma|lasting? time=clock|hours", trust=SURE)
@rule("moment", "time=clock|hours comma|of? it=part_on_day", trust=SURE)
@rule("moment", "it=part_on_day near? time=face", trust=TENTATIVE)
def on_part_of_day(it: OnDay, time: Clock | Hours) -> When | None:
    return OnDay(it.base, time.in_part(it.time)) if isinstance(it.time, Part) else None


@rule("moment", "face it=part_on_day")
def face_on_part_of_day(face: Clock, it: OnDay) -> Rated | None:
    moment = on_part_of_day(it, face)
    is_morning = it.time is PARTS["morning"] and face.hour >= 5
    return Rated(moment, SURE if face.grain != "hour" or is_morning else LATENT) if moment else None


@rule("moment", "it=moment part=day_part", trust=SURE)
def part_said_last(it: When, part: Part) -> When | None:
    """As in "At 7 tomorrow in the evening"."""
    if not isinstance(it, OnDay) or isinstance(it.time, Part):
        return None
    return OnDay(it.base, it.time.in_part(part))


@rule("moment", "it=moment|part_on_day comma|of? period", trust=cued)
def week_said_last(it: When, period: When) -> When | None:
    """As in "Friday at 5 next week"."""
    fits = isinstance(it, OnDay) and it.base.repeats == period.grain == "week"
    return OnDay(Within(it.base, period), it.time) if fits and isinstance(it, OnDay) else None


rule("moment", "now")(lambda: Shift("second"))
rule("moment", "at? the? same_time day", "day at? the? same_time", trust=SURE)(lambda day: SameTime(day))


@rule("moment", "at? the? same_time period", trust=SURE)
def same_time_next_week(period: When) -> When | None:
    if not isinstance(period, Shift):
        return None
    return SameTime(Offset(Length.of(period.steps, period.grain), 1))


@rule("moment", "it=clock|hours|moment zone", "it=face zone", trust=SURE)
def zoned(it: When, zone: str) -> When:
    return Zoned(it, zone)


@rule("moment", "day comma? it=moment", "it=moment comma? day", trust=cued)
def zoned_on_day(it: When, day: When) -> When | None:
    if isinstance(it, Zoned) and isinstance(it.base, Clock | Hours):
        return Zoned(OnDay(day, it.base), it.zone)
    return None
