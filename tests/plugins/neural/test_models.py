"""Both fine-tuned models, through their shipped pipelines."""

import json
import subprocess
import sys
from random import Random

import pytest

import nlupipe
from nlupipe import Example, NlupipeError, TrainingData, load_data
from nlupipe.evaluation import evaluate
from tests.bots import data as bot_data
from tests.tiny_models import ASSISTANT

INTENTS = {"play_music": 6, "get_weather": 6, "find_train": 6}


def small_set():
    examples = load_data(ASSISTANT / "data").examples
    return TrainingData([e for name, n in INTENTS.items() for e in [e for e in examples if e.intent == name][:n]])


def config(pipeline, **options):
    step = {"joint": "JointModel", "gemis": "GemisGenerator"}[pipeline]
    others = ["ExactMatch", "RejectGate", *(["SentenceEncoder", "CRFTagger"] if pipeline == "joint" else [])]
    return {"extends": pipeline, "override": {step: options, **dict.fromkeys(others)}}


@pytest.fixture(scope="module", params=["joint", "gemis"])
def model(request, tiny_bert, tiny_bart):
    checkpoint, steps = {"joint": (tiny_bert, 250), "gemis": (tiny_bart, 450)}[request.param]
    options = {"model": checkpoint, "steps": steps, "batch_size": 12, "learning_rate": 2e-3, "mix": True}
    return nlupipe.train(small_set(), config(request.param, **options, swap_values=0))


def test_it_fits_a_small_set_with_its_roles(model):
    assert evaluate(model, small_set()).summary["frame_accuracy"] >= 16 / 18
    found = model.parse("Trains between LONDON and Leeds").entities
    assert [(e.text, e.entity, e.role) for e in found] == [("LONDON", "city", "from"), ("Leeds", "city", "to")]


def test_it_learns_combinations_from_single_intents_and_gives_each_slot_its_own(model):
    result = model.parse("what's the weather in Boston and then when is the next train to Denver")
    assert result.intent.name == "get_weather+find_train"
    assert [intent.name for intent in result.intents] == ["get_weather", "find_train"]
    assert [(e.text, e.intent) for e in result.entities] == [("Boston", "get_weather"), ("Denver", "find_train")]


def test_it_is_surer_of_what_it_knows(model):
    strange = model.parse_many(["zq 17 %% vv", "the the the", "order a pizza", "kill the lights"])
    assert model.parse("put on some jazz").intent.confidence > 0.9 > min(r.intent.confidence for r in strange)


def random_texts(count):
    random, words = Random(0), [word for example in small_set().examples for word in example.text.split()]
    return [" ".join(random.choices([*words, "and", "北京", "🎉"], k=random.randint(1, 9))) for _ in range(count)]


def test_any_answer_is_valid_and_the_same_in_a_batch(model):
    texts = random_texts(60)
    for text, result in zip(texts, model.parse_many(texts), strict=True):
        assert result.to_dict() == model.parse(text).to_dict()
        names, confidences = zip(*result.guesses, strict=True)
        assert sorted(confidences, reverse=True) == list(confidences) and 0 < sum(confidences) <= 1.001
        assert len({frozenset(name.split("+")) for name in names}) == len(names)
        assert sorted(names[0].split("+")) == sorted({intent.name for intent in result.intents})
        assert all(entity.intent in names[0].split("+") and 0 < entity.confidence <= 1 for entity in result.entities)


def test_a_text_longer_than_the_window_is_read_to_its_end(model):
    text = "put on some jazz. " * 60 + "how cold is it in Oslo"
    assert model.parse(text).entities[-1].start > len(text) - 60
    assert model.parse("x" * 10_000).guesses
    assert model.parse(" ").rejected


def test_a_saved_model_gives_the_same_answers_without_torch(model, tmp_path):
    texts = random_texts(5)
    script = (
        "import json, sys, nlupipe; sys.modules['torch'] = sys.modules['transformers'] = None; "
        "print(json.dumps([r.to_dict() for r in nlupipe.load(sys.argv[1]).parse_many(sys.argv[2:])]))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, model.save(tmp_path / "m.tar.gz"), *texts])
    assert json.loads(printed) == [model.parse(text).to_dict() for text in texts]


def test_odd_data_trains(joint_options, gemis_options):
    """One intent, an example without any, and one that is longer than the window."""
    unlabelled = Example("Rome", "", (nlupipe.Annotation("city", 0, 4),))
    data = TrainingData([Example("hello", "greet"), Example("hi " * 400, "greet"), Example(" ", "greet"), unlabelled])
    for chosen in (config("joint", **joint_options | {"steps": 2}), config("gemis", **gemis_options | {"steps": 2})):
        assert nlupipe.train(data, chosen).parse("hey").intent == ("greet", pytest.approx(1))


def test_a_combination_keeps_the_spelling_of_the_data(joint_options):
    data = TrainingData(
        [Example("play jazz", "play"), Example("rain", "ask"), Example("rain and play jazz", "play+ask")]
    )
    model = nlupipe.train(data, config("joint", **joint_options))
    assert model.parse("rain and play jazz").intent.name == "play+ask"


def test_the_shipped_joint_starts_from_the_adapter_and_gives_each_span_once():
    """No example has a name of several words."""
    trains = [f"trains to [{city}](city) please" for city in ("Leeds", "York", "Bath")] + ["get me to [Hull](city)"]
    examples = bot_data({"travel": trains, "greet": ["hello there", "good morning"]})
    options = {"steps": 20, "batch_size": 4, "learning_rate": 2e-4}
    for tagger, extractor in [({}, "CRFTagger"), ({"max_examples": 0}, "JointModel")]:
        model = nlupipe.train(examples, {"extends": "joint", "override": {"JointModel": options, "CRFTagger": tagger}})
        found = model.parse("trains to New South Wales please").entities
        assert [(entity.text, entity.extractor) for entity in found] == [("New South Wales", extractor)]


def test_a_wrong_checkpoint_is_named(tiny_bert, tiny_bart, tmp_path):
    for pipeline, checkpoint, problem in [
        ("gemis", tiny_bert, "needs a BART checkpoint"),
        ("joint", tiny_bart, "needs an encoder"),
        ("joint", str(tmp_path), "cannot load the pretrained model"),
    ]:
        with pytest.raises(NlupipeError, match=problem):
            nlupipe.train(small_set(), config(pipeline, model=checkpoint))


@pytest.mark.parametrize("pipeline", ["joint", "gemis"])
def test_without_torch_it_says_what_to_install(pipeline, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(NlupipeError, match=r"missing: torch.*pip install .*\[neural\]"):
        nlupipe.train(small_set(), pipeline)
