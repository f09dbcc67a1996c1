"""`nlupipe catalog`."""

from collections.abc import Sequence
from pathlib import Path

import click

import nlupipe
from nlupipe.cli.changed_model import changed_model_target, save_changed_model
from nlupipe.cli.group import Command
from nlupipe.cli.options import changed_model_option, force_option, model_option, plugin_option


@click.command(cls=Command)
@click.argument("entity")
@click.argument("file", type=click.Path(path_type=Path))
@model_option
@changed_model_option
@force_option
@plugin_option
def catalog(entity: str, file: Path, model_path: str, out: Path | None, force: bool, plugins: Sequence[str]) -> None:
    """Put a new catalogue into a model, without retraining.

    FILE takes the place of the catalogue that ENTITY was trained with.
    """
    archive = nlupipe.find_model(model_path)
    target = changed_model_target(archive, out, force)
    save_changed_model(nlupipe.load(archive, plugins).with_catalog(entity, file), target)
    click.echo(f"Saved {target}, with {file} as the catalogue of '{entity}'.")
