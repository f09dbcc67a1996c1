"""The taggers: one linear chain, trained in three ways."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar

import numpy as np
from pydantic import Field

from nlupipe import Component, Message, Training
from nlupipe.plugin import Floats, ValueSwapper, collector_paused, split_intents
from nlupipe_plugins.shared.bio import Slot, add_tagged_entities, slots_of
from nlupipe_plugins.shared.chain import Chain
from nlupipe_plugins.shared.phrases import Phrases
from nlupipe_plugins.taggers.attributes import attributes
from nlupipe_plugins.taggers.corpus import Corpus, annotated_values, known_values, samples_of
from nlupipe_plugins.taggers.crfsuite import train_with_crfsuite
from nlupipe_plugins.taggers.descent import train_crf
from nlupipe_plugins.taggers.factors import tag_factors
from nlupipe_plugins.taggers.second_opinion import joined_scores, supersede
from nlupipe_plugins.taggers.vectors import VectorInputs
from nlupipe_plugins.taggers.weights import ChainWeights

# What a tag gains where the bot has just asked for its entity.
_EXPECTED_BONUS = 1.5
_UNSHOWN_ODDS = 0.05
_GUESSES = 3
_VECTOR_SIZE = "Reduces each token's encoder vectors to this many numbers. Null keeps all, and 0 none."
_C2 = "The L2 penalty: higher leans less on rare features."


@dataclass
class TaggerState:
    """What a tagger has learnt."""

    slots: list[Slot]
    values: Phrases
    """The annotated texts of each entity type."""
    vocabulary: set[str]
    """The words of the examples."""
    entities_of: dict[str, set[str]]
    """The entity types that each intent's examples have."""
    unshown_odds: float
    """How likely an entity is under an intent that never shows it, beside one that does."""
    weights: ChainWeights


class LinearTagger(Component[TaggerState | None]):
    """Scores each token's tags from its features, and finds the best sequence. A subclass trains the weights."""

    requires = {"tokens", "token_features"}
    uses = {"intent", "tag_scores", "matches"}
    provides = {"entities"}
    inverse_temperature: ClassVar[float] = 1.0
    """The factor on scores that makes their marginals probabilities."""

    max_iterations: int | None = Field(
        default=None, ge=1, description="Passes over the sentences. By default 4, or more for a small bot."
    )
    vector_size: int | None = Field(default=None, ge=0, description=_VECTOR_SIZE)
    fill_up_to: int = Field(
        default=1000,
        ge=0,
        description="Fewer sentences are filled up towards this many, by copies with other slot values.",
    )
    max_examples: int | None = Field(
        default=None, ge=0, description="With more examples it does nothing, and leaves the slots to another step."
    )

    def train(self, corpus: Corpus, inputs: VectorInputs | None, training: Training) -> ChainWeights:
        """Learns the weights."""
        raise NotImplementedError

    @collector_paused()
    def fit(self, training: Training) -> TaggerState | None:
        """There is no state if the examples annotate nothing."""
        if self.max_examples is not None and len(training.examples) > self.max_examples:
            return None
        slots = slots_of(training.examples)
        if not slots or not (samples := samples_of(training, self.fill_up_to)):
            return None
        annotated = {value for example in training.examples for value in annotated_values(example).values()}
        values, facts = Phrases.of(sorted(annotated), training), training.facts
        corpus = Corpus.of(samples, training, slots, values)
        del samples
        weights = self.train(corpus, VectorInputs.of(corpus.messages, self.vector_size), training)
        return TaggerState(slots, values, set(facts.vocabulary), facts.entities_by_intent, _UNSHOWN_ODDS, weights)

    @property
    def idle(self) -> bool:
        """True in a bot without annotated entities."""
        return self.state is None

    def process(self, message: Message) -> None:
        """Proposes the spans of the best sequence of tags."""
        state = self.state
        if state is None or not message.tokens:
            return
        matches = message.matches + known_values(state.values, message)
        rows = attributes(message, message.intent or "", matches, state.vocabulary)
        scores = state.weights.scores(rows, message.token_vectors)
        if self.inverse_temperature != 1:
            scores *= self.inverse_temperature
        if message.ranking:
            scores += self._intent_prior(message)
        if message.context.expected_entities:
            _favour_expected(scores, message, state)
        if earlier := message.tag_scores:
            scores = joined_scores(scores, earlier, state.slots)
        tags, confidences = self._chain.decode(scores)
        if any(tags):
            add_tagged_entities(message, tags, confidences, state.slots, self.id)
        if earlier:
            supersede(message, earlier.extractor, self.id)

    def _intent_prior(self, message: Message) -> Floats:
        """For each tag, the log of how well its entity goes with the likeliest intents."""
        guesses = message.ranking[:_GUESSES]
        total = sum(guess.confidence for guess in guesses)
        shares = [guess.confidence / total if total else 1 / len(guesses) for guess in guesses]
        prior: Floats = np.log(np.dot(shares, [self._odds(guess.name) for guess in guesses]))
        return prior

    @cached_property
    def _odds(self) -> Callable[[str], Floats]:
        state = self.state
        assert state
        shown_somewhere = set[str]().union(*state.entities_of.values())

        @lru_cache(maxsize=2**10)
        def odds(intent: str) -> Floats:
            unshown = shown_somewhere - _shown(intent, state)
            by_slot = [state.unshown_odds if slot.entity in unshown else 1 for slot in state.slots]
            return np.array([1, *by_slot], np.float32).repeat(2)[1:]

        return odds

    @cached_property
    def _chain(self) -> Chain:
        assert self.state
        return Chain(self.inverse_temperature * self.state.weights.transitions)


def _shown(intent: str, state: TaggerState) -> set[str]:
    return set[str]().union(*(state.entities_of.get(part, ()) for part in split_intents(intent)))


def _favour_expected(scores: Floats, message: Message, state: TaggerState) -> None:
    """A user who changes the subject gives no answer, and one bare word has no context to tag by."""
    expected = message.context.expected_entities & _shown(message.intent or "", state)
    for number, slot in enumerate(state.slots) if len(message.text.split()) > 1 else ():
        if slot.entity in expected:
            scores[:, 2 * number + 1 : 2 * number + 3] += _EXPECTED_BONUS


class CRFTagger(LinearTagger):
    """Tags slots and their roles by a conditional random field that sees the predicted intent."""

    c2: float = Field(default=0.1, gt=0, description=_C2)

    def train(self, corpus: Corpus, inputs: VectorInputs | None, training: Training) -> ChainWeights:
        """Slots that are alike share weights."""
        factors = tag_factors(corpus.slots, ValueSwapper(training.data).kin)
        seed, progress = training.settings.seed, training.progress
        return train_crf(corpus, factors, inputs, self.max_iterations, self.c2, seed, progress)


class _TrainedByCRFSuite(LinearTagger):
    vector_size: int | None = Field(default=64, ge=0, description=_VECTOR_SIZE)

    def _options(self) -> dict[str, Any]:
        raise NotImplementedError

    def train(self, corpus: Corpus, inputs: VectorInputs | None, training: Training) -> ChainWeights:
        """Each tag has weights of its own."""
        passes = self.max_iterations or min(30, max(6, 3000 // len(corpus.lengths)))
        return train_with_crfsuite(corpus, inputs, training.settings.seed, max_iterations=passes, **self._options())


class CRFSuiteTagger(_TrainedByCRFSuite):
    """Tags slots by a plain conditional random field, which sklearn-crfsuite trains."""

    c2: float = Field(default=0.1, gt=0, description=_C2)

    def _options(self) -> dict[str, Any]:
        # Stochastic descent gets as far in five passes as L-BFGS in fifty. Its search for a rate is held to one try.
        search = {"calibration_samples": 1, "calibration_candidates": 1, "calibration_max_trials": 1}
        return {"algorithm": "l2sgd", "c2": self.c2, "calibration_eta": 0.09, "calibration_rate": 1.001, **search}


class PerceptronTagger(_TrainedByCRFSuite):
    """Tags slots as CRFSuiteTagger does, but is trained as an averaged perceptron."""

    inverse_temperature = 0.3

    def _options(self) -> dict[str, Any]:
        return {"algorithm": "ap"}
