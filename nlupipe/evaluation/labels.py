"""Precision, recall and F1 for each label, and which labels are taken for which."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from typing import Any

from nlupipe.evaluation.spans import LabelledSpan

NO_ENTITY = "no_entity"
# Stray errors would chain all labels into one group, which no screen shows at once.
_LARGEST_GROUP = 10


@dataclass
class Confusions:
    """How often each expected label got each answer."""

    counts: Counter[tuple[str, str]] = field(default_factory=Counter)

    @classmethod
    def of_slots(cls, rows: Iterable[tuple[frozenset[LabelledSpan], frozenset[LabelledSpan]]]) -> "Confusions":
        """From each row's expected and found slots. Two labels are confused only where the span is the same."""
        counts: Counter[tuple[str, str]] = Counter()
        for expected, found in rows:
            counts.update((slot.label, slot.label) for slot in sorted(expected & found))
            spurious = sorted(found - expected)
            for slot in sorted(expected - found):
                twin = next((other for other in spurious if (other.start, other.end) == (slot.start, slot.end)), None)
                counts[slot.label, twin.label if twin else NO_ENTITY] += 1
                if twin:
                    spurious.remove(twin)
            counts.update((NO_ENTITY, slot.label) for slot in spurious)
        return cls(counts)

    def totals(self) -> Counter[str]:
        """How often each label was expected."""
        totals = Counter[str]()
        for (label, _), count in self.counts.items():
            totals[label] += count
        return totals

    def by_label(self, *, unexpected_too: bool = False) -> dict[str, dict[str, Any]]:
        """Rasa's entry for each expected label, and on request for those that only the answers have."""
        expected, answered = self.totals(), Counter[str]()
        taken_for = defaultdict[str, dict[str, int]](dict)
        for (label, answer), count in self.counts.most_common():
            answered[answer] += count
            if answer not in (label, NO_ENTITY):
                taken_for[label][answer] = count
        labels = {*expected, *(answered if unexpected_too else ())} - {NO_ENTITY}
        return {
            label: _scores(self.counts[label, label], answered[label], expected[label])
            | {"confused_with": taken_for[label]}
            for label in sorted(labels)
        }

    def report(self, *, unexpected_too: bool = False) -> dict[str, Any]:
        """Rasa's report: the labels, then the accuracy and the three averages."""
        labels = self.by_label(unexpected_too=unexpected_too)
        support = sum(entry["support"] for entry in labels.values())
        hits = sum(self.counts[label, label] for label in labels)
        answered = sum(count for (_, answer), count in self.counts.items() if answer in labels)

        def average(weights: list[int]) -> dict[str, Any]:
            weighted = list(zip(weights, labels.values(), strict=True))
            return {
                key: _ratio(sum(weight * entry[key] for weight, entry in weighted), sum(weights))
                for key in ("precision", "recall", "f1-score")
            } | {"support": support}

        return labels | {
            "accuracy": _ratio(hits, self.counts.total()),
            "macro avg": average([1] * len(labels)),
            "weighted avg": average([entry["support"] for entry in labels.values()]),
            "micro avg": _scores(hits, answered, support),
        }

    def clustered_labels(self, apart: Set[str]) -> list[str]:
        """The labels, so ordered that those most confused with each other are neighbours, the worst group first.

        Those `apart`, such as a rejection, are left out: every label is confused with them.
        """
        group_of = {label: [label] for pair in sorted(self.counts) for label in pair if label not in apart}
        errors = Counter[str]()
        for (label, answer), count in self.counts.most_common():
            if label == answer:
                continue
            errors[label] += count
            if label in apart or answer in apart:
                continue
            first, second = group_of[label], group_of[answer]
            if first is not second and len(first) + len(second) <= _LARGEST_GROUP:
                # Each group is turned so that the two labels lie near the seam.
                if 2 * first.index(label) < len(first) - 1:
                    first.reverse()
                first += second if 2 * second.index(answer) < len(second) else second[::-1]
                group_of.update(dict.fromkeys(second, first))
        groups = {id(group): group for group in group_of.values()}.values()
        return [label for group in sorted(groups, key=lambda g: -sum(errors[name] for name in g)) for label in group]


def _scores(hits: int, answered: int, expected: int) -> dict[str, Any]:
    return {
        "precision": _ratio(hits, answered),
        "recall": _ratio(hits, expected),
        "f1-score": _ratio(2 * hits, answered + expected),
        "support": expected,
    }


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
