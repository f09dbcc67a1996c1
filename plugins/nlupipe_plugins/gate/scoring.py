"""What the gate knows of a bot, and how similarity and confidence make one score."""

from dataclasses import dataclass, field
from math import sqrt

from nlupipe import Intent, Message
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS
from nlupipe_plugins.gate.similarity import Neighbours

_CONFIDENCE_POWER = 0.4


@dataclass
class GateState:
    """What the reject gate keeps of the examples, and its threshold."""

    neighbours: dict[str, Neighbours]
    """By intent. An example of several intents stands under each."""
    allowances: dict[str, float]
    """A factor above 1 on the similarity to each intent whose examples lie far apart."""
    combined: set[str]
    """The intents whose examples mostly have others too."""
    only_values: set[str]
    """The intents whose examples all give a slot's value, and some nothing else."""
    free_text: set[str]
    words: set[str]
    longest_values: dict[str, int]
    threshold: float = 0.0
    replies: dict[str, str] = field(default_factory=dict)
    """The dialogue act of each intent that is for one, such as `affirm`."""
    actions: dict[str, set[str]] = field(default_factory=dict)
    """The verbs of each intent whose examples are orders, and never ask about the action."""
    language: str = ""


def in_scope_guess(message: Message) -> Intent:
    """The best guess that is not an out-of-scope intent. Its name is empty if there is none."""
    for guess in message.ranking:
        if guess.name not in OUT_OF_SCOPE_INTENTS:
            return guess
    return Intent("", 0.0)


def in_scope_score(state: GateState, message: Message, guess: Intent, similarity: dict[str, float]) -> float:
    """From 0 to 1: the message's similarity to the guessed intents' examples, weighted by the guess's confidence."""
    total = 0.0
    for part, value in similarity.items():
        # A text of k unrelated requests lies at a cosine of 1/sqrt(k) from each.
        diluted = 1.0 if part in state.combined else sqrt(len(similarity))
        total += value * diluted * state.allowances.get(part, 1.0)
    # Shared n-grams say less about meaning than an encoder does, so the classifier counts for more without one.
    power = _CONFIDENCE_POWER if message.dense else 1.0
    return min(1.0, total / max(1, len(similarity))) * float(guess.confidence**power)
