"""Distances, temperatures, volumes and quantities. A `measure` word names both the type and the unit."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.amounts import Amount, range_of
from nlupipe_plugins.values.grammar.chart import SURE, TENTATIVE, as_last, cued_by_last, rule
from nlupipe_plugins.values.grammar.digits import Numeral, tidy

# After a unit, a bare number counts the next finer one: "5 foot 4", "1 m 80".
_UNSPOKEN = {
    "distance foot": ("distance inch", 1, 11),
    "distance metre": ("distance centimetre", 10, 99),
    "quantity stone": ("quantity pound", 1, 13),
    "quantity kilogram": ("quantity gram", 100, 999),
}


@rule("measured", "quantity dash? measure", "quantity of a? measure", "quantity a measure", trust=as_last)
@rule("measured", "quantity more measure", trust=as_last)
@rule("measured", "a measure", trust=lambda parts: min(TENTATIVE, parts[-1].trust))
def measured(quantity: Numeral | None, measure: str) -> Amount:
    """As in "2.5 km" and "a fifth of a gallon"."""
    quantity = quantity or Numeral(1)
    return Amount(quantity.value, measure, step=quantity.step)


@rule("measured", "feet_and_inches inch_mark?", trust=SURE)
def height(feet_and_inches: int) -> Amount:
    """As in 5'4"."""
    return Amount(feet_and_inches, "distance inch")


@rule("measured", "measured and a? fraction", trust=SURE)
def measure_and_a_half(measured: Amount, fraction: float) -> Amount | None:
    """As in "a mile and a half"."""
    is_whole = isinstance(measured.value, int) and measured.value > 0
    return measured._replace(value=tidy(measured.value + fraction)) if is_whole and fraction < 1 else None


@rule("measured", "measure and a? fraction", trust=SURE)
def unit_and_a_half(measure: str, fraction: float) -> Amount:
    """As in "kilo y medio"."""
    return Amount(tidy(1 + fraction), measure)


@rule("measured", "coarse=measured comma? and? fine=measured", trust=cued_by_last)
def compound_measure(coarse: Amount, fine: Amount) -> Amount | None:
    """As in "5 feet 4 inches", which is counted in the finer unit."""
    total = coarse.converted(fine.unit)
    return Amount(tidy(total.value + fine.value), fine.unit) if total and total.value > coarse.value > 0 else None


@rule("measured", "measured number", trust=TENTATIVE)
def unspoken_unit(measured: Amount, number: Numeral) -> Amount | None:
    """As in "5 foot 4"."""
    unit, lowest, highest = _UNSPOKEN.get(measured.unit, ("", 1, 0))
    return compound_measure(measured, Amount(number.value, unit)) if number.whole(lowest, highest) else None


@rule("measured", "measured below_zero", trust=SURE)
def below_zero(measured: Amount) -> Amount | None:
    """As in "five degrees below zero"."""
    is_temperature = measured.unit.startswith("temperature")
    return Amount(-abs(measured.value), measured.unit) if is_temperature else None


@rule("measured_range", "between near? low=quantity|measured and|to|dash near? high=measured", trust=as_last)
@rule("measured_range", "from? low=quantity|measured to|dash near? high=measured", trust=as_last)
@rule("measured_range", "between low=measured and high=quantity", "from low=measured to high=quantity", trust=TENTATIVE)
def measure_range(low: Numeral | Amount, high: Numeral | Amount) -> Amount | None:
    """As in "between 2 and 4 km"."""
    first, last = (Amount(end.value, step=end.step) if isinstance(end, Numeral) else end for end in (low, high))
    if first.unit == "temperature degree" and last.unit.startswith("temperature"):
        first = first._replace(unit=last.unit)
    return range_of(first, last)


@rule("measured_range", "low=number or high=measured", trust=as_last)
def one_measure_or_the_next(low: Numeral, high: Amount) -> Amount | None:
    """As in "2 or 3 km"."""
    return measure_range(low, high) if high.value == low.value + 1 else None


@rule("measured_range", "first=limit low=quantity|measured comma? and|but? last=limit high=measured", trust=as_last)
@rule("money_range", "first=limit low=money comma? and|but? last=limit high=money", trust=as_last)
def two_limits(first: str, low: Numeral | Amount, last: str, high: Amount) -> Amount | None:
    """As in "over 2 but under 5 km", for money too."""
    if first == last:
        return None
    return measure_range(low, high) if first == "from" else measure_range(high, low)
