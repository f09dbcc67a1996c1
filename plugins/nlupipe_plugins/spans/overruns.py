"""Cuts a tagged span that has run on past a known value: "[Rome] with Iberia", "[Oslo],[Lima]"."""

import re
from itertools import pairwise

from nlupipe import Entity, Message
from nlupipe.plugin import fold_case
from nlupipe.spans import moved
from nlupipe_plugins.spans.whole_names import ValueEdges, WholeNames

_WORD = re.compile(r"(?:[^\s,]|(?<=\d),(?=\d))+")

_Words = list[re.Match[str]]


def without_overruns(message: Message, names: WholeNames) -> list[Entity]:
    """The message's entities, with each such span in the values that it holds."""
    text, spans = message.text, list[Entity]()
    listed = {(own.start, own.end, own.label) for own in message.matches}
    for span in message.entities:
        edges = names.entities.get(span.entity)
        if not edges or span.fixed or span.by_rule or span.text.isalnum() or fold_case(span.text) in edges.values:
            spans.append(span)
            continue
        words = list(_WORD.finditer(text, span.start, span.end))
        known = _known(words, span.entity, edges, listed)
        if not known or known[0] == (0, len(words)):
            spans.append(span)
            continue
        first, end = known[0]
        # With an encoder's cues, a tagger knows better than the next word where a value ends.
        has_ended = first == 0 and not message.cues and _ends_a_value(words[end][0], words[0][0], edges)
        is_too_long = len(words) > edges.most_words and 2 * sum(end - first for first, end in known) > len(words)
        if not (has_ended or is_too_long):
            items = [at for at, _ in known if at and "," in text[words[at - 1].end() : words[at].start()]]
            known = list(pairwise([0, *(() if edges.has_commas else items), len(words)]))
        parts = [moved(span, text, words[first].start(), words[end - 1].end()) for first, end in known]
        spans += [span] if known == [(0, len(words))] else parts
    return spans


def _known(words: _Words, entity: str, edges: ValueEdges, listed: set[tuple[int, int, str]]) -> list[tuple[int, int]]:
    """The leftmost longest runs of words that are known values."""

    def is_known(first: re.Match[str], last: re.Match[str]) -> bool:
        start, end = first.start(), last.end()
        return (start, end, entity) in listed or fold_case(first.string[start:end]) in edges.values

    runs, at = [], 0
    while at < len(words):
        ends = range(min(len(words), at + edges.most_words), at, -1)
        if end := next((end for end in ends if is_known(words[at], words[end - 1])), None):
            runs.append((at, end))
        at = end or at + 1
    return runs


def _ends_a_value(word: str, before: str, edges: ValueEdges) -> bool:
    """A word in lower case ends a name with a capital, and any value of an entity that is always one word."""
    return word.islower() and ((edges.capitalised and before[0].isupper()) or edges.one_word)
