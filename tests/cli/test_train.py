import os
import re
import signal
from pathlib import Path

import pytest

import nlupipe
from tests.toys import EXACT, NLU, cli, in_scratch_folder, python, write  # noqa: F401

NOTING_STEP = """
from nlupipe import Component

NOTES = open("notes.txt", "w")

class Noting(Component):
    def check(self, data, settings):
        print(*data.intents, file=NOTES)
        return ()
"""


@pytest.fixture(autouse=True)
def bot(in_scratch_folder):  # noqa: F811
    write("data/nlu.yml", NLU)
    write("config.yml", EXACT)


def test_it_needs_no_flags_and_prints_only_a_summary():
    done = cli("train")
    assert (done.exit_code, done.stderr) == (0, "")
    assert re.fullmatch(
        r"Trained config.yml in [\d.]+ s. Examples: 3, intents: 2, entity types: 0.\n"
        r"Saved models/nlu-\d{8}-\d{6}.tar.gz \([\d.]+ [kM]B\).\n",
        done.stdout,
    )
    assert nlupipe.load().parse("bye").intent.name == "leave"


@pytest.mark.parametrize(
    "words",
    [
        "-u data more.yml -c other.yml --fixed-model-name bot",
        "nlu --nlu data --nlu more.yml --config other.yml --fixed-model-name bot.tar.gz",
        "--config=other.yml --fixed-model-name=bot --data more.yml data",
        "nlu -u data more.yml --force --num-threads 2 --quiet -c other.yml --fixed-model-name bot",
    ],
)
def test_it_takes_rasas_flags(words):
    write("more.yml", "nlu:\n- intent: thank\n  examples: |\n    - thanks\n")
    write("other.yml", EXACT)
    assert cli("train", *words.split(), "--seed", 7, "--out", "built/deep").exit_code == 0
    info = nlupipe.load("built/deep/bot.tar.gz").info
    assert (info.config, info.seed, info.intents) == ("other.yml", 7, ["greet", "leave", "thank"])


def test_beside_a_rasa_domain_the_model_stays_out_of_rasas_way():
    write("domain.yml", "intents: [greet, leave]")
    assert cli("train").exit_code == 0
    assert nlupipe.find_model("models").parent == Path("models/nlupipe")


def test_problems_of_config_and_data_come_together_without_a_traceback():
    write("config.yml", EXACT + "  entites: true")
    write("data/nlu.yml", NLU + "    - to [Paris(city)\n")
    done = cli("train")
    assert (done.exit_code, done.stdout) == (2, "")
    first, second = done.stderr.splitlines()
    assert first == "error: config.yml:4: ExactMatch has no option 'entites'. Did you mean 'entities'?"
    assert second.startswith("error: data/nlu.yml:9: ")
    assert not Path("models").exists()


def test_missing_data_says_what_to_do():
    done = cli("train", "-u", "nowhere")
    assert done.exit_code == 2
    assert "nowhere: there is no such file or folder" in done.stderr


def test_a_flood_of_problems_is_cut_short():
    write("config.yml", "pipeline:\n" + "- name: Unknown\n" * 60)
    assert cli("train").stderr.splitlines()[50:] == ["error: ... and 10 more."]


INTERRUPTED_START = """
import signal, sys

class Interrupt:
    def find_spec(self, name, *rest):
        if name in ("numpy", "pydantic", "yaml"):
            signal.default_int_handler(signal.SIGINT, None)

sys.meta_path.insert(0, Interrupt())
from nlupipe.cli import main
main(["train"])
"""


def test_ctrl_c_during_the_imports_prints_no_traceback():
    done = python("-c", INTERRUPTED_START)
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")


def step_that(fit):
    code = f"""
        import os, signal
        from nlupipe import Component
        from nlupipe.errors import warn

        class Step(Component):
            def fit(self, training) -> int:
                {fit}
                return 0
    """
    write("step.py", code)
    write("config.yml", "pipeline: [{name: 'step.py:Step'}, {name: 'step.py:Step'}]")


def test_a_crash_in_a_plugin_names_its_line_and_debug_shows_the_traceback():
    step_that("{}['gone']")
    done = cli("train")
    assert done.exit_code == 2
    assert done.stderr.endswith("step.py:7: Step failed with KeyError: 'gone'. Run again with --debug to see where.\n")
    with pytest.raises(KeyError):
        cli("train", "--debug")


def test_a_warning_is_printed_once_and_logging_is_left_as_it_was(caplog):
    step_that("warn('mind the gap.')")
    assert cli("train").stderr == "warning: mind the gap.\n"
    nlupipe.train("data", "config.yml")
    assert caplog.messages == ["mind the gap."] * 2


def test_an_output_that_cannot_be_written_is_refused_before_training():
    step_that("raise AssertionError")
    assert "cannot write it" in cli("train", "--out", "config.yml/models").stderr


@pytest.mark.parametrize(
    ("fit", "status"),
    [
        ("os.kill(os.getpid(), signal.SIGINT)", 130),
        ("os.fsync = lambda file: os.kill(os.getpid(), signal.SIGINT)", 130),
        ("os.fsync = lambda file: os.kill(os.getpid(), signal.SIGKILL)", -signal.SIGKILL),
    ],
    ids=["while training", "while saving", "killed while saving"],
)
def test_an_interrupted_train_leaves_the_earlier_model_whole(fit, status):
    cli("train", "--fixed-model-name", "bot")
    earlier = Path("models/bot.tar.gz").read_bytes()
    # A job in the background of a script starts with SIGINT ignored.
    step_that(f"signal.signal(signal.SIGINT, signal.default_int_handler); {fit}")
    done = python("-m", "nlupipe", "train", "--fixed-model-name", "bot")
    assert done.returncode == status
    assert nlupipe.find_model("models").read_bytes() == earlier
    if status == 130:
        assert (done.stderr, os.listdir("models")) == ("Interrupted.\n", ["bot.tar.gz"])


def test_rows_with_an_out_of_scope_label_teach_it_to_reject():
    assert cli("train", "--out-of-scope", "leave").exit_code == 0
    assert nlupipe.load().parse("bye").intent.name == "nlu_fallback"
    assert "Did you mean 'leave'?" in cli("train", "--out-of-scope", "leaves").stderr


def test_what_a_plugin_wrote_to_a_file_that_it_never_closes_is_there_after_the_command():
    write("noting.py", NOTING_STEP)
    write("config.yml", "pipeline:\n- name: noting.py:Noting\n- name: Tokenizer\n- name: ExactMatch\n")
    assert python("-m", "nlupipe", "train").returncode == 0
    assert "leave" in Path("notes.txt").read_text().split()
