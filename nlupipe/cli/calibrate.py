"""`nlupipe calibrate`."""

from collections.abc import Sequence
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
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS


@click.command(cls=Command)
@model_option
@data_options
@click.option("--keep", type=click.FloatRange(0, 1, min_open=True), help="The share of in-scope messages to answer.")
@out_of_scope_option
@changed_model_option
@force_option
@plugin_option
def calibrate(
    model_path: str,
    read_data: ReadData,
    keep: float | None,
    out_of_scope: Sequence[str],
    out: Path | None,
    force: bool,
    plugins: Sequence[str],
) -> None:
    """Refit the reject gate on labelled live messages, without retraining."""
    archive = nlupipe.find_model(model_path)
    target = changed_model_target(archive, out, force)
    before, sample = nlupipe.load(archive, plugins), read_data("test")
    after = before.calibrated(sample, keep=keep, out_of_scope=out_of_scope)
    outside = OUT_OF_SCOPE_INTENTS.union(out_of_scope)
    for kind, is_outside in (("In-scope", False), ("Out-of-scope", True)):
        if texts := [example.text for example in sample.examples if (example.intent in outside) == is_outside]:
            was, now = (_answered(model, texts) for model in (before, after))
            click.echo(f"{kind} messages answered: {was:.1%} before, {now:.1%} now (of {len(texts):,}).")
    save_changed_model(after, target)
    click.echo(f"Saved {target}.")


def _answered(model: nlupipe.Model, texts: list[str]) -> float:
    return sum(result.intent.name not in OUT_OF_SCOPE_INTENTS for result in model.parse_many(texts)) / len(texts)
