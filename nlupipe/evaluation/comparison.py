"""Two tests on the same sentences: what was fixed, what broke, and whether the difference is more than chance."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, get_args

from nlupipe.errors import NlupipeError
from nlupipe.evaluation.outcomes import Aspect, Outcome
from nlupipe.evaluation.summary import Evaluation

SIGNIFICANCE_LEVEL = 0.05
# A user gets the answer after the gate, so the guess before it does not make a sentence wrong.
_SEEN_BY_USERS: frozenset[Aspect] = frozenset(get_args(Aspect)) - {"guess"}


@dataclass(frozen=True)
class Comparison:
    """How a later test differs from an earlier one. A sentence that the data repeats counts once."""

    sentences: int
    """How many both tests hold."""
    fixed: list[Outcome]
    """The later outcomes of the sentences that were wrong, and are right."""
    broken: list[Outcome]
    """The later outcomes of the sentences that were right, and are wrong."""

    @classmethod
    def of(
        cls, before: Mapping[str, Any], after: Sequence[Outcome], aspects: Set[Aspect] = _SEEN_BY_USERS
    ) -> "Comparison":
        """From the `sentences` of an earlier summary. Only a mistake in one of `aspects` makes a sentence wrong."""
        shared = {outcome.key: outcome for outcome in reversed(after) if outcome.key in before}
        fixed, broken = list[Outcome](), list[Outcome]()
        for key, outcome in reversed(shared.items()):
            was_right, is_right = aspects.isdisjoint(str(before[key]).split()), aspects.isdisjoint(outcome.mistakes())
            if was_right != is_right:
                (fixed if is_right else broken).append(outcome)
        return cls(len(shared), fixed, broken)

    @property
    def p_value(self) -> float:
        """The chance of so uneven a split between two equally good models, by McNemar's exact two-sided test."""
        changed = len(self.fixed) + len(self.broken)
        ways = tail = 1
        for fewer in range(min(len(self.fixed), len(self.broken))):
            ways = ways * (changed - fewer) // (fewer + 1)
            tail += ways
        return min(1.0, 2 * tail / (1 << changed))

    @property
    def significant(self) -> bool:
        """Chance does not explain the difference: `p_value` is below 0.05."""
        return self.p_value < SIGNIFICANCE_LEVEL

    @property
    def conclusion(self) -> str:
        """The counts and what follows from them, in words."""
        if not self.fixed and not self.broken:
            return "No sentence was fixed, and none broke."
        change = "gain" if len(self.fixed) > len(self.broken) else "fall"
        judgement = f"The {change} is more than chance" if self.significant else "Chance can explain the difference"
        p = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"
        counts = f"{len(self.fixed):,} fixed and {len(self.broken):,} broken, of {self.sentences:,} sentences"
        return f"{counts}. {judgement} ({p})."

    def lines(self, most: int) -> Iterator[str]:
        """The first few sentences that broke and that were fixed, each kind under a heading."""
        for heading, outcomes in (("Broken", self.broken), ("Fixed", self.fixed)):
            if outcomes:
                yield f"{heading}:"
                yield from (f"  {outcome.describe()}" for outcome in outcomes[:most])
            if len(outcomes) > most:
                yield f"  ... and {len(outcomes) - most:,} more"

    def to_dict(self) -> dict[str, Any]:
        """As `summary.json` holds it."""

        def listed(outcomes: list[Outcome]) -> list[dict[str, Any]]:
            return [
                {
                    "text": one.example.text,
                    "intent": one.example.intent,
                    "location": one.example.location and str(one.example.location),
                    "mistakes": one.mistakes(),
                }
                for one in outcomes
            ]

        return {
            "sentences": self.sentences,
            "p_value": self.p_value,
            "significant": self.significant,
            "fixed": listed(self.fixed),
            "broken": listed(self.broken),
        }


def compare(before: Evaluation, after: Evaluation) -> Comparison:
    """Compares two models sentence by sentence. A sentence is right if its intent, slots, values and response are.

    Args:
        before: What `evaluate` or `cross_validate` gave for the earlier model.
        after: The same for the later model, on the same data.

    Returns:
        The sentences that were fixed and those that broke, and whether chance explains the difference.

    Examples:
        >>> compare(evaluate(old, "tests"), evaluate(new, "tests")).conclusion
        '31 fixed and 9 broken, of 400 sentences. The gain is more than chance (p < 0.001).'
    """
    comparison = Comparison.of(before.sentences, after.outcomes)
    if not comparison.sentences:
        raise NlupipeError("the two tests share no sentence. Evaluate both models on the same data.")
    return comparison
