"""`serve --log-messages`: each parsed message as a JSON line, written by a thread so that no request waits."""

import json
import logging
import os
from collections import deque
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Event, Thread
from time import time
from typing import Any, NamedTuple

from nlupipe import Location, NlupipeError
from nlupipe.io.files import writing
from nlupipe.serving.answers import Options
from nlupipe.serving.masking import as_said, masked_message, masked_text
from nlupipe.serving.server.settings import MAX_LOG_BYTES, MAX_OLD_LOGS, MAX_UNWRITTEN_BYTES

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_WRITES = 0.2
_SECONDS_TO_FINISH = 5
# Only these are logged: what a plugin adds to a result, or a client to a request, may be private in ways unknown here.
_RESULT_KEYS = ("text", "intent", "intents", "in_scope", "rejected", "entities")
_OPTION_KEYS = ("reference_time", "timezone", "expected_intents", "expected_entities", "allowed_intents")


class _Entry(NamedTuple):
    result: str
    options: Options
    model_id: str
    received: float

    @property
    def size(self) -> int:
        names = (*self.options.expected_intents, *self.options.expected_entities, *(self.options.allowed_intents or ()))
        return len(self.result) + len(self.options.catalogs) + sum(map(len, names))


class MessageLog:
    """Appends to a file, and rotates it. What cannot be written in time is dropped and counted."""

    def __init__(self, path: Path, mask: bool) -> None:
        self._path = Path(os.path.realpath(path)) if path.is_file() else path
        self._mask = mask
        self._waiting = deque[_Entry]()
        # Each count has one thread that writes it, so none needs a lock.
        self._bytes_added = self._bytes_taken = self._overflowed = self._unwritten = 0
        self._is_failing = False
        self._closing = Event()
        _prepare(path)
        self._thread = Thread(target=self._write_until_closed, daemon=True)
        self._thread.start()

    @property
    def dropped(self) -> int:
        """How many messages the log lacks."""
        return self._overflowed + self._unwritten

    def add(self, result: str, options: Options, model_id: str) -> None:
        """Takes a result's JSON, and returns at once."""
        if self._bytes_added - self._bytes_taken > MAX_UNWRITTEN_BYTES:
            self._overflowed += 1
            return
        self._waiting.append(entry := _Entry(result, options, model_id, time()))
        self._bytes_added += entry.size

    def close(self) -> None:
        """Writes what is waiting, unless the disk hangs."""
        self._closing.set()
        self._thread.join(_SECONDS_TO_FINISH)

    def _write_until_closed(self) -> None:
        while not self._closing.wait(_SECONDS_BETWEEN_WRITES):
            self._write_waiting()
        self._write_waiting()

    def _write_waiting(self) -> None:
        entries = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if not entries:
            return
        try:
            self._append("".join(map(self._line, entries)).encode(errors="backslashreplace"))
            if self._is_failing:
                logger.info("Messages are logged again. %d are missing.", self.dropped)
            self._is_failing = False
        except Exception as error:  # The thread must outlive whatever a disk or a plugin's result does.
            self._unwritten += len(entries)
            if not self._is_failing:
                cause = getattr(error, "strerror", None) or type(error).__name__
                logger.error("Cannot log messages to %s: %s. Parsing goes on.", self._path, cause)
            self._is_failing = True
        self._bytes_taken += sum(entry.size for entry in entries)

    def _line(self, entry: _Entry) -> str:
        result = json.loads(entry.result)
        record: dict[str, Any] = {
            "timestamp": datetime.fromtimestamp(entry.received).astimezone().isoformat(timespec="seconds")
        }
        hidden = _without_catalogs(result, entry.options)
        result |= hidden
        record |= {key: result[key] for key in _RESULT_KEYS} | _chosen_responses(result)
        record |= {
            key: value for key in _OPTION_KEYS if (value := getattr(entry.options, key)) != getattr(Options(), key)
        }
        record |= hidden | (_masked_parts(result) if self._mask else {})
        return _encode(record | {"model_id": entry.model_id}) + "\n"

    def _append(self, lines: bytes) -> None:
        if self._path.is_file() and 0 < self._path.stat().st_size > MAX_LOG_BYTES - len(lines):
            with suppress(PermissionError):  # Windows renames no file that a reader has open. The next write tries.
                self._rotate()
        with open(self._path, "ab", buffering=0, opener=_private) as file:
            size, rest = os.fstat(file.fileno()).st_size, memoryview(lines)
            try:
                while rest:
                    rest = rest[file.write(rest) :]
            except OSError:
                with suppress(OSError):
                    file.truncate(size)  # Half a line would spoil the next one too.
                raise

    def _rotate(self) -> None:
        """`log.jsonl` becomes `log.1.jsonl`, which becomes `log.2.jsonl`, and the oldest goes."""
        old = [self._path.with_stem(f"{self._path.stem}.{number}") for number in range(1, MAX_OLD_LOGS + 1)]
        free = next((place for place, path in enumerate(old) if not path.exists()), len(old) - 1)
        for place in range(free, 0, -1):
            old[place - 1].replace(old[place])
        self._path.replace(old[0])


def _prepare(path: Path) -> None:
    """Refuses a file that cannot be written or is no log, and ends a line that a crash left open."""
    if path.exists() and not (path.is_file() or path.is_dir()):  # A pipe or a device, such as /dev/stdout.
        return
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a+b", opener=_private) as file:
            file.seek(0)
            if not (start := file.read(2)):
                return
            if start != b'{"':
                raise NlupipeError("it exists and is no log of messages. Name another file.", Location(str(path)))
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                file.write(b"\n")


def _private(path: str | Path, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _encode(record: dict[str, Any]) -> str:
    """In the message's own script, so that a person can search the file. No line break of Unicode's stays raw."""
    line = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    return line.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def _chosen_responses(result: dict[str, Any]) -> dict[str, Any]:
    """Of Rasa's bulky `response_selector`, only the keys that were chosen."""
    selectors = {
        name: {"response": {key: found["response"].get(key) for key in ("intent_response_key", "confidence")}}
        if isinstance(found, dict)
        else found
        for name, found in result.get("response_selector", {}).items()
    }
    return {"response_selector": selectors} if selectors.get("all_retrieval_intents") else {}


def _without_catalogs(result: dict[str, Any], options: Options) -> dict[str, Any]:
    """A request's catalogues are one user's own contacts or accounts, so no entry of them is logged."""
    private = (result["entities"] and json.loads(options.catalogs)) or {}
    if not any(entity["entity"] in private for entity in result["entities"]):
        return {}
    entities = [as_said(one, result["text"]) if one["entity"] in private else one for one in result["entities"]]
    return {"entities": entities, "masked": True}


def _masked_parts(result: dict[str, Any]) -> dict[str, Any]:
    text, entities = masked_message(result["text"], result["entities"])
    if text == result["text"]:
        return {}
    rejected = result["rejected"] and {"reason": masked_text(result["rejected"]["reason"])}
    return {"text": text, "rejected": rejected, "entities": entities, "masked": True}
