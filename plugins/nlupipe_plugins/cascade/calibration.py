"""How sure a stage must be, from its answers to examples that it did not see."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

NEVER_SURE = 2.0
_ENOUGH_TO_CALIBRATE = 20
_UNCALIBRATED = 0.9
# Until their own answers show otherwise, the later stages are taken to correct two errors in four.
_ASSUMED_CORRECTED, _ASSUMED_ERRORS = 2, 4


class Trial(NamedTuple):
    """How a stage, and the stages after it, did on one held-out example."""

    confidence: float
    is_right: bool
    later_is_right: bool | None
    """None where the later stages have no held-out answer: an expensive one has them only for its dev split."""


def calibrate(trials: Iterable[Trial], tolerance: float) -> float:
    """The lowest confidence at which answering, and not passing on, loses at most `tolerance` of all messages.

    The loss is the stage's errors above that confidence, times the share of them that the later stages correct, net of
    the right answers that they spoil. So all of the stage's answers count, and not just the few that can be compared.
    """
    ranked = sorted(trials, key=lambda trial: -trial.confidence)
    if len(ranked) < _ENOUGH_TO_CALIBRATE:
        return _UNCALIBRATED
    threshold, errors, corrected, compared = NEVER_SURE, 0, _ASSUMED_CORRECTED, _ASSUMED_ERRORS
    for confidence, alike in groupby(ranked, key=lambda trial: trial.confidence):
        for _, is_right, later_is_right in alike:
            errors += not is_right
            if later_is_right is not None:
                compared += not is_right
                corrected += later_is_right - is_right
        if not confidence or errors * corrected / compared > tolerance * len(ranked):
            break
        threshold = confidence
    return threshold
