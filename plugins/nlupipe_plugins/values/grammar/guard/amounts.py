"""The loose words of numbers, amounts and durations."""

from nlupipe_plugins.values.grammar.chart import LATENT, SURE, Edge
from nlupipe_plugins.values.grammar.guard.spelling import resembles
from nlupipe_plugins.values.grammar.parsed import ParsedText, is_word
from nlupipe_plugins.values.time.periods import CLOCK_UNITS

_SCALES = ("scale", "short_scale", "money_scale", "dozen", "unknown_scale")
_LESS = ("minus", "short_of")
_BEFORE_OTHER_DIGITS = ("month", "at", "on", "the", "lasting", "reference_cue", "currency_sign")


def _scale(parsed: ParsedText, edge: Edge) -> int | None:
    """As in "3 squillion", "2 milion" and "4m"."""
    last, after = parsed.at(edge.end - 1), parsed.at(edge.end)
    if "scale_before" in parsed.at(edge.start - 1).senses:
        return edge.start - 1
    if not (last.is_digits or parsed.has(edge.end - 1, ("cardinal", "scale", "fraction", "half_more"))):
        return None
    is_unit = "measure" in after.senses and not (after.joined and after.key == "m")
    is_scale = parsed.has(edge.end, _SCALES) or resembles(parsed, edge.end, ("scale",))
    is_scale |= parsed.has(edge.end, ("grand",)) and parsed.ends_phrase(edge.end + 1)
    return edge.end if is_scale and not is_unit else None


def _rest_of_number(parsed: ParsedText, edge: Edge) -> int | None:
    """Number words that the numeral did not take in, as in "два с половиной". Borrowed words have such gaps."""
    if parsed.language.has_own_words:
        return None
    follows_number = parsed.has(edge.start - 1, ("cardinal",), LATENT + 1) or parsed.has(edge.start - 1, ("scale",))
    if follows_number and not parsed.at(edge.start).is_digits:
        return edge.start - 1
    if not parsed.at(edge.end - 1).is_digits and parsed.has(edge.end, ("cardinal",), LATENT + 1):
        return edge.end
    places = (edge.start - 1, edge.end, edge.end + 1)
    return next((place for place in places if parsed.has(place, ("fraction", "half_more"))), None)


def _other_end(parsed: ParsedText, edge: Edge) -> int | None:
    """A number that shares the unit, as in "10 or 20 km"."""
    place = edge.start - 2
    is_number = parsed.at(place).is_digits or parsed.has(place, ("cardinal",), LATENT + 1)
    if not is_number or edge.lead != "number" or parsed.has(place - 1, ("currency_sign",)):
        return None
    is_range = parsed.has(place + 1, ("or",)) or (parsed.has(place + 1, ("dash",)) and parsed.at(place + 1).joined)
    return place if is_range or (parsed.has(place + 1, ("and",)) and parsed.has(place - 1, ("between",))) else None


def _bare_number(parsed: ParsedText, edge: Edge) -> int | None:
    """A number that counts nothing else, as in "two fifty dollars" and "2 hours 5"."""
    is_spoken = parsed.has(edge.start - 1, ("cardinal",), SURE) and parsed.has(edge.start, ("cardinal",))
    if is_spoken and parsed.ends_phrase(edge.end):
        return edge.start - 1
    place = edge.end + parsed.has(edge.end, ("and",))
    is_last = parsed.at(place + 1).key in (".", "?", "!")
    return place if is_last and parsed.has(place, ("digits", "cardinal"), SURE) else None


def _rest_of_digits(parsed: ParsedText, edge: Edge) -> int | None:
    """Digits that are grouped as the language does not group them: "$1, 500", "2,5000 dollars", "12 500 euros"."""
    first, before, comma = parsed.at(edge.start), parsed.at(edge.start - 1), parsed.at(edge.end)
    if parsed.at(edge.end - 1).is_digits and comma.key == ",":
        rest = parsed.at(edge.end + 1)
        if (
            rest.key.isdecimal()
            and (rest.joined or (comma.joined and len(rest.key) == 3))
            and parsed.ends_phrase(edge.end + 2)
        ):
            return edge.end + 1
    if not first.key.isdecimal() or len(first.key) < 3 or not parsed.ends_phrase(edge.end):
        return None
    if first.joined and before.key == "," and before.joined and parsed.at(edge.start - 2).is_digits:
        return edge.start - 2
    is_group = len(first.key) == 3 and before.key.isdecimal() and len(before.key) <= 3
    return edge.start - 1 if is_group and not parsed.has(edge.start - 2, _BEFORE_OTHER_DIGITS) else None


def _subtraction(parsed: ParsedText, edge: Edge) -> int | None:
    """Either side of "2 hours minus 10 minutes", and the hours of "deux heures moins dix"."""
    if edge.symbol != "duration":
        return None
    if parsed.has(edge.end, _LESS) and (
        parsed.readings_at(edge.end + 1, "duration") or parsed.is_numeral(edge.end + 1)
    ):
        return edge.end
    is_second = parsed.has(edge.start - 1, _LESS) and parsed.has(edge.start - 2, ("unit", "length_unit"))
    return edge.start - 1 if is_second else None


def _short_unit(parsed: ParsedText, edge: Edge) -> int | None:
    """A further part whose unit is cut short, as in "1 hr 15 m" and "a year and 2 mo"."""
    place = edge.end + parsed.has(edge.end, ("and",))
    if edge.symbol != "duration" or not parsed.at(place).is_digits or not parsed.ends_phrase(place + 2):
        return None
    word = parsed.at(place + 1).key
    return (
        place
        if any(unit != word and unit.startswith(word) for unit in parsed.language.words_of.get("unit", ()))
        else None
    )


def _country(parsed: ParsedText, edge: Edge) -> int | None:
    """A word that makes another currency of it, as in "50 dollars Jamaican"."""
    if edge.symbol != "money" or not edge.value.unit.islower() or not parsed.ends_phrase(edge.end + 1):
        return None
    named = parsed.language.senses_of([parsed.at(edge.end).key, edge.value.unit]).get("currency")
    return edge.end if named and named[0] != parsed.language.currencies.get(edge.value.unit) else None


def _rest_of_unit(parsed: ParsedText, edge: Edge) -> int | None:
    """As in "60 miles per hour", "5 metres squared" and "J$500"."""
    first, before = parsed.at(edge.start), parsed.at(edge.start - 1)
    if "currency_sign" in first.senses and first.joined and before.key.isalpha() and is_word(before):
        return edge.start - 1
    if edge.symbol.startswith("measured"):
        unit = parsed.at(edge.end + 1).senses
        per = (unit.get("unit") or unit.get("hour_sign") or ("",))[0] in (*CLOCK_UNITS, None)
        is_speed = edge.value.unit.startswith("distance") and parsed.has(edge.end, ("per", "slash", "a")) and per
        if is_speed or parsed.has(edge.end, ("unknown_unit",)):
            return edge.end
    return None


def _vague_count(parsed: ParsedText, edge: Edge) -> int | None:
    """As in "a few hundred dollars" and "hundreds of miles"."""
    if not parsed.has(edge.start, ("scale", "dozen")) or parsed.has(edge.start, ("cardinal",)):
        return None
    if parsed.has(edge.start - 1, ("vague", "several")):
        return edge.start - 1
    is_plural = not parsed.has(edge.start, ("scale", "dozen"), SURE) and parsed.has(edge.start + 1, ("of",))
    return edge.start + 1 if is_plural else None


def _denominator(parsed: ParsedText, edge: Edge) -> int | None:
    """As in "six million and two thirds" and "tres doceavos"."""
    word = parsed.at(edge.end)
    if parsed.at(edge.end - 1).is_digits:
        return None
    if word.key.endswith(parsed.language.fraction_endings) and parsed.is_unknown(edge.end):
        return edge.end
    is_last = parsed.ends_phrase(edge.end + 1) or parsed.has(edge.end + 1, ("of",))
    is_other_word = edge.end - edge.start == 1 and word.senses.get("fraction", (0,))[0] == 1 / 4  # coins, rooms
    return edge.end if "fraction" in word.senses and is_last and not is_other_word else None


ORDINAL_CHECKS = (_rest_of_number,)
NUMBER_CHECKS = (_scale, _vague_count, _rest_of_number, _denominator)
CHECKS = (
    _scale,
    _vague_count,
    _rest_of_number,
    _other_end,
    _bare_number,
    _rest_of_unit,
    _rest_of_digits,
    _subtraction,
    _short_unit,
    _country,
)
