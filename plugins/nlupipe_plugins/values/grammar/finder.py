"""Finds values in free text, and reads a span that is known to hold one."""

from __future__ import annotations

from itertools import chain
from operator import attrgetter

import regex

from nlupipe.spans import Span, overlap
from nlupipe_plugins.values.grammar.alternatives import corrected, restated, shared, spelt_out
from nlupipe_plugins.values.grammar.bridging import joined
from nlupipe_plugins.values.grammar.chart import LATENT
from nlupipe_plugins.values.grammar.choosing import RANKS, Chosen, as_limit, choose, results
from nlupipe_plugins.values.grammar.context import is_person, stands_alone
from nlupipe_plugins.values.grammar.found import Found, Fragment, Scan
from nlupipe_plugins.values.grammar.guard import loose_words
from nlupipe_plugins.values.grammar.language import WORD, Language, fold
from nlupipe_plugins.values.grammar.lexer import lex
from nlupipe_plugins.values.grammar.parsed import ParsedText
from nlupipe_plugins.values.time.daytime import OnDay
from nlupipe_plugins.values.time.when import When

_DIGIT = regex.compile(r"[\d\p{No}]")
_LONGEST_CONJUNCTION, _LONGEST_COUNTER = 16, 20


def find(text: str, language: Language, types: frozenset[str], expected: frozenset[str]) -> tuple[Found, ...]:
    """The values of these types, in order and apart.

    An `expected` type has just been asked for, so a bare "5" or "may" counts as one. For example,
    `find("at 5pm for two", load_language("en"), frozenset({"time", "number"}), frozenset())` gives two values, which
    `resolve` turns into a time and 2.
    """
    return scan(text, language, types, expected).values


def scan(text: str, language: Language, types: frozenset[str], expected: frozenset[str]) -> Scan:
    """As `find`, and also the readings that the guard withheld."""
    if not (_DIGIT.search(text) or language.may_hold_value(text)):
        return Scan(tuple(chosen.found for chosen in choose(text, language, None, types, expected)), ())
    parsed, chosen = _chosen(text, language, types, expected)
    result = _guarded(parsed, chosen)
    if types <= {"number", "ordinal"}:
        return result

    def find_again(own: str) -> tuple[Found, ...]:
        return _guarded(*_chosen(own, language, types, expected)).values

    for both in chain(spelt_out(parsed, chosen, find_again), restated(parsed, chosen, find_again)):
        phrase = both[0]._replace(end=both[1].end)
        values = sorted([*both, *(own for own in result.values if not overlap(own, phrase))], key=attrgetter("start"))
        result = Scan(tuple(values), tuple(own for own in result.fragments if not overlap(own, phrase)))
    return result


def _chosen(
    text: str, language: Language, types: frozenset[str], expected: frozenset[str]
) -> tuple[ParsedText, list[Chosen]]:
    parsed = ParsedText.of(text, language)
    return parsed, joined(choose(text, language, parsed, types, expected), parsed)


def _guarded(parsed: ParsedText, chosen: list[Chosen]) -> Scan:
    if not chosen:
        return Scan((), ())
    loose = iter(loose_words(parsed, [(c.found.type, c.edge) for c in chosen if c.edge]))
    values: list[Found] = []
    fragments = []
    days_with_a_clock = {id(own.found.parse.base) for own in chosen if isinstance(own.found.parse, OnDay)}
    for found, edge in chosen:
        if edge and (place := next(loose)) is not None:
            fragments.append(Fragment(found.type, found.start, found.end, parsed.at(place)))
            continue
        if values and values[-1].type == found.type == "time":
            last, gap = values[-1], parsed.text[values[-1].end : found.start]
            first, second = last.parse, found.parse
            if len(gap) <= _LONGEST_CONJUNCTION:
                first, second = shared(first, gap, second, parsed.language)
            if isinstance(second, When) and id(second) not in days_with_a_clock:
                second = corrected(first, gap, second, parsed.language)
            values[-1], found = last._replace(parse=first), found._replace(parse=second)
        values.append(found)
    return Scan(tuple(values), tuple(fragments))


def read(text: str, language: Language, kind: str) -> Found | None:
    """The value of a type in a span. It may have spare words, if none of them could change it."""
    if kind in ("email", "url", "phone-number", "credit-card-number"):
        found = find(text, language, frozenset([kind]), frozenset([kind]))
        return found[0] if len(found) == 1 else None
    parsed = ParsedText.of(text, language, is_span=True)
    lexemes, chart = parsed.lexemes, parsed.chart
    edges = [edge for found, edge in results(chart) if found == kind]
    if kind == "ordinal" and not edges:
        edges = [edge for found, edge in results(chart) if found == "number"]
        edges = [edge for edge in edges if edge.value.whole(1, 10**9)]
    best = max(edges, key=lambda e: (e.end - e.start, e.trust, -RANKS[e.symbol]), default=None)
    if not best or not stands_alone(parsed, kind, best):
        return None
    if loose_words(parsed, [(kind, best)]) != [None]:
        return None
    start, end = lexemes[best.start].start, lexemes[best.end - 1].end
    return as_limit(kind, best, parsed) or Found(kind, start, end, best.value, best.trust == LATENT)


def counts_something(text: str, span: Span, language: Language, counted: str = "counter") -> bool:
    """Whether a span is a bare number of what the next word names, and that word is of the class `counted`."""
    words = lex(text[span.start : span.end + _LONGEST_COUNTER], language)
    at = int(bool(words) and "lasting" in words[0].senses)
    if len(words) < at + 2 or {"digits", "cardinal"}.isdisjoint(words[at].senses):
        return False
    return counted in words[at + 1].senses and span.end - span.start <= words[at + 1].end


def is_given_name(text: str, language: Language) -> bool:
    """Whether a text is one word that people are called by too, as "April" is."""
    words = lex(text, language)
    return len(words) == 1 and "given_name" in words[0].senses


def given_names(text: str, language: Language) -> list[tuple[int, int]]:
    """Where a word such as "April" stands for a person, by the words around it."""
    if language.words_of.get("given_name", set()).isdisjoint(WORD.findall(fold(text))):
        return []
    parsed = ParsedText.of(text, language)
    return [(word.start, word.end) for place, word in enumerate(parsed.lexemes) if is_person(parsed, place)]


def sides_of(phrase: Found, text: str, language: Language) -> list[tuple[int, int]]:
    """Where the two ends of an interval stand in the text. Empty if they cannot be told apart."""
    said = text[phrase.start : phrase.end]
    words = lex(said, language, idioms=False)
    first = 0 if {"from", "between"}.isdisjoint(words[0].senses) else 1
    for at in range(first + 1, len(words) - 1):
        if not {"to", "dash", "and"}.isdisjoint(words[at].senses):
            sides = [(words[first].start, words[at - 1].end), (words[at + 1].start, len(said))]
            if all(read(said[start:end], language, "time") for start, end in sides):
                return [(phrase.start + start, phrase.start + end) for start, end in sides]
    return []


def date_in_bound(phrase: Found, text: str, language: Language) -> Found | None:
    """The "Friday" of "until Friday" and of "Friday onwards"."""
    said = text[phrase.start : phrase.end]
    words = lex(said, language, idioms=False)
    parts = [(word.start, len(said)) for word in words[1:]] + [(0, word.end) for word in words[:-1]]
    for start, end in sorted(parts, key=lambda part: part[0] - part[1]):
        if (own := read(said[start:end], language, "time")) and not own.is_interval:
            return Found("time", phrase.start + start, phrase.start + end, phrase.parse.base)
    return None
