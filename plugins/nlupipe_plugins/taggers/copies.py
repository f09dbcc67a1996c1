"""Variations of a small bot's examples, which show a tagger what may change while the slots stay the same."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from nlupipe import Example, Training
from nlupipe.plugin import Piece, ValueSwapper, fold_case, from_pieces, list_words, to_pieces
from nlupipe.spans import overlap
from nlupipe_plugins.shared.bio import Slot

_REORDERED = 0.3
_LONGER, _LONGER_NAME = 0.25, 0.1
_WITH_STRAY_WORDS = 0.25
_LISTED = 0.25

_NAME_JOINTS = " ", " ", " ", "-", " {initial}'"
_STRAY_JOINTS = " ", " ", " ", ", ", "'s "
_LAST_WORD = re.compile(r"(?<!\S)\w+ \Z")
_ONE_WORD = re.compile(r" \w+ ")
_LINK = re.compile(r",? \w+ |\s*[,、，/&+]\s*")


class Copier:
    """Makes copies with other values. Some also have longer values or lists, or their slots in another order."""

    def __init__(self, training: Training, random: Random) -> None:
        self._swapper, self._random = ValueSwapper(training.data), random
        self._rare_words = _rare_words(training)
        plain = (text for example in training.examples for text, span in to_pieces(example) if not span)
        vocabulary = training.facts.vocabulary
        self._stray_words = [word for text in plain for word in text.split() if vocabulary[word] == 1]
        self._links: dict[str, list[str]] = {}
        for example in training.examples:
            for (_, one), (link, _), (_, other) in _neighbours(to_pieces(example)):
                if one and other and Slot.of(one) == Slot.of(other) and _LINK.fullmatch(link):
                    self._links.setdefault(one.entity, []).append(link)

        links = [f" {word} " for word in list_words(training.settings.base_language)]
        for entity, values in training.facts.values.items():
            if entity in self._links or entity in self._rare_words:
                # A word that the entity's values hold, as titles hold "and", parts none of them.
                self._links.setdefault(entity, []).extend(own for own in links if own not in "|".join(values))

    def copy(self, example: Example) -> Example:
        """One variation, drawn at random."""
        example = self._swapper.swapped(example, self._random)
        pieces = to_pieces(example)
        if len(pieces) < 2:
            return example
        self._lengthen_values(pieces)
        if self._random.random() < _REORDERED:
            self._reorder(pieces)
        if self._random.random() < _LISTED:
            self._lengthen_list(pieces, example)
        if self._stray_words and self._random.random() < _WITH_STRAY_WORDS:
            self._add_stray_words(pieces)
        return from_pieces(example, pieces)

    def _add_stray_words(self, pieces: list[Piece]) -> None:
        """A new word after a name is no part of it, unless it too has a capital."""
        words = " ".join(self._random.choices(self._stray_words, k=self._random.randint(1, 2)))
        at = self._random.randrange(2, len(pieces), 2)
        if pieces[at - 1][0][0].isupper() and pieces[at][0][:1] in ("", " "):
            pieces[at] = self._random.choice(_STRAY_JOINTS) + words + pieces[at][0], None

    def _lengthen_values(self, pieces: list[Piece]) -> None:
        """Examples with "Peru" and "Japan" alone would teach that a country is one word."""
        for at, (text, span) in enumerate(pieces):
            chance = _LONGER_NAME if text[:1].isupper() else _LONGER
            while span and span.entity in self._rare_words and self._random.random() < chance:
                word = self._random.choice(self._rare_words[span.entity])
                joint = self._random.choice(_NAME_JOINTS) if text[0].isupper() and word.istitle() else " "
                text = word + joint.format(initial=word[0]) + text
                pieces[at] = text, span

    def _reorder(self, pieces: list[Piece]) -> None:
        """Turns "from [Rome] to [Oslo]" into "to [Oslo] from [Rome]"."""
        places = [
            (2 * number, lead)
            for number, ((_, one), (between, _), (_, other)) in enumerate(_neighbours(pieces))
            if one and other and (one.entity, one.role) != (other.entity, other.role) and _ONE_WORD.fullmatch(between)
            if (lead := _LAST_WORD.search(pieces[2 * number][0]))
        ]
        if places:
            at, lead = self._random.choice(places)
            (before, _), one, (between, _), other = pieces[at : at + 4]
            pieces[at : at + 4] = [(before[: lead.start()] + between[1:], None), other, (" " + lead[0], None), one]

    def _lengthen_list(self, pieces: list[Piece], example: Example) -> None:
        """Names come in lists, and if one role of an entity takes one, so do all: "without [ham] or [egg]"."""
        places = [(at, span) for at, (_, span) in enumerate(pieces) if span and self._links.get(span.entity)]
        if places:
            at, span = self._random.choice(places)
            value = self._swapper.draw(example, span.entity, pieces[at][0], self._random)
            pieces[at + 1 : at + 1] = [(self._random.choice(self._links[span.entity]), None), (value, span)]


def _rare_words(training: Training) -> dict[str, list[str]]:
    """The words that stand once, for each entity that mostly has such single words and stands beside no other such."""
    vocabulary, found = training.facts.vocabulary, {}
    parsed = {
        span.entity
        for example, message in training
        for span in example.entities
        if example.text[span.start].isdigit()
        or any(own.source == "value" and overlap(own, span) for own in message.matches)
    }
    for entity, values in training.facts.values.items():
        rare = [
            word
            for value in values
            if (word := value.rpartition(" ")[2]).isalpha() and vocabulary[fold_case(word)] == 1
        ]
        if entity not in parsed and 2 * len(rare) >= len(values) > 2 * sum(" " in value for value in values):
            found[entity] = rare
    paired = {
        span.entity
        for example in training.examples
        for (_, one), (between, _), (_, other) in _neighbours(to_pieces(example))
        if one and other and between.isspace() and one.entity in found and other.entity in found
        for span in (one, other)
    }
    return {entity: words for entity, words in found.items() if entity not in paired}


def _neighbours(pieces: Sequence[Piece]) -> Iterator[tuple[Piece, Piece, Piece]]:
    """Each value that another follows, the text between them, and that other."""
    return zip(pieces[1::2], pieces[2::2], pieces[3::2], strict=False)
