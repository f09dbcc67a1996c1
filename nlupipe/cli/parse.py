"""`nlupipe parse`."""

import os
import sys
from collections.abc import Iterable, Sequence
from io import BufferedIOBase
from typing import cast

import click

import nlupipe
from nlupipe.cli.display import render
from nlupipe.cli.group import Command
from nlupipe.cli.options import model_option, plugin_option, request_options
from nlupipe.errors import logger
from nlupipe.serving.answers import Failure, Options, to_json
from nlupipe.serving.bulk import Line, Output, decode_line, parse_batches, read_batches

_MAX_FAILURES_NAMED = 10


@click.command(cls=Command)
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@model_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON result a line.")
@request_options
@click.option("-j", "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Parse in N processes [1].")
@plugin_option
def parse(
    texts: Sequence[str],
    model_path: str,
    as_json: bool,
    options: Options,
    jobs: int,
    plugins: Sequence[str],
) -> None:
    """Parse each TEXT, or each line of standard input.

    A line that cannot be parsed gets an error in its place. The rest go on, and the exit status is 2.
    """
    batches: Iterable[list[Line]]
    if texts:
        batches, jobs = [[decode_line(os.fsencode(text)) for text in texts]], 1
    else:
        batches = read_batches(cast(BufferedIOBase, sys.stdin.buffer))
    printer = _Printer("text" if texts else "line", as_json)
    show = to_json if as_json else _for_people
    try:
        parse_batches(nlupipe.find_model(model_path), plugins, batches, options, show, printer.write, jobs)
    except BrokenPipeError:
        # The reader has all that it wants, as `head` does. Python would complain when it flushes the rest at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    if printer.failed:
        raise nlupipe.NlupipeError(f"{printer.failed:,} of {printer.done:,} could not be parsed.")


def _for_people(answer: nlupipe.Result | Failure) -> str:
    return click.style("(not parsed)", fg="red") if isinstance(answer, Failure) else render(answer)


class _Printer:
    def __init__(self, unit: str, as_json: bool) -> None:
        self._unit = unit
        self._as_json = as_json
        self.done = 0
        self.failed = 0

    def write(self, output: Output) -> None:
        # JSON has no colours for click to search for and strip.
        click.echo("\n".join(output.shown), color=self._as_json or None)
        for position, failure in output.failures.items():
            self.failed += 1
            if self.failed <= _MAX_FAILURES_NAMED:
                hint = " Run again with --debug to see where." if failure.stack else ""
                click.echo(f"{self._unit} {self.done + position + 1}: {failure.reason}{hint}", err=True)
                if failure.stack:
                    logger.debug("%s", failure.stack)
        self.done += len(output.shown)
