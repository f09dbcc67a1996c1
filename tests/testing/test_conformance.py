"""`check_component` catches a broken component of each kind."""

import random
from itertools import count

import numpy as np
import pytest

from nlupipe import Component, Intent, Match, NlupipeError, SparseVector, Token
from nlupipe.testing import ConformanceError, check_component
from tests.toys import Box, Memoriser, Note

CONFIG = {"pipeline": [{"name": name} for name in ("Tokenizer", "NGramFeaturizer", "ExactMatch")]}


def doing(action, requires=(), provides=(), uses=()):
    declared = {"requires": requires, "provides": provides, "uses": uses, "__module__": __name__}
    return type("Broken", (Component,), declared | {"process": lambda self, message: action(message)})


def setting(field, value, requires=(), provides=()):
    """A component that sets a field of the message, or else a key of `extra`, to `value(message)`."""

    def action(message):
        if hasattr(message, field):
            setattr(message, field, value(message))
        else:
            message.extra[field] = value(message)

    return doing(action, requires, provides)


def lowered_tokens(message):
    text = message.text.lower()
    return [Token(text, 0, len(text), text)] if text else []


def entity_in_bytes(message):
    if "北京" in message.text:
        start = message.text.encode().index("北京".encode())
        message.add_entity("city", start, start + 6).text = "北京"
    elif message.text:
        message.add_entity("letter", 0, 1)


class Padding(Component):
    provides = {"share"}

    def process_batch(self, messages):
        for message in messages:
            message.extra["share"] = len(message.text) / max(1, *(len(other.text) for other in messages))


class Learner(Component[float]):
    provides = {"learnt"}

    def fit(self, training) -> float:
        return random.Random(training.settings.seed).random()

    def process(self, message):
        message.extra["learnt"] = self.state


class Unseeded(Learner):
    def fit(self, training) -> float:
        return random.SystemRandom().random()


class Peeking(Learner):
    def fit(self, training) -> float:
        return sum(len(message.tokens) for message in training.messages)


class Unsaveable(Learner):
    def fit(self, training) -> object:
        return 1j

    def process(self, message):
        message.extra["learnt"] = self.state.imag


class Forgetful(Learner):
    """Its keys are numbers until JSON has held them."""

    def fit(self, training) -> dict:
        return {1: 0.5}

    def process(self, message):
        message.extra["learnt"] = self.state.get(1)


class Asleep(Note):
    @property
    def idle(self):
        return True


def vector(*numbers):
    return np.array(numbers, np.float32)


BROKEN = {
    "a batch differently": Padding,
    "differently from one time to the next": setting("n", lambda m, calls=count(): next(calls), provides="n"),  # noqa: B008
    "differently when trained again": Unseeded,
    "differently once saved and loaded": Forgetful,
    "saving and loading raises": Unsaveable,
    "fit reads a part that it does not declare": Peeking,
    "it is idle": Asleep,
    "it reads 'tokens'": setting("n", lambda m: len(m.tokens), provides="n"),
    "it reads 'features'": setting("n", lambda m: m.sparse["NGramFeaturizer"].size, provides="n"),
    "it reads 'intent'": doing(lambda m: m.intent == "greet" and m.reject("rude")),
    "must require what it cannot do without": doing(lambda m: m.sparse["NGramFeaturizer"], uses="features"),
    "it changes 'n', which provides does not list": setting("n", lambda m: 1),
    "it changes 'tokens'": doing(lambda m: m.tokens.clear(), requires="tokens"),
    "provides 'entities', but never does": doing(lambda m: None, provides="entities"),
    "it changes the text": setting("text", lambda m: m.text.strip()),
    "process raises IndexError": setting("first", lambda m: m.tokens[0].text, "tokens", "first"),
    "process raises UnicodeEncodeError": setting("size", lambda m: len(m.text.encode()), provides="size"),
    "a token's text is not": setting("tokens", lowered_tokens, provides="tokens"),
    "tokens overlap": setting("tokens", lambda m: m.tokens * 2, "tokens", "tokens"),
    "a vector holds NaN": setting("dense", lambda m: {"mean": vector(1 if m.text else np.nan)}, provides="features"),
    "indices repeat": setting(
        "sparse", lambda m: {"s": SparseVector(np.array([0, 0]), vector(1, 1), 2)}, (), "features"
    ),
    "one row for each token": setting("token_features", lambda m: {"f": [["a"]]}, "tokens", "token_features"),
    "lies outside the text": setting("matches", lambda m: [Match(0, 3, "a", "b")], provides="matches"),
    "an entity's text is not": doing(entity_in_bytes, provides="entities"),
    "not between 0 and 1": setting("ranking", lambda m: [Intent("greet", 87.0)], provides="intent"),
    "best guess first": setting("ranking", lambda m: [Intent("a", 0.1), Intent("b", 0.9)], provides="intent"),
    "the result is not JSON": setting("in_scope", lambda m: np.float32(0.5), provides="verdict"),
    "would replace that of the result": setting("intent_ranking", lambda m: [], provides="intent_ranking"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_it_names_the_fault(fault):
    with pytest.raises(ConformanceError, match=fault):
        check_component(BROKEN[fault], config=CONFIG)


def test_it_lists_all_faults_with_a_text_that_shows_each():
    with pytest.raises(ConformanceError) as caught:
        check_component(setting("n", lambda m: 1, provides="m"), config=CONFIG, texts=["mine"])
    assert str(caught.value).splitlines() == [
        "Broken does not conform:",
        "- it changes 'n', which provides does not list. Text: 'mine'",
        "- it declares that it provides 'm', but never does. If some texts make it, pass them.",
    ]


class Profanity(Component):
    requires = {"tokens"}
    words: frozenset[str] = frozenset()

    def process(self, message):
        if any(token.lower in self.words for token in message.tokens):
            message.reject("profanity")


@pytest.mark.parametrize("step", [Learner, Profanity(words={"dog"}), Box(inner=[Memoriser(), Note()])], ids=range(3))
def test_sound_components_pass(step):
    check_component(step, config=CONFIG)


def test_a_config_provides_what_a_component_requires():
    counting = setting("count", lambda m: len(m.extra["notes"]), "notes", "count")
    with pytest.raises(NlupipeError, match="requires 'notes'"):
        check_component(counting, config=CONFIG)
    check_component(counting, config={"pipeline": [{"name": "Note"}]}, plugins=[Note])


def test_changing_what_a_request_shares_is_caught():
    forgetful = doing(lambda message: setattr(message.context, "expected_entities", frozenset({message.text})))
    with pytest.raises(ConformanceError, match="it changes the context"):
        check_component(forgetful, config=CONFIG)
