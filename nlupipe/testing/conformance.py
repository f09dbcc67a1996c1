"""Trains a component behind a real pipeline, and tries each promise of the interface on it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime
from itertools import cycle, takewhile
from zoneinfo import ZoneInfo

from nlupipe.config import Config, ConfigSource, load_config
from nlupipe.config.checks import check_before_training
from nlupipe.core.component import Component
from nlupipe.core.message import PARTS, Context, Message
from nlupipe.core.nesting import walk
from nlupipe.core.pipeline import Pipeline, parts_read, parts_read_in_fit
from nlupipe.core.registry import Plugin, Registry
from nlupipe.core.training import Training
from nlupipe.data import DataSource, TrainingData, load_data
from nlupipe.model.state import StateReader, StateWriter
from nlupipe.templates import expand_templates
from nlupipe.testing.parts import Hiding, Snapshot, differing, faults, snapshot
from nlupipe.testing.samples import ODD_TEXTS, TEXTS, sample_data

_NOW = datetime(2027, 3, 10, 14, 30, tzinfo=UTC)
_EXAMPLES_TRIED = 10
_UNKNOWN = "no such name"


class ConformanceError(AssertionError):
    """Lists each promise that a component breaks."""


def check_component(
    component: Component | type[Component],
    *,
    data: DataSource | None = None,
    config: ConfigSource = "lite",
    texts: Iterable[str] = (),
    plugins: Iterable[Plugin] = (),
) -> None:
    """Trains a component behind real steps, and checks that it keeps these promises.

    - It reads and writes the parts that it declares, and no others.
    - A batch gets the answers of single messages, whatever came before.
    - Saved and loaded, or trained again with the same seed, it gives the same answers.
    - Odd text, from empty to the longest allowed, gets a valid message.
    - Requests may give a time, a zone and what the bot has asked for. It leaves those as they are.

    Args:
        component: A component, or its class for the default options.
        data: What to train on. By default, the small bot of `sample_data`.
        config: The component runs after its steps, or in its place if it is one of them.
        texts: Messages on which it acts, if it does nothing to ordinary ones.
        plugins: The classes of other steps in `config` that are not installed.

    Raises:
        ConformanceError: It lists each broken promise, with a text that shows it.

    Example:
        ```python
        check_component(Profanity(words={"darn"}), texts=["darn it"])
        ```
    """
    step = component() if isinstance(component, type) else component
    plugins = [*plugins, *{type(inner) for inner in walk(step)}]
    config = load_config(config, plugins)
    trial = _Trial(step, config, expand_templates(sample_data() if data is None else load_data(data), config), texts)
    trial.run(Registry(plugins))
    if trial.problems:
        raise trial.failure()


def _replies(data: TrainingData) -> list[Message]:
    """For some entities, a bare value in a request that expects it."""
    shown = {span.entity: (example, span) for example in data.examples for span in example.entities}
    return [
        Message(example.text[span.start : span.end], Context(_NOW, UTC, frozenset({example.intent}), frozenset({name})))
        for name, (example, span) in list(shown.items())[:_EXAMPLES_TRIED]
    ]


def _elsewhere(texts: list[str]) -> list[Message]:
    """Some texts again, in another request, so that a cache which overlooks the request shows."""
    context = Context(datetime(2031, 11, 2, 23, 45), ZoneInfo("Asia/Kathmandu"), frozenset({_UNKNOWN}))
    return [Message(text, context) for text in texts[:_EXAMPLES_TRIED]]


class _Trial:
    def __init__(self, step: Component, config: Config, data: TrainingData, texts: Iterable[str]) -> None:
        self.step = step
        self.problems: dict[str, str] = {}
        """For each broken promise, the first text that shows it."""
        self.reads, self.fit_reads = parts_read(step), parts_read_in_fit(step)
        self.writes = step.outputs()

        earlier = tuple(takewhile(lambda other: type(other) is not type(step), config.pipeline.steps))
        later = config.pipeline.steps[len(earlier) + 1 :]
        check_before_training(replace(config, pipeline=Pipeline(steps=(*earlier, step, *later))), data)
        self.training = Training.of(data, config.settings)
        chain = Pipeline(steps=earlier)
        self.parts = set(PARTS) | chain.outputs()
        # Held-out entities take a tagger for each fold, so they are made only for a step that learns from them.
        self.earlier = chain.fitted_providing(self.training, self.parts - ({"entities", "verdict"} - self.fit_reads))

        spread = data.examples[:: max(1, len(data.examples) // _EXAMPLES_TRIED)]
        ordinary = [*texts, *TEXTS, *(example.text for example in spread)]
        self.ordinary = self._prepared(
            [*(Message(text, Context(_NOW, UTC)) for text in ordinary), *_replies(data), *_elsewhere(ordinary)]
        )
        asking = Context(_NOW, UTC, frozenset({*data.intents[:1], _UNKNOWN}), frozenset({*data.entity_types, _UNKNOWN}))
        contexts = cycle([Context(_NOW, UTC), asking])
        self.odd = self._prepared([Message(text, context) for text, context in zip(ODD_TEXTS, contexts, strict=False)])
        # What the step may make from nothing is hidden, so that an earlier step's answer does not pass for its own.
        self.everything = self.parts - ((self.writes | {"verdict"}) - self.reads)

    def run(self, registry: Registry) -> None:
        fitted = self._fit(self.everything)
        if fitted.idle:
            if self.writes:
                self._note("it is idle, so nothing can be checked. Give it options, data or a config that it acts on")
            return
        answers = self._answers(fitted, self.ordinary, self.everything)
        self._answers(fitted, self.odd, self.everything)
        self._check_outputs(answers)
        self._check_batches(fitted, answers)
        self._check_inputs(fitted, answers)
        self._check_training(answers)
        with self._guarded("saving and loading"):
            writer = StateWriter()
            name = writer.write(fitted)
            loaded = StateReader(writer.files, registry).read(name)
        problem = "it answers differently once saved and loaded. Keep all that it learns in the state that fit returns"
        self._compare(answers, self._answers(loaded, self.ordinary, self.everything), problem)

    def _check_outputs(self, answers: list[Snapshot]) -> None:
        if any(answer["_finished"] for answer in answers):  # No later step reads what it provides.
            return
        changed: set[str] = set()
        for message, answer in zip(self._copies(self.ordinary, self.everything), answers, strict=True):
            changed |= differing(snapshot(message), answer)
        for part in sorted(self.step.provides - self.reads - changed):
            self._note(f"it declares that it provides '{part}', but never does. If some texts make it, pass them")

    def _check_batches(self, fitted: Component, answers: list[Snapshot]) -> None:
        again = self._answers(fitted, self.ordinary[::-1], self.everything)[::-1]
        if self._compare(answers, again, "it answers one message differently from one time to the next"):
            return
        batch = self._copies(self.ordinary, self.everything)
        with self._guarded("process_batch"):
            fitted.process_batch(batch)
        self._compare(answers, list(map(snapshot, batch)), "it answers a batch differently from single messages")
        batch = self._copies([*self.odd[:-1], *self.ordinary], self.everything)
        with self._guarded("process_batch on odd text"):
            fitted.process_batch(batch)
        answered = list(map(snapshot, batch[-len(answers) :]))
        self._compare(answers, answered, "it answers a batch differently from single messages")

    def _check_inputs(self, fitted: Component, answers: list[Snapshot]) -> None:
        if self.problems:  # Answers that differ anyway would be blamed on the hidden part.
            return
        for part in sorted(self.everything - self.reads):
            problem = f"it reads '{part}', which neither requires nor uses lists"
            # Token features are rows that stand for tokens, and go with them.
            shown = self.everything - {part} - ({"token_features"} - self.reads if part == "tokens" else set())
            with self._guarded(f"{problem}: without it, process"):
                messages = self._copies(self.ordinary, shown)
                fitted.process_batch(messages)
            self._compare(answers, list(map(snapshot, messages)), problem)
        if optional := self.reads - self.step.inputs():
            with self._guarded(f"it must require what it cannot do without. Without {sorted(optional)}, it"):
                bare = self._fit(self.step.inputs())
                if not bare.idle:
                    bare.process_batch(self._copies(self.ordinary, self.step.inputs()))

    def _check_training(self, answers: list[Snapshot]) -> None:
        if self.problems or not self.step.trainable():
            return
        undeclared = "fit reads a part that it does not declare, in fit_reads or else in requires or uses"
        with self._guarded(f"{undeclared}: without it, it"):
            fitted = self._fit(self.fit_reads)
        again = self._answers(fitted, self.ordinary, self.everything)
        if not any(map(self._differ, answers, again)):
            return
        unseeded = "it answers differently when trained again. Seed all that is random with training.settings.seed"
        if not self._compare(
            answers, self._answers(self._fit(self.everything), self.ordinary, self.everything), unseeded
        ):
            self._compare(answers, again, undeclared)

    def _prepared(self, messages: list[Message]) -> list[Message]:
        self.earlier.process_batch(messages)
        return [message for message in messages if not message.finished]

    def _copies(self, messages: Sequence[Message], shown: set[str]) -> list[Message]:
        copies = [message.fork() for message in messages]
        Hiding(parts=frozenset(self.parts - shown)).process_batch(copies)
        return copies

    def _fit(self, shown: set[str]) -> Component:
        hiding = Hiding(parts=frozenset(self.parts - shown))
        messages = self._copies(self.training.messages, shown)
        with self._guarded("fit"):
            return self.step.fitted(replace(self.training, messages=messages, earlier=(self.earlier, hiding)))

    def _answers(self, fitted: Component, messages: Sequence[Message], shown: set[str]) -> list[Snapshot]:
        """Processes each message by itself, and notes what is wrong with it afterwards."""
        answers = []
        for message in self._copies(messages, shown):
            text, before, shared = message.text, snapshot(message), message.context
            request = copy(shared)
            faults_before = set(faults(message))
            with self._guarded("process", text):
                fitted.process(message)
                found = [fault for fault in faults(message) if fault not in faults_before]
            answers.append(snapshot(message))
            # Any step may reject a message, keep private notes, or answer in full and finish it.
            before["verdict"]["rejected"] = answers[-1]["verdict"]["rejected"]
            changed = {part for part in differing(before, answers[-1]) if not part.startswith("_")}
            if "text" in changed:
                found = ["it changes the text, in which all offsets count"]
            elif shared != request:
                found = ["it changes the context, which the messages of a request share. Give the message a copy"]
            elif not message.finished:
                found += [
                    f"it changes '{part}', which provides does not list" for part in sorted(changed - self.writes)
                ]
            for fault in found:
                self._note(fault, text)
        return answers

    def _compare(self, expected: list[Snapshot], answers: list[Snapshot], problem: str) -> bool:
        """Notes the problem, and is true, if the step's own outputs differ."""
        for first, second in zip(expected, answers, strict=True):
            if self._differ(first, second):
                self._note(problem, first["text"])
                return True
        return False

    def _differ(self, first: Snapshot, second: Snapshot) -> bool:
        outputs = self.writes | {"_finished", "_rejected"} | ({"intent", "entities"} if first["_finished"] else set())
        return not outputs.isdisjoint(differing(first, second))

    @contextmanager
    def _guarded(self, doing: str, text: str | None = None) -> Iterator[None]:
        """An error ends the trial, and keeps its traceback."""
        try:
            yield
        except Exception as error:
            cause = error.__cause__ if isinstance(error, ConformanceError) and error.__cause__ else error
            self._note(f"{doing} raises {type(cause).__name__}: {str(cause).rstrip('.')}", text)
            raise self.failure() from cause

    def _note(self, problem: str, text: str | None = None) -> None:
        shortened = text if text is None or len(text) <= 60 else f"{text[:60]}..."
        self.problems.setdefault(problem, "" if text is None else f" Text: {shortened!r}")

    def failure(self) -> ConformanceError:
        lines = [f"- {problem}.{example}" for problem, example in self.problems.items()]
        return ConformanceError("\n".join([f"{self.step.id} does not conform:", *lines]))
