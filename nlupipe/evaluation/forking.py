"""Runs the folds of a cross-validation side by side, where that pays and is safe."""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import active_children, get_context
from time import perf_counter
from typing import Any, TypeVar

from nlupipe.core.processes import follow_parent
from nlupipe.core.training import Progress
from nlupipe.errors import NlupipeError, logger

T = TypeVar("T")

_WORTH_PROCESSES_SECONDS = 1.0
_MAX_PROCESSES = 4
_inherited: list[Callable[[int, Progress], Any]] = []


def run_folds(run: Callable[[int, Progress], T], count: int, progress: Progress) -> Iterator[T]:
    """The first runs here, and shows what a fold costs. Forks inherit its imports, plugins and encoded sentences."""
    started = perf_counter()
    yield run(0, progress)
    is_slow = perf_counter() - started > _WORTH_PROCESSES_SECONDS
    # Forking is unsafe on other systems, and under torch, which uses every core anyway.
    can_fork = sys.platform == "linux" and "torch" not in sys.modules
    processes = min(len(os.sched_getaffinity(0)), count - 1, _MAX_PROCESSES) if is_slow and can_fork else 1
    if processes == 1:
        yield from (run(fold, progress) for fold in range(1, count))
        return
    progress(f"Folds 2 to {count}, in {processes} processes")
    others = set(active_children())
    with ProcessPoolExecutor(processes, get_context("fork"), _adopt, (run,)) as pool:
        try:
            futures = [pool.submit(_run_inherited, fold) for fold in range(1, count)]
            yield from (future.result() for future in futures)
        except BrokenProcessPool as error:
            raise NlupipeError("a fold's process ended unexpectedly. The machine may be short of memory.") from error
        except BaseException:
            for process in set(active_children()) - others:  # Or Ctrl-C would wait for every fold.
                process.kill()
            raise


def _adopt(run: Callable[[int, Progress], Any]) -> None:
    from threadpoolctl import threadpool_limits

    follow_parent()
    threadpool_limits(1)  # The processes fill the cores between them.
    _inherited.append(run)
    logger.disabled = True  # The first fold has given the warnings, and the terminal is the parent's.


def _run_inherited(fold: int) -> Any:
    return _inherited[0](fold, lambda status: None)
