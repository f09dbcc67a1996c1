"""Chooses among the readings of a text, which overlap: the longest that its context accepts wins."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

import regex

from nlupipe_plugins.values.grammar import contacts, context, details
from nlupipe_plugins.values.grammar.amounts import Amount, LengthRange
from nlupipe_plugins.values.grammar.chart import LATENT, PREFERRED, SURE, TENTATIVE, Cell, Edge
from nlupipe_plugins.values.grammar.found import Found
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme
from nlupipe_plugins.values.grammar.parsed import ParsedText
from nlupipe_plugins.values.grammar.rules.intervals import shows_its_numbers

# The grammar's symbols that are results, by rank: of two readings of the same words, the first wins.
_TYPES = {
    "ordinal": "ordinal",
    "marked_ordinal": "ordinal",
    "quantity": "number",
    "money_range": "amount-of-money",
    "money": "amount-of-money",
    "lasting_time": "time",
    "time": "time",
    "spoken_number": "number",
    "stay": "duration",
    "duration": "duration",
    "stay_range": "duration",
    "duration_range": "duration",
    "measured": "",  # its unit names the type
    "measured_range": "",
}
RANKS = {symbol: rank for rank, symbol in enumerate(_TYPES)}
# What a value hides even from a bot that does not ask for its type: "7pm" holds no number.
_ALL = frozenset({*_TYPES.values(), "url", "phone-number", "distance", "volume", "quantity"})
_HIDES: dict[str, Collection[str]] = {
    "email": _ALL,
    "url": _ALL,
    "credit-card-number": {"phone-number", "time"},
    "phone-number": {"time"},
    "time": {"number", "duration"},
    "duration": {"time", "ordinal"},
    "amount-of-money": {"time", "phone-number"},
    "ordinal": {"number"},
}
_PREPOSITIONS = frozenset({"at", "on", "during", "lasting", "near"})
_MANY_DIGITS = regex.compile(r"\d(?:[ ./()\u00a0-]{0,3}\d){4}")
_DOTTED = regex.compile(r"\w\.\w|://")
_FEWEST_SPOKEN_DIGITS = 7
# Rivals are looked up by stretches of this many characters.
_STRETCH = 16


class Chosen(NamedTuple):
    """A value, and the chart's reading of it. An address or a phone number has none."""

    found: Found
    edge: Edge | None


class _Candidate(NamedTuple):
    order: tuple[int, ...]
    type: str
    start: int
    end: int
    reading: Edge | Found


def choose(
    text: str, language: Language, parsed: ParsedText | None, types: Collection[str], expected: Collection[str]
) -> list[Chosen]:
    """The values of these types, in the order of the text. With no `parsed`, only addresses are looked for."""
    candidates = list(_contacts(text, language, expected))
    if parsed:
        candidates += _spoken_phone_numbers(parsed.lexemes) if "phone-number" in types else ()
        candidates += _readings(parsed, types, expected)
    chosen = []
    taken: dict[int, list[tuple[int, int, Found]]] = {}
    for _, kind, start, end, reading in sorted(candidates, key=itemgetter(0)):
        stretches = range(start // _STRETCH, end // _STRETCH + 1)
        rivals = [rival for at in stretches for first, last, rival in taken.get(at, ()) if first < end and start < last]
        if rivals and any(_hides(rival, kind, types) for rival in rivals):
            continue
        if isinstance(reading, Found):
            found = None if parsed and _is_reference(reading, parsed) else reading
        else:
            found = _accepted(kind, reading, parsed, expected) if parsed else None
        if found:
            for at in stretches:
                taken.setdefault(at, []).append((start, end, found))
            if kind in types:
                chosen.append(Chosen(found, reading if isinstance(reading, Edge) else None))
    return sorted(chosen, key=lambda own: own.found.start)


def results(chart: list[Cell]) -> Iterator[tuple[str, Edge]]:
    """Every reading that is a value, with its type."""
    for cell in chart:
        for symbol, edges in cell.items():
            if symbol in _TYPES:
                for edge in edges.values():
                    yield _TYPES[symbol] or edge.value.unit.partition(" ")[0], edge


def as_limit(kind: str, edge: Edge, parsed: ParsedText) -> Found | None:
    """An amount or a duration together with the words that make it a limit, as "under" does."""
    if edge.symbol not in ("money", "measured", "duration", "stay") or not (limit := details.limit(parsed, edge)):
        return None
    side, start, end = limit
    if isinstance(edge.value, Amount):
        return Found(kind, start, end, _parse_of(kind, edge, parsed)._replace(bounds=side))
    return Found(kind, start, end, LengthRange(None, edge.value) if side == "to" else LengthRange(edge.value, None))


def _readings(parsed: ParsedText, types: Collection[str], expected: Collection[str]) -> Iterator[_Candidate]:
    # "4 May 5" is read as the language writes dates.
    direction = 1 if parsed.language.date_order == "DMY" else -1
    for kind, edge in results(parsed.chart):
        if edge.trust == LATENT and not (
            kind in types and (kind in expected or context.may_accept_latent(parsed, kind, edge))
        ):
            continue
        # A bot that asks for durations gets the length of "for 3 days from April 6" apart from its start.
        if edge.symbol == "lasting_time" and "duration" in types:
            continue
        # An answer to the bot's question beats another reading of the same words.
        weight = _weight(kind, edge, parsed, types)
        order = (1, edge.start - edge.end, kind not in expected, -weight, RANKS[edge.symbol], direction * edge.start)
        yield _Candidate(order, kind, parsed.lexemes[edge.start].start, parsed.lexemes[edge.end - 1].end, edge)


def _accepted(kind: str, edge: Edge, parsed: ParsedText, expected: Collection[str]) -> Found | None:
    if context.is_another_word(parsed, kind, edge):
        return None
    is_accepted = context.accepts(parsed, kind, edge)
    if not (is_accepted or (kind in expected and context.is_apart(parsed, kind, edge))):
        return None
    last = parsed.lexemes[edge.end - 1]
    # The preposition helps to find a value, but people do not annotate it.
    is_cue = (edge.lead in _PREPOSITIONS and edge.symbol != "lasting_time") or edge.symbol == "marked_ordinal"
    is_cue |= edge.lead == "from" and edge.end - edge.start == 2
    start, end = parsed.lexemes[edge.start + is_cue].start, last.end
    if parsed.text[last.start : end].find(".") == end - last.start - 1 > 0:
        end -= 1  # the point after "Jan" may be the sentence's
    return Found(kind, start, end, _parse_of(kind, edge, parsed), not is_accepted, as_limit(kind, edge, parsed))


def _parse_of(kind: str, edge: Edge, parsed: ParsedText) -> Any:
    if kind == "number":
        return details.with_shared_scale(parsed, edge)
    return (
        edge.value._replace(product=details.product(parsed, edge))
        if kind == "quantity"
        else details.hinted(parsed, edge.value)
    )


def _is_reference(found: Found, parsed: ParsedText) -> bool:
    return found.type == "phone-number" and found.parse[0] not in "+(" and context.is_reference(parsed, found.start)


def _weight(kind: str, edge: Edge, parsed: ParsedText, types: Collection[str]) -> int:
    """Where the word for "hour" is also that for "o'clock", a time and a duration compete for the same words."""
    if edge.symbol == "duration_range":  # "entre 9h et 11h"
        return min(edge.trust, TENTATIVE)
    is_only_reading = (
        kind == "time" and "duration" not in types and context.is_whole_answer(parsed, kind, edge)
    )  # "15 uur"
    return PREFERRED if is_only_reading else edge.trust


def _contacts(text: str, language: Language, expected: Collection[str]) -> Iterator[_Candidate]:
    spans: list[contacts.Span] = []
    if _DOTTED.search(text):
        spans.extend(contacts.addresses(text, language))
    if _MANY_DIGITS.search(text):
        spans.extend(contacts.long_numbers(text, latent="phone-number" in expected))
    for kind, start, end, written in spans:
        # Bare digits give way to "1234567890 dollars", but not to a plain number.
        is_bare = kind == "phone-number" and written.isdecimal()
        order = (1, -1, kind not in expected, -SURE, -1) if is_bare else (0, start - end, kind not in expected)
        yield _Candidate(order, kind, start, end, Found(kind, start, end, written))


def _spoken_phone_numbers(lexemes: list[Lexeme]) -> Iterator[_Candidate]:
    if sum("cardinal" in lexeme.senses for lexeme in lexemes) < 3:  # "triple five, triple two, nine"
        return
    digits, start, end, repeat = "", 0, 0, 1
    for lexeme in [*lexemes, Lexeme("", 0, 0, False, False, {})]:
        senses = lexeme.senses
        value = 0 if "oh" in senses else senses.get("cardinal", (10,))[0]
        if not digits and repeat == 1:
            start = lexeme.start
        if value < 10:
            digits, end, repeat = digits + str(value) * repeat, lexeme.end, 1
        elif "repeated" in senses:
            repeat = int(senses["repeated"][0])
        elif lexeme.key not in ("-", ","):
            if _FEWEST_SPOKEN_DIGITS <= len(digits) <= 15:
                found = Found("phone-number", start, end, digits)
                yield _Candidate((0, start - end, False), found.type, start, end, found)
            digits, repeat = "", 1


def _hides(rival: Found, kind: str, types: Collection[str]) -> bool:
    if rival.type in types or rival.type == kind:
        return True
    if rival.type == "phone-number" and kind == "number":
        return rival.parse[0] in "+(0" and not rival.parse.isdecimal()
    return kind in _HIDES.get(rival.type, ()) and not shows_its_numbers(rival.parse)
