"""Training, cold start, parsing, memory and installed size beside Rasa's, on HINT3 Curekart and one core."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rasa_peer import trained_rasa_model
from benchmarks.rows import Row
from benchmarks.sets import CUREKART
from benchmarks.timing import command_seconds, on_core, probe

_TABLE = "Cost"
# Each figure's title, its unit with the factor to that, and how many times below Rasa's it should be.
_FIGURES = {
    "train": ("`train`, the whole command", "s", 1, {"default": 25, "lite": 60}),
    "cold": ("import, load and first parse", "s", 1, {"default": 10, "lite": 20}),
    "one": ("one parse, median", "ms", 1e3, {"default": 3, "lite": 25}),
    "memory": ("memory while parsing", "MB", 1e-6, {"default": 4, "lite": 8}),
}


def run(data: Path, rasa_python: Path | None, work: Path) -> list[Row]:
    texts = [example.text for example in CUREKART.test(data).examples]
    ours, rasa = {}, {}
    with on_core():
        if rasa_python:
            model, seconds = trained_rasa_model(rasa_python, CUREKART.train(data), work / "rasa")
            rasa = {"train": seconds, **probe(model, texts, rasa_python)}
        for name in ("default", "lite"):
            train = ("train", "-u", data / CUREKART.train_path, "-c", name, "--out", work, "--fixed-model-name", name)
            seconds = median(command_seconds(*train) for _ in range(3))
            ours[name] = {"train": seconds, **probe(work / f"{name}.tar.gz", texts)}
    rows = [
        _beside_rasa(f"`{name}`: {title}", ours[name][key], rasa.get(key), unit, factor, target)
        for key, (title, unit, factor, targets) in _FIGURES.items()
        for name, target in targets.items()
    ]
    rasa_size = _size(rasa_python.parents[1]) if rasa_python else None
    return [*rows, _beside_rasa("installed size", _installed_size(), rasa_size, "MB", 1e-6, 5)]


def _beside_rasa(work: str, ours: float, rasa: float | None, unit: str, factor: float, target: float) -> Row:
    if rasa is None:
        return Row(_TABLE, work, ours * factor, unit)
    note = f"{ours * factor:.3g} {unit}, Rasa {rasa * factor:,.4g} {unit}"
    return Row(_TABLE, work, rasa / ours, "times less than Rasa", target, note=note)


def _installed_size() -> int:
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([f"{folder}/bin/pip", "install", "--quiet", Path(__file__).parents[1]], check=True)
        return _size(Path(folder))


def _size(folder: Path) -> int:
    """Without compiled Python, which one installer writes and another does not."""
    return sum(path.lstat().st_size for path in (folder / "lib").rglob("*") if path.suffix != ".pyc" and path.is_file())
