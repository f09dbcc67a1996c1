"""The container that tries its stages in turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, model_validator

from nlupipe import Component, Example, Message, Pipeline, Problem, Settings, Training, TrainingData
from nlupipe.plugin import PARTS
from nlupipe_plugins.cascade.answers import Answer, AnswerCache
from nlupipe_plugins.cascade.calibration import Trial, calibrate

_STAGE_KEYS = {"id", "steps", "threshold"}
_KEPT_WITHIN = {"tokens", "features", "token_features", "matches"}
_ENOUGH_FOR_A_GATE = 200


class Stage(BaseModel):
    """In YAML: one step, a list of steps, a mapping with `extends`, or one of those under `steps`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    steps: Pipeline
    id: str = Field(default="", description="Its name in results and reports. By default, that of its classifier.")
    threshold: float | None = Field(default=None, ge=0, le=1, description="How sure it must be. Calibrated by default.")

    @model_validator(mode="before")
    @classmethod
    def _from_steps(cls, value: Any) -> Any:
        is_spelt_out = isinstance(value, dict) and "name" not in value and value.keys() & _STAGE_KEYS
        return value if is_spelt_out or isinstance(value, Stage) else {"steps": value}

    @property
    def name(self) -> str:
        """Its id, or else that of its classifier."""
        return self.id or next((step.id for step in self.steps.steps if "intent" in step.outputs()), "")


@dataclass
class FittedStages:
    """Each stage's trained steps, and the confidence from which it answers."""

    pipelines: list[Component]
    thresholds: list[float]


class _RunnableStage(NamedTuple):
    name: str
    pipeline: Component
    threshold: float
    finds_entities: bool


class Cascade(Component[FittedStages]):
    """Tries its stages in turn, and passes a message on only when a stage is unsure of it."""

    provides = {"intent", "stage"}
    predicts_in_fit = True

    stages: tuple[Stage, ...] = Field(min_length=1, description="The cheapest first. Each is a step or a pipeline.")
    tolerance: float = Field(
        default=0.002,
        ge=0,
        le=1,
        description="The share of held-out messages that a stage may lose by not passing them on.",
    )
    cache_size: int = Field(default=10_000, ge=0, description="How many recent answers are kept. With 0, none.")

    def outputs(self) -> set[str]:
        return {part for part in super().outputs() - _KEPT_WITHIN if part in PARTS or not part.startswith("_")}

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        for number, stage in enumerate(self.stages, 1):
            if "intent" not in stage.steps.outputs():
                place = stage.steps.steps[0].location if stage.steps.steps else None
                yield Problem(f"stage {number} of {self.id} gives no intent. Add a classifier to it.", place)
        for name, count in Counter(stage.name for stage in self.stages).items():
            if name and count > 1:
                yield Problem(f"{count} stages of {self.id} are called '{name}'. Give each an 'id' of its own.")

    def fit(self, training: Training) -> FittedStages:
        pipelines: list[Component] = []
        held_out: list[list[Answer | None]] = []
        for stage in self.stages:
            own = training.fork()
            pipeline = stage.steps.fitted_providing(own, {"intent", "entities"})
            pipelines.append(pipeline)
            finds = _finds_entities(pipeline)
            pairs = zip(training.messages, own.messages, strict=True)
            held_out.append([Answer.of(stage.name, before, after, finds_entities=finds) for before, after in pairs])
        # From the last stage back, each is compared with what the rest of the cascade would answer.
        thresholds, later = [0.0], held_out[-1]
        for stage, answers in zip(self.stages[-2::-1], held_out[-2::-1], strict=True):
            threshold = stage.threshold
            if threshold is None:
                threshold = calibrate(_trials(training.examples, answers, later), self.tolerance)
            thresholds.insert(0, threshold)
            later = _combined(answers, later, threshold)
        for message, answer in zip(training.messages, later, strict=True):
            if answer:
                answer.give_to(message)
        return FittedStages(pipelines, thresholds)

    def process_batch(self, messages: Sequence[Message]) -> None:
        unsure: list[tuple[Message, Answer | None]] = []
        for message in messages:
            # --explain is for seeing the stages at work.
            if message.context.trace is None and (cached := self._cache.get(message)):
                cached.give_to(message)
            else:
                unsure.append((message, None))
        for stage in self._runnable_stages:
            if unsure:
                unsure = list(self._try(stage, unsure))
        # The last stage had no answer, perhaps only for the moment. So the earlier one stands, and is not cached.
        for message, answer in unsure:
            if answer:
                answer.give_to(message)

    def _try(
        self, stage: _RunnableStage, unsure: list[tuple[Message, Answer | None]]
    ) -> Iterator[tuple[Message, Answer | None]]:
        """Answers the messages that the stage is sure of, and yields the others with their best answer so far."""
        forks = [message.fork() for message, _ in unsure]
        for fork, (_, earlier) in zip(forks, unsure, strict=True):
            fork.earlier_ranking = earlier.ranking if earlier else ()
        stage.pipeline.process_batch(forks)
        for (message, earlier), fork in zip(unsure, forks, strict=True):
            own = Answer.of(stage.name, message, fork, finds_entities=stage.finds_entities)
            if own is None:
                yield message, earlier
            elif own.exact or own.finished or own.confidence >= stage.threshold:
                answer = own.over(earlier)
                self._cache.put(message, answer)
                answer.give_to(message)
            else:
                yield message, own.over(earlier)

    @cached_property
    def _runnable_stages(self) -> list[_RunnableStage]:
        fitted = zip(self.stages, self.state.pipelines, self.state.thresholds, strict=True)
        return [
            _RunnableStage(stage.name, pipeline, threshold, _finds_entities(pipeline))
            for stage, pipeline, threshold in fitted
        ]

    @cached_property
    def _cache(self) -> AnswerCache:
        return AnswerCache(self.cache_size)


def _finds_entities(stage: Component) -> bool:
    return "entities" in stage.outputs()


def _trials(examples: list[Example], own: list[Answer | None], later: list[Answer | None]) -> Iterator[Trial]:
    for example, answer, other in zip(examples, own, later, strict=True):
        if answer and example.intent:
            later_is_right = other.over(answer).is_right(example) if other else None
            yield Trial(answer.confidence, answer.is_right(example), later_is_right)


def _combined(own: list[Answer | None], later: list[Answer | None], threshold: float) -> list[Answer | None]:
    """The held-out answers of a stage and those after it. An expensive stage has answers only for its dev split."""
    both = sum(bool(answer and other) for answer, other in zip(own, later, strict=True))
    combined: list[Answer | None] = []
    for answer, other in zip(own, later, strict=True):
        if answer and other:
            combined.append(answer if answer.confidence >= threshold else other.over(answer))
        else:
            # Where enough have both, the rest are left out: they would skew what a gate learns of the confidences.
            combined.append(None if both >= _ENOUGH_FOR_A_GATE else answer or other)
    return combined
