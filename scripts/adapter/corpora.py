"""Evens out the conventions of the corpora."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from scripts.adapter.sentences import ACTS, ANY_KIND, NO_KIND, Labelled, Sentence

_SAME_ACTS = {"affirm_intent": "affirm", "negate_intent": "negate"}
_GENERATED_KINDS = {"time": "date|time", "other": NO_KIND}
# These put a value of any slot into a frame, so the sentence does not tell which slot it is.
_FAMILIES_OUT_OF_CONTEXT = {"corrected", "denied", "kept", "answered", "real", "real_harmless"}
_ACTS_OF_INTENTS = {"general_affirm": {"affirm"}, "general_negate": {"negate"}}
# A sentence without one of these surely denies and corrects nothing. With one, the public corpora do not tell.
_MAY_DENY = re.compile(
    r"n ?['’] ?t\b|\b(no|not|nope|nah|never|none|neither|nor|dont|cant|wont|cannot|without|except|but|instead|rather|"
    r"other|avoid\w*|actually|sorry|mean|meant|wait|oops|change|make|scratch|forget|stop|cancel|skip|hold)\b",
    re.I,
)
_COUNT = re.compile(r"\b(\d|one|two|three|four|five|six|seven|eight|nine)\b", re.I)
_PREPOSITION = re.compile(r"(at|on|for|by|to|in|from|until|till|before|after|around) (?=\S)", re.I)
_SPACED_MARK = re.compile(r"(?<=\w) ([':]) (?=\w)")


@cache
def slot_kinds(corpus: str) -> dict[str, str]:
    """The kind that each of a corpus's slot types holds."""
    listed = yaml.safe_load(Path(__file__).with_name("slot_kinds.yml").read_text())[corpus]
    return {slot: kind for kind, slots in listed.items() for slot in slots}


def public_sentence(corpus: str, line: dict[str, Any]) -> Sentence:
    """One line of a public corpus, with the labels that follow from its own."""
    text, metadata, kinds = line["text"], line.get("metadata", {}), slot_kinds(corpus)
    slots, unmarked = [Labelled(*entity) for entity in line["entities"]], metadata.get("unmarked", [])
    if len(unmarked) == 1 and kinds.get(unmarked[0]) == "number" and (count := _only_count(text, slots)):
        slots, unmarked = [*slots, Labelled(*count, unmarked[0])], []
    if corpus == "topv2":
        slots = [_without_preposition(text, slot) for slot in slots]
    spans = {"slots": slots, "kinds": [slot._replace(label=kinds.get(slot.label, NO_KIND)) for slot in slots]}
    if plain := not _MAY_DENY.search(text):
        spans |= {"negated": [], "replaced": []}
    sentence = Sentence(
        text,
        schema=f"{corpus}/{metadata.get('service', '')}",
        intent=line["intent"],
        spans=spans,
        fully_marked=not unmarked and "inform_count" not in metadata.get("acts", []),
        names_only=corpus == "wnut17",
        acts=frozenset({"inform"}) if slots and line["intent"] == "contentonly" else _acts(line["intent"], metadata),
        negated_request=False if plain else None,
    )
    for mark in reversed(list(_SPACED_MARK.finditer(text))):
        sentence = sentence.rewritten(*mark.span(), mark[1])
    return sentence


def generated_sentence(line: dict[str, Any]) -> Sentence:
    """One line of the template generators."""
    metadata, slots = line["metadata"], [Labelled(*entity) for entity in line["entities"]]
    marked = (key for key in ("negated", "replaced", "lines", "requests") if key in metadata)
    spans = {key: [Labelled(*span) for span in metadata[key]] for key in marked}
    spans["values" if metadata["family"] in _FAMILIES_OUT_OF_CONTEXT else "slots"] = slots
    spans["kinds"] = [slot._replace(label=ANY_KIND) for slot in slots]
    spans["kinds"] += [Labelled(start, end, _GENERATED_KINDS.get(kind, kind)) for start, end, kind in metadata["kinds"]]
    return Sentence(
        line["text"],
        schema="generated/",
        intent=line["intent"],
        spans=spans,
        fully_marked=not metadata["unmarked"],
        acts=_acts(None, metadata | {"speaker": "user"}) if "acts" in metadata else None,
        negated_request=metadata.get("negated_request"),
    )


def _acts(intent: str | None, metadata: dict[str, Any]) -> frozenset[str] | None:
    if metadata.get("speaker") == "user":
        return frozenset(_SAME_ACTS.get(act, act) for act in metadata["acts"]).intersection(ACTS)
    return frozenset(_ACTS_OF_INTENTS[intent]) if intent in _ACTS_OF_INTENTS else None


def _only_count(text: str, slots: list[Labelled]) -> tuple[int, int] | None:
    """Schema-Guided Dialogue marks no counts. Where a sentence has one count and one free number, they are the same."""
    free = [found for found in _COUNT.finditer(text) if not any(s.start <= found.start() < s.end for s in slots)]
    return free[0].span() if len(free) == 1 else None


def _without_preposition(text: str, slot: Labelled) -> Labelled:
    """TOPv2 marks "at 6 pm" where the other corpora, and most bots, mark "6 pm"."""
    is_time = "date_time" in slot.label or slot.label == "duration"
    found = _PREPOSITION.match(text, slot.start, slot.end) if is_time else None
    return slot._replace(start=found.end()) if found else slot
