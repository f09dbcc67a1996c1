"""`nlupipe data convert`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from nlupipe import NlupipeError, load_config
from nlupipe.cli.group import Command
from nlupipe.cli.options import ReadData, data_options, default_config, plugin_option, seed_option
from nlupipe.cli.rasa_flags import ignored_flags
from nlupipe.core.data_format import Split
from nlupipe.data import save_data, writable_formats
from nlupipe.errors import logger
from nlupipe.templates import expand_templates


@click.command(cls=Command)
@data_options
@click.option("--out", type=click.Path(path_type=Path), required=True, help="The file to write; for bio, the folder.")
@click.option(
    "-f",
    "--format",
    "format_name",
    type=click.Choice(list(writable_formats())),
    help="The format to write [by the ending of --out].",
)
@click.option(
    "--split",
    type=click.Choice(["train", "dev", "test"]),
    default="train",
    help="The part to read, where the data has several [train].",
)
@click.option("--force", is_flag=True, help="Replace what is at --out.")
@click.option(
    "--keep-templates", is_flag=True, help="Write templates as they are, and not the examples that they make."
)
@click.option("-c", "--config", metavar="CONFIG", help="For the types and catalogues in templates [config.yml].")
@seed_option
@ignored_flags()
@plugin_option
def convert(
    read_data: ReadData,
    out: Path,
    format_name: str | None,
    split: Split,
    force: bool,
    keep_templates: bool,
    config: str | None,
    seed: int,
    plugins: Sequence[str],
) -> None:
    """Write training data as Rasa YAML, JSON lines, CSV or BIO, and say what that format cannot hold."""
    suffix = writable_formats()[format_name].suffixes[0] if format_name else ""
    if suffix and (out.is_dir() or not out.suffix):
        out /= f"nlu{suffix}"
    if not force and (any(out.iterdir()) if out.is_dir() else out.exists()):
        raise NlupipeError(f"{out} exists. Name another path, or pass --force to replace it.")
    data = read_data(split)
    if data.templates and not keep_templates:
        logger.info("Templates (%d) are written as examples. --keep-templates keeps them.", len(data.templates))
        data = expand_templates(data, load_config(config or default_config(), plugins), seed)
        data = replace(data, expansion_rules={})
    if not (data.examples or data.templates or data.lookups or data.synonyms or data.regexes or data.responses):
        raise NlupipeError("the data holds nothing to convert. Name training files with -u.")
    save_data(data, out, format_name)
    click.echo(f"Wrote {out}. Examples: {len(data.examples):,}, intents: {len(data.intents):,}.")
