"""Judges a reading by the words around it. This is what keeps free text precise."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE, Cell, Edge
from nlupipe_plugins.values.grammar.digits import Numeral, tidy
from nlupipe_plugins.values.grammar.language import Entry, Language
from nlupipe_plugins.values.grammar.lexer import Lexeme
from nlupipe_plugins.values.time.daytime import PARTS, Clock, OnDay
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Offset, Range
from nlupipe_plugins.values.time.when import DayOfMonth, Month, Year

_NO_ENTRY = Entry()
_EDGE_OF_TEXT = Lexeme(".", 0, 0, False, False, {})
_CALENDAR_WORDS = frozenset({"weekday", "month", "relative_day", "named_part", "weekend"})
_NUMBER_WORDS = frozenset({"cardinal", "ordinal_word", "scale", "dozen", "fraction", "minus"})
_TIME_WORDS = _CALENDAR_WORDS | {
    *("unit", "holiday", "season", "part", "noon", "which", "which_after", "ago", "ago_before"),
    *("bound", "side", "meridiem", "portion", "past"),
}
_UNITS = frozenset({"measure", "currency", "unit", "length_unit", "counter"})
# From here on come scripts that put no spaces between words.
_UNSPACED = "\u2e80"
_HANGUL = "\uac00"
_BEFORE_A_NUMBER = frozenset({"follower", "of", "the", "near", "limit", "cardinal", "digits", "numbered"})
_NOUN_PHRASE_REACH = 4
_REFERENCE_REACH = 4
_NEGATION_REACH = 8
_CHANGE_REACH = 8
_QUOTE_REACH = 60
_RANGES = frozenset({"money_range", "measured_range", "duration_range", "stay_range"})
# With one of these, a latent time that is the whole message can be nothing else.
_TELLING = frozenset(
    {
        "named_portion",
        "now",
        "oclock",
        "day_beside",
        "frequency",
        "every",
        "workdays",
        "weekends",
        "weak_bound",
    }
)


@dataclass
class ParsedText:
    """One text, with its words and all their readings."""

    text: str
    language: Language
    lexemes: list[Lexeme]
    chart: list[Cell]

    def accepts(self, kind: str, edge: Edge) -> bool:
        """Whether the reading holds in text of which nothing else is known."""
        trust = edge.trust
        if kind == "time" and edge.end - edge.start == 1:
            if edge.lead in ("month", "weekday") and "name_cue" in self.at(edge.start - 1).senses:
                return False
            if self._is_person(edge.start) or self._is_verse(edge):
                return False
            trust = SURE if self._is_capitalised_month(edge.start) else trust
        if kind == "number" and trust < SURE and self._counts_what_follows(edge):
            trust = SURE
        if trust == LATENT:
            return self.is_whole_answer(kind, edge) or (kind == "time" and self._opens_with_hour(edge))
        if not self.is_apart(kind, edge) or (trust < SURE and not self.ends_phrase(edge.end)):
            return False
        if edge.symbol in _RANGES and self._is_change(edge):
            return False
        if kind in ("number", "ordinal") and (self._is_noun(edge) or self._is_particle(edge)):
            return False
        if kind == "number":
            is_subtraction = edge.lead == "minus" and self.at(edge.start - 1).is_digits
            return not self._is_pronoun(edge) and not (is_subtraction and self.at(edge.start).key != "-")
        if kind == "distance" and self._closes_quotation(edge):
            return False
        if kind == "amount-of-money" and edge.value.unit == "pound":
            return not any("weight_cue" in self.at(edge.start - back).senses for back in (1, 2, 3))
        if kind == "ordinal":
            return not self._is_adverb(edge)
        return kind != "time" or not (self._ends_in_amount(edge) or self._is_start_of_length(edge))

    def may_accept_latent(self, kind: str, edge: Edge) -> bool:
        """A quick test that spares `accepts` the many readings that every bare number has."""
        return kind == "number" or isinstance(edge.value, OnDay | Month) or self._is_nearly_all(edge)

    def is_another_word(self, kind: str, edge: Edge) -> bool:
        """The "neuf" of "un vélo neuf", which is no number even where one is asked for."""
        if kind != "number" or edge.end - edge.start > 1 or "also_adjective" not in self.at(edge.start).senses:
            return False
        after = self.at(edge.end)
        if not _UNITS.isdisjoint(after.senses) or self._is_plural(edge.end):
            return False  # It counts the plural that follows.
        if "adjective_cue" in self.at(edge.start - 1).senses:
            return True
        for back in range(1, _NOUN_PHRASE_REACH + 1):
            word = self.at(edge.start - back)
            if "singular" in word.senses:
                return back > 1
            if not is_word(word) or not _BEFORE_A_NUMBER.isdisjoint(word.senses):
                break
        return False

    def is_apart(self, kind: str, edge: Edge) -> bool:
        """Whether the reading is more than a piece of a code, such as "AB-123" or "5g7"."""
        first, after = self.at(edge.start), self.at(edge.end)
        before = self.at(edge.start - 1)
        after_currency = kind == "number" and "currency_sign" in before.senses  # "Rs500"
        if first.joined and is_word(first) and is_word(before) and not after_currency:
            return False
        if first.joined and before.key == "-" and before.joined and first.is_digits:
            stem = self.at(edge.start - 2)
            if is_word(stem) and not stem.senses:
                return False
        if self._has_hyphen and any(map(self._joins_name, range(edge.start - 1, edge.end + 1))):
            return False
        if after.joined and is_word(after) and is_word(self.at(edge.end - 1)):
            return kind == "number" and not _UNITS.isdisjoint(after.senses)  # "12kg"
        return True

    def stands_alone(self, kind: str, edge: Edge) -> bool:
        """Whether the rest of a tagged span is free of words that could change the value."""
        telling = _NUMBER_WORDS | _TIME_WORDS if kind in ("time", "duration") else _NUMBER_WORDS
        rest = self.lexemes[: edge.start] + self.lexemes[edge.end :]
        if any(word.is_digits or not telling.isdisjoint(word.senses) for word in rest):
            return False
        # A bare number beside an unknown word is no time: "5 Farvardin".
        if kind == "time" and edge.trust == LATENT:
            return not any(word.key.isalpha() and not word.senses for word in rest)
        return kind == "number" or self.is_apart(kind, edge)

    def is_reference(self, start: int) -> bool:
        """Whether the digits that start there are introduced as an order or account number."""
        at = bisect_left(self.lexemes, start, key=lambda lexeme: lexeme.start)
        for word in reversed(self.lexemes[max(0, at - _REFERENCE_REACH) : at]):
            if "phone_cue" in word.senses or "reference_cue" in word.senses:
                return "reference_cue" in word.senses
        return False

    def hinted(self, parse: object) -> object:
        """As in "dinner tomorrow at 7", a word elsewhere may say which half of the day is meant."""
        clock = parse.time if isinstance(parse, OnDay) else parse
        if not isinstance(clock, Clock) or not clock.ambiguous or len(self._hints) != 1:
            return parse
        clock = clock.in_part(PARTS[self._hints[0]])
        return OnDay(parse.base, clock) if isinstance(parse, OnDay) else clock

    def limit(self, edge: Edge) -> tuple[str, int, int] | None:
        """The side that an amount bounds, as "under" or "or more" says, and the place of both in the text."""
        before, after = self.at(edge.start - 1), self.at(edge.end)
        # "I can't pay more than $5" and "I can't find any under $5" negate different things, so the amount stays plain.
        earlier = self.lexemes[max(0, edge.start - _NEGATION_REACH) : edge.start]
        if any("negation" in word.senses for word in takewhile(is_word, reversed(earlier))):
            return None
        # "Over 3 days" is no limit, nor is the sign in "-> $5".
        is_other = (edge.symbol == "duration" and "during" in before.senses) or (before.joined and before.key in "<>")
        if "limit" in before.senses and not is_other:
            return before.senses["limit"][0], before.start, self.at(edge.end - 1).end
        # The word after "$25" in "a $25 minimum payment" belongs to the next.
        is_one_word = after.key.isascii() and " " not in self.text[after.start : after.end]
        if "limit_after" in after.senses and (not is_one_word or self.ends_phrase(edge.end + 1)):
            return after.senses["limit_after"][0], self.at(edge.start).start, after.end
        return None

    def with_shared_scale(self, edge: Edge) -> Numeral:
        """The 2 of "2 to 3 million" is two million."""
        number: Numeral = edge.value
        joiner = self.at(edge.end).senses
        if not {"to", "dash", "or"}.isdisjoint(joiner) or (
            "and" in joiner and "between" in self.at(edge.start - 1).senses
        ):
            for other in self.readings_at(edge.end + 1, "number"):
                if number.step == 1 < other.value.step and 0 < number.value * other.value.step < other.value.value:
                    return Numeral(tidy(number.value * other.value.step))
        return number

    def product(self, edge: Edge) -> str:
        """The word for what is measured, as the flour of "2 cups of flour"."""
        place = edge.end + ("of" in self.at(edge.end).senses)
        word, before = self.at(place), self.text[self.at(place - 1).start : self.at(place - 1).end]
        follows_of = "of" in self.language.phrases.get(before.rpartition(" ")[2].lower(), _NO_ENTRY).senses
        return self.text[word.start : word.end].lower() if follows_of and word.key.isalpha() and not word.senses else ""

    def readings_at(self, place: int, symbol: str) -> Collection[Edge]:
        """The readings as one symbol that begin at a place."""
        return self.chart[place].get(symbol, {}).values() if place < len(self.chart) else ()

    @cached_property
    def _has_hyphen(self) -> bool:
        return any(word.key == "-" for word in self.lexemes)

    @cached_property
    def _hints(self) -> list[str]:
        return list({word.senses["part_hint"][0] for word in self.lexemes if "part_hint" in word.senses})

    def at(self, place: int) -> Lexeme:
        """The word at a place. Beyond the text, it is a full stop."""
        return self.lexemes[place] if 0 <= place < len(self.lexemes) else _EDGE_OF_TEXT

    def ends_phrase(self, place: int) -> bool:
        """Whether the word at `place` is one that cannot continue a noun phrase."""
        word = self.at(place)
        if "follower" in word.senses or "limit_after" in word.senses or _UNSPACED <= word.key[0] < _HANGUL:
            return True
        if any(word.senses[name][1] > LATENT for name in _CALENDAR_WORDS.intersection(word.senses)):
            return True
        if word.key in ("-", "/", "'"):
            return not word.joined
        return not word.key[0].isalnum() and word.key not in "%°" and "currency" not in word.senses

    def _is_capitalised_month(self, place: int) -> bool:
        """As in "My May bill", but not "May I" or "Theresa May"."""
        word, before = self.at(place), self.at(place - 1)
        if "month_if_capitalised" not in word.senses or "subject" in self.at(place + 1).senses:
            return False
        after_lower_case = before.key.isalpha() and self.text[before.start].islower()
        return after_lower_case and self.text[word.start : word.end].istitle()

    def _is_person(self, place: int) -> bool:
        """As in "Ask April about it", but not "email April's invoice"."""
        is_addressed = "given_name" in self.at(place).senses and "person_cue" in self.at(place - 1).senses
        return is_addressed and self.ends_phrase(place + 1)

    def _is_verse(self, edge: Edge) -> bool:
        """As in "John 3:16". A meeting with John would be at a rounder minute."""
        is_odd = isinstance(edge.value, Clock) and edge.value.seconds % 300 != 0
        return is_odd and "verse_cue" in self.at(edge.start - 1).senses

    def _counts_what_follows(self, edge: Edge) -> bool:
        """A doubtful number word is a number before what it counts: "sei biglietti", "三个"."""
        if edge.end - edge.start > 1 or "a" in self.at(edge.start).senses or self.at(edge.start).is_digits:
            return False
        word, is_counted = self.at(edge.start), not _UNITS.isdisjoint(self.at(edge.end).senses)
        if "couple" in word.senses:  # "a couple tickets", but not "the couple stays"
            return " " in self.text[word.start : word.end] and (is_counted or self._is_plural(edge.end))
        is_cardinal = "cardinal" in word.senses
        return is_cardinal and (is_counted or (edge.trust == TENTATIVE and self._is_plural(edge.end)))

    def _joins_name(self, place: int) -> bool:
        """The hyphen of "7-eleven", between digits and a number word."""
        before, dash, after = (self.at(place + ahead) for ahead in (-1, 0, 1))
        return dash.key == "-" and dash.joined and after.joined and before.is_digits and "cardinal" in after.senses

    def _is_plural(self, place: int) -> bool:
        """By its ending, unless a file lists the word, if only under `no_plural`."""
        word = self.at(place)
        return not word.senses and word.key.endswith(self.language.plural_endings)

    def _is_change(self, edge: Edge) -> bool:
        """In "raise it from 20 to 22 degrees", the two amounts are no range."""
        if edge.lead == "between" or not any("to" in word.senses for word in self.lexemes[edge.start : edge.end]):
            return False
        return any(
            "change_cue" in word.senses for word in self.lexemes[max(0, edge.start - _CHANGE_REACH) : edge.start]
        )

    def _closes_quotation(self, edge: Edge) -> bool:
        """The mark after the 5 of 'play "mambo number 5"' is no inch."""
        mark = self.at(edge.end - 1).key
        earlier = self.lexemes[max(0, edge.start - _QUOTE_REACH) : edge.start]
        return mark in "\"'\u201d" and any(word.key in (mark, "\u201c") and not word.joined for word in earlier)

    def _opens_with_hour(self, edge: Edge) -> bool:
        """As in "7 tonight", where no word before the number could make a count of it."""
        clock = edge.value.time if isinstance(edge.value, OnDay) else None
        if edge.lead != "number" or not isinstance(clock, Clock) or not (clock.said_half and 4 < clock.hour < 24):
            return False
        before = self.at(edge.start - 1)
        return (not is_word(before) and before.key != "-") or not {"near", "hour_cue"}.isdisjoint(before.senses)

    def is_whole_answer(self, kind: str, edge: Edge) -> bool:
        """A message that is only "May", "15th" or "10 c" can mean nothing else."""
        if not self._is_nearly_all(edge):
            return False
        rest = self.lexemes[: edge.start] + self.lexemes[edge.end :]
        if any(word.key[0].isalnum() and "polite" not in word.senses for word in rest):
            return False
        words = self.lexemes[edge.start : edge.end]
        if kind != "time":
            has_unit = any(not {*_UNITS, "subunit", "point"}.isdisjoint(word.senses) for word in words)
            is_number_word = (
                kind == "number" and len(words) == 1 and not {"cardinal", "couple"}.isdisjoint(words[0].senses)
            )
            return is_number_word or (has_unit and edge.lead not in ("a", "unit") and len(words) > 1)
        if any(not _TELLING.isdisjoint(word.senses) for word in words) or isinstance(edge.value, Recurring):
            return True
        if isinstance(edge.value, Clock) and any("hour_sign" in word.senses for word in words):  # "2h" is a duration
            return edge.value.grain != "hour" or edge.value.hour > 6
        if edge.lead in ("the", "portion") and not {"part", "daytime"}.isdisjoint(words[-1].senses):
            return True
        if isinstance(edge.value, Clock) and any("clock_sign" in word.senses for word in words):
            return edge.value.seconds % 300 == 0 and abs(edge.value.seconds) > 600
        if isinstance(edge.value, Range) and isinstance(edge.value.first, Year):
            return True
        if "ordinal_suffix" in words[-1].senses:  # "the 2nd" may choose from a list
            return isinstance(edge.value, DayOfMonth) and edge.value.number > 3
        counts = any(word.is_digits or "cardinal" in word.senses for word in words)
        return not counts and any(not {*_CALENDAR_WORDS, "holiday"}.isdisjoint(word.senses) for word in words)

    def _is_nearly_all(self, edge: Edge) -> bool:
        return edge.start <= 1 and len(self.lexemes) - edge.end <= 2

    def _is_pronoun(self, edge: Edge) -> bool:
        """The "one" of "that one", "a new one" and "one should"."""
        if edge.end - edge.start > 1 or "pronoun" not in self.at(edge.start).senses:
            return False
        before = self.at(edge.start - 1).senses
        if "determiner" in before or "ordinal_word" in before or "ordinal_suffix" in before:
            return True
        if "modal" in self.at(edge.end).senses and not is_word(self.at(edge.start - 1)):
            return True
        is_adjective = not before and self.at(edge.start - 1).key.isalpha()
        after_article = not {"the", "a", "determiner"}.isdisjoint(self.at(edge.start - 2).senses)
        return is_adjective and after_article and self.ends_phrase(edge.end)

    def _is_noun(self, edge: Edge) -> bool:
        """The room of "mi cuarto" and "reservar um quarto", but not "un cuarto de kilo"."""
        last = edge.end - 1
        if "also_noun" not in self.at(last).senses or edge.start < last - 1:
            return False
        is_introduced = not {"a", "noun_cue"}.isdisjoint(self.at(last - 1).senses)
        return is_introduced and self.ends_phrase(edge.end) and len(self.lexemes) > 2

    def _is_particle(self, edge: Edge) -> bool:
        """The "ein" of "schalte das Licht ein", which ends the clause of its verb."""
        is_alone = edge.end - edge.start == 1 and "also_particle" in self.at(edge.start).senses
        return is_alone and is_word(self.at(edge.start - 1))

    def _is_adverb(self, edge: Edge) -> bool:
        """The "first" of "first, I need help"."""
        if edge.end - edge.start > 1 or is_word(self.at(edge.start - 1)):
            return False
        after = self.at(edge.end)
        return after.key == "," or "subject" in after.senses

    def _is_start_of_length(self, edge: Edge) -> bool:
        """In "for 3 days from April 6", the days are no offset."""
        starts = self.readings_at(edge.start - 1, "lasting_time") if edge.start else ()
        return isinstance(edge.value, Offset) and any(other.end == edge.end for other in starts)

    def _ends_in_amount(self, edge: Edge) -> bool:
        """Whether the last number belongs to what follows: "tomorrow at 20 dollars"."""
        cell = self.chart[edge.end - 1]
        if "number" not in cell:
            return False
        return "counter" in self.at(edge.end).senses or any(
            other.end > edge.end and other.trust >= SURE
            for symbol in ("money", "duration", "measured", "stay")
            for other in cell.get(symbol, {}).values()
        )


def is_word(lexeme: Lexeme) -> bool:
    """Whether it is letters or digits, in a script that has spaces."""
    return lexeme.key[0].isalnum() and lexeme.key[0] < _UNSPACED
