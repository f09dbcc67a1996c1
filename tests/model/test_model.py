"""The promises of the Python API, on the `lite` pipeline and a real bot."""

import gc
import json
import pickle

import pytest

import nlupipe
from nlupipe.testing import sample_data
from nlupipe.testing.samples import ODD_TEXTS, TEXTS
from tests.toys import in_scratch_folder, problems, python  # noqa: F401

NOW = "2027-03-10T14:30:00+01:00"
HEAVY = {"torch", "transformers", "sklearn", "scipy", "sklearn_crfsuite", "huggingface_hub", "matplotlib", "dateparser"}


@pytest.fixture(scope="module")
def model():
    return nlupipe.train(sample_data(), "lite", seed=3)


def answers(model):
    return [model.parse(text, reference_time=NOW).to_dict() for text in (*TEXTS, *ODD_TEXTS)]


def test_a_loaded_model_answers_as_it_did_before_saving(model):
    assert answers(nlupipe.load(model.save("bot.tar.gz"))) == answers(model)


def test_a_model_travels_to_another_process(model):
    assert answers(pickle.loads(pickle.dumps(model))) == answers(model)


def test_a_batch_answers_as_single_calls_do(model):
    texts = [*TEXTS, *ODD_TEXTS[:-1]] * 15
    batch = model.parse_many(iter(texts), reference_time=NOW)
    assert [result.to_dict() for result in batch] == answers(model)[:-1] * 15


def test_one_seed_gives_the_same_answers_in_another_process(model):
    code = "import nlupipe.testing as t, nlupipe; nlupipe.train(t.sample_data(), 'lite', seed=3).save('again.tar.gz')"
    assert python("-c", code).stderr == ""
    assert answers(nlupipe.load("again.tar.gz")) == answers(model)


def test_odd_text_gives_json_and_an_entity_at_the_end_of_the_longest_text_is_found(model):
    results = json.loads(json.dumps(answers(model), allow_nan=False))
    assert len(results[-1]["text"]) == 10_000
    assert (results[-1]["entities"][-1]["text"], results[-1]["entities"][-1]["end"]) == ("Paris", 10_000)


def test_bad_requests_are_refused(model):
    assert "over the limit of 10,000" in problems(model.parse, "x" * 10_001)[0]
    assert "must be a string" in problems(model.parse, None)[0]
    assert "takes a list" in problems(model.parse_many, "hello")[0]
    assert "not ISO 8601" in problems(model.parse, "hello", reference_time="noon")[0]
    assert "unknown time zone" in problems(model.parse, "hello", timezone="../etc")[0]


def imported_by(*arguments):
    done = python("-X", "importtime", "-m", "nlupipe", *arguments)
    assert done.returncode == 0, done.stderr[-2000:]
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "pluggy" in packages
    return packages


@pytest.mark.parametrize("command", ["--help", "components"])
def test_help_and_listings_import_nothing_heavy(command):
    assert not imported_by(command) & {*HEAVY, "onnxruntime"}


def test_parsing_imports_nothing_heavy(model):
    assert not imported_by("parse", "-m", model.save("bot.tar.gz"), *TEXTS) & {*HEAVY, "onnxruntime"}


def test_parsing_with_the_encoder_imports_nothing_heavy():
    path = nlupipe.train(sample_data(), "default").save("bot.tar.gz")
    assert imported_by("parse", "-m", path, *TEXTS) & {*HEAVY, "onnxruntime"} == {"onnxruntime"}


def test_a_link_to_a_deleted_model_is_named(tmp_path):
    (tmp_path / "latest.tar.gz").symlink_to("gone.tar.gz")
    with pytest.raises(nlupipe.NlupipeError, match=r"latest\.tar\.gz: cannot read it"):
        nlupipe.load(tmp_path)


@pytest.mark.parametrize("is_on", [True, False])
def test_the_cycle_collector_is_left_as_it_was_found(model, is_on):
    (gc.enable if is_on else gc.disable)()
    try:
        model.parse_many(TEXTS)
        with pytest.raises(nlupipe.NlupipeError):
            model.parse_many(["fine", None])
        assert gc.isenabled() == is_on
    finally:
        gc.enable()
