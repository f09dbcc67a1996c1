"""Tells when a listed name is only a piece of a longer one that the catalogue lacks."""

from string import digits

from nlupipe import Token
from nlupipe.spans import token_range
from nlupipe_plugins.catalogs.index import Catalog, Hit
from nlupipe_plugins.catalogs.spelling import piece, words_of
from nlupipe_plugins.catalogs.usage import FILLER_RANK, Lexicon, Usage, contexts_of, stands_out
from nlupipe_plugins.catalogs.vocabulary import name_words
from nlupipe_plugins.catalogs.wording import Wording

# A rarer word after a product's name may name a model of it.
_MODEL_RANK = 2000


class LongerNames:
    """Judges the words beside a name of one catalogue."""

    def __init__(self, catalog: Catalog, usage: Usage, lexicon: Lexicon) -> None:
        self._catalog, self._usage, self._lexicon = catalog, usage, lexicon

    def span_of(self, wording: Wording, start: int, end: int) -> tuple[int, int] | None:
        """Where a tagged span is a listed name but clearly a piece of a longer one, the span of that."""
        text, tokens = wording.text[start:end], wording.tokens
        span, found = token_range(tokens, start, end), self._catalog.exact(text, words_of(text))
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

    def is_piece(self, hit: Hit, tokens: list[Token], words: list[str], covered: set[int]) -> bool:
        """Whether a neighbour makes it a longer name that the catalogue lacks: New London is not London."""
        key, following = "".join(words[hit.first : hit.end]), "".join(words[hit.end : hit.end + 1])
        if self._goes_on_with_a_number(hit, words):
            return True
        if hit.end not in covered and self._goes_on_with_a_word(hit, tokens, words):
            return True
        if hit.first - 1 not in covered and self._has_place_prefix(hit, tokens):
            return True
        is_model = key.endswith(" ") and len(following) > 1 and hit.end not in covered
        if is_model and stands_out(tokens, hit.end) and following not in self._usage.bare_words:
            return True  # "iPhone 15 Pro"
        for start, step in ((hit.first - 1, -1), (hit.end, 1)):
            position = start
            # Over hyphens and particles, as in "Quintanar de la Sierra".
            while 0 <= position < len(tokens) and abs(position - start) < 3 and self._is_link(tokens[position]):
                position += step
            if not 0 <= position < len(tokens) or position in covered or len(word := words[position]) < 2:
                continue
            if word in self._usage.bare_words:
                continue
            is_capital = stands_out(tokens, position)
            if self._catalog.has_part(word) and (is_capital or not self._lexicon.is_everyday(word)):
                return True
            # A maker's name may stand before a product's, so an exact name minds only what follows it.
            if (
                is_capital
                and not self._lexicon.is_word(word)
                and (step > 0 or position != start or not hit.found.exact)
            ):
                return True
        return False

    def _goes_on_with_a_number(self, hit: Hit, words: list[str]) -> bool:
        """Other names do so too, so "iPhone 14" is not the entry "iPhone"."""
        key, following = "".join(words[hit.first : hit.end]), "".join(words[hit.end : hit.end + 1])
        return following[:1].isdigit() and any(self._catalog.next_key(key + digit) for digit in digits)

    def _goes_on_with_a_word(self, hit: Hit, tokens: list[Token], words: list[str]) -> bool:
        return self._goes_on_as_listed(hit, words) or self._goes_on_with_a_model(hit, tokens, words)

    def _goes_on_as_listed(self, hit: Hit, words: list[str]) -> bool:
        """With the next word it is the end of another name: "transit custom" is no Transit."""
        following = "".join(words[hit.end : hit.end + 1])
        is_telling = (
            len(following) > 2 and following not in self._usage.bare_words and self._catalog.has_part(following)
        )
        return is_telling and self._catalog.has_ending("".join(words[hit.first : hit.end + 1]))

    def _goes_on_with_a_model(self, hit: Hit, tokens: list[Token], words: list[str]) -> bool:
        """As in "a ford transit connect": with a rare word more, it fills just the place of a name in the examples."""
        following, usage, spelling = "".join(words[hit.end : hit.end + 1]), self._usage, hit.found.spelling
        if not usage.bare_words or spelling.islower() or not following.isalpha():
            return False
        # "Dune Messiah" is another title, but "a Kindle charger" is no other product.
        has_capital = usage.capitals_mark_names and stands_out(tokens, hit.end)
        if following in name_words().calendar or not (" " in spelling or has_capital):
            return False
        if following in usage.bare_words or following.endswith(name_words().inflections) or len(following) < 3:
            return False
        if not self._lexicon.dictionary.knows(following) or self._lexicon.dictionary.rank(following) <= _MODEL_RANK:
            return False
        if hit.first == 0:
            return not any(words[hit.end + 1 :])
        is_place = tokens[hit.first - 1].lower in name_words().before_a_place
        return not is_place and contexts_of(tokens, hit.first, hit.end + 1)[1] in usage.contexts

    def _has_place_prefix(self, hit: Hit, tokens: list[Token]) -> bool:
        """As in "New York" and "to new york", but not "a new Kindle"."""
        at = hit.first - 1
        if at < 0 or tokens[at].lower not in name_words().place_prefixes or not hit.found.spelling.istitle():
            return False
        if tokens[at].text.istitle() != tokens[hit.first].text.istitle() or any(map(str.isdigit, hit.found.spelling)):
            return False
        is_all_said = at == 0 and hit.end == len(tokens)
        return is_all_said or stands_out(tokens, at) or (at > 0 and tokens[at - 1].lower in name_words().before_a_place)

    def _is_link(self, token: Token) -> bool:
        word = piece(token.lower)
        if token.text == "-":
            return True
        is_particle = token.text.islower() and len(word) <= 3 and self._catalog.has_part(word)
        return is_particle and word not in self._usage.bare_words and self._lexicon.dictionary.rank(word) > FILLER_RANK
