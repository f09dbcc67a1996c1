"""The figures as plain tables, which the terminal, Markdown and HTML each draw in their own way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nlupipe.evaluation.metrics import METRICS, Score, percent
from nlupipe.evaluation.summary import Evaluation

_WORST_SHOWN = 5
_COSTS = {
    "parse_milliseconds": ("one parse, median", "{:.2f} ms"),
    "train_seconds": ("training one fold", "{:.1f} s"),
    "model_megabytes": ("model size", "{:.1f} MB"),
}


class Table(NamedTuple):
    """A titled table whose cells are ready to print."""

    title: str
    header: list[str]
    rows: list[list[str]]
    text_columns: int = 1
    """So many columns hold names. The others hold figures."""


def metrics(evaluation: Evaluation) -> Table:
    """Each metric that the data can give, with its interval."""
    rows = [[name, percent(score.value), score.interval] for name, score in evaluation.scores.items() if score]
    return Table("Metrics", ["metric", "value", "95% interval"], rows)


def side_by_side(evaluations: Sequence[Evaluation]) -> Table:
    """The metrics and costs of several models or configs, with a column for each."""
    rows = [
        [name, *(_with_interval(one.scores[name]) for one in evaluations)]
        for name in METRICS
        if any(one.scores[name] for one in evaluations)
    ]
    for key, (title, form) in _COSTS.items():
        if any(costs := [one.cost[key] for one in evaluations]):
            rows.append([title, *("-" if cost is None else form.format(cost) for cost in costs)])
    kind = "Models" if evaluations[0].model_file else "Configs"
    return Table(f"{kind} side by side, with 95% intervals", ["metric", *(one.name for one in evaluations)], rows)


def breakdowns(evaluation: Evaluation) -> Iterator[Table]:
    """The figures by the number of intents and by a cascade's stage, where there are such."""
    if groups := evaluation.summary["by_intent_count"]:
        names = ["intent_accuracy", "slot_f1", "frame_accuracy"]
        rows = [
            [count, f"{got['examples']:,}", *(percent(got[name]) for name in names)] for count, got in groups.items()
        ]
        yield Table("By number of intents", ["intents", "sentences", *names], rows)
    if stages := evaluation.summary["stages"]:
        rows = [
            [stage, percent(got["share"]), percent(got["accuracy"]), _milliseconds(got["milliseconds"])]
            for stage, got in stages.items()
        ]
        yield Table("By the stage that answered", ["stage", "share", "accuracy", "median time"], rows)


def worst(evaluation: Evaluation) -> Iterator[Table]:
    """The few confusions and slots that cost the most."""
    if confusions := evaluation.worst_confusions[:_WORST_SHOWN]:
        rows = [
            [expected, "(rejected)" if answered == evaluation.rejection_label else answered, f"{len(outcomes):,}"]
            for expected, answered, outcomes in confusions
        ]
        yield Table("Worst confusions", ["expected", "answered", "sentences"], rows, text_columns=2)
    imperfect = [(label, got) for label, got in evaluation.summary["slots"].items() if got["f1-score"] < 1]
    if weakest := sorted(imperfect, key=lambda item: (item[1]["f1-score"] - 1) * (item[1]["support"] or 1)):
        rows = [
            [label, *(percent(got[key]) for key in ("precision", "recall", "f1-score")), f"{got['support']:,}"]
            for label, got in weakest[:_WORST_SHOWN]
        ]
        yield Table("Slots with the most errors", ["slot", "precision", "recall", "F1", "spans"], rows)


def _with_interval(score: Score | None) -> str:
    return f"{percent(score.value)} ({100 * score.low:.0f}-{100 * score.high:.0f})" if score else "-"


def _milliseconds(time: float | None) -> str:
    return "-" if time is None else f"{time:.2f} ms"
