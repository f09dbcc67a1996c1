"""Streams a log of JSON lines: parse results, Rasa's events, or whole conversations. It may be gzipped."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from nlupipe.errors import Location, NlupipeError

MAX_LINE_LENGTH = 4 * 2**20
EXPECTED_RECORD = (
    'Each line must be one parse result, as in {"text": "hi", "intent": {"name": "greet"}, "entities": []}.'
)
# As seconds, such a timestamp lies past the year 5000.
_MILLISECONDS_FROM = 10**11
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


class LoggedResult(NamedTuple):
    """One message of a log, with the answer that it got."""

    place: Location
    text: str
    result: dict[str, Any]
    reference_time: str | None
    timezone: str | None


def read_results(path: Path) -> Iterator[LoggedResult]:
    """The messages of a log, in order. Raises at the first broken line."""
    for place, line in read_lines(path):
        yield from results_in(line, place)


def read_lines(path: Path) -> Iterator[tuple[Location, str]]:
    """Each line of a file, which is unpacked if its name ends in `.gz`. Pass a line to `checked_text` before use."""
    name, open_file = str(path), gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with open_file(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as file:
            for number in count(1):
                line, place = file.readline(MAX_LINE_LENGTH + 1), Location(name, number)
                if not line:
                    return
                if len(line) > MAX_LINE_LENGTH:
                    raise NlupipeError(
                        f"the line is over the limit of {MAX_LINE_LENGTH >> 20} MB. Write one message a line.", place
                    )
                yield place, line
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise NlupipeError(f"cannot read it: {cause}.", Location(name)) from error


def checked_text(line: str, place: Location) -> str:
    """The line without the space around it. Raises if its bytes were not UTF-8 text."""
    if _NOT_TEXT.search(line):
        raise NlupipeError("the line is not UTF-8 text. Save the file as UTF-8.", place)
    return line.strip().removeprefix("\ufeff")  # Files that were joined end to end hold their mark again.


def results_in(line: str, place: Location) -> list[LoggedResult]:
    """The messages in one line, each with its answer and time."""
    with reading_record(place):
        return [_logged(record, place) for record in _messages(line, place)]


def texts_in(line: str, place: Location, key: str = "text") -> list[str]:
    """Only the texts of `results_in`, which may stand under another key."""
    with reading_record(place):
        return [_text(record, key) for record in _messages(line, place)]


@contextmanager
def reading_record(place: Location) -> Iterator[None]:
    """Turns the error of a missing or mistyped key in the block into one that names the line."""
    try:
        yield
    except KeyError as error:
        raise NlupipeError(f"the line lacks the key {error}. {EXPECTED_RECORD}", place) from error
    except (AttributeError, TypeError, ValueError, OverflowError, OSError) as error:
        raise NlupipeError(f"the line is no parse result ({error}). {EXPECTED_RECORD}", place) from error


def _messages(line: str, place: Location) -> list[dict[str, Any]]:
    """None in an empty line or an event of the bot's, and several in a list or a conversation."""
    if not (content := checked_text(line, place)):
        return []
    if content in ("{", "[", "[{"):
        raise NlupipeError("the JSON is spread over several lines. Put each record on one, as 'jq -c' does.", place)
    try:
        return list(filter(_is_message, _records(json.loads(content))))
    except (json.JSONDecodeError, RecursionError) as error:
        raise NlupipeError(f"the line is not JSON. {EXPECTED_RECORD}", place) from error


def _records(value: Any) -> Iterator[dict[str, Any]]:
    match value:
        case {"sender_id": _, "events": list(items)} | list(items):  # The first is what Rasa's tracker route gives.
            for item in items:
                yield from _records(item)
        case dict():
            yield value
        case _:
            raise TypeError("it holds a value that is no JSON object")


def _is_message(record: dict[str, Any]) -> bool:
    """Rasa also logs reminders, triggered intents and messages without text as the user's. No NLU saw those."""
    if not record.get("event"):
        return True
    has_text = record.get("text") or (record.get("parse_data") or {}).get("text")
    return bool(record["event"] == "user" and has_text and not (record.get("metadata") or {}).get("is_external"))


def _logged(record: dict[str, Any], place: Location) -> LoggedResult:
    moment, zone = record.get("reference_time") or record.get("timestamp"), record.get("timezone")
    if isinstance(moment, int | float):
        seconds = moment / 1000 if moment > _MILLISECONDS_FROM else moment
        moment = datetime.fromtimestamp(seconds, UTC).astimezone().isoformat()
    result = record.get("parse_data", record)
    return LoggedResult(place, _text(record), result, moment and str(moment), zone and str(zone))


def _text(record: dict[str, Any], key: str = "text") -> str:
    text = (record.get("parse_data") or {}).get(key) or record[key]
    if not isinstance(text, str):
        raise TypeError("its text is not a string")
    return text
