"""Reads phrases.txt. `python -m tests.plugins.values.phrasebook` writes its starred lines into docs/values.md."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from nlupipe import Context, Message
from nlupipe_plugins.values.steps.components import TypedEntities, ValueNormalizer
from nlupipe_plugins.values.steps.declared import TypedEntity

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 10, 14, 30, tzinfo=BERLIN)
PAGE = Path(__file__).parents[3] / "docs" / "values.md"
TABLE = re.compile(r"^\| type \| language \| phrase \| value \|\n(?:\|.*\n)*", re.MULTILINE)


class Phrase(NamedTuple):
    type: str
    language: str
    flags: tuple[str, ...]
    text: str
    value: str
    documented: bool


def phrases():
    for line in Path(__file__).with_name("phrases.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kind, language, *flags = line.strip("[]").split()
        elif line and not line.startswith("#"):
            text, value = line.removeprefix("* ").split(" => ")
            yield Phrase(kind, language, tuple(flags), text, value, line.startswith("* "))


@cache
def _normalizer(kind, language, flags):
    slot = TypedEntity(kind, {"default": "past" if "past" in flags else "future"}, annotated="tagged" in flags)
    return ValueNormalizer(duckling_ends="duckling" in flags).with_state(TypedEntities(language, {"slot": slot}))


def entities(text, kind="time", language="en", flags=(), now=NOW):
    message = Message(text, Context(now, now.tzinfo))
    if "tagged" in flags:
        message.add_entity("slot", 0, len(text))
    _normalizer(kind, language, flags).process(message)
    return message.entities


def shown(found):
    """Values in the short form of phrases.txt."""
    return "; ".join(_shown(entity.value, entity.additional_info) for entity in found if entity.additional_info) or "-"


def _shown(value, info):
    unit = "" if "normalized" in info else info.get("currency") or info.get("unit", "")
    if "recurrence" in info:
        plain = {key: own for key, own in info.items() if key != "recurrence"}
        return f"{_shown(value, plain)} by {info['recurrence']}"
    if info["type"] == "interval":
        sides = [_side(info[side], "day") if side in info else "" for side in ("from", "to")]
        return " ".join(filter(None, [sides[0], "..", sides[1], unit]))
    return _side(info, info["grain"]) if "grain" in info else f"{value} {unit}".strip()


def _side(info, coarse_grain):
    if "grain" not in info:
        return str(info.get("normalized", info)["value"])
    moment = datetime.fromisoformat(info["value"])
    assert moment.utcoffset() == moment.astimezone(BERLIN).utcoffset()
    if info["grain"] in ("hour", "minute", "second"):
        return f"{moment:%Y-%m-%d %H:%M:%S}".removesuffix(":00")
    assert info["value"][10:23] == "T00:00:00.000"
    forms = {"day": "%Y-%m-%d", "month": "%Y-%m", "year": "%Y"}
    return moment.strftime(forms.get(coarse_grain, f"{coarse_grain} of %Y-%m-%d"))


def table():
    rows = ["| type | language | phrase | value |", "|---|---|---|---|"]
    for kind, language, flags, text, value, documented in phrases():
        if documented:
            kind = f"`{kind}`" + ", `prefer: past`" * ("past" in flags)
            rows.append(f"| {kind} | {language} | {text} | {'none' if value == '-' else f'`{value}`'} |")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    PAGE.write_text(TABLE.sub(lambda _: table(), PAGE.read_text(encoding="utf-8")), encoding="utf-8")
