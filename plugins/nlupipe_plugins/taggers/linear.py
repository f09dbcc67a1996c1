"""The CRF and the averaged perceptron: one linear chain, trained in two ways."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from pydantic import Field

from nlupipe import Component, Example, Match, Message, Training
from nlupipe.plugin import ValueSwapper, collector_paused, fold_case, split_intents
from nlupipe_plugins.shared.bio import Slot, add_tagged_entities, slots_of, to_tags
from nlupipe_plugins.shared.chain import Chain
from nlupipe_plugins.shared.phrases import Phrases
from nlupipe_plugins.taggers.attributes import Projection, attributes
from nlupipe_plugins.taggers.crfsuite import ChainWeights, Sentence, train_chain

_MAX_COPIES = 6
_SWAPPED_SHARE = 0.7
# What a tag gains where the bot has just asked for its entity.
_EXPECTED_BONUS = 1.5


@dataclass
class TaggerState:
    slots: list[Slot]
    values: Phrases
    """The annotated texts of each entity type."""
    entities_of: dict[str, set[str]]
    """The entity types that each intent's examples have."""
    projection: Projection | None
    weights: ChainWeights


class Lesson(NamedTuple):
    example: Example
    message: Message
    intent: str
    """As a classifier gives it that has not seen the example."""


class LinearTagger(Component[TaggerState | None]):
    requires = {"tokens", "token_features"}
    uses = {"intent", "matches"}
    provides = {"entities"}
    sharpness: ClassVar[float] = 1.0
    """The factor on scores that makes their marginals probabilities."""

    max_iterations: int | None = Field(
        default=None, ge=1, description="Passes over the sentences. By default, 4 to 30 by size."
    )
    vector_size: int = Field(default=64, ge=0, description="How many numbers of each token's encoder vector it sees.")
    fill_up_to: int = Field(
        default=2500,
        ge=0,
        description="Fewer sentences are filled up towards this many, by copies with other slot values.",
    )

    def trainer_options(self) -> dict[str, Any]:
        raise NotImplementedError

    @collector_paused()
    def fit(self, training: Training) -> TaggerState | None:
        slots = slots_of(training.examples)
        random = Random(training.settings.seed)
        lessons = [lesson for lesson in self._lessons(training, random) if lesson.message.tokens] if slots else []
        if not lessons:
            return None
        counts = Counter(value for example in training.examples for value in _values(example).values())
        values = Phrases.of(counts, training)
        projection = Projection.fit([lesson.message for lesson in lessons], self.vector_size)

        def sentences() -> Iterator[Sentence]:
            for example, message, intent in lessons:
                # A value that only this example has would be unknown if the sentence came at run time.
                hidden = {span for span, value in _values(example).items() if counts[value] == 1}
                known = [match for match in _known(values, message) if match[:3] not in hidden]
                yield Sentence(
                    attributes(message, intent, message.matches + known, random),
                    projection(message) if projection else None,
                )

        numbers = {slot: number for number, slot in enumerate(slots)}
        weights = train_chain(
            sentences(),
            [to_tags(message.tokens, example.entities, numbers) for example, message, _ in lessons],
            2 * len(slots) + 1,
            projection.matrix.shape[1] if projection else 0,
            training.settings.seed,
            max_iterations=self.max_iterations or _passes(len(lessons), len(training.examples)),
            **self.trainer_options(),
        )
        return TaggerState(slots, values, training.facts.entities_by_intent, projection, weights)

    def _lessons(self, training: Training, random: Random) -> Iterator[Lesson]:
        lessons = [Lesson(example, message, message.intent or example.intent) for example, message in training]
        yield from lessons
        annotated = [lesson for lesson in lessons if lesson.example.entities]
        random.shuffle(annotated)
        count = min(_MAX_COPIES * len(annotated), max(0, self.fill_up_to - len(lessons)))
        originals = [annotated[turn % len(annotated)] for turn in range(count)]
        swapper = ValueSwapper(training.data)
        copies = [swapper.swapped(lesson.example, random, _SWAPPED_SHARE) for lesson in originals]
        texts = list(dict.fromkeys(copy.text for copy in copies))
        messages = dict(zip(texts, training.prepare(texts), strict=True))
        yield from (
            Lesson(copy, messages[copy.text], lesson.intent) for copy, lesson in zip(copies, originals, strict=True)
        )
        # Sentences without slots are repeated too, or the copies would teach that nearly every sentence has one.
        bare = [lesson for lesson in lessons if not lesson.example.entities]
        yield from random.choices(bare, k=min(count, count * len(bare) // len(annotated)) // 2) if bare else ()

    @property
    def idle(self) -> bool:
        return self.state is None

    def process(self, message: Message) -> None:
        state = self.state
        if state is None or not message.tokens:
            return
        rows = attributes(message, message.intent or "", message.matches + _known(state.values, message))
        vectors = state.projection(message) if state.projection else None
        scores = self.sharpness * state.weights.scores(Sentence(rows, vectors))
        # A user who changes the subject gives no answer, and one bare word has no context to tag by.
        shown = (state.entities_of.get(intent, ()) for intent in split_intents(message.intent or ""))
        expected = message.context.expected_entities & set[str]().union(*shown)
        for number, slot in enumerate(state.slots) if expected and len(message.text.split()) > 1 else ():
            if slot.entity in expected:
                scores[:, 2 * number + 1 : 2 * number + 3] += _EXPECTED_BONUS
        tags = self._chain.best_tags(scores)
        if any(tags):
            add_tagged_entities(message, tags, self._chain.confidences(scores, tags), state.slots, self.id)

    @cached_property
    def _chain(self) -> Chain:
        assert self.state
        return Chain(self.sharpness * self.state.weights.transitions)


def _values(example: Example) -> dict[tuple[int, int, str], tuple[str, str]]:
    return {
        (span.start, span.end, span.entity): (span.entity, fold_case(example.text[span.start : span.end]))
        for span in example.entities
    }


def _known(values: Phrases, message: Message) -> list[Match]:
    return [Match(start, end, entity, "annotated") for entity, start, end in values.find(message.tokens)]


def _passes(lessons: int, examples: int) -> int:
    """Enough steps for a tiny bot to fit its examples. Copies with other values count as passes of their own."""
    return min(30, max(4 if lessons > 2 * examples else 6, 3000 // lessons))


class CRFTagger(LinearTagger):
    """Tags slots, with their roles and groups, by a conditional random field that sees the predicted intent."""

    c2: float = Field(default=0.1, gt=0, description="The L2 penalty: higher leans less on rare features.")

    def trainer_options(self) -> dict[str, Any]:
        # Stochastic descent gets as far in five passes as L-BFGS in fifty. Its search for a rate is held to one try.
        search = {"calibration_samples": 1, "calibration_candidates": 1, "calibration_max_trials": 1}
        return {"algorithm": "l2sgd", "c2": self.c2, "calibration_eta": 0.09, "calibration_rate": 1.001, **search}


class PerceptronTagger(LinearTagger):
    """Tags slots as CRFTagger does, but is trained as an averaged perceptron."""

    sharpness = 0.3

    def trainer_options(self) -> dict[str, Any]:
        return {"algorithm": "ap"}
