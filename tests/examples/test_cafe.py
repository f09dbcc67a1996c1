import subprocess
import sys

import nlupipe
from tests.toys import ROOT

CAFE = ROOT / "examples/cafe"
TURNS = {
    "hi": "Hello! What would you like?",
    "two lattes with oat milk and a croissant without butter": "Which size for the latte?",
    "large": "When will you pick it up?",
    "at 9:30am": "2 x large latte with oat milk, 1 x croissant without butter at 09:30. That is £9.40.",
    "actually three": "2 x large latte with oat milk, 3 x croissant without butter at 09:30. That is £14.60.",
    "never mind": "Cancelled.",
    "2 bagels, no wait, four": "When will you pick it up?",
    "noon": "4 x bagel at 12:00. That is £15.60.",
}


def test_it_takes_an_order_asks_for_what_is_missing_and_takes_corrections(tmp_path):
    nlupipe.train(CAFE / "data", CAFE / "config.yml").save(tmp_path / "models/cafe.tar.gz")
    talk = {"input": "\n".join(TURNS), "capture_output": True, "encoding": "utf-8", "cwd": tmp_path}
    done = subprocess.run([sys.executable, "-X", "utf8", CAFE / "take_orders.py"], **talk)
    assert done.stdout.splitlines() == list(TURNS.values()), done.stderr
