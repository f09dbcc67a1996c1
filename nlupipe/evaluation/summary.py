"""The outcome of a test, and the figures that `summary.json` holds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import Any, NamedTuple

from nlupipe.core.examples import split_intents
from nlupipe.core.message import FALLBACK_INTENT
from nlupipe.evaluation.labels import Confusions
from nlupipe.evaluation.metrics import METRICS, Score
from nlupipe.evaluation.outcomes import Outcome


class Confusion(NamedTuple):
    """The sentences of one intent that got the same wrong answer."""

    expected: str
    answered: str
    outcomes: list[Outcome]


class GateSetting(NamedTuple):
    """A model's one reject gate."""

    id: str
    threshold: float | None
    """None if each fold of a cross-validation has its own."""


@dataclass(frozen=True)
class Evaluation:
    """What `evaluate` and `cross_validate` return: each example's outcome, and the figures drawn from them."""

    config: str
    """The name of the config that the model was trained with."""
    outcomes: list[Outcome]
    """One for each example, in the data's order."""
    extractors: list[str]
    """The ids of the steps that learnt to find entities."""
    seen_in_training: int = 0
    """How many of the test sentences the model was trained on."""
    folds: int | None = None
    train_seconds: float | None = None
    """For one fold of a cross-validation. So is `model_bytes`."""
    model_bytes: int | None = None
    gate: GateSetting | None = None
    """The reject gate, if its other thresholds were tried."""
    model_file: str | None = None
    """Where the model was loaded from, for the reports."""

    @property
    def name(self) -> str:
        """What tells it from others in a report: the model's file, or else the config."""
        return self.model_file or self.config

    @cached_property
    def data_files(self) -> list[str]:
        """The files that the test sentences came from."""
        return list(dict.fromkeys(one.example.location.file for one in self.outcomes if one.example.location))

    @cached_property
    def sentences(self) -> dict[str, str]:
        """For each outcome's `key`, the aspects that are wrong, or `right`."""
        return {outcome.key: " ".join(outcome.mistakes()) or "right" for outcome in self.outcomes}

    @cached_property
    def scores(self) -> dict[str, Score | None]:
        """Each metric with its interval, or None where the data cannot tell."""
        return {name: metric.measure(self.outcomes) for name, metric in METRICS.items()}

    @cached_property
    def summary(self) -> dict[str, Any]:
        """Each metric as a fraction or None, then the breakdowns. Only a cascade's times differ from run to run."""
        outcomes = self.outcomes
        return {
            **{name: score and score.value for name, score in self.scores.items()},
            "intervals": {name: [score.low, score.high] for name, score in self.scores.items() if score},
            "counts": {
                "examples": len(outcomes),
                "in_scope": sum(outcome.in_scope for outcome in outcomes),
                "out_of_scope": sum(outcome.out_of_scope for outcome in outcomes),
                "slots": sum(len(outcome.expected_slots) for outcome in outcomes),
                "values": sum(len(outcome.values) for outcome in outcomes),
                "seen_in_training": self.seen_in_training,
                "folds": self.folds,
            },
            "intents": self.intent_confusions.by_label(),
            "slots": self.slot_confusions.by_label(unexpected_too=True),
            "by_intent_count": self._by_intent_count(),
            "stages": self._stages(),
            "sentences": self.sentences,
        }

    @property
    def cost(self) -> dict[str, float | None]:
        """The median time of one parse and, for a cross-validation, the training time and the size."""
        return {
            "parse_milliseconds": _median_milliseconds(self.outcomes),
            "train_seconds": self.train_seconds,
            "model_megabytes": self.model_bytes and self.model_bytes / 1e6,
        }

    @cached_property
    def refusals(self) -> set[str]:
        """The labels that stand for "none of the bot's intents"."""
        return {FALLBACK_INTENT} | {
            *(outcome.example.intent for outcome in self.outcomes if outcome.out_of_scope),
            *(outcome.result.intent.name for outcome in self.outcomes if outcome.declined),
        }

    @cached_property
    def rejection_label(self) -> str:
        """The one of those under which the gate's rejections are listed."""
        outside = Counter(outcome.example.intent for outcome in self.outcomes if outcome.out_of_scope)
        return FALLBACK_INTENT if FALLBACK_INTENT in outside or not outside else outside.most_common(1)[0][0]

    @cached_property
    def worst_confusions(self) -> list[Confusion]:
        """The wrong intents, grouped. The largest group comes first, and in each the most confident mistake."""
        groups = defaultdict(list)
        for expected, answered, outcome in sorted(self.labelled, key=lambda row: -row[2].guess.confidence):
            if expected != answered:
                groups[expected, answered].append(outcome)
        found = [Confusion(expected, answered, rows) for (expected, answered), rows in groups.items()]
        return sorted(found, key=lambda confusion: -len(confusion.outcomes))

    @cached_property
    def labelled(self) -> list[tuple[str, str, Outcome]]:
        """Each outcome with an intent, after its expected and its answered label, which are equal if it is right.

        A set of intents has one spelling, the data's first. A rejection goes under the data's out-of-scope label,
        so that this label's precision counts the good messages that were turned away.
        """
        rows = [outcome for outcome in self.outcomes if outcome.example.intent]
        spellings: dict[frozenset[str], str] = {}

        def spelt(label: str) -> str:
            return spellings.setdefault(frozenset(split_intents(label)), label)

        def answered(row: Outcome) -> str:
            name = row.result.intent.name
            return self.rejection_label if name == FALLBACK_INTENT else spelt(name)

        expected = [spelt(row.example.intent) for row in rows]
        return [
            (label, label if row.intent_right else answered(row), row)
            for label, row in zip(expected, rows, strict=True)
        ]

    @cached_property
    def intent_confusions(self) -> Confusions:
        """How often each expected intent got each answer."""
        return Confusions(Counter((expected, answered) for expected, answered, _ in self.labelled))

    @cached_property
    def slot_confusions(self) -> Confusions:
        """How often each expected slot label was found as each label."""
        return Confusions.of_slots((outcome.expected_slots, outcome.found_slots) for outcome in self.outcomes)

    def _by_intent_count(self) -> dict[str, dict[str, Any]]:
        groups = defaultdict(list)
        for outcome in self.outcomes:
            if outcome.in_scope:
                groups[len(set(outcome.example.intents))].append(outcome)
        if max(groups, default=1) == 1:
            return {}
        return {
            str(count): {"examples": len(rows)} | _values(rows, "intent_accuracy", "slot_f1", "frame_accuracy")
            for count, rows in sorted(groups.items())
        }

    def _stages(self) -> dict[str, dict[str, Any]]:
        groups = defaultdict(list)
        for outcome in self.outcomes:
            if outcome.result.stage:
                groups[outcome.result.stage].append(outcome)
        return {
            stage: {
                "examples": len(rows),
                "share": len(rows) / len(self.outcomes),
                "accuracy": _values(rows, "all_rows_accuracy")["all_rows_accuracy"],
                "milliseconds": _median_milliseconds(rows),
            }
            for stage, rows in sorted(groups.items(), key=lambda group: -len(group[1]))
        }


def _values(outcomes: Sequence[Outcome], *names: str) -> dict[str, Any]:
    return {name: score.value if (score := METRICS[name].measure(outcomes)) else None for name in names}


def _median_milliseconds(outcomes: Sequence[Outcome]) -> float | None:
    """The median, because a step's first parse also loads it."""
    times = [outcome.seconds for outcome in outcomes if outcome.seconds is not None]
    return round(1000 * median(times), 3) if times else None
