"""A small bottom-up chart parser. Rules name word classes; the data files hold the words."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

# How far a reading can be trusted in free text.
LATENT = 0  # only where a value is known to stand: "may", "5"
TENTATIVE = 1  # unless the next word claims it: "at 5", but not "at 5 Main Street"
SURE = 2
PREFERRED = 3  # over another reading of the same words: "14-aug-21" is no interval

# No phrase is longer, which keeps the work linear in the length of the text.
LONGEST_PHRASE = 32


class Edge(NamedTuple):
    """One reading of the words from `start` up to `end`. `lead` is its first word's class."""

    symbol: str
    start: int
    end: int
    value: Any
    trust: int
    lead: str


class Rated(NamedTuple):
    """What a rule returns when the trust depends on the values."""

    value: Any
    trust: int


Trust = Callable[[Sequence[Edge]], int]
Builder = TypeVar("Builder", bound=Callable[..., Any])
Cell = dict[str, dict[int, Edge]]


def strongest(parts: Sequence[Edge]) -> int:
    """The default: a reading is trusted as its most trusted part is."""
    return max([part.trust for part in parts])


def cued(parts: Sequence[Edge]) -> int:
    """Words that are latent alone support each other: "in may", "may 5"."""
    return max(TENTATIVE, strongest(parts))


def by_last(parts: Sequence[Edge]) -> int:
    """A doubtful last part may belong to what follows: "5pm on the 2nd floor"."""
    return SURE if parts[-1].trust >= SURE else min(TENTATIVE, strongest(parts))


def cued_by_last(parts: Sequence[Edge]) -> int:
    """As `by_last`, where the first word is a cue: "since may"."""
    return max(TENTATIVE, parts[-1].trust)


def as_last(parts: Sequence[Edge]) -> int:
    """The last part alone decides, as the unit of a measure does."""
    return parts[-1].trust


class _Rule(NamedTuple):
    symbol: str
    build: Callable[..., Any]
    arguments: Callable[[tuple[Any, ...]], Sequence[Any]]
    """Picks them from None, the language, and the values of the parts."""
    trust: int | Trust


class _Node:
    __slots__ = ("after", "aliases", "next", "rules")

    def __init__(self) -> None:
        self.after: dict[str, _Node] = {}
        self.next = self.after.keys()
        self.aliases: list[str] = []
        """The symbols that the one part here is too. Many edges come so, and need no call."""
        self.rules: list[_Rule] = []


# Twice as fast as a named tuple's own constructor.
_new = tuple.__new__
_ABSENT, _LANGUAGE, _FIRST_PART = 0, 1, 2


class Grammar:
    """Rules, kept in a trie of their patterns so that shared beginnings are matched once."""

    def __init__(self) -> None:
        self._root = _Node()
        self.symbols: set[str] = set()
        """All that its patterns name."""

    def rule(self, symbol: str, *patterns: str, trust: int | Trust = strongest) -> Callable[[Builder], Builder]:
        """Registers a function that builds a `symbol`, or declines with None.

        A pattern lists symbols: `a|b` is a choice, `a?` is optional and `name=a` renames. The
        function's parameters take the values of the parts with their names, or None where
        there is no such part; one called `language` takes the language.
        """

        def register(build: Builder) -> Builder:
            parameters = build.__code__.co_varnames[: build.__code__.co_argcount]
            for pattern in patterns:
                for parts in _spell_out(pattern):
                    node = self._root
                    places = {"language": _LANGUAGE}
                    for place, (name, part) in enumerate(parts, _FIRST_PART):
                        node = node.after.get(part) or node.after.setdefault(part, _Node())
                        places[name] = place
                        self.symbols.add(part)
                    arguments = _picker([places.get(name, _ABSENT) for name in parameters])
                    node.rules.append(_Rule(symbol, build, arguments, trust))
            return build

        return register

    def alias(self, symbol: str, *patterns: str, trust: int | Trust = strongest) -> None:
        """A rule that hands on the value of the part named `it`."""
        for pattern in patterns:
            if " " in pattern or trust is not strongest:
                self.rule(symbol, pattern, trust=trust)(lambda it: it)
                continue
            for ((_, part),) in _spell_out(pattern):
                self._root.after.setdefault(part, _Node()).aliases.append(symbol)
                self.symbols.add(part)

    def seeds(self, at: int, senses: dict[str, tuple[Any, int]]) -> list[Edge]:
        """An edge for each sense of a word that some pattern names."""
        return [
            _new(Edge, (symbol, at, at + 1, value, trust, symbol))
            for symbol, (value, trust) in senses.items()
            if symbol in self.symbols
        ]

    def parse(self, seeds: list[list[Edge]], language: object) -> list[Cell]:
        """For each position, the most trusted edge of each symbol and length that starts there."""
        chart: list[Cell] = [{} for _ in range(len(seeds) + 1)]
        beginnings = self._root.after

        # From right to left, so all that a new edge can be joined to is already there.
        for start in range(len(seeds) - 1, -1, -1):
            agenda, cell = seeds[start], chart[start]
            for edge in agenda:
                symbol, _, end, value, trust, lead = edge
                if (by_end := cell.get(symbol)) is None:
                    cell[symbol] = {end: edge}
                elif end not in by_end or by_end[end].trust < trust:
                    by_end[end] = edge
                else:
                    continue
                if node := beginnings.get(symbol):
                    for other in node.aliases:
                        agenda.append(_new(Edge, (other, start, end, value, trust, lead)))
                    if node.rules or not node.next.isdisjoint(chart[end]):
                        _extend(chart, node, (edge,), (None, language, value), agenda)
        return chart


def _extend(
    chart: list[Cell], node: _Node, parts: tuple[Edge, ...], values: tuple[Any, ...], agenda: list[Edge]
) -> None:
    """Builds what the `parts` make, and tries each edge that can follow them."""
    first, end = parts[0], parts[-1].end
    for symbol, build, arguments, trust in node.rules:
        value = build(*arguments(values))
        if value is None:
            continue
        if type(value) is Rated:
            value, level = value
        elif trust is strongest and len(parts) == 1:
            level = first.trust
        else:
            level = trust if isinstance(trust, int) else trust(parts)
        agenda.append(_new(Edge, (symbol, first.start, end, value, level, first.lead)))
    if not node.next.isdisjoint(chart[end]):
        for symbol, edges in chart[end].items():
            if following := node.after.get(symbol):
                for edge in edges.values():
                    goes_on = following.rules or not following.next.isdisjoint(chart[edge.end])
                    if goes_on and edge.end - first.start <= LONGEST_PHRASE:
                        _extend(chart, following, (*parts, edge), (*values, edge.value), agenda)


def _picker(places: list[int]) -> Callable[[tuple[Any, ...]], Sequence[Any]]:
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def _spell_out(pattern: str) -> Iterator[list[tuple[str, str]]]:
    choices: list[list[tuple[str, str] | None]] = []
    for item in pattern.split():
        name, _, symbols = item.rstrip("?").rpartition("=")
        choices.append([(name or symbol, symbol) for symbol in symbols.split("|")])
        if item.endswith("?"):
            choices[-1].append(None)
    for parts in product(*choices):
        yield [part for part in parts if part]


GRAMMAR = Grammar()
rule = GRAMMAR.rule
alias = GRAMMAR.alias
