"""Tables as people save them: CSV, TSV or a workbook, with a title, headers in any case, and empty rows."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from nlupipe.errors import Location, NlupipeError, Problem, warn
from nlupipe.io.sheets import WORKBOOK_SUFFIXES, Record, Sheet
from nlupipe.io.sources import DataFile

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", *WORKBOOK_SUFFIXES)
TEXT_HEADERS = ("text", "utterance", "sentence", "query", "question", "message", "phrase", "example", "input")
INTENT_HEADERS = ("intent", "intent_name", "label_text", "label", "category", "class", "intents", "labels", "tag")

Columns = Mapping[str, Sequence[str]]
"""For each column that is wanted, the headers that it may have, best first."""


class MissingColumns(NlupipeError):
    """No row near the top of a table names the columns that are required."""


class Header(NamedTuple):
    """Where a table starts, and which of its columns are the wanted ones."""

    line: int
    """Of the header row. For a table with none, the line before its first row."""
    separator: str
    cells: list[str]
    positions: dict[str, int]


class Row(NamedTuple):
    """One row of a table."""

    cells: dict[str, str]
    """By the names of the wanted columns. Empty text where the table or the row has none."""
    location: Location
    others: dict[str, str]
    """The other columns that have a header, by that header. Where several share one, their cells are its lines."""


def read_table(
    source: DataFile | str | PathLike[str], columns: Columns, required: Collection[str], *, lenient: bool = False
) -> list[Row]:
    """The rows of a CSV or TSV file, or of all the sheets of a workbook that have the required columns.

    `columns` maps each name that you want in `Row.cells` to the headers that it may have. Raises `MissingColumns` if
    no sheet has all of `required`, and `NlupipeError` with every row that could be misread. With `lenient`, as for a
    log, such rows are left out with a warning.

        for row in read_table("log.xlsx", {"text": TEXT_HEADERS}, required=["text"]):
            print(row.location.line, row.cells["text"])
    """
    file = source if isinstance(source, DataFile) else DataFile(Path(source))
    rows: list[Row] = []
    unread = []
    for sheet in file.sheets:
        header = find_header(sheet, columns, required)
        if header and header.positions.keys() >= set(required):
            rows += rows_below(header, sheet, columns, lenient=lenient)
            continue
        missing = [name for name in required if header is None or name not in header.positions]
        needs = " and ".join(f"no {name} column (headed {', '.join(map(repr, columns[name]))})" for name in missing)
        place = Location(sheet.name, header.line if header else 1)
        unread.append(Problem(f"the table has {needs}. Name the columns so in its header row.", place))
    if unread and len(unread) == len(file.sheets):
        raise MissingColumns(unread)
    for cause, location in unread:
        warn(f"left out, because {cause}", location)
    return rows


def find_header(sheet: Sheet, columns: Columns, required: Collection[str]) -> Header | None:
    """The first of the top rows that names the most of the required columns, if any names one."""
    candidates = []
    for separator in sheet.separators:
        top = sheet.top(separator)
        widest = first_full_row(top)
        for record in top:
            positions = _positions(record.cells, columns, by_last_word=record is widest)
            if count := len(positions.keys() & required):
                rank = (count, -record.line, len(record.cells))
                candidates.append((rank, Header(record.line, separator, record.cells, positions)))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def first_full_row(records: Sequence[Record]) -> Record | None:
    """The first row below any title: one with several cells, and as many as most rows have."""
    filled = sorted(count for record in records if (count := sum(map(bool, record.cells))))
    usual = max(2, filled[len(filled) // 2]) if filled else 2
    return next((record for record in records if sum(map(bool, record.cells)) >= usual), None)


def rows_below(header: Header, sheet: Sheet, columns: Collection[str], *, lenient: bool = False) -> list[Row]:
    """The rows that are not empty. Raises all their problems at once or, with `lenient`, warns of them."""
    keys = [header_key(cell) for cell in header.cells]
    problems = [
        Problem(f"two columns are headed '{header.cells[position]}'. Rename one.", Location(sheet.name, header.line))
        for position in header.positions.values()
        if keys[position] and keys.count(keys[position]) > 1
    ]
    if problems:
        raise NlupipeError(problems)
    unwanted = [(at, name) for at, name in enumerate(header.cells) if name and at not in header.positions.values()]
    rows = []
    for line, cells in sheet.below(header.line, header.separator, len(keys), lenient=lenient):
        location = Location(sheet.name, line)
        if any(cells[len(keys) :]):
            cause = f"the row has {len(cells)} cells, and the table {len(keys)} columns"
            problems.append(Problem(f"{cause}. Quote a cell that holds {header.separator!r}.", location))
        elif any(cells) and not _repeats_header(cells, keys, header):
            cells += [""] * (len(keys) - len(cells))
            others: dict[str, str] = {}
            for at, name in unwanted:
                others[name] = f"{others[name]}\n{cells[at]}".strip() if name in others else cells[at]
            found = {name: cells[at] for name, at in header.positions.items()}
            rows.append(Row(dict.fromkeys(columns, "") | found, location, others))
    if problems and not lenient:
        raise NlupipeError(problems)
    if problems:
        warn(f"{problems[0].message} Rows with such a fault are left out ({len(problems):,}).", problems[0].location)
    return rows


def header_key(header: str) -> str:
    """The form in which two headers are equal: letter case, accents, spaces and punctuation aside."""
    return "".join(_words(header)) or header.strip()


def _words(header: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header)
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(sign))
    return re.findall(r"[^\W_]+", bare.casefold())


def _positions(cells: list[str], columns: Columns, *, by_last_word: bool) -> dict[str, int]:
    """With `by_last_word`, "User messages" is the column `message` too, unless another is headed like that."""
    short = [cell if len(cell) < 100 else "" for cell in cells]
    keys = [header_key(cell) for cell in short]
    wanted = {name: [header_key(header) for header in headers] for name, headers in columns.items()}
    positions = {name: keys.index(key) for name, own in wanted.items() for key in own[::-1] if key in keys}
    if by_last_word:
        last_words = [words[-1].removesuffix("s") if 0 < len(words) <= 3 else None for words in map(_words, short)]
        for name, own in wanted.items():
            alike = [at for at, word in enumerate(last_words) if word in own and at not in positions.values()]
            if len(alike) == 1:
                positions.setdefault(name, alike[0])
    return positions


def _repeats_header(cells: list[str], keys: list[str], header: Header) -> bool:
    """Tables that were joined end to end hold their header again."""
    return len(cells) == len(keys) and cells[0] == header.cells[0] and list(map(header_key, cells)) == keys
