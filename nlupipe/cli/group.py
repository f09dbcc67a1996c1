"""What all commands share: lazy import, Rasa's way of writing arguments, and errors without a traceback."""

import atexit
import gc
import io
import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from traceback import walk_tb
from typing import Any

import click

from nlupipe.core.garbage import made_to_last
from nlupipe.errors import NlupipeError, logger, suggest

_MAX_PROBLEMS_SHOWN = 50


class LazyGroup(click.Group):
    """`lazy` maps each subcommand's name to its `module:function`. `nested` are the full names of theirs."""

    def __init__(self, lazy: dict[str, str], nested: Iterable[str] = (), **settings: Any) -> None:
        super().__init__(**settings)
        self._lazy = lazy
        self._names = [*lazy, *nested]

    def __call__(self, *arguments: Any, **settings: Any) -> Any:
        """Runs as the program. Python's last searches for cycles would add a tenth to a small bot's training."""
        atexit.register(gc.freeze)
        return self.main(*arguments, **settings)

    def main(self, *arguments: Any, **settings: Any) -> Any:
        """Runs a command line, with its arguments and streams the same on every system."""
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            # Windows gives a pipe or a file its ANSI code page, which has few of the characters that users type.
            if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        # Or click would turn the text "*" into the names of files.
        settings.setdefault("windows_expand_args", False)
        try:
            return super().main(*arguments, **settings)
        finally:
            gc.unfreeze()  # A program that calls a command outlives what that `made_to_last`.

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._lazy)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Suggests a name for a mistyped one, which click cannot among commands that are not imported."""
        if not (ctx.resilient_parsing or args[0].startswith("-") or self.get_command(ctx, args[0])):
            ctx.fail(f"No such command '{args[0]}'. {suggest(args[0], self._names)}")
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._lazy:
            return super().get_command(ctx, cmd_name)
        module, _, name = self._lazy[cmd_name].partition(":")
        with _quiet_interrupt(ctx), made_to_last():  # The imports are most of a quick command's time.
            command: click.Command = getattr(import_module(module), name)
        return command


class Command(click.Command):
    """Takes `--debug`, and several values after one flag as in `-u a.yml b.yml`.

    A command with no arguments of its own also takes Rasa's word `nlu`, as in `train nlu`.
    """

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.params.append(click.Option(["--debug"], is_flag=True, help="Show the traceback of an error."))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Repeats a flag before each of its further values, which is the form that click reads."""
        if any(isinstance(param, click.Argument) for param in self.params):
            return super().parse_args(ctx, args)
        repeatable = {flag for param in self.params if param.multiple for flag in param.opts}
        spelt_out: list[str] = []
        flag = None
        for word in args[1:] if args[:1] == ["nlu"] else args:
            if word.startswith("-"):
                flag = word if word in repeatable else None
            elif flag and spelt_out[-1] != flag:
                spelt_out.append(flag)
            spelt_out.append(word)
        ctx.allow_extra_args = True
        if (strays := super().parse_args(ctx, spelt_out)) and not ctx.resilient_parsing:
            flags = {flag for param in self.params for flag in param.opts}
            hints = [
                f" Name {what} with {flag}." for flag, what in (("-u", "data"), ("-m", "a model")) if flag in flags
            ]
            ctx.fail(f"'{strays[0]}' follows no flag.{''.join(hints)}")
        return strays

    def invoke(self, ctx: click.Context) -> Any:
        debug = ctx.params.pop("debug")
        ctx.with_resource(_notices(debug))
        try:
            with _quiet_interrupt(ctx):
                return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if debug:
                raise
            for line in _error_lines(error):
                click.echo(click.style("error: ", fg="red", bold=True) + line, err=True)
            ctx.exit(2)


@contextmanager
def _quiet_interrupt(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        click.echo("Interrupted.", err=True)
        ctx.exit(130)


def _error_lines(error: Exception) -> list[str]:
    if not isinstance(error, NlupipeError):
        return [f"{_failed_step(error)}{type(error).__name__}: {error}. Run again with --debug to see where."]
    lines = [str(problem) for problem in error.problems]
    hidden = len(lines) - _MAX_PROBLEMS_SHOWN
    return lines[:_MAX_PROBLEMS_SHOWN] + ([f"... and {hidden} more."] if hidden > 0 else [])


def _failed_step(error: Exception) -> str:
    """The place and id of the innermost component that the error passed through, if any."""
    from nlupipe.core.component import Component

    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        step = frame.f_locals.get("self")
        if isinstance(step, Component):
            return f"{frame.f_code.co_filename}:{line}: {type(step).__name__} failed with "
    return ""


@contextmanager
def _notices(debug: bool) -> Iterator[None]:
    """Prints the log for one command, and then leaves logging as the calling program had it."""
    handlers, level, propagate = logger.handlers, logger.level, logger.propagate
    logger.handlers, logger.propagate = [_NoticeHandler()], False
    logger.setLevel(logging.DEBUG if debug else logging.INFO)
    try:
        yield
    finally:
        logger.handlers, logger.propagate = handlers, propagate
        logger.setLevel(level)


class _NoticeHandler(logging.Handler):
    """Prints each warning and note once, however many folds repeat it."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        text = self.format(record)
        if text not in self._shown:
            self._shown.add(text)
            label = click.style("warning: ", fg="yellow") if record.levelno >= logging.WARNING else ""
            click.echo(label + text, file=sys.stderr)
