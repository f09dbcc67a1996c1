"""A summary for a pull request. Users' text stands in code spans, where it can neither link, mention nor format."""

import re
from collections.abc import Sequence

from nlupipe.evaluation.gates import Verdict
from nlupipe.evaluation.reports.tables import Table
from nlupipe.io.markdown import markdown_table

_MARKS = {"passed": "✅", "failed": "❌", "error": "⚠️"}


def render(description: str, tables: Sequence[Table], verdicts: Sequence[Verdict]) -> str:
    outcome = "" if not verdicts else ": passed" if all(verdict.passed for verdict in verdicts) else ": failed"
    lines = [f"## nlupipe test{outcome}", "", _code(description), ""]
    several = len({verdict.config for verdict in verdicts}) > 1
    for verdict in sorted(verdicts, key=lambda verdict: verdict.passed):
        lines.append(f"- {_MARKS[verdict.status]} {_code(verdict.config) + ': ' if several else ''}{verdict.message}")
        if verdict.details:
            details = [line for detail in verdict.details for line in detail.splitlines()]
            fence = _fence("\n".join(details), 3)
            block = ["<details><summary>What fell</summary>", "", fence, *details, fence, "", "</details>", ""]
            lines += [f"  {line}".rstrip() for line in block]
    for table in tables:
        names = table.text_columns
        header = [cell if re.fullmatch(r"[\w %]+", cell) else _code(cell) for cell in table.header]
        rows = [[*map(_code, row[:names]), *row[names:]] for row in table.rows]
        lines += ["", f"### {table.title}", "", *markdown_table(header, rows, len(header) - names)]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n"


def _code(text: str) -> str:
    fence, inner = _fence(text, 1), " ".join(text.split())
    return f"{fence} {inner} {fence}" if "`" in text else f"`{inner}`"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
