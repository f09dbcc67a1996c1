"""Turns labelled pieces into a line of the output, typed the way people type."""

from __future__ import annotations

import random
import re
from collections.abc import Mapping
from typing import Any

from .corpora import Sentence

_ALWAYS_KNOWN = ("negated", "replaced")


def render(family: str, sentence: Sentence, kinds: Mapping[str, str], rng: random.Random) -> dict[str, Any]:
    """Return the line for `sentence`. `kinds` gives the kind of each rule's values."""
    keeps_commas, keeps_apostrophes = rng.random() < 0.8, rng.random() < 0.85
    text = ""
    entities: list[list[Any]] = []
    known_kinds: list[list[Any]] = []
    spans: dict[tuple[str, int], list[int]] = {}
    for piece in sentence.pieces:
        typed = re.sub(r"\s+", " ", piece.text)
        if not piece.slot:
            typed = re.sub(r" ?' (?=(s|t|m|d|ll|re|ve)\b)", "'", typed)
            typed = typed if keeps_commas else typed.replace(",", "")
            typed = typed if keeps_apostrophes else typed.replace("n't", "nt")
            if re.match(r" ?([,.;?!]|'s\b)", typed):
                text, typed = text.rstrip(), typed.lstrip()
        if not text or text.endswith(" "):
            typed = typed.lstrip()
        start, end = len(text) + len(typed) - len(typed.lstrip()), len(text) + len(typed.rstrip())
        text += typed
        if start >= end:
            continue
        if piece.slot and piece.rule:
            entities.append([start, end, piece.slot])
            if kind := kinds.get(piece.rule, None if "." in piece.rule else "other"):
                known_kinds.append([start, end, kind])
        for mark in piece.marks:
            spans.setdefault(mark, [start, end])[1] = end

    # A plural's "s" follows its value as a piece of its own.
    for span in (*entities, *known_kinds):
        if re.match(r"s\b", text[span[1] :]):
            span[1] += 1
    text = text.rstrip() + rng.choice(["", "", "", "", ".", ".", "!", "?"])
    cased = rng.choice([text, text.lower(), text[:1].upper() + text[1:]])
    metadata = {"family": family, "unmarked": [], "negated_request": False, **sentence.metadata, "kinds": known_kinds}
    metadata |= {name: [] for name in _ALWAYS_KNOWN}
    for (name, _), span in spans.items():
        metadata.setdefault(name, []).append(span)
    return {
        "text": cased if len(cased) == len(text) else text,
        "intent": sentence.intent,
        "entities": entities,
        "metadata": metadata,
    }
