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
from nlupipe.discovery.log_tables import COLUMN_HINT, starts_as_a_table, table_messages
from nlupipe.errors import Location, NlupipeError, Problem, warn
from nlupipe.io.tables import TABLE_SUFFIXES
from nlupipe.limits import MAX_TEXT_LENGTH

MAX_LOG_MESSAGES = 1_000_000
_LINES_THAT_TELL_THE_FORMAT = 50
_PROGRESS_EVERY = 10_000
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
    suffix = file.suffix.lower()
    packed = NlupipeError("this log cannot be read while it is packed. Unpack it.", Location(str(file)))
    if suffix == ".zip" or (suffix == ".gz" and Path(file.stem).suffix.lower() in TABLE_SUFFIXES):
        raise packed
    if suffix in TABLE_SUFFIXES:
        return table_messages(file, column)
    lines = ((place, line) for place, line in read_lines(file) if not line.isspace())
    top = list(islice(lines, _LINES_THAT_TELL_THE_FORMAT))
    named_json = {".json", ".jsonl", ".ndjson"}.intersection(map(str.lower, file.suffixes))
    if named_json or 2 * sum(bool(_JSON_START.match(line)) for _, line in top) > len(top):
        return _by_line(chain(top, lines), partial(texts_in, key=column or "text"))
    if column or starts_as_a_table("".join(line for _, line in top)):
        if suffix == ".gz":
            raise packed
        return table_messages(file, column)
    return _by_line(chain(top, lines), lambda line, place: [checked_text(line, place)])


def _by_line(lines: Iterable[tuple[Location, str]], read: Callable[[str, Location], list[str]]) -> Iterator[_Entry]:
    for place, line in lines:
        try:
            yield from [(place, text) for text in read(line, place)]
        except NlupipeError as error:
            hint = f" {COLUMN_HINT}" if isinstance(error.__cause__, KeyError) else ""
            yield Problem(error.problems[0].message + hint, place)
