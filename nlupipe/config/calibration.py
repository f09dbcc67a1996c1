"""The config's `calibration` key: the labelled live messages on which each training refits the reject gate."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlupipe.data import DataSource
from nlupipe.errors import Location, NlupipeError, suggest

_NAMES = {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}
_OPTIONS = {"sample": _NAMES, "keep": {"type": "number", "exclusiveMinimum": 0, "maximum": 1}, "out_of_scope": _NAMES}
SCHEMA = {
    "anyOf": [_NAMES, {"type": "object", "properties": _OPTIONS, "required": ["sample"], "additionalProperties": False}]
}


@dataclass(frozen=True)
class CalibrationSettings:
    """What `nlupipe calibrate` takes as `-u`, `--keep` and `--out-of-scope`."""

    sample: DataSource
    keep: float | None
    out_of_scope: list[str]
    location: Location

    @classmethod
    def read(cls, stated: Any, location: Location) -> "CalibrationSettings":
        """From a mapping, or from the sample's paths alone. These count from the config's folder."""
        options = stated if isinstance(stated, dict) else {"sample": stated}
        for key in options:
            if key not in _OPTIONS:
                raise NlupipeError(f"'calibration' has no key '{key}'. {suggest(key, _OPTIONS)}", location)
        paths, keep = _listed(options.get("sample")), options.get("keep")
        if not paths or not all(isinstance(path, str | Path) and path for path in paths):
            raise NlupipeError("'calibration' must name labelled messages, as in 'calibration: live.yml'.", location)
        if keep is not None and not (isinstance(keep, int | float) and 0 < keep <= 1):
            raise NlupipeError(f"'keep' is a share above 0 and up to 1, such as 0.95, not {keep!r:.60}.", location)
        labels = list(map(str, _listed(options.get("out_of_scope"))))
        return cls([Path(location.file).parent / path for path in paths], keep, labels, location)


def _listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list) else [value]
