"""All the reports of one test, and the folder that they go into."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from nlupipe.evaluation.gates import Verdict
from nlupipe.evaluation.metrics import METRICS
from nlupipe.evaluation.reports import tables
from nlupipe.evaluation.summary import Evaluation
from nlupipe.io.files import atomic_write, write_text


@dataclass(frozen=True)
class Report:
    evaluations: Sequence[Evaluation]
    """One, or one for each config to compare. The first is reported in full."""
    verdicts: Sequence[Verdict] = ()

    @property
    def summary(self) -> dict[str, Any]:
        first = self.evaluations[0].summary
        if len(self.evaluations) == 1:
            return first
        configs = {one.name: {name: one.summary[name] for name in METRICS} | one.cost for one in self.evaluations}
        return first | {"configs": configs}

    @property
    def description(self) -> str:
        counts = self.evaluations[0].summary["counts"]
        outside = f", {counts['out_of_scope']:,} of them out of scope" if counts["out_of_scope"] else ""
        method = f", by {counts['folds']}-fold cross-validation" if counts["folds"] else ""
        names = " and ".join(one.name for one in self.evaluations)
        return f"{names} on {counts['examples']:,} sentences{outside}{method}"

    def tables(self) -> list[tables.Table]:
        """The headline figures and their breakdowns, as the terminal and the Markdown summary show them."""
        first = self.evaluations[0]
        if len(self.evaluations) > 1:
            return [tables.comparison(self.evaluations)]
        return [tables.metrics(first), *tables.breakdowns(first), *tables.worst(first)]

    def write(
        self,
        folder: str | PathLike[str],
        *,
        plots: bool = True,
        errors: bool = True,
        successes: bool = False,
        summary_name: str = "summary.json",
    ) -> None:
        """Writes the summary, Rasa's files, JUnit XML, Markdown and HTML. Each of several configs gets a subfolder."""
        from nlupipe.evaluation.reports import html, junit, markdown, rasa

        out, first = Path(folder), self.evaluations[0]
        subfolders = _subfolders(self.evaluations) if len(self.evaluations) > 1 else {}
        _write_json(out / summary_name, self.summary)
        write_text(out / "summary.md", markdown.render(self.description, self.tables(), self.verdicts))
        write_text(out / "junit.xml", junit.render(self.evaluations, self.verdicts))
        write_text(out / "report.html", html.render(self.description, self.evaluations, self.verdicts, subfolders))
        for task in rasa.tasks(first):
            stem = _file_name(task.name)
            _write_json(out / f"{stem}_report.json", task.report)
            if errors:
                _write_json(out / f"{stem}_errors.json", task.errors)
            if successes:
                _write_json(out / f"{stem}_successes.json", task.successes)
            if plots:
                from nlupipe.evaluation.reports.plots import confusion_matrix, histogram

                for kind, draw in (("confusion_matrix", confusion_matrix), ("histogram", histogram)):
                    with atomic_write(out / f"{stem}_{kind}.png") as file:
                        draw(task).save(file, "PNG", compress_level=3)
        for one in self.evaluations if subfolders else ():
            own = Report([one], [verdict for verdict in self.verdicts if verdict.config == one.name])
            own.write(out / subfolders[one.name], plots=plots, errors=errors, successes=successes)


def _subfolders(evaluations: Sequence[Evaluation]) -> dict[str, str]:
    stems = [_file_name(Path(one.name).stem) for one in evaluations]
    return {
        one.name: stem if stems.count(stem) == 1 else f"{stem}-{number}"
        for number, (one, stem) in enumerate(zip(evaluations, stems, strict=True), 1)
    }


def _file_name(name: str) -> str:
    return re.sub(r"[^\w.-]|^\.", "_", name)


def _write_json(path: Path, content: Any) -> None:
    write_text(path, json.dumps(content, indent=2, ensure_ascii=False, default=str) + "\n")
