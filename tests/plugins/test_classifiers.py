import random

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

import nlupipe
from nlupipe import Example, Message, TrainingData
from nlupipe_plugins.shared.softmax import SoftmaxProblem, softmax
from tests.bots import bot, lite

SHOP = {
    "refund": ["I want my money back", "refund my purchase"],
    "delivery": ["where is my parcel", "when does the package arrive"],
}


def test_two_examples_an_intent_are_enough():
    assert bot(SHOP).parse("has my parcel arrived").intent.name == "delivery"


def test_a_single_intent_with_a_single_example():
    assert bot({"greet": ["hello"]}).parse("hello there").guesses == [("greet", 1.0)]


def test_a_thousand_intents():
    words = random.Random(0)
    names = ["".join(words.choices("bdfgklmnprst", k=4)) + "a" + str(number) for number in range(1000)]
    examples = [Example(f"{verb} {name}", f"i{name}") for name in names for verb in ("open", "show me")]
    results = nlupipe.train(TrainingData(examples), "lite").parse_many(f"open up {name}" for name in names[:50])
    assert [result.guesses[0].name for result in results] == [f"i{name}" for name in names[:50]]
    assert len(results[0].guesses) == 10


def test_a_training_sentence_gets_its_own_label_however_odd():
    model = bot({"yes": ["yes", "yes please", "oh yes", "yes yes"], "no": ["no", "nope", "yes please do not"]})
    assert model.parse("  Yes please DO not!").intent == ("no", 1.0)


def test_punctuation_counts_where_it_alone_tells_two_sentences_apart():
    model = bot({"affirm": ["ok", "fine"], "doubt": ["ok?", "really?"]})
    assert [model.parse(text).intent.name for text in ("ok", "ok?")] == ["affirm", "doubt"]


def test_the_name_of_an_intent_is_an_example():
    model = bot({"CheckBalance": ["how much do I have"], "block_card": ["my wallet was stolen"]})
    assert [model.parse(text).guesses[0].name for text in ("balance", "block it")] == ["CheckBalance", "block_card"]


@pytest.mark.parametrize("options", [{"hash_buckets": 4096}, {"words": None}, {"characters": None}])
def test_each_kind_of_ngram_classifies(options):
    model = bot(SHOP, lite(NGramFeaturizer=options))
    assert [model.parse(text).guesses[0].name for text in ("money back", "the package")] == ["refund", "delivery"]


def test_a_lookup_is_a_feature_of_the_intent():
    intents = {"drink": ["some tea", "a cola", "get juice"], "eat": ["some soup", "a bagel", "get rice"]}
    lookups = {"drinks": ["tea", "cola", "juice", "kvass"], "foods": ["soup", "bagel", "rice", "pho"]}
    model = bot(intents, lookup=lookups)
    assert [model.parse(text).guesses[0].name for text in ("some kvass", "some pho")] == ["drink", "eat"]


def test_confidence_is_the_chance_of_being_right():
    words = random.Random(0)

    def noisy(count):
        # A colour names its own intent seven times in ten.
        for _ in range(count):
            said, other = words.sample(["red", "green", "blue"], 2)
            filler = "".join(words.choices("abcdefghijklmnop", k=6))
            yield Example(f"{said} {filler}", f"i{len(said if words.random() < 0.7 else other)}")

    results = nlupipe.train(TrainingData(list(noisy(600))), "lite").parse_many(example.text for example in noisy(200))
    assert np.mean([result.guesses[0].confidence for result in results]) == pytest.approx(0.7, abs=0.07)


def test_the_solver_agrees_with_scikit_learn():
    numbers = np.random.default_rng(0)
    labels = numbers.integers(4, size=200)
    vectors = (numbers.normal(size=(200, 20)) + np.eye(4, 20)[labels]).astype(np.float32)
    messages = [Message("", dense={"vector": vector}) for vector in vectors]
    problem = SoftmaxProblem(messages, labels, 4, sparse_weight=1)
    ours = softmax(problem.weights(problem.solve(list(range(200)), strength=2, balance=0)).scores(messages))
    centred = vectors - vectors.mean(axis=0)
    theirs = LogisticRegression(C=2, fit_intercept=False, tol=1e-8).fit(centred, labels).predict_proba(centred)
    assert ours == pytest.approx(theirs, abs=0.01)
