"""Finds the clauses in which the user refuses a request or a thing."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nlupipe import Message
from nlupipe_plugins.shared.wordings import Wordings, load_wordings

_PAUSE = r"(?:[,;!?]|(?<!\b[A-Z])(?<!\b[DM][rs])\.|\s[-–—])(?:\s|$)|\n"
_FILLERS = r"\W*+(?:<filler>\b\W*+){0,8}?"
_LONGEST_RETRACTION = 50
SURE = 0.9
"""The probability from which the encoder's word is taken where the word lists show nothing."""


class Refusal(NamedTuple):
    """A clause such as "please don't cancel it". What is refused runs from `start` to `end`."""

    clause_start: int
    start: int
    end: int
    is_thing: bool
    """It refuses a thing, as "I don't want the fries" does, and names no action."""


def negation_words(language: str) -> Wordings:
    """How that language refuses, denies and corrects."""
    return load_wordings(Path(__file__).parent / "words", language)


def has_cue(text: str, words: Wordings) -> bool:
    """Whether the text may negate or correct anything. Most texts do not, and need no more work."""
    return words.occurs("<cue>", text)


def find_refusals(text: str, words: Wordings) -> list[Refusal]:
    """The refusals that the language's word lists show, in order."""
    opening = words[rf"{_FILLERS}(?:(?P<action><refused_action>)|<refused_thing>)(?:\b|(?<=\W))\s*+"]
    found: list[Refusal] = []
    for start in (0, *(edge.end() for edge in words[rf"(?:{_PAUSE})\W*+|\b(?=<clause_start>\b)"].finditer(text))):
        if (not found or start >= found[-1].end) and (cue := opening.match(text, start)):
            end = _clause_end(text, cue.end(), words)
            if cue.end() < end:
                is_thing = cue["action"] is None or words[r"<receiving>\b"].match(text, cue.end()) is not None
                found.append(Refusal(start, cue.end(), end, is_thing))
    return found


def refusals_in(message: Message, words: Wordings) -> list[Refusal]:
    """Those that the word lists show, or else the one that the encoder is sure of, however it is worded."""
    text, cues = message.text, message.cues
    if (listed := find_refusals(text, words)) or not cues or cues.sentence.negated_request < SURE:
        return listed
    negated = cues.tokens.negated
    start = message.tokens[int(np.argmax(negated >= negated.max() / 2))].start
    pauses = words[_PAUSE].finditer(text, 0, start)
    return [Refusal(max((pause.end() for pause in pauses), default=0), start, _clause_end(text, start, words), False)]


def _clause_end(text: str, start: int, words: Wordings) -> int:
    edge = words[rf"{_PAUSE}|\s<clause_end>\b"].search(text, start)
    return edge.start() if edge else len(text)


def first_verb(text: str, words: Wordings) -> re.Match[str] | None:
    """The word that a request starts with, after "please" and "can you". The group `opposite` is one like "cancel"."""
    lead_in = r"\W*+(?:(?!<opposite>)(?:<filler>|<asks_for>)\b\W*+){0,8}"
    return words[rf"{lead_in}(?P<verb>(?P<opposite><opposite>)\b|\w+)"].match(text)


def retracted(text: str, words: Wordings) -> Refusal | None:
    """The request of "lock it, actually don't", which the user takes back in the same breath."""
    ending = words[r"(?:[,.;!-]|\bactually|\bwait)\W*+(?:<filler>\b\W*+){0,3}?<retraction>\W*+$"]
    found = ending.search(text, max(0, len(text) - _LONGEST_RETRACTION))
    if not found or not without_refusals(text[: found.start()], [], words):
        return None
    return Refusal(0, 0, found.start(), is_thing=False)


def without_refusals(text: str, refusals: list[Refusal], words: Wordings) -> str:
    """What else the text says. Empty if that is only fillers, such as "no" and "thanks"."""
    edges = [0, *(edge for refusal in refusals for edge in (refusal.clause_start, refusal.end)), len(text)]
    parts = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    kept = (words[r"^\W*+(?:<filler>\b\W*+)*"].sub("", part).rstrip(" ,;-") for part in parts)
    return ", ".join(filter(None, kept))
