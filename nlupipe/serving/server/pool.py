"""The workers that hold one model: feeding them from the queue, and replacing those that are lost."""

import asyncio
import logging
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import Any

from starlette.exceptions import HTTPException

from nlupipe import NlupipeError
from nlupipe.serving.answers import Failure, Options
from nlupipe.serving.server.queue import Job, JobQueue, in_turns, is_long
from nlupipe.serving.server.settings import BUSY_AFTER_SECONDS, MAX_PARSE_SECONDS, MAX_WAIT_SECONDS, ServerSettings
from nlupipe.serving.server.tasks import Answer, answer_requests, warm_up
from nlupipe.serving.workers import Snapshot, Worker, WorkerLostError

logger = logging.getLogger(__name__)

_MAX_SECONDS_BETWEEN_STARTS = 30


def _unavailable(cause: str = "The server is overloaded.") -> HTTPException:
    return HTTPException(503, f"{cause} Try again shortly.", {"Retry-After": "1"})


def _no_worker() -> HTTPException:
    return _unavailable("No worker can start. The server's log says why.")


class Pool:
    """Make one with `start`, and end it with `retire` or `stop`."""

    def __init__(self, snapshot: Snapshot, settings: ServerSettings) -> None:
        self.status: dict[str, Any] = {}
        self._snapshot = snapshot
        self._max_open = settings.max_queue * settings.workers
        self._open = Counter[bool]()
        """Open requests, by whether they are long."""
        self._workers = [Worker() for _ in range(settings.workers)]
        self._warm: set[int] = set()
        self._busy_since: dict[int, float] = {}
        self._failed_to_start: set[int] = set()
        # Each worker has a thread that waits for it.
        self._threads = ThreadPoolExecutor(settings.workers)
        self._queue = JobQueue(settings.workers)
        self._wake = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    @classmethod
    async def start(cls, archive: Path, settings: ServerSettings) -> "Pool":
        """Returns once every worker has parsed with the model."""
        snapshot = await asyncio.to_thread(Snapshot, archive, settings.plugins)
        pool = cls(snapshot, settings)
        seats = range(settings.workers)
        try:
            description, *_ = await asyncio.gather(*map(pool._prepare, seats))
            digest = await asyncio.to_thread(sha256, snapshot.content)
        except BaseException:
            pool.stop()
            raise
        pool.status = {"model_file": archive.name, "model_id": digest.hexdigest()[:32], **description}
        pool._tasks = [*(asyncio.create_task(pool._feed(seat)) for seat in seats), asyncio.create_task(pool._watch())]
        return pool

    @property
    def is_ready(self) -> bool:
        """Whether any worker is alive, has the model, and is not stuck for longer than a request would wait."""
        stuck = {seat for seat, since in self._busy_since.items() if monotonic() - since > MAX_WAIT_SECONDS}
        return any(self._workers[seat].is_alive for seat in self._warm - stuck)

    @property
    def open_requests(self) -> int:
        """Those that wait or are being parsed."""
        return self._open.total()

    async def parse(self, texts: list[str], options: Options) -> list[Answer]:
        """An answer for each text. Raises at once if the request would have to wait for long."""
        long = is_long(texts, options)
        self._admit(long)
        self._open[long] += 1
        try:
            if not long:
                return await self._submit(texts, options, long)
            turns, answers, width = in_turns(texts), list[Answer](), len(self._workers)
            for first in range(0, len(turns), width):
                submitted = (self._submit(turn, options, long) for turn in turns[first : first + width])
                for part in await asyncio.gather(*submitted):
                    answers += part
            return answers
        finally:
            self._open[long] -= 1

    async def retire(self) -> None:
        """Answers the open requests, then stops."""
        try:
            while self.open_requests:
                await asyncio.sleep(0.01)
        finally:
            self.stop()

    def stop(self) -> None:
        """Ends the workers, whatever they are doing."""
        for task in self._tasks:
            task.cancel()
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown()
        del self._snapshot  # The tasks refer back to the pool, so the collector would free it late.

    @property
    def _is_down(self) -> bool:
        return len(self._failed_to_start) == len(self._workers)

    def _admit(self, long: bool) -> None:
        if self._is_down:
            raise _no_worker()
        # Long requests leave half of the places to short ones.
        is_full = self.open_requests >= self._max_open or (long and 2 * self._open[True] >= self._max_open)
        if is_full or self._queue.longest_wait(long) > BUSY_AFTER_SECONDS:
            raise _unavailable()

    async def _submit(self, texts: list[str], options: Options, long: bool) -> list[Answer]:
        job = Job(texts, options, long, asyncio.get_running_loop().create_future())
        self._queue.add(job)
        self._wake.set()
        outcome = await job.outcome
        if isinstance(outcome, Failure):
            raise NlupipeError(outcome.reason)
        return outcome

    async def _prepare(self, seat: int) -> dict[str, Any]:
        worker, loop = self._workers[seat], asyncio.get_running_loop()
        await loop.run_in_executor(self._threads, worker.load, self._snapshot)
        description: dict[str, Any] = await loop.run_in_executor(self._threads, worker.call, warm_up)
        self._warm.add(seat)
        return description

    async def _feed(self, seat: int) -> None:
        """Gives a worker what has queued up while it was busy. Nothing waits for a batch to fill."""
        while True:
            if not self._workers[seat].is_alive:
                await self._replace(seat, "ended")
            elif not self._queue:
                self._wake.clear()
                await self._wake.wait()
            elif fault := await self._run_turn(seat):
                await self._replace(seat, fault)

    async def _run_turn(self, seat: int) -> str | None:
        """Returns what went wrong with the worker, if anything."""
        jobs, self._busy_since[seat] = self._queue.take_turn(), monotonic()
        requests = [(job.texts, job.options) for job in jobs]
        try:
            async with asyncio.timeout(MAX_PARSE_SECONDS):
                outcomes = await asyncio.get_running_loop().run_in_executor(
                    self._threads, self._workers[seat].call, answer_requests, requests
                )
        except Exception as error:
            is_stuck = isinstance(error, TimeoutError)
            # A lost worker may have been killed from outside, so even a lone job gets a second chance.
            if len(jobs) > 1 or (isinstance(error, WorkerLostError) and not jobs[0].is_suspect):
                self._queue.retry_alone(jobs)
                self._wake.set()
            else:
                jobs[0].fail(HTTPException(500, f"The worker {'was stuck' if is_stuck else 'failed'}. See the log."))
            return f"took over {MAX_PARSE_SECONDS} seconds" if is_stuck else "failed"
        finally:
            self._queue.end_turn(jobs, monotonic() - self._busy_since.pop(seat))
        for job, outcome in zip(jobs, outcomes, strict=True):
            if not job.outcome.done():
                job.outcome.set_result(outcome)
        return None

    async def _replace(self, seat: int, fault: str) -> None:
        """Tries until a new worker is warm."""
        logger.error("A worker %s. Starting another.", fault)
        self._warm.discard(seat)
        self._workers[seat].stop()
        pause = 1
        while seat not in self._warm:
            try:
                self._workers[seat] = Worker()
                await self._prepare(seat)
            except (NlupipeError, OSError) as error:
                logger.error("It did not start, and is tried again in %d s: %s", pause, error)
                self._workers[seat].stop()
                self._failed_to_start.add(seat)
                await asyncio.sleep(pause)
                pause = min(2 * pause, _MAX_SECONDS_BETWEEN_STARTS)
        self._failed_to_start.discard(seat)

    async def _watch(self) -> None:
        """Refuses the jobs that have waited too long, and has each idle worker checked."""
        while True:
            await asyncio.sleep(1)
            for job in self._queue.take_older_than(0 if self._is_down else MAX_WAIT_SECONDS):
                job.fail(_no_worker() if self._is_down else _unavailable())
            self._wake.set()
