"""The shipped cascade beside its most expensive stage, on CLINC150. One training serves both."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import process_time

import nlupipe
from benchmarks.rows import Row, percent_right
from benchmarks.sets import PublicSet
from nlupipe import Component, Example, Model, Result, TrainingData
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe_plugins.cascade.component import Cascade, FittedStages

CLINC = PublicSet("CLINC150", "clinc150/data_full.json", "clinc150/data_full.json")
STEPS = 1500
_TABLE = "Cascade"
_TURN = 100


def run(data: Path) -> list[Row]:
    config = {"extends": "cascade", "override": {"JointModel": {"steps": STEPS}}}
    return measure(nlupipe.train(in_scope(CLINC.train(data)), config), in_scope(CLINC.test(data)).examples)


def in_scope(data: TrainingData) -> TrainingData:
    return data.with_examples(example for example in data.examples if example.intent not in OUT_OF_SCOPE_INTENTS)


def measure(cascade: Model, examples: Sequence[Example]) -> list[Row]:
    """Each sentence is parsed alone and once, so the cache never helps. Both models run the same steps around it."""
    models = cascade.rebuilt(lambda step: step), cascade.rebuilt(_last_stage_alone)
    seconds, results = [0.0, 0.0], list[list[Result]]([[], []])
    for model in models:
        model.parse("open every stage with words that none is sure of")
    # They take turns, so that a busy spell of the machine slows both.
    for start in range(0, len(examples), _TURN):
        for number, model in enumerate(models):
            started = process_time()
            results[number] += [model.parse(example.text) for example in examples[start : start + _TURN]]
            seconds[number] += process_time() - started
    own, expensive = (percent_right((result.guesses[0].name for result in answers), examples) for answers in results)
    shares = Counter(result.extra["stage"] for result in results[0])
    stages = ", ".join(f"{stage} {count / len(examples):.0%}" for stage, count in shares.most_common())
    times = [f"{1000 * total / len(examples):.2f} ms" for total in seconds]
    return [
        Row(_TABLE, f"{CLINC.title}: intent accuracy", own, note=f"answered by {stages}"),
        Row(_TABLE, f"{CLINC.title}: the joint stage alone", expensive, note=f"{STEPS:,} training steps"),
        Row(_TABLE, "accuracy below the joint stage's", expensive - own, "points", 0.5, lower_is_better=True),
        Row(_TABLE, "share of its mean time", 100 * seconds[0] / seconds[1], "%", 50, True, " against ".join(times)),
    ]


def _last_stage_alone(step: Component) -> Component:
    if not isinstance(step, Cascade):
        return step
    return step.with_state(FittedStages(step.state.pipelines[-1:], [0.0]), stages=step.stages[-1:])
