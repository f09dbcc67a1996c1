"""Trains on the labels in the background, and compares the new model with the one that the review began with."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

from nlupipe.config import load_config
from nlupipe.core.examples import single_intents
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.data import TrainingData
from nlupipe.errors import NlupipeError, logger, shortened_list
from nlupipe.evaluation import METRICS, Evaluation, Outcome, compare, evaluate
from nlupipe.model.folder import unused_name
from nlupipe.model.model import Model
from nlupipe.model.trainer import train
from nlupipe.review.project import Project

_METRICS = ("all_rows_accuracy", "intent_accuracy", "oos_recall", "frame_accuracy")
_SENTENCES_SHOWN = 50
_HELD_OUT = "Held-out labels"
_FOLDS = 4


class Retraining:
    """One training at a time. Only `keep` saves its model, since a saved one is what `serve` loads next."""

    def __init__(self, project: Project, before: Model) -> None:
        self.status: dict[str, Any] = {"state": "idle"}
        """`state` is `idle`, `running` with `progress`, `failed` with `error`, or `done` with `tests`."""
        self._project = project
        self._before = before
        self._after: dict[bool, Model] = {}
        """The new model, by whether it is calibrated."""

    def start(self) -> None:
        """Starts a training on the labels as they are now, unless one is running."""
        if self.status["state"] == "running":
            return
        labels = self._project.labels
        self._after = {}
        self._show("Reading the data")
        threading.Thread(target=self._run, args=(labels.training.data, labels.held_out.data), daemon=True).start()

    def keep(self, *, calibrated: bool) -> Model:
        """Saves the new model beside the old one, which stays as it is."""
        if (model := self._after.get(calibrated)) is None:
            raise NlupipeError("there is no new model. Retrain first.")
        with unused_name(self._project.models_folder, f"nlu-{datetime.now():%Y%m%d-%H%M%S}") as path:
            self.status = self.status | {"saved": model.save(path).as_posix()}
        logger.info("Saved %s.", path)
        return model

    def _show(self, progress: str) -> None:
        self.status = {"state": "running", "progress": progress}

    def _run(self, labelled: TrainingData, held_out: TrainingData) -> None:
        try:
            self.status = self._train_and_compare(labelled, held_out)
        except Exception as error:
            cause = str(error) if isinstance(error, NlupipeError) else f"{type(error).__name__}: {error}"
            self.status = {"state": "failed", "error": cause}

    def _train_and_compare(self, labelled: TrainingData, held_out: TrainingData) -> dict[str, Any]:
        project, before = self._project, self._before
        config, data = load_config(project.config, project.plugins), project.own_data()
        if not data.examples:
            raise NlupipeError("the model's own examples are not here. Start the review again, and name them with -u.")
        data = data.with_examples([*data.examples, *labelled.examples])
        after = train(data, config, seed=before.info.seed, progress=self._show)
        self._show("Testing")
        tests = {_HELD_OUT: held_out, "Your other tests": project.own_tests()}
        tests = {title: own for title, own in tests.items() if own.examples}
        with _without_warnings():  # That the old model lacks the new intents is no news.
            old = {title: _tested(before, own) for title, own in tests.items()}
        new = {title: _tested(after, own) for title, own in tests.items()}
        known, learnt = (single_intents(model.info.intents) - OUT_OF_SCOPE_INTENTS for model in (before, after))
        status = {
            "state": "done",
            "config": project.config,
            "examples": [before.info.examples, after.info.examples],
            "new_intents": shortened_list(sorted(learnt - known), 10),
            "lost_intents": shortened_list(sorted(known - learnt), 10),
            "config_calibrates": bool(config.calibration),
            "tests": [_compared(title, old[title], new[title]) for title in tests],
        }
        self._after = {False: after}
        if not config.calibration and _HELD_OUT in new and (found := self._calibrated(after, new[_HELD_OUT])):
            self._after[True], on_held_out = found
            new = {title: on_held_out if title == _HELD_OUT else _tested(found[0], tests[title]) for title in tests}
            status["calibrated_tests"] = [_compared(title, old[title], new[title]) for title in tests]
        return status

    def _calibrated(self, model: Model, uncalibrated: Evaluation) -> tuple[Model, Evaluation] | None:
        """The model with the best threshold for the held-out labels, if that fixes more of them than it breaks.

        Each label is scored under a threshold that was chosen without it, so the figures stay honest.
        """
        self._show("Calibrating the reject threshold")
        examples, outcomes = [outcome.example for outcome in uncalibrated.outcomes], []
        try:
            with _without_warnings():
                for fold in range(_FOLDS):
                    others = TrainingData([one for number, one in enumerate(examples) if number % _FOLDS != fold])
                    outcomes += _tested(model.calibrated(others), TrainingData(examples[fold::_FOLDS])).outcomes
                calibrated = model.calibrated(TrainingData(examples))
        except NlupipeError:  # The model has no gate, or there are too few labels.
            return None
        evaluation = replace(uncalibrated, outcomes=outcomes)
        change = compare(uncalibrated, evaluation)
        return (calibrated, evaluation) if len(change.fixed) > len(change.broken) else None


def _tested(model: Model, tests: TrainingData) -> Evaluation:
    return evaluate(model, tests, thresholds=False)


def _compared(title: str, old: Evaluation, new: Evaluation) -> dict[str, Any]:
    comparison = compare(old, new)
    scores = [(METRICS[name].title, old.scores[name], new.scores[name]) for name in _METRICS]
    return {
        "title": title,
        "sentences": comparison.sentences,
        "metrics": [{"title": name, "before": a.value, "after": b.value} for name, a, b in scores if a and b],
        "conclusion": comparison.conclusion,
        "broken": _listed(comparison.broken),
        "fixed": _listed(comparison.fixed),
    }


@contextmanager
def _without_warnings() -> Iterator[None]:
    def is_of_another_thread(record: logging.LogRecord) -> bool:
        return record.thread != thread

    thread = threading.get_ident()
    logger.addFilter(is_of_another_thread)
    try:
        yield
    finally:
        logger.removeFilter(is_of_another_thread)


def _listed(outcomes: list[Outcome]) -> dict[str, Any]:
    shown = outcomes[:_SENTENCES_SHOWN]
    rows = [{"text": one.example.text, "why": one.explanation()} for one in shown]
    return {"count": len(outcomes), "sentences": rows}
