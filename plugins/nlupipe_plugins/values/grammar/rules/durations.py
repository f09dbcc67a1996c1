"""Lengths of time. A `stay` is one that no date is reckoned by."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.amounts import LengthRange
from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE, Rated, alias, as_last, rule
from nlupipe_plugins.values.grammar.digits import Numeral
from nlupipe_plugins.values.time.daytime import Clock
from nlupipe_plugins.values.time.periods import SECONDS, Length

_UNSPOKEN = {"hour": "minute", "minute": "second"}


@rule("duration", "many=quantity more? dash? unit=unit|length_unit")
@rule("duration", "many=vague more? unit=unit|length_unit", "many=couple more? unit", trust=SURE)
@rule("duration", "many=fractional dash? of? a dash? unit", "a many=fractional unit", trust=SURE)
@rule("duration", "many=fractional of unit", trust=SURE)
def duration(many: Numeral | int | str, unit: str) -> Rated | None:
    """As in "3 more days" and "half an hour"."""
    amount = many.value if isinstance(many, Numeral) else int(many)
    if amount < 0:
        return None
    # "2 quarters" and "5m" are seldom lengths of time.
    length = _length(amount, unit.removesuffix(" or other"))
    return Rated(length, LATENT if unit == "quarter" or unit.endswith(" or other") else SURE)


@rule("duration", "a more? unit=unit|length_unit")
def one_unit(unit: str) -> Rated | None:
    """As in "an hour", but hardly "a second card"."""
    if unit.endswith(" or other"):
        return None
    trust = LATENT if unit in ("second", "quarter") else SURE if unit == "hour" else TENTATIVE
    return Rated(_length(1, unit), trust)


@rule("duration", "named_length")
def named_length(named_length: str) -> Length:
    """As in "mezz'ora"."""
    return _length(1, named_length)


def _length(amount: float, unit: str) -> Length:
    """`unit` may be a multiple, as a fortnight's "14 day"."""
    times, _, name = unit.rpartition(" ")
    return Length.of(amount * int(times or 1), name)


@rule("duration", "duration and a? fraction", "duration half_past", trust=SURE)
def and_a_half(duration: Length, fraction: float | None) -> Length | None:
    """As in "an hour and a half"."""
    (amount, unit), *finer = duration.parts
    return None if finer else Length.of(amount + (fraction or 0.5), unit)


@rule("duration", "duration and share=fractional", trust=TENTATIVE)
def and_three_quarters(duration: Length, share: Numeral) -> Length | None:
    """As in "an hour and three quarters"."""
    return and_a_half(duration, share.value) if share.value < 1 else None


@rule("duration", "unit and a? fraction", trust=SURE)
def one_and_a_half(unit: str, fraction: float) -> Length:
    """As in "hour and a half"."""
    return Length.of(1 + fraction, unit)


@rule("stay", "clock", trust=LATENT)
def hours_and_minutes(clock: Clock) -> Length | None:
    """As in "1:30"."""
    fits = clock.grain != "hour" and clock.seconds >= 0 and clock.valid and not clock.said_half
    return Length.of(clock.since_midnight / 60, "minute") if fits else None


@rule("duration", "coarse=duration comma? and? fine=duration", trust=SURE)
def compound(coarse: Length, fine: Length) -> Length | None:
    """As in "2 hours and 15 minutes"."""
    descends = len(fine.parts) == 1 and fine.seconds < SECONDS[coarse.unit]
    return Length(coarse.parts + fine.parts) if descends else None


@rule("duration", "duration and? number", trust=TENTATIVE)
def unspoken_minutes(duration: Length, number: Numeral) -> Length | None:
    """As in "1 hour and twenty" and "2 minutes 30"."""
    finer = number.whole(1 if len(number.written) == 2 or not number.written else 10, 59)
    if duration.unit not in _UNSPOKEN or finer is None or finer < 5:
        return None
    return Length((*duration.parts, (finer, _UNSPOKEN[duration.unit])))


@rule("stay", "number more? dash? night", trust=SURE)
def nights(number: Numeral) -> Length:
    """As in "3 nights"."""
    return Length.of(number.value, "day")


alias("stay", "lasting it=duration", trust=lambda parts: min(SURE, parts[-1].trust + 1))


@rule("duration_range", "between low=quantity|duration and|to|dash high=duration", trust=as_last)
@rule("duration_range", "from? low=quantity|duration to|dash high=duration", trust=as_last)
def duration_range(low: Numeral | Length, high: Length) -> LengthRange | None:
    """As in "3-5 business days". Nobody waits "from 2 to 90 days", where the 2 is something else."""
    if isinstance(low, Numeral):
        if len(high.parts) > 1 or not 0 < high.parts[0][0] <= 12 * low.value:
            return None
        low = Length.of(low.value, high.unit)
    return LengthRange(low, high) if low.seconds < high.seconds else None


@rule("duration_range", "low=number or high=duration", trust=as_last)
def one_length_or_the_next(low: Numeral, high: Length) -> LengthRange | None:
    """As in "2 or 3 days"."""
    return duration_range(low, high) if high.parts[0][0] == low.value + 1 else None


@rule("duration_range", "low=duration or number", trust=TENTATIVE)
def one_length_or_two(low: Length, number: Numeral) -> LengthRange | None:
    """As in "an hour or two"."""
    return LengthRange(low, Length.of(2, low.unit)) if low.parts == ((1, low.unit),) and number.value == 2 else None


@rule("stay_range", "between low=number and high=number night", "low=number to|dash|or high=number night", trust=SURE)
def nights_range(low: Numeral, high: Numeral) -> LengthRange | None:
    """As in "2 or 3 nights"."""
    return duration_range(low, nights(high))
