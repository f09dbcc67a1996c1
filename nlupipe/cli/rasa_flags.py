"""Flags of Rasa's commands that mean nothing here. They are taken, so that a team's scripts keep running."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

_Command = TypeVar("_Command", bound=Callable[..., Any])


def ignored_flags(*flags: str) -> Callable[[_Command], _Command]:
    """Each is written as in a usage line: `--force`, or `--runs N` if it takes a value.

    List only flags whose absence changes no result and opens no access.
    """

    def add(command: _Command) -> _Command:
        for flag, _, value in (
            flag.partition(" ") for flag in ("-v", "--verbose", "-vv", "--quiet", "--logging-config-file FILE", *flags)
        ):
            command = click.option(
                flag, f"rasa{flag.replace('-', '_')}", is_flag=not value, hidden=True, expose_value=False
            )(command)
        return command

    return add
