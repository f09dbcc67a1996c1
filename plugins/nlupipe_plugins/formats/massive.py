"""MASSIVE's JSON lines, whose `annot_utt` marks slots as `[time : five am]`."""

import re

from nlupipe import DataFormat, Example, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import SPLIT_WORDS, LocatedDict
from nlupipe_plugins.formats.json_lines import json_records
from nlupipe_plugins.formats.vendors.texts import note_language
from nlupipe_plugins.reading.fields import join_pieces, text_field

_SLOT = re.compile(r"\[\s*+([^\[\]:\s]++)\s*+:\s*+([^\[\]]*+)\]")


class Massive(DataFormat):
    """Utterances of one locale, with their slots in brackets."""

    name = "massive"
    has_splits = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By its annotated utterances."""
        return file.head.lstrip().startswith(("{", "[")) and '"annot_utt"' in file.head[:2000]

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The rows of the part that is asked for."""
        data = TrainingData()
        parts, locale = set(), ""
        for record in json_records(file):
            with file.reporting():
                parts.add(part := text_field(record, "partition", options.split))
                if SPLIT_WORDS.get(part) == options.split:
                    data.examples.append(_example(record))
                    locale = text_field(record, "locale", "")
        if parts and options.split not in map(SPLIT_WORDS.get, parts):
            raise NlupipeError(f"the file has no {options.split} part. It has: {', '.join(sorted(parts))}.")
        note_language(locale, data)
        return data


def _example(record: LocatedDict) -> Example:
    pieces = _SLOT.split(text_field(record, "annot_utt"))
    marked: list[tuple[str, str | None]] = [(pieces[0], None)]
    for slot, text, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        marked += [(text, slot), (after, None)]
    # In languages written without spaces, only the annotated form has spaces around its slots.
    text, spans = join_pieces(_spaced_like(text_field(record, "utt", ""), marked) or marked)
    return Example(text, text_field(record, "intent"), spans, location=record.location)


def _spaced_like(text: str, pieces: list[tuple[str, str | None]]) -> list[tuple[str, str | None]] | None:
    """The pieces as slices of `text`, if the two differ in spacing alone."""
    if "".join(text.split()) != "".join(word for piece, _ in pieces for word in piece.split()):
        return None
    slices, start = [], 0
    for piece, slot in pieces:
        end = start
        for letter in "".join(piece.split()):
            end = text.index(letter, end) + 1
        slices.append((text[start:end], slot))
        start = end
    return slices
