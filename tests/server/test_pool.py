"""The limits on waiting, shortened so that they pass within a test."""

import asyncio
import socket

import pytest
from starlette.exceptions import HTTPException
from starlette.responses import Response

from nlupipe.serving.answers import Options
from nlupipe.serving.server import listening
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
                assert not queued.done() and not pool.is_ready
                assert [await status(queued), await status(stuck)] == [503, 500]
            [answer] = await pool.parse(["hello"], Options())
            assert answer.intent == "greet"
        finally:
            pool.stop()

    asyncio.run(scenario())


def with_pool(bot, scenario, **settings):
    async def run():
        pool = await pool_module.Pool.start(bot, ServerSettings(bot, plugins=(serving.__file__,), **settings))
        try:
            await scenario(pool)
        finally:
            pool.stop()

    asyncio.run(run())


def test_long_texts_and_batches_hold_up_no_short_message(bot, monkeypatch):
    monkeypatch.setattr(pool_module, "MAX_WAIT_SECONDS", 600)
    long_text = "context " + " " * 9000

    async def scenario(pool):
        long = [asyncio.create_task(pool.parse([long_text] * count, Options())) for count in (20, 1, 1, 1, 1)]
        await asyncio.sleep(0)
        with pytest.raises(HTTPException, match="503"):
            await pool.parse([long_text], Options())
        [answer] = await pool.parse(["hello"], Options())
        assert answer.intent == "greet"
        assert sum(request.done() for request in long) <= 1
        assert [len(answers) for answers in await asyncio.gather(*long)] == [20, 1, 1, 1, 1]

    with_pool(bot, scenario, max_queue=10)


def test_a_text_that_kills_a_worker_fails_alone(bot, monkeypatch):
    monkeypatch.setattr(pool_module, "MAX_WAIT_SECONDS", 600)

    async def scenario(pool):
        requests = (pool.parse([text], Options()) for text in ("hello", "die", "fly to Rome"))
        before, killer, after = await asyncio.gather(*requests, return_exceptions=True)
        assert (before[0].intent, killer.status_code, after[0].intent) == ("greet", 500, "fly")

    with_pool(bot, scenario)


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost:", b"GET / HTTP/1.1\r\nHost: a\r\n\r\nGET /"])
def test_a_connection_on_which_no_whole_request_comes_is_closed(monkeypatch, sent):
    monkeypatch.setattr(listening, "MAX_HEADER_SECONDS", 0.3)
    monkeypatch.setattr(listening, "_KEEP_ALIVE_SECONDS", 0.1)

    async def scenario(listener):
        server = listening.http_server(Response("hi"))
        serving = asyncio.create_task(server.serve([listener]))
        with socket.create_connection(listener.getsockname(), timeout=60) as client:
            client.sendall(sent)
            received = await asyncio.to_thread(client.makefile("rb").read)
        server.should_exit = True
        await serving
        assert received.endswith(b"hi") == (b"\r\n\r\n" in sent)

    with listening.bind("127.0.0.1", 0, None) as listener:
        asyncio.run(scenario(listener))
