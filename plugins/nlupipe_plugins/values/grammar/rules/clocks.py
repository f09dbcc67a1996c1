"""Clock times. A `face` only could be one ("six thirty"); a `clock` is marked as one."""

from __future__ import annotations

from dataclasses import replace

from nlupipe_plugins.values.grammar.chart import (
    LATENT,
    SURE,
    TENTATIVE,
    Rated,
    alias,
    cued,
    cued_by_last,
    rule,
)
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.time.daytime import Clock

_ROUND_MINUTES = (5, 10, 15, 20, 25)
# "5 to 7" in digits is an interval; over a longer reach, as "10 to 6", it is a clock time.
_SHORT_INTERVAL_HOURS = 4


@rule("hour", "number", trust=LATENT)
def hour(number: Numeral) -> Clock | None:
    """The five of "five thirty"."""
    value, written = number.whole(0, 24), number.written
    if value is None or len(written) > 2:
        return None
    return Clock(value, ambiguous=1 <= value <= 12 and not written.startswith("0"), in_words=not written)


@rule("minute", "number", "oh number", trust=LATENT)
def minute(number: Numeral, oh: int | None) -> int | None:
    """The "thirty" or "oh five" after an hour."""
    if oh is not None:
        return number.whole(1, 9)
    return number.whole(0, 59) if len(number.written) == 2 else number.whole(10, 59)


alias("face", "it=hour", "hour_article it=face")
alias("clock", "hour_article it=clock")


@rule("clock", "hour_article face", trust=TENTATIVE)
def with_article(face: Clock) -> Clock | None:
    """As in "las doce menos cinco". With no minutes it may count something: "las doce"."""
    return face if face.grain != "hour" else None


@rule("face", "hour minute", trust=LATENT)
def hour_and_minute(hour: Clock, minute: int) -> Clock | None:
    """As in "six thirty"."""
    return hour.plus(minute) if hour.hour < 24 else None


@rule("face", "hour dash minute", trust=LATENT)
def hyphenated(hour: Clock, minute: int) -> Clock | None:
    """As in "six-thirty"."""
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
    """As in "at 1730" and "1800 hours"."""
    return packed if packed.seconds % 300 == 0 and not packed.ambiguous else None


@rule("clock", "digits clock_suffix", trust=SURE)
def military_with_zero(digits: Numeral) -> Clock | None:
    """As in "0730 hrs". Without its zero it is as likely a duration."""
    return packed(digits) if len(digits.written) == 4 and digits.written.startswith("0") else None


# Marks that make it a clock time


@rule("clock", "noon")
def noon_or_midnight(noon: int) -> Clock:
    """As in "noon"."""
    return Clock(noon, said_half=True)


@rule("clock", "noon number", trust=TENTATIVE)
def minutes_after_noon(noon: int, number: Numeral, language: Language) -> Clock | None:
    """As in "midi vingt"."""
    minutes = number.whole(1, 59) if "minutes_after_noon" in language.constructions else None
    return noon_or_midnight(noon).plus(minutes) if minutes else None


alias("clock", "at near? it=face", trust=TENTATIVE)
alias("clock", "at near? it=clock", "near it=clock")
alias("clock", "it=clock sharp", trust=SURE)
alias("clock", "it=face dash? sharp", trust=cued)


@rule("clock", "face oclock")
def oclock(face: Clock, language: Language) -> Clock:
    """Who writes "9 Uhr" means the morning, but "3 Uhr" is still the afternoon."""
    is_literal = language.twenty_four_hours and not face.in_words and face.hour >= 6
    return replace(face, ambiguous=False) if is_literal else face


@rule("clock", "at near? clock", "near clock")
def introduced(clock: Clock) -> Rated:
    """As in "at 17:30" and "around 5pm"."""
    return Rated(clock, TENTATIVE if clock.ambiguous else SURE)


@rule("clock", "clock oclock|clock_suffix|hour_sign", trust=SURE)
def with_suffix(clock: Clock) -> Clock | None:
    """As in "17:30 hrs"."""
    return clock if clock.grain != "hour" else None


@rule("clock", "hour oclock minute", "hour oclock number")
def oclock_and_minutes(hour: Clock, minute: int | None, number: Numeral | None) -> Rated | None:
    """As in "18 Uhr 30"."""
    minutes = number.whole(1, 9) if number else minute
    return None if minutes is None else Rated(hour.plus(minutes), LATENT if number else TENTATIVE)


@rule("clock", "hour_name")
def named_hour(hour_name: int) -> Clock:
    """As in "一点", which is also "a little"."""
    return Clock(hour_name, ambiguous=True, in_words=True)


@rule("clock", "hour=hour|clock oclock? half_past", trust=SURE)
@rule("clock", "hour=hour|clock oclock? number minute_word", trust=lambda parts: max(p.trust for p in parts[:-2]))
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
    """As in "25 o'clock", which keeps the rest of its phrase from being read alone."""
    return Clock(0, valid=False) if number.whole(25, 99) else None


@rule("clock", "it=face|clock|packed meridiem", trust=SURE)
def am_or_pm(it: Clock, meridiem: str) -> Clock | None:
    """As in "7.30pm"."""
    if it.said_half:
        return None
    if it.hour > 12:
        return replace(it, said_half=True, valid=it.valid and meridiem == "pm")
    return it.with_hour(it.hour % 12 + 12 * (meridiem == "pm"))


@rule("clock", "at it=face|packed meridiem=letter_meridiem", "it=clock meridiem=letter_meridiem", trust=TENTATIVE)
@rule("clock", "it=face|packed meridiem=letter_meridiem", trust=LATENT)
def a_or_p(it: Clock, meridiem: str) -> Clock | None:
    """As in "at 4p". Alone, that is four pence."""
    return am_or_pm(it, meridiem) if it.hour <= 12 else None


@rule("clock", "it=face|clock noon", trust=SURE)
def twelve_noon(it: Clock, noon: int) -> Clock | None:
    """As in "12 noon"."""
    return it.with_hour(noon) if it.hour == 12 else None


# Minutes past and to

alias("minutes", "a? it=clock_fraction", trust=SURE)


@rule("minutes", "number minute_word", trust=SURE)
def so_many_minutes(number: Numeral) -> int | None:
    """As in "20 minutes", before "past" or "to"."""
    return number.whole(1, 59)


@rule("minutes", "number clock_fraction", trust=SURE)
def three_quarters(number: Numeral, clock_fraction: int) -> int | None:
    """As in "tre quarti"."""
    return 45 if (number.value, clock_fraction) == (3, 15) else None


@rule("clock", "minutes past it=face|clock", trust=SURE)
def minutes_past(minutes: int, it: Clock) -> Clock | None:
    """As in "a quarter past 3"."""
    return it.plus(minutes) if it.grain == "hour" or it.seconds == -1800 else None


@rule("clock", "number past it=face|clock", trust=lambda parts: cued(parts[1:]))
def bare_minutes_past(number: Numeral, it: Clock) -> Clock | None:
    """As in "twenty past six"."""
    minutes = number.whole(1, 29)
    return minutes_past(minutes, it) if minutes else None


@rule("clock", "minutes to_hour it=face|clock", trust=cued_by_last)
def minutes_to(minutes: int, it: Clock) -> Clock | Rated | None:
    """As in "20 minutes to 8"."""
    if it.grain != "hour" and it.seconds != -1800:
        return None
    return Rated(it.plus(-minutes), SURE) if minutes == 15 else it.plus(-minutes)


@rule("clock", "number to_hour it=face|clock")
def bare_minutes_to(number: Numeral, it: Clock) -> Rated | None:
    """As in "ten to five"."""
    minutes, in_words = number.whole(5, 25) or 0, not number.written
    if not means_minutes(minutes, in_words, it):
        return None
    return Rated(it.plus(-minutes), SURE if it.said_half else TENTATIVE if in_words else LATENT)


@rule("clock", "at number to_hour it=face|clock", trust=cued_by_last)
def at_minutes_to(number: Numeral, it: Clock) -> Clock | None:
    """As in "at 10 to 11"."""
    return it.plus(-int(number.value)) if number.value in _ROUND_MINUTES and it.grain == "hour" else None


def means_minutes(first: int, in_words: bool, last: Clock) -> bool:
    """Whether "10 to 6" is a clock time rather than an interval."""
    if first not in _ROUND_MINUTES or (last.grain != "hour" and last.seconds != -1800):
        return False
    return in_words or first > 12 or not 0 < (last.hour - first) % 12 <= _SHORT_INTERVAL_HOURS


@rule("clock", "half_hour hour", trust=TENTATIVE)
def half_hour(half_hour: int, hour: Clock) -> Clock | None:
    """The British "half five" is 5:30, the German "halb fünf" 4:30."""
    return replace(hour, ambiguous=True).plus(half_hour) if 1 <= hour.hour <= 12 else None


@rule("face", "it=hour sign=clock_sign minutes|number", trust=LATENT)
@rule("clock", "it=clock sign=clock_sign the? minutes|number", trust=lambda parts: parts[0].trust)
def hour_first(it: Clock, sign: str, minutes: int | None, number: Numeral | None) -> Clock | None:
    """As in "Las cinco y media", "trois heures moins le quart"."""
    minutes = so_many_minutes(number) if number else minutes
    return it.plus(int(sign) * minutes) if minutes and it.grain == "hour" else None
