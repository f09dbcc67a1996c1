"""Groups the messages of a log by meaning, and finds the groups that a bot has no intent for."""

from nlupipe.discovery.groups import Discovery, Group, discover
from nlupipe.discovery.log import Log, LoggedText, read_log

__all__ = ["Discovery", "Group", "Log", "LoggedText", "discover", "read_log"]
