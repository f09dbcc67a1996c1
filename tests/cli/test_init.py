import json
import re
import shlex
from pathlib import Path

import pytest

import nlupipe
from tests.toys import cli, in_scratch_folder, python, write  # noqa: F401


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_the_printed_steps_train_parse_and_test_the_starter_bot(monkeypatch):
    enter, *commands = map(shlex.split, cli("init", "my bot").stdout.partition("Next:\n")[2].splitlines())
    assert enter == ["cd", "my bot"]
    monkeypatch.chdir("my bot")
    train, parse, test = (cli(*command[1:]) for command in commands)
    assert [done.exit_code for done in (train, parse, test)] == [0, 0, 0]
    assert train.stderr == ""
    assert re.search(r"order_drink.*quantity +2\n.*size +large.*drink +latte\n", parse.stdout, re.DOTALL)
    summary = json.loads(Path("results/summary.json").read_text())
    assert min(summary["intent_accuracy"], summary["slot_f1"]) > 0.8
    assert summary["oos_recall"] is not None
    assert cli("test").exit_code == 0
    assert cli("data", "validate", "--fail-on-warnings").exit_code == 0


def test_the_lines_that_the_starter_config_comments_out_work():
    cli("init")
    text = re.sub(r"(?m)^# (?=\w+:$|  )", "", Path("config.yml").read_text())
    ids = [step.id for step in nlupipe.load_config(write("config.yml", text)).pipeline.steps]
    assert {"PerceptronTagger", "long_ngrams"} <= set(ids)


@pytest.mark.parametrize("existing", ["config.yml", "tests/test_nlu.yml", "tests", "data/nlu.yml", "data/mine.csv"])
def test_it_writes_nothing_where_a_bot_is_already(existing):
    write(existing, "mine")
    before = contents()
    done = cli("init")
    assert (done.exit_code, contents()) == (2, before)
    assert existing.partition("/")[0] in done.stderr


def test_it_starts_beside_other_files():
    write("README.md", "mine")
    write("tests/test_actions.py", "")
    assert cli("init").exit_code == 0
    assert len(contents()) == 5


@pytest.mark.parametrize("name", ["spell-check", "spell_check", "SpellCheck", "nlupipe-spell-check"])
def test_a_plugins_name_may_be_spelt_in_any_way(name):
    assert cli("init", "--plugin", name).exit_code == 0
    assert "class SpellCheck(" in Path(name, "nlupipe_spell_check.py").read_text()
    assert cli("init", "--plugin", name).exit_code == 2


@pytest.mark.parametrize(
    "name", ["", "2fast", "../up", "a b", 'a"b', "nlupipe-", "tokenizer", "message", "plugins", "none"]
)
def test_a_name_that_would_not_work_is_refused(name):
    assert cli("init", "--plugin", name).exit_code == 2
    assert not contents()


def test_a_new_plugin_passes_its_own_tests():
    cli("init", "here", "--plugin", "spell-check")
    done = python("-m", "pytest", "here", "-q", "-p", "no:hypothesispytest")
    assert "2 passed" in done.stdout, done.stdout
