"""A skill or workspace of Watson Assistant, with dialog or with actions."""

import re
from collections import Counter

from nlupipe import Annotation, DataFormat, Example, TrainingData
from nlupipe.data import DataFile, ReadOptions, Regex
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict
from nlupipe_plugins.formats.vendors.built_ins import declare_built_in, is_built_in, shape_of, warn_of_missing
from nlupipe_plugins.formats.vendors.filling import TemplateFiller
from nlupipe_plugins.formats.vendors.lists import add_entries
from nlupipe_plugins.formats.vendors.texts import from_utf16, note_empty_intents, note_language
from nlupipe_plugins.reading.fields import (
    checked_span,
    json_object,
    list_field,
    object_field,
    objects_field,
    text_field,
    texts_field,
    wrong_field,
)

# An example may refer to an entity: @size, @size:large or @size:(extra large).
_REFERENCE = re.compile(r"(?<!\w)@([\w-]+)(?::(?:\(([^()]+)\)|([\w-]+)))?")


class Watson(DataFormat):
    """Intents with their examples and mentions, counterexamples, and entities with synonyms or patterns."""

    name = "watson"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By the keys that only Watson has beside its intents."""
        marks = ("dialog_nodes", "counterexamples", "workspace_id", "learning_opt_out")
        return file.has_json_keys("intents") and (
            any(map(file.has_json_keys, marks)) or file.has_json_keys("intent", "examples", "text", "language")
        )

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Every skill in the file."""
        data, document = TrainingData(), json_object(file)
        for skill in objects_field(document, "assistant_skills") or [document]:
            note_language(text_field(skill, "language", ""), data)
            _add_workspace(object_field(skill, "workspace") or skill, data, file)
        return data


def _add_workspace(workspace: LocatedDict, data: TrainingData, file: DataFile) -> None:
    names, titles = set(), _action_titles(workspace)
    takers = _taken_unasked(workspace, titles) if workspace.get("actions") else None
    for entity in objects_field(workspace, "entities"):
        with file.reporting():
            names.add(_add_entity(entity, data, takers))
    listed = []
    labelled = [(FALLBACK_INTENT, example) for example in objects_field(workspace, "counterexamples")]
    for intent in objects_field(workspace, "intents"):
        name = text_field(intent, "intent")
        listed.append(titles.get(name, name))
        labelled += [(titles.get(name, name), example) for example in objects_field(intent, "examples")]
    filler = TemplateFiller(data)
    for label, example in labelled:
        with file.reporting():
            text = text_field(example, "text")
            spans = tuple(_span(mention, text) for mention in objects_field(example, "mentions"))
            references = [found for found in _REFERENCE.finditer(text) if found[1] in names]
            if references and not spans:
                template = _REFERENCE.sub(lambda found: f"{{{found[1]}}}" if found[1] in names else found[0], text)
                values = {found[1]: [value] for found in references if (value := found[2] or found[3])}
                data.examples += filler.examples(template, label, example.location, values)
            else:
                data.examples.append(Example(text, label, spans, location=example.location))
    note_empty_intents(file, listed, data.intents)


def _action_titles(workspace: LocatedDict) -> dict[str, str]:
    """An action's intent is called something like action_104_intent_419. The action's title names it better."""
    titles = {
        text_field(condition, "intent"): text_field(action, "title", "").replace("+", " ").strip()
        for action in objects_field(workspace, "actions")
        if "intent" in (condition := object_field(action, "condition"))
    }
    counts = Counter(titles.values())
    return {
        name: title for name, title in titles.items() if name.startswith("action_") and title and counts[title] == 1
    }


def _taken_unasked(workspace: LocatedDict, titles: dict[str, str]) -> dict[str, list[str]]:
    """For each entity that a step asks for, the intents whose first message may already give the answer."""
    takers: dict[str, list[str]] = {}
    for action in objects_field(workspace, "actions"):
        intent = text_field(object_field(action, "condition"), "intent", "")
        questions = [object_field(step, "question") for step in objects_field(action, "steps")]
        counts = Counter(text_field(question, "entity", "") for question in questions)
        for question in filter(lambda question: question.get("entity"), questions):
            own = takers.setdefault(entity := text_field(question, "entity"), [])
            always_asks = (
                question.get("only_populate_when_prompted")
                or question.get("response_collection_behavior") == "always_ask"
            )
            if intent and counts[entity] == 1 and not always_asks:
                own.append(titles.get(intent, intent))
    return takers


def _span(mention: LocatedDict, text: str) -> Annotation:
    match list_field(mention, "location"):
        case [int(start), int(end)]:
            span = Annotation(text_field(mention, "entity"), from_utf16(text, start), from_utf16(text, end))
            return checked_span(span, text, mention)
    raise wrong_field(mention, "location", "a start and an end, as in [7, 11]")


def _add_entity(entity: LocatedDict, data: TrainingData, takers: dict[str, list[str]] | None) -> str:
    """A dialog skill finds its entities in any message, with no labels. An action's are the answers to its steps."""
    name, values = text_field(entity, "entity"), objects_field(entity, "values")
    if shape := shape_of(name):
        data.regexes.append(Regex(name, shape.pattern, entity.location))
    elif is_built_in(name) and not declare_built_in(data, name, name):
        if takers is None or name in takers:
            warn_of_missing(name, entity.location)
        return name
    listed = [value for value in values if not value.get("patterns")]
    add_entries(
        data, [(text_field(one, "value"), texts_field(one, "synonyms")) for one in listed], [name], entity.location
    )
    data.regexes += [Regex(name, pattern, one.location) for one in values for pattern in texts_field(one, "patterns")]
    data.declared_entities.setdefault(name, {}).update({} if takers is None else {"intents": takers.get(name, [])})
    return name
