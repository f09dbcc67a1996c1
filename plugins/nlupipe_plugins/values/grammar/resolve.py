"""Turns a parse into a value and Duckling's `additional_info`."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any, NamedTuple

from nlupipe_plugins.values.grammar import contacts
from nlupipe_plugins.values.grammar.amounts import Amount, LengthRange
from nlupipe_plugins.values.grammar.digits import Numeral, tidy
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.time.daytime import Clock
from nlupipe_plugins.values.time.periods import SECONDS, Length, Now, Period, floor
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Bound, SomeDay, Zoned
from nlupipe_plugins.values.time.when import Portion, When

# Many JSON libraries take no integer beyond 64 bits.
_LARGEST = 10**18
_DUCKLING_SIGNS = {"dollar": "$", "pound": "£", "¢": "cent"}


class Value(NamedTuple):
    """What an entity reports: its `value` and its `additional_info`."""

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
        return _duration_range(parse) if isinstance(parse, LengthRange) else _duration(parse)
    if kind == "amount-of-money":
        return _money(parse, language)
    if isinstance(parse, Amount):
        return _amount(parse, unit=parse.unit.partition(" ")[2])
    if kind == "phone-number":
        return plain(**contacts.phone_info(parse, language.region))
    if kind == "url":
        return plain(parse, domain=contacts.domain_of(parse))
    if kind == "credit-card-number":
        return plain(parse, issuer=contacts.card_issuer(parse))
    return plain(parse if kind == "email" else parse.value)


def _is_too_large(parse: object) -> bool:
    if isinstance(parse, LengthRange):
        return any(map(_is_too_large, parse))
    if isinstance(parse, Length):
        return parse.seconds >= _LARGEST
    if isinstance(parse, Amount):
        return max(abs(parse.value), parse.up_to or 0) >= _LARGEST
    return isinstance(parse, Numeral) and abs(parse.value) >= _LARGEST


def plain(value: Any, **details: Any) -> Value:
    """A value that is no interval."""
    return Value(value, {"type": "value", "value": value, **details})


def _interval(first: Any, last: Any, **details: Any) -> Value:
    ends = {"from": first, "to": last}
    sides = {side: {"value": end, **details} for side, end in ends.items() if end is not None}
    return Value(ends, {"type": "interval", **sides})


def time_value(period: Period, now: Now) -> Value:
    """A period as one time with its grain, or as an interval."""
    if period.is_interval:
        return _interval(_iso(period.start, now), _iso(period.end, now), grain=period.grain)
    return plain(_iso(period.start, now), grain=period.grain)


def _time(parse: When | Bound, now: Now) -> Value | None:
    if isinstance(parse, When):
        period = parse.pick(now)
        if not period:
            return None
        value = time_value(period, now)
        if isinstance(parse, Recurring):
            value.info["recurrence"] = parse.rule(period, now)
        elif isinstance(parse, SomeDay):
            value.info["time_of_day"] = _time_of_day(parse.time, now)
            return value if value.info["time_of_day"] else None
        elif isinstance(parse, Zoned) and isinstance(parse.base, Recurring):  # The rule's hours are on that clock.
            there = parse.there(now)
            value.info.update(recurrence=parse.base.rule(period, there), timezone=str(there.at.tzinfo))
        return value
    period = parse.base.pick(now._replace(prefer_past=True) if parse.kind == "since" else now)
    if not period:
        return None
    if parse.is_deadline and now.duckling_ends:
        end = period.end if period.is_interval else period.start
        if end > now.at:
            return time_value(Period(floor(now.at, "second"), end, "second", True), now)
    moment = _iso(_limit(parse, period, now), now)
    is_end = parse.kind in ("before", "until")
    return _interval(None if is_end else moment, moment if is_end else None, grain=period.grain)


def _time_of_day(time: When | Bound, now: Now) -> str | dict[str, str | None] | None:
    base = time.base if isinstance(time, Bound) else time
    period = (base.settled() if isinstance(base, Clock) else base).at(floor(now.at, "day"), now)
    if not period:
        return None
    if isinstance(time, Bound):
        side = "to" if time.kind in ("before", "until") else "from"
        return {"from": None, "to": None, side: f"{_limit(time, period, now):%H:%M}"}
    return (
        {"from": f"{period.start:%H:%M}", "to": f"{period.end:%H:%M}"}
        if period.is_interval
        else f"{period.start:%H:%M}"
    )


def _limit(bound: Bound, period: Period, now: Now) -> datetime:
    """Both "after Friday" and "until Friday" turn where Friday ends; for Duckling, where it begins."""
    at_end = bound.kind in ("after", "until") and not period.is_instant
    at_end &= not now.duckling_ends or isinstance(bound.base, Portion)
    return period.end if at_end else period.start


def _iso(moment: datetime, now: Now) -> str:
    # By way of UTC, a time that the clocks skip becomes the one after the gap.
    return moment.astimezone(UTC).astimezone(now.at.tzinfo).isoformat(timespec="milliseconds")


def _duration(length: Length) -> Value:
    unit = "day" if length.unit == "workday" else length.unit
    seconds = tidy(length.seconds)
    amount = round(seconds / SECONDS[unit]) if unit == "month" else tidy(seconds / SECONDS[unit])
    normalized = {"value": seconds, "unit": "second"}
    return Value(seconds, plain(amount, unit=unit, normalized=normalized, **{unit: amount}).info)


def _duration_range(lengths: LengthRange) -> Value:
    ends = {side: _duration(length) for side, length in zip(("from", "to"), lengths, strict=True) if length}
    value = {side: ends[side].value if side in ends else None for side in ("from", "to")}
    sides = {side: {key: own for key, own in end.info.items() if key != "type"} for side, end in ends.items()}
    return Value(value, {"type": "interval", **sides})


def _money(money: Amount, language: Language) -> Value:
    # A unit in lower case is a name that several currencies share.
    code = language.currencies.get(money.unit) or (money.unit if money.unit.isupper() else None)
    details = {"unit": _DUCKLING_SIGNS.get(money.unit) or code or money.unit} if money.unit else {}
    return _amount(money, **details, **({"currency": code} if code else {}))


def _amount(amount: Amount, **details: str) -> Value:
    if amount.up_to is None and not amount.bounds:
        return plain(amount.value, **details)
    ends = (None, amount.value) if amount.bounds == "to" else (amount.value, amount.up_to)
    value, info = _interval(*ends, **details)
    return Value(value, info | details)
