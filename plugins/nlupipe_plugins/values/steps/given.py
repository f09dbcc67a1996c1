"""The values that another plugin's matcher has marked."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from nlupipe import Context, Message
from nlupipe_plugins.values.grammar.finder import read
from nlupipe_plugins.values.grammar.found import Found
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.resolve import Value


@dataclass(frozen=True)
class Given:
    """A match's payload, which needs no parsing."""

    payload: Any

    def value(self, context: Context) -> Value:
        """As the grammar's own are written: a time in ISO 8601, and a duration in seconds."""
        value, details = self.payload, {}
        if isinstance(value, date):
            moment = value if isinstance(value, datetime) else datetime.combine(value, time())
            details = {"grain": "second" if moment is value else "day"}
            value = moment.replace(tzinfo=moment.tzinfo or context.now().tzinfo).isoformat(timespec="milliseconds")
        elif isinstance(value, timedelta):
            value, details = value.total_seconds(), {"unit": "second"}
        return Value(value, {"type": "value", "value": value, **details})


def given_values(message: Message, type_of: Mapping[str, str], language: Language) -> list[Found]:
    """The value matches that are labelled with a key of `type_of`. The grammar reads those that have no payload."""
    found = []
    for start, end, label, source, payload in message.matches:
        if source != "value" or label not in type_of or isinstance(payload, Found):
            continue
        if payload is not None:
            found.append(Found(type_of[label], start, end, Given(payload)))
        elif reading := read(message.text[start:end], language, type_of[label]):
            found.append(Found(reading.type, start, end, reading.parse))
    return found
