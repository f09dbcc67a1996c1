"""Withholds a value that was read from only part of its phrase.

The grammar reads as much as it can. If a word beside that reading belongs to it all the same, such as a scale, a year,
a zone or "except", the reading would be wrong. The guard finds such a *loose word*. It knows word classes and the
shapes of words, and no phrases, so it holds for what no rule foresaw.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from zoneinfo import available_timezones

from rapidfuzz.distance import OSA, Prefix

from nlupipe_plugins.values.grammar.chart import LATENT, SURE, Edge
from nlupipe_plugins.values.grammar.context import ParsedText, is_word
from nlupipe_plugins.values.grammar.language import Language, fold
from nlupipe_plugins.values.grammar.lexer import in_capitals
from nlupipe_plugins.values.time.holidays import Holiday
from nlupipe_plugins.values.time.periods import CLOCK_UNITS
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Bound, Lasting, Offset
from nlupipe_plugins.values.time.when import Shift, When, parts_of

_SCALES = ("scale", "short_scale", "money_scale", "dozen", "unknown_scale")
_CALENDAR = ("month", "weekday", "relative_day", "part", "part_homonym", "part_adverb", "named_part")
# These tie one piece of a time to the next.
_TIES = frozenset({"of", "the", "at", "on", "during", "possessive", "open_bracket", "day_article", "near"})
_BEFORE_A_TIME = frozenset({"every", "except", "other", "bound", "date_bound", "closest", "same_period"})
_AFTER_A_TIME = frozenset(
    {"unknown_detail", "which_after", "bound_after", "era", "portion_after", "part_adverb", "part"}
)
_PIECES_OF = frozenset({"unit", "half_month", "portion", "weekend", "part", "night", "day_beside", "rest_of"})
_SHORTEST_STEM, _SHORTEST_WITH_TYPO = 4, 6


@dataclass
class Guard:
    """Looks at the words around the readings that were chosen in one text."""

    context: ParsedText
    language: Language
    is_span: bool = False
    """The text is a tagged span, so all its words are taken to be about the value."""

    def loose_words(self, readings: Sequence[tuple[str, Edge]]) -> list[int | None]:
        """For each reading, given with its type and in the order of the text, the place of a loose word or None."""
        loose = [self._loose_word(kind, edge) for kind, edge in readings]
        times = [(at, edge) for at, (kind, edge) in enumerate(readings) if kind == "time"]
        for (at, first), (following, second) in pairwise(times):
            if self._are_one_phrase(first, second):
                loose[at], loose[following] = second.end - 1, first.end - 1
        owners = {place: at for at, edge in times for place in range(edge.start, edge.end)}
        for at, edge in times:
            # A time that holds another's loose word is a piece of the same phrase.
            if (place := loose[at]) in owners and loose[owners[place]] is None:
                loose[owners[place]] = edge.start
            elif place is None and (other := self._bare_alternative(edge)) not in owners:
                loose[at] = other
        return loose

    def _loose_word(self, kind: str, edge: Edge) -> int | None:
        checks: Sequence[Callable[[Edge], int | None]]
        if kind == "time":
            checks = (self._before_time, self._after_time, self._name, self._zone, self._number_after_time)
        elif kind == "number":
            checks = (self._scale, self._rest_of_number)
        elif kind == "ordinal":
            checks = (self._rest_of_number,)
        else:
            checks = (self._scale, self._rest_of_number, self._other_end, self._bare_number, self._rest_of_unit)
        for check in checks:
            if (place := check(edge)) is not None:
                return place
        return None

    # Numbers and amounts

    def _scale(self, edge: Edge) -> int | None:
        """As in "3 squillion", "2 milion", "4m" and "10^6"."""
        context = self.context
        last, after = context.at(edge.end - 1), context.at(edge.end)
        if after.key == "^" or (context.at(edge.start - 1).key == "^" and context.at(edge.start).joined):
            return edge.end if after.key == "^" else edge.start - 1
        if "scale_before" in context.at(edge.start - 1).senses:
            return edge.start - 1
        if not (last.is_digits or self._has(edge.end - 1, ("cardinal", "scale", "fraction", "half_more"))):
            return None
        is_unit = "measure" in after.senses and not (after.joined and after.key == "m")
        is_scale = self._has(edge.end, _SCALES) or self._resembles(edge.end, ("scale",))
        is_scale |= self._has(edge.end, ("grand",)) and context.ends_phrase(edge.end + 1)
        return edge.end if is_scale and not is_unit else None

    def _rest_of_number(self, edge: Edge) -> int | None:
        """Number words that the numeral did not take in, as in "два с половиной". Borrowed words have such gaps."""
        if self.language.has_own_words:
            return None
        follows_number = self._has(edge.start - 1, ("cardinal",), LATENT + 1) or self._has(edge.start - 1, ("scale",))
        if follows_number and not self.context.at(edge.start).is_digits:
            return edge.start - 1
        if not self.context.at(edge.end - 1).is_digits and self._has(edge.end, ("cardinal",), LATENT + 1):
            return edge.end
        places = (edge.start - 1, edge.end, edge.end + 1)
        return next((place for place in places if self._has(place, ("fraction", "half_more"))), None)

    def _other_end(self, edge: Edge) -> int | None:
        """A number that shares the unit, as in "10 or 20 km"."""
        context, place = self.context, edge.start - 2
        is_number = context.at(place).is_digits or self._has(place, ("cardinal",), LATENT + 1)
        if not is_number or edge.lead != "number" or self._has(place - 1, ("currency_sign",)):
            return None
        is_range = self._has(place + 1, ("or",)) or (self._has(place + 1, ("dash",)) and context.at(place + 1).joined)
        return place if is_range or (self._has(place + 1, ("and",)) and self._has(place - 1, ("between",))) else None

    def _bare_number(self, edge: Edge) -> int | None:
        """A number that counts nothing else, as in "two fifty dollars" and "2 hours 5"."""
        context = self.context
        is_spoken = self._has(edge.start - 1, ("cardinal",), SURE) and self._has(edge.start, ("cardinal",))
        if is_spoken and context.ends_phrase(edge.end):
            return edge.start - 1
        place = edge.end + self._has(edge.end, ("and",))
        is_last = context.at(place + 1).key in (".", "?", "!")
        return place if is_last and self._has(place, ("digits", "cardinal"), SURE) else None

    def _rest_of_unit(self, edge: Edge) -> int | None:
        """As in "60 miles per hour", "5 metres squared" and "J$500"."""
        context = self.context
        first, before = context.at(edge.start), context.at(edge.start - 1)
        if "currency_sign" in first.senses and first.joined and before.key.isalpha() and is_word(before):
            return edge.start - 1
        if edge.symbol.startswith("measured"):
            unit = context.at(edge.end + 1).senses
            per = (unit.get("unit") or unit.get("hour_sign") or ("",))[0] in (*CLOCK_UNITS, None)
            is_speed = edge.value.unit.startswith("distance") and self._has(edge.end, ("per", "slash", "a")) and per
            if is_speed or self._has(edge.end, ("unknown_unit",)):
                return edge.end
        return None

    # Times

    def _before_time(self, edge: Edge) -> int | None:
        """As in "every other Easter", "the fifth Monday" and "the last two weeks of May"."""
        if not self.context.at(edge.start - 1).senses:
            return self._misspelt(edge, -1)
        place, ties = self._past_ties(edge.start - 1, -1)
        is_next_to_it = ties <= {"the", "day_article"} and edge.lead not in ("in", "ago_before", "on", "at", "during")
        if self._has(place, _BEFORE_A_TIME if is_next_to_it else ("except",)):
            return place
        if "of" in ties and self._has(place, _PIECES_OF) and not self._is_counted_stay(place):
            return place
        when = edge.value
        if isinstance(when, Bound):
            is_reckoned = when.kind in ("before", "after") and not ties and self._has(place, ("unit", "part", "night"))
            return place if is_reckoned and self._part_of(place) != "lunch" else None
        is_chosen = self._has(place, ("which", "final")) or (edge.lead == "weekday" and self._is_ordinal(place))
        if is_chosen and not ties and edge.lead in ("weekday", "month", "holiday"):
            return place
        return self._misspelt(edge, -1)

    def _after_time(self, edge: Edge) -> int | None:
        """As in "next week except Monday" and "May evenings"."""
        if self.language.has_own_words and not self.context.at(edge.end).senses:
            return self._misspelt(edge, 1)
        place, ties = self._past_ties(edge.end, 1)
        if self._has(place, _AFTER_A_TIME) and self._part_of(place) != "lunch":
            return (
                place
                if not self._has(place, ("which_after",)) or not (ties or self._has(place + 1, ("unit",)))
                else None
            )
        if not ties and self._has(place, ("weekend",)):
            return place
        is_last = not ties and self.context.ends_phrase(place + 1) and not self._has(place + 1, ("which", *_CALENDAR))
        if is_last and self._has(edge.end - 1, ("weekday",)) and self._has(place, ("which", "weeks_later")):
            return place  # "Monday last"
        if is_last and self._has(edge.end - 1, ("unit",)) and self._has(place, ("side",)) and "of" not in ties:
            return place if not is_word(self.context.at(place + 1)) else None  # "Tuesday of the week after"
        if not self.language.has_own_words and self._has(place + 2, ("bound_after",)) and self._is_unknown(place + 1):
            return place + 2  # after an ending: "15:00'ten sonra"
        if "of" in ties and self._has(place + self._has(place, ("which", "every")), ("unit",)):
            return place
        place += self._has(place, ("comma",))
        if self._has(place, ("except",)):
            excepted, _ = self._past_ties(place + 1, 1)
            if self.context.readings_at(excepted, "time") or self._has(excepted, ("unknown_day", "holidays")):
                return place
        return self._misspelt(edge, 1)

    def _number_after_time(self, edge: Edge) -> int | None:
        """A year, or a bare hour, that ends the phrase: "Monday 2028", "завтра в 5"."""
        context, place = self.context, edge.end
        if edge.value == Shift("second"):
            return None
        if not self.language.has_own_words:  # which may lack the word for "at"
            place += sum(1 for _ in takewhile(self._is_unknown, range(place, place + 2)))
        word = context.at(place)
        if word.is_digits and not word.senses and ":" in word.key:
            return place
        if not word.key.isdecimal() or not (
            context.ends_phrase(place + 1) or self._has(place + 1, (*_CALENDAR, "oclock"))
        ):
            return None
        if context.at(place + 1).key in ("-", ":") or self._has(place + 1, ("to",)):
            return None
        is_year = len(word.key) == 4 and 1900 <= int(word.key) <= 2100
        return place if is_year or (len(word.key) <= 2 and not _has_clock(edge.value)) else None

    def _bare_alternative(self, edge: Edge) -> int | None:
        """A number that shares the rest of the phrase: "3 or 4pm", "May 5 and 6", and the 14 of "14 aug 21"."""
        context, before, after = self.context, edge.start - 1, edge.end + 1
        if edge.lead == "month" and context.at(before).key.isdecimal() and len(context.at(before).key) <= 2:
            return None if self._has(before - 1, ("lasting", "of")) else before
        if self._has(before, ("or", "and")) and edge.lead in ("number", "ordinal") and self._is_numeral(before - 1):
            return None if self._has(before - 2, ("lasting", "currency_sign")) else before - 1
        if self._has(edge.end, ("or", "and")) and self._is_numeral(edge.end - 1) and self._is_numeral(after):
            return after if context.ends_phrase(after + 1 + self._has(after + 1, ("ordinal_suffix",))) else None
        return None

    def _name(self, edge: Edge) -> int | None:
        """A word that makes another day of it: "on Plough Monday", "for Tibetan New Year's Day", "pre-Christmas"."""
        context, place = self.context, edge.start - 1
        if edge.lead not in ("weekday", "plural_weekday", "holiday"):
            return None
        if context.at(edge.start).joined and context.at(place).key == "-" and context.at(place).joined:
            return place - 1 if self._is_unknown(place - 1) else None
        if not self._is_unknown(place) or not self.language.has_own_words:
            return None
        word = context.at(place)
        is_capitalised = context.text[word.start : word.end].istitle()
        if self.is_span:
            return place if is_capitalised else None
        is_capitalised &= is_word(context.at(place - 1))
        if edge.lead == "holiday" and "capital_nouns" not in self.language.constructions and is_capitalised:
            return None if self._has(place - 1, ("to", "from", "at", "during", "person_cue")) else place
        cues = ("on", "bound", "copula") if is_capitalised else ("on",)
        return place if self._has(place - 1, cues) and "name_before_day" in self.language.constructions else None

    def _zone(self, edge: Edge) -> int | None:
        """A zone that the words do not list: "3pm NPT", "3pm Lagos time", "15h heure de Québec"."""
        if not _has_clock(edge.value):
            return None
        context = self.context
        place = edge.end + self._has(edge.end, ("open_bracket", "comma", "during"))
        word = context.at(place)
        is_short = 3 <= len(word.key) <= 5 and word.key.endswith("t") and self._is_unknown(place)
        if self._has(place, ("zone", "utc")) or (is_short and in_capitals(context.text, word)):
            return place
        if self._has(place, ("zone_word",)) and self._has(place + 1, ("of",)) and self._is_place(place + 2, place + 3):
            return place
        for end in range(place + 1, place + 4):
            if self._has(end, ("zone_word",)):
                return place if self._is_place(place, end) else None
        return None

    def _are_one_phrase(self, first: Edge, second: Edge) -> bool:
        """Whether two times that the grammar could not join are pieces of one, as in "next week at 5pm"."""
        place, ties = self._past_ties(first.end, 1, second.start)
        if place != second.start or Shift("second") in (first.value, second.value):
            return False
        if isinstance(second.value, Bound) or second.lead in ("lasting", "from", "to"):
            return isinstance(first.value, Recurring)
        names_holiday = any(isinstance(part, Holiday) for edge in (first, second) for part in parts_of(edge.value))
        return _size(first.value) != _size(second.value) or "of" in ties or names_holiday

    def _misspelt(self, edge: Edge, direction: int) -> int | None:
        """An unknown word that is nearly one of the calendar's: "wensdy at 5", or an ending that no list has."""
        place, _ = self._past_ties(edge.end if direction > 0 else edge.start - 1, direction)
        if not self.language.has_own_words and self._is_unknown(place) and not self._resembles(place, _CALENDAR):
            place += direction
        word = self.context.at(place)
        is_name = self.context.text[word.start : word.end].istitle()  # "Augusta"
        return place if self._resembles(place, _CALENDAR[is_name:]) else None

    # Words

    def _past_ties(self, place: int, direction: int, stop: int = -1) -> tuple[int, set[str]]:
        """The nearest place that holds no tying word, and the classes of those that were passed."""
        ties: set[str] = set()
        for _ in range(3):
            senses = self.context.at(place).senses
            if place == stop or _TIES.isdisjoint(senses) or "to" in senses:
                break
            ties, place = ties | _TIES.intersection(senses), place + direction
        return place, ties

    def _has(self, place: int, classes: Collection[str], trust: int = LATENT) -> bool:
        senses = self.context.at(place).senses
        if not senses or senses.keys().isdisjoint(classes):
            return False
        return any(senses[name][1] >= trust for name in senses if name in classes)

    def _part_of(self, place: int) -> str:
        return str(self.context.at(place).senses.get("part", ("",))[0])

    def _is_counted_stay(self, place: int) -> bool:
        """In "3 nights from Friday", some languages say "of" for "from"."""
        return self._has(place + 1, ("from",)) and self.context.at(place - 1).is_digits

    def _is_numeral(self, place: int) -> bool:
        return self._has(place, ("digits", "cardinal"), SURE) or self._is_ordinal(place)

    def _is_ordinal(self, place: int) -> bool:
        return self._has(place, ("ordinal_word", "ordinal_suffix"))

    def _is_unknown(self, place: int) -> bool:
        word = self.context.at(place)
        return not word.senses and word.key.isalpha() and is_word(word) and word.key not in self.language.phrases

    def _is_place(self, start: int, end: int) -> bool:
        context = self.context
        if not all(is_word(context.at(place)) and not context.at(place).is_digits for place in range(start, end)):
            return False
        name = context.text[context.at(start).start : context.at(end - 1).end]
        return not self._has(start, ("follower", "determiner")) and (name.istitle() or fold(name) in _cities())

    def _resembles(self, place: int, classes: tuple[str, ...]) -> bool:
        key = self.context.at(place).key
        return len(key) >= _SHORTEST_STEM and self._is_unknown(place) and _is_near(key, self.language, classes)


@lru_cache(maxsize=4096)
def _is_near(word: str, language: Language, classes: tuple[str, ...]) -> bool:
    """Whether it is a typo away from a word of these classes or, where words are borrowed, has its stem."""
    for known in (known for name in classes for known in language.words_of.get(name, ()) if known[0] == word[0]):
        if len(known) >= _SHORTEST_WITH_TYPO and OSA.distance(word, known, score_cutoff=1) <= 1:
            return True
        stem = Prefix.similarity(word, known)
        if not language.has_own_words and stem >= max(_SHORTEST_STEM, len(known) - 1, len(word) - 4):
            return True
    return False


@cache
def _cities() -> frozenset[str]:
    return frozenset(fold(zone.rpartition("/")[2]).replace("_", " ") for zone in available_timezones())


def _has_clock(parse: When | Bound) -> bool:
    when = parse.base if isinstance(parse, Bound | Lasting) else parse
    if isinstance(when, Recurring):
        return bool(when.times)
    return when.grain in CLOCK_UNITS and not isinstance(when, Offset)


def _size(parse: When | Bound) -> str:
    when = parse.base if isinstance(parse, Bound) else parse
    return "clock" if when.grain in CLOCK_UNITS else when.grain
