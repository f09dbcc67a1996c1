"""Values against Duckling's test corpora and the labels of NLU++ (Casanueva et al. 2022), and the time to find them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from math import isclose
from pathlib import Path
from time import process_time
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks.rows import Row
from nlupipe import Context, Entity, Message, Settings, Training, TrainingData
from nlupipe_plugins.values.steps.components import ValueNormalizer
from nlupipe_plugins.values.steps.declared import TYPES

_TABLE = "Values and catalogues"
_NOW = datetime(2022, 3, 15, 9, tzinfo=UTC)
_SLOTS = {f"{kind}{side}" for kind in ("date", "time") for side in ("", "_from", "_to")}
_TUNED_ON, _ALL_FOLDS = range(10), range(20)
_DUCKLING_TARGETS = {
    "English times": 82,
    "English holidays": 70,
    "English numbers, money, durations and measures": 88,
    "times in de, es, fr and pt": 85,
    "times in it and nl": 78,
    "holidays in other languages": None,
}


def run(data: Path) -> list[Row]:
    """All the rows. `data` holds `duckling`, `nlupp-banking` and `snips`."""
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
        *false_values(data),
        *duckling_rows(data / "duckling"),
    ]


def false_values(data: Path) -> list[Row]:
    """How often a value is found in a sentence whose labels say that it has none."""
    banking = {row["text"] for row in _rows(data / "nlupp-banking", _ALL_FOLDS) if not row.get("slots")}
    texts, tags = ((data / "snips" / "train" / name).read_text("utf-8").splitlines() for name in ("seq.in", "seq.out"))
    snips = {text for text, own in zip(texts, tags, strict=True) if "timeRange" not in own and "-year" not in own}
    rows = []
    for work, sentences, types in (
        ("NLU++ sentences with no slot that get a value of any type", banking, TYPES),
        ("SNIPS sentences with no time that get one", snips, ("time",)),
    ):
        found = sum(bool(_entities(normalizer_for(*types), text, Context(_NOW, UTC))) for text in sentences)
        rows.append(Row(_TABLE, work, 100 * found / len(sentences), lower_is_better=True, note=f"of {len(sentences)}"))
    return rows


def duckling_rows(folder: Path) -> list[Row]:
    """A case is right if one entity has Duckling's value, with Duckling's ends of intervals."""
    outcomes = defaultdict[str, Counter[str]](Counter)
    for file in sorted(folder.glob("*.jsonl")):
        language = file.name.split(".")[1]
        for case in map(json.loads, file.read_text("utf-8").splitlines()):
            outcomes[_group(case, language)][_outcome(case, language)] += 1
    rows = []
    for group, target in _DUCKLING_TARGETS.items():
        own = outcomes[group]
        note = f"of {own.total()}; {own['other']} more are read whole to another value, mostly by our conventions"
        rows.append(Row(_TABLE, f"Duckling: {group}", 100 * own["right"] / own.total(), target=target, note=note))
    everything = sum(outcomes.values(), Counter[str]())
    share = 100 * everything["fragment"] / everything.total()
    return [*rows, Row(_TABLE, "Duckling: answered wrongly from a part of the phrase", share, "%", 2, True)]


def _group(case: dict[str, Any], language: str) -> str:
    if case["type"] != "time":
        return "English numbers, money, durations and measures"
    if case.get("holiday"):
        return "English holidays" if language == "en" else "holidays in other languages"
    if language == "en":
        return "English times"
    return "times in it and nl" if language in ("it", "nl") else "times in de, es, fr and pt"


def _outcome(case: dict[str, Any], language: str) -> str:
    """A wrong answer is a `fragment` if its span lacks any word of the phrase, even a preposition."""
    zone, text = ZoneInfo(case["timezone"]), case["text"]
    context = Context(datetime.fromisoformat(case["reference_time"]).astimezone(zone), zone)
    found = _entities(normalizer_for(case["type"], language=language, duckling_ends=True), text, context)
    if not found:
        return "right" if case["value"] is None else "none"
    infos = [entity.additional_info or {} for entity in found]
    values = [info.get("normalized", {}).get("value", entity.value) for entity, info in zip(found, infos, strict=True)]
    if any(_is_same(value, case["value"]) for value in values):
        return "right"
    return "other" if any(entity.text.strip(" .") == text.strip(" .") for entity in found) else "fragment"


def _is_same(ours: Any, theirs: Any) -> bool:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return all(_is_same(ours.get(side), theirs.get(side)) for side in ("from", "to"))
    are_numbers = isinstance(ours, int | float) and isinstance(theirs, int | float)
    return isclose(ours, theirs, rel_tol=1e-6) if are_numbers else bool(ours == theirs)


def _entities(normalizer: ValueNormalizer, text: str, context: Context) -> list[Entity]:
    message = Message(text, context)
    normalizer.process(message)
    return message.entities


def labelled_phrases(folder: Path, folds: Iterable[int]) -> dict[str, dict[str, int]]:
    """Each distinct date or clock phrase that is not bare digits, with its first label."""
    phrases: dict[str, dict[str, int]] = {}
    for row in _rows(folder, folds):
        for name, slot in row.get("slots", {}).items():
            if name in _SLOTS and isinstance(slot.get("value"), dict) and not slot["text"].isdigit():
                phrases.setdefault(slot["text"], slot["value"])
    return phrases


def is_right(normalizer: ValueNormalizer, text: str, label: dict[str, int], tagged: bool) -> bool:
    """Whether a phrase has the one value that its label gives, the year aside."""
    message = Message(text, Context(_NOW, UTC))
    if tagged:
        message.add_entity("time", 0, len(text))
    normalizer.process(message)
    if len(message.entities) != 1 or not message.entities[0].additional_info:
        return False
    value = message.entities[0].value
    moment = datetime.fromisoformat(value if isinstance(value, str) else value["from"] or value["to"])
    return all(getattr(moment, part) == label[part] for part in label.keys() - {"year"})


@cache
def normalizer_for(*types: Any, language: str = "en-GB", duckling_ends: bool = False) -> ValueNormalizer:
    """A step that finds these types anywhere."""
    step = ValueNormalizer(dimensions=types, duckling_ends=duckling_ends)
    return step.fitted(Training.of(TrainingData(), Settings(language)))


def _rows(folder: Path, folds: Iterable[int]) -> list[dict[str, Any]]:
    return [row for fold in folds for row in json.loads((folder / f"fold{fold}.json").read_bytes())]


def _score(phrases: dict[str, dict[str, int]], tagged: bool = True) -> float:
    normalizer = normalizer_for("time")
    return 100 * sum(is_right(normalizer, text, label, tagged) for text, label in phrases.items()) / len(phrases)


def _milliseconds(sentences: list[str]) -> float:
    """The mean processor time."""
    normalizer = normalizer_for(*TYPES)
    normalizer.process(Message("warm up on 5 May"))
    messages = [Message(text, Context(_NOW, UTC)) for text in sentences]
    started = process_time()
    for message in messages:
        normalizer.process(message)
    return 1000 * (process_time() - started) / len(messages)
