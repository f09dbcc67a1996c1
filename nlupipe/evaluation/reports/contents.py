"""What every report of one test says, whatever its format."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from nlupipe.errors import shortened_list
from nlupipe.evaluation.checks import CheckResult
from nlupipe.evaluation.comparison import Comparison, compare
from nlupipe.evaluation.metrics import METRICS
from nlupipe.evaluation.reports import tables
from nlupipe.evaluation.summary import Evaluation
from nlupipe.version import __version__

_FILES_NAMED = 5


@dataclass(frozen=True)
class ReportContents:
    """The results of one test, and what follows from them."""

    evaluations: Sequence[Evaluation]
    """One, or several on the same data. Each of the others is compared with the first."""
    checks: Sequence[CheckResult] = ()
    since_baseline: Mapping[str, Comparison] = field(default_factory=dict)
    """By an evaluation's name, how it differs from the baseline."""
    time: datetime = field(default_factory=lambda: datetime.now().astimezone())

    @property
    def main(self) -> Evaluation:
        """The one that is reported in full: the last of several models, or the first of several configs."""
        return self.evaluations[-1 if self.evaluations[-1].model_file else 0]

    @property
    def passed(self) -> bool:
        """No quality check failed, or ended in an error."""
        return all(check.passed for check in self.checks)

    @cached_property
    def comparisons(self) -> dict[str, Comparison]:
        """What was fixed and what broke, under titles such as `new.tar.gz against old.tar.gz`."""
        first, *others = self.evaluations
        return {f"{one.name} against {first.name}": compare(first, one) for one in others} | {
            f"{name} against the baseline": comparison for name, comparison in self.since_baseline.items()
        }

    @property
    def summary(self) -> dict[str, Any]:
        """What `summary.json` holds."""
        summary = dict(self.main.summary)
        if len(self.evaluations) > 1:
            summary["models" if self.main.model_file else "configs"] = {
                one.name: {name: one.summary[name] for name in METRICS} | one.cost for one in self.evaluations
            }
        if self.comparisons:
            summary["comparisons"] = {title: one.to_dict() for title, one in self.comparisons.items()}
        return summary

    @property
    def description(self) -> str:
        """What was tested on how many sentences."""
        counts = self.main.summary["counts"]
        outside = f", {counts['out_of_scope']:,} of them out of scope" if counts["out_of_scope"] else ""
        method = f", by {counts['folds']}-fold cross-validation" if counts["folds"] else ""
        names = " and ".join(one.name for one in self.evaluations)
        return f"{names} on {counts['examples']:,} sentences{outside}{method}"

    @property
    def run(self) -> dict[str, str]:
        """What tells this test from any other: its time, model, config and data."""
        facts = {
            "time": self.time.isoformat(" ", "seconds"),
            "model": ", ".join(one.model_file for one in self.evaluations if one.model_file),
            "config": ", ".join(dict.fromkeys(one.config for one in self.evaluations)),
            "data": shortened_list(self.main.data_files, _FILES_NAMED),
            "nlupipe": __version__,
        }
        return {name: fact for name, fact in facts.items() if fact}

    @cached_property
    def subfolders(self) -> dict[str, str]:
        """Where there are several evaluations, the folder of each one's own reports, by its name."""
        stems = [file_name(Path(one.name.removesuffix(".gz")).stem) for one in self.evaluations]
        folded = [stem.casefold() for stem in stems]
        return {
            one.name: stem if folded.count(stem.casefold()) == 1 else f"{stem}-{number}"
            for number, (one, stem) in enumerate(zip(self.evaluations, stems, strict=True), 1)
            if len(stems) > 1
        }

    def tables(self) -> list[tables.Table]:
        """The headline figures and their breakdowns, as the terminal and the Markdown summary show them."""
        if len(self.evaluations) > 1:
            return [tables.side_by_side(self.evaluations)]
        return [tables.metrics(self.main), *tables.breakdowns(self.main), *tables.worst(self.main)]


def file_name(name: str) -> str:
    """The name without what a file system may refuse."""
    return re.sub(r"[^\w.-]|^\.", "_", name)
