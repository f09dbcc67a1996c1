"""Retrieval intents: `faq/hours` is classified as `faq`, and then as one of that intent's responses."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from nlupipe import Component, Intent, Message, Training
from nlupipe.plugin import RANKING_LENGTH, Floats, put_first, sentence_hash, shortened_list, warn
from nlupipe_plugins.classifiers.linear import LinearClassifier, LinearState
from nlupipe_plugins.shared.softmax import softmax


@dataclass
class Responses:
    """The responses, and the classifier that picks among them."""

    retrieval_intents: list[str]
    classifier: LinearState
    """Its intents are response keys such as `faq/hours`."""
    variations: dict[str, list[dict[str, Any]]]
    sentences: dict[str, str]
    """The response key of each training sentence, by its hash."""


class ResponseRetriever(Component[Responses]):
    """Picks the response of a retrieval intent such as `faq/hours`, and reports it as Rasa's `response_selector`."""

    requires = {"features"}
    uses = {"intent"}
    provides = {"response_selector"}
    fit_reads = {"features"}

    retrieval_intent: str | None = Field(
        default=None, description="The one intent that it answers for. By default, all."
    )
    always: bool = Field(default=False, description="Reports an empty choice when it has no responses to choose from.")
    ranking_length: int = Field(default=RANKING_LENGTH, ge=0, description="How many responses to rank. 0 for all.")

    def fit(self, training: Training) -> Responses:
        """Trains a classifier on the examples of retrieval intents."""
        retrieving = [(index, example) for index, example in enumerate(training.examples) if example.response_key]
        own = {
            index: replace(example, intent=example.response_key or "")
            for index, example in retrieving
            if self.retrieval_intent in (None, example.intent)
        }
        if self.retrieval_intent and not own:
            warn(f"no examples are labelled '{self.retrieval_intent}/...', so {self.id} is of no use.", self.location)
        relabelled = replace(training.subset(own).fork(), data=training.data.with_examples(own.values()))
        classifier = LinearClassifier.model_validate({}).fit(relabelled)
        stated = training.data.responses
        variations = {key: stated.get(f"utter_{key}") or stated.get(key) or [] for key in classifier.intents}
        if missing := [f"utter_{key}" for key in variations if not variations[key]]:
            warn(f"no response is written for {shortened_list(missing, 3)}. Add them under 'responses'.")
        return Responses(
            sorted({example.intent for _, example in retrieving}),
            classifier,
            {key: texts or [{"text": key}] for key, texts in variations.items()},
            {sentence_hash(example.text): example.intent for example in own.values()},
        )

    @property
    def idle(self) -> bool:
        """With no responses, unless it must always report."""
        return not self.always and not self.state.variations

    def process_batch(self, messages: Sequence[Message]) -> None:
        """Adds its choice to what other selectors have reported."""
        for message, scores in zip(messages, self.state.classifier.weights.scores(messages), strict=True):
            ranking = self._ranking(message, scores) if self.state.variations else []
            key, confidence = ranking[0] if ranking else (None, 0.0)
            response = {
                "responses": deepcopy(self.state.variations[key]) if key else None,
                "confidence": confidence,
                "intent_response_key": key,
                "utter_action": f"utter_{key}",
            }
            message.extra["response_selector"] = {
                "all_retrieval_intents": list(self.state.retrieval_intents),
                **message.extra.get("response_selector", {}),
                self.retrieval_intent or "default": {
                    "response": response,
                    "ranking": [{"confidence": share, "intent_response_key": name} for name, share in ranking],
                },
            }

    def _ranking(self, message: Message, scores: Floats) -> list[Intent]:
        """Among the responses of the predicted intent if it has any, so that the two never disagree."""
        keys = self.state.classifier.intents
        candidates = self._by_intent.get(message.intent or "", np.arange(len(keys)))
        shares = softmax(scores[candidates])
        best = (-shares).argsort(kind="stable")[: self.ranking_length or None]
        ranking = [Intent(keys[candidates[at]], float(shares[at])) for at in best]
        exact = self.state.sentences.get(sentence_hash(message.text))
        if exact and keys.index(exact) in candidates:
            return put_first(Intent(exact, 1.0), ranking)[: len(ranking)]
        return ranking

    @cached_property
    def _by_intent(self) -> dict[str, NDArray[np.intp]]:
        intents = np.array([key.partition("/")[0] for key in self.state.classifier.intents])
        return {intent: np.flatnonzero(intents == intent) for intent in set(intents.tolist())}
