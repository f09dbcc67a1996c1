"""Paths that may be shown to others."""

from pathlib import PureWindowsPath


def portable(path: str) -> str:
    """The last name of an absolute path, whose folders tell of the machine and its users. Other text stays as it is."""
    parsed = PureWindowsPath(path)  # It reads the paths of every system.
    return parsed.name if parsed.root else path
