"""The files that a test leaves behind."""

from nlupipe.evaluation.reports.folder import ReportFolder
from nlupipe.evaluation.reports.report import Report
from nlupipe.evaluation.reports.tables import Table

__all__ = ["Report", "ReportFolder", "Table"]
