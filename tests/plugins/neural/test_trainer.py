from random import Random

import pytest

from nlupipe import Annotation, Example, NlupipeError, Settings, Training, TrainingData, load_data
from nlupipe.core.examples import sentence_key
from nlupipe.data import Lookup
from nlupipe_plugins.neural.gemis import GemisGenerator
from nlupipe_plugins.neural.joint import JointModel
from nlupipe_plugins.neural.samples import IntentKeepingSwapper, dev_split
from tests.tiny_models import ASSISTANT

DATA = load_data(ASSISTANT / "data")


def test_an_interrupted_run_resumes_and_ends_with_the_same_model(joint_options, own_cache, monkeypatch):
    step, shown = JointModel(**joint_options | {"steps": 12}), []
    whole = step.fit(Training.of(DATA, Settings()))

    def interrupt(status):
        if "Step 7 of" in status:
            raise KeyboardInterrupt

    monkeypatch.setattr("nlupipe_plugins.neural.trainer._SECONDS_BETWEEN_SAVES", 0)
    with pytest.raises(KeyboardInterrupt):
        step.fit(Training.of(DATA, Settings(), interrupt))
    resumed = step.fit(Training.of(DATA, Settings(), shown.append))
    assert "Step 7 of 12" in next(status for status in shown if "Step" in status)
    assert resumed.graphs == whole.graphs
    assert not list(own_cache.glob("checkpoints/*"))


def test_it_stops_early_once_the_dev_split_gains_nothing(joint_options, monkeypatch):
    monkeypatch.setattr("nlupipe_plugins.neural.fitting._MIN_STEPS_BETWEEN_CHECKS", 1)
    data = TrainingData([Example(f"{word} {n}", word) for word in ("play", "order") for n in range(20)])
    state = JointModel(**joint_options | {"steps": 100, "patience": 1}).fit(Training.of(data, Settings()))
    assert state.steps < 70


def test_a_run_that_diverges_names_the_option_to_lower(joint_options):
    with pytest.raises(NlupipeError, match=r"diverged.*'learning_rate'"):
        JointModel(**joint_options | {"learning_rate": 1e20}).fit(Training.of(DATA, Settings()))


def test_only_the_dev_split_gets_predictions(joint_options):
    training = Training.of(DATA, Settings())
    JointModel(**joint_options | {"steps": 2}).fit(training)
    assert {n for n, message in enumerate(training.messages) if message.ranking} == dev_split(DATA.examples, 0) != set()


def test_the_dev_split_keeps_copies_together_and_spares_rare_intents():
    examples = [*DATA.examples, *(Example(e.text.upper(), e.intent) for e in DATA.examples), Example("hi", "greet")]
    for seed in range(20):
        held_out = dev_split(examples, seed)
        seen = {sentence_key(e.text) for n, e in enumerate(examples) if n not in held_out}
        assert "hi" in seen and not any(sentence_key(examples[n].text) in seen for n in held_out)


@pytest.mark.parametrize("step", [JointModel(), GemisGenerator()], ids=["joint", "gemis"])
def test_more_data_gets_more_steps_and_fewer_epochs(step):
    few, many = step.schedule(300), step.schedule(40_000)
    assert few.steps < many.steps
    assert few.steps * few.batch_size / 300 > 10 > many.steps * many.batch_size / 40_000 > 3


def test_types_lend_values_only_if_they_share_most_of_them():
    def fly(entity, values):
        return [Example(f"fly {value}", "fly", (Annotation(entity, 4, 4 + len(value)),)) for value in values.split()]

    examples = fly("origin", "rome oslo lima") + fly("goal", "rome oslo lima bern") + fly("airline", "rome klm sas")
    swapper = IntentKeepingSwapper(TrainingData(examples))
    made = {swapper.swapped(examples[0], Random(seed)) for seed in range(200)}
    assert made == set(fly("origin", "rome oslo lima bern"))


def test_a_swapped_value_comes_from_the_same_intent_or_a_lookup():
    def show(value, intent):
        return Example(f"show {value} now", intent, (Annotation("thing", 5, 5 + len(value)),))

    examples = [show("films", "cinema"), show("movie times", "cinema"), show("books", "library")]
    for lookups, expected in [([], set()), ([Lookup("thing", ("maps",))], {"maps"})]:
        swapper = IntentKeepingSwapper(TrainingData(examples, lookups=lookups))
        made = {swapper.swapped(examples[0], Random(seed)) for seed in range(30)}
        assert made == {show(value, "cinema") for value in {"films", "movie times"} | expected}
