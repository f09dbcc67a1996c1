import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import nlupipe
from nlupipe import Example, NlupipeError, TrainingData
from nlupipe.cli import main
from nlupipe.data import save_data
from nlupipe.evaluation import calibrate, cross_validate, evaluate
from tests.bots import lite, live_messages, topics

TRAINING = TrainingData(list(topics(150, 1, 0.1)))
LIVE, LATER = live_messages(120, 80, seed=2), live_messages(240, 160, seed=3)
IN_SCOPE = TrainingData(LIVE.examples[:120])


@pytest.fixture(scope="module")
def model():
    """Its gate lets nearly everything through."""
    return nlupipe.train(TRAINING, lite(RejectGate={"threshold": 0.002}))


@pytest.fixture
def folder(model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model.save("models/bot.tar.gz")
    save_data(TRAINING, "data/nlu.yml")
    save_data(LIVE, "live.yml")


def run(command):
    return CliRunner().invoke(main, shlex.split(command))


def accuracy(model, data):
    return evaluate(model, data, thresholds=False).summary["all_rows_accuracy"]


def answered(model, data):
    results = model.parse_many(example.text for example in data.examples if example.intent != "out_of_scope")
    return sum(not result.rejected for result in results) / len(results)


def test_no_threshold_makes_fewer_errors_and_the_gain_holds_on_later_messages(model):
    done = calibrate(model, LIVE)
    assert (done.before.accuracy, done.after.accuracy) == pytest.approx(
        (accuracy(model, LIVE), accuracy(done.model, LIVE))
    )
    for threshold in (0.01, 0.05, 0.2):
        assert calibrate(model, LIVE, threshold=threshold).after.errors >= done.after.errors
    assert accuracy(done.model, LATER) > accuracy(model, LATER) + 0.1
    assert done.model.parse("abadaga").guesses == model.parse("abadaga").guesses
    assert calibrate(done.model, LIVE).model is done.model


def test_keep_holds_on_later_messages_and_says_what_it_costs(model, caplog):
    best = model.calibrated(LIVE)
    assert not caplog.text
    assert answered(best.calibrated(LIVE, keep=0.5), LATER) == pytest.approx(0.5, abs=0.1)
    assert "errors on the sample, and the old one made" in caplog.text


def test_without_out_of_scope_messages_it_adds_no_error_and_warns_of_what_it_cannot_see(model, caplog):
    assert not calibrate(model, IN_SCOPE).changed
    strict = calibrate(model, IN_SCOPE, threshold=0.5).model
    assert answered(strict, LATER) < 0.5 < 0.9 < answered(strict.calibrated(IN_SCOPE), LATER)
    assert "also answers more off-topic messages" in caplog.text


def test_training_sentences_are_left_out(model):
    done = calibrate(model, TrainingData(TRAINING.examples + LIVE.examples), keep=0.8)
    assert (done.left_out, done.after) == (150, calibrate(model, LIVE, keep=0.8).after)


@pytest.mark.parametrize(
    ("sample", "flags", "said"),
    [
        ([], "", "name a sample"),
        ([], "--keep 0.9", "name a sample"),
        ([], "--threshold nan", "nan"),
        (TRAINING.examples, "-u sample.jsonl", "only training sentences"),
        ([*TRAINING.examples, Example("new", "i0")], "-u sample.jsonl", "has 1 in-scope messages beside 150 training"),
        ([Example("again", "i0")] * 30, "-u sample.jsonl", "needs 20 different ones"),
        ([*LIVE.examples, Example("who won", "other")], "-u sample.jsonl", ":201: the model has no intent 'other'"),
        ([], "-u live.yml --keep 0.9 --threshold 0.1", "Give one of them"),
        ([], "-u live.yml --out other.tar.gz", "other.tar.gz: it exists already"),
    ],
    ids=range(9),
)
def test_a_refusal_leaves_every_model_as_it_is(folder, sample, flags, said):
    save_data(TrainingData(sample), "sample.jsonl")
    Path("other.tar.gz").write_text("mine")
    before = Path("models/bot.tar.gz").read_bytes()
    result = run(f"calibrate {flags}")
    assert (result.exit_code, said in result.output) == (2, True), result.output
    assert (Path("models/bot.tar.gz").read_bytes(), Path("other.tar.gz").read_text()) == (before, "mine")


def test_the_command_shows_before_and_after(folder, model):
    Path("live.yml").write_text(Path("live.yml").read_text().replace("out_of_scope", "other"))
    said = run("calibrate -u live.yml --out-of-scope other").output
    refitted = nlupipe.load("models")
    assert f"Threshold: 0.002 before, {calibrate(model, LIVE).after.threshold} now." in said
    assert f"{accuracy(model, LIVE):.1%} before, {accuracy(refitted, LIVE):.1%} now" in said
    saved = Path("models/bot.tar.gz").stat()
    assert "as it is" in run("calibrate -u live.yml --out-of-scope other").output
    assert Path("models/bot.tar.gz").stat().st_mtime_ns == saved.st_mtime_ns


def test_a_model_without_a_gate():
    with pytest.raises(NlupipeError, match="no reject gate"):
        nlupipe.train(TRAINING, lite(RejectGate=None)).calibrated(LIVE)


def test_a_config_names_the_sample_and_each_training_keeps_the_gain(folder):
    Path("bot").mkdir()
    Path("bot/base.yml").write_text("extends: lite\noverride: {RejectGate: {keep: 0.3}}\ncalibration: ../live.yml\n")
    Path("config.yml").write_text("extends: bot/base.yml\n")
    assert "Calibrated the gate on 200 messages" in run("train").output
    plain = nlupipe.train(TRAINING, lite(RejectGate={"keep": 0.3}))
    assert accuracy(nlupipe.load("models"), LIVE) == accuracy(plain.calibrated(LIVE), LIVE) > accuracy(plain, LIVE)
    halved = nlupipe.train(TRAINING, lite() | {"calibration": {"sample": ["live.yml"], "keep": 0.5}})
    assert answered(halved, LIVE) == pytest.approx(0.5, abs=0.04)


def test_a_fold_may_lack_an_intent_of_the_sample(folder):
    save_data(TrainingData([Example("odd one out", "rare")]), "rare.yml")
    data = TrainingData([*TRAINING.examples[:40], Example("the only one", "rare")])
    assert cross_validate(data, lite() | {"calibration": ["live.yml", "rare.yml"]}, folds=2).gate


@pytest.mark.parametrize(
    ("config", "status", "said"),
    [
        ("calibration: missing.yml", 2, "missing.yml"),
        ("calibration: {samples: live.yml}", 2, "config.yml:2: 'calibration' has no key 'samples'. Did you mean"),
        ("calibration: true", 2, "must name labelled messages"),
        ("calibration: {sample: live.yml, keep: 95}", 2, "such as 0.95, not 95"),
        ("calibration: data", 0, "not calibrated: the sample holds only training sentences"),
        ("calibration: live.yml\noverride: {RejectGate: {threshold: 0.2}}", 0, "states the gate's threshold"),
    ],
)
def test_a_config_whose_sample_cannot_be_used_says_why(folder, config, status, said):
    Path("config.yml").write_text(f"extends: lite\n{config}\n")
    result = run("train")
    assert (result.exit_code, said in result.output) == (status, True), result.output
