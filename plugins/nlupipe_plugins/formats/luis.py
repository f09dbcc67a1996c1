"""A LUIS app exported as JSON, in schema versions 1 to 7."""

import re
from collections.abc import Iterator

from nlupipe import Annotation, DataFormat, Example, TrainingData
from nlupipe.data import DataFile, Lookup, ReadOptions, Regex
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict
from nlupipe_plugins.formats.vendors.built_ins import declare_built_in, warn_of_missing
from nlupipe_plugins.formats.vendors.filling import TemplateFiller
from nlupipe_plugins.formats.vendors.lists import add_entries
from nlupipe_plugins.formats.vendors.nesting import Nested, add_flattened, by_containment
from nlupipe_plugins.formats.vendors.texts import from_utf16, note_empty_intents, note_language
from nlupipe_plugins.reading.fields import (
    checked_span,
    integer_field,
    json_object,
    list_field,
    objects_field,
    optional_text,
    text_field,
    texts_field,
)

# Schema 1 counts positions in tokens: runs of letters and digits, and each other sign by itself.
_TOKEN = re.compile(r"[^\W_]+|\S")
# While a pattern is expanded, a sign that a backslash makes plain text hides as a Unicode noncharacter.
_ESCAPED = {sign: chr(0xFDD0 + index) for index, sign in enumerate("[]()|")}
_UNESCAPED = {ord(hidden): sign for sign, hidden in _ESCAPED.items()}


class Luis(DataFormat):
    """Utterances, patterns, and entities of every kind."""

    name = "luis"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By the version of its schema."""
        return file.has_json_keys("luis_schema_version")

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Nested entities become roles or composites, and patterns examples."""
        app = json_object(file)
        counts_tokens = text_field(app, "luis_schema_version", "").startswith("1.")
        data = TrainingData()
        note_language(text_field(app, "culture", ""), data)
        composites = {text_field(composite, "name") for composite in objects_field(app, "composites")}
        labelled = []
        for utterance in objects_field(app, "utterances"):
            with file.reporting():
                text = text_field(utterance, "text")
                spans = [_nested(label, text, counts_tokens) for label in objects_field(utterance, "entities")]
                example = Example(text, _intent(utterance), location=utterance.location)
                labelled.append((example, by_containment(spans, composites)))
        add_flattened(data, labelled)
        _add_entities(app, data)
        _add_features(app, data)
        filler = TemplateFiller(data)
        for pattern in objects_field(app, "patterns"):
            for template in _templates(text_field(pattern, "pattern")):
                data.examples += filler.examples(template, _intent(pattern), pattern.location)
        listed = (text_field(intent, "name") for intent in objects_field(app, "intents"))
        note_empty_intents(file, listed, {"None", *data.intents})
        return data


def _intent(item: LocatedDict) -> str:
    name = text_field(item, "intent")
    return FALLBACK_INTENT if name == "None" else name


def _nested(label: LocatedDict, text: str, counts_tokens: bool) -> Nested:
    first, last = integer_field(label, "startPos"), integer_field(label, "endPos")
    tokens = [token.span() for token in _TOKEN.finditer(text)] if counts_tokens else []
    if 0 <= first <= last < len(tokens):
        start, end = tokens[first][0], tokens[last][1]
    else:
        start, end = from_utf16(text, first), from_utf16(text, last + 1)
    entity, _, child = text_field(label, "entity").partition("::")
    span = checked_span(Annotation(entity, start, end, role=optional_text(label, "role") or child or None), text, label)
    return Nested(span, [_nested(inner, text, counts_tokens) for inner in objects_field(label, "children")])


def _add_entities(app: LocatedDict, data: TrainingData) -> None:
    """LUIS finds these without labels, so they are declared."""
    prebuilt = [text_field(entity, "name") for entity in objects_field(app, "prebuiltEntities")]
    for name in (*prebuilt, *texts_field(app, "bing_entities")):
        # A learnt entity that has the prebuilt one as its feature takes its values too.
        for learnt in _built_on(name, objects_field(app, "entities")):
            declare_built_in(data, learnt, name)
        if not declare_built_in(data, name, name):
            warn_of_missing(name, app.location)
    for entity in objects_field(app, "closedLists"):
        name = text_field(entity, "name")
        rows = objects_field(entity, "subLists")
        add_entries(
            data,
            [(text_field(row, "canonicalForm"), texts_field(row, "list")) for row in rows],
            [name],
            entity.location,
            _built_on(name, objects_field(app, "entities")),
        )
        data.declared_entities[name] = {}
    for entity in objects_field(app, "regex_entities"):
        data.regexes.append(Regex(text_field(entity, "name"), text_field(entity, "regexPattern"), entity.location))
        data.declared_entities[data.regexes[-1].name] = {}


def _built_on(name: str, entities: list[LocatedDict]) -> Iterator[str]:
    """The learnt entities that have a list as a feature, and so take its values."""
    for entity in entities:
        features = [optional_text(feature, "modelName") for feature in objects_field(entity, "features")]
        if name in (*features, entity.get("instanceOf")) and not entity.get("children"):
            yield text_field(entity, "name")
        # Before schema 6, children are mere names.
        children = list_field(entity, "children")
        yield from _built_on(name, [child for child in children if isinstance(child, LocatedDict)])


def _add_features(app: LocatedDict, data: TrainingData) -> None:
    """These only help the models. The ending keeps one that is named after an entity from extracting it."""
    for key in ("regex_features", "model_features", "phraselists"):
        for feature in objects_field(app, key):
            name = f"{text_field(feature, 'name')} (feature)"
            if not feature.get("activated", True):
                continue
            if key == "regex_features":
                data.regexes.append(Regex(name, text_field(feature, "pattern"), feature.location))
            elif words := tuple(filter(None, map(str.strip, text_field(feature, "words", "").split(",")))):
                data.lookups.append(Lookup(name, words, feature.location))


def _templates(pattern: str) -> list[str]:
    """A pattern with its [optional] parts and the first of each (a|b), and without them and with the last."""
    forms = []
    for choice, optional in ((0, r"\1"), (-1, "")):
        form = re.sub(r"\\([][()|])", lambda match: _ESCAPED[match[1]], pattern.strip("^$"))
        for _ in range(3):  # LUIS allows three levels of brackets.
            form = re.sub(r"\(([^()|]*+\|[^()]*+)\)", lambda match, at=choice: match[1].split("|")[at], form)  # type: ignore[misc]
            form = re.sub(r"\[([^\[\]]*+)\]", optional, form)
        forms.append(form.translate(_UNESCAPED))
    return list(dict.fromkeys(forms))
