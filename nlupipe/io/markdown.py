"""Tables in Markdown."""

from collections.abc import Iterable, Sequence


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]], figures: int = 0) -> list[str]:
    """Its lines. The last `figures` columns are aligned right."""
    rule = ["---"] * (len(header) - figures) + ["---:"] * figures
    return ["| " + " | ".join(map(_cell, row)) + " |" for row in (header, rule, *rows)]


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")
