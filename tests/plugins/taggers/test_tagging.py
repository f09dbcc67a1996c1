from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import softmax
from seqeval.metrics.sequence_labeling import get_entities

import nlupipe
from nlupipe_plugins.shared.bio import to_spans
from nlupipe_plugins.shared.chain import Chain
from tests.bots import RESTAURANT, bot, found, lite

TAGGERS = pytest.mark.parametrize("tagger", ["CRFTagger", "CRFSuiteTagger", "PerceptronTagger"])


def trip(origin, goal):
    return f'from [{origin}]{{"entity": "city", "role": "from"}} to [{goal}]{{"entity": "city", "role": "to"}}'


@TAGGERS
def test_roles_of_names_never_seen(tagger):
    examples = [f"fly {trip('Rome', 'Oslo')}", f"a train {trip('Oslo', 'Lima')}", f"go {trip('Bern', 'Rome')} now"]
    result = bot({"travel": examples}, lite(CRFTagger={"name": tagger})).parse("fly from Quito to Accra")
    assert [(e.text, e.role, e.extractor) for e in result.entities] == [
        ("Quito", "from", tagger),
        ("Accra", "to", tagger),
    ]
    assert all(0.5 < entity.confidence <= 1 for entity in result.entities)


@TAGGERS
def test_groups(tagger):
    line = 'one with [{}]{{"entity": "top", "group": "1"}} and another with [{}]{{"entity": "top", "group": "2"}}'
    examples = [line.format(*pair) for pair in (("ham", "egg"), ("corn", "ham"), ("egg", "tuna"))]
    result = bot({"order": examples}, lite(CRFTagger={"name": tagger})).parse("one with tuna and another with corn")
    assert [(entity.text, entity.group) for entity in result.entities] == [("tuna", "1"), ("corn", "2")]


@TAGGERS
def test_the_intent_decides_a_slot_when_the_words_around_do_not(tagger):
    far = "could you be so very kind and do it for"
    intents = {
        "table": [f"reserve a table {far} [{number}](guests)" for number in (2, 3, 4, 5, 6)],
        "timer": [f"start the timer {far} [{number}](minutes)" for number in (2, 3, 4, 5, 6)],
    }
    model = bot(intents, lite(CRFTagger={"name": tagger}))
    assert found(model.parse(f"reserve a table {far} 9")) == [("guests", "9")]
    assert found(model.parse(f"start the timer {far} 9")) == [("minutes", "9")]


def test_a_name_in_lower_case_is_found_when_all_examples_have_capitals():
    model = bot({"call": ["call [Maria](who) now", "please call [Kenji](who)", "ring [Femi](who) for me"]})
    assert found(model.parse("please call ingrid")) == [("who", "ingrid")]


@pytest.fixture(scope="module")
def restaurant():
    return nlupipe.train(RESTAURANT / "data", "lite")


PIECES = ["table for", "4", "tomorrow", "TB-12345", "garlic bread", "Soho", ",", "(", "İ", "👩‍👩‍👧", "北京", " ", "\n"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12), st.sampled_from(["", " "]))
def test_spans_match_the_text_and_never_overlap(restaurant, pieces, glue):
    result = restaurant.parse(glue.join(pieces))
    assert all(text == text.strip() != "" for _, text in found(result))
    assert all(one.end <= following.start for one, following in pairwise(result.entities))


@settings(derandomize=True)
@given(st.lists(st.integers(0, 4), max_size=10))
def test_invalid_bio_is_corrected_as_seqeval_reads_it(tags):
    names = ["O", "B-0", "I-0", "B-1", "I-1"]
    expected = get_entities([names[tag] for tag in tags])
    assert [(str(span.slot), span.first, span.end - 1) for span in to_spans(tags)] == expected


@pytest.mark.parametrize("seed", range(10))
def test_decoding_equals_trying_every_valid_sequence(seed):
    numbers = np.random.default_rng(seed)
    transitions, scores = numbers.normal(size=(5, 5)), numbers.normal(size=(4, 5)).astype(np.float32)
    scores *= 1 + seed  # From doubt to certainty.
    valid = [
        path
        for path in product(range(5), repeat=4)
        if all(tag not in (2, 4) or before in (tag - 1, tag) for before, tag in pairwise((0, *path)))
    ]
    totals = [scores[range(4), path].sum() + transitions[path[:-1], path[1:]].sum() for path in valid]
    best = list(valid[np.argmax(totals)])
    tags, confidences = Chain(transitions).decode(scores)
    assert tags == best
    assert confidences == pytest.approx(softmax(totals) @ (np.array(valid) == best), abs=1e-4)
