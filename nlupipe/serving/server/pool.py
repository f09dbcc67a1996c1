"""The workers that hold one model, and the bounded queue in front of them."""

import asyncio
import logging
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import Any

from starlette.exceptions import HTTPException

from nlupipe import NlupipeError
from nlupipe.serving.answers import Failure, Options
from nlupipe.serving.server.settings import BUSY_AFTER_SECONDS, MAX_PARSE_SECONDS, MAX_WAIT_SECONDS, ServerSettings
from nlupipe.serving.server.tasks import Answer, answer_requests, warm_up
from nlupipe.serving.workers import Snapshot, Worker, WorkerLostError

logger = logging.getLogger(__name__)

# A worker takes about this many texts a turn, so that a large batch does not hold up the requests behind it.
_TURN_TEXTS = 32


@dataclass(slots=True)
class _Job:
    texts: list[str]
    options: Options
    since: float
    outcome: asyncio.Future[list[Answer] | Failure]

    def fail(self, error: HTTPException) -> None:
        if not self.outcome.done():
            self.outcome.set_exception(error)


def _overloaded() -> HTTPException:
    return HTTPException(503, "The server is overloaded. Try again shortly.", {"Retry-After": "1"})


class Pool:
    def __init__(self, snapshot: Snapshot, settings: ServerSettings) -> None:
        self.status: dict[str, Any] = {}
        self.open_requests = 0
        self._snapshot = snapshot
        self._max_open = settings.max_queue * settings.workers
        self._workers = [Worker() for _ in range(settings.workers)]
        # Each worker has a thread that waits for it.
        self._threads = ThreadPoolExecutor(settings.workers)
        self._waiting = deque[_Job]()
        self._has_work = asyncio.Event()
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
        pool._tasks = [*(asyncio.create_task(pool._feed(seat)) for seat in seats), asyncio.create_task(pool._expire())]
        return pool

    async def parse(self, texts: list[str], options: Options) -> list[Answer]:
        is_slow = self._waiting and monotonic() - self._waiting[0].since > BUSY_AFTER_SECONDS
        if is_slow or self.open_requests >= self._max_open:
            raise _overloaded()
        self.open_requests += 1
        try:
            if len(texts) <= _TURN_TEXTS:
                return await self._submit(texts, options)
            turns = [texts[start : start + _TURN_TEXTS] for start in range(0, len(texts), _TURN_TEXTS)]
            answers, width = list[Answer](), len(self._workers)
            for first in range(0, len(turns), width):
                for part in await asyncio.gather(*(self._submit(turn, options) for turn in turns[first:][:width])):
                    answers += part
            return answers
        finally:
            self.open_requests -= 1

    async def retire(self) -> None:
        """Answers the open requests, then stops."""
        try:
            while self.open_requests:
                await asyncio.sleep(0.01)
        finally:
            self.stop()

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown()
        del self._snapshot  # The tasks refer back to the pool, so the collector would free it late.

    async def _submit(self, texts: list[str], options: Options) -> list[Answer]:
        job = _Job(texts, options, monotonic(), asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._has_work.set()
        outcome = await job.outcome
        if isinstance(outcome, Failure):
            raise NlupipeError(outcome.reason)
        return outcome

    async def _prepare(self, seat: int) -> dict[str, Any]:
        worker, loop = self._workers[seat], asyncio.get_running_loop()
        await loop.run_in_executor(self._threads, worker.load, self._snapshot)
        return await loop.run_in_executor(self._threads, worker.call, warm_up)

    async def _feed(self, seat: int) -> None:
        """Gives a worker what has queued up while it was busy. Nothing waits for a batch to fill."""
        while True:
            while not self._waiting:
                self._has_work.clear()
                await self._has_work.wait()
            jobs = self._next_turn()
            try:
                try:
                    await self._run(seat, jobs)
                except WorkerLostError:
                    # It may have died long before these requests came.
                    await self._replace(seat, "ended")
                    await self._run(seat, jobs)
            except Exception as error:
                is_stuck = isinstance(error, TimeoutError)
                for job in jobs:
                    job.fail(HTTPException(500, f"The worker {'was stuck' if is_stuck else 'failed'}. See the log."))
                await self._replace(seat, f"took over {MAX_PARSE_SECONDS} seconds" if is_stuck else "failed")

    def _next_turn(self) -> list[_Job]:
        """A fair share of the queue, so that the other workers get theirs."""
        share = -(-len(self._waiting) // len(self._workers))
        jobs, texts = list[_Job](), 0
        while len(jobs) < share and texts < _TURN_TEXTS:
            jobs.append(self._waiting.popleft())
            texts += len(jobs[-1].texts)
        return jobs

    async def _run(self, seat: int, jobs: list[_Job]) -> None:
        requests = [(job.texts, job.options) for job in jobs]
        async with asyncio.timeout(MAX_PARSE_SECONDS):
            outcomes = await asyncio.get_running_loop().run_in_executor(
                self._threads, self._workers[seat].call, answer_requests, requests
            )
        for job, outcome in zip(jobs, outcomes, strict=True):
            if not job.outcome.done():
                job.outcome.set_result(outcome)

    async def _replace(self, seat: int, reason: str) -> None:
        """If the new worker does not start, the next request finds it lost and tries again."""
        logger.error("A worker %s. Starting another.", reason)
        self._workers[seat].stop()
        try:
            self._workers[seat] = Worker()
            await self._prepare(seat)
        except (NlupipeError, OSError) as error:
            logger.error("It did not start: %s", error)
            self._workers[seat].stop()

    async def _expire(self) -> None:
        while True:
            await asyncio.sleep(1)
            while self._waiting and monotonic() - self._waiting[0].since > MAX_WAIT_SECONDS:
                self._waiting.popleft().fail(_overloaded())
