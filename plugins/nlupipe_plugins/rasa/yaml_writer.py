"""Writes Rasa's YAML so that it reads back with no loss.

The inline notation cannot hold every example: overlapping entities, text that looks like an annotation, a `/` in an
intent that is no retrieval intent. Such an example also stands in full in its metadata, which Rasa ignores.
"""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from typing import Any

from nlupipe import Example, Location, TrainingData
from nlupipe.plugin import LocatedDict, warn
from nlupipe_plugins.rasa.annotations import parse_annotations, write_annotations
from nlupipe_plugins.rasa.reading import labelled
from nlupipe_plugins.reading.fields import object_field, optional_text, plain, text_field
from nlupipe_plugins.reading.records import example_record, read_spans

EXACT_KEY = "nlupipe"
TEMPLATES_KEY = "templates"
RULES_KEY = "expansion_rules"
SCOPE_KEYS = {"entities": "synonym_entities", "intents": "synonym_intents"}
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
# Text that YAML 1.2 reads as a number, although PyYAML, which follows 1.1, sees no need to quote it.
_NUMBER = re.compile(r"[-+]?[0-9.][0-9a-fA-FoxX.+_-]*")


class _Block(str):
    """Lines to write after `|`."""


def dump_yaml(data: TrainingData) -> str:
    """The data as the text of one file, which Rasa loads too."""
    import yaml

    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data: Any) -> bool:
            return True

        def analyze_scalar(self, scalar: str) -> Any:
            analysis = super().analyze_scalar(scalar)
            # PyYAML would quote a block that holds a tab.
            analysis.allow_block = analysis.allow_block or isinstance(scalar, _Block)
            return analysis

    def represent_text(dumper: Dumper, text: str) -> yaml.Node:
        needs_quotes = _UNPRINTABLE.search(text) or _NUMBER.fullmatch(text)
        style = "|" if isinstance(text, _Block) else '"' if needs_quotes else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)

    Dumper.add_representer(str, represent_text)
    Dumper.add_representer(_Block, represent_text)
    return yaml.dump(_document(data), Dumper=Dumper, allow_unicode=True, sort_keys=False, width=2**30)


def exact_example(record: LocatedDict, source: str, label: str, location: Location) -> Example | None:
    """The example that stands in the metadata, unless its text or intent has been edited since."""
    text = text_field(record, "text")
    example = Example(
        text,
        text_field(record, "intent"),
        read_spans(record, text),
        optional_text(record, "response_key"),
        plain(object_field(record, "metadata")),
        location,
    )
    return example if (_source(example), _label(example)) == (source, label) else None


def _document(data: TrainingData) -> dict[str, Any]:
    items = _intent_items(data.examples)
    for label, templates in groupby(data.templates, key=lambda template: template.label):
        lines = _Block("".join(f"- {' '.join(template.text.split())}\n" for template in templates))
        items.append({"intent": label, "metadata": {TEMPLATES_KEY: lines}})
    items += [{"synonym": synonym.value, "examples": _listed(synonym.variants)} for synonym in data.synonyms]
    for name, regexes in groupby(data.regexes, key=lambda regex: regex.name):
        items.append({"regex": name, "examples": _listed([regex.pattern for regex in regexes])})
    items += [{"lookup": lookup.name, "examples": _listed(lookup.entries)} for lookup in data.lookups]
    mapping = {"type": "from_text", "intent": list(data.free_text_intents)}
    optional = {
        "responses": data.responses,
        "declared_entities": data.declared_entities,
        RULES_KEY: {name: rule.text for name, rule in data.expansion_rules.items()},
        **{key: _synonym_scopes(data, scope) for scope, key in SCOPE_KEYS.items()},
        "intents": data.domain_intents,
        "entities": data.domain_entities,
        "slots": data.free_text_intents and {"free_text": {"type": "any", "mappings": [mapping]}},
    }
    return {"version": "3.1", "nlu": items} | {key: plain(value) for key, value in optional.items() if value}


def _synonym_scopes(data: TrainingData, scope: str) -> dict[str, list[list[str]]]:
    """For a value, the entities or intents of each of its items in turn. Rasa allows no other key in an item."""
    scopes = defaultdict[str, list[list[str]]](list)
    for synonym in data.synonyms:
        scopes[synonym.value].append(list(getattr(synonym, scope)))
    return {value: own for value, own in scopes.items() if any(own)}


def _intent_items(examples: list[Example]) -> list[dict[str, Any]]:
    groups: dict[tuple[str, str], list[Example]] = defaultdict(list)
    for example in examples:
        groups[_label(example), repr(example.metadata.get("intent"))].append(example)
    items, inexact = [], 0
    for (label, _), group in groups.items():
        item: dict[str, Any] = {"intent": label}
        if (shared := group[0].metadata.get("intent")) is not None:
            item["metadata"] = plain(shared)
        entries = []
        for example in group:
            source, own = _source(example), example.metadata.get("example")
            if not _reads_back(example, source):
                own = {EXACT_KEY: example_record(example)}
                inexact += not _reads_back(replace(example, metadata={}), source)
            entries.append({"text": source} | ({} if own is None else {"metadata": plain(own)}))
        sources = [entry["text"] for entry in entries]
        is_simple = all(len(entry) == 1 for entry in entries) and all(map(_fits_a_line, sources))
        items.append(item | {"examples": _listed(sources) if is_simple else entries})
    if inexact:
        warn(
            f"Rasa's notation cannot hold some examples exactly ({inexact:,}). "
            f"They stand in full under 'metadata: {EXACT_KEY}', which nlupipe reads and Rasa does not."
        )
    return items


def _label(example: Example) -> str:
    return example.response_key or example.intent


def _source(example: Example) -> str:
    return write_annotations(example.text, example.entities).strip("\n\r ")


def _reads_back(example: Example, source: str) -> bool:
    parsed = parse_annotations(source)
    own = example.metadata.get("example")
    metadata = {key: value for key in ("intent", "example") if (value := example.metadata.get(key)) is not None}
    return (
        bool(source and example.intent.strip())
        and parsed.is_clean
        and not (isinstance(own, dict) and EXACT_KEY in own)
        and labelled(parsed.text, _label(example), parsed.entities, metadata, Location("")) == example
    )


def _fits_a_line(text: str) -> bool:
    return text == text.strip(" ") and not _UNPRINTABLE.search(text)


def _listed(texts: list[str] | tuple[str, ...]) -> _Block | list[str]:
    return _Block("".join(f"- {text}\n" for text in texts)) if all(map(_fits_a_line, texts)) else list(texts)
