"""The `nlupipe` command. Each subcommand is imported only when it is used."""

import click

from nlupipe.cli.group import LazyGroup
from nlupipe.version import __version__

COMMANDS = {
    "init": "nlupipe.cli.init:init",
    "train": "nlupipe.cli.train:train",
    "parse": "nlupipe.cli.parse:parse",
    "test": "nlupipe.cli.test:test",
    "compare": "nlupipe.cli.compare:compare",
    "shell": "nlupipe.cli.shell:shell",
    "serve": "nlupipe.cli.serve:serve",
    "discover": "nlupipe.cli.discover:discover",
    "review": "nlupipe.cli.review:review",
    "calibrate": "nlupipe.cli.calibrate:calibrate",
    "catalog": "nlupipe.cli.catalog:catalog",
    "components": "nlupipe.cli.components:components",
    "data": "nlupipe.cli:data",
}
DATA_COMMANDS = {
    "validate": "nlupipe.cli.validate:validate",
    "split": "nlupipe.cli.split:split",
    "convert": "nlupipe.cli.convert:convert",
    "mix": "nlupipe.cli.mix:mix",
}


@click.group(
    cls=LazyGroup,
    lazy=COMMANDS,
    nested=[f"data {name}" for name in DATA_COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="nlupipe")
def main() -> None:
    """Turn messages into intents, slots and values."""


@click.group(cls=LazyGroup, lazy=DATA_COMMANDS)
def data() -> None:
    """Check, split, convert and mix training data."""
