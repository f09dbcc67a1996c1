"""Refitting the reject gate's threshold on labelled live messages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING

from nlupipe.config.calibration import CalibrationSettings
from nlupipe.core.examples import Example, sentence_hash, sentence_key, single_intents
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.core.training import Progress
from nlupipe.data import DataSource, ReadOptions, TrainingData, load_data
from nlupipe.errors import NlupipeError, logger, warn
from nlupipe.model.thresholds import (
    OperatingPoint,
    ThresholdProbe,
    gates_of,
    observed_point,
    operating_points,
    with_threshold,
)

if TYPE_CHECKING:
    from nlupipe.model.model import Model

MIN_IN_SCOPE = 20
_BATCH_SIZE = 256


class SampleTooSmall(NlupipeError):
    """The sample has too few messages that the model was not trained on."""


@dataclass(frozen=True)
class Calibration:
    """A refitted model, and what it does with the sample before and after."""

    model: Model
    """The model that was given, if no other threshold did better."""
    before: OperatingPoint
    after: OperatingPoint
    left_out: int
    """How many messages of the sample stand in the training data, and were not used."""

    @property
    def changed(self) -> bool:
        """The model has another threshold than before."""
        return self.after != self.before


def calibrate(
    model: Model,
    sample: DataSource,
    *,
    keep: float | None = None,
    threshold: float | None = None,
    out_of_scope: str | Iterable[str] = (),
    progress: Progress = lambda status: None,
) -> Calibration:
    """Finds the reject gate's threshold that makes the fewest errors on a sample. Nothing is retrained.

    A sample without out-of-scope messages cannot show that, so the gate's own `keep` then decides. Only `keep` and
    `threshold` can leave the model with more errors on the sample, and a warning says so.

    Args:
        model: A model with a reject gate. It stays as it is.
        sample: Labelled live messages, as files or `TrainingData`. Training sentences among them are left out.
        keep: Answer this share of the in-scope messages, whatever errors that brings.
        threshold: Take this threshold, and only measure it on the sample.
        out_of_scope: Labels of messages that should be rejected, beside `nlu_fallback` and `out_of_scope`.
        progress: Is called with a line of status.

    Returns:
        The new model, with its threshold and errors before and after.

    Examples:
        >>> refitted = calibrate(model, "live.yml")
        >>> refitted.before.errors, refitted.after.errors
        (56, 38)
        >>> refitted.model.save("models/refitted.tar.gz")
    """
    if keep is not None and not 0 < keep <= 1:
        raise NlupipeError(f"'keep' is a share above 0 and up to 1, such as 0.95, not {keep}.")
    if keep is not None and threshold is not None:
        raise NlupipeError("'keep' and 'threshold' each decide the threshold. Give one of them.")
    gate = gates_of(model, required=True)[-1]
    outside = OUT_OF_SCOPE_INTENTS.union([out_of_scope] if isinstance(out_of_scope, str) else out_of_scope)
    examples, left_out = _unseen_examples(model, sample, outside)
    before, curve = _measured(model, examples, outside, progress)
    if threshold is not None:
        after = _measured(with_threshold(model, threshold), examples, outside, progress)[0]
    elif keep is not None:
        after = keeping(curve, keep)
    elif before.out_of_scope:
        after = fewest_errors(curve, before)
    else:
        after = min(before, keeping(curve, gate.keep), key=lambda point: point.errors)
    _warn_of_losses(before, after)
    if after == before:
        return Calibration(model, before, before, left_out)
    return Calibration(with_threshold(model, _level(after)), before, after, left_out)


def keeping(curve: Sequence[OperatingPoint], share: float) -> OperatingPoint:
    """The strictest point at which a new in-scope message is answered with a chance of `share`, or else the mildest."""
    may_lose = int((1 - share) * (curve[0].in_scope + 1) + 1e-9) - 1
    return next((point for point in reversed(curve) if point.in_scope - point.in_scope_answered <= may_lose), curve[0])


def fewest_errors(curve: Sequence[OperatingPoint], present: OperatingPoint) -> OperatingPoint:
    """`present`, unless another point has fewer. Of equals it takes the nearest, which holds best on new messages."""
    return min([present, *curve], key=lambda point: (point.errors, abs(_level(point) - _level(present))))


def calibrated_as_configured(model: Model, sample: TrainingData, settings: CalibrationSettings) -> Model:
    """A newly trained model, refitted on the sample that its config names. A stated threshold holds over that."""
    gates = gates_of(model)
    if not gates or any(gate.threshold is not None for gate in gates):
        reason = "the config states the gate's threshold" if gates else "the pipeline has no reject gate"
        warn(f"'calibration' is not used, since {reason}.", settings.location)
        return model
    try:
        done = calibrate(model, sample, keep=settings.keep, out_of_scope=settings.out_of_scope)
    except SampleTooSmall as error:
        warn(f"the gate is not calibrated: {error}", settings.location)
        return model
    before, after = done.before, done.after
    logger.info(
        "%s",
        f"Calibrated the gate on {after.in_scope + after.out_of_scope:,} messages: threshold {after.threshold:.3g} "
        f"with {after.errors:,} errors, against {before.threshold:.3g} with {before.errors:,}.",
    )
    return done.model


def read_sample(sample: DataSource, intents: Iterable[str], out_of_scope: Iterable[str]) -> TrainingData:
    """Its labelled messages. A label that is neither one of the model's `intents` nor out of scope is an error."""
    labelled = [example for example in load_data(sample, ReadOptions("test")).examples if example.intent]
    known, outside = single_intents(intents), OUT_OF_SCOPE_INTENTS.union(out_of_scope)
    for example in labelled:
        if example.intent not in outside and not known.issuperset(example.intents):
            raise NlupipeError(
                f"the model has no intent '{example.intent}'. Correct the label or, if it marks messages that should "
                "be rejected, name it with --out-of-scope (in a config, with 'out_of_scope').",
                example.location,
            )
    return TrainingData(labelled)


def _level(point: OperatingPoint) -> float:
    return point.threshold or 0.0


def _unseen_examples(model: Model, sample: DataSource, outside: Set[str]) -> tuple[list[Example], int]:
    """The labelled messages that the model was not trained on, and how many others there are."""
    labelled = read_sample(sample, model.info.intents, outside).examples
    trained_on = set(model.info.sentence_hashes)
    unseen = [example for example in labelled if sentence_hash(example.text) not in trained_on]
    left_out = len(labelled) - len(unseen)
    if left_out and not unseen:
        raise SampleTooSmall("the sample holds only training sentences. Name a file of live messages.")
    if (inside := len({sentence_key(one.text) for one in unseen if one.intent not in outside})) < MIN_IN_SCOPE:
        beside = f" beside {left_out:,} training sentences" if left_out else ""
        raise SampleTooSmall(
            f"the sample has {inside} in-scope messages{beside}, and the gate needs {MIN_IN_SCOPE} different ones. "
            "Label more live messages."
        )
    return unseen, left_out


def _measured(
    model: Model, examples: list[Example], outside: Set[str], progress: Progress
) -> tuple[OperatingPoint, list[OperatingPoint]]:
    """The model's own point, and those of the other thresholds."""
    probe, results, answers = ThresholdProbe(model), [], []
    for start in range(0, len(examples), _BATCH_SIZE):
        progress(f"Calibrating on {start:,} of {len(examples):,}")
        batch = probe.model.parse_many(example.text for example in examples[start : start + _BATCH_SIZE])
        results += batch
        answers += probe.answers(batch)
    present = observed_point(zip(examples, results, strict=True), outside, gates_of(model)[-1].threshold_in_use())
    return present, operating_points(zip(examples, answers, strict=True), outside)


def _warn_of_losses(before: OperatingPoint, after: OperatingPoint) -> None:
    if after.errors > before.errors:
        warn(f"the new threshold makes {after.errors:,} errors on the sample, and the old one made {before.errors:,}.")
    elif not after.out_of_scope and _level(after) < _level(before):
        warn(
            "the lower threshold also answers more off-topic messages, and the sample has none to show how many. "
            "Label some as out_of_scope, and calibrate again."
        )
