"""What the words around a reading add to its value."""

from itertools import takewhile

from nlupipe_plugins.values.grammar.chart import Edge
from nlupipe_plugins.values.grammar.digits import Numeral, tidy
from nlupipe_plugins.values.grammar.language import Entry
from nlupipe_plugins.values.grammar.parsed import ParsedText, is_word
from nlupipe_plugins.values.time.daytime import PARTS, Clock, OnDay

_NO_ENTRY = Entry()
_NEGATION_REACH = 8


def hinted(parsed: ParsedText, parse: object) -> object:
    """As in "dinner tomorrow at 7", a word elsewhere may say which half of the day is meant."""
    clock = parse.time if isinstance(parse, OnDay) else parse
    if not isinstance(clock, Clock) or not clock.ambiguous or len(parsed.part_hints) != 1:
        return parse
    clock = clock.in_part(PARTS[parsed.part_hints[0]])
    return OnDay(parse.base, clock) if isinstance(parse, OnDay) else clock


def limit(parsed: ParsedText, edge: Edge) -> tuple[str, int, int] | None:
    """The side that an amount bounds, as "under" or "or more" says, and the place of both in the text."""
    before, after = parsed.at(edge.start - 1), parsed.at(edge.end)
    # "I can't pay more than $5" and "I can't find any under $5" negate different things, so the amount stays plain.
    earlier = parsed.lexemes[max(0, edge.start - _NEGATION_REACH) : edge.start]
    if any("negation" in word.senses for word in takewhile(is_word, reversed(earlier))):
        return None
    # "Over 3 days" is no limit, nor is the sign in "-> $5".
    is_other = (edge.symbol == "duration" and "during" in before.senses) or (before.joined and before.key in "<>")
    if "limit" in before.senses and not is_other:
        return before.senses["limit"][0], before.start, parsed.at(edge.end - 1).end
    # The word after "$25" in "a $25 minimum payment" belongs to the next.
    is_one_word = after.key.isascii() and " " not in parsed.text[after.start : after.end]
    if "limit_after" in after.senses and (not is_one_word or parsed.ends_phrase(edge.end + 1)):
        return after.senses["limit_after"][0], parsed.at(edge.start).start, after.end
    return None


def with_shared_scale(parsed: ParsedText, edge: Edge) -> Numeral:
    """The 2 of "2 to 3 million" is two million."""
    number: Numeral = edge.value
    joiner = parsed.at(edge.end).senses
    if not {"to", "dash", "or"}.isdisjoint(joiner) or (
        "and" in joiner and "between" in parsed.at(edge.start - 1).senses
    ):
        for other in parsed.readings_at(edge.end + 1, "number"):
            if number.step == 1 < other.value.step and 0 < number.value * other.value.step < other.value.value:
                return Numeral(tidy(number.value * other.value.step))
    return number


def product(parsed: ParsedText, edge: Edge) -> str:
    """The word for what is measured, as the flour of "2 cups of flour"."""
    place = edge.end + ("of" in parsed.at(edge.end).senses)
    word, before = parsed.at(place), parsed.text[parsed.at(place - 1).start : parsed.at(place - 1).end]
    follows_of = "of" in parsed.language.phrases.get(before.rpartition(" ")[2].lower(), _NO_ENTRY).senses
    return parsed.text[word.start : word.end].lower() if follows_of and word.key.isalpha() and not word.senses else ""
