"""`nlupipe serve`."""

import logging
from collections.abc import Sequence
from pathlib import Path

import click

from nlupipe.cli.group import Command
from nlupipe.cli.options import model_option, plugin_option
from nlupipe.cli.rasa_flags import ignored_flags
from nlupipe.serving.server.settings import MAX_QUEUE, TOKEN_VARIABLE, ServerSettings


@click.command(cls=Command)
@model_option
@click.option("-p", "--port", type=click.IntRange(0, 65535), default=5005, metavar="PORT", help="0 picks one [5005].")
@click.option("-i", "--host", "--interface", default="127.0.0.1", metavar="HOST", help="Where to listen [127.0.0.1].")
@click.option(
    "-t",
    "--auth-token",
    envvar=TOKEN_VARIABLE,
    metavar="TOKEN",
    help=f"What clients must send. Needed to listen beyond this machine [${TOKEN_VARIABLE}].",
)
@click.option("--workers", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes that parse [1].")
@click.option(
    "--max-queue",
    type=click.IntRange(1),
    default=MAX_QUEUE,
    metavar="N",
    help=f"Open requests for each worker, beyond which the answer is 503 [{MAX_QUEUE}].",
)
@click.option("--cors", multiple=True, metavar="ORIGIN...", help="Sites whose pages may call the parse routes, or '*'.")
@ignored_flags("--enable-api")
@plugin_option
def serve(
    model_path: str,
    port: int,
    host: str,
    auth_token: str | None,
    workers: int,
    max_queue: int,
    cors: Sequence[str],
    plugins: Sequence[str],
) -> None:
    """Serve a model over HTTP, with Rasa's routes and a playground."""
    from nlupipe.serving.server.running import run

    # A log keeps every line, with its time. The other commands print each notice only once.
    log = logging.StreamHandler()
    log.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.getLogger("nlupipe").handlers = [log]
    logging.getLogger("uvicorn").handlers = [log]
    origins = tuple(origin.rstrip("/") for origin in cors)
    run(ServerSettings(Path(model_path), host, port, auth_token or None, workers, max_queue, origins, tuple(plugins)))
