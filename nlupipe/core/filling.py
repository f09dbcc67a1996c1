"""Fills the user's own pydantic model from a result's slots."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, time
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from nlupipe.errors import NlupipeError

ModelT = TypeVar("ModelT", bound=BaseModel)
_COLLECTIONS = (list, set, frozenset, tuple)


class MissingSlots(NlupipeError):
    """The message does not give all that the model needs."""

    def __init__(self, missing: list[str], found: dict[str, Any]) -> None:
        super().__init__(f"the message gives no usable value for: {', '.join(missing)}. Ask for it.")
        self.missing = missing
        """The fields that are absent or have a value that the model refuses, such as `time` or `lines.0.size`."""
        self.found = found
        """What the message did give, by field. Pass it to the next `fill` as `known`."""


class Readings(NamedTuple):
    """One value as a Python object and as JSON. A field takes the first that suits its type."""

    python: Any
    json: Any


def fill(model: type[ModelT], slots: Mapping[str, Any], known: Mapping[str, Any]) -> ModelT:
    """`slots` hold `Readings`, and win over what is `known`."""
    fields = {**known, **dict(_fields(model, slots))}
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        places = (_field_path(problem["loc"], fields) or model.__name__ for problem in error.errors())
        raise MissingSlots(list(dict.fromkeys(places)), fields) from error


def _fields(model: type[BaseModel], slots: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """A field `city_to`, `to`, or one with the alias `city.to` takes the slot `city.to`."""
    by_role = {slot.rpartition(".")[2]: value for slot, value in slots.items()}
    named = by_role | {slot.replace(".", "_").replace("-", "_"): value for slot, value in slots.items()} | {**slots}
    for name, field in model.model_fields.items():
        key = field.validation_alias if isinstance(field.validation_alias, str) else name
        if (value := named.get(key, named.get(name))) is not None:
            yield key, _suited(field.annotation, value)


def _suited(annotation: Any, value: Any) -> Any:
    kinds = _alternatives(annotation)
    if collection := next((kind for kind in kinds if (get_origin(kind) or kind) in _COLLECTIONS), None):
        item = next(iter(get_args(collection)), Any)
        return [_suited(item, own) for own in (value if isinstance(value, list) else [value])]
    if isinstance(value, list):
        return _suited(annotation, value[0]) if len(value) == 1 else [_suited(Any, own) for own in value]
    if isinstance(value, dict):
        inner = next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)), None)
        return dict(_fields(inner, value)) if inner else {slot: _suited(Any, own) for slot, own in value.items()}
    if isinstance(value.python, datetime) and datetime not in kinds and (date in kinds or time in kinds):
        return value.python.date() if date in kinds else value.python.time()
    with suppress(ValidationError):
        TypeAdapter(annotation).validate_python(value.python)
        return value.python
    return value.json


def _alternatives(annotation: Any) -> list[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _alternatives(arguments[0])
    return [kind for own in arguments for kind in _alternatives(own)] if origin in (Union, UnionType) else [annotation]


def _field_path(location: tuple[int | str, ...], value: Any) -> str:
    """Without the names that pydantic adds for the members of a union."""
    path = []
    for step in location:
        if not isinstance(value, dict | list) or isinstance(value, list) != isinstance(step, int):
            break
        path.append(str(step))
        value = value.get(step) if isinstance(value, dict) else value[int(step)]
    return ".".join(path)
