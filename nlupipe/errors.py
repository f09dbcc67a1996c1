"""Problems that a user can fix, each with its place, cause and remedy."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

logger = logging.getLogger("nlupipe")
"""The `nlupipe` logger, whose notes and warnings the commands print."""


class Location(NamedTuple):
    """A file, and perhaps a line in it, counted from 1."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class Problem(NamedTuple):
    """Something that a user can fix. Its message gives the cause, and then the fix."""

    message: str
    location: Location | None = None

    def __str__(self) -> str:
        return self.message if self.location is None else f"{self.location}: {self.message}"


class NlupipeError(Exception):
    """Bad usage, config, data or model. The command line prints it without a traceback and exits with 2."""

    def __init__(self, problems: str | Iterable[Problem], location: Location | None = None) -> None:
        self.problems = [Problem(problems, location)] if isinstance(problems, str) else list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, location: Location | None) -> list[Problem]:
        """Its problems, with that place for those that have none."""
        return [Problem(problem.message, problem.location or location) for problem in self.problems]


def warn(message: str, location: Location | None = None) -> None:
    """Tells the user of something that does not stop the work, through the `nlupipe` logger."""
    # It may quote half of a surrogate pair, which a log file could not hold.
    problem = Problem(message.encode(errors="backslashreplace").decode(), location)
    logger.warning("%s", str(problem).encode(errors="backslashreplace").decode(), extra={"problem": problem})


def suggest(word: object, choices: Iterable[str]) -> str:
    """A sentence that names the nearest of `choices`, or lists them when none is near."""
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in sorted(choices)}
    if nearest := get_close_matches(str(word).lower(), by_lower, n=1):
        return f"Did you mean '{by_lower[nearest[0]]}'?"
    return f"Choose from: {shortened_list(by_lower.values(), 30)}." if by_lower else "There are none to choose from."


def shortened_list(names: Iterable[str], most: int) -> str:
    """The first few names, and how many others there are."""
    listed = list(names)
    return ", ".join(listed[:most]) + (f" and {len(listed) - most:,} more" if len(listed) > most else "")
