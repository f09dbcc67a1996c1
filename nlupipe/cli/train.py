"""`nlupipe train`."""

from collections.abc import Sequence
from contextlib import nullcontext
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
from nlupipe.core.garbage import made_to_last
from nlupipe.data import with_out_of_scope
from nlupipe.errors import Location, logger
from nlupipe.io.files import check_writable
from nlupipe.model.folder import default_model, is_foreign, unused_name
from nlupipe.model.info import ModelInfo
from nlupipe.model.trainer import is_up_to_date

_RASA_FLAGS = (
    "--num-threads N",
    "--persist-nlu-data",
    "--augmentation N",
    "--skip-validation",
    "--epoch-fraction N",
    "--endpoints FILE",
    "--debug-plots",
    "--validation-max-history N",
)
# The exit statuses of Rasa's dry run.
_UP_TO_DATE, _NEEDS_TRAINING, _FORCED = 0, 1, 8


@click.command(cls=Command)
@data_options
@click.option("-c", "--config", metavar="CONFIG", help="A file or a shipped pipeline [config.yml, else default].")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The folder for the model [models].")
@click.option("--fixed-model-name", metavar="NAME", help="Write NAME.tar.gz, not a name with the time.")
@out_of_scope_option
@seed_option
@click.option("--dry-run", is_flag=True, help="Only check. Exit with 0 if the newest model is up to date, else 1.")
@click.option("--force", is_flag=True, hidden=True)
@click.option("--finetune", is_flag=False, flag_value="newest", hidden=True)
@ignored_flags(*_RASA_FLAGS)
@plugin_option
def train(
    read_data: ReadData,
    config: str | None,
    out: Path | None,
    fixed_model_name: str | None,
    out_of_scope: Sequence[str],
    seed: int,
    dry_run: bool,
    force: bool,
    finetune: str | None,
    plugins: Sequence[str],
) -> None:
    """Train a model."""
    started = perf_counter()
    problems: list[nlupipe.Problem] = []
    with made_to_last():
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
    folder = out or default_models_folder()
    name = (fixed_model_name or f"nlu-{datetime.now():%Y%m%d-%H%M%S}").removesuffix(".tar.gz")
    path = folder / f"{name}.tar.gz"
    check_writable(path)
    if is_foreign(path):
        raise nlupipe.NlupipeError("it is another tool's model. Move it, or choose another name.", Location(str(path)))
    if dry_run:
        earlier = _info_of(path if fixed_model_name else default_model(folder), plugins)
        is_current = is_up_to_date(earlier, data, loaded, seed=seed) and not force
        click.echo(f"The config and the data are sound. {'No training' if is_current else 'Training'} is needed.")
        raise click.exceptions.Exit(_FORCED if force else _UP_TO_DATE if is_current else _NEEDS_TRAINING)
    if finetune:
        logger.info("--finetune: the model is trained anew on all the data, and no earlier one is read.")
    with show_progress() as progress:
        model = nlupipe.train(data, loaded, seed=seed, progress=progress)
        progress("Saving")
        with nullcontext(path) if fixed_model_name else unused_name(folder, name) as path:
            model.save(path)
    info, size = model.info, path.stat().st_size
    click.echo(
        f"Trained {info.config} in {perf_counter() - started:.1f} s. "
        f"Examples: {info.examples:,}, intents: {len(info.intents):,}, entity types: {len(info.entities)}.\n"
        f"Saved {path} ({f'{size / 1e6:.1f} MB' if size >= 1e6 else f'{size / 1e3:.0f} kB'})."
    )


def _info_of(archive: Path | None, plugins: Sequence[str]) -> ModelInfo | None:
    try:
        return nlupipe.load(archive, plugins).info if archive else None
    except nlupipe.NlupipeError:  # A model that is missing or does not load needs training too.
        return None
