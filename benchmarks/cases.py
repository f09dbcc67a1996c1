"""The model-labelled cases in `cases`, beside the data folder. Each stands for a kind of fault."""

import json
from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nlupipe
from benchmarks.rows import Row
from nlupipe import Model

Case = dict[str, Any]
_KINDS = {"intent": "train", "lookup": "lookup", "regex": "regex", "synonym": "synonym"}
_GREETINGS = {"greet": ["hello", "good morning"], "thank": ["thanks", "thank you"]}


def run(data: Path) -> list[Row]:
    """The notes name the kinds that fail."""
    return [
        _row(data, "messages", "Intents", "cases of reported faults, `default`", _is_understood, 100),
        _row(data, "understanding", "Small bots", "cases of hard messages, `default`", _is_understood, 90),
        _row(data, "phrases", "Values and catalogues", "cases of phrases to be read whole", _has_its_value, 100),
    ]


def _row(data: Path, file: str, table: str, work: str, holds: Callable[[Case], bool], target: float) -> Row:
    cases = [json.loads(line) for line in (data.parent / f"cases/{file}.jsonl").read_text("utf-8").splitlines()]
    failed = [case["why"] for case in cases if not holds(case)]
    note = f"failed: {'; '.join(failed)}" if failed else ""
    return Row(table, f"the {len(cases)} {work}", 100 * (1 - len(failed) / len(cases)), target=target, note=note)


def _is_understood(case: Case) -> bool:
    """An entity is checked on the keys that the case gives it."""
    result = _model(case, {"extends": "default"} | case.get("config", {})).parse(case["text"])
    found, intent = result.to_dict()["entities"], result.intent.name
    wanted = case.get("entities", found)
    return (
        case.get("intent", intent) == intent != case.get("not_intent")
        and len(found) == len(wanted)
        and all(theirs.items() <= ours.items() for ours, theirs in zip(found, wanted, strict=True))
    )


def _has_its_value(case: Case) -> bool:
    """The type is declared and never annotated. A duration is compared in seconds."""
    declared = {key: case[key] for key in ("type", "prefer") if key in case}
    config = {"extends": "lite", "language": case["language"], "entities": {"value": declared}}
    moment = datetime.fromisoformat(case["reference_time"]) if "reference_time" in case else None
    result = _model({"train": _GREETINGS}, config).parse(
        case["text"], reference_time=moment, timezone=case.get("timezone")
    )
    if len(result.entities) != 1:
        return case["value"] is None and not result.entities
    info = result.entities[0].additional_info or {}
    value = info.get("normalized", {}).get("value", result.entities[0].value)
    return bool(value == case["value"]) and all(info.get(key) == case[key] for key in {"currency", "grain"} & {*case})


def _model(case: Case, config: dict[str, Any]) -> Model:
    items = [
        {kind: name, "examples": "".join(f"- {line}\n" for line in lines)}
        for kind, key in _KINDS.items()
        for name, lines in case.get(key, {}).items()
    ]
    return _trained(json.dumps(items, ensure_ascii=False), json.dumps(config))


@cache
def _trained(items: str, config: str) -> Model:
    """Many cases share a bot."""
    with TemporaryDirectory() as folder:
        Path(folder, "nlu.yml").write_text(f"nlu: {items}", "utf-8")
        return nlupipe.train(folder, json.loads(config))
