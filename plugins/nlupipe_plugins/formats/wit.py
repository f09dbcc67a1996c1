"""A Wit.ai app: the exported folder or zip, or one file of its utterances. Exports from before 2020 are read too."""

import re

from nlupipe import Annotation, DataFormat, Example, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict, warn
from nlupipe_plugins.formats.vendors.built_ins import declare_built_in
from nlupipe_plugins.formats.vendors.files import json_files
from nlupipe_plugins.formats.vendors.lists import add_entries
from nlupipe_plugins.formats.vendors.nesting import Nested, add_flattened, by_containment
from nlupipe_plugins.formats.vendors.texts import from_utf16, note_language
from nlupipe_plugins.reading.fields import (
    checked_span,
    integer_field,
    json_object,
    object_field,
    objects_field,
    optional_text,
    text_field,
    texts_field,
)

_UTTERANCES = re.compile(r'^\{\s*"(?:utterances|data)"\s*:\s*\[\s*\{', re.MULTILINE)
_BUILT_IN = re.compile(r"^wit[$/]")


class Wit(DataFormat):
    """Utterances with their entities and traits, and entities with their keywords."""

    name = "wit"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """An app has `app.json`, and a file of utterances starts with their list."""
        if "app.json" in file.children:
            return bool(_utterance_files(file))
        return bool(_UTTERANCES.search(file.head[:200])) and file.has_json_keys("text", "entities")

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Nested entities become roles or composites, and traits metadata."""
        data, labelled = TrainingData(), []
        for part in _utterance_files(file) or [file]:
            with part.reporting():
                document = json_object(part)
                for utterance in objects_field(document, "utterances") + objects_field(document, "data"):
                    with part.reporting():
                        labelled.append(_labelled(utterance, data))
        add_flattened(data, labelled)
        if traits := {trait for example in data.examples for trait in example.metadata.get("example", ())}:
            warn(f"traits are kept as metadata, and not learnt: {', '.join(sorted(traits))}.", file.at())
        if "app.json" in file.children:
            note_language(text_field(json_object(file.children["app.json"]), "lang", ""), data)
        for part in json_files(file, "entities"):
            with part.reporting():
                _add_keywords(json_object(part), data)
        return data


def _utterance_files(app: DataFile) -> list[DataFile]:
    old = [file for name, file in app.children.items() if re.fullmatch(r"expressions.*\.json", name)]
    return [*json_files(app, "utterances"), *old]


def _labelled(utterance: LocatedDict, data: TrainingData) -> tuple[Example, list[Nested]]:
    text, intent = text_field(utterance, "text"), optional_text(utterance, "intent")
    traits = {text_field(trait, "trait"): text_field(trait, "value") for trait in objects_field(utterance, "traits")}
    spans = []
    for label in objects_field(utterance, "entities"):
        # Old exports hold the intent and the traits as entities, with values in a second pair of quotes.
        if text_field(label, "entity") == "intent":
            intent = text_field(label, "value").strip('"')
        elif "start" not in label:
            traits[text_field(label, "entity")] = text_field(label, "value").strip('"')
        else:
            spans.append(_nested(label, text, data))
    unlabelled = "" if spans or traits else FALLBACK_INTENT
    metadata = {"example": traits} if traits else {}
    return Example(text, intent or unlabelled, (), None, metadata, utterance.location), by_containment(spans)


def _nested(label: LocatedDict, text: str, data: TrainingData, parent_start: int = 0) -> Nested:
    kind, _, role = text_field(label, "entity").partition(":")
    entity = _BUILT_IN.sub("", kind)
    if entity != kind:
        declare_built_in(data, entity, kind)
    start, end = integer_field(label, "start"), integer_field(label, "end")
    # An inner entity counts from the start of the one that holds it. Old exports give no body to check that by.
    if parent_start and label.get("body") in (None, text[parent_start + start : parent_start + end]):
        start, end = parent_start + start, parent_start + end
    elif text[start:end] != label.get("body"):
        start, end = from_utf16(text, start), from_utf16(text, end)
    if 0 <= start < len(text):  # A span may take in spaces, even those that Wit has cut from the end of the text.
        body = text[start:end]
        start += len(body) - len(body.lstrip())
        end = start + len(body.strip())
    role = role or text_field(label, "role", "")
    span = checked_span(Annotation(entity, start, end, role=None if role in ("", entity) else role), text, label)
    inner = [one for key in ("entities", "subentities") for one in objects_field(label, key) if "start" in one]
    return Nested(span, [_nested(one, text, data, start) for one in inner])


def _add_keywords(document: LocatedDict, data: TrainingData) -> None:
    entity = object_field(document, "data") or document
    name = _BUILT_IN.sub("", text_field(entity, "name"))
    if entity.get("builtin"):
        declare_built_in(data, name, name)
    entries = [(text_field(row, "keyword"), texts_field(row, "synonyms")) for row in objects_field(entity, "keywords")]
    entries += [(text_field(row, "value"), texts_field(row, "expressions")) for row in objects_field(entity, "values")]
    if name != "intent" and "trait" not in texts_field(entity, "lookups"):
        add_entries(data, entries, [name], entity.location)
        if entries:
            data.declared_entities.setdefault(name, {})
