"""The JSON Schema of a config, for completion in editors. It comes from the components' own options."""

from inspect import cleandoc
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from nlupipe.config import calibration
from nlupipe.config.loading import shipped_pipelines
from nlupipe.core.component import Component
from nlupipe.core.pipeline import Pipeline
from nlupipe.core.registry import Registry

Schema = dict[str, Any]

_NULL = {"type": "null"}
_PLACES = ("before", "after")


def config_schema(registry: Registry) -> Schema:
    """The JSON Schema of a config that may name any of these components."""
    kinds: list[type[Component]] = [*registry.components.values(), Pipeline]
    references, generated = models_json_schema([(kind, "validation") for kind in kinds], schema_generator=_Generator)
    definitions: dict[str, Schema] = generated["$defs"]
    keys = {kind: references[kind, "validation"]["$ref"].rpartition("/")[2] for kind in kinds}
    by_name, overrides = [], {}
    for name, kind in registry.components.items():
        options = definitions[keys[kind]]
        options["properties"] |= {key: {"type": "string"} for key in ("name", *_PLACES)}
        # An override gives only the options that it changes, so what is required stands with the step.
        complete = _ref(keys[kind]) | {"required": options.pop("required", [])}
        by_name.append({"if": {"properties": {"name": {"const": name}}, "required": ["name"]}, "then": complete})
        overrides[name] = {
            "anyOf": [_NULL, {"if": {"required": ["name"]}, "then": _ref("step"), "else": _ref(keys[kind])}]
        }
    names = [{"const": name, "description": summary(kind)} for name, kind in registry.components.items()]
    own_code = {"type": "string", "pattern": "[.:]", "description": "Your own: file.py:Class or module.Class."}
    definitions["step"] = {
        "type": "object",
        "properties": {"name": {"anyOf": [*names, own_code]}},
        "required": ["name"],
        "allOf": by_name,
    }
    definitions["steps"] = {"type": "array", "items": _ref("step") | {"properties": dict.fromkeys(_PLACES, False)}}
    definitions[keys[Pipeline]] = {"anyOf": [_ref("steps"), _ref("step"), {"$ref": "#", "required": ["extends"]}]}
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "nlupipe config",
        "type": "object",
        "properties": _config_keys(registry, overrides),
        "additionalProperties": False,
        "$defs": definitions,
    }


def description(kind: type[Component]) -> str:
    """The class's own docstring: an inherited one would describe another component."""
    return cleandoc(kind.__doc__ or "")


def summary(kind: type[Component]) -> str:
    """The first paragraph of the class's docstring, on one line."""
    return " ".join(description(kind).partition("\n\n")[0].split())


def _config_keys(registry: Registry, overrides: Schema) -> Schema:
    entity_keys: dict[str, list[str]] = {}
    for name, kind in registry.components.items():
        for key in sorted(kind.entity_keys):
            entity_keys.setdefault(key, []).append(name)
    declaration = {key: {"description": f"Read by {', '.join(names)}."} for key, names in entity_keys.items()}
    declaration["list"] = {"description": "True makes the slot a list, however many values a message gives."}
    keys: dict[str, tuple[str, Schema]] = {
        "language": ("The language of the messages, such as en or de-CH.", {"type": "string"}),
        "timezone": ("An IANA time zone, such as Europe/Berlin. The machine's by default.", {"type": "string"}),
        "extends": (
            "The shipped pipeline or the file that this config starts from.",
            {"type": "string", "examples": list(shipped_pipelines())},
        ),
        "pipeline": ("All the steps, in order.", _ref("steps")),
        "override": (
            "For a step's id: options to change, another name, or null to remove it.",
            {"type": "object", "properties": overrides, "additionalProperties": {"type": ["object", "null"]}},
        ),
        "add": (
            "Steps to add, each before or after the step with that id, or else at the end.",
            {"anyOf": [{"type": "array", "items": _ref("step")}, _ref("step")]},
        ),
        "entities": (
            "What each slot means.",
            {"type": "object", "additionalProperties": {"type": ["object", "null"], "properties": declaration}},
        ),
        "calibration": ("Labelled live messages, on which each training refits the reject gate.", calibration.SCHEMA),
    }
    return {key: {"description": text, "anyOf": [schema, _NULL]} for key, (text, schema) in keys.items()}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


class _Generator(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Schema:
        """An option with a validator of its own before parsing may take shorter forms too, which no schema shows."""
        kind, described = schema["cls"], super().model_schema(schema)
        has_shorthand = any(own.info.mode == "before" for own in kind.__pydantic_decorators__.model_validators.values())
        return {"anyOf": [described, {}]} if has_shorthand and not issubclass(kind, Component) else described

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> Schema:
        """An option of a type that JSON Schema cannot describe takes any value."""
        return {}
