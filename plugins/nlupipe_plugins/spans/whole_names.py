"""Keeps a value in one piece: "Mary-Jane O'Neil", "King's Road", "Papua New Guinea"."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, starmap

from nlupipe import Entity, Example, Message, Training
from nlupipe.plugin import fold_case, to_pieces
from nlupipe.spans import moved
from nlupipe_plugins.spans.kinds import value_chance

_MARK, _LETTERS = "[-‐‑'’ʼ]", r"[^\W_]+"
_INNER_MARK = re.compile(rf"{_MARK}|\.(?!$)")
_HYPHENS = "-‐‑"
_LONGEST_PART = 40
_PART_AFTER = re.compile(rf"(?<=[^\W_])({_MARK})({_LETTERS})")
_PART_BEFORE = re.compile(rf"({_LETTERS})({_MARK})\Z")
_LAST_PART, _FIRST_PART = re.compile(rf"{_LETTERS}\Z"), re.compile(_LETTERS)
_NEXT_WORD = re.compile(rf" +({_LETTERS})")
# Initials, and short words without a vowel: "J.K", "Dr", "St".
_ABBREVIATION = r"(?:[^\W\d_]|[b-df-hj-np-tv-xz]{2,3})"
_ABBREVIATIONS = re.compile(rf"(?:{_ABBREVIATION}\.? ?)*?\b{_ABBREVIATION}", re.I)
_ENDS_ABBREVIATED = re.compile(rf"\b{_ABBREVIATION}\Z", re.I)
_AFTER_FULL_STOP = re.compile(rf"\. ?({_LETTERS})")
_INNER_GAP = re.compile(rf" *|{_MARK}|['’ʼ]s? ")
_PARTICLES = re.compile(r" (?:(?:d[aeiou]s?|del|della|de[nr]|l[ae]s?|los|v[ao]n|ten?|ter|bin|ibn|[ae]l) ){1,2}")
# In these languages an article or preposition leans on the next word: "d'Orléans".
_ELIDING_LANGUAGES = ("fr", "it", "ca")
_SIDE_BY_SIDE_SHARE = 0.02
_SPARE_WORDS = 3
_CAPITALS_SHARE = 0.08


@dataclass
class ValueEdges:
    """How the examples of one entity begin and end."""

    values: set[str]
    followers: set[str]
    """The words that come straight after a value."""
    detached: set[str]
    """The parts of words that stay outside a value, with their mark: `-star` for "[3]-star"."""
    capitalised: bool
    several_words: bool
    """Most have several words. With `one_word`, none has."""
    one_word: bool
    has_commas: bool
    has_digits: bool
    most_words: int
    """How long a value may be: a little longer than any in the examples."""
    side_by_side: bool
    """Two values may stand with only a space between."""


@dataclass
class WholeNames:
    """Corrects spans that end inside a word, and joins neighbouring pieces of one value."""

    entities: dict[str, ValueEdges]
    elides: bool
    plain_words: set[str] | None
    """Those outside the examples' values. None if a capital does not mark a name there, as in German."""

    @classmethod
    def of(cls, training: Training) -> "WholeNames":
        """Learns the exceptions from the examples."""
        followers, detached, neighbours = (
            defaultdict[str, set[str]](set),
            defaultdict[str, set[str]](set),
            Counter[str](),
        )
        for example in training.examples:
            text, spans = example.text, sorted(example.entities, key=lambda span: span.start)
            for span in spans:
                parts = _PART_AFTER.match(text, span.end), _part_before(text, span.start)
                detached[span.entity].update(fold_case(part[0]) for part in parts if part)
                followers[span.entity].update(_next_word(text, span.end))
            neighbours.update(
                one.entity
                for one, other in pairwise(spans)
                if (one.entity, one.role) == (other.entity, other.role) and not text[one.end : other.start].strip()
            )
        entities = {
            entity: ValueEdges(
                set(map(fold_case, counts)),
                followers[entity],
                detached[entity],
                2 * sum(value != value.lower() for value in counts) > len(counts),
                2 * sum(" " in value for value in counts) > len(counts),
                not any(" " in value for value in counts),
                any("," in value for value in counts),
                any(map(_has_digit, counts)),
                max(len(value.split()) for value in counts) + _SPARE_WORDS,
                neighbours[entity] > _SIDE_BY_SIDE_SHARE * counts.total(),
            )
            for entity, counts in training.facts.values.items()
        }
        return cls(
            entities,
            training.settings.base_language in _ELIDING_LANGUAGES or _elides(training.examples),
            _plain_words(training.examples),
        )

    def corrected(self, message: Message) -> list[Entity]:
        """The message's entities, which must be in order and not overlap."""
        text, spans, done = message.text, message.entities, list[Entity]()
        by_capitals = self.plain_words is not None and not (text.islower() or text.istitle())
        gaps = ((one.text, text[one.end : other.start], other.text) for one, other in pairwise(spans))
        if not (by_capitals or _INNER_MARK.search(text) or any(starmap(_may_be_within_a_name, gaps))):
            return spans
        matched = {(match.start, match.end) for match in message.matches}
        for number, span in enumerate(spans):
            if done and self._are_one_value(done[-1], span, text, matched):
                span = _joined(done.pop(), span, text)
            if span.entity in self.entities and not span.fixed:
                limits = done[-1].end if done else 0, spans[number + 1].start if number + 1 < len(spans) else len(text)
                span = self._widened(span, text, matched, *limits)
                while by_capitals and (longer := self._with_next_capital(span, message, matched, limits[1])):
                    span = self._widened(longer, text, matched, *limits)
                if done and self._are_one_value(done[-1], span, text, matched):
                    span = _joined(done.pop(), span, text)
            done.append(span)
        return done

    def _with_next_capital(
        self, span: Entity, message: Message, matched: set[tuple[int, int]], last: int
    ) -> Entity | None:
        """A new name goes on through the new words with a capital that follow it: "[Sri] Lanka", "[Ada] van Dam"."""
        if not self.entities[span.entity].capitalised or span.text.islower() or self._is_known(span, matched):
            return None
        text = message.text
        particles = _PARTICLES.match(text, span.end)
        word = _NEXT_WORD.match(text, particles.end() - 1 if particles else span.end, last)
        if span.by_rule or not word or not word[1].istitle() or word[1] == "I" or len(span.text) > _LONGEST_PART:
            return None
        is_plain = any(own in (self.plain_words or ()) for own in fold_case(text[span.end : word.end()]).split())
        is_matched = any(start == word.start(1) for start, _ in matched)
        is_value = message.cues and value_chance(message, moved(span, text, *word.span(1))) > 0.5
        return None if is_plain or is_matched or is_value else moved(span, text, span.start, word.end())

    def _is_known(self, span: Entity, matched: set[tuple[int, int]]) -> bool:
        return (span.start, span.end) in matched or fold_case(span.text) in self.entities[span.entity].values

    def _are_one_value(self, one: Entity, other: Entity, text: str, matched: set[tuple[int, int]]) -> bool:
        gap = text[one.end : other.start]
        if not _may_be_within_a_name(one.text, gap, other.text):
            return False
        if one.fixed or other.fixed or not {one.entity, other.entity} <= self.entities.keys():
            return False
        if one.intent != other.intent or (self._is_known(one, matched) and self._is_known(other, matched)):
            return False
        if len(text[one.start : other.end].split()) > self.entities[one.entity].most_words:
            return False
        is_glued = len(gap) == 1 and gap not in " ."
        if is_glued and _has_digit(one.text[-1] + other.text[0]) and self.entities[one.entity].has_digits:
            return False
        if (one.entity, one.role, one.group) == (other.entity, other.role, other.group):
            return bool(gap.strip()) or not self.entities[one.entity].side_by_side
        # "Quito-Accra" may be two roles of a city, and the examples may show other pairs.
        is_shown = any(part.startswith(gap) for part in self.entities[one.entity].detached)
        return is_glued and not is_shown and one.entity != other.entity and not _has_digit(one.text + other.text)

    def _widened(self, span: Entity, text: str, matched: set[tuple[int, int]], first: int, last: int) -> Entity:
        """As far as its words go on, between `first` and `last`."""
        start, end = span.start, span.end
        if not any(text[edge : edge + 1].strip(" ,?!") for edge in (start - 1, end)):
            return span
        edges, is_known = self.entities[span.entity], span.by_rule or self._is_known(span, matched)
        while (part := _part_before(text, start)) and part.start() >= first:
            if not self._starts_earlier(edges, is_known, part, _FIRST_PART.match(text, start, end)):
                break
            start = part.start()
        while end < (further := _further_end(edges, is_known, text, start, end)) <= last:
            end, is_known = further, False
        return span if (start, end) == (span.start, span.end) else moved(span, text, start, end)

    def _starts_earlier(
        self, edges: ValueEdges, is_known: bool, part: re.Match[str], own: re.Match[str] | None
    ) -> bool:
        if not own or fold_case(part[0]) in edges.detached:
            return False
        if part[2] in _HYPHENS:
            return _is_one_word(edges, is_known, own[0], part[1])
        return not self.elides or (part.start() > 0 and part[1].istitle() and own[0].istitle())


def _further_end(edges: ValueEdges, is_known: bool, text: str, start: int, end: int) -> int:
    """Past the next part of the name, or `end` if there is none."""
    if (word := _AFTER_FULL_STOP.match(text, end)) and not is_known and end - start < _LONGEST_PART:
        return word.end() if edges.capitalised and _ABBREVIATIONS.fullmatch(text, start, end) else end
    part, own = _PART_AFTER.match(text, end), _LAST_PART.search(text, max(start, end - _LONGEST_PART), end)
    if not part or not own or fold_case(part[0]) in edges.detached:
        return end
    if part[1] in _HYPHENS:
        goes_on = _is_one_word(edges, is_known, own[0], part[2]) or _links_names(text, part)
        return part.end() if goes_on else end
    if part[2].lower() != "s":
        return part.end() if len(own[0]) <= 2 or part[2].istitle() else end
    if is_known or not edges.capitalised:
        return end
    # A possessive has a noun after it, and "McDonald's" has none.
    word = _NEXT_WORD.match(text, part.end())
    if not word or fold_case(word[1]) in edges.followers:
        return part.end()
    return word.end() if edges.several_words and word[1].istitle() else end


def _may_be_within_a_name(before: str, gap: str, after: str) -> bool:
    """As a space or a hyphen may, the full stop of "St. Louis", and the "de" of "Rio de Janeiro"."""
    if gap in (".", ". "):
        return bool(_ENDS_ABBREVIATED.search(before[-5:]))
    return bool(_INNER_GAP.fullmatch(gap) or (before[0].isupper() and after[0].isupper() and _PARTICLES.fullmatch(gap)))


def _is_one_word(edges: ValueEdges, is_known: bool, own: str, other: str) -> bool:
    """Not "3-star", nor "Paris-based" and "vegan-friendly" where the value is known."""
    if _has_digit(own):
        return not edges.has_digits
    return not is_known or (edges.capitalised and own[0].isupper() == other[0].isupper() and not _has_digit(other))


def _links_names(text: str, part: re.Match[str]) -> bool:
    """As "-upon" does in "Stratford-upon-Avon"."""
    following = _PART_AFTER.match(text, part.end())
    return bool(following and following[2].istitle() and part[2].islower())


def _joined(one: Entity, other: Entity, text: str) -> Entity:
    """It is what the more confident piece is, and a tagger's piece goes before a rule's."""
    span = moved(max(one, other, key=lambda own: (not own.by_rule, own.confidence)), text, one.start, other.end)
    span.value = span.text
    return span


def _elides(examples: Sequence[Example]) -> bool:
    """Whether the examples have words such as "l'hôtel", whatever language the config names."""
    words = (re.findall(r"\b[dl]['’ʼ]\w{3}", example.text) for example in examples)
    return sum(map(bool, words)) > len(examples) / 50


def _plain_words(examples: Sequence[Example]) -> set[str] | None:
    texts = [text for example in examples for text, span in to_pieces(example) if not span]
    inner = [word for text in texts for word in re.findall(r"(?<=[^.!?] )[^\W\d_]{2,}", text)]
    if sum(map(str.istitle, inner)) > _CAPITALS_SHARE * len(inner):
        return None
    return {word for text in texts for word in _FIRST_PART.findall(fold_case(text))}


def _part_before(text: str, start: int) -> re.Match[str] | None:
    return _PART_BEFORE.search(text, max(0, start - _LONGEST_PART), start)


def _next_word(text: str, end: int) -> list[str]:
    return [fold_case(word[1])] if (word := _NEXT_WORD.match(text, end)) else []


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
