"""Finds a typo that has cut a phrase short, by reading the phrase again with the word corrected."""

from collections import defaultdict
from datetime import UTC, datetime
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from nlupipe_plugins.values.grammar.chart import LATENT, Edge
from nlupipe_plugins.values.grammar.choosing import results
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.parsed import CALENDAR_WORDS, ParsedText, is_word
from nlupipe_plugins.values.grammar.resolve import resolve
from nlupipe_plugins.values.time.periods import Now

_REACH, _WINDOW = 3, 4
_SHORTEST, _SHORTEST_WITH_ANY_TYPO = 3, 6
_ANY_DAY = Now(datetime(2025, 6, 11, 12, tzinfo=UTC), False, False)


def typo_in_phrase(parsed: ParsedText, kind: str, edge: Edge) -> int | None:
    """The place of a word that, once corrected, makes another value of it: "thrity five", "aftr 5pm".

    The corrected value is not given, since the word may be meant as it stands.
    """
    if not parsed.language.has_own_words:
        return None
    for near, step in ((edge.start - 1, -1), (edge.end, 1)):
        # Only a word of the grammar can stand between a phrase and its typo.
        place = next((at for at in range(near, near + step * _REACH, step) if not parsed.at(at).senses), None)
        if place is not None and parsed.is_unknown(place) and not _is_name(parsed, place):
            corrections = _corrections(parsed.at(place).key, parsed.language)
            if any(_changes_value(parsed, kind, edge, place, word) for word in corrections):
                return place
    return None


def _is_name(parsed: ParsedText, place: int) -> bool:
    has_capital = is_word(parsed.at(place - 1)) and parsed.written(parsed.at(place)).istitle()
    return has_capital and "capital_nouns" not in parsed.language.constructions


def _changes_value(parsed: ParsedText, kind: str, edge: Edge, place: int, word: str) -> bool:
    first, last = min(edge.start, place), max(edge.end - 1, place)
    start = parsed.at(max(0, first - _WINDOW)).start
    end = parsed.at(min(len(parsed.lexemes) - 1, last + _WINDOW)).end
    typo = parsed.at(place)
    text = parsed.text[start : typo.start] + word + parsed.text[typo.end : end]
    again = ParsedText.of(text, parsed.language, is_span=parsed.is_span)
    # Counted from the ends of the text, the phrase's edges have not moved.
    before, after = parsed.at(first).start - start, end - parsed.at(last).end
    values = [
        _meaning(kind, own, parsed.language)
        for own_kind, own in results(again.chart)
        if own_kind == kind
        and own.trust > LATENT
        and again.at(own.start).start <= before
        and len(text) - again.at(own.end - 1).end <= after
    ]
    return bool(values) and _meaning(kind, edge, parsed.language) not in values


def _meaning(kind: str, edge: Edge, language: Language) -> object:
    return resolve(kind, edge.value, language, _ANY_DAY) if kind == "time" else edge.value


@lru_cache(maxsize=4096)
def _corrections(word: str, language: Language) -> list[str]:
    known = _words(language).get(word[0], ()) if len(word) >= _SHORTEST else ()
    near = [own for own in known if OSA.distance(word, own, score_cutoff=1) == 1 and _is_typo(word, own)]
    # The short forms of days and months are too like other words: "tom" and "tomo".
    return [own for own in near if len(word) > _SHORTEST or CALENDAR_WORDS.isdisjoint(language.senses_of([own]))]


def _is_typo(word: str, known: str) -> bool:
    """In a short word, another letter mostly makes another word, as in "lost" and "last". So does an ending."""
    if len(word) < len(known) or set(word) == set(known):
        return True
    return len(word) >= _SHORTEST_WITH_ANY_TYPO and not word.startswith(known)


@cache
def _words(language: Language) -> dict[str, set[str]]:
    """The words of all its phrases, by their first letter."""
    words, levels = defaultdict[str, set[str]](set), [language.phrases]
    while levels:
        for word, entry in levels.pop().items():
            words[word[0]].add(word)
            levels.append(entry.after)
    return words
