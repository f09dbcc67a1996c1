"""One HTML page that needs nothing beside it. The template escapes all text."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from nlupipe.evaluation.metrics import METRICS, percent
from nlupipe.evaluation.reports import curves, tables
from nlupipe.evaluation.reports.contents import ReportContents
from nlupipe.evaluation.spans import LabelledSpan
from nlupipe.evaluation.summary import Evaluation

# A browser slows down past these. The JSON files hold every error.
MAX_CONFUSIONS = 5000
MAX_SENTENCES = 5000
MAX_MATRIX_LABELS = 500

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_QUOTED_OR_RIGHT_TO_LEFT = re.compile(rf'("[^"]*"|[{_RIGHT_TO_LEFT}]+(?:[ _]+[{_RIGHT_TO_LEFT}]+)*)')


class Cell(NamedTuple):
    """How many sentences of a row's intent got one answer."""

    column: int
    answered: str
    sentences: int
    share: float
    confusion: int | None
    """Its number in the list of confusions."""


class Matrix(NamedTuple):
    """The confusion matrix: the labels of its columns, and the cells of each expected label."""

    labels: list[str]
    rows: dict[str, list[Cell]]
    left_out: int


class Piece(NamedTuple):
    """A stretch of a sentence that lies within the same slots."""

    text: str
    mark: str
    """`right`, `wrong`, or empty outside any slot."""
    labels: list[str]
    """Of the slots that end here."""


def render(report: ReportContents) -> str:
    """The text of `report.html`."""
    evaluation = report.main
    bins = curves.reliability(evaluation.outcomes)
    mistakes = defaultdict(list)
    for outcome in evaluation.outcomes:
        for aspect in outcome.mistakes():
            mistakes[aspect].append(outcome)
    return _template().render(
        report=report,
        evaluation=evaluation,
        metrics=METRICS,
        side_by_side=tables.side_by_side(report.evaluations) if report.subfolders else None,
        breakdowns=list(tables.breakdowns(evaluation)),
        confusions=evaluation.worst_confusions[:MAX_CONFUSIONS],
        matrix=_matrix(evaluation),
        mistakes=mistakes,
        bins=bins,
        calibration_error=curves.calibration_error(bins) if bins else None,
        trade_off=curves.trade_off(evaluation),
    )


@cache
def _template() -> Template:
    loader = PackageLoader(__package__)
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(percent=percent, thousands="{:,}".format, isolated=_isolated, shell=shlex.quote)
    environment.globals.update(pieces=_pieces, most=MAX_SENTENCES)
    return environment.get_template("report.html")


def _isolated(line: str) -> Markup:
    """One of our own lines, in which a user's right-to-left words cannot reorder what stands around them."""
    parts = _QUOTED_OR_RIGHT_TO_LEFT.split(line)
    return Markup().join(Markup("<bdi>%s</bdi>") % part if index % 2 else part for index, part in enumerate(parts))


def _matrix(evaluation: Evaluation) -> Matrix:
    """Only cells with a count are drawn, so the page grows with the errors and not with the square of the intents."""
    confusions = evaluation.intent_confusions
    refusals = sorted(evaluation.refusals & {label for pair in confusions.counts for label in pair})
    ordered = [*refusals, *confusions.clustered_labels(evaluation.refusals)]
    column = {label: index for index, label in enumerate(ordered[:MAX_MATRIX_LABELS])}
    number = {
        (one.expected, one.answered): index for index, one in enumerate(evaluation.worst_confusions[:MAX_CONFUSIONS])
    }
    totals = confusions.totals()
    rows: dict[str, list[Cell]] = {label: [] for label in column if totals[label]}
    for (expected, answered), count in confusions.counts.items():
        if expected in rows and answered in column:
            cell = Cell(column[answered], answered, count, count / totals[expected], number.get((expected, answered)))
            rows[expected].append(cell)
    return Matrix(list(column), rows, len(ordered) - len(column))


def _pieces(text: str, slots: frozenset[LabelledSpan], others: frozenset[LabelledSpan]) -> Iterator[Piece]:
    """The text, cut at the edges of `slots`, which may overlap. A slot is wrong if `others` lacks it."""
    for start, end in pairwise(sorted({0, len(text), *(edge for slot in slots for edge in (slot.start, slot.end))})):
        covering = {slot for slot in slots if slot.start <= start and end <= slot.end}
        mark = "" if not covering else "right" if covering <= others else "wrong"
        yield Piece(text[start:end], mark, sorted(slot.label for slot in covering if slot.end == end))
