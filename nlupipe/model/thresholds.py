"""What other thresholds of the reject gate would answer.

The real gate runs again at each threshold, so none of its rules is repeated here, and any gate can be tried.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, fields, replace
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from nlupipe.core.component import Component
from nlupipe.core.examples import Example, split_intents
from nlupipe.core.message import FALLBACK_INTENT, Intent, Message
from nlupipe.core.nesting import fitted_steps, walk
from nlupipe.core.pipeline import Pipeline
from nlupipe.core.protocols import Gate
from nlupipe.core.result import Result
from nlupipe.errors import NlupipeError

if TYPE_CHECKING:
    from nlupipe.model.model import Model

ROUND_THRESHOLDS = (*(step / 1000 for step in range(100)), *(step / 100 for step in range(10, 101)))
"""The thresholds that are tried. Each is printed exactly by two digits."""

Answers: TypeAlias = tuple[tuple[float, str], ...]
"""One message's answers as the threshold rises: from each threshold on, the name of the intent."""

_MESSAGE_FIELDS = [field.name for field in fields(Message) if field.name != "context"]


class OperatingPoint(NamedTuple):
    """What a model does with labelled messages at one threshold."""

    threshold: float | None
    in_scope: int
    out_of_scope: int
    in_scope_answered: int
    out_of_scope_answered: int
    right_answers: int

    @property
    def errors(self) -> int:
        """In-scope messages that are rejected or get a wrong intent, and out-of-scope ones that are answered."""
        return self.in_scope - self.right_answers + self.out_of_scope_answered

    @property
    def accuracy(self) -> float:
        """The share of all messages without an error. `nlupipe test` calls it `all_rows_accuracy`."""
        return 1 - self.errors / (self.in_scope + self.out_of_scope)

    @property
    def answered(self) -> float:
        """The share of in-scope messages that get an answer."""
        return self.in_scope_answered / self.in_scope

    @property
    def precision(self) -> float | None:
        """The share of answers that are right."""
        answers = self.in_scope_answered + self.out_of_scope_answered
        return self.right_answers / answers if answers else None

    @property
    def oos_recall(self) -> float | None:
        """The share of out-of-scope messages that are rejected."""
        return 1 - self.out_of_scope_answered / self.out_of_scope if self.out_of_scope else None


def operating_points(
    rows: Iterable[tuple[Example, Answers]], out_of_scope: Set[str], thresholds: Sequence[float] = ROUND_THRESHOLDS
) -> list[OperatingPoint]:
    """One for each of `thresholds`, which rise. `out_of_scope` are the labels and answers that mean a rejection."""
    # At each threshold, by how much each of the five counts differs from that at the one before.
    steps = np.zeros((len(thresholds) + 1, 5), int)
    for example, answers in rows:
        inside, before = example.intent not in out_of_scope, np.zeros(5, int)
        for start, name in answers:
            answered = name not in out_of_scope
            right = inside and answered and set(split_intents(name)) == set(example.intents)
            counts = np.array([inside, not inside, inside and answered, answered and not inside, right], int)
            steps[bisect_left(thresholds, start)] += counts - before
            before = counts
    return [OperatingPoint(*row) for row in zip(thresholds, *steps.cumsum(axis=0)[:-1].T.tolist(), strict=True)]


def observed_point(
    rows: Iterable[tuple[Example, Result]], out_of_scope: Set[str], threshold: float | None
) -> OperatingPoint:
    """The point of the answers that a model gave."""
    answers = ((example, ((0.0, result.intent.name),)) for example, result in rows)
    return operating_points(answers, out_of_scope, [0.0])[0]._replace(threshold=threshold)


def roundings(threshold: float) -> list[float]:
    """A threshold to ever more decimals, and at last itself. These are tried too, so that it can be printed short."""
    return [*(round(threshold, digits) for digits in (3, 4, 6)), threshold]


def gates_of(model: Model, *, required: bool = False) -> list[Gate]:
    """Its fitted reject gates, nested ones too. If they are `required`, a model without any is an error."""
    gates: list[Gate] = [step for step in fitted_steps(model.pipeline) if isinstance(step, Gate)]
    if required and not gates:
        raise NlupipeError("the model has no reject gate. Add one to the pipeline, and train.")
    return gates


def has_last_word(model: Model) -> bool:
    """It has one reject gate, and no later step gives an intent to what that rejects."""
    later = takewhile(lambda step: not isinstance(step, Gate), reversed(list(walk(model.pipeline))))
    return len(gates_of(model)) == 1 and not any("intent" in step.provides for step in later)


def with_threshold(model: Model, threshold: float) -> Model:
    """A copy whose gates all have this threshold."""
    if not 0 <= threshold <= 1:
        raise NlupipeError(f"a threshold lies between 0 and 1, such as 0.4, and cannot be {threshold}.")
    return model.rebuilt(lambda step: step.with_threshold(threshold) if isinstance(step, Gate) else step)


class ThresholdProbe:
    """Parse a batch with `model`, and then ask for its `answers`. The steps before the gate run only once."""

    def __init__(self, model: Model) -> None:
        self._memories: list[_Memory] = []
        self._copies: dict[float, Model] = {}
        present = (rounded for gate in gates_of(model) for rounded in roundings(gate.threshold_in_use()))
        self._thresholds = sorted({*ROUND_THRESHOLDS, *present})
        self._only_rejects = has_last_word(model) and any(isinstance(step, Gate) for step in model.pipeline.state.steps)
        self.model = model.rebuilt(self._remembering)

    def answers(self, results: Sequence[Result], **request: Any) -> list[Answers]:
        """For the results that `model` has just given to this request.

        A message's answer changes at few thresholds, and bisection finds them. It starts around the message's score.
        """
        last = len(self._thresholds) - 1
        known: list[dict[int, str]] = [{} for _ in results]
        above = (bisect_right(self._thresholds, result.in_scope) for result in results)
        wanted = [{max(0, place - 1), min(place, last)} for place in above]
        while any(wanted):
            numbers_at = defaultdict(list)
            for number, places in enumerate(wanted):
                for place in places:
                    numbers_at[place].append(number)
            for place, numbers in numbers_at.items():
                parsed = self._copy(self._thresholds[place]).parse_many([results[n].text for n in numbers], **request)
                for number, result in zip(numbers, parsed, strict=True):
                    known[number][place] = result.intent.name
            wanted = list(map(self._in_doubt, known))
        for memory in self._memories:
            memory.messages.clear()
        return [((0.0, own[min(own)]), *((self._thresholds[at], own[at]) for at in sorted(own)[1:])) for own in known]

    def _in_doubt(self, known: dict[int, str]) -> set[int]:
        """The places to try next: midway between two answers that differ, and the ends unless they follow."""
        places = sorted(known)
        wanted = {(low + high) // 2 for low, high in pairwise(places) if known[low] != known[high]}
        # A gate within a container can change which intent wins. Any other just rejects more as the threshold rises.
        if not self._only_rejects or known[places[0]] == FALLBACK_INTENT:
            wanted.add(0)
        if not self._only_rejects or known[places[-1]] != FALLBACK_INTENT:
            wanted.add(len(self._thresholds) - 1)
        return wanted - known.keys()

    def _copy(self, threshold: float) -> Model:
        if threshold not in self._copies:
            self._copies[threshold] = with_threshold(self.model, threshold)
        return self._copies[threshold]

    def _remembering(self, step: Component) -> Component:
        if not isinstance(step, Pipeline):
            return step
        steps = step.state.steps
        early = list(takewhile(lambda one: not any(isinstance(inner, Gate) for inner in walk(one)), steps))
        self._memories.append(_Memory(step.with_state(replace(step.state, steps=early)), {}))
        remembered = _Remembered().with_state(self._memories[-1])
        return step.with_state(replace(step.state, steps=[remembered, *steps[len(early) :]]))


@dataclass
class _Memory:
    steps: Component
    messages: dict[tuple[str, str | None, Intent | None], Message]
    """As the steps left them, by the text and by what an earlier gate may have changed."""


class _Remembered(Component[_Memory]):
    """Runs steps once for each message, and after that gives a copy of what they did."""

    def process_batch(self, messages: Sequence[Message]) -> None:
        remembered = self.state.messages
        keys = [(message.text, message.intent, message.rejected) for message in messages]
        new = {key: message.fork() for key, message in zip(keys, messages, strict=True) if key not in remembered}
        self.state.steps.process_batch(list(new.values()))
        remembered.update(new)
        for key, message in zip(keys, messages, strict=True):
            copy = remembered[key].fork()
            for name in _MESSAGE_FIELDS:
                setattr(message, name, getattr(copy, name))
