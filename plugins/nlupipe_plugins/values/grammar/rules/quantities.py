"""Numbers, ordinals, money, durations and measures."""

from __future__ import annotations

from typing import NamedTuple

from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE, Rated, alias, rule
from nlupipe_plugins.values.grammar.digits import Numeral, tidy
from nlupipe_plugins.values.time.daytime import Clock
from nlupipe_plugins.values.time.periods import SECONDS, Length


class Amount(NamedTuple):
    """So much of a currency or a measure, or a range that goes on `up_to` more."""

    value: float
    unit: str = ""
    up_to: float | None = None
    bounds: str = ""
    """The side of an open range that it is: "to" for "under $5", or "from"."""


# Numbers. A `number` is one numeral; a `quantity` may add a sign or a fraction.

alias("quantity", "it=number")
alias("quantity", "it=fractional|dozens")


@rule("fractional", "number and? a? share=written_fraction|vulgar_fraction", trust=SURE)
@rule("fractional", "number=number|dozens and a? share=fraction", "number dash and dash a dash share=fraction")
@rule("fractional", "number and share=fractional")
def mixed_number(number: Numeral, share: float | str | Numeral) -> Rated | None:
    part = share.value if isinstance(share, Numeral) else float(share)
    if part >= 1 or not isinstance(number.value, int):
        return None
    return Rated(Numeral(tidy(number.value + part * number.step)), SURE)


rule("fractional", "number half_more", trust=SURE)(lambda number: Numeral(number.value + 0.5))


@rule("fractional", "share=written_fraction|vulgar_fraction", "share=fraction")
@rule("fractional", "a share=fraction", trust=TENTATIVE)
def simple_fraction(share: float | str) -> Numeral:
    return Numeral(tidy(float(share)))


@rule("fractional", "number dash? fraction")
def so_many_parts(number: Numeral, fraction: float) -> Rated | None:
    value = tidy(number.value * fraction)
    return Rated(Numeral(value), SURE) if 0 < value < 1 and not number.written else None


@rule("fractional", "point cardinal", trust=TENTATIVE)
def leading_point(cardinal: int) -> Numeral | None:
    return Numeral(cardinal / 10) if 0 < cardinal < 10 else None


@rule("quantity", "many=fractional of? a? times=scale|dozen", trust=SURE)
@rule("dozens", "many=number times=dozen", "a times=dozen", "times=dozen", trust=SURE)
@rule("quantity", "many=couple of? times=scale|dozen", trust=SURE)
def multiple(many: Numeral | str | None, times: int) -> Numeral:
    count = many.value if isinstance(many, Numeral) else int(many or 1)
    return Numeral(tidy(count * times), step=times)


@rule("quantity", "couple", trust=LATENT)
@rule("quantity", "couple of", trust=SURE)
def couple(couple: str) -> Numeral:
    return Numeral(int(couple))


@rule("quantity", "minus many=number|fractional", "many=number|fractional below_zero", trust=SURE)
def negative(many: Numeral) -> Numeral:
    return Numeral(-many.value)


@rule("ordinal", "digits ordinal_suffix", trust=SURE)
@rule("ordinal", "digits ordinal_dot", trust=LATENT)
def written_ordinal(digits: Numeral) -> Numeral | None:
    return digits if digits.written else None


alias("marked_ordinal", "the|on it=digits ordinal_dot", trust=SURE)


# Money


@rule("money", "quantity dash? currency", "currency=currency_sign quantity", trust=SURE)
@rule("money", "quantity of currency", "currency_sign quantity currency", trust=SURE)
@rule("money", "a currency", trust=TENTATIVE)
@rule("money", "currency=currency_sign quantity money_scale", trust=SURE)
@rule("money", "quantity money_scale currency", "quantity a currency", trust=SURE)
def money(quantity: Numeral | None, currency: str, money_scale: int | None) -> Amount:
    return Amount(tidy((quantity.value if quantity else 1) * (money_scale or 1)), currency)


@rule("money", "quantity subunit", trust=SURE)
def small_change(quantity: Numeral, subunit: str) -> Amount:
    return Amount(tidy(quantity.value / 100), subunit)


@rule("money", "money and|with|comma? number subunit", trust=SURE)
@rule("money", "money with? number", trust=TENTATIVE)
def money_and_change(money: Amount, number: Numeral, subunit: str | None) -> Amount | None:
    cents = number.whole(1 if subunit or len(number.written) == 2 else 10, 99)
    if cents is None or not isinstance(money.value, int) or money.up_to is not None:
        return None
    return Amount(tidy(money.value + cents / (100 if money.value >= 0 else -100)), money.unit)


@rule("money", "money and a fraction", trust=SURE)
def money_and_a_half(money: Amount, fraction: float) -> Amount:
    return Amount(tidy(money.value + fraction), money.unit)


@rule("money", "minus money", trust=SURE)
def debt(money: Amount) -> Amount | None:
    return Amount(-money.value, money.unit) if money.up_to is None else None


@rule("money", "quantity", trust=LATENT)
@rule("money", "quantity grand", "a grand", trust=TENTATIVE)
def no_currency(quantity: Numeral | None, grand: str | None) -> Amount:
    return Amount(tidy((quantity.value if quantity else 1) * int(grand or 1)))


@rule("money_range", "between low=money and high=money", "low=money dash high=money", trust=SURE)
def money_range(low: Amount, high: Amount) -> Amount | None:
    unit = low.unit or high.unit
    fits = unit and high.unit in ("", unit) and 0 <= low.value < high.value
    return Amount(low.value, unit, high.value) if fits else None


# Durations


@rule("duration", "many=quantity more? dash? unit=unit|length_unit")
@rule("duration", "many=vague more? unit=unit|length_unit", "many=couple more? unit", trust=SURE)
@rule("duration", "many=fractional dash? of? a dash? unit", "a many=fractional unit", trust=SURE)
@rule("duration", "many=fractional of unit", trust=SURE)
def duration(many: Numeral | int | str, unit: str) -> Length | Rated | None:
    amount = many.value if isinstance(many, Numeral) else int(many)
    if amount < 0:
        return None
    # "2 quarters" and "5m" are seldom lengths of time.
    length = _length(amount, unit.removesuffix(" or other"))
    return Rated(length, LATENT if unit == "quarter" or unit.endswith(" or other") else SURE)


@rule("duration", "a more? unit=unit|length_unit")
def one_unit(unit: str) -> Rated:
    doubtful = unit in ("second", "quarter")  # "a second card"
    trust = LATENT if doubtful else SURE if unit == "hour" else TENTATIVE
    return Rated(_length(1, unit.removesuffix(" or other")), trust)


def _length(amount: float, unit: str) -> Length:
    """`unit` may be a multiple, as a fortnight's "14 day"."""
    times, _, name = unit.rpartition(" ")
    return Length.of(amount * int(times or 1), name)


@rule("duration", "duration and a? fraction", trust=SURE)
def and_a_half(duration: Length, fraction: float) -> Length | None:
    (amount, unit), *finer = duration.parts
    return None if finer else Length.of(amount + fraction, unit)


@rule("duration", "unit and a fraction", trust=SURE)
def one_and_a_half(unit: str, fraction: float) -> Length:
    return Length.of(1 + fraction, unit)


@rule("stay", "clock", trust=LATENT)
def hours_and_minutes(clock: Clock) -> Length | None:
    fits = clock.grain != "hour" and clock.seconds >= 0 and clock.valid and not clock.said_half
    return Length.of(clock.since_midnight / 60, "minute") if fits else None


@rule("duration", "coarse=duration comma? and? fine=duration", trust=SURE)
def compound(coarse: Length, fine: Length) -> Length | None:
    descends = len(fine.parts) == 1 and fine.seconds < SECONDS[coarse.unit]
    return Length(coarse.parts + fine.parts) if descends else None


@rule("duration", "duration number", trust=TENTATIVE)
def hours_and_bare_minutes(duration: Length, number: Numeral) -> Length | None:
    minutes = number.whole(1 if len(number.written) == 2 else 10, 59)
    if duration.unit != "hour" or minutes is None:
        return None
    return Length((*duration.parts, (minutes, "minute")))


@rule("stay", "number more? dash? night", trust=SURE)
def nights(number: Numeral) -> Length:
    return Length.of(number.value, "day")


alias("stay", "lasting it=duration", trust=lambda parts: min(SURE, parts[-1].trust + 1))


# Distance, temperature, volume and quantity


@rule("measured", "quantity dash? measure", "quantity of? a measure")
@rule("measured", "a measure", trust=TENTATIVE)
def measured(quantity: Numeral | None, measure: str) -> Amount:
    return Amount(quantity.value if quantity else 1, measure)


@rule("measured", "measured below_zero", trust=SURE)
def below_zero(measured: Amount) -> Amount | None:
    is_temperature = measured.unit.startswith("temperature")
    return Amount(-abs(measured.value), measured.unit) if is_temperature else None
