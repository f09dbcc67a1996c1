"""Expands templates at random into text whose pieces keep their labels.

`(a|b)` is a choice, `[a]` is there half the time, `<rule>` is one of a rule's lines, `{slot=rule}` is a value,
and `{mark: ...}` puts a mark such as `negated` on what it holds.
"""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

_SYMBOL = re.compile(r"(<\w+>|\{\w+=\w+\}|\{\w+: |[()\[\]|}])")


@dataclass(frozen=True)
class Piece:
    """A run of text. A value has a `slot`, and `rule` names where more such values come from."""

    text: str
    slot: str | None = None
    rule: str | None = None
    marks: tuple[tuple[str, int], ...] = ()
    """Each mark's name, and a number that tells its span from the next."""


@dataclass(frozen=True)
class _Group:
    opener: str
    choices: tuple[tuple[str | _Group, ...], ...]


def _read_group(opener: str, symbols: Iterator[str]) -> _Group:
    choices: list[list[str | _Group]] = [[]]
    for symbol in symbols:
        if symbol in (")", "]", "}"):
            break
        if symbol == "|":
            choices.append([])
        elif symbol in ("(", "[") or (symbol.startswith("{") and symbol.endswith(": ")):
            choices[-1].append(_read_group(symbol, symbols))
        elif symbol:
            choices[-1].append(symbol)
    return _Group(opener, tuple(map(tuple, choices)))


@cache
def _parse(template: str) -> _Group:
    return _read_group("(", iter(_SYMBOL.split(template)))


class Grammar:
    """Rules to expand. `sources` are rules given as functions, such as a list of names from a library."""

    def __init__(self, rules: Mapping[str, Sequence[str]], rng: random.Random) -> None:
        self.rules = rules
        self.rng = rng
        self.sources: dict[str, Callable[[], list[Piece]]] = {}
        self._span_numbers = itertools.count()

    def expand(self, template: str, **bound: list[Piece]) -> list[Piece]:
        """Return one reading of `template`. Each of `bound` is a rule with that one reading."""
        return self._expand(_parse(template), bound)

    def value(self, slot: str, rule: str) -> Piece:
        """Return a value of `slot`, drawn from `rule`."""
        text = "".join(piece.text for piece in self.expand(f"<{rule}>"))
        return Piece(" ".join(text.split()), slot, rule)

    def _expand(self, node: str | _Group, bound: Mapping[str, list[Piece]]) -> list[Piece]:
        if isinstance(node, _Group):
            if node.opener == "[" and self.rng.random() < 0.5:
                return []
            pieces = [piece for part in self.rng.choice(node.choices) for piece in self._expand(part, bound)]
            if not node.opener.startswith("{"):
                return pieces
            mark = (node.opener[1:-2], next(self._span_numbers))
            return [replace(piece, marks=(*piece.marks, mark)) for piece in pieces]
        if node.startswith("{"):
            return [self.value(*node[1:-1].split("="))]
        if not node.startswith("<"):
            return [Piece(node)]
        name = node[1:-1]
        if name in bound:
            return bound[name]
        if name in self.sources:
            return self.sources[name]()
        return self._expand(_parse(self.rng.choice(self.rules[name])), bound)
