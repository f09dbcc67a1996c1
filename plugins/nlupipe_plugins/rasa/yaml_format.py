"""Rasa's YAML: training data, responses, and what a domain says about intents."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from nlupipe import DataFormat, Location, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions, Regex, Synonym, Template
from nlupipe.plugin import DATA_CONTENTS, LocatedDict, LocatedList, suggest, warn, write_text
from nlupipe_plugins.rasa.reading import KINDS, annotated, in_rasa_project, labelled, listed_lookup, report_mistake
from nlupipe_plugins.rasa.yaml_writer import EXACT_KEY, RULES_KEY, SCOPE_KEYS, TEMPLATES_KEY, dump_yaml, exact_example
from nlupipe_plugins.reading.fields import as_text, list_field, object_field, plain, text_field, wrong_field
from nlupipe_plugins.reading.records import declared_entities, expansion_rules

_DATA = re.compile(
    r"""^["']?(?:nlu|responses|expansion_rules|intents|entities|slots|forms)["']?\s*:"""
    r"""|^[ -]*(?:examples|templates)\s*:""",
    re.MULTILINE,
)
_DIALOGUE = re.compile(r"^(?:version|stories|rules|flows|actions|session_config)\s*:", re.MULTILINE)
_INTENT_SETTINGS = frozenset({"use_entities", "ignore_entities", "used_entities", "triggers"})


class RasaYaml(DataFormat):
    """A file with `nlu:` items, responses, or a domain's keys."""

    name = "yaml"
    suffixes = (".yml", ".yaml")
    holds = DATA_CONTENTS.keys()

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By its keys, so that stories are not parsed."""
        if file.suffix not in self.suffixes or file.is_folder:
            return file.named and bool(re.search(r"^nlu:", file.head, re.MULTILINE))
        if _DATA.search(file.text):
            return True
        # Stories, flows and an empty domain hold nothing for us, and are no mistake either.
        return bool(_DIALOGUE.search(file.text)) or (file.named and (not file.yaml or _has_nlu(file.yaml)))

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """All that it holds for understanding. Stories and rules give nothing."""
        data = TrainingData()
        if not _DATA.search(file.text) and not (file.head.lstrip().startswith("{") and _has_nlu(file.yaml)):
            return data
        document = file.yaml
        for key, value in document.items() if isinstance(document, LocatedDict) else [(None, document)]:
            if key != "nlu" and isinstance(value, LocatedList) and any(map(_is_item, value)):
                report_mistake("these items are not under the key 'nlu:'. Put them there.", file, value.location)
        if not isinstance(document, LocatedDict):
            return data
        for index, item in enumerate(items := list_field(document, "nlu")):
            with file.reporting():
                _add_item(item, data, file, items.locate(index))  # type: ignore[attr-defined]
        _add_domain(document, data)
        for scope, key in SCOPE_KEYS.items():
            _scope_synonyms(object_field(document, key), scope, data)
        data.declared_entities = declared_entities(document)
        data.expansion_rules = expansion_rules(object_field(document, RULES_KEY))
        return data

    def write(self, data: TrainingData, path: Path) -> None:
        """One file, with the examples grouped by intent."""
        write_text(path, dump_yaml(data))


def _scope_synonyms(scopes: LocatedDict, scope: str, data: TrainingData) -> None:
    turns = {}
    for value in scopes:
        listed = list_field(scopes, value)
        if not all(isinstance(names, list) and all(map(as_text, names)) for names in listed):
            raise wrong_field(scopes, value, f"a list of lists of {scope}, as in [[city, origin]]")
        turns[as_text(value)] = iter(listed)
    for index, synonym in enumerate(data.synonyms):
        if synonym.value in turns:
            change: dict[str, Any] = {scope: tuple(map(str, next(turns[synonym.value], ())))}
            data.synonyms[index] = replace(synonym, **change)


def _has_nlu(document: Any) -> bool:
    return isinstance(document, dict) and "nlu" in document


def _is_item(item: Any) -> bool:
    return (
        isinstance(item, dict) and ("examples" in item or TEMPLATES_KEY in item) and any(kind in item for kind in KINDS)
    )


def _add_item(item: Any, data: TrainingData, file: DataFile, location: Location) -> None:
    if not isinstance(item, LocatedDict):
        raise NlupipeError("an item of 'nlu' must be a mapping, as in '- intent: greet' with 'examples'.", location)
    kind = next((kind for kind in KINDS if kind in item), None)
    known = ("examples", "metadata", *([TEMPLATES_KEY] if kind == "intent" else []))
    for key in item:
        if key not in (kind, *known):
            hint = "Start a new item with '- '." if key in KINDS else suggest(key, (*KINDS, *known))
            report_mistake(f"the key '{key}' is not read here. {hint}", file, item.locate(key))
    if kind is None:
        report_mistake(f"the item is left out, as it has none of: {', '.join(KINDS)}. Add one.", file, location)
        return
    name = text_field(item, kind, "")
    entries = list(_entries(item, "examples", file))
    if kind == "intent":
        templates = list(_templates(name, item, file))
        if not entries and not templates:
            warn(f"the intent '{name}' has no examples.", item.location)
        data.templates += templates
        _add_examples(name, item, entries, data, file)
        return
    texts = tuple(text for text, _, _ in entries if text)
    if not name or not texts:
        warn(f"the {kind} has no {'examples' if name else 'name'}, and is left out.", location)
    elif kind == "synonym":
        data.synonyms.append(Synonym(name, texts, location))
    elif kind == "regex":
        data.regexes += [Regex(name, pattern, place) for pattern, _, place in entries if pattern]
    else:
        data.lookups += listed_lookup(name, texts, file, location)


def _templates(label: str, item: LocatedDict, file: DataFile) -> Iterator[Template]:
    """They stand beside `examples` or under `metadata`, since Rasa refuses an item with a key that it does not know."""
    entries = list(_entries(item, TEMPLATES_KEY, file))
    if entries and in_rasa_project(file):
        warn(
            f"Rasa itself refuses the key '{TEMPLATES_KEY}' here. Put it under 'metadata:'.", item.locate(TEMPLATES_KEY)
        )
    metadata = item.get("metadata")
    if isinstance(metadata, LocatedDict) and _is_block(metadata.get(TEMPLATES_KEY)):
        entries += _entries(metadata, TEMPLATES_KEY, file)
    if entries and not label.strip():
        raise NlupipeError("the intent has no name. Name it.", item.location)
    for text, _, location in entries:
        if text:
            named = labelled("", label, (), {}, location)
            yield Template(text, named.intent, named.response_key, location)


def _is_block(value: Any) -> bool:
    return isinstance(value, str) and value.startswith("- ")


def _add_examples(
    label: str, item: LocatedDict, entries: list[tuple[str, Any, Location]], data: TrainingData, file: DataFile
) -> None:
    shared = item.get("metadata")
    if isinstance(shared, dict) and _is_block(shared.get(TEMPLATES_KEY)):
        shared = {key: value for key, value in shared.items() if key != TEMPLATES_KEY} or None
    for source, own, location in entries:
        stated = {"intent": shared, "example": own}
        if isinstance(own, LocatedDict) and EXACT_KEY in own:
            if exact := exact_example(object_field(own, EXACT_KEY), source, label, location):
                data.examples.append(exact)
                continue
            stated["example"] = None
        if not label.strip():
            report_mistake("the intent has no name, so its examples are left out. Name it.", file, item.location)
        elif source:
            metadata = {key: plain(value) for key, value in stated.items() if value is not None}
            data.examples.append(annotated(source, label, metadata, file, location))


def _entries(item: LocatedDict, key: str, file: DataFile) -> Iterator[tuple[str, Any, Location]]:
    """Each text under `examples` or `templates`, with its metadata and place."""
    listed = item.get(key)
    if isinstance(listed, LocatedList):
        for index, entry in enumerate(listed):
            if isinstance(entry, LocatedDict) and (key == "examples" or "text" in entry):
                yield text_field(entry, "text").strip("\n\r "), entry.get("metadata"), listed.locate(index)
            elif (text := as_text(entry)) is not None:
                yield text, None, listed.locate(index)
            elif entry is not None:
                file.report(f"each of the {key} must be text. Write '{key}: |' above the lines.", listed.locate(index))
    elif isinstance(listed, str):
        name, first = item.location.file, item.value_lines.get(key, item.location.line or 1)
        for number, line in enumerate(listed.split("\n"), first):
            if line.startswith("-"):
                yield line[1:].strip("\r "), None, Location(name, number)
            elif line.strip() and not line.lstrip().startswith("#"):
                fix = "Indent it like the others" if line.lstrip().startswith("-") else "Start it with '- '"
                warn(f'"{line.strip():.60}" is left out. {fix}.', Location(name, number))
    elif listed is not None:
        raise wrong_field(item, key, f"a block ('{key}: |') of lines that start with '- '")


def _add_domain(document: LocatedDict, data: TrainingData) -> None:
    for key in ("templates", "responses"):  # The first is Rasa 1's name for them.
        responses = document.get(key)
        for name, stated in responses.items() if isinstance(responses, dict) else ():
            variations = plain(stated if isinstance(stated, list) else [stated])
            data.responses[str(name)] = [one if isinstance(one, dict) else {"text": one} for one in variations if one]
    if _hold_sentences(intents := document.get("intents")):
        cause = "the sentences under 'intents' are left out. Put them under 'nlu', as '- intent: NAME' with 'examples'."
        warn(cause, document.locate("intents"))
    else:
        data.domain_intents += _listed_names(intents)
    data.domain_entities += _listed_names(document.get("entities"))
    data.free_text_intents += dict.fromkeys(_free_text_intents([document.get("slots"), document.get("forms")]))


def _hold_sentences(intents: Any) -> bool:
    """A domain's intents have only a name and settings, so these are another tool's training data."""
    if isinstance(intents, list):
        return any(map(_hold_sentences, intents))
    return isinstance(intents, dict) and any(
        (own and isinstance(own, list)) or key == "examples" or _hold_sentences(own)
        for key, own in intents.items()
        if key not in _INTENT_SETTINGS
    )


def _listed_names(listed: Any) -> Iterator[str]:
    """A domain lists a name alone, or as the key of its settings."""
    for entry in listed if isinstance(listed, list | dict) else ():
        yield from filter(None, map(as_text, entry if isinstance(entry, dict) else [entry]))


def _free_text_intents(value: Any) -> Iterator[str]:
    """The intents of `from_text` mappings, which Rasa 3 keeps under slots and Rasa 2 under forms."""
    if isinstance(value, dict) and value.get("type") == "from_text":
        intents = value.get("intent")
        yield from filter(None, map(as_text, intents if isinstance(intents, list) else [intents]))
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _free_text_intents(inner)
