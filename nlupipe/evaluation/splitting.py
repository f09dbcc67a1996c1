"""A seeded, stratified split that keeps the copies of a sentence on one side."""

from nlupipe.core.folds import fold_keys, shuffled_sentences
from nlupipe.data import DataSource, TrainingData, load_data
from nlupipe.errors import NlupipeError


def split_data(data: DataSource, training_fraction: float = 0.8, seed: int = 0) -> tuple[TrainingData, TrainingData]:
    """Parts data for training and testing. An intent with two sentences or more is on both sides.

    Args:
        data: What to part. Its templates, synonyms, regexes, lookups and responses go with the training part.
        training_fraction: The share of the examples to train on.
        seed: Decides which they are.

    Returns:
        The training part and the test part.

    Example:
        ```python
        training, test = split_data(nlupipe.load_data("data"), 0.8)
        ```
    """
    if not 0 < training_fraction < 1:
        raise NlupipeError(f"the training fraction must lie between 0 and 1, such as 0.8, not {training_fraction}.")
    data = load_data(data)
    held_out: set[str] = set()
    owed = 0.0
    for sentences in shuffled_sentences(data.examples, seed):
        # What rounding takes from one intent it gives to the next, so that the whole is near the fraction too.
        owed += len(sentences) * (1 - training_fraction)
        count = round(owed)
        owed -= count
        held_out.update(sentences[: min(max(count, 1), len(sentences) - 1)])
    if not held_out:
        raise NlupipeError("no intent has two sentences, so there is nothing to split. Name other data with -u.")
    keyed = list(zip(fold_keys(data.examples), data.examples, strict=True))
    return (
        data.with_examples(example for key, example in keyed if key not in held_out),
        TrainingData([example for key, example in keyed if key in held_out]),
    )
