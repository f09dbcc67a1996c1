"""A message as the finders of names see it."""

from collections.abc import Iterable
from functools import cached_property

from nlupipe import Match, Message, Token
from nlupipe.spans import SpanIndex, token_range
from nlupipe_plugins.catalogs.spelling import piece
from nlupipe_plugins.shared.words import split_words


class Wording:
    """What each look-up asks of a message. It is worked out once, since a long text holds thousands of names."""

    def __init__(self, message: Message) -> None:
        self.text, self._matches = message.text, message.matches
        self.expected_entities = message.context.expected_entities
        self.tokens = [word for token in message.tokens for word in _words_in(token)]
        self.words = [piece(token.lower) for token in self.tokens]
        self.values = {(match.start, match.end) for match in message.matches if match.source == "value"}

    @cached_property
    def matched(self) -> set[int]:
        """The positions of the tokens that any match covers."""
        return {at for match in self._matches for at in token_range(self.tokens, match.start, match.end)}

    @cached_property
    def matches(self) -> SpanIndex[Match]:
        """The matches, by where they lie."""
        return SpanIndex(self._matches)


def _words_in(token: Token) -> Iterable[Token]:
    """Cuts and folds a token as a catalogue's keys are: those outlive training, so they follow no tokenizer."""
    if token.text.isalpha() and token.lower == token.text.lower() and (token.text.isascii() or len(token.text) == 1):
        return (token,)
    return (
        Token(text, token.start + start, token.start + end, lower)
        for text, start, end, lower in split_words(token.text)
    )
