"""`nlupipe calibrate`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

import nlupipe
from nlupipe.cli.changed_model import changed_model_target, save_changed_model
from nlupipe.cli.group import Command
from nlupipe.cli.options import (
    ReadData,
    changed_model_option,
    data_options,
    force_option,
    model_option,
    out_of_scope_option,
    plugin_option,
)
from nlupipe.cli.progress import show_progress
from nlupipe.model import calibration
from nlupipe.model.thresholds import gates_of, with_threshold


@click.command(cls=Command)
@model_option
@data_options
@click.option(
    "--keep",
    type=click.FloatRange(0, 1, min_open=True),
    help="Answer this share of in-scope messages, and do not aim for the fewest errors.",
)
@click.option("--threshold", type=click.FloatRange(0, 1), help="Set this threshold, such as one from the HTML report.")
@out_of_scope_option
@changed_model_option
@force_option
@plugin_option
def calibrate(
    model_path: str,
    read_data: ReadData,
    keep: float | None,
    threshold: float | None,
    out_of_scope: Sequence[str],
    out: Path | None,
    force: bool,
    plugins: Sequence[str],
) -> None:
    """Refit the reject gate on the labelled live messages that -u names, without retraining."""
    has_sample = bool(click.get_current_context().params["paths"])
    if not has_sample and (threshold is None or keep is not None):
        raise nlupipe.NlupipeError("name a sample of labelled live messages with -u. The training data cannot serve.")
    archive = nlupipe.find_model(model_path)
    target = changed_model_target(archive, out, force)
    model = nlupipe.load(archive, plugins)
    if threshold is not None and not has_sample:
        click.echo(f"Threshold: {gates_of(model, required=True)[-1].threshold_in_use():.3g} before, {threshold:g} now.")
        model = with_threshold(model, threshold)
    else:
        with show_progress() as progress:
            done = calibration.calibrate(
                model, read_data("test"), keep=keep, threshold=threshold, out_of_scope=out_of_scope, progress=progress
            )
        for line in _described(done):
            click.echo(line)
        if not done.changed and out is None:
            click.echo(f"Left {archive} as it is.")
            return
        model = done.model
    save_changed_model(model, target)
    click.echo(f"Saved {target}.")


def _described(done: calibration.Calibration) -> Iterator[str]:
    before, after = done.before, done.after
    if done.left_out:
        yield f"Left out {done.left_out:,} messages that stand in the training data."
    yield f"Threshold: {before.threshold:.3g} before, {after.threshold:.3g} now."
    yield f"In-scope messages answered: {before.answered:.1%} before, {after.answered:.1%} now (of {after.in_scope:,})."
    if count := after.out_of_scope:
        was, now = (point.out_of_scope_answered / count for point in (before, after))
        yield f"Out-of-scope messages answered: {was:.1%} before, {now:.1%} now (of {count:,})."
    yield (
        f"Right intent or due rejection: {before.accuracy:.1%} before, {after.accuracy:.1%} now "
        f"({before.errors:,} and {after.errors:,} errors)."
    )
    if not done.changed:
        yield "No other threshold does better on this sample. To move it anyway, use --keep or --threshold."
