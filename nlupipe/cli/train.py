"""`nlupipe train`."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from time import perf_counter

import click

import nlupipe
from nlupipe.cli.group import Command
from nlupipe.cli.options import (
    ReadData,
    data_options,
    default_config,
    default_models_folder,
    out_of_scope_option,
    plugin_option,
    seed_option,
)
from nlupipe.cli.progress import show_progress
from nlupipe.cli.rasa_flags import ignored_flags
from nlupipe.data import with_out_of_scope
from nlupipe.io.files import check_writable


@click.command(cls=Command)
@data_options
@click.option("-c", "--config", metavar="CONFIG", help="A file or a shipped pipeline [config.yml, else default].")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The folder for the model [models].")
@click.option("--fixed-model-name", metavar="NAME", help="Write NAME.tar.gz, not a name with the time.")
@out_of_scope_option
@seed_option
@ignored_flags("--force", "--num-threads N", "--persist-nlu-data", "--augmentation N", "--skip-validation")
@plugin_option
def train(
    read_data: ReadData,
    config: str | None,
    out: Path | None,
    fixed_model_name: str | None,
    out_of_scope: Sequence[str],
    seed: int,
    plugins: Sequence[str],
) -> None:
    """Train a model."""
    started = perf_counter()
    problems: list[nlupipe.Problem] = []
    try:
        loaded = nlupipe.load_config(config or default_config(), plugins)
    except nlupipe.NlupipeError as error:
        problems += error.problems
    try:
        data = with_out_of_scope(read_data(), out_of_scope)
    except nlupipe.NlupipeError as error:
        problems += error.problems
    if problems:
        raise nlupipe.NlupipeError(problems)
    name = (fixed_model_name or f"nlu-{datetime.now():%Y%m%d-%H%M%S}").removesuffix(".tar.gz")
    path = (out or default_models_folder()) / f"{name}.tar.gz"
    check_writable(path)
    with show_progress() as progress:
        model = nlupipe.train(data, loaded, seed=seed, progress=progress)
        progress("Saving")
        model.save(path)
    info, size = model.info, path.stat().st_size
    click.echo(
        f"Trained {info.config} in {perf_counter() - started:.1f} s. "
        f"Examples: {info.examples:,}, intents: {len(info.intents):,}, entity types: {len(info.entities)}.\n"
        f"Saved {path} ({f'{size / 1e6:.1f} MB' if size >= 1e6 else f'{size / 1e3:.0f} kB'})."
    )
