"""A catalogue's entries, from a table, YAML, JSON or the lookups and synonyms of the training data."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from nlupipe import Location, NlupipeError, Problem, TrainingData
from nlupipe.located_yaml import parse_yaml
from nlupipe.plugin import LocatedDict, LocatedList, fold_case, parse_json, read_text, suggest
from nlupipe_plugins.reading.tables import read_table

MAX_NAME_LENGTH = 300
_COLUMNS = {"id": ["id"], "name": ["name"], "aliases": ["aliases", "alias", "synonyms"]}
_FIELD_OF = {header: field for field, headers in _COLUMNS.items() for header in headers}
_SHAPE = "Write each entry with an id, a name and, if it has any, aliases."


class Entry(NamedTuple):
    id: str
    name: str
    aliases: tuple[str, ...] = ()


_Listed = tuple[Any, Location]
"""An entry as the file has it, and its place."""


def read_catalog(path: Path) -> list[Entry]:
    """Raises all the file's problems at once."""
    entries: dict[str, tuple[Entry, Location]] = {}
    problems = []
    for fields, location in _listed(path):
        try:
            entry = _entry(fields)
        except ValueError as error:
            problems.append(Problem(str(error), location))
            continue
        first, place = entries.setdefault(entry.id, (entry, location))
        if first is not entry:
            cause = f"the id '{entry.id:.60}' already stands on line {place.line}, for '{first.name:.60}'"
            problems.append(Problem(f"{cause}. Give each entry one id, and list other names as its aliases.", location))
    if problems:
        raise NlupipeError(problems)
    if not entries:
        raise NlupipeError(f"the catalogue has no entries. {_SHAPE}", Location(str(path)))
    return [entry for entry, _ in entries.values()]


def entries_in_data(entity: str, data: TrainingData) -> list[Entry]:
    """The entity's lookup table and annotated values, with their synonyms as aliases. A name is its own id."""
    tables = [lookup for lookup in data.lookups if lookup.name == entity]
    if not tables:
        hint = suggest(entity, {lookup.name for lookup in data.lookups})
        raise NlupipeError(f"'catalog: lookup' needs a lookup table named '{entity}' in the data. {hint}")
    synonyms = [item for item in data.synonyms if not item.entities]
    synonyms += [item for item in data.synonyms if entity in item.entities]
    stands_for = {fold_case(text): item.value for item in synonyms for text in (item.value, *item.variants)}
    aliases = defaultdict[str, list[str]](list)
    for synonym in synonyms:
        aliases[fold_case(synonym.value)] += synonym.variants
    names = [name for table in tables for name in table.entries]
    for example in data.examples:
        for span in example.entities:
            if span.entity == entity and isinstance(span.value, str):
                said = example.text[span.start : span.end]
                if fold_case(said) != fold_case(span.value):
                    stands_for[fold_case(said)] = span.value
                    aliases[fold_case(span.value)].append(said)
                    names.append(span.value)
    canonical: dict[str, str] = {}
    for name in (stands_for.get(fold_case(listed), listed) for listed in names):
        canonical.setdefault(fold_case(name), name)
    return [Entry(name, name, tuple(aliases[key])) for key, name in canonical.items()]


def _listed(path: Path) -> Iterable[_Listed]:
    file, suffix = str(path), path.suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods", ".numbers"):
        raise NlupipeError("a catalogue cannot be a workbook. Save its sheet as CSV in UTF-8.", Location(file))
    text = read_text(path)
    if suffix in (".yml", ".yaml"):
        return _items(parse_yaml(text, file, as_text=True), Location(file, 1))
    if suffix == ".json":
        return _items(parse_json(text, file), Location(file, 1))
    if suffix in (".jsonl", ".ndjson"):
        lines = enumerate(text.split("\n"), 1)
        return [(parse_json(line, file, number), Location(file, number)) for number, line in lines if line.strip()]
    return read_table(text, file, _COLUMNS, ("id", "name"))


def _items(document: Any, top: Location) -> Iterator[_Listed]:
    """The items of a list, of a list under one heading, or of a mapping from ids."""
    if isinstance(document, dict) and len(document) == 1:
        (only,) = document.values()
        document = only if isinstance(only, list) and any(isinstance(item, dict) for item in only) else document
    if isinstance(document, LocatedDict):
        for key, item in document.items():
            yield {"id": key, **(item if isinstance(item, dict) else {"name": item})}, document.locate(key)
    elif isinstance(document, list):
        for index, item in enumerate(document):
            place = document.locate(index) if isinstance(document, LocatedList) else getattr(item, "location", top)
            yield {"id": item, "name": item} if isinstance(item, str) else item, place
    elif document:
        raise NlupipeError(f"a catalogue is a list of entries. {_SHAPE}", top)


def _entry(listed: Any) -> Entry:
    if not isinstance(listed, dict):
        raise ValueError(f"this is no entry. {_SHAPE}")
    fields = {_FIELD_OF.get(str(key).strip().lower()): value for key, value in listed.items()}
    given = fields.get("aliases") or ()
    aliases = given if isinstance(given, list | tuple) else _aliases_in(given)
    entry = Entry(
        _text(fields.get("id"), "id"),
        _text(fields.get("name"), "name"),
        tuple(filter(None, (_text(alias, "aliases") for alias in aliases))),
    )
    if not entry.id or not entry.name:
        raise ValueError(f"the entry has no {'name' if entry.id else 'id'}. {_SHAPE}")
    if max(map(len, (entry.name, *entry.aliases))) > MAX_NAME_LENGTH:
        raise ValueError(f"a name is over the limit of {MAX_NAME_LENGTH} characters. Separate aliases with '|'.")
    return entry


def _aliases_in(cell: Any) -> list[Any]:
    """A comma separates nothing, since "Portland, OR" is one alias."""
    return re.split(r"[|;\r\n]", cell) if isinstance(cell, str) else [cell]


def _text(value: Any, field: str) -> str:
    if isinstance(value, dict | list | bool):
        raise ValueError(f"the entry's '{field}' must be text, not {value!r:.60}.")
    return "" if value is None else " ".join(str(value).split())
