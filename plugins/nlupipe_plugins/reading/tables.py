"""Tables as people save them: any usual separator, a title above the header, headers in any case, empty rows."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from nlupipe import Location, NlupipeError, Problem
from nlupipe.plugin import unguarded

Columns = Mapping[str, Sequence[str]]
"""For each column that is wanted, the headers that it may have, best first."""

_SEPARATORS = "\t,;|"
_HEADER_WITHIN_LINES = 30


class Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]
    positions: dict[str, int]


class Row(NamedTuple):
    cells: dict[str, str]
    """By the names of the wanted columns. Empty text where the table or the row has none."""
    location: Location


def find_header(text: str, columns: Columns, required: Collection[str]) -> Header | None:
    """The first of the top lines that names the most of the required columns, if any names one."""
    wanted = {name: [_header_key(header) for header in headers] for name, headers in columns.items()}
    candidates = []
    for number, line in enumerate(islice(io.StringIO(text), _HEADER_WITHIN_LINES), 1):
        for separator in _SEPARATORS:
            try:
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            except csv.Error:
                continue
            keys = [_header_key(cell) for cell in cells]
            positions = {name: keys.index(key) for name, own in wanted.items() for key in own[::-1] if key in keys}
            if count := len(positions.keys() & required):
                # A table of one column is split by commas only, so that "|" and ";" stay in its cells.
                rank = (count, -number, len(cells), separator == ",")
                candidates.append((rank, Header(number, separator, cells, positions)))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def read_table(text: str, file: str, columns: Columns, required: Collection[str]) -> list[Row]:
    """The rows below the header that are not empty. Raises all the table's problems at once."""
    header = find_header(text, columns, required)
    if header is None or not header.positions.keys() >= set(required):
        missing = [name for name in required if header is None or name not in header.positions]
        needs = " and ".join(f"no {name} column (headed {', '.join(map(repr, columns[name]))})" for name in missing)
        raise NlupipeError(
            f"the table has {needs}. Name the columns so in its header row.",
            Location(file, header.line if header else 1),
        )
    keys = [_header_key(cell) for cell in header.cells]
    problems = [
        Problem(f"two columns are headed '{header.cells[position]}'. Rename one.", Location(file, header.line))
        for position in header.positions.values()
        if keys.count(keys[position]) > 1
    ]
    rows = []
    for line, cells in _records(text, file, header):
        if any(cells[len(keys) :]):
            cause = f"the row has {len(cells)} cells, and the header {len(keys)}"
            problems.append(Problem(f"{cause}. Quote a cell that holds {header.separator!r}.", Location(file, line)))
        elif any(cells) and not _repeats_header(cells, keys, header):
            found = {name: unguarded(cells[at]) for name, at in header.positions.items() if at < len(cells)}
            rows.append(Row(dict.fromkeys(columns, "") | found, Location(file, line)))
    if problems:
        raise NlupipeError(problems)
    return rows


def _header_key(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold()) or header.strip()


def _repeats_header(cells: list[str], keys: list[str], header: Header) -> bool:
    """Tables that were joined end to end hold their header again."""
    return len(cells) == len(keys) and cells[0] == header.cells[0].strip() and list(map(_header_key, cells)) == keys


def _records(text: str, file: str, header: Header) -> list[tuple[int, list[str]]]:
    try:
        return list(_split(text, file, header, quoted=True))
    except NlupipeError:
        if header.separator != "\t":
            raise
        return list(_split(text, file, header, quoted=False))  # Much TSV has no quoting: a quote is just text.


def _split(text: str, file: str, header: Header, *, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        islice(io.StringIO(text), header.line, None),
        delimiter=header.separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = header.line + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise NlupipeError(
            f'broken quoting in the row that starts here ({error}). Close each quote, and write "" for one in a cell.',
            Location(file, line),
        ) from error
