"""`test`, `compare`, `data validate` and `data split` on the example bot, and the example workflow."""

import json
import shlex
import shutil
from datetime import date
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import nlupipe
from nlupipe.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
SMALL = "text,intent\n" + "".join(
    f"{verb} {thing},{verb}\n"
    for verb in ("open", "close")
    for thing in ("door", "window", "box", "shop", "file", "lid")
)


def run(command):
    return CliRunner().invoke(main, shlex.split(command))


def summary(path="results/summary.json"):
    return json.loads(Path(path).read_text())


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = shutil.copytree(EXAMPLES / "restaurant", tmp_path_factory.mktemp("trained") / "bot")
    config = folder / "config.yml"
    config.write_text(config.read_text().replace("extends: default", "extends: lite"))
    nlupipe.train(folder / "data", config).save(folder / "models" / "bot.tar.gz")
    return folder


@pytest.fixture
def bot(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "bot"))
    Path("small.csv").write_text(SMALL)


pytestmark = pytest.mark.usefixtures("bot")


def test_it_prints_a_table_and_writes_the_reports():
    result = run("test nlu --nlu tests")
    assert result.exit_code == 0, result.output
    assert f"{summary()['slot_f1']:.1%}" in next(line for line in result.stdout.splitlines() if "slot_f1" in line)
    written = {path.name for path in Path("results").iterdir()}
    assert written >= {"summary.md", "junit.xml", "report.html", "intent_histogram.png", "CRFTagger_report.json"}
    assert summary("results/CRFTagger_report.json")["micro avg"]["f1-score"] == pytest.approx(summary()["slot_f1"])
    run("test -u tests --out again --no-plot --no-errors")
    assert not [*Path("again").glob("*.png"), *Path("again").glob("*errors*")]
    assert summary("again/summary.json") == summary()


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("-u tests --min intent_accuracy=0.5 --min slot_f1=0.5", 0, "passed: slot_f1"),
        ("-u small.csv --min intent_accuracy=0.5", 1, 'small.csv:2: "open door": expected open'),
        ("-u small.csv --min intent_accuracy=0.5 --min intent_accuracy=0", 1, "below the minimum of 0.5"),
        ("-u small.csv --min slot_f1=0.5", 2, "lacks annotated entities"),
        ("-u small.csv --out-of-scope open --min oos_recall=0", 0, "6 of them out of scope"),
        ("--min intent_accuracy=0.5", 2, "or use --cross-validation"),
        ("", 0, "also stand in the training data"),
        ("--min intent_accuracy", 2, "METRIC=VALUE"),
        ("--min accuracy=0.5", 2, "no metric 'accuracy'. Choose from: intent_accuracy, "),
        ("tests", 2, "'tests' follows no flag. Name data with -u."),
        ("--baseline nothing.json", 2, "nothing.json: cannot read it"),
        ("-u tests -c lite", 2, "config.yml, not lite. Add --cross-validation"),
        ("-u tests --no-warnings --quiet -vv", 0, "Tested"),
    ],
)
def test_exit_status(flags, status, said):
    result = run(f"test --no-plot {flags}")
    assert (result.exit_code, said in result.output) == (status, True), result.output


def test_a_mistyped_label_is_named_with_its_line():
    run("train -u small.csv")
    Path("typo.csv").write_text("text,intent\nunlock it,open\nunbolt it,Open\n")
    said = run("test --no-plot -u typo.csv").stderr
    assert (
        "typo.csv:3: the model has no intent 'Open', so those sentences count as errors. Did you mean 'open'?" in said
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [("tset", "mean 'test'?"), ("validate", "mean 'data validate'?"), ("data zzz", "from: convert, mix, split, ")],
)
def test_an_unknown_command_gets_a_suggestion(words, said):
    result = run(words)
    assert (result.exit_code, said in result.stderr) == (2, True), result.stderr


def test_the_config_that_the_model_was_trained_with_may_be_named():
    run("train -u small.csv")
    result = run("test nlu -u small.csv --config ./config.yml --no-plot")
    assert (result.exit_code, summary()["intent_accuracy"]) == (0, 1), result.output


def test_so_may_one_by_its_absolute_path(trained):
    result = run(f"test -u tests --no-plot -c {shlex.quote(str(trained / 'config.yml'))}")
    assert result.exit_code == 0, result.output


def test_the_example_bot_has_no_findings():
    result = run("data validate --max-history 5 --fail-on-warnings")
    assert result.exit_code == 0, result.output


def test_a_failed_run_does_not_replace_its_baseline():
    run("test -u tests --no-plot")
    command = "test -u tests --no-plot --baseline results/summary.json"
    assert run(command).exit_code == 0
    before = summary()
    run("train -u small.csv -c lite")
    for _ in range(2):
        result = run(command)
        assert result.exit_code == 1
        assert "intent book_table: F1 fell" in result.output
        assert "tests/test_nlu.yml:" in result.output
    assert summary() == before
    assert summary("results/summary.failed.json")["intent_accuracy"] == 0


def test_a_run_that_stops_leaves_no_report_but_its_baseline():
    run("test -u tests --no-plot --min intent_accuracy=0.5")
    for name in ("report.html", "summary.md", "junit.xml"):
        named = ("bot.tar.gz", "test_nlu.yml", str(date.today().year))
        assert all(fact in Path("results", name).read_text(encoding="utf-8") for fact in named)
    Path("broken.yml").write_text("nlu: [")
    assert run("test -u broken.yml --baseline results").exit_code == 2
    assert [path.name for path in Path("results").glob("[!.]*")] == ["summary.json"]
    assert run("test -u broken.yml").exit_code == 2
    assert not list(Path("results").iterdir())


def test_two_models_side_by_side():
    run("train -u small.csv -c lite --out old --fixed-model-name small")
    result = run("test -m old -m models -u tests --no-plot --min intent_accuracy=0.5")
    assert result.exit_code == 0, "the first model is only there to compare with"
    [(title, comparison)] = summary()["comparisons"].items()
    assert title == f"{Path('models/bot.tar.gz')} against {Path('old/small.tar.gz')}"
    assert f"{len(comparison['fixed'])} fixed and {len(comparison['broken'])} broken" in result.output
    assert comparison["significant"]
    assert comparison["fixed"][0]["text"] in result.output
    assert summary("results/small/summary.json")["intent_accuracy"] == 0
    assert summary("results/bot/summary.json")["intent_accuracy"] == summary()["intent_accuracy"]
    assert "Fixed:" in run("test -u tests --no-plot --baseline results/small --significant-only").output
    assert "No sentence was fixed" in run("test -m models -m models -u tests --no-plot").output
    assert run("test -m old -m models --cross-validation").exit_code == 2


def test_configs_side_by_side():
    Path("exact.yml").write_text("pipeline:\n- name: ExactMatch\n")
    result = run("test -u small.csv -c lite exact.yml -f 3 --no-plot --min intent_accuracy_ungated=0.9")
    assert result.exit_code == 1
    assert "passed: lite:" in result.output
    assert "failed: exact.yml:" in result.output
    configs = summary()["configs"]
    assert [got["intent_accuracy_ungated"] for got in configs.values()] == [1, 0]
    assert all(configs["lite"][cost] > 0 for cost in ("parse_milliseconds", "train_seconds", "model_megabytes"))
    run("test -u small.csv -c lite -f 3 --cross-validation --no-plot --out alone")
    assert summary("alone/summary.json") == summary("results/lite/summary.json")


def test_warnings_fail_validation_only_on_request():
    Path("small.csv").write_text(SMALL + "open door,open\n")
    result = run("data validate -u small.csv")
    assert (result.exit_code, result.stdout.startswith("small.csv:14: warning: ")) == (0, True)
    assert run("data validate -u small.csv --fail-on-warnings").exit_code == 1
    assert run("data validate -u small.csv --fail-on-warnings --ignore duplicate").exit_code == 0


def test_split():
    assert run("data split nlu --random-seed 3").exit_code == 0
    whole = nlupipe.load_data("data")
    training, test = (nlupipe.load_data(f"train_test_split/{part}_data.yml") for part in ("training", "test"))
    assert sorted(map(hash, training.examples + test.examples)) == sorted(map(hash, whole.examples))
    assert len(test.examples) / len(whole.examples) == pytest.approx(0.2, abs=0.02)
    assert (training.regexes, test.regexes) == (whole.regexes, [])
    result = run("data split -u train_test_split/training_data.yml")
    assert (result.exit_code, "overwrite its own input" in result.output) == (2, True)
    assert run("data split --training-fraction 80").exit_code == 2


def test_compare():
    lines = run("parse --json hello bye 'a table for two'").stdout
    Path("log.jsonl").write_text(lines)
    assert run("compare log.jsonl").stdout == "0 of 3 messages changed (0.0%).\n"
    Path("log.jsonl").write_text(lines.replace('"greet"', '"hail"') * 2)
    result = run("compare log.jsonl")
    assert result.exit_code == 0
    assert [line.strip() for line in result.stdout.splitlines()] == [
        "Intents",
        "2  hail -> greet",
        'line 1: "hello" (2 times)',
        "2 of 6 messages changed (33.3%). Intents: 2.",
    ]
    assert json.loads(run("compare log.jsonl --json").stdout)["changed"] == 2


def swap_two_intents(text):
    swapped = {"  - intent: book_table": "  - intent: order_food", "  - intent: order_food": "  - intent: book_table"}
    return "\n".join(swapped.get(line, line) for line in text.splitlines())


@pytest.mark.parametrize(
    ("damage", "failing_step", "said"),
    [
        (lambda text: text, None, ["passed: intent_accuracy", "passed: slot_f1"]),
        (lambda text: text.replace("- hiya", "- hiya [Sam(name)"), "Check the data", ["data/nlu.yml:13: ", "']'"]),
        (lambda text: text.replace("- hiya", "- bye"), "Check the data", ["data/nlu.yml:17: error", "data/nlu.yml:13"]),
        (
            swap_two_intents,
            "Test",
            ["failed: intent_accuracy", "test_nlu.yml:", "expected book_table, but got order_food"],
        ),
    ],
    ids=["whole", "broken annotation", "conflict", "swapped labels"],
)
def test_the_workflow_stops_a_damaged_training_file_and_says_why(damage, failing_step, said):
    shutil.rmtree("models")
    Path("data/nlu.yml").write_text(damage(Path("data/nlu.yml").read_text()))
    steps = yaml.safe_load((EXAMPLES / "ci" / "nlu.yml").read_text())["jobs"]["test"]["steps"]
    for step in (step for step in steps if step.get("run", "").startswith("nlupipe ")):
        result = run(step["run"].removeprefix("nlupipe "))
        if result.exit_code:
            break
    assert (step["name"] if result.exit_code else None) == failing_step, result.output
    assert all(words in result.output for words in said), result.output
