"""The model in service: parsing with it, and changing it while requests go on."""

import asyncio
import logging
from pathlib import Path

from starlette.exceptions import HTTPException

from nlupipe import NlupipeError
from nlupipe.serving.answers import Options
from nlupipe.serving.server.message_log import MessageLog
from nlupipe.serving.server.metrics import Metrics
from nlupipe.serving.server.pool import Pool
from nlupipe.serving.server.replies import without_folders
from nlupipe.serving.server.settings import ServerSettings
from nlupipe.serving.server.tasks import Answer, Parsed

logger = logging.getLogger(__name__)


class Service:
    """Holds the pool of the present model, and counts and logs what it answers."""

    def __init__(self, settings: ServerSettings) -> None:
        self._log = MessageLog(settings.message_log, settings.mask) if settings.message_log else None
        self.metrics = Metrics(
            open_requests=lambda: self._pool.open_requests if self._pool else 0,
            unlogged=lambda: self._log.dropped if self._log else 0,
        )
        self._settings = settings
        self._pool: Pool | None = None
        self._changing = asyncio.Lock()

    @property
    def is_ready(self) -> bool:
        """Whether a request could be parsed now."""
        return self._pool is not None and self._pool.is_ready

    @property
    def pool(self) -> Pool:
        """Raises a 409 while no model is loaded."""
        if self._pool is None:
            raise HTTPException(409, "No model is loaded. Load one with PUT /model.")
        return self._pool

    async def parse(self, texts: list[str], options: Options) -> list[Answer]:
        """An answer for each text, fit to be sent to a client."""
        pool = self.pool
        answers = await pool.parse(texts, options)
        for place, answer in enumerate(answers):
            if isinstance(answer, Parsed):
                self.metrics.count_intent(answer.intent)
                # The playground asks for explanations, and sends each half-typed sentence.
                if self._log and not options.explain:
                    self._log.add(answer.json, options, pool.status["model_id"])
                continue
            if answer.stack:
                logger.error("Parsing failed: %s\n%s", answer.reason, answer.stack)
            answers[place] = answer._replace(reason=without_folders(answer.reason))
        return answers

    async def load(self, archive: Path) -> None:
        """New workers take over once all are warm. Until then, and if any fails, the old ones serve."""
        async with self._changing:
            try:
                pool = await Pool.start(archive, self._settings)
            except NlupipeError as error:
                if self._pool:  # The client is told less.
                    logger.error("The model stays as it is: %s", error)
                raise
            pool.status["config"] = without_folders(pool.status["config"])
            self.metrics.set_model(archive.name, pool.status["model_id"], pool.status["intents"])
            logger.info("Loaded %s.", archive)
            await self._change_to(pool)

    async def unload(self) -> None:
        """Answers the open requests, and refuses later ones."""
        async with self._changing:
            self.metrics.clear_model()
            await self._change_to(None)

    def stop(self) -> None:
        """Ends the workers, and finishes the message log."""
        if self._log:
            self._log.close()
        if self._pool:
            self._pool.stop()

    async def _change_to(self, pool: Pool | None) -> None:
        old, self._pool = self._pool, pool
        if old:
            await old.retire()
