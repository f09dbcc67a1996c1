"""Writes all the reports of one test."""

import io
import json
from collections.abc import Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from nlupipe.evaluation.reports.contents import ReportContents, file_name
from nlupipe.evaluation.reports.folder import ReportFolder


class Report(ReportContents):
    """The reports of one test: a summary, a page, Markdown, JUnit XML and Rasa's files.

    Examples:
        >>> evaluation = evaluate(model, "tests")
        >>> Report([evaluation], QualityChecks({"slot_f1": 0.8}).check(evaluation)).write("results")
    """

    def write(
        self,
        folder: str | PathLike[str],
        *,
        plots: bool = True,
        errors: bool = True,
        successes: bool = False,
        baseline: Path | None = None,
        force: bool = False,
    ) -> list[Path]:
        """Writes the reports, and removes those that an earlier test left in the folder.

        Args:
            folder: Where they go. Each of several evaluations also gets a subfolder.
            plots: Draw Rasa's PNG files.
            errors: Write Rasa's JSON files of the wrong answers.
            successes: Write those of the right answers.
            baseline: A file to keep. If it is this test's summary and a check failed, `summary.failed.json` is written.
            force: Also replace a file that has a report's name, and is no report.

        Returns:
            The files that were written.
        """
        out, files = Path(folder), {}
        for name, content in self._files(plots, errors, successes):
            # Otherwise a failed build would replace its baseline, and pass when it is run again.
            keeps_baseline = not self.passed and baseline and baseline.resolve() == (out / name).resolve()
            encoded = content if isinstance(content, bytes) else content.encode(errors="backslashreplace")
            files[name.removesuffix(".json") + ".failed.json" if keeps_baseline else name] = encoded
        ReportFolder(out, [baseline] if baseline else [], force).write(files)
        return [out / name for name in files]

    def _files(self, plots: bool, errors: bool, successes: bool) -> Iterator[tuple[str, str | bytes]]:
        from nlupipe.evaluation.reports import html, junit, markdown, rasa

        yield "summary.json", _json(self.summary)
        yield "summary.md", markdown.render(self)
        yield "junit.xml", junit.render(self)
        yield "report.html", html.render(self)
        for task in rasa.tasks(self.main):
            stem = file_name(task.name)
            yield f"{stem}_report.json", _json(task.report)
            if errors:
                yield f"{stem}_errors.json", _json(task.errors)
            if successes:
                yield f"{stem}_successes.json", _json(task.successes)
            if plots:
                from nlupipe.evaluation.reports.plots import confusion_matrix, histogram

                for kind, draw in (("confusion_matrix", confusion_matrix), ("histogram", histogram)):
                    draw(task).save(picture := io.BytesIO(), "PNG", compress_level=3)
                    yield f"{stem}_{kind}.png", picture.getvalue()
        for one in self.evaluations if self.subfolders else ():
            checks = [check for check in self.checks if check.tested == one.name]
            since = {name: comparison for name, comparison in self.since_baseline.items() if name == one.name}
            own = replace(self, evaluations=[one], checks=checks, since_baseline=since)
            for name, content in own._files(plots, errors, successes):
                yield f"{self.subfolders[one.name]}/{name}", content


def _json(content: Any) -> str:
    return json.dumps(content, indent=2, ensure_ascii=False, default=str) + "\n"
