"""Streams a log of JSON lines: parse results, Rasa's events, or whole conversations. It may be gzipped."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from nlupipe.errors import Location, NlupipeError

MAX_LINE_BYTES = 4 * 2**20
EXPECTED_RECORD = (
    'Each line must be one parse result, as in {"text": "hi", "intent": {"name": "greet"}, "entities": []}.'
)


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


def read_lines(path: Path) -> Iterator[tuple[Location, bytes]]:
    """Each line of a file, which is unpacked if its name ends in `.gz`."""
    name = str(path)
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            for number in count(1):
                line, place = file.readline(MAX_LINE_BYTES + 1), Location(name, number)
                if not line:
                    return
                if len(line) > MAX_LINE_BYTES:
                    raise NlupipeError(
                        f"the line is over the limit of {MAX_LINE_BYTES >> 20} MB. {EXPECTED_RECORD}", place
                    )
                yield place, line
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise NlupipeError(f"cannot read it: {cause}.", Location(name)) from error


def results_in(line: bytes, place: Location) -> list[LoggedResult]:
    """The messages in one line: none in an empty line or an event of the bot's, several in a conversation."""
    with reading_record(place):
        return [_logged(record, place) for record in _records(line, place) if _is_message(record)]


@contextmanager
def reading_record(place: Location) -> Iterator[None]:
    """Turns the error of a missing or mistyped key in the block into one that names the line."""
    try:
        yield
    except KeyError as error:
        raise NlupipeError(f"the line lacks the key {error}. {EXPECTED_RECORD}", place) from error
    except (AttributeError, TypeError, ValueError, OverflowError, OSError) as error:
        raise NlupipeError(f"the line is no parse result ({error}). {EXPECTED_RECORD}", place) from error


def _records(line: bytes, place: Location) -> list[Any]:
    """A line holds one record, or a whole conversation as Rasa's tracker route gives it."""
    try:
        if not (content := line.decode("utf-8-sig").strip()):
            return []
        record = json.loads(content)
    except UnicodeDecodeError as error:
        raise NlupipeError("the file is not UTF-8 text. Save it as UTF-8.", place) from error
    except (ValueError, RecursionError) as error:
        raise NlupipeError(f"the line is not JSON. {EXPECTED_RECORD}", place) from error
    match record:
        case {"sender_id": _, "events": list(events)}:
            return events
    return [record]


def _is_message(record: dict[str, Any]) -> bool:
    """Rasa also logs reminders, triggered intents and messages without text as the user's. No NLU saw those."""
    if not record.get("event"):
        return True
    has_text = record.get("text") or (record.get("parse_data") or {}).get("text")
    return bool(record["event"] == "user" and has_text and not (record.get("metadata") or {}).get("is_external"))


def _logged(record: dict[str, Any], place: Location) -> LoggedResult:
    result = record.get("parse_data", record)
    text = result.get("text") or record["text"]
    if not isinstance(text, str):
        raise TypeError("its text is not a string")
    moment, zone = record.get("reference_time") or record.get("timestamp"), record.get("timezone")
    if isinstance(moment, int | float):
        moment = datetime.fromtimestamp(moment, UTC).astimezone().isoformat()
    return LoggedResult(place, text, result, moment and str(moment), zone and str(zone))
