import subprocess
import sys
import tempfile
from itertools import pairwise, product

import numpy as np
import pytest
from scipy.special import logsumexp
from sklearn_crfsuite import CRF

import nlupipe
from nlupipe import Component
from nlupipe.evaluation import evaluate
from nlupipe.plugin import DroppableFeatures
from nlupipe_plugins.shared.chain import Chain
from nlupipe_plugins.taggers.likelihood import ChainLoss
from tests.bots import RESTAURANT, bot, data, found, lite

CALLS = {"call": ["call [Maria](who) now", "please call [Kenji](who)", "ring [Femi](who) for me"]}


def log_loss(scores, transitions, tags):
    def total(path):
        return scores[range(len(path)), path].sum() + sum(transitions[pair] for pair in pairwise(path))

    paths = product(range(5), repeat=len(tags))
    valid = [p for p in paths if all(b not in (2, 4) or a in (b - 1, b) for a, b in pairwise((0, *p)))]
    return logsumexp([total(path) for path in valid]) - total(tags)


@pytest.mark.parametrize("seed", range(3))
def test_the_gradient_is_that_of_the_loss_over_every_valid_sequence(seed):
    random, sentences = np.random.default_rng(seed), [[1, 2], [0, 3, 4, 1], [3], [0, 0, 1]]
    scores, transitions, by, by_too = (random.normal(size=(rows, 5)) for rows in (10, 5, 10, 5))
    lengths = np.array([len(tags) for tags in sentences])

    def loss(step):
        parts = np.split(scores + step * by, lengths.cumsum()[:-1])
        return sum(log_loss(own, transitions + step * by_too, tags) for own, tags in zip(parts, sentences, strict=True))

    gradients = ChainLoss(5).gradients(np.float32(scores), np.float32(transitions), np.concatenate(sentences), lengths)
    slope = np.vdot(gradients[0], by) + np.vdot(gradients[1], by_too)
    assert slope == pytest.approx((loss(1e-4) - loss(-1e-4)) / 2e-4, abs=1e-3)


def test_decoding_agrees_with_crfsuite():
    random = np.random.default_rng(0)
    sentences = [[0, 1, 2, 0, 3], [3, 4, 4, 0], [1, 3, 4], [0, 0, 1, 2, 2, 1]] * 25
    rows = [[{str(n): 2.0 * (n == tag) + random.normal() for n in range(5)} for tag in tags] for tags in sentences]
    # crfsuite cannot learn that no sentence opens with an I, so each opens with a plain O.
    rows, sentences = [[dict.fromkeys("01234", 0.0) | {"0": 9.0}, *own] for own in rows], [[0, *t] for t in sentences]
    crf = CRF(c2=0.01, all_possible_transitions=True).fit(rows, [list(map(str, tags)) for tags in sentences])
    weights, transitions = np.zeros((2, 5, 5), np.float32)
    for matrix, learnt in ((weights, crf.state_features_), (transitions, crf.transition_features_)):
        for (row, column), weight in learnt.items():
            matrix[int(row), int(column)] = weight
    decoded = [Chain(transitions).decode(np.float32([list(row.values()) for row in own]) @ weights) for own in rows]
    # crfsuite has only learnt that invalid BIO is unlikely, so it keeps a little probability for that.
    differences = [
        abs(confidence - marginals[str(tag)])
        for own, (tags, confidences) in zip(rows, decoded, strict=True)
        for tag, confidence, marginals in zip(tags, confidences, crf.predict_marginals_single(own), strict=True)
    ]
    assert np.mean(differences) < 0.01
    same = [list(map(str, tags)) == crf.predict_single(own) for own, (tags, _) in zip(rows, decoded, strict=True)]
    assert np.mean(same) > 0.95


def test_a_long_text_with_extreme_scores_is_decoded():
    scores = np.random.default_rng(0).normal(scale=200, size=(3000, 9)).astype(np.float32)
    tags, confidences = Chain(np.random.default_rng(1).normal(scale=6, size=(9, 9))).decode(scores)
    assert len(tags) == 3000
    assert all(0 < confidence <= 1 for confidence in confidences)


def test_it_finds_as_many_slots_as_crfsuite():
    def f1(tagger):
        model = nlupipe.train(RESTAURANT / "data", lite(CRFTagger={"name": tagger}))
        return evaluate(model, RESTAURANT / "tests").summary["slot_f1"]

    assert f1("CRFTagger") >= f1("CRFSuiteTagger") - 0.02 > 0.5


def test_one_seed_gives_one_model():
    first, second = (bot(CALLS).parse("call Ingrid Berg please").entities for _ in range(2))
    assert first == second != []


def test_two_entities_are_told_apart_in_an_order_that_no_example_has():
    pairs = ("euros", "yen"), ("yen", "rand"), ("rand", "euros")
    model = bot({"change": [f"convert from [{old}](old) into [{new}](new)" for old, new in pairs]})
    assert found(model.parse("convert into euros from yen")) == [("new", "euros"), ("old", "yen")]
    assert found(model.parse("convert into baht from lira")) == [("new", "baht"), ("old", "lira")]


def test_a_name_may_be_longer_than_any_in_the_examples():
    model = bot({"weather": ["weather in [Peru](place)", "is it hot in [Chad](place)", "rain in [Laos](place) today"]})
    assert found(model.parse("weather in Sri Lanka today")) == [("place", "Sri Lanka")]


def test_an_answer_is_parted_between_the_entities_that_were_asked_for():
    names = ("Ada", "Obi"), ("Lars", "Holm"), ("Mei", "Tan")
    model = bot({"inform": [f"{lead}[{a}](first) [{b}](last)" for lead in ("", "I am ") for a, b in names]})
    result = model.parse("Pia Novak", expected_entities=["first", "last"])
    assert found(result) == [("first", "Pia"), ("last", "Novak")]


class Vowels(Component):
    """Only a token's vector tells the words that start with a vowel, and only a droppable feature the others."""

    requires = {"tokens"}
    provides = {"token_features"}

    def process(self, message):
        words = [token.lower for token in message.tokens]
        message.token_vectors[self.id] = np.float32([[word[0] in "aeiou", 1, 0] for word in words])
        message.token_features[self.id] = DroppableFeatures([["x"] * (word[-1] == "x") for word in words], 0.1)


@pytest.mark.parametrize("options", [{}, {"vector_size": 2}, {"name": "CRFSuiteTagger"}])
def test_it_learns_from_a_strangers_vectors_and_features(options, tmp_path):
    words = ["[ant](v)", "[elk](v)", "[ibis](v)", "[fox](x)", "[lynx](x)", "[manx](x)", "dog", "cat", "hen"]
    lines = [f"{a} {b}" for a in words for b in words if a[-2:] != b[-2:]]
    lines += ["[owl](v) pig", "cow [emu](v)", "[minx](x) ram", "yak [sphinx](x)"]
    config = lite(LexicalFeaturizer={"name": "Vowels"}, CRFTagger=options)
    saved = nlupipe.train(data({"see": lines}), config, plugins=[Vowels]).save(tmp_path / "model.tar.gz")
    result = nlupipe.load(saved, plugins=[Vowels]).parse("otter mole phoenix")
    assert found(result) == [("v", "otter"), ("x", "phoenix")]


def test_crfsuite_trains_where_the_temporary_folder_has_an_accent(tmp_path, monkeypatch):
    (tmp_path / "José").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "José"))
    assert found(bot(CALLS, lite(CRFTagger={"name": "CRFSuiteTagger"})).parse("call Ravi now")) == [("who", "Ravi")]
    assert not list((tmp_path / "José").iterdir())


NO_ROOM = """
import resource, sys, nlupipe
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
for tagger in "CRFTagger", "PerceptronTagger":
    try:
        nlupipe.train(sys.argv[1], {"extends": "lite", "override": {"CRFTagger": {"name": tagger}}})
        print("trained")
    except nlupipe.NlupipeError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It limits the size of files.")
def test_a_full_disk_stops_only_crfsuite_and_is_named():
    done = subprocess.run([sys.executable, "-B", "-c", NO_ROOM, RESTAURANT / "data"], capture_output=True, text=True)
    assert done.stdout.startswith("trained\ncrfsuite cannot write to the temporary folder")
