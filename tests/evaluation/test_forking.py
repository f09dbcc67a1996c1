import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.bots import RESTAURANT
from tests.serving import has_ended, wait_for

forks = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="folds fork only on Linux"
)

SLOW_STEP = """
import os, time
from dataclasses import dataclass
from nlupipe import Component

@dataclass
class Nothing:
    pass

class Slow(Component):
    seconds: float

    def fit(self, training) -> Nothing:
        time.sleep(self.seconds if not os.listdir("processes") else 0)
        open(f"processes/{os.getpid()}", "w").close()
        return Nothing()

    def process(self, message):
        pass
"""


def cross_validated(folder, seconds):
    """The metrics, and how many processes trained."""
    (folder / "processes").mkdir(parents=True)
    (folder / "slow.py").write_text(SLOW_STEP)
    steps = [{"name": name} for name in ("Tokenizer", "NGramFeaturizer", "LinearClassifier")]
    (folder / "config.yml").write_text(json.dumps({"pipeline": [*steps, {"name": "slow.py:Slow", "seconds": seconds}]}))
    command = [sys.executable, "-m", "nlupipe", "test", "--cross-validation", "--no-plot", "-u", RESTAURANT / "data"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return (folder / "results/intent_errors.json").read_text(), len(os.listdir(folder / "processes"))


@forks
def test_slow_folds_run_in_several_processes_with_the_same_result(tmp_path):
    errors, processes = cross_validated(tmp_path / "slow", 1.1)
    assert processes > 1
    assert errors == cross_validated(tmp_path / "quick", 0)[0]


ENDLESS_FOLDS = """
import os, signal, time
from nlupipe.evaluation.forking import run_folds

def fold(number, progress):
    if number:
        os.write(1, b"started\\n")
    time.sleep(90 if number else 1.1)

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    list(run_folds(fold, 4, lambda status: None))
except KeyboardInterrupt:
    pass
"""


@forks
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL, signal.SIGINT])
def test_no_fold_outlives_its_parent(number):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", ENDLESS_FOLDS], start_new_session=True, **pipes) as parent:
        assert [parent.stdout.readline() for _ in range(2)] == [b"started\n"] * 2
        children = psutil.Process(parent.pid).children()
        (os.killpg if number == signal.SIGINT else os.kill)(parent.pid, number)
        assert parent.communicate(timeout=60)[1] == b""
    wait_for(lambda: all(map(has_ended, children)))
