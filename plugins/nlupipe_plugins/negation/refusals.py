"""Finds the clauses in which the user refuses a request or a thing."""

from pathlib import Path
from typing import NamedTuple

from nlupipe_plugins.shared.wordings import Wordings, load_wordings

_PAUSE = r"(?:[,;!?]|(?<!\b[A-Z])(?<!\b[DM][rs])\.|\s[-–—])(?:\s|$)|\n"
_FILLERS = r"\W*+(?:<filler>\b\W*+){0,8}?"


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
    return words[r"\b<cue>\b"].search(text) is not None


def find_refusals(text: str, words: Wordings) -> list[Refusal]:
    """The refusals that the language's word lists show, in order."""
    opening = words[rf"{_FILLERS}(?:(?P<action><refused_action>)|<refused_thing>)(?:\b|(?<=\W))\s*+"]
    found: list[Refusal] = []
    for start in (0, *(edge.end() for edge in words[rf"{_PAUSE}|\b(?=<clause_start>\b)"].finditer(text))):
        if (not found or start >= found[-1].end) and (cue := opening.match(text, start)):
            edge = words[rf"{_PAUSE}|\s<clause_end>\b"].search(text, cue.end())
            end = edge.start() if edge else len(text)
            if cue.end() < end:
                is_thing = cue["action"] is None or words[r"<receiving>\b"].match(text, cue.end()) is not None
                found.append(Refusal(start, cue.end(), end, is_thing))
    return found


def without_refusals(text: str, refusals: list[Refusal], words: Wordings) -> str:
    """What else the text says. Empty if that is only fillers, such as "no" and "thanks"."""
    edges = [0, *(edge for refusal in refusals for edge in (refusal.clause_start, refusal.end)), len(text)]
    parts = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    kept = (words[r"^\W*+(?:<filler>\b\W*+)*+"].sub("", part).rstrip(" ,;-") for part in parts)
    return ", ".join(filter(None, kept))
