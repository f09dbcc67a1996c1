"""A result as a person reads it on a terminal."""

import json
import re

import click

from nlupipe import Entity, Result
from nlupipe.core.trace import StepReport
from nlupipe.errors import shortened_list

_COLOURS = ("cyan", "magenta", "green", "yellow", "blue")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_RUNNER_UP_FROM = 0.1


def render(result: Result) -> str:
    """The text with its entities marked, and a row for the intent and for each entity."""
    types = dict.fromkeys(entity.entity for entity in result.entities)
    colours = {name: _COLOURS[position % len(_COLOURS)] for position, name in enumerate(types)}
    rows: list[tuple[str, str | None, str]] = [("intent", None, _intent(result))]
    rows += [(_slot(entity), colours[entity.entity], _value(entity, result)) for entity in result.entities]
    rows += [(_slot(own), None, f"{_plain(own.text)}  ({why})") for own, why in result.excluded_entities]
    rows += [(key, None, _shown(value)) for key, value in result.extra.items() if _fits_a_row(key, value)]
    rows += [("response", None, _plain(key)) for key in _response_keys(result)]
    width = max(len(label) for label, _, _ in rows)
    lines = [f"  {click.style(label.ljust(width), fg=colour, dim=not colour)}  {text}" for label, colour, text in rows]
    return "\n".join([_highlighted(result, colours), *lines, *_explanation(result.explanation or [])])


def _fits_a_row(key: str, value: object) -> bool:
    """What a plugin adds is shown. Rasa's bulky selector is for programs."""
    is_empty = value is None or (isinstance(value, list | dict) and not value)
    return key != "response_selector" and not is_empty


def _plain(text: str) -> str:
    """A user's text must not be able to steer the terminal."""
    return _CONTROL.sub(" ", text)


def _shown(value: object) -> str:
    return _plain(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))


def _highlighted(result: Result, colours: dict[str, str]) -> str:
    parts, done = [], 0
    for entity in result.entities:
        if entity.start >= done and result.text[entity.start : entity.end] == entity.text:
            marked = click.style(f"[{_plain(entity.text)}]", fg=colours[entity.entity], bold=True)
            parts += [_plain(result.text[done : entity.start]), marked]
            done = entity.end
    return "".join(parts) + _plain(result.text[done:])


def _intent(result: Result) -> str:
    name = click.style(_plain(result.intent.name), fg="red" if result.rejected else None, bold=True)
    others = [guess for guess in result.guesses[:3] if guess != result.intent and guess.confidence >= _RUNNER_UP_FROM]
    guesses = ", ".join(f"{_plain(guess.name)} {guess.confidence:.2f}" for guess in others)
    if result.rejected == "empty":
        return f"{name}  empty"
    if result.rejected:
        return f"{name}  {result.rejected}" + click.style(f"  (guessed {guesses})" if guesses else "", dim=True)
    return f"{name}  {result.intent.confidence:.2f}" + click.style(f"  (or {guesses})" if guesses else "", dim=True)


def _slot(entity: Entity) -> str:
    return _plain(" ".join(part for part in (entity.entity, entity.role, entity.group) if part))


def _value(entity: Entity, result: Result) -> str:
    info = entity.additional_info or {}
    # A duration's value is in seconds, whatever unit was spoken.
    normalized = info.get("normalized", {})
    notes = [
        normalized["unit"] if normalized and normalized.get("value") == entity.value else info.get("unit"),
        entity.id and f"id {entity.id}",
        entity.candidates and "one of: " + shortened_list((str(entry["value"]) for entry in entity.candidates), 3),
        len(result.intents) > 1 and entity.intent and f"for {entity.intent}",
    ]
    return _shown(entity.value) + "".join(click.style(f"  {_plain(note)}", dim=True) for note in notes if note)


def _response_keys(result: Result) -> list[str]:
    selectors = [found for found in result.extra.get("response_selector", {}).values() if isinstance(found, dict)]
    keys = [selector["response"].get("intent_response_key") or "" for selector in selectors]
    return list(dict.fromkeys(key for key in keys if key.startswith(f"{result.intent.name}/")))


def _explanation(reports: list[StepReport]) -> list[str]:
    names = ["  " * report.depth + report.step for report in reports]
    width = max(map(len, names), default=0)
    lines = [""] if reports else []
    for name, report in zip(names, reports, strict=True):
        head = f"  {name:<{width}} {report.milliseconds:7.3f} ms  "
        changes = [f"+ {fact}" for fact in report.added] + [f"- {fact}" for fact in report.removed]
        lines.append((head + f"\n{' ' * len(head)}".join(map(_plain, changes))).rstrip())
    return lines
