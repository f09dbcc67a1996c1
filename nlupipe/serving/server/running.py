"""Starting and stopping the server."""

import asyncio
import gc
import logging
import signal
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn

from nlupipe import NlupipeError, find_model
from nlupipe.serving.server.access import is_loopback
from nlupipe.serving.server.routes import create_app
from nlupipe.serving.server.service import Service
from nlupipe.serving.server.settings import MAX_SHUTDOWN_SECONDS, TOKEN_VARIABLE, ServerSettings

logger = logging.getLogger(__name__)

# Longer than clients and load balancers keep an idle connection, or one would be closed just as they use it again.
_KEEP_ALIVE_SECONDS = 75


def run(settings: ServerSettings) -> None:
    """Serves until SIGTERM or Ctrl-C, then finishes the open requests."""
    archive = find_model(settings.model)
    service = Service(settings)
    config = uvicorn.Config(
        create_app(service, settings),
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="warning",
        access_log=False,  # A URL may hold the token.
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=MAX_SHUTDOWN_SECONDS,
    )
    with (
        _bind(settings) as listener,
        suppress(asyncio.CancelledError, KeyboardInterrupt),
        asyncio.Runner(loop_factory=config.get_loop_factory()) as runner,
    ):
        runner.run(_serve(uvicorn.Server(config), listener, service, archive))


async def _serve(server: uvicorn.Server, listener: socket.socket, service: Service, archive: Path) -> None:
    # uvicorn takes over the signals while it serves, and raises them again once it has finished.
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
    try:
        await service.load(archive)
        gc.freeze()
        listener.listen(server.config.backlog)
        host, port = listener.getsockname()[:2]
        logger.info("Serving on http://%s:%d. Open it for the playground.", f"[{host}]" if ":" in host else host, port)
        await server.serve([listener])
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        service.stop()


def _bind(settings: ServerSettings) -> socket.socket:
    try:
        found = socket.getaddrinfo(settings.host or "0.0.0.0", settings.port, type=socket.SOCK_STREAM)
        # Of the addresses of "localhost", IPv4 is the one that every client tries.
        family, *_, address = min(found, key=lambda choice: choice[0] != socket.AF_INET)
        if not settings.token and not is_loopback(str(address[0])):
            raise NlupipeError(
                f"other machines could reach {address[0]}, so it needs a token. "
                f"Set {TOKEN_VARIABLE} or pass --auth-token."
            )
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        raise NlupipeError(
            f"cannot listen on {settings.host}:{settings.port}: {error}. Choose another --host or --port."
        ) from error
