"""What each component does, reads and writes, and its options: for `nlupipe components` and docs/components.md."""

import json
from collections.abc import Iterator
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from nlupipe.config.schema import description, summary
from nlupipe.core.component import Component
from nlupipe.core.pipeline import Pipeline
from nlupipe.core.registry import Registry
from nlupipe.io.markdown import markdown_table

_TYPE_NAMES = {str: "text", int: "integer", float: "number", bool: "true or false", NoneType: "null", Pipeline: "steps"}
_BOUNDS = {"gt": ">", "ge": ">=", "lt": "<", "le": "<="}


class Option(NamedTuple):
    """One row in the table of a component's options."""

    name: str
    values: str
    default: str
    description: str


def options_of(kind: type[BaseModel], prefix: str = "") -> Iterator[Option]:
    """All but `id`, which every component has. The keys of an option that is a mapping follow it."""
    for name, field in kind.model_fields.items():
        if name == "id" and not prefix:
            continue
        name = prefix + (field.alias or name)
        bounds = [
            f"{sign} {getattr(rule, key)}"
            for rule in field.metadata
            for key, sign in _BOUNDS.items()
            if hasattr(rule, key)
        ]
        yield Option(name, ", ".join([_values(field.annotation), *bounds]), _default(field), field.description or "")
        choices: list[Any] = [field.annotation, *get_args(field.annotation)]
        for inner in choices:
            if _is_subclass(inner, BaseModel) and not issubclass(inner, Component | kind):
                yield from options_of(inner, f"{name}.")


def wiring_of(kind: type[Component]) -> dict[str, str]:
    """The parts and entity keys that a component declares, as text under the name of each declaration."""
    parts = {"requires": kind.requires, "uses": kind.uses, "provides": kind.provides, "entity keys": kind.entity_keys}
    return {label: ", ".join(sorted(names)) for label, names in parts.items() if names}


def markdown_reference(registry: Registry) -> str:
    """A page with every component and its options."""
    lines = [
        "# Components",
        "",
        "`nlupipe components --markdown` writes this page from the components themselves.",
        "Each also takes `id`, its name in `override`, `add`, results and reports.",
        "[Pipelines](pipelines.md) shows how to set options. [Plugins](plugins.md) lists the parts of a message.",
        "",
        *markdown_table(
            ("component", "what it does"),
            [(f"[{name}](#{name.lower()})", summary(kind)) for name, kind in registry.components.items()],
        ),
    ]
    for name, kind in registry.components.items():
        lines += ["", f"## {name}", "", description(kind)]
        if wiring := wiring_of(kind):
            lines += ["", *(f"- {label.capitalize()}: {parts}" for label, parts in wiring.items())]
        if rows := [(f"`{key}`", values, f"`{default}`", text) for key, values, default, text in options_of(kind)]:
            lines += ["", *markdown_table(("option", "values", "default", "meaning"), rows)]
    return "\n".join(lines)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.get_default(call_default_factory=True, validated_data={})
    plain = to_jsonable_python(sorted(value) if isinstance(value, set | frozenset) else value, serialize_unknown=True)
    return plain if plain and isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _values(annotation: Any) -> str:
    """A type in the words of YAML."""
    origin, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if origin is Annotated:
        return _values(arguments[0])
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(map(_values, arguments)))
    if origin is Literal:
        return " or ".join(map(str, arguments))
    if _is_subclass(origin, Enum):
        return " or ".join(str(member.value) for member in origin)
    if origin is tuple and arguments and ... not in arguments:
        return f"[{', '.join(map(_values, arguments))}]"
    if origin in (list, tuple, set, frozenset):
        return f"list of {_values(arguments[0]).replace(' or ', ', ')}" if arguments else "list"
    if origin in _TYPE_NAMES:
        return _TYPE_NAMES[origin]
    return "mapping" if _is_subclass(origin, dict | BaseModel) else getattr(origin, "__name__", "any").lower()


def _is_subclass(annotation: Any, parent: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, parent)
