"""Reading a user's text file, and writing a file so that it is never seen half-written."""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from nlupipe.errors import Location, NlupipeError, Problem

MAX_FILE_BYTES = 256 * 2**20


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns the system's error in the block into one that names the file."""
    try:
        yield
    except OSError as error:
        raise NlupipeError(f"cannot read it: {error.strerror}.", Location(str(path))) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Like `reading`, for a block that writes the file."""
    try:
        yield
    except OSError as error:
        raise NlupipeError(f"cannot write it: {error.strerror}.", Location(str(path))) from error


def read_text(path: Path) -> str:
    """A file's content as UTF-8."""
    return decode_text(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    """A file's content, if it is within the limit of size."""
    with reading(path):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise NlupipeError(
                f"the file is over the limit of {MAX_FILE_BYTES >> 20} MB. Split it.", Location(str(path))
            )
        return path.read_bytes()


def decode_text(content: bytes, file: str) -> str:
    """Like `read_text`, for bytes that were read already. `file` names them in an error."""
    try:
        return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NlupipeError("the file is not UTF-8 text. Save it as UTF-8.", Location(file, line)) from error


def check_writable(path: Path) -> None:
    """Refuses a path that could not be written, before the work that makes its content."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise NlupipeError("cannot write it: it is a folder or a device. Name a file.", Location(str(path)))
    folder = next(parent for parent in Path(os.path.realpath(path)).parents if os.path.exists(parent))
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise NlupipeError(f"cannot write it: {folder} is not a folder that you may write to.", Location(str(path)))


def check_replaceable(paths: Iterable[Path], force: bool) -> None:
    """Refuses outputs that could not be written, or that exist while the user has not passed `--force`."""
    problems = []
    for path in paths:
        check_writable(path)
        if not force and os.path.lexists(path):
            fix = "Name another --out, or pass --force to replace it."
            problems.append(Problem(f"it exists already, so nothing was written. {fix}", Location(str(path))))
    if problems:
        raise NlupipeError(problems)


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once the block has ended without an error."""
    check_writable(path)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name:.50}.{os.urandom(4).hex()}.part")
    with writing(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                if target.exists():
                    draft.chmod(target.stat().st_mode & 0o777)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """Writes UTF-8 text through `atomic_write`."""
    with atomic_write(path) as file:
        file.write(text.encode(errors="backslashreplace"))
