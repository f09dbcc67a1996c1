"""What a model remembers of its training."""

from dataclasses import dataclass

from nlupipe.core.slots import SlotLayout


@dataclass(frozen=True)
class ModelInfo:
    """What a model was trained with."""

    config: str
    language: str
    timezone: str | None
    seed: int
    intents: list[str]
    entities: list[str]
    annotated_entities: list[str]
    """Those that the training data annotates. The others are only declared."""
    examples: int
    fingerprint: str
    """A hash of all the training data."""
    sentence_hashes: list[str]
    """Of each training sentence, so that a test can tell which of its own the model has seen."""
    plugins: dict[str, str]
    """For each component, the distribution, file or module that supplies it."""
    slots: SlotLayout
    """The shape of a result's `slots`."""
    role_words: dict[str, dict[str, str]]
    """For each entity, the words that give it a role when they stand before it."""
    training_fingerprint: str = ""
    """A hash of the data, the config and the seed together."""
