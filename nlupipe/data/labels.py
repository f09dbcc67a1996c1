"""Changes to the labels of loaded data."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from nlupipe.core.examples import Example, Template, TrainingData
from nlupipe.core.message import FALLBACK_INTENT, OUT_OF_SCOPE_INTENTS
from nlupipe.errors import NlupipeError, suggest

_Labelled = TypeVar("_Labelled", Example, Template)


def with_out_of_scope(data: TrainingData, labels: Iterable[str]) -> TrainingData:
    """The data with `nlu_fallback` in place of those labels, so that a model learns to reject what is like them.

    Example:
        ```python
        model = nlupipe.train(with_out_of_scope(load_data("data"), ["NO_MATCH"]))
        ```
    """
    rejected = set(labels) - OUT_OF_SCOPE_INTENTS
    for label in sorted(rejected.difference(data.intents)):
        raise NlupipeError(f"no example has the out-of-scope label '{label}'. {suggest(label, data.intents)}")

    def relabelled(items: list[_Labelled]) -> list[_Labelled]:
        return [
            replace(one, intent=FALLBACK_INTENT, response_key=None) if one.intent in rejected else one for one in items
        ]

    return replace(data, examples=relabelled(data.examples), templates=relabelled(data.templates))
