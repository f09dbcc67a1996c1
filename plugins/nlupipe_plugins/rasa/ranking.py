"""Rasa's `ranking_length`."""

from pydantic import Field

from nlupipe import Component, Message
from nlupipe.plugin import RANKING_LENGTH


class RankingLimit(Component[None]):
    """Shortens `intent_ranking`, as Rasa's `ranking_length` does. It belongs after the steps that read the ranking."""

    requires = {"intent"}
    provides = {"intent"}

    length: int = Field(default=RANKING_LENGTH, ge=1, le=RANKING_LENGTH, description="How many guesses to report.")

    def process(self, message: Message) -> None:
        """Keeps the best guesses."""
        message.ranking = message.ranking[: self.length]
