"""Runs commands and models in processes of their own, on one core. Needs Linux."""

import json
import os
import resource
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

CHECKOUT = Path(__file__).parents[1]
# Python may cache its compiled modules, as it does for a user, so that no start is timed with compiling in it.
ENVIRONMENT = os.environ | {
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "PYTHONDONTWRITEBYTECODE": "",
}
_PROBE = Path(__file__).with_name("probe.py")


@contextmanager
def on_core(core: int | None = None) -> Iterator[None]:
    """Processes that start meanwhile stay on that core, by default the first."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(before) if core is None else core})
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def output_of(*command: object, given: str = "", checkout: Path = CHECKOUT) -> str:
    """Runs a command that finds the nlupipe of that checkout, with `given` on its standard input."""
    path = os.pathsep.join(str(checkout.resolve() / folder) for folder in (".", "plugins", "pipelines"))
    environment = ENVIRONMENT | {"PYTHONPATH": path, "PYTHONSAFEPATH": "1"}
    done = subprocess.run(list(map(str, command)), input=given, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(f"{' '.join(done.args)} failed:\n{done.stderr}")
    return done.stdout


def command_seconds(*arguments: object, given: str = "", checkout: Path = CHECKOUT) -> float:
    """The CPU time of a whole `nlupipe` command."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output_of(sys.executable, "-m", "nlupipe", *arguments, given=given, checkout=checkout)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def probe(
    model: Path, texts: Sequence[str], rasa_python: Path | None = None, starts: int = 3, checkout: Path = CHECKOUT
) -> dict[str, float]:
    """CPU seconds for `cold` (the median of `starts`), for `one` text and for one in a `batch`, and peak `memory`."""
    texts_file, runs = model.with_name("texts.json"), []
    python = [rasa_python, _PROBE, "rasa"] if rasa_python else [sys.executable, _PROBE, "nlupipe"]
    for own in [texts, *[()] * (starts - 1)]:
        texts_file.write_text(json.dumps(own))
        runs.append(json.loads(output_of(*python, model, texts_file, checkout=checkout).splitlines()[-1]))
    return {**runs[0], "cold": median(run["cold"] for run in runs)}
