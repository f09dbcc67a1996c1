"""Amounts of money and of measures, and ranges of durations."""

from __future__ import annotations

from typing import NamedTuple

from nlupipe_plugins.values.grammar.digits import tidy
from nlupipe_plugins.values.time.periods import Length

# Each system's units, in multiples of its smallest. Only units of one system add up, as in "5 feet 4 inches".
_SYSTEMS: tuple[dict[str, float], ...] = (
    {"distance millimetre": 1, "distance centimetre": 10, "distance metre": 1000, "distance kilometre": 10**6},
    {"distance inch": 1, "distance foot": 12, "distance yard": 36, "distance mile": 63_360},
    {
        "volume millilitre": 1,
        "volume centilitre": 10,
        "volume decilitre": 100,
        "volume litre": 1000,
        "volume hectolitre": 100_000,
    },
    {"volume pint": 1, "volume quart": 2, "volume gallon": 8},
    {"quantity milligram": 1, "quantity gram": 1000, "quantity kilogram": 10**6, "quantity tonne": 10**9},
    {"quantity ounce": 1, "quantity pound": 16, "quantity stone": 224},
    {"quantity teaspoon": 1, "quantity tablespoon": 3, "quantity cup": 48},
)


class Amount(NamedTuple):
    """So much of a currency or a measure, or a range that goes on `up_to` more."""

    value: float
    unit: str = ""
    """A currency, or a measure's type and unit, as in "distance mile"."""
    up_to: float | None = None
    bounds: str = ""
    """The side of an open range that it is: "to" for "under $5", or "from"."""
    step: int = 1
    """The last scale that was said, which the other end of a range may share: "2 to 3 million"."""
    in_cents: bool = False
    product: str = ""
    """What is measured, as the flour of "2 cups of flour"."""

    def converted(self, unit: str) -> Amount | None:
        """The same amount in another unit of its system, if that is one."""
        sizes = next((system for system in _SYSTEMS if self.unit in system and unit in system), None)
        if not sizes:
            return self if unit == self.unit else None
        factor = sizes[self.unit] / sizes[unit]
        return self._replace(value=tidy(self.value * factor), unit=unit, up_to=self.up_to and tidy(self.up_to * factor))


class LengthRange(NamedTuple):
    """A duration between two lengths, as in "2 to 3 hours". An open end is None."""

    low: Length | None
    high: Length | None


def range_of(low: Amount, high: Amount) -> Amount | None:
    """The range between two amounts, of which one may lend the other its unit and its scale."""
    unit = high.unit or low.unit
    first = low.converted(unit) if low.unit else low
    if not unit or not first or low.up_to is not None or high.up_to is not None:
        return None
    if low.step == 1 and 0 < first.value * high.step < high.value:
        first = first._replace(value=tidy(first.value * high.step))
    in_cents = high.in_cents and (low.in_cents or not low.unit)
    if in_cents and not low.unit:
        first = first._replace(value=tidy(first.value / 100))
    return Amount(first.value, unit, high.value, in_cents=in_cents) if first.value < high.value else None
