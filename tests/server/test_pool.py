"""The limits on waiting, shortened so that they pass within a test."""

import asyncio

import pytest
from starlette.exceptions import HTTPException

from nlupipe.serving.answers import Options
from nlupipe.serving.server import pool as pool_module
from nlupipe.serving.server.settings import ServerSettings
from tests import serving


def test_a_stuck_worker_holds_up_no_request_for_good(bot, tmp_path, monkeypatch):
    async def status(request):
        with pytest.raises(HTTPException) as refused:
            await request
        return refused.value.status_code

    async def scenario():
        pool = await pool_module.Pool.start(bot, ServerSettings(bot, plugins=(serving.__file__,)))
        try:
            with monkeypatch.context() as shortened:
                for limit, seconds in {"BUSY_AFTER": 0, "MAX_WAIT": 0, "MAX_PARSE": 2}.items():
                    shortened.setattr(pool_module, f"{limit}_SECONDS", seconds)
                stuck = asyncio.create_task(pool.parse([f"hold {tmp_path / 'never'}"], Options()))
                await asyncio.sleep(0.01)
                queued = asyncio.create_task(pool.parse(["hello"], Options()))
                await asyncio.sleep(0)
                assert await status(pool.parse(["hello"], Options())) == 503
                assert not queued.done()
                assert [await status(queued), await status(stuck)] == [503, 500]
            [answer] = await pool.parse(["hello"], Options())
            assert answer.intent == "greet"
        finally:
            pool.stop()

    asyncio.run(scenario())
