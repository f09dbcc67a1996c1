"""Builds the tables and the chart of docs/benchmarks.md from the published rows: `python -m benchmarks.page`."""

import re
from collections import Counter
from collections.abc import Sequence
from html import escape
from math import log10
from pathlib import Path

from benchmarks.parts import PARTS
from benchmarks.rows import Row, published_rows
from nlupipe.io.files import write_text
from nlupipe.io.markdown import markdown_table

PAGE = Path(__file__).parents[1] / "docs/benchmarks.md"
CHART = PAGE.parent / "images/benchmarks.svg"
# These have a column for each unit, and no targets.
_GRIDS = ("Choosing a tool", "Peers by bot", "Languages", "Cost by feature", "Scaling")
_TABLE = re.compile(r"<!-- table: (.+?) -->.*?<!-- end -->", re.DOTALL)
_CHART_WIDTH, _BAR_START, _BAR_HEIGHT, _DECADE = 820, 380, 22, 150


def all_rows() -> list[Row]:
    """Every part's published rows."""
    return [row for part in PARTS for row in published_rows(part)]


def write_page() -> None:
    """Brings the page and its chart up to the published rows."""
    rows = all_rows()
    write_text(PAGE, filled(PAGE.read_text("utf-8"), rows))
    write_text(CHART, chart(rows))


def filled(page: str, rows: Sequence[Row]) -> str:
    """The page with each table between its marks, `<!-- table: Intents -->` and `<!-- end -->`."""
    if homeless := {row.table for row in rows} - set(_TABLE.findall(page)):
        raise ValueError(f"The page has no mark for the table {min(homeless)}.")
    return _TABLE.sub(lambda mark: f"<!-- table: {mark[1]} -->\n\n{_table(mark[1], rows)}\n\n<!-- end -->", page)


def figure(row: Row) -> str:
    """What was measured, with its unit."""
    if row.measured is None:
        return "not run"
    return _number(row.measured) + (row.unit if row.unit == "%" else f" {row.unit}")


def _table(name: str, rows: Sequence[Row]) -> str:
    if name == "Verdicts":
        counts = Counter(row.verdict for row in rows if row.verdict)
        return f"Of {counts.total()} targets, {counts['met']} are met and {counts['missed']} are missed."
    own = [row for row in rows if row.table == name]
    if not own:
        return "This has not been run."
    if name in _GRIDS:
        commits = ", ".join(dict.fromkeys(row.commit for row in own))
        return "\n".join([*_grid(own), "", f"Measured at commit {commits}."])
    return "\n".join(markdown_table(["work", "measured", "target", "", "note", "commit"], map(_line, own)))


def _line(row: Row) -> list[str]:
    target = "" if row.target is None else f"{'≤ ' if row.lower_is_better else ''}{row.target:g}"
    verdict = "**missed**" if row.verdict == "missed" else row.verdict
    return [row.work, figure(row), target, verdict, row.note, row.commit]


def _grid(rows: list[Row]) -> list[str]:
    columns = list(dict.fromkeys(row.unit for row in rows))
    cells = {(row.work, row.unit): _number(row.measured) for row in rows if row.measured is not None}
    works = dict.fromkeys(row.work for row in rows)
    lines = ([work, *(cells.get((work, unit), "") for unit in columns)] for work in works)
    return markdown_table(["", *columns], lines, figures=len(columns))


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 or value == 0 else f"{value:.{1 if abs(value) >= 10 else 2}f}"


def chart(rows: Sequence[Row]) -> str:
    """An SVG of how many times better than a peer each figure is, on a logarithmic scale, with a tick at its target."""
    ratios = [
        (row, row.measured)
        for row in rows
        if row.unit.startswith("times") and row.target and row.measured and not row.lower_is_better
        if row.table != "Cost beside the previous release"
    ]
    shapes = []
    for place, (row, ratio) in enumerate(ratios):
        top, length = 34 + place * _BAR_HEIGHT, max(0.0, _DECADE * log10(ratio))
        tick = _BAR_START + _DECADE * log10(row.target or 1)
        label = escape(
            row.work.replace("`", "") if row.table != "Server" else f"requests a second, {row.work.replace('`', '')}"
        )
        colour = "#2a7f62" if row.verdict == "met" else "#c9822b"
        shapes += [
            f'<text x="{_BAR_START - 8}" y="{top + 12}" text-anchor="end">{label}</text>',
            f'<rect x="{_BAR_START}" y="{top}" width="{length:.0f}" height="15" fill="{colour}"/>',
            f'<path d="M{tick:.0f} {top - 2}v19" stroke="#111" stroke-width="2"/>',
            f'<text x="{max(_BAR_START + length, tick) + 6:.0f}" y="{top + 12}">{ratio:.1f}×</text>',
        ]
    height = 44 + len(ratios) * _BAR_HEIGHT
    title = "Times better than the peer (Rasa, unless named). The tick is the target; the scale is logarithmic."
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_CHART_WIDTH} {height}">',
            "<style>text { font: 11px sans-serif }</style>",
            f'<rect width="100%" height="100%" fill="#fff"/><text x="10" y="18">{title}</text>',
            *shapes,
            "</svg>\n",
        ]
    )


if __name__ == "__main__":
    write_page()
