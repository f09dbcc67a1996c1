"""The messages of a log that is a table."""

from collections.abc import Iterator
from pathlib import Path

from nlupipe.errors import Location, NlupipeError, shortened_list, warn
from nlupipe.io.sheets import Record, Sheet, TextSheet
from nlupipe.io.sources import DataFile
from nlupipe.io.tables import (
    TEXT_HEADERS,
    MissingColumns,
    find_header,
    first_full_row,
    header_key,
    read_table,
)

_CELLS_SHOWN = 12
COLUMN_HINT = "Say where the messages are with --log-column."


def starts_as_a_table(start: str) -> bool:
    """Excel gives a table with tabs the ending .txt."""
    sheet = TextSheet("", start, lambda: start)
    header = find_header(sheet, {"text": TEXT_HEADERS}, ["text"])
    if header is None or len(header.cells) == 1:
        return False
    below = [len(cells) for line, cells in sheet.top(header.separator) if line > header.line]
    return 2 * below.count(len(header.cells)) > len(below) and (header.line == 1 or header.separator == "\t")


def table_messages(file: Path, column: str | None) -> Iterator[tuple[Location, str]]:
    """Each row's message, from the column with that header or number, or else from the usual one."""
    table = DataFile(file)
    if column and column.isdecimal():
        return (entry for sheet in table.sheets for entry in _numbered_column(sheet, int(column)))
    try:
        rows = read_table(table, {"text": [column] if column else TEXT_HEADERS}, required=["text"], lenient=True)
    except MissingColumns as error:
        if column or not all(map(_has_one_column, table.sheets)):
            raise _no_such_column(table.sheets[0], f"headed '{column or 'text'}'") from error
        records = (record for sheet in table.sheets for record in sheet.below(0, ",", 1, lenient=True))
        return ((table.at(line), ", ".join(filter(None, cells))) for line, cells in records)
    if rows and not column and (rivals := [name for name in rows[0].others if header_key(name) in TEXT_HEADERS]):
        warn(f"the column '{rivals[0]}' is not read, but another is. If that is wrong, pass --log-column.", table.at())
    return ((row.location, row.cells["text"]) for row in rows)


def _numbered_column(sheet: Sheet, number: int) -> Iterator[tuple[Location, str]]:
    separator, first = _widest_reading(sheet)
    if not 1 <= number <= len(first.cells):
        raise _no_such_column(sheet, f"number {number}")
    for line, cells in sheet.below(first.line - 1, separator, len(first.cells), lenient=True):
        if len(cells) >= number and not (line == first.line and header_key(cells[number - 1]) in TEXT_HEADERS):
            yield Location(sheet.name, line), cells[number - 1]


def _widest_reading(sheet: Sheet) -> tuple[str, Record]:
    """The separator that gives the most cells, and the first row below any title."""
    separator = max(sheet.separators, key=lambda sign: sum(len(row.cells) for row in sheet.top(sign)))
    top = sheet.top(separator)
    return separator, first_full_row(top) or next(iter(top), Record(1, []))


def _no_such_column(sheet: Sheet, described: str) -> NlupipeError:
    line, cells = _widest_reading(sheet)[1]
    shown = shortened_list((f"'{cell:.30}'" for cell in cells), _CELLS_SHOWN)
    message = f"the table has no column {described}. Its first row has {shown or 'nothing'}. {COLUMN_HINT}"
    return NlupipeError(message, Location(sheet.name, line))


def _has_one_column(sheet: Sheet) -> bool:
    tops = ([sum(map(bool, row.cells)) for row in sheet.top(separator)] for separator in sheet.separators)
    return all(sum(filled > 1 for filled in top) <= top.count(1) for top in tops)
