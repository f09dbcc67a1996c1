"""Judges a reading by the words around it. This is what keeps free text precise."""

from __future__ import annotations

from bisect import bisect_left

from nlupipe_plugins.values.grammar.amounts import LengthRange
from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE, Edge
from nlupipe_plugins.values.grammar.parsed import CALENDAR_WORDS, ParsedText, is_word
from nlupipe_plugins.values.time.daytime import Clock, OnDay, Part
from nlupipe_plugins.values.time.recurring import Recurring
from nlupipe_plugins.values.time.relative import Offset, Range, has_sides
from nlupipe_plugins.values.time.when import DayOfMonth, Month, Year

_NUMBER_WORDS = frozenset({"cardinal", "ordinal_word", "scale", "dozen", "fraction", "minus"})
_TIME_WORDS = CALENDAR_WORDS | {
    *("unit", "holiday", "season", "part", "noon", "which", "which_after", "ago", "ago_before"),
    *("bound", "side", "meridiem", "portion", "past"),
}
_UNITS = frozenset({"measure", "currency", "unit", "length_unit", "counter"})
_BEFORE_A_NUMBER = frozenset({"follower", "of", "the", "near", "limit", "cardinal", "digits", "numbered"})
_NOUN_PHRASE_REACH = 4
_REFERENCE_REACH = 4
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
        "week_word",
    }
)


def accepts(parsed: ParsedText, kind: str, edge: Edge) -> bool:
    """Whether the reading holds in text of which nothing else is known."""
    trust = edge.trust
    if kind == "time" and edge.end - edge.start == 1:
        if edge.lead in ("month", "weekday") and "name_cue" in parsed.at(edge.start - 1).senses:
            return False
        if is_person(parsed, edge.start) or _is_verse(parsed, edge):
            return False
        trust = SURE if _is_capitalised_month(parsed, edge.start) else trust
    if kind == "number" and trust < SURE and _counts_what_follows(parsed, edge):
        trust = SURE
    if trust == LATENT:
        return is_whole_answer(parsed, kind, edge) or (kind == "time" and _opens_with_hour(parsed, edge))
    if not is_apart(parsed, kind, edge) or (trust < SURE and not parsed.ends_phrase(edge.end)):
        return False
    if edge.symbol in _RANGES and _is_change(parsed, edge):
        return False
    if kind in ("number", "ordinal") and (
        _is_noun(parsed, edge) or _is_particle(parsed, edge) or _is_verb(parsed, edge)
    ):
        return False
    if kind == "number":
        if _describes_next_word(parsed, edge):
            return False
        is_subtraction = edge.lead == "minus" and parsed.at(edge.start - 1).is_digits
        return not _is_pronoun(parsed, edge) and not (is_subtraction and parsed.at(edge.start).key != "-")
    if kind == "distance" and _closes_quotation(parsed, edge):
        return False
    if kind == "amount-of-money" and edge.value.unit == "pound":
        return not any("weight_cue" in parsed.at(edge.start - back).senses for back in (1, 2, 3))
    if kind == "ordinal":
        return not _is_adverb(parsed, edge)
    if kind == "time" and parsed.has(edge.end - 1, ("meridiem",)) and parsed.has(edge.end, ("subject",)):
        return not (isinstance(edge.value, OnDay) and isinstance(edge.value.time, Part))  # "tomorrow am I free"
    if _opens_with_count(parsed, edge):
        return False
    return kind != "time" or not (_ends_in_amount(parsed, edge) or _is_start_of_length(parsed, edge))


def may_accept_latent(parsed: ParsedText, kind: str, edge: Edge) -> bool:
    """A quick test that spares `accepts` the many readings that every bare number has."""
    return kind == "number" or isinstance(edge.value, OnDay | Month) or _is_nearly_all(parsed, edge)


def is_another_word(parsed: ParsedText, kind: str, edge: Edge) -> bool:
    """The "neuf" of "un vélo neuf", which is no number even where one is asked for."""
    if kind != "number" or edge.end - edge.start > 1 or "also_adjective" not in parsed.at(edge.start).senses:
        return False
    after = parsed.at(edge.end)
    if not _UNITS.isdisjoint(after.senses) or _is_plural(parsed, edge.end):
        return False  # It counts the plural that follows.
    if "adjective_cue" in parsed.at(edge.start - 1).senses:
        return True
    for back in range(1, _NOUN_PHRASE_REACH + 1):
        word = parsed.at(edge.start - back)
        if "singular" in word.senses:
            return back > 1
        if not is_word(word) or not _BEFORE_A_NUMBER.isdisjoint(word.senses):
            break
    return False


def is_apart(parsed: ParsedText, kind: str, edge: Edge) -> bool:
    """Whether the reading is more than a piece of a code, such as "AB-123" or "5g7"."""
    first, after = parsed.at(edge.start), parsed.at(edge.end)
    before = parsed.at(edge.start - 1)
    after_currency = kind == "number" and "currency_sign" in before.senses  # "Rs500"
    if first.joined and is_word(first) and is_word(before) and not after_currency:
        return False
    if first.joined and before.key == "-" and before.joined and first.is_digits:
        stem = parsed.at(edge.start - 2)
        if is_word(stem) and not stem.senses:
            return False
    has_hyphen = "-" in parsed.text[max(0, first.start - 1) : parsed.at(edge.end - 1).end + 1]
    if has_hyphen and any(_joins_name(parsed, place) for place in range(edge.start - 1, edge.end + 1)):
        return False
    if after.joined and is_word(after) and is_word(parsed.at(edge.end - 1)):
        return kind == "number" and not _UNITS.isdisjoint(after.senses)  # "12kg"
    return True


def stands_alone(parsed: ParsedText, kind: str, edge: Edge) -> bool:
    """Whether the rest of a tagged span is free of words that could change the value."""
    telling = _NUMBER_WORDS | _TIME_WORDS if kind in ("time", "duration") else _NUMBER_WORDS
    rest = parsed.lexemes[: edge.start] + parsed.lexemes[edge.end :]
    if any(word.is_digits or not telling.isdisjoint(word.senses) for word in rest):
        return False
    # A bare number beside an unknown word is no time: "5 Farvardin".
    if kind == "time" and edge.trust == LATENT:
        return not any(word.key.isalpha() and not word.senses for word in rest)
    return kind == "number" or is_apart(parsed, kind, edge)


def is_reference(parsed: ParsedText, start: int) -> bool:
    """Whether the digits that start there are introduced as an order or account number."""
    at = bisect_left(parsed.lexemes, start, key=lambda lexeme: lexeme.start)
    for word in reversed(parsed.lexemes[max(0, at - _REFERENCE_REACH) : at]):
        if "phone_cue" in word.senses or "reference_cue" in word.senses:
            return "reference_cue" in word.senses
    return False


def _is_capitalised_month(parsed: ParsedText, place: int) -> bool:
    """As in "My May bill", but not "May I" or "Theresa May"."""
    word, before = parsed.at(place), parsed.at(place - 1)
    if "month_if_capitalised" not in word.senses or "subject" in parsed.at(place + 1).senses:
        return False
    after_lower_case = before.key.isalpha() and parsed.text[before.start].islower()
    return after_lower_case and parsed.text[word.start : word.end].istitle()


def is_person(parsed: ParsedText, place: int) -> bool:
    """As in "Ask April about it" and "send June $40", but not "email April's invoice" or "pay June rent"."""
    if "given_name" not in parsed.at(place).senses:
        return False
    if parsed.has(place - 1, ("payee_cue",)):
        return any(edge.trust > LATENT for edge in parsed.readings_at(place + 1, "money"))
    return parsed.has(place - 1, ("person_cue",)) and parsed.ends_phrase(place + 1)


def _is_verse(parsed: ParsedText, edge: Edge) -> bool:
    """As in "John 3:16". A meeting with John would be at a rounder minute."""
    is_odd = isinstance(edge.value, Clock) and edge.value.seconds % 300 != 0
    return is_odd and "verse_cue" in parsed.at(edge.start - 1).senses


def _counts_what_follows(parsed: ParsedText, edge: Edge) -> bool:
    """A doubtful number word is a number before what it counts: "sei biglietti", "三个"."""
    if edge.end - edge.start > 1 or "a" in parsed.at(edge.start).senses or parsed.at(edge.start).is_digits:
        return False
    word, is_counted = parsed.at(edge.start), not _UNITS.isdisjoint(parsed.at(edge.end).senses)
    if "couple" in word.senses:  # "a couple tickets", but not "the couple stays"
        return " " in parsed.text[word.start : word.end] and (is_counted or _is_plural(parsed, edge.end))
    is_cardinal = "cardinal" in word.senses
    return is_cardinal and (is_counted or (edge.trust == TENTATIVE and _is_plural(parsed, edge.end)))


def _joins_name(parsed: ParsedText, place: int) -> bool:
    """The hyphen of "7-eleven", between digits and a number word."""
    before, dash, after = (parsed.at(place + ahead) for ahead in (-1, 0, 1))
    return dash.key == "-" and dash.joined and after.joined and before.is_digits and "cardinal" in after.senses


def _is_plural(parsed: ParsedText, place: int) -> bool:
    """By its ending, unless a file lists the word, if only under `no_plural`."""
    word = parsed.at(place)
    return not word.senses and word.key.endswith(parsed.language.plural_endings)


def _is_change(parsed: ParsedText, edge: Edge) -> bool:
    """In "raise it from 20 to 22 degrees", the two amounts are no range."""
    if edge.lead == "between" or not any("to" in word.senses for word in parsed.lexemes[edge.start : edge.end]):
        return False
    return any("change_cue" in word.senses for word in parsed.lexemes[max(0, edge.start - _CHANGE_REACH) : edge.start])


def _closes_quotation(parsed: ParsedText, edge: Edge) -> bool:
    """The mark after the 5 of 'play "mambo number 5"' is no inch."""
    mark = parsed.at(edge.end - 1).key
    earlier = parsed.lexemes[max(0, edge.start - _QUOTE_REACH) : edge.start]
    return mark in "\"'\u201d" and any(word.key in (mark, "\u201c") and not word.joined for word in earlier)


def _opens_with_hour(parsed: ParsedText, edge: Edge) -> bool:
    """As in "7 tonight", where no word before the number could make a count of it."""
    clock = edge.value.time if isinstance(edge.value, OnDay) else None
    if edge.lead != "number" or not isinstance(clock, Clock) or not (clock.said_half and 4 < clock.hour < 24):
        return False
    before = parsed.at(edge.start - 1)
    return (not is_word(before) and before.key != "-") or not {"near", "hour_cue"}.isdisjoint(before.senses)


def is_whole_answer(parsed: ParsedText, kind: str, edge: Edge) -> bool:
    """A message that is only "May", "15th" or "10 c" can mean nothing else."""
    if not _is_nearly_all(parsed, edge):
        return False
    rest = parsed.lexemes[: edge.start] + parsed.lexemes[edge.end :]
    if any(word.key[0].isalnum() and "polite" not in word.senses for word in rest):
        return False
    words = parsed.lexemes[edge.start : edge.end]
    if kind != "time":
        has_unit = any(not {*_UNITS, "subunit", "point"}.isdisjoint(word.senses) for word in words)
        is_number_word = kind == "number" and len(words) == 1 and not {"cardinal", "couple"}.isdisjoint(words[0].senses)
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
    return not counts and any(not {*CALENDAR_WORDS, "holiday"}.isdisjoint(word.senses) for word in words)


def _is_nearly_all(parsed: ParsedText, edge: Edge) -> bool:
    return edge.start <= 1 and len(parsed.lexemes) - edge.end <= 2


def _is_pronoun(parsed: ParsedText, edge: Edge) -> bool:
    """The "one" of "that one", "a new one" and "one should"."""
    if edge.end - edge.start > 1 or "pronoun" not in parsed.at(edge.start).senses:
        return False
    before = parsed.at(edge.start - 1).senses
    if "determiner" in before or "ordinal_word" in before or "ordinal_suffix" in before:
        return True
    if "modal" in parsed.at(edge.end).senses and not is_word(parsed.at(edge.start - 1)):
        return True
    is_adjective = before.keys() <= {"day_epithet"} and parsed.at(edge.start - 1).key.isalpha()
    after_article = not {"the", "a", "determiner"}.isdisjoint(parsed.at(edge.start - 2).senses)
    return is_adjective and after_article and parsed.ends_phrase(edge.end)


def _is_noun(parsed: ParsedText, edge: Edge) -> bool:
    """The room of "mi cuarto" and "reservar um quarto", but not "un cuarto de kilo"."""
    last = edge.end - 1
    if "also_noun" not in parsed.at(last).senses or edge.start < last - 1:
        return False
    is_introduced = not {"a", "noun_cue"}.isdisjoint(parsed.at(last - 1).senses)
    return is_introduced and parsed.ends_phrase(edge.end) and len(parsed.lexemes) > 2


def _is_particle(parsed: ParsedText, edge: Edge) -> bool:
    """The "ein" of "schalte das Licht ein", which ends the clause of its verb."""
    is_alone = edge.end - edge.start == 1 and "also_particle" in parsed.at(edge.start).senses
    return is_alone and is_word(parsed.at(edge.start - 1))


def _is_verb(parsed: ParsedText, edge: Edge) -> bool:
    """The "vier" of "ik vier feest" and "morgen vier ik feest", but not of "mag ik vier kaartjes"."""
    if edge.end - edge.start > 1 or not parsed.has(edge.start, ("also_verb",)):
        return False
    opens_clause = not is_word(parsed.at(edge.start - 2)) or parsed.has(edge.start - 2, ("and", "but"))
    return parsed.has(edge.end, ("subject",)) or (parsed.has(edge.start - 1, ("subject",)) and opens_clause)


def _describes_next_word(parsed: ParsedText, edge: Edge) -> bool:
    """There is no fraction in "two quarter pounders" and "three fifth grade books"."""
    last = edge.end - 1
    is_fraction = edge.lead == "number" and last == edge.start + 1 and parsed.has(last, ("fraction",))
    return is_fraction and parsed.has(last, ("ordinal_word", "clock_fraction")) and parsed.is_unknown(edge.end)


def _opens_with_count(parsed: ParsedText, edge: Edge) -> bool:
    """Where "to" is also "at", the 2 of "para 2 a las 9" is a head count and begins no interval."""
    is_range = has_sides(edge.value)
    if isinstance(edge.value, LengthRange) and (high := edge.value.high):  # "pour 2 à 20h", but not "pour 2 à 3h"
        is_range = high.parts[0][1] == "hour" and high.parts[0][0] > 10
    return is_range and any(
        parsed.has(place, ("lasting",))
        and not parsed.has(place, ("from",))
        and parsed.is_numeral(place + 1)
        and parsed.has(place + 2, ("to",))
        and parsed.has(place + 2, ("at", "near"))
        for place in range(edge.start - 1, edge.end - 3)
    )


def _is_adverb(parsed: ParsedText, edge: Edge) -> bool:
    """The "first" of "first, I need help"."""
    if edge.end - edge.start > 1 or is_word(parsed.at(edge.start - 1)):
        return False
    after = parsed.at(edge.end)
    return after.key == "," or "subject" in after.senses


def _is_start_of_length(parsed: ParsedText, edge: Edge) -> bool:
    """In "for 3 days from April 6", the days are no offset."""
    starts = parsed.readings_at(edge.start - 1, "lasting_time") if edge.start else ()
    return isinstance(edge.value, Offset) and any(other.end == edge.end for other in starts)


def _ends_in_amount(parsed: ParsedText, edge: Edge) -> bool:
    """Whether the last number belongs to what follows: "tomorrow at 20 dollars"."""
    cell = parsed.chart[edge.end - 1]
    if "number" not in cell:
        return False
    return "counter" in parsed.at(edge.end).senses or any(
        other.end > edge.end and other.trust >= SURE
        for symbol in ("money", "duration", "measured", "stay")
        for other in cell.get(symbol, {}).values()
    )
