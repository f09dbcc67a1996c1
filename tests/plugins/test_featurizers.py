import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlupipe import Message, Settings, Training, TrainingData
from nlupipe_plugins.featurizers.ngrams import NGramFeaturizer
from nlupipe_plugins.shared.words import split_words
from tests.bots import bot


def test_long_words_are_not_kept_after_their_parse():
    model = bot({"go": ["to [Rome](city)", "to [Oslo](city)"], "greet": ["hello", "hi"]})
    model.parse("to Lima")
    tracemalloc.start()
    try:
        for length in range(9900, 10_000):
            model.parse("x" * length)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 200_000


def features(texts, examples, **options):
    learnt, parsed = ([Message(text, tokens=split_words(text)) for text in own] for own in (examples, texts))
    step = NGramFeaturizer(**options).fitted(Training(TrainingData(), Settings(), learnt))
    step.process_batch(parsed)
    names = step.state.words + step.state.characters
    vectors = [message.sparse[step.id] for message in parsed]
    return [{names[at]: value for at, value in zip(*vector[:2], strict=True)} for vector in vectors]


def test_each_unknown_ngram_counts_once_in_the_length():
    # With one example all n-grams weigh the same. "red" and its stem are known, and the rest is not.
    alone, one_more, repeated = features(["red", "red car", "red car car car"], ["red"], words=(1, 1), characters=None)
    assert alone == pytest.approx({"red": 2**-0.5, "red\t": 2**-0.5})
    assert one_more == repeated == pytest.approx({"red": 0.5, "red\t": 0.5})


@given(st.lists(st.text("ab 1北京é!", max_size=12), max_size=6))
def test_a_text_has_the_same_features_in_any_batch(texts):
    examples = ["a b", "北京 ab!", "é 11"]
    assert features(texts, examples) == [features([text], examples)[0] for text in texts]
