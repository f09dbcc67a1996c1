"""Servers that run for the length of a `with` block, on this machine's loopback address."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from benchmarks.timing import ENVIRONMENT as RASA_ENVIRONMENT

_START_SECONDS = 300
_STOP_SECONDS = 30


@dataclass
class Server:
    port: int
    process: subprocess.Popen[bytes]
    client: httpx.Client
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def family(self) -> list[psutil.Process]:
        """Its process, and all that it started."""
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]


@contextmanager
def nlupipe_server(model: Path, *flags: str, env: Mapping[str, str] | None = None) -> Iterator[Server]:
    with _server([sys.executable, "-m", "nlupipe", "serve", "-m", str(model), *flags], "/ready", env or {}) as server:
        yield server


@contextmanager
def rasa_server(python: Path, model: Path, *flags: str) -> Iterator[Server]:
    command = [str(python.absolute()), "-m", "rasa", "run", "--enable-api", "-i", "127.0.0.1", "-m", str(model), *flags]
    with _server(command, "/status", RASA_ENVIRONMENT) as server:
        yield server


@contextmanager
def _server(command: Sequence[str], ready_path: str, env: Mapping[str, str]) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        tempfile.NamedTemporaryFile() as log,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False, verify=False) as client,
        subprocess.Popen(
            [*command, "-p", str(port)], stdout=log, stderr=log, env={**os.environ, **env}, start_new_session=True
        ) as process,
    ):
        server = Server(port, process, client, Path(log.name))
        try:
            _wait_until_ready(server, ready_path)
            yield server
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_SECONDS)
            process.kill()


def _wait_until_ready(server: Server, path: str) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while server.process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if server.client.get(path).is_success:
                return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()}")
