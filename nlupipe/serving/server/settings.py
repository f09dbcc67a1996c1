"""How a server is set up, and its limits. docs/limits.md lists them too."""

from dataclasses import dataclass, field
from pathlib import Path

TOKEN_VARIABLE = "NLUPIPE_AUTH_TOKEN"

MAX_BODY_BYTES = 1_000_000
MAX_HEADER_SECONDS = 30
MAX_BODY_SECONDS = 30
MAX_BATCH_TEXTS = 1000
MAX_QUEUE = 512
BUSY_AFTER_SECONDS = 3
"""Once a request has waited this long for a worker, new ones are refused at once."""
MAX_WAIT_SECONDS = 15
MAX_PARSE_SECONDS = 120
MAX_SHUTDOWN_SECONDS = 25
MAX_LOG_BYTES = 100 * 2**20
MAX_OLD_LOGS = 9
MAX_UNWRITTEN_BYTES = 32 * 2**20
"""Of results that wait for the message log. Beyond it, new ones are dropped."""


@dataclass(frozen=True)
class ServerSettings:
    """The flags of `nlupipe serve`."""

    model: Path
    """An archive, or a folder whose newest is used."""
    host: str = "127.0.0.1"
    port: int = 5005
    token: str | None = field(default=None, repr=False)
    workers: int = 1
    max_queue: int = MAX_QUEUE
    cors: tuple[str, ...] = ()
    plugins: tuple[str, ...] = ()
    message_log: Path | None = None
    mask: bool = True
