"""A folder of models, whose default is the archive that was modified last."""

import itertools
import os
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from nlupipe.errors import Location, NlupipeError
from nlupipe.io.files import reading, writing
from nlupipe.model.archive import is_model


def find_model(path: str | PathLike[str]) -> Path:
    """Tells which archive `load` would open.

    Args:
        path: An archive, or a folder.

    Returns:
        The archive itself, or the newest nlupipe archive in the folder and its `nlupipe` subfolder.

    Example:
        ```python
        print(nlupipe.find_model("models"))  # models/nlu-20270310-143000.tar.gz
        ```
    """
    place = Path(path)
    if archive := place if place.is_file() else default_model(place):
        return archive
    raise NlupipeError(
        "there is no nlupipe model here. Run 'nlupipe train', or name one with -m.", Location(str(place))
    )


def default_model(folder: Path) -> Path | None:
    """The newest nlupipe archive in a folder or in its `nlupipe` subfolder, if there is any."""
    archives = [*folder.glob("*.tar.gz"), *folder.glob("nlupipe/*.tar.gz")]
    return next(filter(is_model, sorted(archives, key=_age, reverse=True)), None)


def default_beside(archive: Path) -> Path | None:
    """The default model of the folder that holds, or will hold, an archive."""
    folder = archive.parent
    return default_model(folder.parent if folder.name == "nlupipe" else folder)


def is_foreign(archive: Path) -> bool:
    """Whether a file is there that another tool has packed, such as Rasa."""
    return archive.is_file() and not is_model(archive)


def _age(archive: Path) -> tuple[int, str]:
    with reading(archive):
        return archive.stat().st_mtime_ns, archive.name


@contextmanager
def keeping_default(archive: Path) -> Iterator[None]:
    """An older archive that the block rewrites keeps its date, so that it does not become the default again."""
    default = default_beside(archive) if archive.is_file() else None
    before = archive.stat() if default and not default.samefile(archive) else None
    yield
    if before:
        with writing(archive):
            os.utime(archive, ns=(before.st_atime_ns, before.st_mtime_ns))


@contextmanager
def unused_name(folder: Path, stem: str) -> Iterator[Path]:
    """`stem.tar.gz`, or else `stem-2.tar.gz` and so on. No other process gets the name while the block runs."""
    for number in itertools.count(1):
        archive = folder / f"{stem}{f'-{number}' if number > 1 else ''}.tar.gz"
        claim = archive.with_name(f".{archive.name}.claim")
        with writing(archive):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                claim.touch(exist_ok=False)
            except FileExistsError:
                continue
        try:
            if not os.path.lexists(archive):
                yield archive
                return
        finally:
            claim.unlink(missing_ok=True)
