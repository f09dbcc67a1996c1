"""Parsing a stream of lines in order and in flat memory, on one core or several."""

import codecs
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from io import BufferedIOBase
from pathlib import Path
from typing import NamedTuple, TypeAlias

from nlupipe import Model, Result, load
from nlupipe.core.garbage import made_to_last
from nlupipe.limits import MAX_TEXT_LENGTH
from nlupipe.serving.answers import Failure, Options, answer_each

Line: TypeAlias = str | Failure
Show: TypeAlias = Callable[[Result | Failure], str]

# A few hundred lines: enough to gain from batching, and soon answered.
_CHUNK_BYTES = 8192
_MAX_LINE_BYTES = 4 * MAX_TEXT_LENGTH + len(codecs.BOM_UTF8 + b"\r")


class Output(NamedTuple):
    """The answers to one batch."""

    shown: list[str]
    failures: dict[int, Failure]
    """By position in the batch."""


def read_batches(stream: BufferedIOBase) -> Iterator[list[Line]]:
    """The lines that have arrived so far. It never waits to fill a batch, so a lone line is answered at once."""
    unfinished = b""
    while chunk := stream.read1(_CHUNK_BYTES):
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        unfinished = unfinished[: _MAX_LINE_BYTES + 1]
        if lines:
            yield [decode_line(line) for line in lines]
    if unfinished:
        yield [decode_line(unfinished)]


def decode_line(line: bytes) -> Line:
    """The line's text, or why it has none."""
    if len(line) > _MAX_LINE_BYTES:
        return Failure(f"the text is over the limit of {MAX_TEXT_LENGTH:,} characters. Split it.")
    try:
        return line.removesuffix(b"\r").decode("utf-8-sig")
    except UnicodeDecodeError:
        return Failure("the text is not UTF-8. Convert the input to UTF-8.")


def parse_batches(
    archive: Path,
    plugins: Sequence[str],
    batches: Iterable[list[Line]],
    options: Options,
    show: Show,
    write: Callable[[Output], None],
    jobs: int = 1,
) -> None:
    """Calls `write` for each batch, in order. `show` runs in the workers, so it must be a module-level function."""
    if jobs > 1:
        _in_workers(archive, plugins, batches, options, show, write, jobs)
        return
    with made_to_last():
        model = load(archive, plugins)
        answer_each(model, [], options)
    for batch in batches:
        write(_parse_batch(model, batch, options, show))


def _parse_batch(model: Model, batch: list[Line], options: Options, show: Show) -> Output:
    parsed = iter(answer_each(model, [line for line in batch if isinstance(line, str)], options))
    answers = [next(parsed) if isinstance(line, str) else line for line in batch]
    failures = {position: answer for position, answer in enumerate(answers) if isinstance(answer, Failure)}
    return Output([show(answer) for answer in answers], failures)


def _in_workers(
    archive: Path,
    plugins: Sequence[str],
    batches: Iterable[list[Line]],
    options: Options,
    show: Show,
    write: Callable[[Output], None],
    jobs: int,
) -> None:
    from concurrent.futures import Future, ThreadPoolExecutor
    from queue import SimpleQueue

    from nlupipe.serving.workers import Snapshot, Worker

    idle = SimpleQueue[Worker]()

    def parse_and_write(batch: list[Line], previous: Future[None] | None) -> None:
        worker = idle.get()
        try:
            output = worker.call(_parse_batch, batch, options, show)
        finally:
            idle.put(worker)
        if previous:
            previous.result()  # Keeps the order, and writes nothing after a batch that was lost.
        write(output)

    def prepare(worker: Worker) -> None:
        worker.load(snapshot)
        worker.call(answer_each, [], options)
        idle.put(worker)

    snapshot = Snapshot(archive, plugins)
    ahead = 2 * jobs
    # The threads write, because this one may be waiting for input that only comes once an answer is out.
    with ThreadPoolExecutor(ahead) as threads, ExitStack() as cleanup:
        workers = []
        for _ in range(jobs):
            workers.append(Worker())
            cleanup.callback(workers[-1].stop)
        list(threads.map(prepare, workers))
        pending = deque[Future[None]]()
        for batch in batches:
            while pending and (len(pending) == ahead or pending[0].done()):
                pending.popleft().result()
            pending.append(threads.submit(parse_and_write, batch, pending[-1] if pending else None))
        for future in pending:
            future.result()
