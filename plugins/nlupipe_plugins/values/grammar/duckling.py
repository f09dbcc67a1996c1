"""The shapes that Duckling gives its values, where they differ from ours. Rasa's custom actions read these keys."""

from __future__ import annotations

from typing import Any

from nlupipe_plugins.values.grammar import contacts
from nlupipe_plugins.values.grammar.amounts import Amount, LengthRange
from nlupipe_plugins.values.grammar.digits import tidy
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.resolve import Value, plain, resolve, time_value
from nlupipe_plugins.values.time.holidays import Holiday
from nlupipe_plugins.values.time.periods import Now
from nlupipe_plugins.values.time.relative import Bound
from nlupipe_plugins.values.time.when import When, parts_of

_OCCURRENCES = 3


def resolve_as_duckling(kind: str, parse: Any, language: Language, now: Now | None) -> Value | None:
    """As `resolve`, with Duckling's units and its further keys."""
    if kind == "phone-number":
        return plain(**contacts.phone_info(parse, language.region, as_duckling=True))
    if isinstance(parse, LengthRange):  # Its durations have no intervals.
        parse = parse.high or parse.low
    elif isinstance(parse, Amount):
        parse = _in_ducklings_unit(parse)
    value = resolve(kind, parse, language, now)
    if not value:
        return None
    if now:
        value.info.update(_more_of_time(parse, value, now))
    elif isinstance(parse, Amount) and parse.product:
        for holder in [value.info[side] for side in ("from", "to") if side in value.info] or [value.info]:
            holder["product"] = parse.product
    return value


def _in_ducklings_unit(amount: Amount) -> Amount:
    if amount.in_cents:
        return amount._replace(
            value=tidy(amount.value * 100), up_to=amount.up_to and tidy(amount.up_to * 100), unit="¢"
        )
    return amount.converted("quantity gram") or amount


def _more_of_time(parse: When | Bound, value: Value, now: Now) -> dict[str, Any]:
    """`values` lists the next few occurrences of a time that repeats."""
    values = [{key: own for key, own in value.info.items() if key not in ("recurrence", "timezone")}]
    if isinstance(parse, When) and parse.repeats and now.at.year < 9950:
        period = parse.pick(now)
        while len(values) < _OCCURRENCES and period and (period := parse.earliest(period.end, now, starting=True)):
            values.append(time_value(period, now).info)
    when = parse.base if isinstance(parse, Bound) else parse
    names = [part.name for part in parts_of(when) if isinstance(part, Holiday)]
    return {"values": values} | ({"holidayBeta": names[0]} if names else {})
