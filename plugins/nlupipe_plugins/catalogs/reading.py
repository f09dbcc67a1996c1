"""A catalogue's entries, from a table, YAML, JSON or the lookups and synonyms of the training data."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from nlupipe import Location, NlupipeError, Problem, TrainingData
from nlupipe.located_yaml import parse_yaml
from nlupipe.plugin import (
    MAX_NAME_LENGTH,
    CatalogEntry,
    LocatedDict,
    LocatedList,
    collector_paused,
    fold_case,
    header_key,
    parse_json,
    read_table,
    read_text,
    suggest,
    warn,
)
from nlupipe_plugins.reading.fields import plain

COLUMNS = {"id": ["id"], "name": ["name"]}
_ALIASES = re.compile(r"(?:alias(?:es)?|synonyms?)\d*")
_BETWEEN_ALIASES = re.compile(r"[|;\r\n]")
_SHAPE = "Write each entry with an id, a name and, if it has any, aliases."


_Listed = tuple[Any, Location]
"""An entry as the file has it, and its place."""


@collector_paused()
def read_catalog(path: Path) -> list[CatalogEntry]:
    """Raises all the file's problems at once."""
    entries: dict[str, tuple[CatalogEntry, Location]] = {}
    problems = []
    listed = list(_listed(path))
    separator = re.compile(",") if _commas_separate(listed) else _BETWEEN_ALIASES
    for fields, location in listed:
        try:
            entry = _entry(fields, separator)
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


def entries_in_data(entity: str, data: TrainingData) -> list[CatalogEntry]:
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
    return [CatalogEntry(name, name, tuple(aliases[key])) for key, name in canonical.items()]


def _listed(path: Path) -> Iterable[_Listed]:
    file, suffix = str(path), path.suffix.lower()
    if suffix == ".numbers":
        raise NlupipeError("a file of Numbers cannot be read. Export it to Excel or CSV.", Location(file))
    if suffix in (".yml", ".yaml"):
        return _items(parse_yaml(read_text(path), file, as_text=True), Location(file, 1))
    if suffix == ".json":
        return _items(parse_json(read_text(path), file), Location(file, 1))
    if suffix in (".jsonl", ".ndjson"):
        lines = enumerate(read_text(path).split("\n"), 1)
        return [(parse_json(line, file, number), Location(file, number)) for number, line in lines if line.strip()]
    return [(row.others | row.cells, row.location) for row in read_table(path, COLUMNS, COLUMNS)]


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


def _entry(listed: Any, separator: re.Pattern[str]) -> CatalogEntry:
    if not isinstance(listed, dict):
        raise ValueError(f"this is no entry. {_SHAPE}")
    aliases: list[Any] = []
    for given in _alias_fields(listed):
        aliases += separator.split(given) if isinstance(given, str) else given if isinstance(given, list) else [given]
    entry = CatalogEntry(
        _text(_field(listed, "id"), "id"),
        _text(_field(listed, "name"), "name"),
        tuple(filter(None, (_text(alias, "aliases") for alias in aliases))),
        {str(key): plain(value) for key, value in listed.items() if _meaning(key) is None} or None,
    )
    if not entry.id or not entry.name:
        raise ValueError(f"the entry has no {'name' if entry.id else 'id'}. {_SHAPE}")
    if max(map(len, (entry.name, *entry.aliases))) > MAX_NAME_LENGTH:
        raise ValueError(f"a name is over the limit of {MAX_NAME_LENGTH} characters. Separate aliases with '|'.")
    return entry


def _field(listed: dict[Any, Any], name: str) -> Any:
    return listed[name] if name in listed else next((listed[key] for key in listed if _meaning(key) == name), None)


def _alias_fields(listed: dict[Any, Any]) -> list[Any]:
    """Aliases may have a column each: "alias 1", "alias 2"."""
    return [value for key, value in listed.items() if value and _meaning(key) == "aliases"]


@lru_cache(maxsize=256)
def _meaning(key: Any) -> str | None:
    """`id`, `name` or `aliases`. None for any other key or header."""
    name = header_key(str(key))
    return name if name in COLUMNS else "aliases" if _ALIASES.fullmatch(name) else None


def _commas_separate(listed: list[_Listed]) -> bool:
    """Whether the file's commas stand between aliases, as in "Athina, Atenas", or within one: "Portland, OR"."""
    cells = [
        (cell, fields, location)
        for fields, location in listed
        if isinstance(fields, dict) and len(own := _alias_fields(fields)) == 1
        for cell in own
        if isinstance(cell, str)
    ]
    if any(_BETWEEN_ALIASES.search(cell) for cell, _, _ in cells):
        return False
    doubtful = None
    for cell, fields, location in cells:
        if "," in cell:
            name = set(_words(str(_field(fields, "name"))))
            first, rest = cell.split(",", 1)
            if "," in rest or name.isdisjoint(_words(first)):
                return True
            if not (rest.isupper() or name.issuperset(_words(rest))):
                doubtful = doubtful or (cell, location)
    if doubtful:
        warn(f"\"{doubtful[0]:.60}\" is read as one alias. If it is two, write '|' between them.", doubtful[1])
    return False


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold_case(text))


def _text(value: Any, field: str) -> str:
    if isinstance(value, dict | list | bool):
        raise ValueError(f"the entry's '{field}' must be text, not {value!r:.60}.")
    return "" if value is None else unicodedata.normalize("NFC", " ".join(str(value).split()))
