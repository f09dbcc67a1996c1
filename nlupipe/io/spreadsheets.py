"""Writing CSV whose cells stay text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from nlupipe.io.files import write_text

_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")


def write_csv(path: Path, rows: Iterable[Iterable[object]], delimiter: str = ",") -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front. Numbers stay numbers."""
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    write_text(path, content.getvalue())


def unguarded(cell: str) -> str:
    """The cell without the apostrophe that `write_csv` puts before a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
