"""Trains on the labels in the background, and compares the new model with the one that the review began with."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from nlupipe.core.examples import single_intents
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.data import TrainingData
from nlupipe.errors import NlupipeError, logger, some
from nlupipe.evaluation import METRICS, Outcome, compare, evaluate
from nlupipe.model.folder import unused_name
from nlupipe.model.model import Model
from nlupipe.model.trainer import train
from nlupipe.review.project import Project

_METRICS = ("all_rows_accuracy", "intent_accuracy", "oos_recall", "frame_accuracy")
_SENTENCES_SHOWN = 50


class Retraining:
    """One training at a time. Only `keep` saves its model, since a saved one is what `serve` loads next."""

    def __init__(self, project: Project, before: Model) -> None:
        self.status: dict[str, Any] = {"state": "idle"}
        """`state` is `idle`, `running` with `progress`, `failed` with `error`, or `done` with `tests`."""
        self._project = project
        self._before = before
        self._after: Model | None = None

    def start(self) -> None:
        """Starts a training on the labels as they are now, unless one is running."""
        if self.status["state"] == "running":
            return
        labels = self._project.labels
        self._after = None
        self._show("Reading the data")
        threading.Thread(target=self._run, args=(labels.training.data, labels.held_out.data), daemon=True).start()

    def keep(self) -> Model:
        """Saves the new model beside the old one, which stays as it is."""
        if self._after is None:
            raise NlupipeError("there is no new model. Retrain first.")
        if not self.status.get("saved"):
            with unused_name(self._project.models_folder, f"nlu-{datetime.now():%Y%m%d-%H%M%S}") as path:
                self.status = self.status | {"saved": self._after.save(path).as_posix()}
            logger.info("Saved %s.", path)
        return self._after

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
        data = project.own_data()
        if not data.examples:
            raise NlupipeError(
                "the examples that the model learnt from are not here. Start again, and name them with -u."
            )
        data = data.with_examples([*data.examples, *labelled.examples])
        after = train(data, project.config, seed=before.info.seed, plugins=project.plugins, progress=self._show)
        tests = {"Held-out labels": held_out, "Your other tests": project.own_tests()}
        compared = [self._compared(title, own, after) for title, own in tests.items() if own.examples]
        old, new = (single_intents(model.info.intents) - OUT_OF_SCOPE_INTENTS for model in (before, after))
        self._after = after
        return {
            "state": "done",
            "config": project.config,
            "examples": [before.info.examples, after.info.examples],
            "new_intents": some(sorted(new - old), 10),
            "lost_intents": some(sorted(old - new), 10),
            "tests": compared,
        }

    def _compared(self, title: str, tests: TrainingData, after: Model) -> dict[str, Any]:
        self._show(f"Testing: {title.lower()}")
        with _without_warnings():  # That the old model lacks the new intents is no news.
            old = evaluate(self._before, tests, thresholds=False)
        new = evaluate(after, tests, thresholds=False)
        comparison = compare(old, new)
        scores = [(METRICS[name].title, old.scores[name], new.scores[name]) for name in _METRICS]
        return {
            "title": title,
            "sentences": comparison.sentences,
            "metrics": [{"title": name, "before": a.value, "after": b.value} for name, a, b in scores if a and b],
            "conclusion": comparison.conclusion,
            "broken": _listed(comparison.broken),
            "mended": _listed(comparison.mended),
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
