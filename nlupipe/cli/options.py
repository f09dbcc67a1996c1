"""Flags that several commands take, and the defaults that depend on the project's folder."""

import functools
import glob
import json
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from nlupipe import TrainingData, load_data
from nlupipe.core.data_format import Split
from nlupipe.data import ReadOptions
from nlupipe.errors import NlupipeError
from nlupipe.io.files import read_text
from nlupipe.io.located_yaml import parse_yaml
from nlupipe.serving.answers import Options

model_option = click.option(
    "-m", "--model", "model_path", default="models", metavar="PATH", help="A model, or a folder whose newest is used."
)
plugin_option = click.option(
    "--plugin", "plugins", multiple=True, metavar="FILE", help="A Python file or module with components of your own."
)
changed_model_option = click.option(
    "--out", type=click.Path(path_type=Path), help="Write this archive or folder, and leave the model as is."
)
force_option = click.option("--force", is_flag=True, help="Replace what is at --out.")
seed_option = click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Seeds all that is random.")
out_of_scope_option = click.option(
    "--out-of-scope", multiple=True, metavar="LABEL", help="Another label of rows that should be rejected."
)

ReadData = Callable[..., TrainingData]


def data_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the flags that name data. The command gets `read_data(split="train")` in their place."""

    @click.option("-u", "--nlu", "--data", "paths", multiple=True, metavar="PATH...", help="Files or folders [data].")
    @click.option("-d", "--domain", metavar="PATH", help="A Rasa domain, for its responses and slots [domain.yml].")
    @click.option("--text-column", metavar="NAME", help="The header or number of the column that holds the text.")
    @click.option("--intent-column", metavar="NAME", help="The header or number of the column that holds the intent.")
    @click.option("--language", metavar="CODE", help="The language to read from an export that has several.")
    @functools.wraps(command)
    def with_reader(
        paths: Sequence[str],
        domain: str | None,
        text_column: str | None,
        intent_column: str | None,
        language: str | None,
        **others: Any,
    ) -> Any:
        def read_data(split: Split = "train") -> TrainingData:
            found_domain = domain or default_domain()
            sources = [*_expanded(paths or ["data"]), *([found_domain] if found_domain else [])]
            return load_data(sources, ReadOptions(split, text_column, intent_column, language))

        return command(read_data=read_data, **others)

    return with_reader


def request_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the flags for what a request says beside its text. The command gets `options` in their place."""

    @click.option("--reference-time", metavar="ISO", help='The moment that "tomorrow" counts from [now].')
    @click.option("--timezone", metavar="ZONE", help="An IANA time zone [the config's, else the machine's].")
    @click.option(
        "--expect", metavar="ENTITY", multiple=True, help="What the bot has just asked for: city, or city.to."
    )
    @click.option("--allow", metavar="INTENT", multiple=True, help="Reject every intent but these.")
    @click.option("--catalogs", metavar="FILE", type=Path, help="JSON or YAML with more names, as in {payee: [Mum]}.")
    @click.option("--explain", is_flag=True, help="Show what each step added, and its time.")
    @functools.wraps(command)
    def with_options(
        reference_time: str | None,
        timezone: str | None,
        expect: tuple[str, ...],
        allow: tuple[str, ...],
        catalogs: Path | None,
        explain: bool,
        **others: Any,
    ) -> Any:
        stated = catalogs and parse_yaml(read_text(catalogs), str(catalogs), as_text=True)
        if catalogs and not isinstance(stated, dict):
            raise NlupipeError(f"{catalogs} must be JSON or YAML that maps entities to names, as in {{payee: [Mum]}}.")
        names = json.dumps(stated)
        return command(options=Options(reference_time, timezone, (), expect, explain, allow or None, names), **others)

    return with_options


def _expanded(paths: Sequence[str]) -> list[str]:
    """Windows' shells leave `data/*.yml` and `~` to the program."""
    return [
        found
        for path in paths
        for found in (not os.path.exists(path) and sorted(glob.glob(os.path.expanduser(path)))) or [path]
    ]


def default_domain() -> str | None:
    """The Rasa domain in the working folder, if there is one."""
    return next((name for name in ("domain.yml", "domain.yaml", "domain") if Path(name).exists()), None)


def default_config() -> str:
    """The config in the working folder, or else the shipped `default`."""
    return next((name for name in ("config.yml", "config.yaml") if Path(name).is_file()), "default")


def default_models_folder() -> Path:
    """Beside a Rasa domain it is a subfolder, since Rasa would load the newest archive in models/ as its own."""
    return Path("models", "nlupipe") if default_domain() else Path("models")
