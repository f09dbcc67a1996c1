"""What differs on Windows, brought about on any system."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import click
import pytest

from nlupipe.cli import main
from tests.toys import EXACT, NLU, cli, in_scratch_folder, write  # noqa: F401


@pytest.fixture(autouse=True)
def bot(in_scratch_folder):  # noqa: F811
    write("data/nlu.yml", NLU.replace("greet", "привет"))
    write("config.yml", EXACT)
    assert cli("train").exit_code == 0


@pytest.mark.parametrize(("arguments", "typed"), [(["parse", "hello", "🙂"], ""), (["shell"], "hello\n🙂\n")])
def test_pipes_carry_utf8_whatever_the_code_page(arguments, typed):
    command, environment = [sys.executable, "-m", "nlupipe", *arguments], os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=environment)
    assert done.returncode == 0, done.stderr
    assert "привет" in done.stdout and "🙂" in done.stdout


def test_a_text_is_not_taken_for_a_pattern_of_files(monkeypatch, capsys):
    texts = ["*", "~", "$HOME"]
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["nlupipe", "parse", "--json", *texts])
    main(standalone_mode=False)
    assert [json.loads(line)["text"] for line in capsys.readouterr().out.splitlines()] == texts


def test_a_pattern_of_data_files_needs_no_shell():
    write("more/thanks.yml", "nlu:\n- intent: thank\n  examples: |\n    - thanks\n")
    assert "Examples: 4" in cli("train", "-u", "data/*.yml", "more/t*.yml").stdout
