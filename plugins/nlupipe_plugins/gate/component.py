"""The reject gate."""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import Annotated, Self

import numpy as np
from pydantic import Field

from nlupipe import Component, Message, Problem, Settings, Training, TrainingData
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS, single_intents, split_intents, suggest
from nlupipe.spans import delexicalize
from nlupipe_plugins.gate.gibberish import is_gibberish
from nlupipe_plugins.gate.inquiries import only_inquires
from nlupipe_plugins.gate.learning import GateLearner
from nlupipe_plugins.gate.scoring import GateState, in_scope_guess, in_scope_score

# The bounds of a threshold that keeps 95%, with an encoder and without.
_DENSE_BOUNDS, _SPARSE_BOUNDS = (0.2, 0.4), (0.035, 0.12)
# Among few intents any text gets a high confidence, and n-grams alone must make up for it: the most that this adds.
_FEW_INTENTS, _FEW_INTENTS_RAISE = 8, 0.04
_SURE = 1.645  # Standard errors, for a one-sided confidence of 95%.
_EXPECTED_FACTOR = 1.5
_WITHOUT_ITS_VALUE = 0.6
_OPPOSITE_ACTS = {"affirm": "negate", "negate": "affirm"}


class RejectGate(Component[GateState]):
    """Answers nlu_fallback where the classifier is unsure and the text is unlike the predicted intent's examples."""

    requires = {"tokens", "intent"}
    uses = {"features", "entities", "matches", "answer", "negation", "cues"}
    provides = {"verdict"}
    fit_reads = {"tokens", "intent", "features", "cues"}

    keep: float = Field(
        default=0.95, gt=0, le=1, description="The share of in-scope messages to answer. It sets the threshold."
    )
    threshold: float | None = Field(
        default=None, ge=0, le=1, description="Rejects below this `in_scope`, in place of `keep`."
    )
    ambiguity_threshold: float | None = Field(
        default=None, ge=0, le=1, description="Also rejects where the two best confidences differ by less than this."
    )
    strict: dict[str, Annotated[float, Field(ge=0, le=1)]] = Field(
        default={}, description="A higher threshold for intents whose errors cost more, as in {transfer: 0.6}."
    )

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        known = {*data.intents, *single_intents(data.intents)}
        for intent in sorted(self.strict.keys() - known):
            yield Problem(f"'strict' of {self.id} names '{intent}', which is no intent. {suggest(intent, known)}")

    def fit(self, training: Training) -> GateState:
        learner = GateLearner(training)
        state, has_encoder = learner.state(), any(message.dense for message in training.messages)
        state.threshold = self._first_threshold(
            list(learner.held_out_scores(state)), len(state.neighbours), has_encoder
        )
        return state

    def _first_threshold(self, scores: list[float], intents: int, has_encoder: bool) -> float:
        """Held-out scores mislead in two cases, so what they give is bounded. `keep` moves the bounds too.

        A few unlike examples score near zero on each other, and would let anything pass. Examples from one template
        score near one, and would turn away any other wording.
        """
        lowest, highest = _DENSE_BOUNDS if has_encoder else _SPARSE_BOUNDS
        if not has_encoder:
            lowest += _FEW_INTENTS_RAISE * _FEW_INTENTS / max(intents, _FEW_INTENTS)
        highest = 1 - (1 - highest) * min(1.0, self.keep / 0.95) ** 2
        lowest *= min(1.0, (1 - self.keep) / 0.05)
        # `keep` should hold for sure, not just on average, so the sampling error of the quantile is set aside.
        margin = _SURE * sqrt(self.keep * (1 - self.keep) / max(1, len(scores)))
        return min(highest, max(lowest, _quantile(scores, min(1.0, self.keep + margin))))

    def threshold_in_use(self) -> float:
        """The `threshold` option, or else the one that training found."""
        return self.state.threshold if self.threshold is None else self.threshold

    def with_threshold(self, threshold: float) -> Self:
        """A fitted copy with that `threshold` option."""
        return self.with_state(self.state, threshold=threshold)

    def process(self, message: Message) -> None:
        threshold = self.threshold_in_use()
        if not message.tokens:
            message.in_scope = 0.0
            message.reject("empty", threshold)
        elif message.intent in OUT_OF_SCOPE_INTENTS:
            message.in_scope = 0.0 if message.exact else min(self._in_scope(message), 0.5 * threshold)
        elif message.exact:
            message.in_scope = 1.0
        elif message.ranking:
            self._judge(message, threshold)

    def _judge(self, message: Message, threshold: float) -> None:
        ranking = message.ranking
        if not message.matches and is_gibberish(message.tokens, self.state.words):
            message.in_scope = 0.0
            message.reject("gibberish", threshold)
            return
        if message.is_negated:
            message.in_scope = 0.0
            message.reject("negated", threshold)
            return
        if self._is_no_order(message):
            message.in_scope = 0.0
            message.reject("only about the action", threshold)
            return
        message.in_scope = self._in_scope(message)
        if ranking[0].name in self.state.free_text or message.is_answer:
            message.in_scope = max(message.in_scope, threshold)
        elif message.in_scope < threshold:
            message.reject("negated" if message.refused else "unlike the examples", threshold)
        if self.strict and not message.is_answer:
            needed = max(self.strict.get(part, 0.0) for part in (ranking[0].name, *split_intents(ranking[0].name)))
            if message.in_scope < needed:
                message.reject("too unsure for a strict intent", needed)
        margin = ranking[0].confidence - ranking[1].confidence if len(ranking) > 1 else 1.0
        if self.ambiguity_threshold and margin < self.ambiguity_threshold:
            message.reject("ambiguous", threshold)

    def _is_no_order(self, message: Message) -> bool:
        state, intent = self.state, message.ranking[0].name
        if intent not in state.actions or intent in state.free_text or message.is_answer:
            return False
        return only_inquires(message.text, state.actions[intent], state.language)

    def _in_scope(self, message: Message) -> float:
        state, guess = self.state, in_scope_guess(message)
        values = [entity for entity in message.entities if self._is_plausible(entity.entity, entity.text)]
        frame = delexicalize(message.tokens, values) if values else []
        similarity = {}
        for part in split_intents(guess.name):
            if (neighbours := state.neighbours.get(part)) is not None:
                similarity[part] = neighbours.similarity(message)
                if part in state.only_values and not message.entities:
                    similarity[part] *= _WITHOUT_ITS_VALUE
                if part in state.replies and message.cues:
                    similarity[part] = _as_a_reply(similarity[part], state.replies[part], message.cues.sentence.acts)
                if frame:
                    confidence = sum([entity.confidence for entity in values]) / len(values)
                    similarity[part] = max(similarity[part], confidence * neighbours.frame_similarity(frame) ** 2)
        score = in_scope_score(state, message, guess, similarity)
        context = message.context
        if guess.name in context.expected_intents or any(
            e.entity in context.expected_entities for e in message.entities
        ):
            score = min(1.0, _EXPECTED_FACTOR * score)
        return score

    def _is_plausible(self, entity: str, text: str) -> bool:
        """A tagger that has seen bare names takes any strange sentence for one. Far longer than its kind, it is not."""
        return len(text.split()) <= self.state.longest_values.get(entity, 0) + 1


def _as_a_reply(similarity: float, act: str, acts: Mapping[str, float]) -> float:
    """By their words, "go for it" is unlike any example of yes, and "never mind" may be like one. Their acts tell."""
    only_that = acts[act] * (1 - max(acts["inform_intent"], acts["request"]))
    contradiction = max(0.0, acts.get(_OPPOSITE_ACTS.get(act, ""), 0.0) - acts[act])
    return max(similarity * (1 - contradiction), only_that**2)


def _quantile(scores: Sequence[float], keep: float) -> float:
    """The highest threshold that a new in-scope score passes with a chance of `keep`. Too few scores give 0."""
    rank = int((1 - keep) * (len(scores) + 1) + 1e-9)
    return float(np.partition(scores, rank - 1)[rank - 1]) if rank else 0.0
