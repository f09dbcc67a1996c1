"""`nlupipe data split`."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from nlupipe import Location, NlupipeError, TrainingData
from nlupipe.cli.group import Command
from nlupipe.cli.options import ReadData, data_options, force_option
from nlupipe.cli.rasa_flags import ignored_flags
from nlupipe.data import save_data
from nlupipe.evaluation import split_data
from nlupipe.io.files import check_replaceable, reading


@click.command(cls=Command)
@data_options
@click.option("--training-fraction", type=float, default=0.8, metavar="FRACTION", help="The share to train on [0.8].")
@click.option("--seed", "--random-seed", type=int, default=0, help="Another seed gives another split.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="train_test_split",
    help="The folder for both files [train_test_split].",
)
@force_option
@ignored_flags()
def split(read_data: ReadData, training_fraction: float, seed: int, out: Path, force: bool) -> None:
    """Split data into a training and a test file."""
    data = read_data()
    paths = out / "training_data.yml", out / "test_data.yml"
    sources = {Path(file).resolve() for file in {one.location.file for one in data.examples if one.location}}
    for path in paths:
        if path.resolve() in sources:
            raise NlupipeError("the split would overwrite its own input. Name another --out.", Location(str(path)))
    # What only a domain says stays in the domain.
    used = {f"utter_{example.response_key}" for example in data.examples}
    responses = {name: variants for name, variants in data.responses.items() if name in used}
    data = replace(data, responses=responses, domain_intents=[], domain_entities=[], free_text_intents=[])
    parts = dict(zip(paths, split_data(data, training_fraction, seed), strict=True))
    check_replaceable((path for path, part in parts.items() if not _holds(path, part)), force)
    for path, part in parts.items():
        click.echo(f"Wrote {len(part.examples):,} examples to {save_data(part, path)}.")


def _holds(path: Path, part: TrainingData) -> bool:
    """Whether the file is just what would be written, so that running the same split again harms nothing."""
    if not path.is_file():
        return False
    with TemporaryDirectory() as folder, reading(path):
        return save_data(part, Path(folder, path.name)).read_bytes() == path.read_bytes()
