"""Fills the user's own pydantic model from a result's slots."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, time
from keyword import iskeyword
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from nlupipe.errors import NlupipeError

ModelT = TypeVar("ModelT", bound=BaseModel)
_COLLECTIONS = (list, set, frozenset, tuple)
_CLOCK_GRAINS = ("second", "minute", "hour")


class MissingSlots(NlupipeError):
    """The message does not give all that the model needs."""

    def __init__(self, missing: list[str], found: dict[str, Any], slots: list[str]) -> None:
        super().__init__(f"the message gives no usable value for: {', '.join(missing)}. Ask for it.")
        self.missing = missing
        """The fields that are absent or have a value that the model refuses, such as `to` or `line.0.size`."""
        self.found = found
        """What the message did give, by field. Pass it to the next `fill` as `known`."""
        self.slots = slots
        """The slots that would fill them, such as `city.to` or `size`. Pass them as `expected_entities`."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.missing, self.found, self.slots)


class Readings(NamedTuple):
    """One value as a Python object and as JSON. A field takes the first that suits its type."""

    python: Any
    json: Any
    grain: str | None
    """How exact a time is."""


def fill(model: type[ModelT], slots: Mapping[str, Any], known: Mapping[str, Any], names: Iterable[str]) -> ModelT:
    """`slots` hold `Readings`, and win over what is `known`. `names` are all the bot's slots, the likeliest last."""
    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        raise TypeError(f"fill takes a class that derives from pydantic's BaseModel, and got {model!r}")
    only_lines = [own[0] for own in slots.values() if _is_one_line(own)]
    said = dict(_fields(model, ChainMap(dict(slots), *only_lines)))
    fields = {**known, **said, **_completed_lines(model, known, said)}
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        if not (paths := _field_paths(error, fields)):
            raise
        slot_of = _by_field_name({name: name for name in names})
        asked = (next((slot_of[step] for step in path[::-1] if step in slot_of), None) for path in paths)
        missing = [".".join(map(str, path)) for path in paths]
        raise MissingSlots(missing, fields, list(dict.fromkeys(filter(None, asked)))) from error


def _is_one_line(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 1 and isinstance(value[0], dict)


def _completed_lines(model: type[BaseModel], known: Mapping[str, Any], said: Mapping[str, Any]) -> dict[str, Any]:
    """A reply that gives what a known line lacks goes into that line, and the other lines stay."""
    replies = {field: own[0] for field, own in said.items() if _is_one_line(own) and field in known}
    lacking = defaultdict[tuple[Any, Any], set[str | int]](set)
    try:
        if replies:
            model.model_validate(known)
    except ValidationError as error:
        for field, place, part in (path[:3] for path in _field_paths(error, known) if len(path) > 2):
            lacking[field, place].add(part)
    completed: dict[str, Any] = {}
    for (field, place), parts in lacking.items():
        if field in replies and field not in completed and not parts.isdisjoint(reply := replies[field]):
            line = known[field][place]
            if all(part in parts or line.get(part, value) == value for part, value in reply.items()):
                completed[field] = [line | reply if at == place else own for at, own in enumerate(known[field])]
    return completed


def _by_field_name(slots: Mapping[str, Any]) -> dict[Any, Any]:
    """The slot `city.from` is for a field `city_from`, `from_`, or one with the alias `city.from` or `from`."""
    roles = {slot.rpartition(".")[2]: value for slot, value in slots.items()}
    named = roles | dict(slots)
    spelt = {re.sub(r"\W", "_", name) + "_" * iskeyword(name): value for name, value in named.items()}
    return roles | spelt | dict(slots)


def _fields(model: type[BaseModel], slots: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    named = _by_field_name(slots)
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
        takes_one = len(value) == 1 and annotation is not Any
        return _suited(annotation, value[0]) if takes_one else [_suited(Any, own) for own in value]
    if isinstance(value, dict):
        inner = next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)), None)
        return dict(_fields(inner, value)) if inner else {slot: _suited(Any, own) for slot, own in value.items()}
    if isinstance(value.python, datetime) and datetime not in kinds:
        if date in kinds:
            return value.python.date()
        # "tomorrow" does not say midnight.
        if time in kinds and value.grain in _CLOCK_GRAINS:
            return value.python.time()
    with suppress(ValidationError):
        TypeAdapter(annotation).validate_python(value.python)
        return value.python
    return value.json


def _alternatives(annotation: Any) -> list[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _alternatives(arguments[0])
    return [kind for own in arguments for kind in _alternatives(own)] if origin in (Union, UnionType) else [annotation]


def _field_paths(error: ValidationError, fields: Mapping[str, Any]) -> list[tuple[int | str, ...]]:
    """The fields at fault. A validator of the whole model blames none."""
    paths = (tuple(_steps(problem["loc"], dict(fields))) for problem in error.errors())
    return list(dict.fromkeys(filter(None, paths)))


def _steps(location: tuple[int | str, ...], value: Any) -> Iterator[int | str]:
    """Without the names that pydantic adds for the members of a union."""
    for step in location:
        if not isinstance(value, dict | list) or isinstance(value, list) != isinstance(step, int):
            break
        yield step
        value = value.get(step) if isinstance(value, dict) else value[int(step)]
