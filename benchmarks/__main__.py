"""Measures nlupipe against its targets and its peers, and prints the tables of docs/benchmarks.md."""

import argparse
import sys
from collections.abc import Callable
from hashlib import blake2b
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.page import chart, markdown
from benchmarks.rows import Row, kept_rows
from nlupipe.errors import logger

_DOCS = Path(__file__).parents[1] / "docs"
_START, _END = "<!-- figures -->", "<!-- end of figures -->"

# Each part is a module with a function `run`. This gives its arguments, from the flags and a scratch folder.
_PARTS: dict[str, Callable[[argparse.Namespace, Path], tuple[Path | None, ...]]] = {
    "accuracy": lambda given, work: (given.data,),
    "small_bots": lambda given, work: (given.data,),
    "dialogue": lambda given, work: (given.data,),
    "messages": lambda given, work: (given.data,),
    "values": lambda given, work: (given.data,),
    "catalogs": lambda given, work: (),
    "languages": lambda given, work: (given.xsid,),
    "cost": lambda given, work: (given.data, given.rasa_python, work / "rasa"),
    "batches": lambda given, work: (given.data,),
    "scaling": lambda given, work: (given.data, work),
    "server": lambda given, work: (given.data, given.rasa_python, work / "rasa"),
    "calibration": lambda given, work: (given.data,),
    "discovery": lambda given, work: (given.data, work),
    "cascade": lambda given, work: (given.data,),
    "neural": lambda given, work: (given.data, (given.keep or work) / "neural"),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(_PARTS)}; all by default")
    parser.add_argument("--rasa-python", type=Path, help="the Python of an environment that has Rasa 3.6")
    parser.add_argument("--xsid", type=Path, help="the folder of xSID's .conll files")
    parser.add_argument(
        "--keep", type=Path, help="a folder for the rows so far, to go on from while the code is the same"
    )
    parser.add_argument("--write-page", action="store_true", help="put the tables and the chart into docs/")
    given = parser.parse_args()
    if unknown := set(given.parts) - _PARTS.keys():
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    if given.write_page and (given.parts or not (given.rasa_python and given.xsid)):
        parser.error("the page is from one whole run. Name no part, and give --rasa-python and --xsid")
    given.keep = given.keep and given.keep / _fingerprint()
    logger.disabled = True
    with TemporaryDirectory() as folder:
        rows = [row for part in given.parts or _PARTS for row in _rows(part, given, Path(folder))]
    print(markdown(rows))
    if given.write_page:
        page = (_DOCS / "benchmarks.md").read_text("utf-8")
        page = f"{page.partition(_START)[0]}{_START}\n\n{markdown(rows)}\n\n{_END}{page.partition(_END)[2]}"
        (_DOCS / "benchmarks.md").write_text(page, "utf-8")
        (_DOCS / "images/benchmarks.svg").write_text(chart(rows), "utf-8")


def _rows(part: str, given: argparse.Namespace, work: Path) -> list[Row]:
    print(f"Measuring {part}", file=sys.stderr)
    run = import_module(f"benchmarks.{part}").run
    return kept_rows((given.keep or work) / f"{part}.jsonl", lambda: run(*_PARTS[part](given, work)))


def _fingerprint() -> str:
    """Of the product, so that no page mixes the figures of two versions."""
    folders = [_DOCS.with_name(name) for name in ("nlupipe", "plugins", "pipelines")]
    files = sorted(file for folder in folders for file in folder.rglob("*") if file.suffix in (".py", ".yml"))
    return blake2b(b"".join(file.read_bytes() for file in files), digest_size=6).hexdigest()


if __name__ == "__main__":
    main()
