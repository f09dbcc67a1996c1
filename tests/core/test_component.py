from dataclasses import dataclass

import pytest
from pydantic import ValidationError

import nlupipe
from nlupipe import Component, Message, NlupipeError, Pipeline
from tests.bots import RESTAURANT
from tests.toys import Memoriser, Note, train


def test_options_are_frozen_and_unknown_ones_refused():
    with pytest.raises(ValidationError):
        Note().word = "other"
    with pytest.raises(ValidationError):
        Note(wrod="other")


def test_training_leaves_the_component_that_it_was_given_untrained():
    step = Memoriser()
    assert train(step).parse("bye number one").intent.name == "bye"
    with pytest.raises(NlupipeError, match="Memoriser has not been trained"):
        step.process(Message("bye"))


def test_a_component_must_process_something():
    class Lazy(Component):
        pass

    with pytest.raises(NlupipeError, match="Lazy implements neither"):
        Lazy().process_batch([Message("hi")])


@pytest.mark.parametrize("parts", ["tokens", ["tokens"], ("tokens",)])
def test_parts_may_be_declared_in_any_collection(parts):
    class Counting(Component):
        requires = parts

        def process(self, message):
            message.extra["words"] = len(message.tokens)

    assert train({"name": "Tokenizer"}, Counting()).parse("a b c").extra == {"words": 3}


@pytest.mark.filterwarnings("ignore:Field name")
def test_an_option_cannot_take_a_name_that_the_framework_sets():
    with pytest.raises(NlupipeError, match="Weather cannot have an option 'location'"):

        class Weather(Component):
            location: str = "Oslo"


@dataclass
class Routes:
    by_script: dict[str, Pipeline]


class Router(Component[Routes]):
    routes: dict[str, Pipeline]

    def fit(self, training) -> Routes:
        return Routes({script: steps.fitted(training.fork()) for script, steps in self.routes.items()})

    def process(self, message):
        self.state.by_script["latin"].process(message)


def test_steps_in_a_mapping_are_checked_and_recalibrated_like_any_others():
    def routed(steps):
        config = {"pipeline": [{"name": "Router", "routes": {"latin": steps}}]}
        return nlupipe.train(RESTAURANT / "data", config, plugins=[Router])

    with pytest.raises(NlupipeError, match="Router requires 'features'"):
        routed([{"name": "LinearClassifier"}])
    model = routed({"extends": "lite"})
    strict = model.calibrated(RESTAURANT / "tests", keep=0.1)
    assert not model.parse("can I book a table for tonight").rejected
    assert strict.parse("can I book a table for tonight").rejected
