"""nlupipe beside SetFit, fastText and spaCy, on the small bots and HINT3, in one run on one core."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks import tools
from benchmarks.rows import Row, percent_f1
from benchmarks.sets import CUREKART, SOFMATTRESS, PublicSet
from benchmarks.small_bots import BOTS
from benchmarks.timing import on_core, output_of
from nlupipe import Example

_INTENT_BOTS = (
    CUREKART,
    SOFMATTRESS,
    PublicSet("financial10 (dev)", "small/financial10/train.jsonl", "small/financial10/dev.jsonl"),
    PublicSet("near_banking", "small/near_banking/train.jsonl", "small/near_banking/test.jsonl"),
)
_SLOT_BOTS = tuple(PublicSet(bot, f"small/{bot}/train.jsonl", f"small/{bot}/test.jsonl") for bot in BOTS)
_PEERS = {"SetFit": _INTENT_BOTS, "fastText": _INTENT_BOTS, "spaCy": _INTENT_BOTS + _SLOT_BOTS}
_OURS = ("default", "lite")
_CLOSE_POINTS, _TIMES_FASTER = 3, 2


class Figures(NamedTuple):
    """Intent accuracy or slot F1 in percent, and CPU seconds."""

    score: float
    train: float
    one: float


def run(data: Path, peers_python: Path, work: Path) -> list[Row]:
    """Each tool has a process of its own."""
    with on_core():
        figures = {peer: measured(peer, bots, data, peers_python, work) for peer, bots in _PEERS.items()}
        ours = {own: measured(own, _INTENT_BOTS + _SLOT_BOTS, data, Path(sys.executable), work) for own in _OURS}
    return list(rows(ours | figures))


def measured(tool: str, bots: tuple[PublicSet, ...], data: Path, python: Path, work: Path) -> dict[PublicSet, Figures]:
    """No peer rejects, so intents are scored on the in-scope messages, before any gate."""
    given: list[dict[str, Any]] = []
    for bot in bots:
        training, has_slots = bot.train(data), bot in _SLOT_BOTS
        test = [example for example in bot.test(data).examples if has_slots or example.intent in training.intents]
        learnt = list(map(_sentence if has_slots else _without_entities, training.examples))
        given.append({"train": learnt, "test": list(map(_sentence, test)), "has_slots": has_slots})
    (work / "bots.json").write_text(json.dumps(given))
    results = json.loads(output_of(python, tools.__file__, tool, work / "bots.json").splitlines()[-1])
    return {
        bot: Figures(_score(own, result["answers"]), result["train"], result["one"])
        for bot, own, result in zip(bots, given, results, strict=True)
    }


def _sentence(example: Example) -> tools.Sentence:
    spans = [(span.start, span.end, span.entity) for span in example.entities]
    expected = example.metadata.get("expected_entities", [])
    return {"text": example.text, "intent": example.intent, "entities": spans, "expected": expected}


def _without_entities(example: Example) -> tools.Sentence:
    return _sentence(example) | {"entities": []}


def _score(bot: dict[str, Any], answers: list[Any]) -> float:
    if bot["has_slots"]:
        return percent_f1((map(tuple, spans) for spans in answers), (own["entities"] for own in bot["test"]))
    return 100 * fmean(answer == own["intent"] for answer, own in zip(answers, bot["test"], strict=True))


def rows(figures: Mapping[str, Mapping[PublicSet, Figures]]) -> Iterator[Row]:
    """The short table of means, the table by bot, and the targets."""
    for tool, by_bot in figures.items():
        title = f"nlupipe `{tool}`" if tool in _OURS else tool
        for metric, kind, bots in (("intents, %", "", _INTENT_BOTS), ("slot F1", " with slots", _SLOT_BOTS)):
            if own := [by_bot[bot] for bot in bots if bot in by_bot]:
                score, train, one = map(fmean, zip(*own, strict=True))
                cells = {metric: score, f"train{kind}, s": train, f"parse{kind}, ms": 1e3 * one}
                yield from (Row("Choosing a tool", title, value, column) for column, value in cells.items())
    for bot in _INTENT_BOTS + _SLOT_BOTS:
        work = f"{bot.title}: {'slot F1' if bot in _SLOT_BOTS else 'intents'}"
        for tool, by_bot in figures.items():
            if bot in by_bot:
                yield Row("Peers by bot", work, by_bot[bot].score, f"`{tool}`" if tool in _OURS else tool)
    for peer in _PEERS:
        yield from _targets(peer, figures["default"], figures[peer])


def _targets(peer: str, ours: Mapping[PublicSet, Figures], theirs: Mapping[PublicSet, Figures]) -> Iterator[Row]:
    """Each is judged on the bot that is worst for us. Speed has a target only where the peer is nearly as accurate."""
    leads = {bot: ours[bot].score - own.score for bot, own in theirs.items()}
    worst = min(leads, key=leads.__getitem__)
    note = f"on {worst.title}; the mean is {fmean(leads.values()):.1f}"
    yield Row("Peers", f"`default`'s smallest lead over {peer}", leads[worst], "points", 0, note=note)
    close = [bot for bot, lead in leads.items() if lead <= _CLOSE_POINTS]
    among = f"the {len(close)} where it is within" if close else f"{len(leads)}; on none is it within"
    for work, key in (("training", "train"), ("one parse", "one")):
        ratio, title = min((getattr(theirs[bot], key) / getattr(ours[bot], key), bot.title) for bot in close or leads)
        note = f"on {title}, the worst of {among} {_CLOSE_POINTS} points"
        target = _TIMES_FASTER if close else None
        yield Row("Peers", f"`default` beside {peer}: {work}", ratio, "times as fast", target, note=note)
