"""Scores a model on labelled data: what users will really get, gate included, and entities by whole span."""

from nlupipe.evaluation.checks import CheckResult, QualityChecks, read_baseline
from nlupipe.evaluation.comparison import Comparison, compare
from nlupipe.evaluation.metrics import METRICS
from nlupipe.evaluation.outcomes import Outcome
from nlupipe.evaluation.replay import Change, Replay, replay_log
from nlupipe.evaluation.reports import Report, Table
from nlupipe.evaluation.running import cross_validate, evaluate
from nlupipe.evaluation.spans import LabelledSpan
from nlupipe.evaluation.splitting import split_data
from nlupipe.evaluation.summary import Evaluation
from nlupipe.model.calibration import Calibration, calibrate
from nlupipe.model.thresholds import OperatingPoint

Gates = QualityChecks
"""Another name for `QualityChecks`."""

__all__ = [
    "METRICS",
    "Calibration",
    "Change",
    "CheckResult",
    "Comparison",
    "Evaluation",
    "Gates",
    "LabelledSpan",
    "OperatingPoint",
    "Outcome",
    "QualityChecks",
    "Replay",
    "Report",
    "Table",
    "calibrate",
    "compare",
    "cross_validate",
    "evaluate",
    "read_baseline",
    "replay_log",
    "split_data",
]
