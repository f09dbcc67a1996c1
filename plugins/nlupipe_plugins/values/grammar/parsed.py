"""One text, with its words and all their readings."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from nlupipe_plugins.values.grammar.chart import GRAMMAR, LATENT, SURE, Cell, Edge
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme, lex
from nlupipe_plugins.values.grammar.numerals import numerals

CALENDAR_WORDS = frozenset({"weekday", "month", "relative_day", "named_part", "weekend"})
_EDGE_OF_TEXT = Lexeme(".", 0, 0, False, False, {})
# From here on come scripts that put no spaces between words.
_UNSPACED = "\u2e80"
_HANGUL = "\uac00"
# These tie one piece of a time to the next.
_TIES = frozenset({"of", "the", "at", "on", "during", "possessive", "open_bracket", "day_article", "near"})


@dataclass
class ParsedText:
    """A place is the index of a word in `lexemes`."""

    text: str
    language: Language
    lexemes: list[Lexeme]
    chart: list[Cell]
    is_span: bool = False
    """The text is a tagged span, so all its words are taken to be about the value."""

    @classmethod
    def of(cls, text: str, language: Language, *, is_span: bool = False) -> ParsedText:
        """Runs the grammar on a text."""
        lexemes = lex(text, language, idioms=not is_span)
        seeds = [GRAMMAR.seeds(at, lexeme.senses) if lexeme.senses else [] for at, lexeme in enumerate(lexemes)]
        for edge in numerals(lexemes, language):
            seeds[edge.start].append(edge)
        return cls(text, language, lexemes, GRAMMAR.parse(seeds, language), is_span)

    def at(self, place: int) -> Lexeme:
        """The word at a place. Beyond the text, it is a full stop."""
        return self.lexemes[place] if 0 <= place < len(self.lexemes) else _EDGE_OF_TEXT

    def ends_phrase(self, place: int) -> bool:
        """Whether the word at `place` is one that cannot continue a noun phrase."""
        word = self.at(place)
        if "follower" in word.senses or "limit_after" in word.senses or _UNSPACED <= word.key[0] < _HANGUL:
            return True
        if any(word.senses[name][1] > LATENT for name in CALENDAR_WORDS.intersection(word.senses)):
            return True
        if word.key in ("-", "/", "'"):
            return not word.joined
        return not word.key[0].isalnum() and word.key not in "%°" and "currency" not in word.senses

    def readings_at(self, place: int, symbol: str) -> Collection[Edge]:
        """The readings as one symbol that begin at a place."""
        return self.chart[place].get(symbol, {}).values() if place < len(self.chart) else ()

    def written(self, word: Lexeme) -> str:
        """A word as it was typed."""
        return self.text[word.start : word.end]

    def has(self, place: int, classes: Collection[str], trust: int = LATENT) -> bool:
        """Whether the word is in one of these classes, and trusted at least so far."""
        if not 0 <= place < len(self.lexemes) or (senses := self.lexemes[place].senses).keys().isdisjoint(classes):
            return False
        return trust == LATENT or any(senses[name][1] >= trust for name in senses if name in classes)

    def is_numeral(self, place: int) -> bool:
        """Whether the word is a number or an ordinal, or ends one."""
        return self.has(place, ("digits", "cardinal"), SURE) or self.is_ordinal(place)

    def is_ordinal(self, place: int) -> bool:
        """As "third" and the "rd" of "3rd" are."""
        return self.has(place, ("ordinal_word", "ordinal_suffix"))

    def is_unknown(self, place: int) -> bool:
        """Whether it is a word that no list has."""
        word = self.at(place)
        return not word.senses and word.key.isalpha() and is_word(word) and word.key not in self.language.phrases

    def past_ties(self, place: int, direction: int, stop: int = -1) -> tuple[int, set[str]]:
        """The nearest place that holds no tying word, and the classes of those that were passed."""
        ties: set[str] = set()
        for _ in range(3):
            senses = self.at(place).senses
            if place == stop or _TIES.isdisjoint(senses) or "to" in senses:
                break
            ties, place = ties | _TIES.intersection(senses), place + direction
        return place, ties

    @cached_property
    def part_hints(self) -> list[str]:
        """The parts of the day that words such as "dinner" point to."""
        return list({word.senses["part_hint"][0] for word in self.lexemes if "part_hint" in word.senses})


def is_word(lexeme: Lexeme) -> bool:
    """Whether it is letters or digits, in a script that has spaces."""
    return lexeme.key[0].isalnum() and lexeme.key[0] < _UNSPACED
