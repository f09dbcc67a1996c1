"""Reads each corpus as lines with `text`, `intent`, `entities` (`[start, end, slot]`) and perhaps `metadata`."""

import csv
import gzip
import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path
from typing import Any, TypeAlias

from scripts.adapter.corpora import slot_kinds
from scripts.adapter.generated import generate

Line: TypeAlias = dict[str, Any]

_GENERATED_LINES = 100_000
_TWEET_MARKUP = re.compile(r"[@#&;/]|http|RT$")
_TWEET_WORDS = range(3, 22)


def read_corpus(folder: Path, corpus: str) -> Iterator[Line]:
    """From the generators, from a clone of the corpus in `folder`, or else from `folder/corpus.jsonl.gz`."""
    if corpus == "generated":
        yield from islice(generate(folder), _GENERATED_LINES)
    elif corpus == "multidogo":
        yield from _multidogo(folder / corpus)
    elif corpus == "wnut17":
        yield from _wnut(folder / corpus)
    else:
        with gzip.open(folder / f"{corpus}.jsonl.gz", "rt", encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def _multidogo(folder: Path) -> Iterator[Line]:
    """Its rarer slots are marked too loosely to learn from, so only sentences with the listed ones are kept."""
    for file in sorted(folder.glob("data/paper_splits/splits_annotated_at_sentence_level/*/train.tsv")):
        for row in csv.DictReader(file.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
            words, tags = row["utterance"].split(), row["slot-labels"].split()
            if len(words) == len(tags) and set(tags) <= {"O", *slot_kinds("multidogo")}:
                intent = None if "<div>" in row["intent"] else row["intent"]
                yield _tagged(words, tags) | {"intent": intent, "metadata": {"service": file.parent.name}}


def _wnut(folder: Path) -> Iterator[Line]:
    """The sentences of its posts that are as short as a message to a bot, and are plain words."""
    for name in ("wnut17train.conll", "emerging.dev.conll", "emerging.test.annotated"):
        rows = [line.split() for line in (folder / name).read_text(encoding="utf-8").splitlines()]
        for is_break, group in groupby(rows, lambda row: len(row) != 2 or not row[0].strip(".!?")):
            plain = [] if is_break else [row for row in group if not _TWEET_MARKUP.match(row[0])]
            if len(plain) in _TWEET_WORDS:
                yield _tagged([word for word, _ in plain], [tag for _, tag in plain]) | {"intent": None}


def _tagged(words: Sequence[str], tags: Sequence[str]) -> Line:
    """A tag is `O`, or a slot with or without `B-` and `I-`."""
    entities: list[list[Any]] = []
    start = 0
    for word, tag in zip(words, tags, strict=True):
        slot = re.sub("^[BI]-", "", tag)
        if entities and entities[-1][1:] == [start - 1, slot] and not tag.startswith("B-"):
            entities[-1][1] = start + len(word)
        elif tag != "O":
            entities.append([start, start + len(word), slot])
        start += len(word) + 1
    return {"text": " ".join(words), "entities": entities}
