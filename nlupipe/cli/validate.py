"""`nlupipe data validate`."""

from collections.abc import Sequence
from functools import cache

import click

from nlupipe import linting
from nlupipe.cli.group import Command
from nlupipe.cli.options import ReadData, data_options, default_config, plugin_option, seed_option
from nlupipe.cli.progress import show_progress
from nlupipe.cli.rasa_flags import ignored_flags


@click.command(cls=Command)
@data_options
@click.option("-c", "--config", metavar="CONFIG", help="The config to check the data with [config.yml, else default].")
@click.option("--fail-on-warnings", is_flag=True, help="Let a warning fail the build too.")
@click.option("--ignore", multiple=True, metavar="RULE...", help=f"Rules to leave out: {', '.join(linting.RULES)}.")
@click.option("--judge", default="lite", metavar="CONFIG", help="The pipeline that looks for wrong labels [lite].")
@seed_option
@ignored_flags("--max-history N")
@plugin_option
def validate(
    read_data: ReadData,
    config: str | None,
    fail_on_warnings: bool,
    ignore: Sequence[str],
    judge: str,
    seed: int,
    plugins: Sequence[str],
) -> None:
    """Find conflicts, wrong labels and other faults in training data."""
    read_data = cache(read_data)
    with show_progress() as progress:
        findings = linting.validate(
            read_data,
            config or default_config(),
            judge=judge,
            ignore=ignore,
            seed=seed,
            plugins=plugins,
            progress=progress,
        )
    # The errors come last, where the end of a long log shows them.
    for finding in sorted(findings, key=lambda finding: finding.severity == "error"):
        click.secho(str(finding), fg="red" if finding.severity == "error" else None)
    errors = sum(finding.severity == "error" for finding in findings)
    data = read_data()
    checked = f"{len(data.examples):,} examples" + (f" and {len(data.templates):,} templates" if data.templates else "")
    click.echo(f"Checked {checked}. Errors: {errors:,}, warnings: {len(findings) - errors:,}.")
    if errors or (findings and fail_on_warnings):
        raise click.exceptions.Exit(1)
