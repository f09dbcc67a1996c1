"""The Markdown of Rasa 1: training data in `## intent:name` sections, and the responses of retrieval intents."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nlupipe import DataFormat, Location, TrainingData
from nlupipe.data import DataFile, ReadOptions, Regex, Synonym
from nlupipe.plugin import suggest, warn
from nlupipe_plugins.rasa.reading import KINDS, annotated, listed_lookup, lookup_from_file, report_mistake

_NLU_HEADING = re.compile(rf"^[ \t]*+##[ \t]*+(?:{'|'.join(KINDS)})[ \t]*+:", re.MULTILINE)
_TURN = re.compile(r"^\*[ \t]*+(.*)", re.MULTILINE)
_RESPONSE_KEY = re.compile(r"[^\s/:{]++/[^\s:{]++\s*+")


class _Section(NamedTuple):
    heading: str
    location: Location
    lines: list[tuple[str, Location]]


class RasaMarkdown(DataFormat):
    """Sections of examples, synonyms, regexes and lookups, or a file of responses."""

    name = "markdown"

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By its headings."""
        if file.suffix != ".md" or not file.head:
            return file.named and bool(_NLU_HEADING.search(file.head))
        # Stories hold nothing for us, and are no mistake either.
        is_stories = file.head.lstrip().startswith("##") and bool(_TURN.search(file.head))
        return bool(_NLU_HEADING.search(file.head)) or _is_responses(file.head) or is_stories

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Each section. Stories give nothing."""
        data = TrainingData()
        if _NLU_HEADING.search(file.text):
            for section in _sections(file):
                with file.reporting():
                    _add_section(section, data, file)
        elif _is_responses(file.head):
            variations: list[dict[str, str]] = []
            for line, _ in _lines(file):
                if line.startswith("*"):
                    variations = data.responses.setdefault(f"utter_{line[1:].strip()}", [])
                elif line.startswith("-"):
                    variations.append({"text": line[1:].strip()})
        return data


def _is_responses(text: str) -> bool:
    turns = _TURN.findall(text.rpartition("\n")[0])
    return bool(turns) and "##" in text and all(map(_RESPONSE_KEY.fullmatch, turns))


def _lines(file: DataFile) -> Iterator[tuple[str, Location]]:
    """The lines that are not empty, without HTML comments."""
    before, *commented = file.text.split("<!--")
    pieces, is_open = [before], False
    for piece in commented:
        comment, closing, after = piece.partition("-->")
        pieces.append("\n" * comment.count("\n") + after)
        is_open = not closing
    if is_open:
        file.report("a comment has no closing '-->'. Add it.", file.at(file.text.rpartition("<!--")[0].count("\n") + 1))
    for number, line in enumerate("".join(pieces).split("\n"), 1):
        if line.strip():
            yield line.strip(), file.at(number)


def _sections(file: DataFile) -> list[_Section]:
    sections: list[_Section] = []
    for line, location in _lines(file):
        if line.startswith("##") and ":" in line:
            sections.append(_Section(line.lstrip("#"), location, []))
        elif sections and not line.startswith("#"):
            sections[-1].lines.append((line, location))
    return sections


def _add_section(section: _Section, data: TrainingData, file: DataFile) -> None:
    kind, name = map(str.strip, section.heading.split(":", 1))
    items = [(line[1:].strip(), place) for line, place in section.lines if line[0] in "-*+" and line[1:].strip("-")]
    if kind not in KINDS or not name:
        fix = suggest(kind, KINDS) if name else "Name it after the ':'."
        report_mistake(f"the section '{section.heading.strip():.60}' is not read. {fix}", file, section.location)
        return
    for line, location in section.lines:
        if line[0] in "-*+":
            continue
        if kind == "lookup":
            data.lookups += lookup_from_file(name, line, file, location)
        else:
            warn(f"\"{line:.60}\" is left out. Start it with '- '.", location)
    texts = tuple(text for text, _ in items)
    if kind == "intent":
        data.examples += [annotated(text, name, {}, file, location) for text, location in items]
    elif kind == "regex":
        data.regexes += [Regex(name, pattern, location) for pattern, location in items]
    elif kind == "synonym" and texts:
        data.synonyms.append(Synonym(name, texts, section.location))
    elif texts:
        data.lookups += listed_lookup(name, texts, file, section.location)
