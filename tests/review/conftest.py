import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx
import pytest

import nlupipe

DATA = """
nlu:
  - intent: fly
    examples: |
      - fly to [Rome](city)
      - fly to [Oslo](city) please
      - book a flight to [Lima](city)
      - I need a flight to [Paris](city)
  - intent: cancel
    examples: |
      - cancel my booking
      - please cancel the trip
      - I want to cancel my ticket right now
  - intent: greet
    examples: |
      - hello
      - hi there
"""
LUGGAGE = [
    f"{start} {what} luggage"
    for start in ("who took my", "they lost my", "where is our")
    for what in ("red", "big", "old", "new")
]
FLIGHTS = [
    f"{start} flight to {city}" for start in ("book a cheap", "I need a late") for city in ("Oslo", "Rome", "Lima")
]
MARKUP = "🙂 <img src=x onerror=alert(1)> to [Bonn](city)"
LOOKALIKE = "I want to cancel my tickets right now"
LOG = [*LUGGAGE, *FLIGHTS, MARKUP, LOOKALIKE, "Hello!", "good evening", LUGGAGE[0], "my PIN is 4711"]


@dataclass
class Review:
    process: subprocess.Popen
    url: str

    def post(self, route, body=None, **options):
        return httpx.post(f"{self.url}/api/{route}", json=body or {}, trust_env=False, timeout=60, **options)


@pytest.fixture
def project(write_files):
    tests = "nlu:\n- intent: greet\n  examples: |\n    - good evening\n"
    folder = write_files({"data/nlu.yml": DATA, "tests/test_nlu.yml": tests, "log.txt": "\n".join(LOG)})
    nlupipe.train(folder / "data", "lite").save(folder / "models/first.tar.gz")
    return folder


@contextmanager
def _running(folder, flags):
    command = [sys.executable, "-m", "nlupipe", "review", "log.txt", "-p", "0", *flags]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Review(process, re.search(r"http://[\d.:]+", process.stdout.readline())[0])
        finally:
            process.kill()


@pytest.fixture
def start(project):
    """Starts `nlupipe review` in the project."""
    with ExitStack() as stack:
        yield lambda *flags: stack.enter_context(_running(project, flags))


@pytest.fixture
def saved(project):
    """Gives the examples in the review's files, by their texts."""

    def read(*folders):
        files = [project / folder / "reviewed.yml" for folder in folders or ("data", "tests")]
        return {
            example.text: example for example in nlupipe.load_data(filter(lambda file: file.exists(), files)).examples
        }

    return read
