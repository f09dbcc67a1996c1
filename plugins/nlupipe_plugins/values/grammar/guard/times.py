"""The loose words of times."""

from functools import cache
from itertools import takewhile
from zoneinfo import available_timezones

from nlupipe_plugins.values.grammar.chart import Edge
from nlupipe_plugins.values.grammar.guard.spelling import resembles
from nlupipe_plugins.values.grammar.language import Language, fold
from nlupipe_plugins.values.grammar.lexer import in_capitals
from nlupipe_plugins.values.grammar.parsed import ParsedText, is_word
from nlupipe_plugins.values.time.holidays import Holiday
from nlupipe_plugins.values.time.periods import CLOCK_UNITS
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Bound, Lasting, Offset, has_sides
from nlupipe_plugins.values.time.when import Shift, When, parts_of

_CALENDAR = ("month", "weekday", "relative_day", "part", "part_homonym", "part_adverb", "named_part")
_BEFORE_A_TIME = frozenset({"every", "except", "other", "bound", "date_bound", "closest", "same_period"})
_AFTER_A_TIME = frozenset(
    {"unknown_detail", "which_after", "bound_after", "era", "portion_after", "part_adverb", "part"}
)
_BEFORE_A_NAME = frozenset({"on", "bound", "deadline", "lasting", "from", "which", "every", "the", "of"})
_PIECES_OF = frozenset({"unit", "half_month", "portion", "weekend", "part", "night", "day_beside", "rest_of"})


def _before_time(parsed: ParsedText, edge: Edge) -> int | None:
    """As in "every other Easter", "the fifth Monday" and "the last two weeks of May"."""
    if not parsed.at(edge.start - 1).senses:
        return _misspelt(parsed, edge, -1)
    place, ties = parsed.past_ties(edge.start - 1, -1)
    is_next_to_it = ties <= {"the", "day_article"} and edge.lead not in ("in", "ago_before", "on", "at", "during")
    if parsed.has(place, _BEFORE_A_TIME if is_next_to_it else ("except",)):
        return place
    if parsed.has(place, ("but",)) and _follows_any(parsed, place):
        return place
    if "of" in ties and parsed.has(place, _PIECES_OF) and not _is_counted_stay(parsed, place):
        return place
    when = edge.value
    if parsed.has(place, ("unknown_detail",)):
        return place
    if isinstance(when, Offset) and not ties and edge.lead == "number" and parsed.has(place, ("limit",)):
        return None if parsed.has(place, ("during",)) else place  # "more than 2 days before Easter"
    if isinstance(when, Bound):
        is_reckoned = (
            when.kind in ("before", "after")
            and not ties
            and parsed.has(place, ("unit", "part", "night", "workday_word"))
        )
        return place if is_reckoned and _part_of(parsed, place) != "lunch" else None
    if edge.lead == "plural_weekday" and parsed.is_numeral(place) and parsed.has(place - 1, ("which",)):
        return place  # "the next three Fridays"
    is_chosen = parsed.has(place, ("which", "final")) or (edge.lead == "weekday" and parsed.is_ordinal(place))
    if is_chosen and not ties and edge.lead in ("weekday", "month", "holiday"):
        return place
    return _misspelt(parsed, edge, -1)


def _follows_any(parsed: ParsedText, place: int) -> bool:
    """The "but" of "any weekday but Monday" means "except"."""
    is_period = parsed.has(place - 1, ("unit", "weekend", "workday_word", "part", "zone_word"))
    return parsed.has(place - 1 - is_period, ("any", "every"))


def _after_time(parsed: ParsedText, edge: Edge) -> int | None:
    """As in "next week except Monday" and "May evenings"."""
    if parsed.language.has_own_words and not parsed.at(edge.end).senses:
        return _misspelt(parsed, edge, 1)
    place, ties = parsed.past_ties(edge.end, 1)
    if parsed.has(place, ("between_after",)) and not has_sides(edge.value):
        return place
    if parsed.has(place, _AFTER_A_TIME) and _part_of(parsed, place) != "lunch":
        return (
            place if not parsed.has(place, ("which_after",)) or not (ties or parsed.has(place + 1, ("unit",))) else None
        )
    if not ties and parsed.has(place, ("weekend",)):
        return place
    if edge.lead == "month" and parsed.is_ordinal(edge.end - 1) and parsed.has(edge.end, ("week_word",)):
        return edge.end  # "March 3rd week"
    is_last = not ties and parsed.ends_phrase(place + 1) and not parsed.has(place + 1, ("which", *_CALENDAR))
    if is_last and parsed.has(edge.end - 1, ("weekday",)) and parsed.has(place, ("which", "weeks_later")):
        return place  # "Monday last"
    if is_last and parsed.has(edge.end - 1, ("unit",)) and parsed.has(place, ("side",)) and "of" not in ties:
        return place if not is_word(parsed.at(place + 1)) else None  # "Tuesday of the week after"
    if not parsed.language.has_own_words and parsed.has(place + 2, ("bound_after",)) and parsed.is_unknown(place + 1):
        return place + 2  # after an ending: "15:00'ten sonra"
    if "of" in ties and parsed.has(
        place + (parsed.has(place, ("which", "every")) or parsed.is_unknown(place)), ("unit",)
    ):
        return place
    place += parsed.has(place, ("comma",))
    if parsed.has(place, ("except",)):
        excepted, _ = parsed.past_ties(place + 1, 1)
        if parsed.readings_at(excepted, "time") or parsed.has(excepted, ("unknown_day", "holidays")):
            return place
    return _misspelt(parsed, edge, 1)


def _number_after_time(parsed: ParsedText, edge: Edge) -> int | None:
    """A year, or a bare hour, that ends the phrase: "Monday 2028", "завтра в 5"."""
    place = edge.end
    if edge.value == Shift("second"):
        return None
    if not parsed.language.has_own_words:  # which may lack the word for "at"
        place += parsed.has(place, ("apostrophe",))
        place += sum(1 for _ in takewhile(parsed.is_unknown, range(place, place + 2)))
    follows_of = parsed.has(place, ("of",))  # "las siete del 15"
    place += follows_of
    word = parsed.at(place)
    if word.is_digits and not word.senses and ":" in word.key:
        return place
    has_ending = word.key.isdecimal() and parsed.at(place + 1).key == "'" and parsed.at(place + 1).joined
    if has_ending and not parsed.language.has_own_words:  # "bugün 16'dan önce"
        return place
    if not word.key.isdecimal() or not (parsed.ends_phrase(place + 1) or parsed.has(place + 1, (*_CALENDAR, "oclock"))):
        return None
    if parsed.at(place + 1).key in ("-", ":") or parsed.has(place + 1, ("to",)):
        return None
    is_year = len(word.key) == 4 and (1900 <= int(word.key) <= 2100 or edge.lead == "holiday")
    return place if is_year or (len(word.key) <= 2 and (follows_of or not _has_clock(edge.value))) else None


def bare_alternative(parsed: ParsedText, edge: Edge) -> int | None:
    """A number that shares the rest of the phrase: "3 or 4pm", "May 5 and 6", and the 14 of "14 aug 21"."""
    before, after = edge.start - 1, edge.end + 1
    if edge.lead == "month" and parsed.at(before).key.isdecimal() and len(parsed.at(before).key) <= 2:
        return None if parsed.has(before - 1, ("lasting", "of")) else before
    if (
        parsed.has(before, ("or", "and"))
        and (parsed.at(edge.start).is_digits or edge.lead in ("number", "ordinal"))
        and parsed.is_numeral(before - 1)
    ):
        return None if parsed.has(before - 2, ("lasting", "currency_sign")) else before - 1
    if parsed.has(edge.end, ("or", "and")) and parsed.is_numeral(edge.end - 1) and parsed.is_numeral(after):
        return after if parsed.ends_phrase(after + 1 + parsed.has(after + 1, ("ordinal_suffix",))) else None
    return None


def _name(parsed: ParsedText, edge: Edge) -> int | None:
    """A word that makes another day of it: "on Plough Monday", "for Tibetan New Year's Day", "pre-Christmas"."""
    place = edge.start - 1
    if edge.lead not in ("weekday", "plural_weekday", "holiday"):
        return None
    if parsed.at(edge.start).joined and parsed.at(place).key == "-" and parsed.at(place).joined:
        return place - 1 if parsed.is_unknown(place - 1) else None
    if parsed.at(place).joined and parsed.at(place - 1).key == "-" and parsed.at(place - 1).joined:  # "Stir-up"
        place -= 2
    word = parsed.at(place)
    is_capitalised = parsed.written(word).istitle()
    if "day_epithet" in word.senses:  # but "prices are low Sunday"
        return place if is_capitalised or place == 0 or parsed.has(place - 1, _BEFORE_A_NAME) else None
    if not parsed.is_unknown(place) or not parsed.language.has_own_words:
        return None
    if parsed.is_span:
        return place if is_capitalised else None
    is_capitalised &= is_word(parsed.at(place - 1))
    if edge.lead == "holiday" and "capital_nouns" not in parsed.language.constructions and is_capitalised:
        return None if parsed.has(place - 1, ("to", "from", "at", "during", "person_cue")) else place
    cues = ("on", "bound", "copula", "which", "every", "the") if is_capitalised else ("on",)
    return place if parsed.has(place - 1, cues) and "name_before_day" in parsed.language.constructions else None


def _anchor(parsed: ParsedText, edge: Edge) -> int | None:
    """An article that shows another weekday than the coming one: "the Friday before my trip"."""
    if not parsed.has(edge.end - 1, ("weekday",)) or not parsed.has(edge.end - 2, ("the",)):
        return None
    is_tied = parsed.has(edge.end, ("side",))
    return edge.end if is_tied and "weekday_without_article" in parsed.language.constructions else None


def _zone(parsed: ParsedText, edge: Edge) -> int | None:
    """A zone that the words do not list: "3pm NPT", "3pm Lagos time", "15h heure de Québec", "3pm Nairobi"."""
    if not _has_clock(edge.value):
        return None
    place = edge.end + parsed.has(edge.end, ("open_bracket", "comma", "during"))
    word = parsed.at(place)
    is_short = 3 <= len(word.key) <= 5 and word.key.endswith("t") and parsed.is_unknown(place)
    if parsed.has(place, ("zone", "utc")) or (is_short and in_capitals(parsed.text, word)):
        return place
    if parsed.has(place, ("zone_word",)) and parsed.has(place + 1, ("of",)) and _is_place(parsed, place + 2, place + 3):
        return place
    for end in range(place + 1, place + 4):
        if parsed.has(end, ("zone_word",)):
            return place if _is_place(parsed, place, end) else None
    return place if place == edge.end and _names_a_zone(parsed, place) else None


def _names_a_zone(parsed: ParsedText, place: int) -> bool:
    """Whether the phrase ends in a place that zones are named after. In "3pm Paris to Rome", a route starts there."""
    for end in range(place + 1, min(place + 3, len(parsed.lexemes)) + 1):
        name = parsed.text[parsed.at(place).start : parsed.at(end - 1).end]
        if fold(name) in _cities() or _takes_time(parsed.language, fold(name)):
            is_last = not is_word(parsed.at(end)) or not name.islower()
            return is_last and parsed.ends_phrase(end) and not parsed.has(end, ("to", "dash"))
    return False


def _takes_time(language: Language, name: str) -> bool:
    """As "UK" does in "UK time"."""
    return any("zone" in language.senses_of([*name.split(), word]) for word in language.words_of.get("zone_word", ()))


def are_one_phrase(parsed: ParsedText, first: Edge, second: Edge) -> bool:
    """Whether two times that the grammar could not join are pieces of one, as in "next week at 5pm"."""
    place, ties = parsed.past_ties(first.end, 1, second.start)
    if place != second.start or Shift("second") in (first.value, second.value):
        return False
    if isinstance(second.value, Bound) or second.lead in ("lasting", "from", "to"):
        return isinstance(first.value, Recurring)
    names_holiday = any(isinstance(part, Holiday) for edge in (first, second) for part in parts_of(edge.value))
    return _size(first.value) != _size(second.value) or "of" in ties or names_holiday


def _misspelt(parsed: ParsedText, edge: Edge, direction: int) -> int | None:
    """An unknown word that is nearly one of the calendar's: "wensdy at 5", or an ending that no list has."""
    place, _ = parsed.past_ties(edge.end if direction > 0 else edge.start - 1, direction)
    if not parsed.language.has_own_words and parsed.is_unknown(place) and not resembles(parsed, place, _CALENDAR):
        place += direction
    word = parsed.at(place)
    is_name = parsed.written(word).istitle()  # "Augusta"
    return place if resembles(parsed, place, _CALENDAR[is_name:]) else None


def _part_of(parsed: ParsedText, place: int) -> str:
    return str(parsed.at(place).senses.get("part", ("",))[0])


def _is_counted_stay(parsed: ParsedText, place: int) -> bool:
    """In "3 nights from Friday", some languages say "of" for "from"."""
    return parsed.has(place + 1, ("from",)) and parsed.at(place - 1).is_digits


def _is_place(parsed: ParsedText, start: int, end: int) -> bool:
    if not all(is_word(parsed.at(place)) and not parsed.at(place).is_digits for place in range(start, end)):
        return False
    name = parsed.text[parsed.at(start).start : parsed.at(end - 1).end]
    return not parsed.has(start, ("follower", "determiner")) and (name.istitle() or fold(name) in _cities())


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


CHECKS = (_before_time, _after_time, _name, _anchor, _zone, _number_after_time)
