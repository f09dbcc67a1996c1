"""The jobs that wait for a worker, ordered so that long texts and large batches cannot hold up short messages."""

import asyncio
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from time import monotonic

from nlupipe.core.batches import text_batches
from nlupipe.serving.answers import Failure, Options
from nlupipe.serving.server.tasks import Answer

# A turn is what a worker parses at once. Its time and memory grow with the characters.
_TURN_TEXTS = 32
_TURN_CHARACTERS = 4000
_SHORT_CHARACTERS = 500
# This many characters of a request's catalogues count as one of its text.
_CATALOG_CHARACTERS = 50


def is_long(texts: list[str], options: Options) -> bool:
    """Whether a request is more than a chat message or a few of them."""
    return len(texts) > _TURN_TEXTS or _size(texts, options) > _SHORT_CHARACTERS


def in_turns(texts: list[str]) -> list[list[str]]:
    """A request's texts in parts that each fit a turn."""
    return list(text_batches(texts, _TURN_TEXTS, _TURN_CHARACTERS))


def _size(texts: list[str], options: Options) -> int:
    return sum(map(len, texts)) + len(options.catalogs) // _CATALOG_CHARACTERS


@dataclass(slots=True)
class Job:
    """A request, or one part of a large one."""

    texts: list[str]
    options: Options
    is_long: bool
    """Of the whole request."""
    outcome: asyncio.Future[list[Answer] | Failure]
    since: float = field(default_factory=monotonic)
    is_suspect: bool = False
    """A worker was lost in its turn, so it gets the next one alone."""

    def fail(self, error: Exception) -> None:
        """Makes its request raise the error."""
        if not self.outcome.done():
            self.outcome.set_exception(error)


class JobQueue:
    """Short and long requests wait in two lines, which share the workers' time equally while both have jobs."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._lines = {False: deque[Job](), True: deque[Job]()}
        self._seconds_owed_to_short = 0.0
        self._running_long = 0

    def __bool__(self) -> bool:
        return any(self._lines.values())

    def add(self, job: Job) -> None:
        """Puts a job at the end of its line."""
        self._lines[job.is_long].append(job)

    def retry_alone(self, jobs: list[Job]) -> None:
        """Puts the jobs of a lost turn back in front, so that only the one at fault fails."""
        for job in reversed(jobs):
            job.is_suspect, job.since = True, monotonic()
            self._lines[job.is_long].appendleft(job)

    def longest_wait(self, long: bool) -> float:
        """The seconds for which the first job of that line has waited."""
        return monotonic() - line[0].since if (line := self._lines[long]) else 0.0

    def take_turn(self) -> list[Job]:
        """The next jobs for one worker, and no more than its share. Call `end_turn` once it is through."""
        is_shorts_turn = self._seconds_owed_to_short > 0 or self._running_long or not self._lines[True]
        line = self._lines[not (self._lines[False] and is_shorts_turn)]
        share = -(-len(line) // self._workers)
        jobs = [line.popleft()]
        texts, characters = len(jobs[0].texts), _size(jobs[0].texts, jobs[0].options)
        while len(jobs) < share and not (jobs[0].is_suspect or line[0].is_suspect):
            texts, characters = texts + len(line[0].texts), characters + _size(line[0].texts, line[0].options)
            if texts > _TURN_TEXTS or characters > _TURN_CHARACTERS:
                break
            jobs.append(line.popleft())
        self._running_long += jobs[0].is_long
        return jobs

    def end_turn(self, jobs: list[Job], seconds: float) -> None:
        """Books the time that a turn took."""
        self._running_long -= jobs[0].is_long
        self._seconds_owed_to_short = seconds if jobs[0].is_long else self._seconds_owed_to_short - seconds

    def take_older_than(self, seconds: float) -> Iterator[Job]:
        """Removes the jobs that have waited for that long."""
        for long, line in self._lines.items():
            while line and self.longest_wait(long) >= seconds:
                yield line.popleft()
