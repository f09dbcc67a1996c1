import os
from pathlib import Path

import pytest

from nlupipe.io.files import MAX_FILE_BYTES, atomic_write, read_text, write_text
from tests.toys import in_scratch_folder, problems, write  # noqa: F401


def test_a_byte_order_mark_and_windows_line_ends_are_read_away():
    Path("a.txt").write_bytes(b"\xef\xbb\xbfone\r\ntwo\r\n")
    assert read_text(Path("a.txt")) == "one\ntwo\n"


def test_an_unreadable_file_gets_its_cause():
    Path("latin.txt").write_bytes(b"one\ncaf\xe9\n")
    os.truncate(write("huge.txt", ""), MAX_FILE_BYTES + 1)
    assert problems(read_text, Path("latin.txt")) == ["latin.txt:2: the file is not UTF-8 text. Save it as UTF-8."]
    assert "over the limit" in problems(read_text, Path("huge.txt"))[0]
    assert problems(read_text, Path("gone.txt"))[0].startswith("gone.txt: cannot read it")


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else():
    path = write("a.txt", "old")
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert (os.listdir(), path.read_text()) == (["a.txt"], "old")


def test_two_writers_of_one_file_do_not_mix():
    with atomic_write(Path("a.txt")) as first:
        first.write(b"the first writer")
        write_text(Path("a.txt"), "second")
    assert Path("a.txt").read_text() == "the first writer"


def test_a_rewritten_file_keeps_its_links_and_permissions():
    write("private.txt", "old").chmod(0o600)
    Path("link.txt").symlink_to("private.txt")
    write_text(Path("link.txt"), "new")
    assert Path("private.txt").read_text() == "new"
    assert Path("private.txt").stat().st_mode & 0o777 == 0o600


def test_what_is_no_file_is_never_replaced():
    os.mkfifo("pipe")
    write("file", "text")
    for path in ("pipe", ".", "file/inner.txt"):
        assert problems(write_text, Path(path), "new")[0].startswith(f"{path}: cannot write it")
    assert Path("pipe").is_fifo()
