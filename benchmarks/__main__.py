"""Measures nlupipe against its targets and its peers, and prints each figure beside the published one."""

import argparse
import subprocess
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.page import figure, write_page
from benchmarks.parts import GROUPS, PARTS
from benchmarks.rows import Row, publish, published_rows
from nlupipe.errors import logger

_FLAGS = {
    "--rasa-python": "the Python of an environment that has Rasa 3.6",
    "--peers-python": "the Python of an environment that has SetFit, fastText and spaCy",
    "--release": "a checkout of the previous release",
    "--xsid": "the folder of xSID's .conll files",
    "--pizza": "the folder of PIZZA_dev.json and PIZZA_test.json",
}
_PRODUCT = ("nlupipe", "plugins", "pipelines")


def main() -> None:
    """Runs the named parts, and publishes each as soon as it is done."""
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("parts", nargs="+", metavar="PART", help=f"quick, all, or any of: {', '.join(PARTS)}")
    for flag, meaning in _FLAGS.items():
        parser.add_argument(flag, type=Path, help=meaning)
    parser.add_argument("--publish", action="store_true", help="put the rows on docs/benchmarks.md, with the commit")
    given = parser.parse_args()
    names = [name for word in given.parts for name in GROUPS.get(word, [word])]
    if unknown := set(names) - PARTS.keys():
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    # Without Rasa a part still measures our side, but must not replace the published ratios.
    optional = {"work"} if given.publish else {"work", "rasa_python"}
    for name in names:
        if missing := [own for own in PARTS[name].arguments if own not in optional and not getattr(given, own)]:
            parser.error(f"{name} needs --{missing[0].replace('_', '-')}")
    if given.publish and _git("status", "--porcelain", "--", *_PRODUCT):
        parser.error("a published row names its commit, so commit your changes first")
    commit = _git("rev-parse", "--short=7", "HEAD") if given.publish else ""
    logger.disabled = True
    with TemporaryDirectory() as folder:
        for name in names:
            rows = PARTS[name].run(vars(given) | {"work": Path(folder)})
            _show(name, rows)
            if given.publish:
                publish(name, (_as_published(row, commit) for row in rows))
                write_page()


def _show(part: str, rows: list[Row]) -> None:
    before = {(row.work, row.unit): row for row in published_rows(part)}
    print(f"\n{part}")
    for row in rows:
        published = before.get((row.work, row.unit))
        notes = [f"published: {figure(published)}" if published else "", row.note]
        said = "; ".join(filter(None, notes))
        print(f"{row.verdict:>8}  {row.work}: {figure(row)}" + (f"  ({said})" if said else ""), flush=True)


def _as_published(row: Row, commit: str) -> Row:
    return row if row.measured is None else replace(row, measured=round(float(row.measured), 4), commit=commit)


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parents[1], text=True).strip()


if __name__ == "__main__":
    main()
