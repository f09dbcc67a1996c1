"""A file, folder or zip as formats see it. Its content is read and parsed once, however many formats ask."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from nlupipe.errors import Location, NlupipeError, Problem
from nlupipe.io.files import MAX_FILE_BYTES, decode_text, read_bytes, reading
from nlupipe.io.located_json import parse_json
from nlupipe.io.located_yaml import parse_yaml
from nlupipe.io.sheets import WORKBOOK_SUFFIXES, Sheet, TextSheet, workbook_sheets

MAX_ZIP_FILES = 50_000
_HEAD_BYTES = 2**16
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


class DataFile:
    """A file, folder or zip of training data. Formats note its problems with `report`, and reading goes on."""

    def __init__(self, path: Path, problems: list[Problem] | None = None, *, named: bool = False) -> None:
        self.path = path
        self.named = named
        """The user named it, and did not just leave it in a folder."""
        self.problems = [] if problems is None else problems

    @property
    def suffix(self) -> str:
        """The ending of its name, in lower case."""
        return self.path.suffix.lower()

    @cached_property
    def is_folder(self) -> bool:
        """Whether it is a folder, on disk or in a zip."""
        return self.path.is_dir()

    @cached_property
    def children(self) -> dict[str, "DataFile"]:
        """What a folder or zip holds, by name, without hidden files. Empty for any other file."""
        if self.is_folder:
            with reading(self.path):
                found = [DataFile(path, self.problems) for path in self.path.iterdir()]
        else:
            found = _unzip(self) if self.suffix == ".zip" else []
        return _visible(found)

    @cached_property
    def head(self) -> str:
        """The start of the text, to recognise it by. Empty for a folder or a binary file."""
        start = b"" if self.is_folder else self._read_start()
        return "" if b"\0" in start[:100] else start.decode("utf-8-sig", errors="replace")

    @cached_property
    def text(self) -> str:
        """The whole content, as UTF-8."""
        return decode_text(self._read(), str(self.path))

    @cached_property
    def json(self) -> Any:
        """The text as JSON. Each object is a `LocatedDict`."""
        return parse_json(self.text, str(self.path))

    @cached_property
    def yaml(self) -> Any:
        """The text as YAML 1.2. Each mapping is a `LocatedDict`."""
        return parse_yaml(self.text, str(self.path))

    @cached_property
    def sheets(self) -> list[Sheet]:
        """The content as tables: one for CSV or TSV, and one for each sheet of a workbook."""
        if self.suffix in WORKBOOK_SUFFIXES:
            return workbook_sheets(self._read(), str(self.path))
        return [TextSheet(str(self.path), self.head or self.text, lambda: self.text)]

    def lines(self) -> Iterator[tuple[Location, str]]:
        """Each line of the text, with its place."""
        name = str(self.path)
        return ((Location(name, number), line) for number, line in enumerate(self.text.split("\n"), 1))

    def has_json_keys(self, *keys: str) -> bool:
        """Whether it is JSON in which all these keys stand, at any depth. True of broken JSON too."""
        is_json = self.head.lstrip().startswith("{") or (self.suffix == ".json" and bool(self.head))
        return is_json and all(re.search(rf'"{key}"\s*:', self.text) for key in keys)

    def at(self, line: int | None = None) -> Location:
        """The place of a line, or of the whole file."""
        return Location(str(self.path), line)

    def report(self, message: str, location: Location | None = None) -> None:
        """Notes a problem and lets reading go on. The loader raises them all at the end."""
        self.problems.append(Problem(message, location or self.at()))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """An `NlupipeError` in the block is noted, and ends only the block."""
        try:
            yield
        except NlupipeError as error:
            self.problems += error.at(self.at())

    def _read(self) -> bytes:
        return read_bytes(self.path)

    def _read_start(self) -> bytes:
        with reading(self.path), self.path.open("rb") as file:
            return file.read(_HEAD_BYTES)


class _Zipped(DataFile):
    """A file or folder in a zip, which is held in memory and never unpacked to disk."""

    def __init__(self, path: Path, problems: list[Problem], content: bytes | dict[str, Any]) -> None:
        super().__init__(path, problems)
        self._content = content if isinstance(content, bytes) else b""
        self._tree = content if isinstance(content, dict) else {}
        self.is_folder = isinstance(content, dict)

    @cached_property
    def children(self) -> dict[str, DataFile]:
        return _visible([_Zipped(self.path / name, self.problems, inner) for name, inner in self._tree.items()])

    def _read(self) -> bytes:
        return self._content

    def _read_start(self) -> bytes:
        return self._content[:_HEAD_BYTES]


def _visible(files: list[DataFile]) -> dict[str, DataFile]:
    named = {file.path.name: file for file in files}
    return {name: named[name] for name in sorted(named) if not name.startswith((".", "__", "~$"))}


def _unzip(file: DataFile) -> list[DataFile]:
    tree: dict[str, Any] = {}
    try:
        with zipfile.ZipFile(file.path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if len(members) > MAX_ZIP_FILES or sum(member.file_size for member in members) > MAX_FILE_BYTES:
                limit = f"{MAX_ZIP_FILES:,} files or {MAX_FILE_BYTES >> 20} MB"
                raise NlupipeError(f"the zip holds over {limit}. Unpack it, and name the folder.", file.at())
            for member in members:
                *folders, name = member.filename.replace("\\", "/").split("/")
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("it is not packed with deflate")
                branch = tree
                for folder in filter(None, folders):
                    branch = branch.setdefault(folder, {})
                    if not isinstance(branch, dict):
                        raise ValueError(f"'{folder}' is both a file and a folder")
                with archive.open(member) as content:
                    branch[name] = content.read(member.file_size + 1)
    except _ZIP_ERRORS as error:
        raise NlupipeError(f"cannot read the zip: {error}. Export or pack it again.", file.at()) from error
    return [_Zipped(file.path / name, file.problems, content) for name, content in tree.items()]
