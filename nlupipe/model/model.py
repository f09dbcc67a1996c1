"""A trained pipeline: parsing with it, saving it and loading it."""

import io
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, Unpack

from nlupipe.core.batches import text_batches
from nlupipe.core.component import Component
from nlupipe.core.garbage import collector_paused
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS, Context, Message
from nlupipe.core.nesting import rebuilt, walk
from nlupipe.core.pipeline import Pipeline, describe
from nlupipe.core.protocols import HoldsCatalogs, ReadsRequestCatalogs
from nlupipe.core.registry import Plugin, Registry
from nlupipe.core.result import Result
from nlupipe.core.slots import SlotLayout
from nlupipe.core.trace import Trace
from nlupipe.data import DataSource
from nlupipe.errors import Location, NlupipeError, Problem, suggest
from nlupipe.io.files import atomic_write, reading
from nlupipe.io.paths import portable
from nlupipe.limits import MAX_TEXT_LENGTH
from nlupipe.model.archive import read_archive, write_archive
from nlupipe.model.calibration import calibrate
from nlupipe.model.folder import find_model
from nlupipe.model.info import ModelInfo
from nlupipe.model.migrations.slots import info_from_format_1
from nlupipe.model.request import Request, context_of
from nlupipe.model.scope import apply_scope
from nlupipe.model.state import StateReader, StateWriter
from nlupipe.model.tools import slots_schema
from nlupipe.model.unknown_names import UnknownNames
from nlupipe.version import __version__

# Features of this many messages, or characters, are held at once.
_BATCH_SIZE = 256
_BATCH_CHARACTERS = 25_000


class Model:
    """A trained pipeline, from `nlupipe.train` or `nlupipe.load`. It never changes, and threads may share it.

    Attributes:
        pipeline: Its trained steps.
        info: What it was trained with, such as its `intents` and `entities`.
    """

    def __init__(self, pipeline: Pipeline, info: ModelInfo, plugins: Iterable[Plugin] = ()) -> None:
        self.pipeline = pipeline
        self.info = info
        self._plugins = tuple(plugins)
        self._unknown_names = UnknownNames(pipeline, info)

    def parse(self, text: str, *, explain: bool = False, **request: Unpack[Request]) -> Result:
        """Finds the intent and the entities of one text. It is safe to call from several threads.

        Args:
            text: What the user said, in up to 10,000 characters.
            explain: Also reports what each step did, in `explanation`.
            **request: What the bot knows of this turn: see `Request`.

        Returns:
            The result, whose intent is `nlu_fallback` if the text is rejected.

        Example:
            ```python
            result = model.parse("to Oslo", expected_entities=["city.to"], allowed_intents=["inform", "deny"])
            ```
        """
        context = self._context(request)
        if explain:
            context.trace = Trace()
        return self._parse_batch([text], context)[0]

    def parse_many(self, texts: Iterable[str], **request: Unpack[Request]) -> list[Result]:
        """The same answers as `parse` gives one by one, sooner.

        Args:
            texts: Any number of texts.
            **request: As for `parse`. It holds for every text.

        Returns:
            A result for each text, in their order.

        Example:
            ```python
            intents = [result.intent.name for result in model.parse_many(["hello", "I want a refund"])]
            ```
        """
        if isinstance(texts, str):
            raise NlupipeError("parse_many takes a list of texts. For one text, call parse.")
        context, listed, results = self._context(request), list(texts), list[Result]()
        for batch in text_batches(listed, _BATCH_SIZE, _BATCH_CHARACTERS):
            with collector_paused():
                results += self._parse_batch(batch, context)
        return results

    async def parse_async(self, text: str, *, explain: bool = False, **request: Unpack[Request]) -> Result:
        """`parse` in a thread, so that the event loop goes on meanwhile."""
        from asyncio import to_thread

        return await to_thread(self.parse, text, explain=explain, **request)

    def slots_schema(self, intent: str) -> dict[str, Any]:
        """The JSON Schema of the `slots` in that intent's JSON results."""
        if intent not in self.info.slots.by_intent:
            raise NlupipeError(f"the model has no intent '{intent}'. {suggest(intent, self.info.slots.by_intent)}")
        return slots_schema(self.info.slots, intent)

    def tools(self) -> list[dict[str, Any]]:
        """Each intent as a function that a language model could call, with its `name` and its `parameters`."""
        intents = sorted(self.info.slots.by_intent.keys() - OUT_OF_SCOPE_INTENTS)
        return [{"name": intent, "parameters": self.slots_schema(intent)} for intent in intents]

    def _parse_batch(self, texts: list[str], context: Context) -> list[Result]:
        messages = [_message(text, context) for text in texts]
        self.pipeline.process_batch(messages)
        for message in messages if context.allowed_intents is not None or context.expected_roles else ():
            apply_scope(message, self.info.role_words)
        return [Result.of(message, self.info.slots) for message in messages]

    def _context(self, request: Request) -> Context:
        context = context_of(request, self.info)
        if context.catalogs and not self._reads_catalogs:
            raise NlupipeError("the model cannot use 'catalogs'. Add CatalogMatcher and CatalogResolver, and train.")
        if request:
            self._unknown_names.warn_of(context)
        return context

    @cached_property
    def _reads_catalogs(self) -> bool:
        return any(isinstance(step, ReadsRequestCatalogs) for step in walk(self.pipeline))

    def rebuilt(self, change: Callable[[Component], Component]) -> "Model":
        """A model in which `change` has replaced each fitted step, nested ones too. This one stays as it is."""
        pipeline = rebuilt(self.pipeline, change)
        assert isinstance(pipeline, Pipeline)
        return Model(pipeline, self.info, self._plugins)

    def with_catalog(self, entity: str, path: str | PathLike[str]) -> "Model":
        """A model with another catalogue. Nothing is retrained, and this model stays as it is.

        Args:
            entity: An entity that has a catalogue.
            path: The file with its new names.

        Returns:
            The new model.

        Example:
            ```python
            model.with_catalog("city", "cities.csv").save("models/bot.tar.gz")
            ```
        """
        model = self._changed(
            lambda step: step.with_catalog(entity, Path(path)) if isinstance(step, HoldsCatalogs) else step
        )
        if model is None:
            known = entity in self.info.entities
            fix = (
                "Declare one under 'entities' in the config, and train."
                if known
                else suggest(entity, self.info.entities)
            )
            raise NlupipeError(f"the model has no catalogue for '{entity}'. {fix}")
        return model

    def calibrated(self, sample: DataSource, *, keep: float | None = None, out_of_scope: Iterable[str] = ()) -> "Model":
        """A model whose reject gate is refitted on labelled live messages. This one stays as it is.

        `nlupipe.evaluation.calibrate` does the same, and also gives the figures before and after.

        Args:
            sample: The messages, in any format of training data.
            keep: The share of in-scope messages to answer. By default, the gate makes the fewest errors on the sample.
            out_of_scope: Labels of your own that mean off topic.

        Returns:
            The new model.

        Example:
            ```python
            model.calibrated("live.yml").save("models/bot.tar.gz")
            ```
        """
        return calibrate(self, sample, keep=keep, out_of_scope=out_of_scope).model

    def _changed(self, change: Callable[[Component], Component]) -> "Model | None":
        """Like `rebuilt`, but None if `change` replaces no step."""
        replaced = []

        def noted(step: Component) -> Component:
            replaced.append((new := change(step)) is not step)
            return new

        model = self.rebuilt(noted)
        return model if any(replaced) else None

    def save(self, path: str | PathLike[str]) -> Path:
        """Writes one archive with all that parsing needs. An earlier file stays whole until the new one is.

        Args:
            path: The file to write or replace. `load` finds it in a folder if its name ends in `.tar.gz`.

        Returns:
            The path.

        Example:
            ```python
            model.save("models/bot.tar.gz")
            ```
        """
        with atomic_write(Path(path)) as target:
            self._write(target)
        return Path(path)

    def _write(self, target: BinaryIO) -> None:
        writer = StateWriter()
        root = writer.write(self.pipeline)
        manifest = {"nlupipe": __version__, "root": root, "pipeline": describe(self.pipeline, portable=True)["steps"]}
        origins = {name: portable(origin) for name, origin in self.info.plugins.items()}
        info = replace(self.info, config=portable(self.info.config), plugins=origins)
        write_archive(target, manifest | {"info": asdict(info)}, writer.files)

    def __reduce__(self) -> tuple[Any, ...]:
        """A model travels to another process as its archive."""
        archive = io.BytesIO()
        self._write(archive)
        return _read, (archive, self._plugins)


def load(path: str | PathLike[str] | BinaryIO = "models", plugins: Iterable[Plugin] = ()) -> Model:
    """Loads a saved model. It needs no network, and runs no code from the archive.

    Args:
        path: An archive, a folder whose newest archive to take, or an open binary file.
        plugins: Files, modules or classes with the model's components that are not installed.

    Returns:
        The model.

    Raises:
        NlupipeError: If there is no model, it is damaged, or one of its components is missing.

    Example:
        ```python
        model = nlupipe.load("models")
        print(model.parse("hello").intent.name)
        ```
    """
    if not isinstance(path, str | PathLike):
        return _read(path, tuple(plugins))
    archive = find_model(path)
    try:
        with reading(archive), archive.open("rb") as source:
            return _read(source, tuple(plugins))
    except NlupipeError as error:
        raise NlupipeError(error.at(Location(str(archive)))) from error


@collector_paused()
def _read(source: BinaryIO, plugins: tuple[Plugin, ...]) -> Model:
    manifest, files = read_archive(source)
    registry = Registry(plugins)
    registry.add(Pipeline)
    try:
        if manifest["format_version"] == 1:
            info_from_format_1(manifest["info"], files)
        info = ModelInfo(**manifest["info"] | {"slots": SlotLayout(**manifest["info"]["slots"])})
        if missing := [
            _missing(name, origin) for name, origin in info.plugins.items() if name not in registry.components
        ]:
            raise NlupipeError(missing)
        pipeline = StateReader(files, registry, manifest["format_version"]).read(manifest["root"])
        if not isinstance(pipeline, Pipeline):
            raise TypeError("it holds no pipeline")
    except (KeyError, ValueError, TypeError, AttributeError, EOFError, RecursionError, MemoryError) as error:
        cause = f"{type(error).__name__}: {' '.join(str(error).split()[:20]):.200}"
        raise NlupipeError(f"the model is damaged, or a plugin has changed ({cause}). Train it again.") from error
    return Model(pipeline, info, plugins)


def _missing(name: str, origin: str) -> Problem:
    return Problem(
        f"the model needs the component {name}, which came from '{origin}'. Install that package or, if it is your "
        f"own code, pass '--plugin {origin}' (in Python, plugins=['{origin}'])."
    )


def _message(text: str, context: Context) -> Message:
    if not isinstance(text, str):
        raise NlupipeError(f"the text to parse must be a string, not {type(text).__name__}.")
    if len(text) > MAX_TEXT_LENGTH:
        raise NlupipeError(f"the text has {len(text):,} characters, over the limit of {MAX_TEXT_LENGTH:,}. Split it.")
    return Message(text, context)
