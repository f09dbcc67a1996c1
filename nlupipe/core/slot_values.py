"""An entity's value as a Python object."""

from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, NamedTuple, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from nlupipe.core.message import Entity

_AMOUNTS = frozenset({"amount-of-money", "distance", "temperature", "volume", "quantity"})
PARSED_TYPES = _AMOUNTS | {"time", "duration", "number", "ordinal"}
"""The types whose values are never just their text."""


class Amount(Decimal):
    """A sum of money or a measure. It is a `Decimal` that also knows its unit."""

    unit: str | None
    """The ISO code of a currency, such as `EUR`, or a unit such as `kilometre`. None if the text names none."""

    def __new__(cls, value: Decimal | float | str, unit: str | None = None) -> Self:
        amount = super().__new__(cls, str(value))
        amount.unit = unit
        return amount

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """Lets a field of a pydantic model have this type, and so keep the unit."""

        def validate(value: Any, as_decimal: Callable[[Any], Decimal]) -> Amount:
            return cls(as_decimal(value), getattr(value, "unit", None))

        return core_schema.no_info_wrap_validator_function(validate, handler(Decimal))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.unit)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    def __repr__(self) -> str:
        return f"Amount('{self}', {self.unit!r})"


class Interval(NamedTuple):
    """A range of times or amounts. An open side is None."""

    start: Any
    end: Any


def python_value(entity: Entity, kind: str | None) -> Any:
    """A catalogue's row, or by the entity's type a datetime, timedelta, `Amount` or `Interval`. Else its value."""
    if entity.id is not None:
        return {"id": entity.id, "name": entity.value, **(entity.columns or {})}
    info, value = entity.additional_info or {}, entity.value
    if kind in PARSED_TYPES and isinstance(value, dict) and value.keys() == {"from", "to"}:
        return Interval(*(_one(value[side], kind, info.get(side) or info) for side in ("from", "to")))
    return _one(value, kind, info)


def _one(value: Any, kind: str | None, info: dict[str, Any]) -> Any:
    if kind == "time" and isinstance(value, str):
        return datetime.fromisoformat(value)
    if kind == "duration" and isinstance(value, int | float):
        # A timedelta holds under three million years.
        return timedelta(seconds=min(info.get("normalized", {}).get("value", value), timedelta.max.days * 86_400))
    if kind in _AMOUNTS and isinstance(value, int | float):
        return Amount(value, info.get("currency") or info.get("unit"))
    return value
