"""JSON lines: an example with its spans on each line. A JSON list of such objects is read too."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nlupipe import DataFormat, Example, NlupipeError, TrainingData
from nlupipe.data import DataFile, Lookup, ReadOptions, Regex, Synonym, Template
from nlupipe.plugin import DATA_CONTENTS, LocatedDict, parse_json, write_text
from nlupipe_plugins.formats.columns import wanted_keys
from nlupipe_plugins.reading.fields import (
    json_objects,
    object_field,
    objects_field,
    optional_text,
    plain,
    text_field,
    texts_field,
)
from nlupipe_plugins.reading.records import (
    declared_entities,
    example_record,
    expansion_rules,
    first_key,
    read_intent,
    read_spans,
)

_FIRST_RECORD = re.compile(r'\s*\{.*\}[ \t]*(?:[\r\n]|$)|\s*\[\s*\{\s*"')
# Reports and parse logs look like examples, and are not for training on unless they are named.
_PREDICTIONS = re.compile(r'"(?:intent_prediction|predicted_entities|intent_ranking)"\s*:')
_DOMAIN_KEYS = ("domain_intents", "domain_entities", "free_text_intents")
_OTHER_RECORD = re.compile(
    r'\s*\{"(?:synonym|regex|lookup|response|template|expansion_rules|domain_intents|declared_entities)":'
)


def json_records(file: DataFile) -> Iterator[LocatedDict]:
    """The objects on a file's lines, or in its one list. A broken line is reported, and reading goes on."""
    if file.head.lstrip().startswith("["):
        yield from json_objects(file)
        return
    for location, line in file.lines():
        record = None
        with file.reporting():
            record = parse_json(line, location.file, location.line or 1) if line.strip() else None
        if isinstance(record, LocatedDict):
            yield record
        elif record is not None:
            file.report('each line must be an object, as in {"text": "hello", "intent": "greet"}.', location)


class JsonLines(DataFormat):
    """Examples, and all else that training data holds, as one object each."""

    name = "jsonl"
    suffixes = (".jsonl", ".ndjson")
    holds = DATA_CONTENTS.keys()

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By keys for a text and for an intent or entities."""
        if (file.named and file.suffix in self.suffixes) or _OTHER_RECORD.match(file.head):
            return True
        is_records = file.suffix in self.suffixes or _FIRST_RECORD.match(file.head)
        if not is_records or (not file.named and _PREDICTIONS.search(file.head)):
            return False
        keys = wanted_keys(file, options)
        return all(any(f'"{key}"' in file.head for key in own) for own in (keys["text"], (*keys["intent"], "entities")))

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Each object is told by its keys."""
        data, keys = TrainingData(), wanted_keys(file, options)
        lists_intents = '"intents":' in file.head
        for record in json_records(file):
            if lists_intents and first_key(record, keys["intent"]) not in record:
                record["intents"] = []  # Multi-label data leaves an empty list out.
            with file.reporting():
                _add_record(record, data, keys)
        return data

    def write(self, data: TrainingData, path: Path) -> None:
        """The examples come first."""
        records: list[dict[str, Any]] = [example_record(example) for example in data.examples]
        for template in data.templates:
            key = {"response_key": template.response_key} if template.response_key else {}
            records.append({"template": template.text, "intent": template.intent} | key)
        if data.expansion_rules:
            records.append({"expansion_rules": {name: rule.text for name, rule in data.expansion_rules.items()}})
        for synonym in data.synonyms:
            scope = {key: names for key in ("entities", "intents") if (names := getattr(synonym, key))}
            records.append({"synonym": synonym.value, "examples": synonym.variants} | scope)
        records += [{"regex": regex.name, "examples": [regex.pattern]} for regex in data.regexes]
        records += [{"lookup": lookup.name, "examples": lookup.entries} for lookup in data.lookups]
        records += [{"response": name, "variations": variations} for name, variations in data.responses.items()]
        if any(domain := [getattr(data, key) for key in _DOMAIN_KEYS]):
            records.append(dict(zip(_DOMAIN_KEYS, domain, strict=True)))
        if data.declared_entities:
            records.append({"declared_entities": data.declared_entities})
        write_text(path, "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records))


def _add_record(record: LocatedDict, data: TrainingData, keys: dict[str, tuple[str, ...]]) -> None:
    text_key, intent_key = first_key(record, keys["text"]), first_key(record, keys["intent"])
    if text_key in record:
        data.examples.append(_example(record, text_key, intent_key))
    elif "template" in record:
        text, intent = text_field(record, "template"), text_field(record, intent_key)
        data.templates.append(Template(text, intent, optional_text(record, "response_key"), record.location))
    elif "expansion_rules" in record:
        data.expansion_rules |= expansion_rules(object_field(record, "expansion_rules"))
    elif "synonym" in record:
        value, variants = text_field(record, "synonym"), texts_field(record, "examples")
        data.synonyms.append(
            Synonym(value, variants, record.location, texts_field(record, "entities"), texts_field(record, "intents"))
        )
    elif "regex" in record:
        name = text_field(record, "regex")
        data.regexes += [Regex(name, pattern, record.location) for pattern in texts_field(record, "examples")]
    elif "lookup" in record:
        data.lookups.append(Lookup(text_field(record, "lookup"), texts_field(record, "examples"), record.location))
    elif "response" in record:
        data.responses[text_field(record, "response")] = plain(objects_field(record, "variations"))
    elif "declared_entities" in record:
        data.declared_entities |= declared_entities(record)
    elif "domain_intents" in record:
        for key in _DOMAIN_KEYS:
            getattr(data, key).extend(texts_field(record, key))
    else:
        raise NlupipeError(
            f"the object has no '{text_key}'. Add it, or name its key with --text-column.", record.location
        )


def _example(record: LocatedDict, text_key: str, intent_key: str) -> Example:
    text = text_field(record, text_key)
    spans = read_spans(record, text)
    if intent_key not in record and not spans and "entities" not in record:
        raise NlupipeError(
            f"the object has no '{intent_key}'. Add it, or name its key with --intent-column.", record.location
        )
    metadata = plain(object_field(record, "metadata"))
    intent = read_intent(record, intent_key)
    return Example(text, intent, spans, optional_text(record, "response_key"), metadata, record.location)
