"""The JSON Schema of each intent's slots, as language models' tools have."""

from typing import Any

from nlupipe.core.slot_values import PARSED_TYPES
from nlupipe.core.slots import SlotLayout

_SCALAR = {"type": ["string", "number", "boolean"]}


def slots_schema(layout: SlotLayout, intent: str) -> dict[str, Any]:
    """No slot is required, since a user may leave any out, and a tagger may find one that is not listed."""
    slots = layout.by_intent[intent].items()
    parts = {entity for own in layout.composites.values() for entity in own}
    properties = {slot: _slot(layout, entity, slot) for slot, entity in slots if entity not in parts}
    for name, own in layout.composites.items():
        if line := {slot: _slot(layout, entity, slot) for slot, entity in slots if entity in own}:
            properties[name] = {"type": "array", "items": {"type": "object", "properties": line}}
    return {"type": "object", "properties": properties}


def _slot(layout: SlotLayout, entity: str, slot: str) -> dict[str, Any]:
    value = _value(layout.types.get(entity))
    return {"type": "array", "items": value} if slot in layout.lists else value


def _value(kind: str | None) -> dict[str, Any]:
    if kind not in PARSED_TYPES:
        return {"type": "string", "description": kind} if kind else dict(_SCALAR)
    one = {"type": "string", "format": "date-time"} if kind == "time" else {"type": "number"}
    side = {"anyOf": [one, {"type": "null"}]}
    interval = {"type": "object", "properties": {"from": side, "to": side}, "required": ["from", "to"]}
    return {"description": "duration in seconds" if kind == "duration" else kind, "anyOf": [one, interval]}
