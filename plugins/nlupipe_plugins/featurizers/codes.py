"""N-grams as 64-bit codes packed into bytes, which join quickly and which numpy reads as they are.

From the top, a code holds the number of its message, one bit for its block, and its column. An n-gram that training
never showed has a hash in place of the column, above all columns, so that it too counts only once.
"""

from array import array
from collections.abc import Callable, Iterable
from zlib import crc32

import numpy as np

from nlupipe.plugin import Integers

LONGEST_WORD = 60
_REMEMBERED_WORDS = 2**14
_COLUMN_BITS = 40
_UNKNOWN = 1 << (_COLUMN_BITS - 1)

Packer = Callable[[Iterable[str]], bytes]


def bucket(gram: str, buckets: int) -> int:
    """The column of an n-gram where there is no vocabulary. It is the same in every process."""
    return crc32(gram.encode(errors="replace")) % buckets


def packer(vocabulary: list[str], buckets: int | None, first_column: int, block: int) -> Packer:
    """A function from n-grams to their codes, for the block of columns that starts at `first_column`."""
    first = block << _COLUMN_BITS | first_column
    if buckets:
        return lambda grams: array("q", [first + bucket(gram, buckets) for gram in grams]).tobytes()
    code_of = dict(zip(vocabulary, range(first, first + len(vocabulary)), strict=True))
    unknown = block << _COLUMN_BITS | _UNKNOWN
    # Python's hash differs from run to run. That changes only the order of unknown n-grams, which weigh the same.
    return lambda grams: array(
        "q", [code_of[gram] if gram in code_of else unknown | hash(gram) % _UNKNOWN for gram in grams]
    ).tobytes()


def distinct(packed: list[bytes]) -> tuple[Integers, Integers, Integers]:
    """For each code of each message once, in order: its message, its column, and its block among all messages'."""
    codes = np.frombuffer(bytearray().join(packed), np.int64)
    if len(packed) > 1:
        codes += (np.arange(len(packed)) << (_COLUMN_BITS + 1)).repeat([len(own) // 8 for own in packed])
    codes.sort()
    is_new = np.empty(len(codes), bool)
    is_new[:1] = True
    np.not_equal(codes[1:], codes[:-1], out=is_new[1:])
    codes = codes[is_new]
    blocks = codes >> _COLUMN_BITS
    return blocks >> 1, codes & (2**_COLUMN_BITS - 1), blocks


class Remembered(dict[str, bytes]):
    """The codes of the words met so far. Looking one up costs half of what `lru_cache` would."""

    def __init__(self, codes_of: Callable[[str], bytes]) -> None:
        self._codes_of = codes_of

    def __missing__(self, word: str) -> bytes:
        if len(self) >= _REMEMBERED_WORDS:
            self.clear()
        codes = self._codes_of(word)
        if len(word) <= LONGEST_WORD:
            self[word] = codes
        return codes
