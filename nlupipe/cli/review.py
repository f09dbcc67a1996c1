"""`nlupipe review`."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

import nlupipe
from nlupipe.cli.discover import log_argument, log_column_option
from nlupipe.cli.group import Command
from nlupipe.cli.options import ReadData, data_options, default_config, model_option, out_of_scope_option, plugin_option
from nlupipe.cli.progress import show_progress
from nlupipe.cli.serve import host_option, token_option
from nlupipe.config.loading import shipped_pipelines
from nlupipe.data import ReadOptions, TrainingData
from nlupipe.data.labels import with_out_of_scope
from nlupipe.errors import warn

_DATA, _TESTS = Path("data"), Path("tests")


@click.command(cls=Command)
@model_option
@log_argument
@click.option("-p", "--port", type=click.IntRange(0, 65535), default=5006, metavar="PORT", help="0 picks one [5006].")
@host_option
@token_option
@log_column_option
@data_options
@click.option("-c", "--config", metavar="CONFIG", help="What to retrain with [the model's, else config.yml].")
@out_of_scope_option
@plugin_option
def review(
    model_path: str,
    log: Path,
    port: int,
    host: str,
    auth_token: str | None,
    log_column: str | None,
    read_data: ReadData,
    config: str | None,
    out_of_scope: Sequence[str],
    plugins: Sequence[str],
) -> None:
    """Label the messages of LOG on a local page, and retrain.

    Each decision is saved at once, to data/reviewed.yml or, for a quarter of the messages, to tests/reviewed.yml.
    """
    from nlupipe.discovery import read_log
    from nlupipe.review.app import create_app
    from nlupipe.review.labels import Labels
    from nlupipe.review.project import Project
    from nlupipe.review.retraining import Retraining
    from nlupipe.review.session import Session
    from nlupipe.serving.server.listening import bind, http_server, url_of

    archive = nlupipe.find_model(model_path)
    model = nlupipe.load(archive, plugins)
    paths = [Path(path) for path in click.get_current_context().params["paths"]]
    has_data = bool(paths) or _DATA.exists()
    if not has_data:
        warn("there is no folder 'data' here, so the page can show no conflicts and cannot retrain. Name it with -u.")
    project = Project(
        Labels(next(filter(Path.is_dir, paths), _DATA), _TESTS),
        lambda: with_out_of_scope(read_data(), out_of_scope) if has_data else TrainingData(),
        _read_tests,
        config or _config_of(model),
        archive.parent,
        plugins,
    )
    with bind(host, port, auth_token or None) as listener:
        with show_progress() as progress:
            session = Session(model, read_log(log, log_column, progress), project, progress)
        server = http_server(create_app(session, Retraining(project, model), auth_token or None))
        address = url_of(listener) + "/?token=YOUR_TOKEN" * bool(auth_token)
        left = sum(len(group.texts) + len(group.strays) for group in session.groups)
        click.echo(f"Messages to label: {left:,}, groups: {len(session.groups):,}. Open {address}\nStop with Ctrl-C.")
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _config_of(model: nlupipe.Model) -> str:
    """With another config than the model's, a comparison would not show what the labels did."""
    name = model.info.config
    return name if name in shipped_pipelines() or Path(name).is_file() else default_config()


def _read_tests() -> TrainingData:
    """The folder may hold tests of other kinds, which must not stop the labelling."""
    try:
        return nlupipe.load_data(_TESTS, ReadOptions("test")) if _TESTS.is_dir() else TrainingData()
    except nlupipe.NlupipeError as error:
        message, location = error.problems[0]
        warn(f"{message} Until then, only the held-out labels are tested.", location)
        return TrainingData()
