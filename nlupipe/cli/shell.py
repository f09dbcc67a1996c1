"""`nlupipe shell`."""

from collections.abc import Sequence
from contextlib import suppress

import click

import nlupipe
from nlupipe.cli.display import render
from nlupipe.cli.group import Command
from nlupipe.cli.options import model_option, plugin_option, request_options
from nlupipe.serving.answers import Options


@click.command(cls=Command)
@model_option
@request_options
@plugin_option
def shell(model_path: str, options: Options, plugins: Sequence[str]) -> None:
    """Type messages, and see how a model understands them."""
    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives input() a history
    path = nlupipe.find_model(model_path)
    model = nlupipe.load(path, plugins)

    def parse(text: str) -> nlupipe.Result:
        return model.parse(text, explain=options.explain, **options.request())

    parse("")  # A bad time or zone ends the command, instead of failing each message.
    click.echo(f"Loaded {path}. Type a message, or /stop to leave.", err=True)
    with suppress(EOFError, KeyboardInterrupt):
        while (text := input("> ")).strip() != "/stop":
            try:
                click.echo(render(parse(text)) + "\n")
            except nlupipe.NlupipeError as error:
                click.echo(f"error: {error}", err=True)
