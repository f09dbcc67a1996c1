"""Rests Python's cycle collector during work that makes many small objects and no cycles."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_pauses: list[None] = []


@contextmanager
def collector_paused() -> Iterator[None]:
    """Or it walks tokens and features again and again, for a quarter of the time. Keep the block's memory bounded."""
    if not gc.isenabled():  # Whoever turned it off turns it on again.
        yield
        return
    _pauses.append(None)
    try:
        gc.disable()
        yield
    finally:
        gc.enable()
        del _pauses[-1:]


@contextmanager
def made_to_last() -> Iterator[None]:
    """For modules and models that stay until the process ends: the collector never walks them, nor what is older."""
    with collector_paused():
        yield
        gc.freeze()


def _end_pauses() -> None:
    """A forked child lacks the thread that would have ended the pause."""
    if _pauses:
        _pauses.clear()
        gc.enable()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_end_pauses)
