"""Finds values in free text, and reads a span that is known to hold one."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import regex

from nlupipe.spans import Span
from nlupipe_plugins.values.grammar import contacts
from nlupipe_plugins.values.grammar.amounts import Amount, LengthRange
from nlupipe_plugins.values.grammar.bridging import bridged, on_same_day, shared
from nlupipe_plugins.values.grammar.chart import GRAMMAR, LATENT, PREFERRED, SURE, TENTATIVE, Cell, Edge
from nlupipe_plugins.values.grammar.context import Context
from nlupipe_plugins.values.grammar.guard import Guard
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme, lex
from nlupipe_plugins.values.grammar.numerals import numerals
from nlupipe_plugins.values.grammar.rules.intervals import shows_its_numbers
from nlupipe_plugins.values.time.relative import Bound, Lasting, Range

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
_RANKS = {symbol: rank for rank, symbol in enumerate(_TYPES)}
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
_DIGIT = regex.compile(r"\d")
_MANY_DIGITS = regex.compile(r"\d(?:[ ./()\u00a0-]{0,3}\d){4}")
_DOTTED = regex.compile(r"\w\.\w|://")
_FEWEST_SPOKEN_DIGITS = 7
_LONGEST_CONJUNCTION, _LONGEST_COUNTER = 16, 20


class Found(NamedTuple):
    """A value's type, its place in the text, and its parse, which no reference time has touched."""

    type: str
    start: int
    end: int
    parse: Any
    latent: bool = False
    as_limit: Found | None = None
    """An amount together with the words that make it a limit, as "under" does."""

    @property
    def is_interval(self) -> bool:
        """Whether its sides may be entities of their own."""
        parse = self.parse
        is_range = isinstance(parse, Amount) and parse.up_to is not None
        return is_range or isinstance(parse, Range | Bound | LengthRange | Lasting)


class Fragment(NamedTuple):
    """A reading that was withheld, and the word beside it that belongs to it."""

    type: str
    start: int
    end: int
    loose: Lexeme


class Scan(NamedTuple):
    """All that a text holds of some types."""

    values: tuple[Found, ...]
    fragments: tuple[Fragment, ...]


class _Candidate(NamedTuple):
    order: tuple[int, ...]
    found: Found
    claims: range
    edge: Edge | None = None


def find(text: str, language: Language, types: frozenset[str], expected: frozenset[str]) -> tuple[Found, ...]:
    """The values of these types, in order and apart.

    An `expected` type has just been asked for, so a bare "5" or "may" counts as one.
    """
    return scan(text, language, types, expected).values


def scan(text: str, language: Language, types: frozenset[str], expected: frozenset[str]) -> Scan:
    """As `find`, and also the readings that the guard withheld."""
    candidates = list(_contacts(text, language, expected))
    if not (_DIGIT.search(text) or language.may_hold_value(text)):
        return Scan(tuple(chosen.found for chosen in _choose(candidates, types, expected)), ())
    context = _parsed(text, language, idioms=True)
    for kind, edge in _results(context.chart):
        if (edge.trust == LATENT and kind not in types) or context.is_another_word(kind, edge):
            continue
        # A bot that asks for durations gets the length of "for 3 days from April 6" apart from its start.
        if edge.symbol == "lasting_time" and "duration" in types:
            continue
        accepted = context.accepts(kind, edge)
        if accepted or (kind in expected and context.is_apart(kind, edge)):
            candidates.append(_candidate(kind, edge, context, types, accepted))
    if "phone-number" in types:
        candidates.extend(_spoken_phone_numbers(context.lexemes))
    chosen = _choose([c for c in candidates if not _is_reference(c.found, context)], types, expected)
    return _guarded(chosen if language.has_own_words else _with_days_and_clocks_joined(chosen, context), context)


def _guarded(chosen: list[_Candidate], context: Context) -> Scan:
    if not chosen:
        return Scan((), ())
    loose = iter(Guard(context, context.language).loose_words([(c.found.type, c.edge) for c in chosen if c.edge]))
    values: list[Found] = []
    fragments = []
    for _, found, _, edge in chosen:
        if edge and (place := next(loose)) is not None:
            fragments.append(Fragment(found.type, found.start, found.end, context.at(place)))
            continue
        if values and values[-1].type == found.type == "time" and found.start - values[-1].end <= _LONGEST_CONJUNCTION:
            last = values[-1]
            first, second = shared(last.parse, context.text[last.end : found.start], found.parse, context.language)
            values[-1], found = last._replace(parse=first), found._replace(parse=second)
        values.append(found)
    return Scan(tuple(values), tuple(fragments))


def read(text: str, language: Language, kind: str) -> Found | None:
    """The value of a type in a span. It may have spare words, if none of them could change it."""
    if kind in ("email", "url", "phone-number", "credit-card-number"):
        found = find(text, language, frozenset([kind]), frozenset([kind]))
        return found[0] if len(found) == 1 else None
    context = _parsed(text, language, idioms=False)
    lexemes, chart = context.lexemes, context.chart
    edges = [edge for found, edge in _results(chart) if found == kind]
    if kind == "ordinal" and not edges:
        edges = [edge for found, edge in _results(chart) if found == "number"]
        edges = [edge for edge in edges if edge.value.whole(1, 10**9)]
    best = max(edges, key=lambda e: (e.end - e.start, e.trust, -_RANKS[e.symbol]), default=None)
    if not best or not context.stands_alone(kind, best):
        return None
    if Guard(context, language, is_span=True).loose_words([(kind, best)]) != [None]:
        return None
    start, end = lexemes[best.start].start, lexemes[best.end - 1].end
    return _as_limit(kind, best, context) or Found(kind, start, end, best.value, best.trust == LATENT)


def counts_something(text: str, span: Span, language: Language) -> bool:
    """Whether a span is a bare number of people or things, which the next word names."""
    words = lex(text[span.start : span.end + _LONGEST_COUNTER], language)
    within = [word for word in words if word.start < span.end - span.start]
    numbers = [at for at, word in enumerate(within) if not {"digits", "cardinal"}.isdisjoint(word.senses)]
    if len(numbers) != 1 or numbers[0] > 1 or len(words) <= numbers[0] + 1 or len(within) > numbers[0] + 2:
        return False
    return "counter" in words[numbers[0] + 1].senses


def is_given_name(text: str, language: Language) -> bool:
    """Whether a text is one word that people are called by too, as "April" is."""
    words = lex(text, language)
    return len(words) == 1 and "given_name" in words[0].senses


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


def _with_days_and_clocks_joined(chosen: list[_Candidate], context: Context) -> list[_Candidate]:
    joined = chosen[:1]
    for candidate in chosen[1:]:
        last, found = joined[-1].found, candidate.found
        first, second, gap = joined[-1].edge, candidate.edge, context.text[last.end : found.start]
        if first and second and not (last.latent or found.latent):
            if when := bridged(last.parse, gap, found.parse, context.language):
                edge = first._replace(end=second.end, value=when)
                joined[-1] = candidate._replace(found=Found("time", last.start, found.end, when), edge=edge)
                continue
            if when := on_same_day(last.parse, gap, found.parse, context.language):
                candidate = candidate._replace(found=found._replace(parse=when))
        joined.append(candidate)
    return joined


def _as_limit(kind: str, edge: Edge, context: Context) -> Found | None:
    if edge.symbol not in ("money", "measured", "duration", "stay") or not (limit := context.limit(edge)):
        return None
    side, start, end = limit
    if isinstance(edge.value, Amount):
        return Found(
            kind, start, end, edge.value._replace(bounds=side, product=context.product(edge) * (kind == "quantity"))
        )
    return Found(kind, start, end, LengthRange(None, edge.value) if side == "to" else LengthRange(edge.value, None))


def _is_reference(found: Found, context: Context) -> bool:
    is_bare_phone_number = found.type == "phone-number" and not found.latent and found.parse[0] not in "+("
    return is_bare_phone_number and context.is_reference(found.start)


def _parsed(text: str, language: Language, *, idioms: bool) -> Context:
    lexemes = lex(text, language, idioms=idioms)
    seeds = [
        [Edge(symbol, at, at + 1, value, trust, symbol) for symbol, (value, trust) in senses]
        for at, senses in enumerate([lexeme.senses.items() for lexeme in lexemes])
    ]
    for edge in numerals(lexemes, language):
        seeds[edge.start].append(edge)
    return Context(text, language, lexemes, GRAMMAR.parse(seeds, language))


def _results(chart: list[Cell]) -> Iterator[tuple[str, Edge]]:
    for cell in chart:
        for symbol, edges in cell.items():
            if symbol in _TYPES:
                for edge in edges.values():
                    yield _TYPES[symbol] or edge.value.unit.partition(" ")[0], edge


def _candidate(kind: str, edge: Edge, context: Context, types: Collection[str], accepted: bool) -> _Candidate:
    text, lexemes = context.text, context.lexemes
    first, last = lexemes[edge.start], lexemes[edge.end - 1]
    claims = range(first.start, last.end)
    start, end = first.start, last.end
    # The preposition helps to find a value, but people do not annotate it.
    is_cue = (edge.lead in _PREPOSITIONS and edge.symbol != "lasting_time") or edge.symbol == "marked_ordinal"
    if is_cue or (edge.lead == "from" and edge.end - edge.start == 2):
        start = lexemes[edge.start + 1].start
    if text[last.start : end].find(".") == end - last.start - 1 > 0:
        end -= 1  # the point after "Jan" may be the sentence's
    # "4 May 5" is read as the language writes dates.
    place = edge.start if context.language.date_order == "DMY" else -edge.start
    order = (not accepted, 1, edge.start - edge.end, -_weight(kind, edge, context, types), _RANKS[edge.symbol], place)
    parse = edge.value._replace(product=context.product(edge)) if kind == "quantity" else context.hinted(edge.value)
    return _Candidate(order, Found(kind, start, end, parse, not accepted, _as_limit(kind, edge, context)), claims, edge)


def _weight(kind: str, edge: Edge, context: Context, types: Collection[str]) -> int:
    """Where the word for "hour" is also that for "o'clock", a time and a duration compete for the same words."""
    if edge.symbol == "duration_range":  # "entre 9h et 11h"
        return min(edge.trust, TENTATIVE)
    is_only_reading = kind == "time" and "duration" not in types and context.is_whole_answer(kind, edge)  # "15 uur"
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
        order = (0, 1, -1, -SURE, -1) if is_bare else (0, 0, start - end)
        yield _Candidate(order, Found(kind, start, end, written), range(start, end))


def _spoken_phone_numbers(lexemes: list[Lexeme]) -> Iterator[_Candidate]:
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
                yield _Candidate((0, 0, start - end, TENTATIVE), found, range(start, end))
            digits, repeat = "", 1


def _choose(candidates: list[_Candidate], types: Collection[str], expected: Collection[str]) -> list[_Candidate]:
    """The longest readings first, each unless one that is already chosen has its words."""
    chosen = []
    owners: dict[int, list[Found]] = {}
    for candidate in sorted(candidates, key=lambda c: _order(c, expected)):
        _, found, claims, _ = candidate
        rivals = [owner for at in claims for owner in owners.get(at, ())]
        if any(_hides(rival, found, types) for rival in rivals):
            continue
        for at in claims:
            owners.setdefault(at, []).append(found)
        if found.type in types:
            chosen.append(candidate)
    return sorted(chosen, key=lambda candidate: candidate.found.start)


def _order(candidate: _Candidate, expected: Collection[str]) -> tuple[int, ...]:
    """An answer to the bot's question beats another reading of the same words."""
    if not expected:
        return candidate.order
    return (*candidate.order[1:3], candidate.found.type not in expected, *candidate.order[3:])


def _hides(rival: Found, found: Found, types: Collection[str]) -> bool:
    if rival.type in types or rival.type == found.type:
        return True
    if rival.type == "phone-number" and found.type == "number":
        return rival.parse[0] in "+(0" and not rival.parse.isdecimal()
    return found.type in _HIDES.get(rival.type, ()) and not shows_its_numbers(rival.parse)
