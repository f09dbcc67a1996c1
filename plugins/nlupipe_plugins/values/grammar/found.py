"""What the grammar reports of a text."""

from __future__ import annotations

from typing import Any, NamedTuple

from nlupipe_plugins.values.grammar.amounts import Amount, LengthRange
from nlupipe_plugins.values.grammar.lexer import Lexeme
from nlupipe_plugins.values.time.relative import Bound, Lasting, Range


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
