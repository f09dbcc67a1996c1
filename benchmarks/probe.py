"""Times one model in a fresh process, and prints the figures as JSON: `probe.py nlupipe|rasa MODEL TEXTS`.

It imports nothing of the project, so that Rasa's Python can run it too.
"""

import importlib
import json
import statistics
import sys
from collections.abc import Callable
from pathlib import Path
from time import process_time
from typing import Any


def _nlupipe(path: str) -> tuple[Callable[[str], Any], Callable[[list[str]], Any] | None]:
    model = importlib.import_module("nlupipe").load(path)
    return model.parse, model.parse_many


def _rasa(path: str) -> tuple[Callable[[str], Any], None]:
    agent = importlib.import_module("rasa.core.agent").Agent.load(path)
    loop = importlib.import_module("asyncio").new_event_loop()
    return lambda text: loop.run_until_complete(agent.parse_message(text)), None


def seconds_of(work: Callable[[Any], Any], given: Any) -> float:
    """In CPU time, which other programs on the machine change far less than they change the clock's."""
    started = process_time()
    work(given)
    return process_time() - started


def main(kind: str, path: str, texts_file: str) -> None:
    """Prints the figures."""
    texts = json.loads(Path(texts_file).read_text("utf-8"))
    started = process_time()
    parse, parse_many = {"nlupipe": _nlupipe, "rasa": _rasa}[kind](path)
    parse("hello")
    figures = {"cold": process_time() - started}
    alone, together = texts[::2], texts[1::2]  # Apart, so that no cache knows the batch.
    if alone:
        figures["one"] = statistics.median(seconds_of(parse, text) for text in alone)
    # Not getrusage, whose peak a process inherits from the one that started it.
    figures["memory"] = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    if together and parse_many:
        figures["batch"] = seconds_of(parse_many, together) / len(together)
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
