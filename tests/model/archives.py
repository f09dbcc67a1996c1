"""Takes model archives apart, and puts them together again with damage."""

import gzip
import io
import json
import tarfile
from pathlib import Path

ODD_VALUES = [None, True, -1, 2**70, 1e308, "", "x", "a.py:B", [], [[]], {}, {"name": 1}, {"\0file": 1}]


def unpack(path):
    with tarfile.open(path) as tar:
        return {member.name: tar.extractfile(member).read() for member in tar}


def tar_of(files, *extra_members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
        for member in extra_members:
            tar.addfile(member)
    return buffer.getvalue()


def pack(files, *extra_members, path="bad.tar.gz"):
    Path(path).write_bytes(gzip.compress(tar_of(files, *extra_members), 1))
    return path


def damaged(files, random):
    """The bytes of an archive with one random fault: in the gzip, the tar, a file's bytes or a JSON value."""
    name = random.choice(list(files))
    match random.randrange(6):
        case 0:
            return _scrambled(gzip.compress(tar_of(files), 1), random)
        case 1:
            return gzip.compress(_with_other_header(tar_of(files), random), 1)
        case 2:
            files = {other: content for other, content in files.items() if other != name}
        case 3 | 4 if name.endswith(".json"):
            values = [*ODD_VALUES, *({"\0file": other} for other in random.sample(list(files), 3))]
            files = files | {name: json.dumps(_replaced(json.loads(files[name]), values, random)).encode()}
        case _:
            files = files | {name: _scrambled(files[name][:128], random) + files[name][128:]}
    return gzip.compress(tar_of(files), 1)


def _scrambled(content, random):
    at = random.randrange(len(content) + 1)
    junk = random.choice([random.randbytes(1), b"", b"9" * 12, bytes([random.choice(b"([{'\"\\\n,-OV\0")])])
    return content[:at] + junk + content[at + random.choice([0, 1, 1, 4]) :]


def _with_other_header(tar, random):
    start = random.choice([at for at in range(0, len(tar), 512) if tar[at + 257 : at + 262] == b"ustar"])
    header = bytearray(tar[start : start + 512])
    at, junk = random.choice(
        [
            (156, bytes([random.choice(b"01234567LKSxgX")])),
            (124, random.choice([b"\xff" * 12, b"\x80" + b"\x7f" * 11, b"7" * 11, b"0" * 11, b"-0000001000"])),
            (random.randrange(512), random.randbytes(1)),
        ]
    )
    header[at : at + len(junk)] = junk
    header[148:156] = b" " * 8
    header[148:155] = b"%06o\0" % sum(header)
    return tar[:start] + header + tar[start + 512 :]


def _replaced(value, values, random):
    if not value or not isinstance(value, dict | list) or random.random() < 0.15:
        return random.choice(values)
    key = random.choice(list(value)) if isinstance(value, dict) else random.randrange(len(value))
    if random.random() < 0.1:
        del value[key]
    else:
        value[key] = _replaced(value[key], values, random)
    return value
