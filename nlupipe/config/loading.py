"""Reads a config, and the ones that it extends."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from nlupipe.config.building import StepBuilder
from nlupipe.config.calibration import CalibrationSettings
from nlupipe.config.editing import apply_additions, apply_overrides
from nlupipe.core.message import time_zone
from nlupipe.core.pipeline import Pipeline
from nlupipe.core.registry import Plugin, Registry
from nlupipe.core.training import Settings
from nlupipe.errors import Location, NlupipeError, Problem, suggest
from nlupipe.io.files import read_text
from nlupipe.io.located import LocatedDict, with_locations
from nlupipe.io.located_yaml import parse_yaml, require_variables

KEYS = ("language", "timezone", "extends", "pipeline", "override", "add", "entities", "calibration")


@dataclass(frozen=True)
class Config:
    """A config that has been read and checked. Its pipeline is not yet trained."""

    name: str
    """The file or the shipped pipeline that it came from."""
    settings: Settings
    pipeline: Pipeline
    registry: Registry
    states_language: bool = True
    calibration: CalibrationSettings | None = None


ConfigSource: TypeAlias = Config | str | PathLike[str] | dict[str, Any]
"""A config's file, a shipped pipeline's name, or a dict with a config's keys."""


def shipped_pipelines() -> dict[str, Path]:
    """The file of each pipeline that comes with nlupipe, by its name."""
    from importlib.resources import files

    return {path.stem: path for path in sorted(Path(str(files("nlupipe_pipelines"))).glob("*.yml"))}


def load_config(source: ConfigSource = "default", plugins: Iterable[Plugin] = ()) -> Config:
    """Reads and checks a config, without training.

    Args:
        source: A file, the name of a shipped pipeline, or a dict with a config's keys.
        plugins: Files, modules or classes with components that are not installed.

    Returns:
        The config, which `train` takes.

    Raises:
        NlupipeError: It lists all the config's problems, each with its file and line.

    Example:
        ```python
        config = nlupipe.load_config({"extends": "lite", "language": "de"})
        print([step.id for step in config.pipeline.steps])
        ```
    """
    if isinstance(source, Config):
        return source
    reader = _Reader(Registry(plugins))
    try:
        if isinstance(source, dict):
            name, document = "config", reader.resolve(with_locations(source, Location("config")), ())
        else:
            name, document = str(source), reader.read(str(source), None, ())
    except NlupipeError as error:
        raise NlupipeError([*reader.problems, *error.problems]) from error
    builder = StepBuilder(reader.registry)
    steps = builder.build_steps(document["pipeline"])
    settings, calibration = reader.settings(document), reader.calibration(document)
    if problems := reader.problems + builder.problems:
        raise NlupipeError(dict.fromkeys(problems))
    return Config(name, settings, Pipeline(steps=tuple(steps)), reader.registry, "language" in document, calibration)


class _Reader:
    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.problems: list[Problem] = []

    def read(self, name: str, named_at: Location | None, chain: tuple[Path, ...]) -> LocatedDict:
        shipped = shipped_pipelines()
        path = shipped.get(name) or (Path(named_at.file).parent / name if named_at else Path(name))
        if not os.path.isfile(path):
            raise NlupipeError(f"'{name}' is neither a file nor a shipped pipeline. {suggest(name, shipped)}", named_at)
        if path.resolve() in chain:
            raise NlupipeError(f"'{name}' extends itself. Break the circle.", named_at)
        document = parse_yaml(read_text(path), str(path), expand_variables=True)
        if document is None:
            document = LocatedDict(Location(str(path), 1))
        if not isinstance(document, LocatedDict):
            raise NlupipeError("a config must be a mapping, as in 'extends: default'.", Location(str(path), 1))
        return self.resolve(with_locations(document, document.location), (*chain, path.resolve()), name in shipped)

    def resolve(self, document: LocatedDict, chain: tuple[Path, ...], is_ours: bool = False) -> LocatedDict:
        """The document with what it extends merged in, and its `pipeline` listed in full."""
        for other in () if is_ours else self.registry.config_formats:
            if other.recognises(document, self.registry):
                if not other.skips_options:
                    require_variables(document)
                document = with_locations(other.translate(document, self.registry), document.location)
                break
        require_variables(document)
        for key in document:
            if key not in KEYS:
                self.problems.append(
                    Problem(f"a config has no key '{key}'. {suggest(key, KEYS)}", document.locate(key))
                )
        given = {key: value for key, value in document.items() if value is not None}
        for key in ("pipeline", "override", "add"):
            if key in given:
                given[key] = self._expand(given[key], chain)
        merged = LocatedDict(document.location)
        if "extends" in given or "pipeline" not in given:
            merged.take(self.read(str(given.get("extends", "default")), document.locate("extends"), chain))
        inherited_entities = merged.get("entities")
        for key in given.keys() & {"language", "timezone", "pipeline", "entities", "calibration"}:
            merged.put(key, given[key], document.locate(key))
        if isinstance(inherited_entities, dict) and isinstance(merged["entities"], dict):
            merged["entities"] = with_locations(inherited_entities | merged["entities"], merged.locate("entities"))
        if not isinstance(merged["pipeline"], list):
            raise NlupipeError("'pipeline' must be a list of steps, each '- name: ...'.", document.locate("pipeline"))
        for key, edit in (("override", apply_overrides), ("add", apply_additions)):
            if key in given:
                self.problems += edit(merged["pipeline"], given[key], document.locate(key))
        return merged

    def _expand(self, value: Any, chain: tuple[Path, ...]) -> Any:
        """Replaces each nested mapping that has `extends` by the steps that it stands for."""
        if isinstance(value, LocatedDict) and "extends" in value:
            return self.resolve(value, chain, is_ours=True)["pipeline"]
        if isinstance(value, dict):
            value.update({key: self._expand(item, chain) for key, item in value.items()})
        elif isinstance(value, list):
            value[:] = [self._expand(item, chain) for item in value]
        return value

    def settings(self, document: LocatedDict) -> Settings:
        timezone = str(document["timezone"]) if "timezone" in document else None
        try:
            if timezone is not None:
                time_zone(timezone)
        except NlupipeError as error:
            self.problems.append(Problem(str(error), document.locate("timezone")))
        language = document.get("language", "en")
        if not isinstance(language, str) or not 2 <= len(language.replace("_", "-").split("-")[0]) <= 3:
            self.problems.append(Problem("'language' must be one code, such as en or de.", document.locate("language")))
        return Settings(str(language), timezone, entities=self._entities(document))

    def calibration(self, document: LocatedDict) -> CalibrationSettings | None:
        try:
            if "calibration" in document:
                return CalibrationSettings.read(document["calibration"], document.locate("calibration"))
        except NlupipeError as error:
            self.problems += error.problems
        return None

    def _entities(self, document: LocatedDict) -> dict[str, LocatedDict]:
        section = document.get("entities", LocatedDict(document.location))
        if not isinstance(section, LocatedDict):
            problem = "'entities' must map names to what they mean, as in 'guests: {type: number}'."
            self.problems.append(Problem(problem, document.locate("entities")))
            return {}
        entities = {}
        for name, declared in section.items():
            if declared is None or isinstance(declared, LocatedDict):
                entities[str(name)] = LocatedDict(section.locate(name)) if declared is None else declared
            else:
                problem = f"declare '{name}' with a mapping, as in '{name}: {{type: number}}'."
                self.problems.append(Problem(problem, section.locate(name)))
        return entities
