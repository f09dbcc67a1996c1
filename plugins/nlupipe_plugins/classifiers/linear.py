"""The linear intent classifier."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, repeat

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from nlupipe import Component, Intent, Message, Training
from nlupipe.plugin import RANKING_LENGTH, Floats
from nlupipe_plugins.classifiers.samples import bare_values, intent_names
from nlupipe_plugins.shared.replies import REPLIES, reply_intents, reply_probabilities
from nlupipe_plugins.shared.softmax import SoftmaxProblem, Weights, best_inverse_temperature, softmax

# Beyond this many examples times intents, one fold is plenty to calibrate on, and each costs as much as the real fit.
_ONE_FOLD_FROM = 2_000_000
_REPLIES = "kinds of reply"
_new_intent = tuple.__new__  # Twice as fast as Intent(), which is a Python function.


@dataclass
class LinearState:
    """The intents, in the order of the columns of `weights`."""

    intents: list[str]
    weights: Weights


class LinearClassifier(Component[LinearState]):
    """Scores intents by softmax regression over all sparse and dense features, with calibrated confidences."""

    requires = {"features"}
    uses = {"tokens", "cues"}
    provides = {"intent"}
    predicts_in_fit = True

    c: float = Field(
        default=30, gt=0, description="The inverse of the regularisation: higher fits the examples more closely."
    )
    sparse_weight: float | None = Field(
        default=None,
        gt=0,
        description="How much sparse features count beside dense ones. By default, 0.4 to 2 by the data.",
    )
    balance: float = Field(default=0.5, ge=0, le=1, description="0 weighs each example alike, and 1 each intent.")
    learn_names: bool = Field(default=True, description="Takes the words of each intent's name as one more example.")

    def fit(self, training: Training) -> LinearState:
        training = training.subset(index for index, example in enumerate(training.examples) if example.intent)
        intents = training.data.intents
        if not intents:
            return LinearState([], Weights({}, {}, np.zeros(0, np.float32)))
        implied = [*(intent_names(training) if self.learn_names else ()), *bare_values(training)]
        messages = training.messages + training.prepare(text for text, _ in implied)
        number = {intent: position for position, intent in enumerate(intents)}
        labels = np.array([number[e.intent] for e in training.examples] + [number[intent] for _, intent in implied])
        # A kind of reply for which the bot has no intent, such as `affirm` or `inform`, would only be noise.
        wanted = np.isin(REPLIES, list(reply_intents(training).values()))
        features = _with_replies(messages, wanted) if wanted.any() else messages
        problem = SoftmaxProblem(features, labels, len(intents), self.sparse_weight or _sparse_weight(training))
        in_every_fold = list(range(len(training.messages), len(messages)))

        held_out: list[int] = []
        fold_scores: list[Floats] = []
        for seen, unseen in training.folds():
            fold_scores.append(problem.scores(problem.solve(seen + in_every_fold, self.c, self.balance))[unseen])
            held_out += unseen
            if len(messages) * len(intents) > _ONE_FOLD_FROM:
                break
        inverse_temperature = 1.0
        if held_out:
            scores = np.concatenate(fold_scores)
            inverse_temperature = best_inverse_temperature(scores, labels[held_out])
            _rank([messages[index] for index in held_out], inverse_temperature * scores, intents)
        coefficients = problem.solve(list(range(len(messages))), self.c, self.balance)
        return LinearState(intents, problem.weights(inverse_temperature * coefficients))

    @property
    def idle(self) -> bool:
        return not self.state.intents

    def process_batch(self, messages: Sequence[Message]) -> None:
        weights = self.state.weights
        features = _with_replies(messages) if _REPLIES in weights.dense else messages
        _rank(messages, weights.scores(features), self.state.intents)


def _with_replies(messages: Sequence[Message], wanted: ArrayLike = True) -> list[Message]:
    """Copies with more features, which later steps are not to see."""
    return [replace(m, dense=m.dense | {_REPLIES: np.where(wanted, reply_probabilities(m), 0)}) for m in messages]


def _sparse_weight(training: Training) -> float:
    """An encoder's vector is about a text's names and titles, so it tells less where slot values fill the examples."""
    in_slots = sum(span.end - span.start for example in training.examples for span in example.entities)
    share = in_slots / max(1, sum(len(example.text) for example in training.examples))
    return min(2.0, 0.4 + 6 * share**2)


def _rank(messages: Sequence[Message], scores: Floats, intents: list[str]) -> None:
    shares = softmax(scores)
    best = (-shares).argsort(axis=1, kind="stable")[:, :RANKING_LENGTH]
    shares.sort()  # Sooner than picking them out.
    confidences = shares[:, : -RANKING_LENGTH - 1 : -1]
    names = map(intents.__getitem__, best.ravel().tolist())
    guesses = map(_new_intent, repeat(Intent), zip(names, confidences.ravel().tolist(), strict=True))
    for message in messages:
        message.ranking = list(islice(guesses, best.shape[1]))
