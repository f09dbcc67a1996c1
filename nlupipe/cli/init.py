"""`nlupipe init`."""

import keyword
import os
import re
import shlex
from importlib.util import find_spec
from pathlib import Path
from string import Template

import click

from nlupipe import Location, NlupipeError, Problem, api
from nlupipe.cli.group import Command
from nlupipe.core.registry import installed
from nlupipe.io.files import write_text

_TEMPLATES = Path(__file__).with_name("templates")


@click.command(cls=Command)
@click.argument("folder", required=False, metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path))
@click.option("--plugin", metavar="NAME", help="Start an installable plugin instead, in DIR or else in NAME.")
def init(folder: Path | None, plugin: str | None) -> None:
    """Start a small working bot, in DIR or here.

    It never overwrites a file.
    """
    if plugin is None:
        folder = folder or Path()
        # The starter's intents would be trained along with the user's own.
        if any((folder / "data").glob("[!.]*")):
            raise NlupipeError(
                "there is data here already. Run 'nlupipe train' on it, or name a new folder: 'nlupipe init my-bot'.",
                Location(str(folder / "data")),
            )
        files = _filled_in("bot", {})
        steps = ["nlupipe train", 'nlupipe parse "two large lattes please"', "nlupipe test -u tests"]
    else:
        names = _plugin_names(plugin)
        folder = folder or Path(plugin)
        files = _filled_in("plugin", names)
        steps = ["pip install -e . pytest", "pytest", f"nlupipe components {names['component']}"]
    _write_new(folder, files)
    click.echo("".join(f"Created {folder / name}\n" for name in files))
    enter = [] if folder == Path() else [f"cd {shlex.quote(str(folder))}"]
    click.echo("\n  ".join(["Next:", *enter, *steps]))


def _plugin_names(name: str) -> dict[str, str]:
    """`spell-check` is the class SpellCheck, in the module nlupipe_spell_check."""
    words = re.split(r"[-_]+|(?<=[a-z0-9])(?=[A-Z])", re.sub(r"(?i)^nlupipe[-_]+", "", name))
    component = "".join(word[:1].upper() + word[1:] for word in words)
    module = "_".join(["nlupipe", *words]).lower()
    if not re.fullmatch(r"[A-Za-z](?:[\w-]{0,60}[A-Za-z0-9])?", name, re.ASCII) or not component.isidentifier():
        raise NlupipeError(f"'{name}' cannot name a plugin. Use letters, digits and hyphens, as in 'spell-check'.")
    taken = {*installed().components, *api.__all__, *keyword.kwlist, "Counter", "Field", "KnownWords"}
    if component in taken or find_spec(module):
        raise NlupipeError(f"the name '{name}' is taken, by nlupipe or by a plugin. Choose another.")
    return {"component": component, "module": module, "distribution": module.replace("_", "-")}


def _filled_in(template: str, names: dict[str, str]) -> dict[str, str]:
    """The text of each file, by its path."""
    files = {}
    for path in sorted((_TEMPLATES / template).rglob("*.*")):
        name = Template(path.relative_to(_TEMPLATES / template).as_posix()).safe_substitute(names)
        files[name.removesuffix(".tmpl")] = Template(path.read_text(encoding="utf-8")).safe_substitute(names)
    return files


def _write_new(folder: Path, files: dict[str, str]) -> None:
    """Writes all of the files, or none if any is in the way."""
    paths = {folder / name: text for name, text in files.items()}
    parents = {path.parent for path in paths if not path.parent.is_dir()}
    if taken := sorted(path for path in {*paths, *parents} if os.path.lexists(path)):
        raise NlupipeError(
            Problem("it exists already, so nothing was written. Name a new folder.", Location(str(path)))
            for path in taken
        )
    for path, text in paths.items():
        write_text(path, text)
