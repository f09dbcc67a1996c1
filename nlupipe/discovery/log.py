"""What users wrote, from a text file, a table or a log of parse results, with repeats merged."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path

from nlupipe.core.examples import sentence_key
from nlupipe.core.training import Progress
from nlupipe.data.logs import checked_text, read_lines, texts_in
from nlupipe.errors import Location, NlupipeError, Problem, shortened_list, warn
from nlupipe.io.sheets import Record, Sheet, TextSheet
from nlupipe.io.sources import DataFile
from nlupipe.io.tables import (
    TABLE_SUFFIXES,
    TEXT_HEADERS,
    MissingColumns,
    find_header,
    first_full_row,
    header_key,
    read_table,
)
from nlupipe.limits import MAX_TEXT_LENGTH

MAX_LOG_MESSAGES = 1_000_000
_LINES_THAT_TELL_THE_FORMAT = 50
_PROGRESS_EVERY = 10_000
_CELLS_SHOWN = 12
_NAME_IT = "Say where the messages are with --log-column."
_JSON_START = re.compile(r"\s*\[?\s*\{")
_PAYLOAD = re.compile(r"/[^\s{]+\s*(\{.*\})?", re.DOTALL)
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")

_Entry = tuple[Location, str] | Problem


@dataclass(slots=True)
class LoggedText:
    """A message, and every line of the log that says the same: letter case, spacing and closing punctuation aside."""

    text: str
    lines: list[int]

    @property
    def count(self) -> int:
        """How often it was said."""
        return len(self.lines)


@dataclass
class Log:
    """The different messages of a log, in the order in which they first appear."""

    texts: list[LoggedText] = field(default_factory=list)

    @classmethod
    def of(cls, messages: Iterable[tuple[int, str]]) -> "Log":
        """Merges messages, given with their line numbers. Empty ones and buttons' payloads are no one's words."""
        merged: dict[str, LoggedText] = {}
        for line, message in messages:
            text = " ".join(_HALF_A_PAIR.sub("\ufffd", message).split())
            if text and not _PAYLOAD.fullmatch(text):
                key = sentence_key(text)
                if (known := merged.get(key)) is None:
                    merged[key] = LoggedText(text, [line])
                else:
                    known.lines.append(line)
        return cls(list(merged.values()))


def read_log(path: str | PathLike[str], column: str | None = None, progress: Progress = lambda status: None) -> Log:
    """Reads a text file with a message a line, a table, or JSON lines as `serve --log-messages` and Rasa write them.

    `column` says where the messages are, if not in the usual place: a table's header or column number, or a JSON key.
    Broken lines are left out with a warning. Raises `NlupipeError` if most lines are broken, or none has a message.
    """
    file = Path(path)
    log = Log.of(_usable(_entries(file, column), progress))
    if not log.texts:
        raise NlupipeError("the log holds no message. Name a file with one message a line.", Location(str(file)))
    return log


def _usable(entries: Iterable[_Entry], progress: Progress) -> Iterator[tuple[int, str]]:
    good, broken, first_problem = 0, 0, None
    for entry in entries:
        if not isinstance(entry, Problem) and len(entry[1]) > MAX_TEXT_LENGTH:
            entry = Problem(f"the message is over the limit of {MAX_TEXT_LENGTH:,} characters.", entry[0])
        if isinstance(entry, Problem):
            broken, first_problem = broken + 1, first_problem or entry
            continue
        place, text = entry
        good += 1
        if good > MAX_LOG_MESSAGES:
            raise NlupipeError(f"the log has over {MAX_LOG_MESSAGES:,} messages. Take its newest part.", place)
        if good % _PROGRESS_EVERY == 0:
            progress(f"Read {good:,} messages")
        yield place.line or 0, text
    if first_problem and broken >= good:
        raise NlupipeError([first_problem])
    if first_problem:
        left_out = f"Left out: this line and {broken - 1:,} more." if broken > 1 else "This line is left out."
        warn(f"{first_problem.message} {left_out}", first_problem.location)


def _entries(file: Path, column: str | None) -> Iterator[_Entry]:
    if file.suffix.lower() in TABLE_SUFFIXES:
        return _rows(file, column)
    lines = ((place, line) for place, line in read_lines(file) if not line.isspace())
    top = list(islice(lines, _LINES_THAT_TELL_THE_FORMAT))
    named_json = {".json", ".jsonl", ".ndjson"}.intersection(map(str.lower, file.suffixes))
    if named_json or 2 * sum(bool(_JSON_START.match(line)) for _, line in top) > len(top):
        return _by_line(chain(top, lines), partial(texts_in, key=column or "text"))
    is_named_table = file.suffix.lower() == ".gz" and Path(file.stem).suffix.lower() in TABLE_SUFFIXES
    if column or is_named_table or _starts_as_a_table("".join(line for _, line in top)):
        return _rows(file, column)
    return _by_line(chain(top, lines), lambda line, place: [checked_text(line, place)])


def _by_line(lines: Iterable[tuple[Location, str]], read: Callable[[str, Location], list[str]]) -> Iterator[_Entry]:
    for place, line in lines:
        try:
            yield from [(place, text) for text in read(line, place)]
        except NlupipeError as error:
            hint = f" {_NAME_IT}" if isinstance(error.__cause__, KeyError) else ""
            yield Problem(error.problems[0].message + hint, place)


def _starts_as_a_table(start: str) -> bool:
    """Excel gives a table with tabs the ending .txt."""
    sheet = TextSheet("", start, lambda: start)
    header = find_header(sheet, {"text": TEXT_HEADERS}, ["text"])
    if header is None or len(header.cells) == 1:
        return False
    below = [len(cells) for line, cells in sheet.top(header.separator) if line > header.line]
    return 2 * below.count(len(header.cells)) > len(below) and (header.line == 1 or header.separator == "\t")


def _rows(file: Path, column: str | None) -> Iterator[_Entry]:
    if file.suffix.lower() == ".gz":
        raise NlupipeError("a table cannot be read while it is packed. Unpack it.", Location(str(file)))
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


def _numbered_column(sheet: Sheet, number: int) -> Iterator[_Entry]:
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
    message = f"the table has no column {described}. Its first row has {shown or 'nothing'}. {_NAME_IT}"
    return NlupipeError(message, Location(sheet.name, line))


def _has_one_column(sheet: Sheet) -> bool:
    tops = ([sum(map(bool, row.cells)) for row in sheet.top(separator)] for separator in sheet.separators)
    return all(sum(filled > 1 for filled in top) <= top.count(1) for top in tops)
