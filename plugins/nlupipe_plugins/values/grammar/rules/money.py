"""Amounts of money. A bare number is a latent one."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.amounts import Amount, range_of
from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE, Rated, as_last, rule
from nlupipe_plugins.values.grammar.digits import Numeral, tidy


@rule("money", "quantity dash? currency", "quantity of currency", "quantity a currency", trust=as_last)
@rule("money", "currency=currency_sign quantity money_scale?", "quantity money_scale of? currency", trust=SURE)
@rule("money", "quantity comma dash currency", "quantity currency money_scale=scale", trust=SURE)
@rule("money", "a currency", trust=TENTATIVE)
@rule("money", "currency quantity", trust=LATENT)
def amount(quantity: Numeral | None, currency: str, money_scale: int | None) -> Amount:
    """As in "$1.5m", "twenty euros" and "20,- €"."""
    quantity = quantity or Numeral(1)
    return Amount(tidy(quantity.value * (money_scale or 1)), currency, step=money_scale or quantity.step)


@rule("money", "money currency", "currency=currency_sign|nationality money", trust=SURE)
@rule("money", "money currency=nationality", trust=TENTATIVE)
def currency_said_twice(money: Amount, currency: str) -> Amount | None:
    """As in "$20 CAD" and "twenty dollars Canadian"."""
    is_open = money.unit in ("dollar", "pound", "peso", currency) or (money.unit, currency) == ("JPY", "CNY")
    return money._replace(unit=currency) if is_open else None


@rule("money", "quantity subunit", trust=as_last)
@rule("money", "a subunit", trust=TENTATIVE)
def small_change(quantity: Numeral | None, subunit: str) -> Amount:
    """As in "fifty cents"."""
    return Amount(tidy((quantity.value if quantity else 1) / 100), subunit, in_cents=True)


@rule("money", "money and|with|comma? number subunit", trust=SURE)
@rule("money", "money with? number", trust=TENTATIVE)
def money_and_change(money: Amount, number: Numeral, subunit: str | None) -> Amount | None:
    """As in "$7 and 25c" and "five pounds fifty"."""
    cents = number.whole(1 if subunit or len(number.written) == 2 else 10, 99)
    if cents is None or not money.unit or not isinstance(money.value, int):
        return None
    return Amount(tidy(money.value + cents / (100 if money.value >= 0 else -100)), money.unit)


@rule("money", "money and number", trust=TENTATIVE)
def money_and_spoken_change(money: Amount, number: Numeral) -> Amount | None:
    """As in "three dollars and five". In digits, it is as likely a second amount."""
    return None if number.written else money_and_change(money, number, "cent")


@rule("money", "money and a? fraction", trust=SURE)
def money_and_a_half(money: Amount, fraction: float) -> Amount | None:
    """As in "two dollars and a half" and "a grand and a half"."""
    return Amount(tidy(money.value + fraction * money.step), money.unit) if money.unit or money.step > 1 else None


@rule("money", "minus money", trust=SURE)
def debt(money: Amount) -> Amount | None:
    """As in "-$5"."""
    return money._replace(value=-money.value) if money.unit else None


@rule("money", "quantity", trust=LATENT)
@rule("money", "quantity grand", "a grand", trust=TENTATIVE)
def no_currency(quantity: Numeral | None, grand: str | None) -> Amount:
    """As in "400" and "two grand"."""
    quantity = quantity or Numeral(1)
    return Amount(tidy(quantity.value * int(grand or 1)), step=int(grand or quantity.step))


@rule("money_range", "between near? low=money and|to near? high=money", "from? low=money dash near? high=money")
def money_between(low: Amount, high: Amount) -> Rated | None:
    """As in "between 10 and 20 dollars" and "$10-20"."""
    both = range_of(low, high) if low.value >= 0 else None
    return Rated(both, SURE) if both else None


@rule("money_range", "from? near? low=money to near? high=money")
def money_to(low: Amount, high: Amount) -> Rated | None:
    """As in "from 200 to 400 euros". In "send $10 to 1234", the last number is an account.

    Nor is "rose in the quarter to $5m" a range.
    """
    both = range_of(low, high) if low.value >= 0 and (low.unit or low.value != 1 / 4) else None
    return Rated(both, SURE if high.unit else LATENT) if both else None


@rule("money_range", "from low=money to high=money", trust=TENTATIVE)
def money_from(low: Amount, high: Amount) -> Amount | None:
    """As in "from $10 to 20"."""
    return range_of(low, high) if low.value >= 0 else None
