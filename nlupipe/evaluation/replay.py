"""Parses the texts of logged results again, and groups what the model now answers differently."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from os import PathLike
from pathlib import Path
from typing import Any, Literal, NamedTuple

from nlupipe.core.message import FALLBACK_INTENT
from nlupipe.core.result import chosen_response
from nlupipe.core.training import Progress
from nlupipe.data.logs import EXPECTED_RECORD, read_results, reading_record
from nlupipe.errors import Location, NlupipeError, warn
from nlupipe.evaluation.spans import LabelledSpan
from nlupipe.evaluation.values import same_value
from nlupipe.limits import MAX_TEXT_LENGTH
from nlupipe.model.model import Model

_SCOPE_KEYS = ("expected_intents", "expected_entities", "allowed_intents")
_BATCH_SIZE = 256
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Change(NamedTuple):
    """One way in which answers differ from the log."""

    kind: Literal["intent", "response", "entity", "value"]
    title: str
    """Such as `greet -> goodbye` or `city no longer found`."""


class ChangedText(NamedTuple):
    """A logged text with a change, and what changed in it, such as `"2" -> 2`."""

    text: str
    detail: str


@dataclass
class Replay:
    """How many messages a log holds, how many of them are now answered differently, and how."""

    messages: int = 0
    changed: int = 0
    groups: dict[Change, Counter[ChangedText]] = field(default_factory=lambda: defaultdict(Counter))
    first_lines: dict[str, int] = field(default_factory=dict)
    """Where the log first has each changed text."""

    def to_dict(self) -> dict[str, Any]:
        """The largest group comes first, and in each the most frequent text."""
        changes = [
            {
                "kind": change.kind,
                "change": change.title,
                "count": texts.total(),
                "messages": [
                    {"text": text, "detail": detail, "count": times, "line": self.first_lines[text]}
                    for (text, detail), times in texts.most_common()
                ],
            }
            for change, texts in sorted(self.groups.items(), key=lambda group: -group[1].total())
        ]
        return {"messages": self.messages, "changed": self.changed, "changes": changes}


class _Answer(NamedTuple):
    """What a client reads of a result."""

    intent: str
    response: str | None
    values: dict[LabelledSpan, list[Any]]
    """Rasa reports a span once for each extractor that found it."""

    @classmethod
    def of(cls, result: dict[str, Any]) -> "_Answer":
        named = result["intent"]
        intent = str((named.get("name") if isinstance(named, dict) else named) or FALLBACK_INTENT)
        chosen = chosen_response(result, intent)
        # A selector answers every message, and a client reads it only for the intents that it has responses for.
        response = chosen.name if chosen and chosen.name.startswith(f"{intent}/") else None
        values = defaultdict(list)
        for entity in result.get("entities") or ():
            names = (str(name or "") for name in (entity["entity"], entity.get("role"), entity.get("group")))
            slot = LabelledSpan(int(entity.get("start") or 0), int(entity.get("end") or 0), *names)
            values[slot].append(entity.get("value"))
        return cls(intent, response, dict(values))


class _Logged(NamedTuple):
    place: Location
    text: str
    answer: _Answer
    reference_time: str | None
    timezone: str | None
    scope: dict[str, Any]
    """What the request said that the bot expects or allows."""


def replay_log(
    model: Model,
    log: str | PathLike[str],
    *,
    reference_time: str | None = None,
    timezone: str | None = None,
    progress: Progress = lambda status: None,
) -> Replay:
    """Parses the messages of a log again, and groups the answers that differ from the logged ones.

    Args:
        model: The model to try.
        log: A file of JSON lines: parse results, or Rasa's events or trackers.
        reference_time: The moment of the lines that state none.
        timezone: The time zone of the lines that state none.
        progress: Is called with a line of status.

    Returns:
        The changes, grouped and counted.

    Examples:
        >>> replay_log(model, "log.jsonl").changed
        12
    """
    replay = Replay()
    model.parse("", reference_time=reference_time, timezone=timezone)  # A bad time or zone is no fault of the log.
    undated_times = False
    requests = groupby(
        _read(Path(log)), lambda line: (line.reference_time or reference_time, line.timezone or timezone, line.scope)
    )
    for (moment, zone, scope), lines in requests:
        while batch := list(islice(lines, _BATCH_SIZE)):
            texts = list(dict.fromkeys(line.text for line in batch if len(line.text) <= MAX_TEXT_LENGTH))
            try:
                results = model.parse_many(texts, reference_time=moment, timezone=zone, **scope)
            except NlupipeError as error:
                raise NlupipeError(error.at(batch[0].place)) from error
            answers = {result.text: _Answer.of(result.to_dict()) for result in results}
            undated_times |= not moment and any(_is_time(one.value) for found in results for one in found.entities)
            for line in batch:
                _note(replay, line, answers.get(line.text) or _Answer("(refused as too long)", None, {}))
            progress(f"Compared {replay.messages:,} messages")
    if not replay.messages:
        raise NlupipeError(f"the log holds no parse result. {EXPECTED_RECORD}", Location(str(log)))
    if undated_times and any(change.kind == "value" for change in replay.groups):
        warn(
            "some lines have no 'reference_time' or 'timestamp', so words like \"tomorrow\" were read from today. "
            "Add either to the log, or pass --reference-time."
        )
    return replay


def _note(replay: Replay, line: _Logged, answer: _Answer) -> None:
    replay.messages += 1
    if changes := list(_changes(line.text, line.answer, answer)):
        replay.changed += 1
        replay.first_lines.setdefault(line.text, line.place.line or 0)
        for change, detail in changes:
            replay.groups[change][ChangedText(line.text, detail)] += 1


def _changes(text: str, old: _Answer, new: _Answer) -> Iterator[tuple[Change, str]]:
    def quoted(slot: LabelledSpan) -> str:
        return _json(text[slot.start : slot.end])

    def same_value_as_before(before: LabelledSpan, after: LabelledSpan) -> Iterator[tuple[Change, str]]:
        value, earlier = new.values[after][0], old.values[before]
        # A client notices "2" becoming 2, but not the same moment in another spelling.
        if not any(isinstance(one, str) == isinstance(value, str) and same_value(one, value) for one in earlier):
            yield Change("value", after.label), f"{_json(earlier[0])} -> {_json(value)}"

    if old.intent != new.intent:
        yield Change("intent", f"{old.intent} -> {new.intent}"), ""
    elif old.response and old.response != new.response:
        yield Change("response", f"{old.response} -> {new.response or 'no response'}"), ""
    added = sorted(new.values.keys() - old.values.keys())
    for slot in sorted(old.values):
        if slot in new.values:
            yield from same_value_as_before(slot, slot)
            continue
        touching = [other for other in added if other.start <= slot.end and slot.start <= other.end]
        moved = next((other for other in touching if other.label == slot.label), None)
        renamed = next((other for other in touching if (other.start, other.end) == (slot.start, slot.end)), None)
        if moved:
            added.remove(moved)
            yield Change("entity", f"{slot.label} has another span"), f"{quoted(slot)} -> {quoted(moved)}"
            yield from same_value_as_before(slot, moved)
        elif renamed:
            added.remove(renamed)
            yield Change("entity", f"{slot.label} -> {renamed.label}"), quoted(slot)
            yield from same_value_as_before(slot, renamed)
        else:
            yield Change("entity", f"{slot.label} no longer found"), quoted(slot)
    for slot in added:
        yield Change("entity", f"{slot.label} newly found"), quoted(slot)


def _is_time(value: Any) -> bool:
    """An ISO 8601 date, or an interval with one."""
    return any(map(_is_time, value.values())) if isinstance(value, dict) else bool(_ISO_DATE.match(str(value)))


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _read(path: Path) -> Iterator[_Logged]:
    masked = 0
    for line in read_results(path):
        with reading_record(line.place):
            answer = _Answer.of(line.result)
            scope = {key: [*map(str, line.result[key])] for key in _SCOPE_KEYS if line.result.get(key) is not None}
        if line.result.get("masked") is True:
            masked += 1
        else:
            yield _Logged(line.place, line.text, answer, line.reference_time, line.timezone, scope)
    if masked:
        warn(f"masked messages ({masked:,}) are left out, since the log lacks part of what their answers came from.")
