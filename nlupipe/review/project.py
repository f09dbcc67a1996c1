"""The bot under review: its data, its labels so far, and how it is trained."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from nlupipe.data import Example, TrainingData
from nlupipe.review.labels import Labels


@dataclass(frozen=True)
class Project:
    """Where a review reads and writes. The data is read anew for each training, since it may have been edited."""

    labels: Labels
    read_data: Callable[[], TrainingData]
    read_tests: Callable[[], TrainingData]
    config: str
    models_folder: Path
    plugins: Sequence[str] = ()

    def own_data(self) -> TrainingData:
        """The training data without the labels from reviews."""
        return self._without_labels(self.read_data())

    def own_tests(self) -> TrainingData:
        """The test data without the labels from reviews."""
        return self._without_labels(self.read_tests())

    def _without_labels(self, data: TrainingData) -> TrainingData:
        by_file = {example.location and example.location.file: example for example in data.examples}
        of_labels = {file for file, example in by_file.items() if self.labels.holds(example)}
        return data.with_examples(e for e in data.examples if not (e.location and e.location.file in of_labels))


def label_of(example: Example) -> str:
    """Its intent or, for a retrieval intent, the full name such as `faq/hours`."""
    return example.response_key or example.intent
