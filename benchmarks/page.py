"""Rows as Markdown tables and as a chart."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from math import isnan, log10

from benchmarks.rows import Row
from nlupipe.io.markdown import markdown_table

TABLES = [
    *("Intents", "Slots", "Small bots", "Several intents", "Rejection", "Cascade", "Values and catalogues"),
    *("Learning from a log", "Languages", "Cost", "Scaling", "Server"),
]
# These have a column for each unit, and no targets.
_GRIDS = ("Languages", "Scaling")
_CHART_WIDTH, _BAR_START, _BAR_HEIGHT, _DECADE = 760, 330, 22, 150


def markdown(rows: Sequence[Row]) -> str:
    ordered = sorted(rows, key=lambda row: TABLES.index(row.table))
    parts = []
    for table, own in groupby(ordered, lambda row: row.table):
        header, *lines = (_grid if table in _GRIDS else _list)(list(own))
        parts.append("\n".join([f"## {table}", "", *markdown_table(header, lines)]))
    judged = [row.met for row in rows if row.met is not None]
    return "\n\n".join([f"{sum(judged)} of {len(judged)} targets are met.", *parts])


def _list(rows: list[Row]) -> list[list[str]]:
    lines = [["work", "measured", "target", "", "note"]]
    for row in rows:
        target = "" if row.target is None else f"{'≤ ' if row.lower_is_better else ''}{row.target:g}"
        verdict = {None: "", True: "met", False: "**missed**"}[row.met]
        unit = row.unit if row.unit == "%" else f" {row.unit}"
        measured = "not run" if isnan(row.measured) else _number(row.measured) + unit
        lines.append([row.work, measured, target, verdict, row.note])
    return lines


def _grid(rows: list[Row]) -> list[list[str]]:
    columns = list(dict.fromkeys(row.unit for row in rows))
    cells = {(row.work, row.unit): _number(row.measured) for row in rows}
    works = dict.fromkeys(row.work for row in rows)
    return [["", *columns], *([work, *(cells.get((work, unit), "") for unit in columns)] for work in works)]


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 or value == 0 else f"{value:.{1 if abs(value) >= 10 else 2}f}"


def chart(rows: Sequence[Row]) -> str:
    """An SVG of how many times better than a peer each figure is, on a logarithmic scale, with a tick at its target."""
    ratios = [row for row in rows if row.unit.startswith("times") and row.target and not row.lower_is_better]
    shapes = []
    for place, row in enumerate(ratios):
        top, length = 34 + place * _BAR_HEIGHT, max(0.0, _DECADE * log10(row.measured))
        tick = _BAR_START + _DECADE * log10(row.target or 1)
        label = escape(
            row.work.replace("`", "") if row.table != "Server" else f"requests a second, {row.work.replace('`', '')}"
        )
        colour = "#2a7f62" if row.met else "#c9822b"
        shapes += [
            f'<text x="{_BAR_START - 8}" y="{top + 12}" text-anchor="end">{label}</text>',
            f'<rect x="{_BAR_START}" y="{top}" width="{length:.0f}" height="15" fill="{colour}"/>',
            f'<path d="M{tick:.0f} {top - 2}v19" stroke="#111" stroke-width="2"/>',
            f'<text x="{max(_BAR_START + length, tick) + 6:.0f}" y="{top + 12}">{row.measured:.1f}×</text>',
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
