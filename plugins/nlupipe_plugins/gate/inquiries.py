"""Tells "why was it cancelled" from "cancel it", which to a classifier are much alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache
from pathlib import Path

from nlupipe import Example
from nlupipe_plugins.shared.wordings import Wordings, load_wordings

_FILLERS = r"\W*+(?:<filler>\b\W*+){0,4}"
_SHORTEST_VERB, _LONGEST_ENDING = 3, 3


@cache
def _words(language: str) -> Wordings:
    return load_wordings(Path(__file__).parent / "words", language)


def ordered_actions(examples: Iterable[Example], language: str) -> dict[str, set[str]]:
    """The verbs of each intent whose examples are mostly orders, and never ask or tell of what has happened."""
    words, verbs, inquiring = _words(language), defaultdict[str, list[str]](list), set[str]()
    for example in examples if words else ():
        clauses = _clauses(example.text, words)
        verbs[example.intent].append(next(_ordered(clauses, words), ""))
        if any(words[rf"{_FILLERS}(?:<about_the_past>|<supposing>)\b"].match(clause) for clause in clauses):
            inquiring.add(example.intent)
    return {
        intent: set(own) - {""}
        for intent, own in verbs.items()
        if intent not in inquiring and 2 * own.count("") < len(own)
    }


def only_inquires(text: str, verbs: Set[str], language: str) -> bool:
    """Whether a text asks or tells of one of these actions, and orders none of them."""
    words = _words(language)
    if not words.occurs("<about_the_past>|<supposing>", text):  # Most texts end here.
        return False
    clauses = _clauses(text, words)
    is_mentioned = any(_is_form_of(word, verb) for word in _mentioned(clauses, words) for verb in verbs)
    return is_mentioned and verbs.isdisjoint(_ordered(clauses, words))


def _clauses(text: str, words: Wordings) -> list[str]:
    return words["<clause_edge>"].sub("\n", text.lower()).split("\n")


def _ordered(clauses: list[str], words: Wordings) -> Iterator[str]:
    for clause in clauses:
        rest = words[r"^\W*+(?:<lead_in>\b\W*+){0,6}"].sub("", clause)
        if verb := words[rf"(?!<no_verb>\b)[^\W\d]{{{_SHORTEST_VERB},}}"].match(rest):
            yield verb[0]


def _mentioned(clauses: list[str], words: Wordings) -> Iterator[str]:
    for clause in clauses:
        if supposed := words[rf"{_FILLERS}<supposing> (?P<verb>\w+)"].match(clause):
            yield supposed["verb"]
        elif words[rf"{_FILLERS}<about_the_past>\b"].match(clause):
            yield from (own["verb"] for own in words[r"\b(?:<did> |(?=<past>\b))(?P<verb>\w+)"].finditer(clause))


def _is_form_of(word: str, verb: str) -> bool:
    """An ending may change a verb's last letter, as in "modified" and "sent"."""
    return word.startswith(verb[:-1]) and len(word) <= len(verb) + _LONGEST_ENDING
