"""The socket and the HTTP server behind it, for any local application."""

import asyncio
import errno
import os
import socket

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from nlupipe import NlupipeError
from nlupipe.serving.server.access import is_loopback
from nlupipe.serving.server.settings import MAX_HEADER_SECONDS, MAX_SHUTDOWN_SECONDS, TOKEN_VARIABLE

# Longer than clients and load balancers keep an idle connection, or one would be closed just as they use it again.
_KEEP_ALIVE_SECONDS = 75


def bind(host: str, port: int, token: str | None) -> socket.socket:
    """A listening socket. An address that other machines could reach is refused without a token."""
    try:
        found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
        # Of the addresses of "localhost", IPv4 is the one that every client tries.
        family, *_, address = min(found, key=lambda choice: choice[0] != socket.AF_INET)
        if not token and not is_loopback(str(address[0])):
            raise NlupipeError(
                f"other machines could reach {address[0]}, so it needs a token. "
                f"Set {TOKEN_VARIABLE} or pass --auth-token."
            )
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        # The words of a failed bind repeat the address.
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno == errno.EADDRINUSE else error
        raise NlupipeError(f"cannot listen on {host}:{port}: {cause}. Choose another --host or --port.") from error


def url_of(listener: socket.socket) -> str:
    """The address to open in a browser."""
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def http_server(app: ASGIApp) -> uvicorn.Server:
    """A server that logs no URL, and closes connections on which no request comes. Start it with `run([listener])`."""
    config = uvicorn.Config(
        app,
        http=_ImpatientProtocol,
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
    return uvicorn.Server(config)


class _ImpatientProtocol(HttpToolsProtocol):
    """uvicorn's own timer starts only after a response, and any byte stops it for good."""

    _header_timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._header_timer = self.loop.call_later(MAX_HEADER_SECONDS, self._close_if_idle)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._header_timer.cancel()
        if not self.transport.is_closing():
            self._header_timer = self.loop.call_later(_KEEP_ALIVE_SECONDS + MAX_HEADER_SECONDS, self._close_if_idle)

    def connection_lost(self, exc: Exception | None) -> None:
        self._header_timer.cancel()
        super().connection_lost(exc)

    def _close_if_idle(self) -> None:
        if not self.cycle or self.cycle.response_complete:
            self.transport.abort()
