"""A summary for a pull request. Users' text stands in code spans, where it can neither link, mention nor format."""

import re

from nlupipe.evaluation.reports.contents import ReportContents
from nlupipe.io.markdown import markdown_table

_MARKS = {"passed": "✅", "failed": "❌", "error": "⚠️"}
_SENTENCES_SHOWN = 25


def render(report: ReportContents) -> str:
    """The text of `summary.md`."""
    outcome = "" if not report.checks else ": passed" if report.passed else ": failed"
    run = ", ".join(f"{name} {_code(fact)}" for name, fact in report.run.items())
    lines = [f"## nlupipe test{outcome}", "", _code(report.description), "", run, ""]
    for check in sorted(report.checks, key=lambda check: check.passed):
        tested = f"{_code(check.tested)}: " if len(report.evaluations) > 1 else ""
        lines += [f"- {_MARKS[check.status]} {tested}{check.message}", *_folded("What fell", check.details)]
    for title, comparison in report.comparisons.items():
        sentences = list(comparison.lines(_SENTENCES_SHOWN))
        lines += [f"- {_code(title)}: {comparison.conclusion}", *_folded("What changed", sentences)]
    for table in report.tables():
        names = table.text_columns
        header = [cell if re.fullmatch(r"[\w %]+", cell) else _code(cell) for cell in table.header]
        rows = [[*map(_code, row[:names]), *row[names:]] for row in table.rows]
        lines += ["", f"### {table.title}", "", *markdown_table(header, rows, len(header) - names)]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n"


def _folded(title: str, details: list[str]) -> list[str]:
    """Lines that open on a click, within an item of a list."""
    if not details:
        return []
    lines = [line for detail in details for line in detail.splitlines()]
    fence = _fence("\n".join(lines), 3)
    block = [f"<details><summary>{title}</summary>", "", fence, *lines, fence, "", "</details>", ""]
    return [f"  {line}".rstrip() for line in block]


def _code(text: str) -> str:
    fence, inner = _fence(text, 1), " ".join(text.split())
    return f"{fence} {inner} {fence}" if "`" in text else f"`{inner}`"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
