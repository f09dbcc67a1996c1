"""Rests Python's cycle collector during work that makes many small objects and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Or it walks tokens and features again and again, for a quarter of the time. Keep the block's memory bounded."""
    if not gc.isenabled():  # Whoever turned it off turns it on again.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
