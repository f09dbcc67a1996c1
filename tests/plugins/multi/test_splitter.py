import subprocess
import sys

import pytest

import nlupipe
from nlupipe import Example, NlupipeError, TrainingData, load_data
from nlupipe.evaluation import evaluate
from nlupipe_plugins.tokenizer import Tokenizer
from tests.tiny_models import ASSISTANT

WITHOUT_ENCODER = {"extends": "multi", "override": {"SentenceEncoder": None}}


@pytest.fixture(scope="module")
def model():
    return nlupipe.train(ASSISTANT / "data", ASSISTANT / "config.yml")


def test_three_intents_each_get_their_slots(model):
    assert not any("+" in intent for intent in model.info.intents)
    result = model.parse("play some jazz, tell me the weather in Lisbon and set a timer for 20 minutes")
    assert result.intent.name == "play_music+get_weather+set_timer"
    assert [intent.name for intent in result.intents] == result.intent.name.split("+")
    assert [(e.intent, result.text[e.start : e.end]) for e in result.entities] == [
        ("play_music", "jazz"),
        ("get_weather", "Lisbon"),
        ("set_timer", "20 minutes"),
    ]
    assert result.entities[-1].additional_info["normalized"]["value"] == 1200
    confidences = [guess.confidence for guess in result.guesses]
    assert confidences == sorted(confidences, reverse=True) and sum(confidences) <= 1.001


def test_the_example_bot_passes_its_own_tests(model):
    assert evaluate(model, ASSISTANT / "tests").summary["frame_accuracy"] == 1


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("I would like fish and chips", "order_food"),
        ("order bangers and mash", "order_food"),
        ("any trains between Boston and Denver", "find_train"),
        ("what's the weather in Boston and Denver", "get_weather"),
        ("set a timer for 1 hour and 10 minutes", "set_timer"),
        ("play Romeo and Juliet by Dire Straits", "play_music"),
        ("well, play some jazz, thanks", "play_music"),
        ("and then play some jazz and", "play_music"),
    ],
)
def test_one_request_stays_whole(model, text, intent):
    assert model.parse(text).guesses[0].name == intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("kill the lights and play jazz", "lights_off+play_music"),
        ("start a timer, order sushi", "set_timer+order_food"),
        ("order sushi and lights off", "order_food+lights_off"),
    ],
)
def test_short_requests_are_parted(model, text, intent):
    assert model.parse(text).intent.name == intent


def test_an_intent_that_comes_twice_is_named_once(model):
    result = model.parse("play some jazz and turn off the lights and then play some soul")
    assert result.intent.name == "play_music+lights_off"
    assert [entity.text for entity in result.entities] == ["jazz", "soul"]


def test_batches_and_saved_models_give_the_same_answers(model, tmp_path):
    texts = [e.text for e in load_data(ASSISTANT / "tests").examples] + [
        "",
        ", and ,",
        "play jazz and order sushi, " * 12,
    ]
    loaded = nlupipe.load(model.save(tmp_path / "m.tar.gz"))
    assert [r.to_dict() for r in loaded.parse_many(texts)] == [model.parse(text).to_dict() for text in texts]


def test_it_trains_and_parses_without_torch():
    script = (
        f"import sys, nlupipe; model = nlupipe.train(sys.argv[1], {WITHOUT_ENCODER}); "
        "print(model.parse('turn off the lights and set a timer').intent.name, 'torch' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script, ASSISTANT / "data"]) == b"lights_off+set_timer False\n"
    )


def german(*more):
    rooms, artists = ["Bad", "Flur", "Keller", "Büro"], ["Bach", "Nena", "Falco", "Mozart"]
    examples = [Example(f"mach das Licht im {room} aus", "licht") for room in rooms]
    return TrainingData([*examples, *(Example(f"spiel etwas von {artist}", "musik") for artist in artists), *more])


def test_it_links_by_the_words_of_the_language_or_of_the_config():
    model = nlupipe.train(german(), WITHOUT_ENCODER | {"language": "de"})
    assert model.parse("spiel etwas von Bach und dann mach das Licht aus").intent.name == "musik+licht"
    override = {"SentenceEncoder": None, "ClauseSplitter": {"linking_words": ["sowie"]}}
    model = nlupipe.train(
        german(Example("Licht aus, Musik an", "licht+musik")), {"extends": "multi", "override": override}
    )
    assert model.parse("spiel etwas von Bach sowie mach das Licht aus").intent.name == "licht+musik"


def test_a_bot_with_one_intent_is_never_cut():
    model = nlupipe.train(TrainingData(german().examples[:4]), WITHOUT_ENCODER)
    assert model.parse("mach das Licht aus, mach das Licht aus").guesses[0].name == "licht"


def test_a_parser_that_cannot_stand_alone_is_refused():
    steps = [
        {"name": "Tokenizer"},
        {"name": "NGramFeaturizer"},
        {"name": "ClauseSplitter", "parser": [{"name": "LinearClassifier"}]},
    ]
    with pytest.raises(NlupipeError, match="must provide features itself"):
        nlupipe.train(german(), {"pipeline": steps})


@pytest.mark.parametrize("unit", [",", "a,", "play jazz, ", "play some jazz and order sushi and "])
def test_a_long_text_is_parsed_at_most_twice_and_a_fixed_amount(model, unit, monkeypatch):
    text, read, tokenize = (unit * 10_000)[:10_000], [], Tokenizer.process
    monkeypatch.setattr(
        Tokenizer, "process", lambda self, message: (read.append(message.text), tokenize(self, message))
    )
    model.parse(text)
    assert len(text) <= sum(map(len, read)) <= 2 * len(text) + 27 * 400


def test_a_long_clause_keeps_the_slots_in_its_middle(model):
    padding = "tell me the weather " * 15
    result = model.parse(f"play some jazz and {padding}in Lisbon {padding}please")
    assert result.guesses[0].name == "play_music+get_weather"
    assert ("get_weather", "Lisbon") in [(e.intent, result.text[e.start : e.end]) for e in result.entities]
