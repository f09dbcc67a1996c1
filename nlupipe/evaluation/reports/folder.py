"""The folder of reports. No stale report stays in it, and the user's own files there come to no harm."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from nlupipe.io.files import atomic_write, check_replaceable, check_writable, reading, write_text, writing

MANIFEST = ".nlupipe-reports.json"
"""Lists the files that the last test wrote, each with its hash."""

# By the end of its name, how a report of nlupipe or Rasa begins. Such a file may be replaced, listed or not.
_BEGINNINGS = {
    "summary.json": rb'\{\s*"\w+_(accuracy|f1)":',
    "summary.failed.json": rb'\{\s*"\w+_(accuracy|f1)":',
    "summary.md": rb"## nlupipe test",
    "junit.xml": rb'<\?xml[^>]*>\s*<testsuites name="nlupipe test"',
    "report.html": rb"(?s)\s*<!doctype html>.*<title>nlupipe test",
    "_report.json": rb'(?s)\{.*"precision":',
    "_errors.json": rb'\[\s*(\]|\{\s*"text":)',
    "_successes.json": rb'\[\s*(\]|\{\s*"text":)',
    ".png": rb"\x89PNG",
}
_MAIN_REPORTS = ("summary.json", "summary.md", "junit.xml", "report.html")
_HEAD_BYTES = 4096


class ReportFolder:
    """A folder that tests write to.

    Args:
        path: The folder. It need not exist.
        keep: Files that the test reads, such as its baseline, and that are never deleted.
        force: Replace a file that has a report's name, even if it is no report.
    """

    def __init__(self, path: Path, keep: Iterable[Path] = (), force: bool = False) -> None:
        self._path, self._keep, self._force = path, {file.resolve() for file in keep}, force

    def clear(self) -> None:
        """Removes the last test's reports, so that a test which stops early leaves none that says "passed".

        It also refuses, before the work, a folder that the main reports could not be written to.
        """
        self._check(_MAIN_REPORTS)
        self.write({})
        # The test would replace these anyway, so they go even if the list has been lost.
        for file in (self._path / name for name in _MAIN_REPORTS):
            if _is_report(file) and file.resolve() not in self._keep:
                with writing(file):
                    file.unlink()

    def write(self, files: Mapping[str, bytes]) -> None:
        """Puts these files, by their paths within the folder, in the place of the last test's."""
        self._check(files)
        kept = {}
        for name, digest in self._listed().items():
            if (self._path / name).resolve() in self._keep:
                kept[name] = digest
            elif name not in files:
                self._remove(name, digest)
        # The list comes first, so that a test which is cut off while it writes is cleared up after too.
        if listed := kept | {name: _digest(content) for name, content in files.items()}:
            write_text(self._path / MANIFEST, json.dumps(listed, indent=2) + "\n")
        else:
            with writing(self._path / MANIFEST):
                (self._path / MANIFEST).unlink(missing_ok=True)
        for name, content in files.items():
            with atomic_write(self._path / name) as file:
                file.write(content)

    def _check(self, names: Iterable[str]) -> None:
        check_writable(self._path / MANIFEST)
        paths = (self._path / name for name in names)
        check_replaceable((path for path in paths if not _is_report(path)), self._force)

    def _listed(self) -> dict[str, object]:
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(listed := json.loads((self._path / MANIFEST).read_bytes()), dict):
                return {name: digest for name, digest in listed.items() if name.isprintable()}
        return {}

    def _remove(self, name: str, digest: object) -> None:
        """Only if it is still as it was written. A file that the user has changed is the user's."""
        file, folder = self._path / name, self._path.resolve()
        if not (file.resolve().is_relative_to(folder) and _is_report(file)):
            return
        with writing(file):
            if _digest(file.read_bytes()) == digest:
                file.unlink()
                if file.parent != self._path and not any(file.parent.iterdir()):
                    file.parent.rmdir()


def _is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with reading(path), path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return any(path.name.endswith(ending) and re.match(beginning, head) for ending, beginning in _BEGINNINGS.items())


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()
