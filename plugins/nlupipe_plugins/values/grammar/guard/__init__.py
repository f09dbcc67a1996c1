"""Withholds a value that was read from only part of its phrase.

The grammar reads as much as it can. If a word beside that reading belongs to it all the same, such as a scale, a year,
a zone or "except", the reading would be wrong. The guard finds such a *loose word*. It knows word classes and the
shapes of words, and no phrases, so it holds for what no rule foresaw.
"""

from collections.abc import Sequence
from itertools import pairwise

from nlupipe_plugins.values.grammar.chart import Edge
from nlupipe_plugins.values.grammar.guard import amounts, times
from nlupipe_plugins.values.grammar.guard.typos import typo_in_phrase
from nlupipe_plugins.values.grammar.parsed import ParsedText

_CHECKS = {"time": times.CHECKS, "number": amounts.NUMBER_CHECKS, "ordinal": amounts.ORDINAL_CHECKS}
# A typo costs a parse for each of its corrections, so a text full of values is checked only this far.
_MOST_REREAD = 32


def loose_words(parsed: ParsedText, readings: Sequence[tuple[str, Edge]]) -> list[int | None]:
    """For each reading, given with its type and in the order of the text, the place of a loose word or None."""
    loose = [_loose_word(parsed, kind, edge) for kind, edge in readings]
    for at, (kind, edge) in enumerate(readings[:_MOST_REREAD]):
        loose[at] = typo_in_phrase(parsed, kind, edge) if loose[at] is None else loose[at]
    own = [(at, edge) for at, (kind, edge) in enumerate(readings) if kind == "time"]
    for (at, first), (following, second) in pairwise(own):
        if times.are_one_phrase(parsed, first, second):
            loose[at], loose[following] = second.end - 1, first.end - 1
    owners = {place: at for at, edge in own for place in range(edge.start, edge.end)}
    for at, edge in own:
        # A time that holds another's loose word is a piece of the same phrase.
        if (place := loose[at]) in owners and loose[owners[place]] is None:
            loose[owners[place]] = edge.start
        elif place is None and (other := times.bare_alternative(parsed, edge)) not in owners:
            loose[at] = other
    return loose


def _loose_word(parsed: ParsedText, kind: str, edge: Edge) -> int | None:
    for check in _CHECKS.get(kind, amounts.CHECKS):
        if (place := check(parsed, edge)) is not None:
            return place
    return None
