from concurrent.futures import ThreadPoolExecutor

import pytest

import nlupipe
from nlupipe import Component, Intent
from nlupipe.evaluation import evaluate
from nlupipe_plugins.cascade.calibration import NEVER_SURE, Trial, calibrate

ASKED = []
EXACT = {"name": "ExactMatch", "entities": True}


class Expensive(Component):
    """Notes what reaches it, and answers with the intent that is expected."""

    provides = {"intent"}

    def process(self, message):
        ASKED.append(message.text)
        message.ranking = [Intent(min(message.context.expected_intents, default="cancel"), 0.8)]


@pytest.fixture(autouse=True)
def _nothing_asked_yet():
    ASKED.clear()


@pytest.fixture
def three_stages(train, linear):
    model = train([EXACT, {"id": "linear", "steps": linear, "threshold": 0.6}, {"name": "Expensive"}], [Expensive])
    ASKED.clear()
    return model


def test_only_unsure_messages_reach_the_dear_stage(three_stages):
    results = three_stages.parse_many(["Hello!", "cancel my booking now", "zzz"])
    assert [(result.intent.name, result.to_dict()["stage"]) for result in results] == [
        ("greet", "ExactMatch"),
        ("cancel", "linear"),
        ("cancel", "Expensive"),
    ]
    assert ASKED == ["zzz"]


def test_a_stage_that_finds_no_slots_keeps_the_earlier_slots_and_guesses(train, linear):
    model = train([{"steps": linear, "threshold": 1}, {"name": "Expensive"}], [Expensive])
    result = model.parse("book a flight to Rome")
    assert [guess.name for guess in result.guesses] == ["cancel", "fly", "greet"]
    assert [entity.text for entity in result.entities] == ["Rome"]


def test_a_saved_cascade_answers_alike_alone_in_batches_in_threads_and_again(three_stages, tmp_path):
    texts = ["hello", "fly to Lima tomorrow", "zzz", "", "hello", "drop it"] * 5
    request = {"reference_time": "2027-03-10T09:00"}
    expected = [result.to_dict() for result in three_stages.parse_many(texts, **request)]
    loaded = nlupipe.load(three_stages.save(tmp_path / "m.tar.gz"), [Expensive])
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda text: loaded.parse(text, **request).to_dict(), texts)) == expected


def test_the_cache_is_bounded_and_minds_what_the_request_expects(train):
    model = train([{"name": "Expensive"}], [Expensive], cache_size=2)
    ASKED.clear()
    for text in ["a", "b", "a", "c", "a", "b", "x" * 300, "x" * 300]:
        model.parse(text)
    assert ASKED == ["a", "b", "c", "b", "x" * 300, "x" * 300]
    assert model.parse("b", expected_intents=["greet"]).intent.name == "greet"
    assert model.parse("b").intent.name == "cancel"
    ASKED.clear()
    model.parse("b", expected_entities=["city"])
    assert ASKED == ["b"]


@pytest.mark.parametrize("within_the_stage", [[], [{"name": "ValueNormalizer"}]])
def test_the_cache_never_returns_yesterdays_tomorrow(train, linear, within_the_stage):
    model = train([linear + within_the_stage])
    for today, tomorrow in [("2027-03-10", "2027-03-11"), ("2027-03-11", "2027-03-12")]:
        result = model.parse("fly to Oslo tomorrow", reference_time=today)
        assert result.entities[-1].value.startswith(tomorrow)


def test_changing_a_result_does_not_change_the_cache(three_stages):
    first = three_stages.parse("book a flight to Oslo")
    first.entities[0].value = "changed"
    first.guesses.clear()
    again = three_stages.parse("book a flight to Oslo")
    assert (again.intent.name, again.entities[0].value) == ("fly", "Oslo")


def test_explain_shows_the_stages_even_of_a_cached_text(three_stages):
    three_stages.parse("zzz")
    steps = [(report.step, report.depth) for report in three_stages.parse("zzz", explain=True).explanation]
    assert {("Cascade", 0), ("LinearClassifier", 1), ("Expensive", 1)} <= set(steps)


def test_a_test_gives_each_stages_share(three_stages):
    examples = [nlupipe.Example("hello", "greet"), nlupipe.Example("zzz", "greet")]
    stages = evaluate(three_stages, nlupipe.TrainingData(examples)).summary["stages"]
    assert {name: stage["share"] for name, stage in stages.items()} == {"ExactMatch": 0.5, "Expensive": 0.5}


def test_the_shipped_cascade_works_with_another_dear_stage_and_its_gate_rejects(data):
    # Ten examples are too few to calibrate a gate on.
    override = {"JointModel": {"name": "Expensive"}, "RejectGate": {"threshold": 0.2}}
    model = nlupipe.train(data, {"extends": "cascade", "override": override}, plugins=[Expensive])
    result = model.parse("book a flight to oslo")
    assert (result.extra["stage"], result.intent.name, result.entities[0].value) == ("exact", "fly", "Oslo")
    assert model.parse("cancel my booking please").intent.name == "cancel"
    assert model.parse("what is the melting point of lead").rejected


@pytest.mark.parametrize(
    ("stages", "message"),
    [
        ([], "option 'stages'"),
        ([{"name": "LexicalFeaturizer"}], "stage 1 of Cascade gives no intent"),
        ([EXACT, EXACT], "2 stages of Cascade are called 'ExactMatch'"),
        ([{"steps": [EXACT], "treshold": 0.5}], "no option 'stages.0.treshold'"),
        ([{"name": "LinearClasifier"}], "Did you mean 'LinearClassifier'"),
    ],
)
def test_bad_stages_are_refused(train, stages, message):
    with pytest.raises(nlupipe.NlupipeError, match=message):
        train(stages)


def trials(later):
    """A thousand answers, of which every other one below a confidence of 0.5 is wrong."""
    rights = [(number / 1000, number >= 500 or number % 2 == 0) for number in range(1, 1001)]
    return [Trial(confidence, is_right, later(is_right)) for confidence, is_right in rights]


def test_the_threshold_follows_what_the_later_stages_correct():
    assert calibrate(trials(lambda is_right: True), 0) == 0.5
    correcting = calibrate(trials(lambda is_right: True), 0.02)
    unknown = calibrate(trials(lambda is_right: None), 0.02)
    no_better = calibrate(trials(lambda is_right: is_right), 0.02)
    assert no_better == 0.001
    assert unknown == pytest.approx(0.42, abs=0.003)
    assert unknown < correcting < 0.5


def test_a_stage_that_is_wrong_when_surest_passes_everything_on():
    assert calibrate([Trial(1.0, False, True)] * 50, 0.01) == NEVER_SURE
