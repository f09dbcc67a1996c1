"""`nlupipe serve`."""

import logging
from collections.abc import Sequence
from pathlib import Path

import click

from nlupipe.cli.group import Command
from nlupipe.cli.options import model_option, plugin_option
from nlupipe.cli.rasa_flags import ignored_flags
from nlupipe.errors import Location, NlupipeError, warn
from nlupipe.io.files import read_text, writing
from nlupipe.io.located_yaml import parse_yaml
from nlupipe.serving.server.settings import MAX_QUEUE, TOKEN_VARIABLE, ServerSettings

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)

host_option = click.option(
    "-i", "--host", "--interface", default="127.0.0.1", metavar="HOST", help="Where to listen [127.0.0.1]."
)
token_option = click.option(
    "-t",
    "--auth-token",
    envvar=TOKEN_VARIABLE,
    metavar="TOKEN",
    help=f"What clients must send. Needed to listen beyond this machine [${TOKEN_VARIABLE}].",
)


@click.command(cls=Command)
@model_option
@click.option("-p", "--port", type=click.IntRange(0, 65535), default=5005, metavar="PORT", help="0 picks one [5005].")
@host_option
@token_option
@click.option("--workers", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes that parse [1].")
@click.option(
    "--max-queue",
    type=click.IntRange(1),
    default=MAX_QUEUE,
    metavar="N",
    help=f"Open requests for each worker, beyond which the answer is 503 [{MAX_QUEUE}].",
)
@click.option("--cors", multiple=True, metavar="ORIGIN...", help="Sites whose pages may call the parse routes, or '*'.")
@click.option("--log-messages", type=_FILE, help="Append each message and its result to this file, as JSON lines.")
@click.option("--no-mask", is_flag=True, help="Log email addresses, phone and card numbers as they were typed.")
@click.option("--log-file", type=_FILE, help="Append the server's own log to this file too.")
@click.option("--endpoints", type=_FILE, hidden=True)
@ignored_flags("--enable-api", "--credentials FILE", "--connector NAME", "--response-timeout N")
@plugin_option
def serve(
    model_path: str,
    port: int,
    host: str,
    auth_token: str | None,
    workers: int,
    max_queue: int,
    cors: Sequence[str],
    log_messages: Path | None,
    no_mask: bool,
    log_file: Path | None,
    endpoints: Path | None,
    plugins: Sequence[str],
) -> None:
    """Serve a model over HTTP, with Rasa's routes and a playground."""
    from nlupipe.serving.server.running import run

    if log_file and log_messages and log_file.resolve() == log_messages.resolve():
        raise NlupipeError("--log-file and --log-messages name the same file. Give each its own.")
    _start_log(log_file)
    if endpoints:
        _check_endpoints(endpoints)
    settings = ServerSettings(
        model=Path(model_path),
        host=host,
        port=port,
        token=auth_token or None,
        workers=workers,
        max_queue=max_queue,
        cors=tuple(origin.rstrip("/") for origin in cors),
        plugins=tuple(plugins),
        message_log=log_messages,
        mask=not no_mask,
    )
    run(settings)


def _start_log(file: Path | None) -> None:
    """A server's log keeps every line, with its time. The other commands print each notice only once."""
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    if file:
        with writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            handlers.append(logging.FileHandler(file, encoding="utf-8", errors="backslashreplace"))
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    for name in ("nlupipe", "uvicorn"):
        logging.getLogger(name).handlers = handlers


def _check_endpoints(path: Path) -> None:
    """Of Rasa's endpoints, only a model server would change what a parse answers. The rest serve conversations."""
    endpoints = parse_yaml(read_text(path), str(path)) if path.exists() else None
    if isinstance(endpoints, dict) and endpoints.get("models"):
        warn("'models' is ignored: nlupipe pulls from no model server. Swap with PUT /model.", Location(str(path)))
