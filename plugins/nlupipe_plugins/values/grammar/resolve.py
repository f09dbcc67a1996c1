"""Turns a parse into a value and Duckling's `additional_info`."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any, NamedTuple

from nlupipe_plugins.values.grammar import contacts
from nlupipe_plugins.values.grammar.digits import Numeral, tidy
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.rules.quantities import Amount
from nlupipe_plugins.values.time.periods import SECONDS, Length, Now, Period
from nlupipe_plugins.values.time.relative import Bound
from nlupipe_plugins.values.time.when import When

# Many JSON libraries take no integer beyond 64 bits.
_LARGEST = 10**18
_DUCKLING_SIGNS = {"dollar": "$", "pound": "£"}


class Value(NamedTuple):
    value: Any
    info: dict[str, Any]


def resolve(kind: str, parse: Any, language: Language, now: Now | None) -> Value | None:
    """The value, or None if there is no such time, as for "February 30". Only a time has a `now`."""
    if now:
        try:
            return _time(parse, now)
        except (OverflowError, ValueError):  # beyond the years 1 to 9999
            return None
    if _is_too_large(parse):
        return None
    if kind == "duration":
        return _duration(parse)
    if kind == "amount-of-money":
        return _money(parse, language)
    if isinstance(parse, Amount):
        return _plain(parse.value, unit=parse.unit.partition(" ")[2])
    if kind == "phone-number":
        return _plain(**contacts.phone_info(parse, language.region))
    if kind == "url":
        return _plain(parse, domain=contacts.domain_of(parse))
    if kind == "credit-card-number":
        return _plain(parse, issuer=contacts.card_issuer(parse))
    return _plain(parse if kind == "email" else parse.value)


def _is_too_large(parse: object) -> bool:
    if isinstance(parse, Length):
        return parse.seconds >= _LARGEST
    if isinstance(parse, Amount):
        return max(abs(parse.value), parse.up_to or 0) >= _LARGEST
    return isinstance(parse, Numeral) and abs(parse.value) >= _LARGEST


def _plain(value: Any, **details: Any) -> Value:
    return Value(value, {"type": "value", "value": value, **details})


def _interval(first: Any, last: Any, **details: Any) -> Value:
    ends = {"from": first, "to": last}
    sides = {side: {"value": end, **details} for side, end in ends.items() if end is not None}
    return Value(ends, {"type": "interval", **sides})


def _time(parse: When | Bound, now: Now) -> Value | None:
    if isinstance(parse, When):
        period = parse.pick(now)
        if not period:
            return None
        if period.is_interval:
            return _interval(_iso(period.start, now), _iso(period.end, now), grain=period.grain)
        return _plain(_iso(period.start, now), grain=period.grain)
    period = parse.base.pick(now._replace(prefer_past=True) if parse.kind == "since" else now)
    if not period:
        return None
    moment = _iso(_limit(parse.kind, period, now), now)
    is_end = parse.kind in ("before", "until")
    return _interval(None if is_end else moment, moment if is_end else None, grain=period.grain)


def _limit(kind: str, period: Period, now: Now) -> datetime:
    """Both "after Friday" and "until Friday" turn where Friday ends; for Duckling, where it begins."""
    at_end = kind in ("after", "until") and not period.is_instant and not now.duckling_ends
    return period.end if at_end else period.start


def _iso(moment: datetime, now: Now) -> str:
    # By way of UTC, a time that the clocks skip becomes the one after the gap.
    return moment.astimezone(UTC).astimezone(now.at.tzinfo).isoformat(timespec="milliseconds")


def _duration(length: Length) -> Value:
    unit = "day" if length.unit == "workday" else length.unit
    seconds = tidy(length.seconds)
    amount = round(seconds / SECONDS[unit]) if unit == "month" else tidy(seconds / SECONDS[unit])
    normalized = {"value": seconds, "unit": "second"}
    return Value(seconds, _plain(amount, unit=unit, normalized=normalized, **{unit: amount}).info)


def _money(money: Amount, language: Language) -> Value:
    code = language.currencies.get(money.unit, money.unit)
    details = {"unit": _DUCKLING_SIGNS.get(money.unit) or code or money.unit} if money.unit else {}
    if code:
        details["currency"] = code
    if money.up_to is None and not money.bounds:
        return _plain(money.value, **details)
    ends = (None, money.value) if money.bounds == "to" else (money.value, money.up_to)
    value, info = _interval(*ends, **details)
    return Value(value, info | details)
