"""Intents whose samples are templates, and whose slots have types: those of Alexa and Lex."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from nlupipe import Example, Location, TrainingData
from nlupipe.plugin import FALLBACK_INTENT, warn
from nlupipe_plugins.formats.vendors.built_ins import samples_of
from nlupipe_plugins.formats.vendors.filling import TemplateFiller
from nlupipe_plugins.formats.vendors.lists import Entries, SlotTypes, phrases_of
from nlupipe_plugins.formats.vendors.nesting import drop_unusable_composites
from nlupipe_plugins.formats.vendors.texts import note_language


class SampledIntent(NamedTuple):
    """An intent with samples such as `fly to {city}`."""

    name: str
    samples: Sequence[str]
    slots: Mapping[str, str]
    """The type of each."""
    location: Location
    is_fallback: bool = False
    composites: Mapping[str, list[str]] = MappingProxyType({})
    """The slots that make up each."""
    lists: Sequence[str] = ()
    """The slots that may have several values."""


class SlotType(NamedTuple):
    """A type of the bot's own."""

    name: str
    entries: Entries
    location: Location
    pattern: str | None = None
    parent: str = ""
    """The built-in type that the pattern narrows."""


def data_from_samples(
    intents: Sequence[SampledIntent], types: Sequence[SlotType], language: str, location: Location
) -> TrainingData:
    """Examples of each sample, with the values of its slots' types filled in."""
    data = TrainingData()
    note_language(language, data)
    slots = SlotTypes(data)
    for intent in intents:
        for slot, kind in intent.slots.items():
            slots.note(intent.name, slot, kind, is_list=slot in intent.lists)
    slots.declare_built_ins(location)
    for own in types:
        slots.add_list(own.name, own.entries, own.location)
        slots.add_patterns(own.name, [own.pattern] if own.pattern else [], own.location)
    tag = data.languages[0] if data.languages else "en"
    phrases = {kind: samples_of(kind, tag) for kind in {kind for intent in intents for kind in intent.slots.values()}}
    phrases |= {own.name: phrases_of(own.entries) or samples_of(own.parent, tag) for own in types}
    filler = TemplateFiller(data)
    for intent in intents:
        label = FALLBACK_INTENT if intent.is_fallback else intent.name
        values = {slot: phrases[kind] for slot, kind in intent.slots.items()}
        data.declared_entities |= {name: {"parts": parts} for name, parts in intent.composites.items()}
        for sample in dict.fromkeys(intent.samples):
            data.examples += (_grouped(one, intent) for one in filler.examples(sample, label, intent.location, values))
    slots.limit_to_intents()
    slots.limit_unannotated(location)
    drop_unusable_composites(data)
    if empty := [intent.name for intent in intents if not intent.samples and not intent.is_fallback]:
        warn(f"these intents have no samples, and are left out: {', '.join(empty)}. Add some.", location)
    if unknown := {kind for intent in intents for slot, kind in intent.slots.items() if slot in filler.without_values}:
        names = ", ".join(sorted(unknown))
        warn(f"these slot types list no values, so their slots are barely learnt: {names}. Add some.", location)
    return data


def _grouped(example: Example, intent: SampledIntent) -> Example:
    """A sample holds each composite slot at most once."""
    parts = {part for own in intent.composites.values() for part in own}
    spans = (replace(span, group="1") if span.entity in parts else span for span in example.entities)
    return replace(example, entities=tuple(spans)) if parts else example
