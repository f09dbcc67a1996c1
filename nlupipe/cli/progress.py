"""One line of progress on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import click

from nlupipe.core.training import Progress

_SECONDS_BETWEEN_LOG_LINES = 15


@contextmanager
def show_progress() -> Iterator[Progress]:
    """A spinner on a terminal. In a log, a line now and then, so that a quick run prints nothing."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("Starting") as spinner:
            yield lambda status: spinner.update(Text(status))
        return
    last_line = monotonic()

    def log(status: str) -> None:
        nonlocal last_line
        if monotonic() - last_line >= _SECONDS_BETWEEN_LOG_LINES:
            last_line = monotonic()
            click.echo(status, err=True)

    yield log
