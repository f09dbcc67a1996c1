"""The model in service: parsing with it, and changing it while requests go on."""

import asyncio
import logging
from pathlib import Path

from starlette.exceptions import HTTPException

from nlupipe.serving.answers import Options
from nlupipe.serving.server.metrics import Metrics
from nlupipe.serving.server.pool import Pool
from nlupipe.serving.server.settings import ServerSettings
from nlupipe.serving.server.tasks import Answer, Parsed

logger = logging.getLogger(__name__)


class Service:
    def __init__(self, settings: ServerSettings) -> None:
        self.metrics = Metrics(lambda: self._pool.open_requests if self._pool else 0)
        self._settings = settings
        self._pool: Pool | None = None
        self._changing = asyncio.Lock()

    @property
    def is_ready(self) -> bool:
        return self._pool is not None

    @property
    def pool(self) -> Pool:
        if self._pool is None:
            raise HTTPException(409, "No model is loaded. Load one with PUT /model.")
        return self._pool

    async def parse(self, texts: list[str], options: Options) -> list[Answer]:
        answers = await self.pool.parse(texts, options)
        for answer in answers:
            if isinstance(answer, Parsed):
                self.metrics.count_intent(answer.intent)
            elif answer.stack:
                logger.error("Parsing failed: %s\n%s", answer.reason, answer.stack)
        return answers

    async def load(self, archive: Path) -> None:
        """New workers take over once all are warm. Until then, and if any fails, the old ones serve."""
        async with self._changing:
            pool = await Pool.start(archive, self._settings)
            self.metrics.set_model(archive.name, pool.status["model_id"], pool.status["intents"])
            logger.info("Loaded %s.", archive)
            await self._change_to(pool)

    async def unload(self) -> None:
        async with self._changing:
            self.metrics.clear_model()
            await self._change_to(None)

    def stop(self) -> None:
        if self._pool:
            self._pool.stop()

    async def _change_to(self, pool: Pool | None) -> None:
        old, self._pool = self._pool, pool
        if old:
            await old.retire()
