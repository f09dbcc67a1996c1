"""Finds one catalogue's names in a text, and judges which of them are meant as names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from string import digits
from typing import NamedTuple

from nlupipe import Message, Token
from nlupipe.spans import token_range
from nlupipe_plugins.catalogs.index import Catalog, Found
from nlupipe_plugins.catalogs.spelling import piece, words_of
from nlupipe_plugins.catalogs.wording import Wording
from nlupipe_plugins.catalogs.words import Dictionary

_MAX_WORDS_WITH_A_SLIP = 6
_MAX_MISHEARD_WORDS = 4
_MAX_UNKNOWN_WORDS = 20
_SENTENCE_ENDS = frozenset('.!?:¿¡"“')
# Words of a lower rank, such as "to" and "of", are the answer to a question only when little else is said.
_FILLER_RANK = 150
# Several words make an everyday phrase if each is this frequent.
_PHRASE_RANK = 600
# A rarer word after a product's name may name a model of it. One with these endings says something about it.
_MODEL_RANK = 2000
_INFLECTIONS = ("s", "ly", "ed", "ing", "able")
# In front of a place's name, these make another place.
_PLACE_PREFIXES = frozenset(
    """new north south east west upper lower port fort mount lake saint san santa nueva nuevo nova novo nouvelle neu
    puerto""".split()  # noqa: SIM905
)
# They have capitals, and the dictionary ranks them as rare.
_CALENDAR = frozenset(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
    september october november december christmas easter""".split()  # noqa: SIM905
)
_BEFORE_A_PLACE = frozenset({"to", "from", "in", "at", "near", "via"})


class Hit(NamedTuple):
    first: int
    end: int
    """Token positions, the end exclusive."""
    found: Found


@dataclass
class Usage:
    """How the training examples speak of an entity. It holds no names, so it outlives a catalogue."""

    intents: set[str] | None = None
    """Those whose examples annotate it. None where none does."""
    bare_words: set[str] = field(default_factory=set)
    """The words that stand outside its names."""
    words_before: set[str] = field(default_factory=set)
    contexts: set[str] = field(default_factory=set)
    lists_things: bool = False
    capitals_mark_names: bool = False
    """As in English, and unlike in German."""


class NameFinder:
    def __init__(self, entity: str, catalog: Catalog, usage: Usage, dictionary: Dictionary) -> None:
        self.entity, self.catalog, self.usage, self._dictionary = entity, catalog, usage, dictionary

    def look_up(self, text: str) -> Found | None:
        """For a span that is known to be a name."""
        words = words_of(text)
        return self.catalog.exact(text, words) or self._singular(words) or self.catalog.near(words, self._is_word)

    def look_up_span(self, wording: Wording, start: int, end: int) -> Found | None:
        """Like `look_up`, but a piece that a tagger has cut from a longer name is not taken for a slip."""
        found, tokens = self.look_up(wording.text[start:end]), wording.tokens
        span = token_range(tokens, start, end)
        if not found or found.exact or not span:
            return found
        is_piece = self._is_part_of_a_name(Hit(span.start, span.stop, found), tokens, wording.words, wording.matched)
        return None if is_piece else found

    def longer_name(self, wording: Wording, start: int, end: int) -> tuple[int, int] | None:
        """Where a tagged span is a listed name but clearly a piece of a longer one, the span of that."""
        text, tokens = wording.text[start:end], wording.tokens
        span, found = token_range(tokens, start, end), self.catalog.exact(text, words_of(text))
        if not span or not found:
            return None
        hit, words = Hit(span.start, span.stop, found), wording.words
        if self._has_place_prefix(hit, tokens):
            return tokens[hit.first - 1].start, end
        if hit.end == len(tokens) or any(
            match.start <= tokens[hit.end].start and match.label != "number"
            for match in wording.matches.over(tokens[hit.end])
        ):
            return None
        # The number in "a Luton 2 days from now" counts something.
        counts = any(len(word) > 2 and word.endswith("s") for word in words[hit.end + 1 : hit.end + 2])
        if self._goes_on_with_a_word(hit, tokens, words) or (self._goes_on_with_a_number(hit, words) and not counts):
            last = hit.end
            while last + 1 < len(tokens) and words[last + 1] and tokens[last + 1].start == tokens[last].end:
                last += 1
            return start, tokens[last].end
        return None

    def find(self, message: Message) -> list[Hit]:
        """The longest names that do not overlap. One that is also an everyday word needs a sign that it is meant."""
        wording = Wording(message)
        tokens, words = wording.tokens, wording.words
        exact = list(self.exact_hits(wording))
        meant = [hit for hit in exact if not self.is_doubtful(hit, wording) or self._is_signalled(hit, tokens)]
        covered = {position for hit in meant for position in range(hit.first, hit.end)}
        covered.update(position for span in wording.values for position in token_range(tokens, *span))
        hits = _longest([*meant, *self._misspelt(words, covered)])
        hits = hits or _longest([*self._misheard(message, words, covered)])
        if not hits and self.entity in message.context.expected_entities:
            hits = self._answers(exact, words)
        covered.update(position for hit in hits for position in range(hit.first, hit.end))
        return [hit for hit in hits if not self._is_part_of_a_name(hit, tokens, words, covered)]

    def exact_hits(self, wording: Wording) -> Iterator[Hit]:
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

    def _singular(self, words: Sequence[str]) -> Found | None:
        """The entry that a plural stands for, as in "two pizzas"."""
        if not words or not words[-1].endswith("s") or not self._dictionary.knows(words[-1]):
            return None
        stems = {words[-1].removesuffix(ending) for ending in ("s", "es")} - {words[-1]}
        found = (self.catalog.exact("", [*words[:-1], stem]) for stem in sorted(stems) if self._dictionary.knows(stem))
        return next(filter(None, found), None)

    def _plural(self, first: int, end: int, words: list[str]) -> Iterator[Hit]:
        """Things have plurals, and places and people have none."""
        found = self._singular(words[first:end])
        if found and (self.usage.lists_things or found.spelling.split()[-1].islower()):
            yield Hit(first, end, found)

    def _misheard(self, message: Message, words: list[str], covered: set[int]) -> Iterator[Hit]:
        """Speech recognition writes real words, as in "sea at all". They are tried only where a name is due."""
        tokens = message.tokens
        starts = [at for at in range(1, len(tokens)) if contexts_of(tokens, at, at)[0] in self.usage.contexts]
        if self.entity in message.context.expected_entities:
            starts.insert(0, 0)
        for first in starts[:_MAX_UNKNOWN_WORDS]:
            for end in range(first + 2, min(len(words), first + _MAX_MISHEARD_WORDS) + 1):
                said = words[first:end]
                if not all(said) or not covered.isdisjoint(range(first, end)):
                    break
                is_unusual = (
                    not self.usage.bare_words.issuperset(said) and self._dictionary.rank(said[0]) > _FILLER_RANK
                )
                if is_unusual and (found := self.catalog.sounding_like(said, self._is_word)):
                    yield Hit(first, end, found)

    def _misspelt(self, words: list[str], covered: set[int]) -> Iterator[Hit]:
        """Slips are sought only around words that are neither known nor part of a name or a value."""
        places = [position for position, word in enumerate(words) if word]
        unknown = [at for at, place in enumerate(places) if place not in covered and not self._is_word(words[place])]
        if not unknown:
            return
        reach = _MAX_WORDS_WITH_A_SLIP
        windows = {
            (first, end)
            for at in unknown[:_MAX_UNKNOWN_WORDS]
            for first in range(max(0, at + 1 - reach), at + 1)
            for end in range(at + 1, min(len(places), first + reach) + 1)
        }
        # The other words of a misspelt name stand in the catalogue. A long one may have two that are wrong.
        strangeness = cache(lambda word: 0 if self.catalog.has_part(word) else 3 if self._is_word(word) else 1)
        for first, end in sorted(windows):
            said = [words[place] for place in places[first:end]]
            if sum(map(strangeness, said)) <= 2 and (found := self.catalog.near(said, self._is_word)):
                own = words_of(found.spelling)
                if len(said) <= len(own) and not self._is_ordinary(own):
                    yield Hit(places[first], places[end - 1] + 1, found)

    def _is_word(self, word: str) -> bool:
        return self._dictionary.knows(word) or word in self.usage.bare_words or not word[0].isalpha()

    def _is_everyday(self, word: str) -> bool:
        return self._dictionary.is_everyday(word) or word in self.usage.bare_words or not word[0].isalpha()

    def _is_ordinary(self, words: Sequence[str]) -> bool:
        """Whether a name is what people say anyway: Nice and The Who are, and Long Beach is not."""
        if len(words) == 1 and not self.usage.lists_things:
            return self._is_everyday(words[0])
        limit = _FILLER_RANK if self.usage.lists_things else _PHRASE_RANK
        return all(self._dictionary.rank(word) <= limit for word in words)

    def is_doubtful(self, hit: Hit, wording: Wording) -> bool:
        said, spelling = list(filter(None, wording.words[hit.first : hit.end])), hit.found.spelling
        if len(said) > 1 and said != (own := words_of(spelling)):
            # "a man" has the letters of Aman. "i phone 15" and "saint louis" are their names all the same.
            return len(own) == 1 and all(map(self._is_everyday, said))
        if spelling.islower() and max(map(self._dictionary.rank, said)) > _FILLER_RANK:
            return False  # The catalogue itself writes it as a common noun.
        span = wording.tokens[hit.first].start, wording.tokens[hit.end - 1].end
        return span in wording.values or self._is_ordinary(said)

    def _is_signalled(self, hit: Hit, tokens: list[Token]) -> bool:
        if _stands_out(tokens, hit.first) and len(tokens[hit.first].text) > 1:
            return True
        if hit.first == 0:  # That a name can stand alone says nothing of the next "nice" that does.
            return False
        before, around = (context in self.usage.contexts for context in contexts_of(tokens, hit.first, hit.end))
        # "fly to" does not make a town of "the". Words on both sides say more, unless one is just the text's end.
        is_filler = hit.end - hit.first == 1 and self._dictionary.rank(tokens[hit.first].lower) <= _FILLER_RANK
        return (before and around) if is_filler else before or (around and hit.end < len(tokens))

    def _answers(self, hits: list[Hit], words: list[str]) -> list[Hit]:
        """Of the everyday words in the answer to a question, the one that is least likely to be filler."""

        def rarity(hit: Hit) -> tuple[int, int]:
            return hit.end - hit.first, self._dictionary.rank(words[hit.first])

        is_short = sum(map(bool, words)) <= 2
        likely = [hit for hit in hits if is_short or rarity(hit) > (1, _FILLER_RANK)]
        return [max(likely, key=rarity)] if likely else []

    def _is_part_of_a_name(self, hit: Hit, tokens: list[Token], words: list[str], covered: set[int]) -> bool:
        """Whether a neighbour makes it a longer name that the catalogue lacks: New London is not London."""
        key, following = "".join(words[hit.first : hit.end]), "".join(words[hit.end : hit.end + 1])
        if self._goes_on_with_a_number(hit, words):
            return True
        if hit.end not in covered and self._goes_on_with_a_word(hit, tokens, words):
            return True
        if hit.first - 1 not in covered and self._has_place_prefix(hit, tokens):
            return True
        is_model = key.endswith(" ") and len(following) > 1 and hit.end not in covered
        if is_model and _stands_out(tokens, hit.end) and following not in self.usage.bare_words:
            return True  # "iPhone 15 Pro"
        for start, step in ((hit.first - 1, -1), (hit.end, 1)):
            position = start
            # Over hyphens and particles, as in "Quintanar de la Sierra".
            while 0 <= position < len(tokens) and abs(position - start) < 3 and self._is_link(tokens[position]):
                position += step
            if not 0 <= position < len(tokens) or position in covered or len(word := words[position]) < 2:
                continue
            if word in self.usage.bare_words:
                continue
            is_capital = _stands_out(tokens, position)
            if self.catalog.has_part(word) and (is_capital or not self._is_everyday(word)):
                return True
            # A maker's name may stand before a product's, so an exact name minds only what follows it.
            if is_capital and not self._is_word(word) and (step > 0 or position != start or not hit.found.exact):
                return True
        return False

    def _goes_on_with_a_number(self, hit: Hit, words: list[str]) -> bool:
        """Other names do so too, so "iPhone 14" is not the entry "iPhone"."""
        key, following = "".join(words[hit.first : hit.end]), "".join(words[hit.end : hit.end + 1])
        return following[:1].isdigit() and any(self.catalog.next_key(key + digit) for digit in digits)

    def _goes_on_with_a_word(self, hit: Hit, tokens: list[Token], words: list[str]) -> bool:
        return self._goes_on_as_listed(hit, words) or self._goes_on_with_a_model(hit, tokens, words)

    def _goes_on_as_listed(self, hit: Hit, words: list[str]) -> bool:
        """With the next word it is the end of another name: "transit custom" is no Transit."""
        following = "".join(words[hit.end : hit.end + 1])
        is_telling = len(following) > 2 and following not in self.usage.bare_words and self.catalog.has_part(following)
        return is_telling and self.catalog.has_ending("".join(words[hit.first : hit.end + 1]))

    def _goes_on_with_a_model(self, hit: Hit, tokens: list[Token], words: list[str]) -> bool:
        """As in "a ford transit connect": with a rare word more, it fills just the place of a name in the examples."""
        following, usage, spelling = "".join(words[hit.end : hit.end + 1]), self.usage, hit.found.spelling
        if not usage.bare_words or spelling.islower() or not following.isalpha():
            return False
        # "Dune Messiah" is another title, but "a Kindle charger" is no other product.
        has_capital = usage.capitals_mark_names and _stands_out(tokens, hit.end)
        if following in _CALENDAR or not (" " in spelling or has_capital):
            return False
        if following in usage.bare_words or following.endswith(_INFLECTIONS) or len(following) < 3:
            return False
        if not self._dictionary.knows(following) or self._dictionary.rank(following) <= _MODEL_RANK:
            return False
        if hit.first == 0:
            return not any(words[hit.end + 1 :])
        is_place = tokens[hit.first - 1].lower in _BEFORE_A_PLACE
        return not is_place and contexts_of(tokens, hit.first, hit.end + 1)[1] in usage.contexts

    def _has_place_prefix(self, hit: Hit, tokens: list[Token]) -> bool:
        """As in "New York" and "to new york", but not "a new Kindle"."""
        at = hit.first - 1
        if at < 0 or tokens[at].lower not in _PLACE_PREFIXES or not hit.found.spelling.istitle():
            return False
        if tokens[at].text.istitle() != tokens[hit.first].text.istitle() or any(map(str.isdigit, hit.found.spelling)):
            return False
        is_all_said = at == 0 and hit.end == len(tokens)
        return is_all_said or _stands_out(tokens, at) or (at > 0 and tokens[at - 1].lower in _BEFORE_A_PLACE)

    def _is_link(self, token: Token) -> bool:
        word = piece(token.lower)
        if token.text == "-":
            return True
        is_particle = token.text.islower() and len(word) <= 3 and self.catalog.has_part(word)
        return is_particle and word not in self.usage.bare_words and self._dictionary.rank(word) > _FILLER_RANK


def contexts_of(tokens: list[Token], first: int, end: int) -> tuple[str, str]:
    """The two words before a span, and the words on its two sides."""
    before = ["", "", *(token.lower for token in tokens[max(0, first - 2) : first])]
    after = tokens[end].lower if end < len(tokens) and piece(tokens[end].lower) else ""
    return f"{before[-2]} {before[-1]} _", f"{before[-1]} _ {after}"


def _stands_out(tokens: list[Token], position: int) -> bool:
    """Whether a word has a capital that neither the start of a sentence nor the writer's habit explains."""
    if position == 0 or not tokens[position].text[0].isupper() or tokens[position - 1].text in _SENTENCE_ENDS:
        return False
    return any(token.text[0].islower() for token in tokens[max(0, position - 5) : position + 5])


def _with_punctuation(hit: Hit, tokens: list[Token]) -> Hit:
    """Takes in what the name itself starts or ends with: ".NET", "Frankfurt (Oder)"."""
    first, end, spelling = hit.first, hit.end, hit.found.spelling
    if first > 0 and not spelling[0].isalnum() and tokens[first - 1].text == spelling[0]:
        first -= 1
    if end < len(tokens) and not spelling[-1].isalnum() and tokens[end].text == spelling[-1]:
        end += 1
    return Hit(first, end, hit.found)


def _longest(hits: list[Hit]) -> list[Hit]:
    kept, taken = [], set[int]()
    for hit in sorted(hits, key=lambda hit: (hit.first - hit.end, not hit.found.exact, hit.first)):
        if taken.isdisjoint(positions := range(hit.first, hit.end)):
            taken.update(positions)
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit.first)
