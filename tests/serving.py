"""A tiny bot for the tests of the server and of `parse`, and a component that misbehaves when a text tells it to."""

import os
import time
from pathlib import Path

import nlupipe
from nlupipe import Component, Message

PLUGIN = ("--plugin", __file__)

_DATA = """
nlu:
  - intent: {greeting}
    examples: |
      - hello
      - hi there
      - good morning
  - intent: fly
    examples: |
      - fly to [Rome](city)
      - fly to [Oslo](city) please
      - a flight to [Lima](city)
      - fly to [NYC](city:New York)
"""


class Puppet(Component):
    def process(self, message: Message) -> None:
        order, _, subject = message.text.partition(" ")
        if order == "hold":
            Path(f"{subject}.held").touch()
            wait_for(Path(subject).exists)
        elif order == "raise":
            raise ValueError(subject)
        elif order == "refuse":
            raise nlupipe.NlupipeError("it is too slow.", nlupipe.Location(subject, 7))
        elif order == "die":
            os._exit(1)
        elif order == "reject":
            message.reject(subject)
        elif order == "context":
            context = message.context
            expected = sorted(context.expected_intents | context.expected_entities)
            message.extra["context"] = [context.now().isoformat(), *expected]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


def has_ended(process):
    import psutil

    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def train_bot(folder, greeting="greet"):
    """Writes models/GREETING.tar.gz, whose intent for "hello" has that name."""
    data, config = folder / "nlu.yml", folder / "config.yml"
    data.write_text(_DATA.format(greeting=greeting))
    config.write_text("extends: lite\nadd:\n  - name: Puppet\n    after: Tokenizer\n")
    model = nlupipe.train(data, nlupipe.load_config(config, [Puppet]))
    return model.save(folder / "models" / f"{greeting}.tar.gz")
