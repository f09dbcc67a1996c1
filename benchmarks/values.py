"""Dates and clock times against the labels of NLU++ (Casanueva et al. 2022), and the time to find all types."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from time import process_time
from typing import Any

from benchmarks.rows import Row
from nlupipe import Context, Message, Settings, Training, TrainingData
from nlupipe_plugins.values.grammar.finder import find
from nlupipe_plugins.values.steps.components import ValueNormalizer
from nlupipe_plugins.values.steps.declared import TYPES

_TABLE = "Values and catalogues"
_NOW = datetime(2022, 3, 15, 9, tzinfo=UTC)
_SLOTS = {f"{kind}{side}" for kind in ("date", "time") for side in ("", "_from", "_to")}
_TUNED_ON, _ALL_FOLDS = range(10), range(20)


def run(data: Path) -> list[Row]:
    folder = data / "nlupp-banking"
    everything, seen = labelled_phrases(folder, _ALL_FOLDS), labelled_phrases(folder, _TUNED_ON)
    unseen = {text: label for text, label in everything.items() if text not in seen}
    sentences = list(dict.fromkeys(row["text"] for row in _rows(folder, _ALL_FOLDS)))
    with_values = list(dict.fromkeys(row["text"] for row in _rows(folder, _ALL_FOLDS) if row.get("slots")))
    peers = "not measured here: dateparser 63, puckling 63, ctparse 56"
    return [
        Row(
            _TABLE, f"NLU++: all {len(everything)} phrases, as tagged spans", _score(everything), target=88, note=peers
        ),
        Row(_TABLE, f"NLU++: the {len(unseen)} that folds 0-9, used for tuning, lack", _score(unseen), target=88),
        Row(_TABLE, "NLU++: all phrases, found with no tagger", _score(everything, tagged=False), target=88),
        Row(_TABLE, "all types in a sentence of NLU++", _milliseconds(sentences), "ms", 0.3, True),
        Row(_TABLE, "all types in a sentence with a slot", _milliseconds(with_values), "ms", 0.3, True),
    ]


def labelled_phrases(folder: Path, folds: Iterable[int]) -> dict[str, dict[str, int]]:
    """Each distinct date or clock phrase that is not bare digits, with its first label."""
    phrases: dict[str, dict[str, int]] = {}
    for row in _rows(folder, folds):
        for name, slot in row.get("slots", {}).items():
            if name in _SLOTS and isinstance(slot.get("value"), dict) and not slot["text"].isdigit():
                phrases.setdefault(slot["text"], slot["value"])
    return phrases


def is_right(normalizer: ValueNormalizer, text: str, label: dict[str, int], tagged: bool) -> bool:
    message = Message(text, Context(_NOW, UTC))
    if tagged:
        message.add_entity("time", 0, len(text))
    normalizer.process(message)
    if len(message.entities) != 1 or not message.entities[0].additional_info:
        return False
    value = message.entities[0].value
    moment = datetime.fromisoformat(value if isinstance(value, str) else value["from"] or value["to"])
    return all(getattr(moment, part) == label[part] for part in label.keys() - {"year"})


def normalizer_for(*types: Any) -> ValueNormalizer:
    return ValueNormalizer(dimensions=types).fitted(Training.of(TrainingData(), Settings("en-GB")))


def _rows(folder: Path, folds: Iterable[int]) -> list[dict[str, Any]]:
    return [row for fold in folds for row in json.loads((folder / f"fold{fold}.json").read_bytes())]


def _score(phrases: dict[str, dict[str, int]], tagged: bool = True) -> float:
    normalizer = normalizer_for("time")
    return 100 * sum(is_right(normalizer, text, label, tagged) for text, label in phrases.items()) / len(phrases)


def _milliseconds(sentences: list[str]) -> float:
    """The mean processor time, on distinct sentences that the finder's cache has not seen."""
    normalizer = normalizer_for(*TYPES)
    normalizer.process(Message("warm up on 5 May"))
    find.cache_clear()
    messages = [Message(text, Context(_NOW, UTC)) for text in sentences]
    started = process_time()
    for message in messages:
        normalizer.process(message)
    return 1000 * (process_time() - started) / len(messages)
