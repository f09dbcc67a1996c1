"""Real sentences of the public corpora, cut into pieces that the templates can reuse."""

from __future__ import annotations

import gzip
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .grammar import Piece


@dataclass
class Sentence:
    """Pieces of text, with the labels of the whole: `metadata` goes to the output as it is."""

    pieces: list[Piece]
    intent: str | None = None
    metadata: dict[str, Any] = field(default_factory=dict)


@dataclass
class Corpora:
    """What the generators take from the corpora."""

    sentences: list[Sentence] = field(default_factory=list)
    """What users said, less the sentences that may refuse something."""
    orders: list[Sentence] = field(default_factory=list)
    """The verb phrases of those that are orders."""
    harmless: list[Sentence] = field(default_factory=list)
    """Those that hold a negation and refuse nothing."""
    values: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The values of each `corpus.slot`."""


def _pieces(corpus: str, row: dict[str, Any], start: int = 0) -> list[Piece]:
    pieces = []
    for begin, end, slot in sorted(row["entities"]):
        if begin >= start:
            pieces += [Piece(row["text"][start:begin]), Piece(row["text"][begin:end], slot, f"{corpus}.{slot}")]
            start = end
    return [piece for piece in (*pieces, Piece(row["text"][start:].rstrip(" .?!"))) if piece.text]


def read_corpora(folder: Path, labels: dict[str, Any]) -> Corpora:
    """Read every `*.jsonl.gz` of `folder`, sorting its sentences by the word lists of `labels`."""
    order = re.compile(rf"(?:{labels['polite']} )*(?=({'|'.join(labels['verbs'].split())}) [^.?!]*[.?!]?$)", re.I)
    maybe_refusal = re.compile(labels["maybe_refusal"], re.I)
    negation = re.compile(r"n ?' ?t\b|\b(no|not|never|nothing)\b", re.I)
    corpora = Corpora()
    for path in sorted(folder.glob("*.jsonl.gz")):
        corpus = path.name.split(".")[0]
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            rows = [json.loads(line) for line in lines]
        for row in rows:
            metadata = row.get("metadata", {})
            for start, end, slot in row["entities"]:
                corpora.values[f"{corpus}.{slot}"].append(row["text"][start:end])
            if metadata.get("speaker") == "system" and negation.search(row["text"]) and "?" not in row["text"]:
                corpora.harmless.append(Sentence(_pieces(corpus, row), None, {"unmarked": metadata["unmarked"]}))
            if metadata.get("speaker") == "system" or maybe_refusal.search(row["text"]):
                continue
            known = {key: metadata[key] for key in ("acts", "unmarked") if key in metadata}
            sentence = Sentence(_pieces(corpus, row), None, known)
            if negation.search(row["text"]):
                corpora.harmless.append(sentence)
                continue
            corpora.sentences.append(sentence)
            if opening := order.match(row["text"]):
                row["text"] = row["text"][: opening.end() + 1].lower() + row["text"][opening.end() + 1 :]
                corpora.orders.append(Sentence(_pieces(corpus, row, opening.end()), None, known))
    corpora.values = {rule: sorted(set(values)) for rule, values in corpora.values.items()}
    return corpora
