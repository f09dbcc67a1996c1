"""What the linter reports."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from nlupipe.errors import Location, logger

RULES: dict[str, Literal["error", "warning"]] = {
    "conflict": "error",
    "reading": "warning",
    "duplicate": "warning",
    "wrong-label": "warning",
    "overlap": "warning",
    "unannotated": "warning",
    "starved": "warning",
    "template-syntax": "warning",
    "similar-names": "warning",
    "unused-lookup": "warning",
}


class Finding(NamedTuple):
    """One fault in the data, under the name of the rule that found it."""

    rule: str
    message: str
    location: Location | None

    @property
    def severity(self) -> str:
        """`error` or `warning`."""
        return RULES[self.rule]

    def __str__(self) -> str:
        return f"{f'{self.location}: ' if self.location else ''}{self.severity}: {self.message} [{self.rule}]"


@contextmanager
def warnings_as_findings() -> Iterator[list[Finding]]:
    """Collects what is warned of in the block, such as a file that is left out, in place of logging it."""
    findings: list[Finding] = []

    def collect(record: logging.LogRecord) -> bool:
        if problem := getattr(record, "problem", None):
            findings.append(Finding("reading", *problem))
        return problem is None

    logger.addFilter(collect)
    try:
        yield findings
    finally:
        logger.removeFilter(collect)


def at(location: Location | None) -> str:
    """A place, to end a sentence with."""
    return f"at {location}" if location else "elsewhere"


def quoted(text: str) -> str:
    """A user's text on one line, cut to fit a message."""
    return f'"{" ".join(text.split()):.200}"'
