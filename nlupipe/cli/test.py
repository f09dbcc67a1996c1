"""`nlupipe test`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

import nlupipe
from nlupipe.cli.group import Command
from nlupipe.cli.options import (
    ReadData,
    data_options,
    default_config,
    force_option,
    out_of_scope_option,
    plugin_option,
    seed_option,
)
from nlupipe.cli.progress import show_progress
from nlupipe.cli.rasa_flags import ignored_flags
from nlupipe.evaluation import QualityChecks, Report, Table, cross_validate, evaluate, read_baseline
from nlupipe.evaluation.checks import baseline_file
from nlupipe.evaluation.reports import ReportFolder
from nlupipe.io.paths import portable

_CHANGES_SHOWN = 15


def _minimums(context: click.Context, parameter: click.Parameter, given: Sequence[str]) -> dict[str, float]:
    minimums: dict[str, float] = {}
    for minimum in given:
        name, _, value = (part.strip() for part in minimum.partition("="))
        try:
            minimums[name] = max(float(value), minimums.get(name, float(value)))
        except ValueError:
            raise click.BadParameter(f"write '{minimum}' as METRIC=VALUE, such as intent_accuracy=0.9.") from None
    return minimums


@click.command(cls=Command)
@click.option(
    "-m",
    "--model",
    "model_paths",
    multiple=True,
    default=["models"],
    metavar="PATH...",
    help="A model, or a folder whose newest is used. Several are compared with the first.",
)
@data_options
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    help="The folder for reports [results].",
)
@click.option(
    "--min", "minimums", multiple=True, metavar="METRIC=VALUE", callback=_minimums, help="Fail below this value."
)
@click.option(
    "--baseline",
    type=click.Path(path_type=Path),
    metavar="SUMMARY",
    help="Fail if a metric is below this earlier summary.json's.",
)
@click.option(
    "--tolerance", type=float, default=0.0, metavar="FRACTION", help="How far a metric may fall below the baseline [0]."
)
@click.option("--significant-only", is_flag=True, help="Let a fall below the baseline pass if chance explains it.")
@click.option("--cross-validation", is_flag=True, help="Train and test on folds of the data, not a saved model.")
@click.option("-f", "--folds", type=click.IntRange(2), default=5, metavar="N", help="The number of folds [5].")
@click.option(
    "-c",
    "--config",
    "configs",
    multiple=True,
    metavar="CONFIG...",
    help="Configs to cross-validate, or a folder of them.",
)
@out_of_scope_option
@click.option("--successes", is_flag=True, help="Also write the right answers.")
@click.option("--no-errors", is_flag=True, help="Do not write the JSON files of errors.")
@click.option("--no-plot", is_flag=True, help="Do not draw the PNG files.")
@force_option
@seed_option
@ignored_flags("--no-warnings")
@plugin_option
def test(
    model_paths: Sequence[str],
    read_data: ReadData,
    out: Path,
    minimums: dict[str, float],
    baseline: Path | None,
    tolerance: float,
    significant_only: bool,
    cross_validation: bool,
    folds: int,
    configs: Sequence[str],
    out_of_scope: Sequence[str],
    successes: bool,
    no_errors: bool,
    no_plot: bool,
    force: bool,
    seed: int,
    plugins: Sequence[str],
) -> None:
    """Score a model on labelled data, and fail the build if it falls short."""
    baseline = baseline and baseline_file(baseline)
    data_paths = map(Path, click.get_current_context().params["paths"])
    ReportFolder(out, [*data_paths, *([baseline] if baseline else [])], force).clear()
    checks = QualityChecks(minimums, read_baseline(baseline) if baseline else None, tolerance, significant_only)
    names = list(dict.fromkeys(name for config in configs for name in _configs_in(config)))
    with show_progress() as progress:
        if cross_validation or len(names) > 1:
            if len(model_paths) > 1:
                raise nlupipe.NlupipeError("cross-validation trains its own models. Leave out -m, or else -c.")
            loaded = [nlupipe.load_config(name, plugins) for name in names or [default_config()]]
            data = read_data()
            evaluations = [
                cross_validate(data, config, folds=folds, seed=seed, out_of_scope=out_of_scope, progress=progress)
                for config in loaded
            ]
        else:
            models = _models(model_paths, names[0] if names else None, plugins)
            data = read_data("test")
            evaluations = [
                replace(evaluate(model, data, out_of_scope=out_of_scope, progress=progress), model_file=file)
                for file, model in models.items()
            ]
    # The first of several models is the one to be replaced, so it cannot fail the build.
    checked = evaluations[1:] if len(model_paths) > 1 else evaluations
    report = Report(
        evaluations,
        [result for one in checked for result in checks.check(one)],
        {one.name: comparison for one in checked if (comparison := checks.since_baseline(one))},
    )
    summary, *_ = report.write(
        out, plots=not no_plot, errors=not no_errors, successes=successes, baseline=baseline, force=force
    )
    click.echo(f"Tested {report.description}.")
    _print_tables(report.tables())
    _print_comparisons(report)
    click.echo(f"\nWrote {out / 'report.html'}, with {summary.name} and the other reports beside it.")
    _print_checks(report)
    if errors := [nlupipe.Problem(check.message) for check in report.checks if check.status == "error"]:
        raise nlupipe.NlupipeError(dict.fromkeys(errors))
    if not report.passed:
        raise click.exceptions.Exit(1)


def _models(paths: Sequence[str], config: str | None, plugins: Sequence[str]) -> dict[str, nlupipe.Model]:
    """By the name of each one's file."""
    models: dict[str, nlupipe.Model] = {}
    for number, path in enumerate(paths, 1):
        file = str(nlupipe.find_model(path))
        model = models[f"{file} ({number})" if file in models else file] = nlupipe.load(file, plugins)
        # Rasa's scripts name the config that they trained with. Another one must not pass on this model's scores.
        if config and not _is_same_config(config, model.info.config):
            raise nlupipe.NlupipeError(
                f"the saved model was trained with {model.info.config}, not {config}. Add --cross-validation, "
                f"or run 'nlupipe train -c {config}' first. To test the saved model, leave out -c."
            )
    return models


def _is_same_config(named: str, saved: str) -> bool:
    """Of an absolute path, an archive keeps only the last name."""
    return portable(named) == saved or Path(named).resolve() == Path(saved).resolve()


def _configs_in(name: str) -> list[str]:
    """A shipped pipeline's name never stands for a folder, even if one is called so."""
    if name in nlupipe.config.shipped_pipelines() or not Path(name).is_dir():
        return [name]
    return sorted(str(path) for path in Path(name).glob("*.y*ml")) or [name]


def _print_tables(tables: Sequence[Table]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    console = Console()
    if not console.is_terminal:
        console.width = 200  # A log has no right edge, and a wrapped name cannot be searched for.
    for table in tables:
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for index, title in enumerate(table.header):
            grid.add_column(Text(title), justify="left" if index < table.text_columns else "right", overflow="fold")
        for row in table.rows:
            grid.add_row(*map(Text, row))
        console.print(Text(f"\n{table.title}", "bold"), grid, sep="\n")


def _print_comparisons(report: Report) -> None:
    for title, comparison in report.comparisons.items():
        click.secho(f"\n{title}", bold=True)
        for line in (*comparison.lines(_CHANGES_SHOWN), comparison.conclusion):
            click.echo(line)


def _print_checks(report: Report) -> None:
    shown: set[tuple[str, str]] = set()
    for check in sorted(report.checks, key=lambda check: not check.passed):
        if check.status == "error":
            continue
        label = click.style(f"{check.status}:", fg="green" if check.passed else "red", bold=True)
        click.echo(f"{label} {f'{check.tested}: ' if len(report.evaluations) > 1 else ''}{check.message}")
        for line in check.details:
            if (check.tested, line) not in shown:  # One mistake lowers several metrics.
                shown.add((check.tested, line))
                click.echo(f"  {line}")
