"""A model in a process of its own: it has a core to itself, and all its memory comes back when it stops."""

import io
import logging
import mmap
import multiprocessing
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from nlupipe import Location, Model, NlupipeError, load
from nlupipe.core.garbage import made_to_last
from nlupipe.core.processes import follow_parent, starting_workers
from nlupipe.errors import logger
from nlupipe.io.files import reading

P = ParamSpec("P")
R = TypeVar("R")


class WorkerLostError(NlupipeError):
    """The process ended before it answered."""

    def __init__(self) -> None:
        super().__init__("a worker process ended unexpectedly. The machine may be short of memory.")


class Snapshot:
    """An archive's bytes, so that every worker gets the same model whatever becomes of the file."""

    def __init__(self, path: Path, plugins: Sequence[str]) -> None:
        self.path = path
        self.plugins = tuple(plugins)
        with reading(path):
            # Unlike the heap, an anonymous map goes back to the system as soon as it is dropped. None can be empty.
            self.content = mmap.mmap(-1, path.stat().st_size or 1)
            with path.open("rb") as file:
                file.readinto(self.content)


class Worker:
    """Call `load` once, then `call` from one thread at a time, and always `stop`."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), name="nlupipe-worker")
        with starting_workers():
            self._process.start()
        theirs.close()

    @property
    def is_alive(self) -> bool:
        """Whether the process is running."""
        return self._process.is_alive()

    def load(self, snapshot: Snapshot) -> None:
        """Has the worker load the model."""
        try:
            self._exchange(snapshot.plugins, snapshot.content)
        except NlupipeError as error:
            raise NlupipeError(error.at(Location(str(snapshot.path)))) from error

    def call(self, function: Callable[Concatenate[Model, P], R], *arguments: P.args, **keywords: P.kwargs) -> R:
        """Runs a module-level function in the worker, with the model as its first argument."""
        answer: R = self._exchange((function, arguments, keywords))
        return answer

    def stop(self) -> None:
        """Also ends a `load` or `call` that another thread is waiting in."""
        self._process.kill()
        self._process.join()

    def _exchange(self, message: object, attachment: mmap.mmap | None = None) -> Any:
        try:
            self._connection.send(message)
            if attachment is not None:
                self._connection.send_bytes(attachment)
            answer, notices = self._connection.recv()
        except (EOFError, OSError) as error:
            raise WorkerLostError from error
        for level, text in notices:
            logger.log(level, "%s", text)
        if isinstance(answer, NlupipeError):
            raise answer
        return answer


class _Notices(logging.Handler):
    """Keeps a worker's warnings for the parent, which knows where they should go."""

    def __init__(self) -> None:
        super().__init__()
        self._kept: list[tuple[int, str]] = []

    def emit(self, record: logging.LogRecord) -> None:
        self._kept.append((record.levelno, self.format(record)))

    def take(self) -> list[tuple[int, str]]:
        taken, self._kept = self._kept, []
        return taken


def _work(connection: Connection) -> None:
    # Terminals and service managers signal every process of a group. The parent still has requests to finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    follow_parent()
    notices = _Notices()
    logger.handlers, logger.propagate = [notices], False
    with suppress(EOFError, OSError):  # The parent is gone.
        plugins = connection.recv()
        with made_to_last():
            model = _attempt(load, io.BytesIO(connection.recv_bytes()), plugins)
        connection.send((model if isinstance(model, NlupipeError) else None, notices.take()))
        while True:
            function, arguments, keywords = connection.recv()
            connection.send((_attempt(function, model, *arguments, **keywords), notices.take()))


def _attempt(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    try:
        return function(*arguments, **keywords)
    except NlupipeError as error:
        return error
    except Exception as error:
        return NlupipeError(f"{type(error).__name__}: {error}")
