"""The rows and cells of a CSV or TSV file, or of each sheet of a workbook."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, Protocol

from nlupipe.errors import Location, NlupipeError, warn
from nlupipe.io.files import MAX_FILE_BYTES
from nlupipe.io.spreadsheets import unguarded

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MAX_CELLS = 20_000_000
_TOP_LINES = 30


class Record(NamedTuple):
    """One row as the file has it: the line on which it starts, and its cells without spaces around them."""

    line: int
    cells: list[str]


class Sheet(Protocol):
    """A grid of text, in which the header has yet to be found."""

    @property
    def name(self) -> str:
        """What messages call it: the file, and the sheet if the workbook has several."""

    @property
    def separators(self) -> Sequence[str]:
        """Those that may stand between its cells, the likeliest first."""

    def top(self, separator: str) -> list[Record]:
        """The first rows, among which the header must be."""

    def below(self, line: int, separator: str, width: int, *, lenient: bool = False) -> list[Record]:
        """The rows after that line, in a table of `width` columns. With `lenient`, broken quoting is a warning."""


@dataclass
class TextSheet:
    """A CSV or TSV file."""

    name: str
    start: str
    read: Callable[[], str]
    """Gives the whole text, which is not needed to find that a large table is of another kind."""
    separators = (",", "\t", ";", "|")

    def top(self, separator: str) -> list[Record]:
        """The first lines, each split by itself, since a title may hold an open quote."""
        return _line_by_line(self._top_lines, 1, separator)

    def below(self, line: int, separator: str, width: int, *, lenient: bool = False) -> list[Record]:
        """The rows after that line. Raises where a quote is not closed, or takes in the rows after it."""
        try:
            records = list(self._split(line, separator, quoted=True))
            self._check_quotes(records, separator, width)
        except NlupipeError as error:
            if separator == "\t":  # Much TSV has no quoting: a quote is just text.
                return list(self._split(line, separator, quoted=False))
            if not lenient:
                raise
            lines = self.read().split("\n")[line:]
            warn("a quote is not closed, so each line is read as a row of its own.", error.problems[0].location)
            return _line_by_line(lines, line + 1, separator)
        return records

    @cached_property
    def _top_lines(self) -> list[str]:
        return [line.rstrip("\n") for line in islice(io.StringIO(self.start, newline=None), _TOP_LINES)]

    def _split(self, after: int, separator: str, *, quoted: bool) -> Iterator[Record]:
        lines = islice(io.StringIO(self.read()), after, None)
        reader = csv.reader(
            lines,
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        line = after + 1
        try:
            for cells in reader:
                yield _record(line, cells)
                line = after + reader.line_num + 1
        except csv.Error as error:
            raise self._broken_quoting(str(error), line) from error

    def _check_quotes(self, records: list[Record], separator: str, width: int) -> None:
        """Two stray quotes make one cell of all the rows between them, which then has lines that look like rows."""
        spanning = [record for record in records if width > 1 and any("\n" in cell for cell in record.cells)]
        known = {(at, cell) for record in records for at, cell in enumerate(record.cells) if cell} if spanning else ()
        for line, cells in spanning:
            rows = [row.split(separator) for row in separator.join(cells).split("\n") if row.strip()]
            if any(len(row) < width for row in rows):
                continue
            # A comma in a sentence is common, so it counts only if what follows it is a value of that column too.
            spanned = next(at for at, cell in enumerate(cells) if "\n" in cell)
            swallowed = [(width - 1, row[-1]) for row in rows[:-1]] if spanned < width - 1 else []
            swallowed += [(0, row[0]) for row in rows[1:]] if spanned else []
            if separator == "\t" or any((at, cell.strip()) in known for at, cell in swallowed):
                raise self._broken_quoting(f"a quote takes in {len(rows)} rows", line)

    def _broken_quoting(self, cause: str, line: int) -> NlupipeError:
        return NlupipeError(
            f'broken quoting in the row that starts here ({cause}). Close each quote, and write "" for one in a cell.',
            Location(self.name, line),
        )


def _line_by_line(lines: list[str], first: int, separator: str) -> list[Record]:
    limit = csv.field_size_limit()
    split = (next(csv.reader([line[:limit]], delimiter=separator, skipinitialspace=True), []) for line in lines)
    return [_record(number, cells) for number, cells in enumerate(split, first)]


def _record(line: int, cells: list[str]) -> Record:
    return Record(line, [unguarded(cell.strip()) for cell in cells])


@dataclass
class WorkbookSheet:
    """One sheet of a workbook. A row's line is its number in the spreadsheet."""

    name: str
    records: list[Record]
    separators = ("",)

    def top(self, separator: str) -> list[Record]:
        """The first rows that are not empty."""
        return self.records[:_TOP_LINES]

    def below(self, line: int, separator: str, width: int, *, lenient: bool = False) -> list[Record]:
        """The rows after that one. Cells beside the table are notes."""
        return [Record(record.line, record.cells[:width]) for record in self.records if record.line > line]


def workbook_sheets(content: bytes, file: str) -> list[Sheet]:
    """The visible sheets that hold anything, of a workbook of Excel or LibreOffice."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        if _unpacked_size(content) > MAX_FILE_BYTES:
            raise NlupipeError(f"the workbook unpacks to over {MAX_FILE_BYTES >> 20} MB. Split it.", Location(file))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        has_merges = not file.lower().endswith((".ods", ".xlsb"))
        grids = {
            sheet.name: _records(workbook.get_sheet_by_name(sheet.name, load_merged_cells=has_merges), file, has_merges)
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except PasswordError as error:
        raise NlupipeError("the workbook has a password. Save a copy without one.", Location(file)) from error
    except (CalamineError, zipfile.BadZipFile) as error:
        raise NlupipeError(f"cannot read the workbook ({error}). Save it again as .xlsx.", Location(file)) from error
    filled = {name: records for name, records in grids.items() if records}
    return [WorkbookSheet(file if len(filled) == 1 else f"{file}[{name}]", rows) for name, rows in filled.items()]


def _unpacked_size(content: bytes) -> int:
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return len(content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return sum(member.file_size for member in archive.infolist())


def _records(sheet: "CalamineSheet", file: str, has_merges: bool) -> list[Record]:
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > MAX_CELLS:
        cause = f"the sheet '{sheet.name}' reaches row {last_row + 1:,} and column {last_column + 1:,}"
        raise NlupipeError(f"{cause}, over the limit of {MAX_CELLS:,} cells. Delete stray cells.", Location(file))
    grid = sheet.to_python(skip_empty_area=False)
    # A cell that is merged downwards holds for each of its rows, as an intent beside its examples does.
    for (top, left), (bottom, _) in (has_merges and sheet.merged_cell_ranges) or ():
        for row in grid[top + 1 : bottom + 1]:
            row[left : left + 1] = grid[top][left : left + 1]
    filled = ((line, row) for line, row in enumerate(grid, 1) if row.count("") < len(row))
    records = (Record(line, [_as_shown(cell) for cell in row]) for line, row in filled)
    return [record for record in records if any(record.cells)]


def _as_shown(cell: object) -> str:
    """A workbook keeps the id 7 as 7.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, bool):
        return str(cell).lower()
    return cell.isoformat() if isinstance(cell, date | time) else str(cell).strip()
