"""A catalogue as sorted keys, in which a name is found exactly, despite a typo, or by its sound."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from nlupipe.plugin import CatalogEntry, Integers, fold_case
from nlupipe_plugins.catalogs.spelling import (
    is_likely_typo,
    keeps_codes,
    other_keys,
    respelt,
    skeleton,
    words_of,
)

# The shorter a name, the more other names lie one letter from it.
_LIKELY_TYPOS_FROM = 5
_ANY_TYPO_FROM = 7
_SOUNDS_PER_VOWEL_CHANGED = 8
_FEW_KEYS = 200
_LAST = "\U0010ffff"


class Listing(NamedTuple):
    """What a catalogue lists for some words."""

    entries: list[CatalogEntry]
    """Each entry that fits best, without its aliases."""
    spelling: str
    """The name or alias that fitted."""
    exact: bool


class Hit(NamedTuple):
    """A name in a text."""

    first: int
    end: int
    """Token positions, the end exclusive."""
    found: Listing


@dataclass
class Catalog:
    """The entries of one entity, indexed."""

    ids: list[str]
    spellings: list[str]
    """Each entry's name, in the order of `ids`, and then all the aliases."""
    entry_of: Integers
    keys: list[str]
    """Sorted. `spelling_of` has the spelling that each stands for."""
    spelling_of: Integers
    backwards: list[str]
    """The keys written backwards, and sorted again."""
    skeletons: list[str]
    """Sorted. `key_of` has the key that each stands for."""
    key_of: Integers
    parts: list[str]
    """The words of the names that have several, sorted."""
    columns: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    """The other columns of each entry that has any, by its id."""

    @classmethod
    def of(cls, entries: Sequence[CatalogEntry]) -> "Catalog":
        """Indexes the entries."""
        spelt = [(entry.name, number) for number, entry in enumerate(entries)]
        spelt += [(alias, number) for number, entry in enumerate(entries) for alias in entry.aliases]
        keyed, parts = list[tuple[str, int]](), set[str]()
        for number, (spelling, _) in enumerate(spelt):
            words = words_of(spelling)
            keyed += [(key, number) for key in {"".join(words), *other_keys(spelling, words)} if key]
            parts.update(words if len(words) > 1 else ())
        keyed.sort()
        keys = [key for key, _ in keyed]
        skeletons = skeleton("\n".join(respelt(keys))).split("\n") if keys else []
        by_sound = sorted(range(len(keys)), key=skeletons.__getitem__)
        return cls(
            ids=[entry.id for entry in entries],
            spellings=[spelling for spelling, _ in spelt],
            entry_of=np.array([entry for _, entry in spelt], np.int32),
            keys=keys,
            spelling_of=np.array([number for _, number in keyed], np.int32),
            backwards=sorted(key[::-1] for key in keys),
            skeletons=[skeletons[place] for place in by_sound],
            key_of=np.array(by_sound, np.int32),
            parts=sorted(parts),
            columns={entry.id: entry.columns for entry in entries if entry.columns},
        )

    def next_key(self, start: str) -> str | None:
        """The first key that starts so."""
        place = bisect_left(self.keys, start)
        return self.keys[place] if place < len(self.keys) and self.keys[place].startswith(start) else None

    def has_ending(self, end: str) -> bool:
        """Whether a key ends so."""
        place = bisect_left(self.backwards, end[::-1])
        return place < len(self.backwards) and self.backwards[place].startswith(end[::-1])

    def has_part(self, word: str) -> bool:
        """Whether a name of several words has this one."""
        return bool(_places(self.parts, word))

    def exact(self, text: str, words: Sequence[str]) -> Listing | None:
        """Of entries with one key, those spelt as the text is come first, and a name comes before an alias."""
        numbers = self._spellings("".join(words))
        if len(numbers) > 1:
            folded = fold_case(text).split()
            numbers = [number for number in numbers if fold_case(self.spellings[number]).split() == folded] or numbers
        return self._found(numbers, exact=True)

    def near(self, words: Sequence[str], is_word: Callable[[str], bool]) -> Listing | None:
        """The entries one typo away or, failing that, those that sound alike. A real word is no typo."""
        said = "".join(words)
        if len(said) < _LIKELY_TYPOS_FROM - 1:
            return None
        numbers = [
            number
            for key in self._one_edit_from(said)
            if len(key) >= _ANY_TYPO_FROM or (len(key) >= _LIKELY_TYPOS_FROM and is_likely_typo(said, key))
            for number in self._spellings(key)
            if self._is_misspelt(words, number, is_word)
        ]
        return self._found(numbers, exact=False) or self.sounding_like(words, is_word)

    def sounding_like(self, words: Sequence[str], is_word: Callable[[str], bool]) -> Listing | None:
        """The nearest entries with the same consonants. A long name may differ in a vowel or two."""
        (sounds,) = respelt(["".join(words)])
        keys = [self.keys[self.key_of[place]] for place in _places(self.skeletons, skeleton(sounds))]
        if not keys or len(sounds) < _LIKELY_TYPOS_FROM:
            return None
        keys_by_sound = defaultdict[str, list[str]](list)
        for key, own in zip(keys, respelt(keys), strict=True):
            keys_by_sound[own].append(key)
        # Speech recognition that breaks a name into real words bends its vowels more than a speller does.
        is_broken_up = len(words) > 2 and all(map(is_word, words))
        for edits in range(1 + max(is_broken_up, len(sounds) // _SOUNDS_PER_VOWEL_CHANGED)):
            numbers = [
                number
                for own in _within(edits, sounds, list(keys_by_sound))
                for key in keys_by_sound[own]
                for number in self._spellings(key)
                if keeps_codes(words, self.spellings[number])
                # A real word in the place of a word of the name must sound just the same: a pen is no pan.
                if not edits
                or len(words) > len(words_of(self.spellings[number]))
                or self._is_misspelt(words, number, is_word)
            ]
            if numbers:
                return self._found(numbers, exact=False)
        return None

    def _is_misspelt(self, words: Sequence[str], number: int, is_word: Callable[[str], bool]) -> bool:
        spelling = self.spellings[number]
        own = words_of(spelling)
        changed = [word for word in words if word not in own]
        return not (changed and all(map(is_word, changed))) and keeps_codes(words, spelling)

    def _spellings(self, key: str) -> list[int]:
        return [int(self.spelling_of[place]) for place in _places(self.keys, key)]

    def _found(self, numbers: list[int], *, exact: bool) -> Listing | None:
        if not numbers:
            return None
        best = [number for number in numbers if number < len(self.ids)] or numbers
        entries = sorted({int(self.entry_of[number]) for number in best})
        listed = [CatalogEntry(self.ids[at], self.spellings[at], (), self.columns.get(self.ids[at])) for at in entries]
        return Listing(listed, self.spellings[best[0]], exact)

    def _one_edit_from(self, said: str) -> list[str]:
        """Wherever the text is cut, one edit leaves either the part before the cut or the part after it whole."""
        low, high = 0, len(said) - 1
        while True:
            cut = (low + high + 1) // 2
            before, after = _starting(self.keys, said[:cut]), _starting(self.backwards, said[:cut:-1])
            if len(before) + len(after) <= _FEW_KEYS or low >= high:
                break
            # Where many names start or end alike, another cut leaves fewer to compare.
            low, high = (cut + 1, high) if len(before) > len(after) else (low, cut - 1)
        if not before and not after:
            return []
        near = set(_within(1, said, self.keys[before.start : before.stop]))
        near.update(key[::-1] for key in _within(1, said[::-1], self.backwards[after.start : after.stop]))
        return sorted(near)


def _places(ordered: list[str], text: str) -> range:
    start = bisect_left(ordered, text)
    return range(start, bisect_right(ordered, text, start))


def _starting(ordered: list[str], text: str) -> range:
    start = bisect_left(ordered, text)
    return range(start, bisect_left(ordered, text + _LAST, start))


def _within(edits: int, text: str, choices: list[str]) -> Iterator[str]:
    from rapidfuzz import distance, process

    near = process.extract(text, choices, scorer=distance.OSA.distance, score_cutoff=edits, limit=None)
    return (choice for choice, _, _ in near)
