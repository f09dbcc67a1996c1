"""A trained pipeline: parsing with it, saving it and loading it."""

import io
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

from nlupipe.core.component import Component
from nlupipe.core.garbage import collector_paused
from nlupipe.core.message import Context, Message, time_zone
from nlupipe.core.nesting import rebuilt
from nlupipe.core.pipeline import Pipeline, describe
from nlupipe.core.protocols import HoldsCatalogs
from nlupipe.core.registry import Plugin, Registry
from nlupipe.core.result import Result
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
from nlupipe.model.state import StateReader, StateWriter
from nlupipe.model.unknown_names import UnknownNames
from nlupipe.version import __version__

# Features of this many messages are held at once.
_BATCH_SIZE = 256


class Model:
    def __init__(self, pipeline: Pipeline, info: ModelInfo, plugins: Iterable[Plugin] = ()) -> None:
        self.pipeline = pipeline
        self.info = info
        self._plugins = tuple(plugins)
        self._unknown_names = UnknownNames(pipeline, info)

    def parse(
        self,
        text: str,
        *,
        reference_time: datetime | str | None = None,
        timezone: str | None = None,
        expected_intents: Iterable[str] | None = None,
        expected_entities: Iterable[str] | None = None,
        explain: bool = False,
    ) -> Result:
        context = self._context(reference_time, timezone, expected_intents, expected_entities)
        if explain:
            context.trace = Trace()
        message = _message(text, context)
        self.pipeline.process_batch([message])
        return Result.of(message)

    def parse_many(
        self,
        texts: Iterable[str],
        *,
        reference_time: datetime | str | None = None,
        timezone: str | None = None,
        expected_intents: Iterable[str] | None = None,
        expected_entities: Iterable[str] | None = None,
    ) -> list[Result]:
        """The same answers as `parse` gives one by one, sooner."""
        if isinstance(texts, str):
            raise NlupipeError("parse_many takes a list of texts. For one text, call parse.")
        context = self._context(reference_time, timezone, expected_intents, expected_entities)
        listed, results = list(texts), list[Result]()
        for start in range(0, len(listed), _BATCH_SIZE):
            with collector_paused():
                results += self._parse_batch(listed[start : start + _BATCH_SIZE], context)
        return results

    def _parse_batch(self, texts: list[str], context: Context) -> list[Result]:
        messages = [_message(text, context) for text in texts]
        self.pipeline.process_batch(messages)
        return list(map(Result.of, messages))

    def _context(
        self,
        reference_time: datetime | str | None,
        timezone: str | None,
        expected_intents: Iterable[str] | None,
        expected_entities: Iterable[str] | None,
    ) -> Context:
        if isinstance(reference_time, str):
            try:
                reference_time = datetime.fromisoformat(reference_time)
            except ValueError as error:
                raise NlupipeError(
                    f"the reference time '{reference_time:.60}' is not ISO 8601. Write it as 2027-03-10T14:30:00+01:00."
                ) from error
        # Dates are counted from it in both directions, and must stay within the calendar.
        if isinstance(reference_time, datetime) and not 1000 <= reference_time.year <= 9000:
            raise NlupipeError(f"the reference time is in the year {reference_time.year}. Give one from 1000 to 9000.")
        zone = timezone or self.info.timezone
        context = Context(
            reference_time, time_zone(zone) if zone else None, _names(expected_intents), _names(expected_entities)
        )
        self._unknown_names.warn_of(context)
        return context

    def rebuilt(self, change: Callable[[Component], Component]) -> "Model":
        """A model in which `change` has replaced each fitted step, nested ones too. This one stays as it is."""
        pipeline = rebuilt(self.pipeline, change)
        assert isinstance(pipeline, Pipeline)
        return Model(pipeline, self.info, self._plugins)

    def with_catalog(self, entity: str, path: str | PathLike[str]) -> "Model":
        """A model with that file as the entity's catalogue. Nothing is retrained, and this one stays as it is."""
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

        It makes the fewest errors on the sample or, with `keep`, answers that share of its in-scope messages.
        `nlupipe.evaluation.calibrate` does the same, and also gives the figures before and after.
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
        """Writes one archive with all that parsing needs. An earlier file stays whole until the new one is."""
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
    """Loads an archive, open or by its path, or the newest in a folder. `plugins` supplies uninstalled components."""
    if not isinstance(path, str | PathLike):
        return _read(path, tuple(plugins))
    archive = find_model(path)
    try:
        with reading(archive), archive.open("rb") as source:
            return _read(source, tuple(plugins))
    except NlupipeError as error:
        raise NlupipeError(error.at(Location(str(archive)))) from error


def _read(source: BinaryIO, plugins: tuple[Plugin, ...]) -> Model:
    manifest, files = read_archive(source)
    registry = Registry(plugins)
    registry.add(Pipeline)
    try:
        info = ModelInfo(**manifest["info"])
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


def _names(names: Iterable[str] | None) -> frozenset[str]:
    return frozenset([names] if isinstance(names, str) else names or ())


def _message(text: str, context: Context) -> Message:
    if not isinstance(text, str):
        raise NlupipeError(f"the text to parse must be a string, not {type(text).__name__}.")
    if len(text) > MAX_TEXT_LENGTH:
        raise NlupipeError(f"the text has {len(text):,} characters, over the limit of {MAX_TEXT_LENGTH:,}. Split it.")
    return Message(text, context)
