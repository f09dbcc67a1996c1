"""Makes a neural parser trainable. torch is imported only when training starts."""

from collections.abc import Iterator

from nlupipe import Problem, Settings, Training, TrainingData
from nlupipe.plugin import INSTALL_HINT, missing_packages
from nlupipe_plugins.neural.base import NeuralParser, NeuralState
from nlupipe_plugins.shared.words import split_words


class FineTuned(NeuralParser):
    """A parser whose network is trained on the bot's examples."""

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        """That torch is installed, and that there is something to learn."""
        if missing := missing_packages():
            yield Problem(f"training {self.id} needs packages that are missing: {', '.join(missing)}. {INSTALL_HINT}")
        if self.steps and self.epochs:
            yield Problem(f"{self.id} has both 'steps' and 'epochs'. Keep one.")
        if data.examples and not any(example.intent and split_words(example.text) for example in data.examples):
            yield Problem(f"{self.id} needs examples with an intent. Add some.")

    def fit(self, training: Training) -> NeuralState:
        """Fine-tunes the network, and exports it."""
        from nlupipe_plugins.neural.fitting import fit

        return fit(self, training)
