"""`nlupipe calibrate`."""

from collections.abc import Sequence
from pathlib import Path

import click

import nlupipe
from nlupipe.cli.group import Command
from nlupipe.cli.options import (
    ReadData,
    changed_model_option,
    changed_model_path,
    data_options,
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
@plugin_option
def calibrate(
    model_path: str,
    read_data: ReadData,
    keep: float | None,
    out_of_scope: Sequence[str],
    out: Path | None,
    plugins: Sequence[str],
) -> None:
    """Refit the reject gate on labelled live messages, without retraining."""
    archive = nlupipe.find_model(model_path)
    before, sample = nlupipe.load(archive, plugins), read_data("test")
    after = before.calibrated(sample, keep=keep, out_of_scope=out_of_scope)
    outside = OUT_OF_SCOPE_INTENTS.union(out_of_scope)
    for kind, is_outside in (("In-scope", False), ("Out-of-scope", True)):
        if texts := [example.text for example in sample.examples if (example.intent in outside) == is_outside]:
            was, now = (_answered(model, texts) for model in (before, after))
            click.echo(f"{kind} messages answered: {was:.1%} before, {now:.1%} now (of {len(texts):,}).")
    click.echo(f"Saved {after.save(changed_model_path(archive, out))}.")


def _answered(model: nlupipe.Model, texts: list[str]) -> float:
    return sum(result.intent.name not in OUT_OF_SCOPE_INTENTS for result in model.parse_many(texts)) / len(texts)
