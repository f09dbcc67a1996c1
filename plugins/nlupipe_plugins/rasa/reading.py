"""What Rasa's YAML, Markdown and JSON have in common."""

import os
import re
from pathlib import Path
from typing import Any

from nlupipe import Annotation, Example, Location
from nlupipe.data import DataFile, Lookup
from nlupipe.plugin import read_text, warn
from nlupipe_plugins.rasa.annotations import parse_annotations

KINDS = ("intent", "synonym", "regex", "lookup")

_RASA_CONFIG = re.compile(
    r"^(?:recipe|policies|assistant_id):|DIETClassifier|WhitespaceTokenizer|Spacy|_embeddings", re.MULTILINE
)
_PROJECT_WITHIN_LEVELS = 4


def labelled(
    text: str, label: str, entities: tuple[Annotation, ...], metadata: dict[str, Any], location: Location
) -> Example:
    """An example whose label may be a retrieval intent such as `faq/hours`."""
    intent, _, key = label.strip().partition("/")
    if intent and key:
        return Example(text, intent, entities, label.strip(), metadata, location)
    return Example(text, label.strip(), entities, None, metadata, location)


def annotated(source: str, label: str, metadata: dict[str, Any], file: DataFile, location: Location) -> Example:
    """The example that a line in Rasa's notation stands for. What is wrong with it is reported."""
    parsed = parse_annotations(source)
    for error in parsed.errors:
        file.report(error, location)
    for mistake in parsed.mistakes:
        report_mistake(mistake, file, location)
    for doubt in parsed.doubts:
        warn(doubt, location)
    return labelled(parsed.text, label, parsed.entities, metadata, location)


def report_mistake(message: str, file: DataFile, location: Location) -> None:
    """A fault that Rasa lets pass. It is an error, except in a Rasa project, which has to train as it is."""
    if in_rasa_project(file):
        warn(message, location)
    else:
        file.report(message, location)


def in_rasa_project(file: DataFile) -> bool:
    """Whether a folder above the file has a domain, or a config of Rasa's."""
    return any(map(_is_rasa_project, _folders_above(file)))


def listed_lookup(name: str, entries: tuple[str, ...], file: DataFile, location: Location) -> list[Lookup]:
    """A sole entry that is the path of a text file stands for that file's lines."""
    if len(entries) == 1 and entries[0].endswith(".txt") and _find_lookup_file(entries[0], file):
        return lookup_from_file(name, entries[0], file, location)
    return [Lookup(name, entries, location)]


def lookup_from_file(name: str, stated_path: str, file: DataFile, location: Location) -> list[Lookup]:
    """The lookup whose entries are a file's lines. Empty, with a report, if the file is missing."""
    if (path := _find_lookup_file(stated_path, file)) is None:
        cause = f"the lookup '{name}' names the file '{stated_path:.200}', which does not exist"
        report_mistake(f"{cause}. Correct the path, or if it is an entry, start it with '- '.", file, location)
        return []
    return [Lookup(name, tuple(filter(None, map(str.strip, read_text(path).split("\n")))), location)]


def _find_lookup_file(stated_path: str, file: DataFile) -> Path | None:
    """Rasa looks in the folder where it runs, which is one of those above the data."""
    candidates = (folder / stated_path.replace("\\", "/") for folder in (*_folders_above(file), Path()))
    return next((path for path in candidates if os.path.isfile(path)), None)


def _folders_above(file: DataFile) -> list[Path]:
    return list(file.path.absolute().parents[:_PROJECT_WITHIN_LEVELS])


def _is_rasa_project(folder: Path) -> bool:
    if any(os.path.isfile(folder / name) for name in ("domain.yml", "domain.yaml")):
        return True
    configs = [path for name in ("config.yml", "config.yaml") if os.path.isfile(path := folder / name)]
    return any(_RASA_CONFIG.search(re.sub("#.*", "", DataFile(path).head)) for path in configs)
