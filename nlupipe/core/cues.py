"""What a pretrained model can tell of any message, before a bot's own examples are looked at."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from nlupipe.core.arrays import Floats


@dataclass(frozen=True, slots=True)
class SentenceCues:
    """Probabilities for the whole text."""

    acts: Mapping[str, float]
    """Of each dialogue act, such as `inform`, `affirm` or `negate`. A text may have several."""
    negated_request: float
    """That the user asks for something not to be done, as in "don't cancel it"."""
    vector: Floats
    """The features from which these were worked out, for a step that learns its own."""


@dataclass(frozen=True, slots=True)
class TokenCues:
    """Probabilities, with one row for each of the message's tokens."""

    inside: Floats
    """That the token is part of a value, of whatever kind."""
    starts: Floats
    """That it is a value's first token."""
    ends: Floats
    """That it is a value's last token."""
    kinds: Mapping[str, Floats]
    """For each kind, such as `person` or `date`, two columns: that it begins such a value, and continues one."""
    negated: Floats
    """That it is part of what the user refuses, as "the visa card" is in "not the visa card"."""
    replaced: Floats
    """That it is part of a value that the user takes back, as "$500" is in "$500, no, $50"."""
    line_starts: Floats
    """That it begins a line of an order."""
    request_starts: Floats
    """That it begins a request of its own."""


class Cues:
    """The part `cues` of a message. Each half is worked out when a step first reads it.

    Example:
        ```python
        class Agreement(Component):
            uses = {"cues"}
            provides = {"agrees"}

            def process(self, message: Message) -> None:
                if message.cues:
                    message.extra["agrees"] = message.cues.sentence.acts["affirm"] > 0.5
        ```
    """

    def __init__(self, sentence: Callable[[], SentenceCues], tokens: Callable[[], TokenCues]) -> None:
        self._sentence, self._tokens = sentence, tokens

    @cached_property
    def sentence(self) -> SentenceCues:
        """The cues of the whole text."""
        return self._sentence()

    @cached_property
    def tokens(self) -> TokenCues:
        """The cues of each token."""
        return self._tokens()

    def worked_out(self) -> Cues:
        """The same cues, without what it took to work them out."""
        sentence, tokens = self.sentence, self.tokens
        return Cues(lambda: sentence, lambda: tokens)
