"""Finds one catalogue's names in a text, and judges which of them are meant as names."""

from collections.abc import Iterator, Sequence
from functools import cache

from nlupipe import Token
from nlupipe.spans import token_range
from nlupipe_plugins.catalogs.dictionary import Dictionary
from nlupipe_plugins.catalogs.index import Catalog, Hit, Listing
from nlupipe_plugins.catalogs.longer_names import LongerNames
from nlupipe_plugins.catalogs.spelling import words_of
from nlupipe_plugins.catalogs.usage import FILLER_RANK, Lexicon, Usage, contexts_of, stands_out
from nlupipe_plugins.catalogs.wording import Wording

_MAX_WORDS_WITH_A_TYPO = 6
_MAX_MISHEARD_WORDS = 4
_MAX_UNKNOWN_WORDS = 20
# Several words make an everyday phrase if each is this frequent.
_PHRASE_RANK = 600


class NameFinder:
    """Finds the names of one entity."""

    def __init__(self, entity: str, catalog: Catalog, usage: Usage, dictionary: Dictionary) -> None:
        self.entity, self.catalog, self.usage, self._dictionary = entity, catalog, usage, dictionary
        self._lexicon = Lexicon(dictionary, usage.bare_words)
        self.longer_names = LongerNames(catalog, usage, self._lexicon)

    def look_up(self, text: str) -> Listing | None:
        """For a span that is known to be a name."""
        words = words_of(text)
        return self.catalog.exact(text, words) or self._singular(words) or self._near(words)

    def look_up_span(self, wording: Wording, start: int, end: int) -> Listing | None:
        """Like `look_up`, but a piece that a tagger has cut from a longer name is not taken for a typo."""
        found, tokens = self.look_up(wording.text[start:end]), wording.tokens
        span = token_range(tokens, start, end)
        if not found or found.exact or not span:
            return found
        is_piece = self.longer_names.is_piece(Hit(span.start, span.stop, found), tokens, wording.words, wording.matched)
        return None if is_piece else found

    def find(self, wording: Wording) -> list[Hit]:
        """The longest names that do not overlap. One that is also an everyday word needs a sign that it is meant."""
        tokens, words = wording.tokens, wording.words
        exact = list(self.exact_hits(wording))
        meant = [hit for hit in exact if not self.is_doubtful(hit, wording) or self._is_signalled(hit, tokens)]
        covered = {position for hit in meant for position in range(hit.first, hit.end)}
        covered.update(position for span in wording.values for position in token_range(tokens, *span))
        hits = longest([*meant, *self._misspelt(words, covered)])
        hits = hits or longest([*self._misheard(wording, covered)])
        if not hits and self.entity in wording.expected_entities:
            hits = self._answers(exact, words)
        covered.update(position for hit in hits for position in range(hit.first, hit.end))
        return [hit for hit in hits if not self.longer_names.is_piece(hit, tokens, words, covered)]

    def exact_hits(self, wording: Wording) -> Iterator[Hit]:
        """Every run of words that spells a name, meant or not."""
        text, tokens, words, next_key = wording.text, wording.tokens, wording.words, self.catalog.next_key
        for first in (position for position, word in enumerate(words) if word):
            key = ""
            for last in range(first, len(words)):
                key += words[last]
                if (following := next_key(key)) is None:
                    if words[last].endswith("s") and next_key(key[:-2]):
                        yield from self._plural(first, last + 1, words)
                    break
                if words[last] and following == key:
                    found = self.catalog.exact(text[tokens[first].start : tokens[last].end], [key])
                    assert found
                    yield _with_punctuation(Hit(first, last + 1, found), tokens)

    def _singular(self, words: Sequence[str]) -> Listing | None:
        """The entry that a plural stands for, as in "two pizzas"."""
        if not words or not words[-1].endswith("s"):
            return None
        for stem in sorted({words[-1].removesuffix(ending) for ending in ("s", "es")} - {words[-1]}):
            found = self.catalog.exact("", [*words[:-1], stem])
            # The dictionary lacks the plurals of many things that a catalogue writes as common nouns.
            is_new_noun = found and found.spelling.islower() and len(stem) > 3 and not self._dictionary.knows(words[-1])
            if found and (is_new_noun or all(map(self._dictionary.knows, (stem, words[-1])))):
                return found
        return None

    def _near(self, words: Sequence[str]) -> Listing | None:
        """The entries a typo away, or the thing whose plural is."""
        is_word = self._lexicon.is_word
        if (found := self.catalog.near(words, is_word)) or not words or not words[-1].endswith("s"):
            return found
        stem = words[-1][:-1]
        if not stem or (is_word(words[-1]) and not is_word(stem)):  # "tennis" is no plural.
            return None
        found = self.catalog.near([*words[:-1], stem], is_word)
        return found if found and self._has_plural(found) else None

    def _has_plural(self, found: Listing) -> bool:
        """Things have plurals, and places and people have none."""
        return self.usage.lists_things or found.spelling.split()[-1].islower()

    def _plural(self, first: int, end: int, words: list[str]) -> Iterator[Hit]:
        if (found := self._singular(words[first:end])) and self._has_plural(found):
            yield Hit(first, end, found)

    def _misheard(self, wording: Wording, covered: set[int]) -> Iterator[Hit]:
        """Speech recognition writes real words, as in "sea at all". They are tried only where a name is due."""
        tokens, words = wording.tokens, wording.words
        starts = [at for at in range(1, len(tokens)) if contexts_of(tokens, at, at)[0] in self.usage.contexts]
        if self.entity in wording.expected_entities:
            starts.insert(0, 0)
        for first in starts[:_MAX_UNKNOWN_WORDS]:
            for end in range(first + 2, min(len(words), first + _MAX_MISHEARD_WORDS) + 1):
                said = words[first:end]
                if not all(said) or not covered.isdisjoint(range(first, end)):
                    break
                is_unusual = not self.usage.bare_words.issuperset(said) and self._dictionary.rank(said[0]) > FILLER_RANK
                if is_unusual and (found := self.catalog.sounding_like(said, self._lexicon.is_word)):
                    yield Hit(first, end, found)

    def _misspelt(self, words: list[str], covered: set[int]) -> Iterator[Hit]:
        """Typos are sought only around words that are neither known nor part of a name or a value."""
        places = [position for position, word in enumerate(words) if word]
        unknown = [
            at for at, place in enumerate(places) if place not in covered and not self._lexicon.is_word(words[place])
        ]
        if not unknown:
            return
        reach = _MAX_WORDS_WITH_A_TYPO
        windows = {
            (first, end)
            for at in unknown[:_MAX_UNKNOWN_WORDS]
            for first in range(max(0, at + 1 - reach), at + 1)
            for end in range(at + 1, min(len(places), first + reach) + 1)
        }
        # The other words of a misspelt name stand in the catalogue. A long one may have two that are wrong.
        mismatch = cache(lambda word: 0 if self.catalog.has_part(word) else 3 if self._lexicon.is_word(word) else 1)
        for first, end in sorted(windows):
            said = [words[place] for place in places[first:end]]
            if sum(map(mismatch, said)) <= 2 and (found := self._near(said)):
                own = words_of(found.spelling)
                if len(said) <= len(own) and not self._is_ordinary(own):
                    yield Hit(places[first], places[end - 1] + 1, found)

    def _is_ordinary(self, words: Sequence[str]) -> bool:
        """Whether a name is what people say anyway: Nice and The Who are, and Long Beach is not."""
        if self.usage.is_personal:
            return all(word in self.usage.bare_words or self._dictionary.rank(word) <= FILLER_RANK for word in words)
        if len(words) == 1 and not self.usage.lists_things:
            return self._lexicon.is_everyday(words[0])
        limit = FILLER_RANK if self.usage.lists_things else _PHRASE_RANK
        return all(self._dictionary.rank(word) <= limit for word in words)

    def is_doubtful(self, hit: Hit, wording: Wording) -> bool:
        """Whether the words may well be meant as words."""
        said, spelling = list(filter(None, wording.words[hit.first : hit.end])), hit.found.spelling
        if len(said) > 1 and said != (own := words_of(spelling)):
            # "a man" has the letters of Aman. "i phone 15" and "saint louis" are their names all the same.
            return len(own) == 1 and all(map(self._lexicon.is_everyday, said))
        if spelling.islower() and max(map(self._dictionary.rank, said)) > FILLER_RANK:
            return False  # The catalogue itself writes it as a common noun.
        span = wording.tokens[hit.first].start, wording.tokens[hit.end - 1].end
        return span in wording.values or self._is_ordinary(said)

    def _is_signalled(self, hit: Hit, tokens: list[Token]) -> bool:
        if stands_out(tokens, hit.first) and len(tokens[hit.first].text) > 1:
            return True
        if hit.first == 0:  # That a name can stand alone says nothing of the next "nice" that does.
            return False
        before, around = (context in self.usage.contexts for context in contexts_of(tokens, hit.first, hit.end))
        # "fly to" does not make a town of "the". Words on both sides say more, unless one is just the text's end.
        is_filler = hit.end - hit.first == 1 and self._dictionary.rank(tokens[hit.first].lower) <= FILLER_RANK
        return (before and around) if is_filler else before or (around and hit.end < len(tokens))

    def _answers(self, hits: list[Hit], words: list[str]) -> list[Hit]:
        """Of the everyday words in the answer to a question, the one that is least likely to be filler."""

        def length_and_rank(hit: Hit) -> tuple[int, int]:
            return hit.end - hit.first, self._dictionary.rank(words[hit.first])

        is_short = sum(map(bool, words)) <= 2
        likely = [hit for hit in hits if is_short or length_and_rank(hit) > (1, FILLER_RANK)]
        return [max(likely, key=length_and_rank)] if likely else []


def _with_punctuation(hit: Hit, tokens: list[Token]) -> Hit:
    """Takes in what the name itself starts or ends with: ".NET", "Frankfurt (Oder)"."""
    first, end, spelling = hit.first, hit.end, hit.found.spelling
    if first > 0 and not spelling[0].isalnum() and tokens[first - 1].text == spelling[0]:
        first -= 1
    if end < len(tokens) and not spelling[-1].isalnum() and tokens[end].text == spelling[-1]:
        end += 1
    return Hit(first, end, hit.found)


def longest(hits: list[Hit]) -> list[Hit]:
    """Those that do not overlap: the longest, then the exact, then the first listed."""
    kept, taken = [], set[int]()
    for hit in sorted(hits, key=lambda hit: (hit.first - hit.end, not hit.found.exact, hit.first)):
        if taken.isdisjoint(positions := range(hit.first, hit.end)):
            taken.update(positions)
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit.first)
