"""How people speak of a catalogue's names, and which words are none."""

from dataclasses import dataclass, field

from nlupipe import Token
from nlupipe_plugins.catalogs.dictionary import Dictionary
from nlupipe_plugins.catalogs.spelling import piece

FILLER_RANK = 150
"""Words of a lower rank, such as "to" and "of", are the answer to a question only when little else is said."""
_SENTENCE_ENDS = frozenset('.!?:¿¡"“')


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
    is_personal: bool = False
    """The names are one user's own, so "mum" is meant although it is an everyday word."""


@dataclass
class Lexicon:
    """The words of the language and of the bot's examples."""

    dictionary: Dictionary
    bare_words: set[str]

    def is_word(self, word: str) -> bool:
        """False for what can only be a name or a typo."""
        return self.dictionary.knows(word) or word in self.bare_words or not word[0].isalpha()

    def is_everyday(self, word: str) -> bool:
        """Whether people say it anyway."""
        return self.dictionary.is_everyday(word) or word in self.bare_words or not word[0].isalpha()


def contexts_of(tokens: list[Token], first: int, end: int) -> tuple[str, str]:
    """The two words before a span, and the words on its two sides."""
    before = ["", "", *(token.lower for token in tokens[max(0, first - 2) : first])]
    after = tokens[end].lower if end < len(tokens) and piece(tokens[end].lower) else ""
    return f"{before[-2]} {before[-1]} _", f"{before[-1]} _ {after}"


def stands_out(tokens: list[Token], position: int) -> bool:
    """Whether a word has a capital that neither the start of a sentence nor the writer's habit explains."""
    if position == 0 or not tokens[position].text[0].isupper() or tokens[position - 1].text in _SENTENCE_ENDS:
        return False
    return any(token.text[0].islower() for token in tokens[max(0, position - 5) : position + 5])
