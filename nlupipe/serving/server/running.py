"""Starting and stopping the server."""

import asyncio
import gc
import logging
import signal
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn

from nlupipe import find_model
from nlupipe.serving.server.listening import bind, http_server, url_of
from nlupipe.serving.server.routes import create_app
from nlupipe.serving.server.service import Service
from nlupipe.serving.server.settings import ServerSettings

logger = logging.getLogger(__name__)


def run(settings: ServerSettings) -> None:
    """Serves until SIGTERM or Ctrl-C, then finishes the open requests."""
    archive = find_model(settings.model)
    with bind(settings.host, settings.port, settings.token) as listener:
        service = Service(settings)
        server = http_server(create_app(service, settings))
        with (
            suppress(asyncio.CancelledError, KeyboardInterrupt),
            asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner,
        ):
            runner.run(_serve(server, listener, service, archive))


async def _serve(server: uvicorn.Server, listener: socket.socket, service: Service, archive: Path) -> None:
    # uvicorn takes over the signals while it serves, and raises them again once it has finished.
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    earlier = signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
    try:
        await service.load(archive)
        gc.freeze()
        listener.listen(server.config.backlog)
        logger.info("Serving on %s. Open it for the playground.", url_of(listener))
        await server.serve([listener])
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        service.stop()
        signal.signal(signal.SIGTERM, earlier)
