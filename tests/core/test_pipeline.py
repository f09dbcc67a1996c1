from dataclasses import replace

import pytest

import nlupipe
from nlupipe import Component, Example, Pipeline, TrainingData
from tests.toys import DATA, TOYS, Box, Memoriser, Note, in_scratch_folder, problems, train  # noqa: F401


class Listener(Component[list[str | None]]):
    """Learns the intent that each training message came with."""

    uses = {"intent"}

    def fit(self, training) -> list[str | None]:
        return [message.intent for message in training.messages]

    def process(self, message):
        message.extra["heard"] = self.state


class Fellows(Memoriser):
    """Predicts the sentences that it was trained on as one intent, which shows the folds."""

    def process(self, message):
        message.ranking = [nlupipe.Intent(",".join(self.state), 1.0)]


def heard(*steps, **settings):
    return train(*steps, **settings).parse("anything").extra["heard"]


def test_a_later_step_learns_from_predictions_of_models_that_did_not_see_the_sentence():
    model = train(Memoriser(), Listener())
    assert model.parse("x").extra["heard"] == ["unseen"] * 10
    assert [model.parse(example.text).intent.name for example in DATA.examples] == ["hello"] * 5 + ["bye"] * 5


def test_copies_of_a_sentence_are_held_out_together():
    data = TrainingData(DATA.examples + [replace(example, text=example.text.upper()) for example in DATA.examples])
    assert heard(Memoriser(), Listener(), data=data) == ["unseen"] * 20


def test_the_folds_follow_the_seed():
    first, again, other = (heard(Fellows(), Listener(), seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_pipeline_as_a_step_hands_on_held_out_predictions():
    assert heard(Pipeline(steps=(Memoriser(),)), Listener()) == ["unseen"] * 10


def test_a_single_example_leaves_nothing_to_hold_out():
    assert heard(Memoriser(), Listener(), data=TrainingData([Example("hi", "greet")])) == [None]


class Deaf(Listener):
    fit_reads = frozenset()


@pytest.mark.parametrize(
    ("later", "is_own_split", "fits"), [(Listener(), False, 6), (Deaf(), False, 1), (Listener(), True, 1)]
)
def test_folds_are_fitted_only_where_they_are_needed(later, is_own_split, fits):
    sizes = []

    class Counted(Memoriser):
        predicts_in_fit = is_own_split

        def fit(self, training) -> dict[str, str]:
            sizes.append(len(training.examples))
            return {}

    train(Counted(), later)
    assert sorted(sizes) == [8] * (fits - 1) + [10]


def test_steps_run_in_order_past_idle_ones_until_a_message_is_finished():
    class Idle(Note):
        @property
        def idle(self):
            return True

    class Stop(Component):
        def process(self, message):
            message.finished = message.text == "stop"

    model = train(Note(word="a"), Idle(word="b"), Stop(), Note(word="c"))
    assert [result.extra["notes"] for result in model.parse_many(["go", "stop"])] == [["a", "c"], ["a"]]


def test_explain_reports_what_each_step_changed_nested_ones_too():
    model = train({"name": "Tokenizer"}, Box(inner=[Memoriser(), Note(word="a")]), Note(word="b", id="last"))
    result = model.parse("bye number one", explain=True)
    assert [(report.step, report.depth, report.added, report.removed) for report in result.explanation] == [
        ("Tokenizer", 0, ["tokens bye | number | one"], []),
        ("Box", 0, ["intent bye 1.00", "notes ['a']"], []),
        ("Memoriser", 1, ["intent bye 1.00"], []),
        ("Note", 1, ["notes ['a']"], []),
        ("last", 0, ["notes ['a', 'b']"], ["notes ['a']"]),
    ]
    assert result.explanation[1].milliseconds > 0
    assert result.to_dict() == model.parse("bye number one").to_dict() | {
        "explanation": result.to_dict()["explanation"]
    }


def test_a_nested_model_is_saved_loaded_and_rebuilt():
    path = train(Box(inner=Box(inner=[Memoriser(), Note(word="a")]))).save("model.tar.gz")
    model = nlupipe.load(path, TOYS)
    changed = model.rebuilt(lambda step: Note(word="b") if isinstance(step, Note) else step)
    assert changed.parse("bye number one").intent.name == "bye"
    assert (model.parse("x").extra["notes"], changed.parse("x").extra["notes"]) == (["a"], ["b"])
