"""`nlupipe discover`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

import nlupipe
from nlupipe.cli.group import Command
from nlupipe.cli.options import model_option, plugin_option
from nlupipe.cli.progress import show_progress

if TYPE_CHECKING:
    from nlupipe.discovery import Group

_EXAMPLES = 3
_SHOWN_CHARACTERS = 120

log_argument = click.argument("log", type=click.Path(dir_okay=False, path_type=Path))
log_column_option = click.option(
    "--log-column", metavar="NAME", help="The messages' column, by header or number, or their JSON key."
)


@click.command(cls=Command)
@model_option
@log_argument
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, with every group and its lines.")
@click.option("--limit", type=click.IntRange(0), default=15, metavar="N", help="Show N groups of each kind [15].")
@log_column_option
@plugin_option
def discover(
    model_path: str, log: Path, as_json: bool, limit: int, log_column: str | None, plugins: Sequence[str]
) -> None:
    """Group the messages of LOG by meaning, and show what the bot has no intent for.

    LOG is a text file with a message a line, a table, or JSON lines as 'serve --log-messages' writes them.
    """
    from nlupipe import discovery

    model = nlupipe.load(model_path, plugins)
    with show_progress() as progress:
        found = discovery.discover(model, discovery.read_log(log, log_column, progress), progress=progress)
    if as_json:
        click.echo(json.dumps(found.to_dict()))
        return
    total = found.count
    new = [group for group in found.groups if group.is_new]
    known = sorted((group for group in found.groups if not group.is_new), key=lambda group: -group.count)
    _show("New: the bot seems to have no intent for these", new, limit, total, _EXAMPLES)
    _show("Known: these seem to belong to an intent", known, limit, total, 1)
    shares = [sum(group.count for group in groups) / total for groups in (new, known)]
    click.echo(
        f"Messages: {total:,}, in new groups: {shares[0]:.0%}, in known groups: {shares[1]:.0%}, "
        f"in no clear group: {max(0, 1 - sum(shares)):.0%}. Label them with 'nlupipe review'."
    )


def _show(heading: str, groups: Sequence[Group], limit: int, total: int, examples: int) -> None:
    if not groups:
        return
    click.secho(heading, bold=True)
    for group in groups[:limit]:
        if not group.is_new:
            answer = f"{group.nearest_intent}" + (f", {group.rejected:.0%} rejected" if group.rejected else "")
        elif group.rejected < 0.5:
            answer = f"{1 - group.rejected:.0%} answered, mostly as {group.nearest_intent}"
        else:
            answer = f"{group.rejected:.0%} rejected" + (f", near {group.nearest_intent}" * bool(group.nearest_intent))
        name = click.style(_printable(group.name), bold=True)
        click.echo(f"{group.count:>7,} {group.count / total:>6.1%}  {name}  ({answer})")
        for text in group.texts[:examples]:
            times = f" ({text.count:,} times)" if text.count > 1 else ""
            click.echo(f'{"":18}"{_printable(text.text)}"{times}')
    if len(groups) > limit:
        click.echo(f"{'':16}... and {len(groups) - limit:,} more. Raise --limit to see them.")
    click.echo()


def _printable(text: str) -> str:
    """A user's text must not steer the terminal."""
    shown = "".join(sign if sign.isprintable() else " " for sign in text[:_SHOWN_CHARACTERS])
    return shown + "..." * (len(text) > _SHOWN_CHARACTERS)
