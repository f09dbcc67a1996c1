"""The `.tar.gz` of a model. It is read into memory, and never unpacked to disk."""

import gzip
import io
import json
import tarfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

from nlupipe.errors import NlupipeError

FORMAT_VERSION = 2
MANIFEST = "nlupipe.json"
MAX_UNPACKED_BYTES = 8 * 2**30
MAX_FILES = 10_000
MAX_EXPANSION = 100
# Below this size a model may expand by any factor: a tiny one is mostly padding.
_SMALL_BYTES = 16 * 2**20
# Above this size a model is mostly weights, which take long to compress and hardly shrink.
_COMPRESS_UP_TO = 8 * 2**20
_DAMAGE = (tarfile.TarError, EOFError, zlib.error, gzip.BadGzipFile, ValueError, RecursionError)


def write_archive(target: BinaryIO, manifest: dict[str, Any], files: dict[str, bytes]) -> None:
    """Packs the manifest and the files. The same contents always give the same bytes."""
    members = {MANIFEST: json.dumps({"format_version": FORMAT_VERSION, **manifest}, indent=1).encode(), **files}
    level = 1 if sum(map(len, members.values())) <= _COMPRESS_UP_TO else 0
    with (
        gzip.GzipFile("", "wb", level, target, mtime=0) as packed,
        tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as tar,
    ):
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))


def read_archive(source: BinaryIO) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The manifest, and the other files by name."""
    allowed = min(MAX_UNPACKED_BYTES, max(_SMALL_BYTES, MAX_EXPANSION * source.seek(0, io.SEEK_END)))
    source.seek(0)
    files: dict[str, bytes] = {}
    try:
        with _LimitedGzip(source, allowed) as packed, tarfile.open(fileobj=packed, mode="r:") as tar:
            manifest = _manifest(tar)
            for count, member in enumerate(tar):
                path = PurePosixPath(member.name)
                if not member.isfile() or member.issparse() or path.is_absolute() or ".." in path.parts:
                    raise NlupipeError(f"'{member.name:.80}' is a link or lies outside the model. Train it again.")
                if count == MAX_FILES:
                    raise NlupipeError(f"the archive has over {MAX_FILES:,} files, which no model has.")
                files[member.name] = _content(tar, member)
            while packed.read(2**16):  # The checksum stands at the very end.
                pass
    except _DAMAGE as error:
        raise NlupipeError(
            f"it is damaged, cut short or no nlupipe model ({error}). Copy or train it again."
        ) from error
    return manifest, files


def is_model(path: Path) -> bool:
    """False for another tool's archive. True for a damaged one, so that an older model never stands in unnoticed."""
    try:
        with path.open("rb") as source, _LimitedGzip(source, _SMALL_BYTES) as packed:
            first = tarfile.open(fileobj=packed, mode="r:").next()  # noqa: SIM115
    except (*_DAMAGE, OSError, NlupipeError):
        return True
    return first is not None and first.name == MANIFEST


class _LimitedGzip(gzip.GzipFile):
    """Refuses a read past `allowed` bytes before it takes the memory, whichever tar header asks for it."""

    def __init__(self, source: BinaryIO, allowed: int) -> None:
        super().__init__(fileobj=source, mode="rb")
        self._allowed = allowed

    def read(self, size: int | None = -1) -> bytes:
        if size is None or size < 0 or self.tell() + size > self._allowed:
            raise NlupipeError(f"the archive unpacks to over {self._allowed >> 20} MB, more than a model of its size.")
        return super().read(size)


def _content(tar: tarfile.TarFile, member: tarfile.TarInfo) -> bytes:
    assert tar.fileobj
    tar.fileobj.seek(member.offset_data)
    return tar.fileobj.read(member.size)


def _manifest(tar: tarfile.TarFile) -> dict[str, Any]:
    first = tar.next()
    manifest = json.loads(_content(tar, first)) if first and first.name == MANIFEST else None
    if not isinstance(manifest, dict) or not isinstance(manifest.get("format_version"), int):
        raise NlupipeError("it is not an nlupipe model. If another tool made it, run 'nlupipe train' on its data.")
    if manifest["format_version"] > FORMAT_VERSION:
        raise NlupipeError(
            f"the model has format version {manifest['format_version']}, and this nlupipe reads up to "
            f"{FORMAT_VERSION}. Upgrade nlupipe, or train the model again."
        )
    return manifest
