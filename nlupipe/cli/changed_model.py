"""Where a command that changes a trained model puts it, without harm to the other models."""

from pathlib import Path

import click

from nlupipe import Model
from nlupipe.io.files import check_replaceable, check_writable
from nlupipe.model.folder import default_beside, keeping_default


def changed_model_target(archive: Path, out: Path | None, force: bool) -> Path:
    """The archive itself, or what `--out` names. Call it before the work: it refuses to replace another file."""
    target = archive if out is None else out if out.name.endswith(".tar.gz") else out / archive.name
    if target.exists() and target.samefile(archive):
        check_writable(target)
    else:
        check_replaceable([target], force)
    return target


def save_changed_model(model: Model, target: Path) -> None:
    """Saves it. An older archive stays older, and a new one that displaces its folder's default says so."""
    before = default_beside(target)
    with keeping_default(target):
        model.save(target)
    if before and before != default_beside(target):
        click.echo(f"{target} is now the newest model of its folder, and is used in place of {before}.", err=True)
