"""`nlupipe components`."""

import json
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from nlupipe import Component, NlupipeError, load_config
from nlupipe.cli.group import Command
from nlupipe.cli.options import plugin_option
from nlupipe.config import shipped_pipelines
from nlupipe.config.reference import markdown_reference, options_of, wiring_of
from nlupipe.config.schema import config_schema, description, summary
from nlupipe.core.component import nested
from nlupipe.core.registry import Registry

_WIDEST = 120


@click.command(cls=Command)
@click.argument("name", required=False)
@click.option("--schema", is_flag=True, help="Print the JSON Schema of a config, for completion in editors.")
@click.option("--markdown", is_flag=True, help="Print the reference of all components.")
@plugin_option
def components(name: str | None, schema: bool, markdown: bool, plugins: Sequence[str]) -> None:
    """List the components, or show one's options.

    NAME may also be a shipped pipeline or a config file, whose steps are then listed.
    """
    if (name is not None) + schema + markdown > 1:
        raise NlupipeError("give only one of NAME, --schema and --markdown.")
    registry = Registry(plugins)
    if schema:
        click.echo(json.dumps(config_schema(registry), indent=2))
    elif markdown:
        click.echo(markdown_reference(registry))
    elif name is None:
        click.echo("\n".join(_listing(registry)))
    elif name in shipped_pipelines() or name.endswith((".yml", ".yaml")):
        click.echo("\n".join(line for step in load_config(name, plugins).pipeline.steps for line in _step(step, 0)))
    else:
        click.echo("\n".join(_details(registry.find(name, Path()), registry)))


def _listing(registry: Registry) -> Iterator[str]:
    width = max(map(len, registry.components), default=0)
    for origin in dict.fromkeys(registry.origins.values()):
        yield f"From {origin}:"
        for name, kind in registry.components.items():
            if registry.origins[name] == origin:
                yield _wrapped(f"  {name:<{width}}  ", summary(kind))
        yield ""
    yield _wrapped("Pipelines: ", ", ".join(shipped_pipelines()))
    yield _wrapped("Data formats: ", ", ".join(known.name for known in registry.data_formats))
    yield "'nlupipe components NAME' shows a component's options, or a pipeline's steps."


def _details(kind: type[Component], registry: Registry) -> Iterator[str]:
    trained = ", trainable" if kind.trainable() else ""
    yield f"{click.style(kind.__name__, bold=True)} (from {registry.origins[kind.__name__]}{trained})"
    for paragraph in description(kind).split("\n\n"):
        yield _wrapped("  ", paragraph) + "\n"
    yield from (f"  {label}: {parts}" for label, parts in wiring_of(kind).items())
    options = list(options_of(kind))
    yield "\nOptions:" if options else "\nIt has no options but 'id'."
    for option in options:
        yield f"  {click.style(option.name, bold=True)}: {option.default}  ({option.values})"
        if option.description:
            yield _wrapped("      ", option.description)


def _step(step: Component, depth: int) -> Iterator[str]:
    """Its id, and the options that differ from their defaults."""
    inner = list(nested(step))
    changed = {} if inner else step.model_dump(mode="json", exclude_defaults=True, exclude={"id"})
    kind = "" if step.id == type(step).__name__ else f" ({type(step).__name__})"
    yield f"{'  ' * depth}{step.id}{kind} {json.dumps(changed, ensure_ascii=False) if changed else ''}".rstrip()
    for own in inner:
        yield from _step(own, depth + 1)


def _wrapped(head: str, text: str) -> str:
    width = max(len(head) + 30, min(shutil.get_terminal_size().columns, _WIDEST))
    lines = textwrap.fill(text, width, initial_indent=head, subsequent_indent=" " * len(head))
    return lines or head.rstrip()
