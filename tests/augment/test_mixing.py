from collections import Counter

import pytest

from nlupipe import Annotation, Example, load_data
from nlupipe.augment.mixing import links, mix
from tests.tiny_models import ASSISTANT

EXAMPLES = load_data(ASSISTANT / "data").examples


def slots(example, start=0, end=10**6):
    return [(s.entity, s.role, example.text[s.start : s.end]) for s in example.entities if start <= s.start < end]


@pytest.mark.parametrize("language", ["en", "zh", "fi"])
def test_each_clause_is_an_example_with_its_slots(language):
    sources = {example.text: example for example in EXAMPLES}
    for example, clauses in mix(EXAMPLES, size=400, between=links(language)):
        assert [clause.intent for clause in clauses] == example.intents == list(dict.fromkeys(example.intents))
        for start, end, intent in clauses:
            source = sources[example.text[start:end]]
            assert (intent, slots(example, start, end)) == (source.intent, slots(source))


def test_the_shares_are_the_papers_and_the_seed_decides():
    mixed = mix(EXAMPLES, size=3000)
    counts = Counter(len(clauses) for _, clauses in mixed)
    assert [counts[n] / 3000 for n in (1, 2, 3)] == pytest.approx([0.3, 0.5, 0.2], abs=0.03)
    assert mixed == mix(EXAMPLES, size=3000) != mix(EXAMPLES, size=3000, seed=1)


def test_closing_punctuation_goes_unless_an_entity_holds_it():
    examples = [Example("play Help!", "play", (Annotation("track", 5, 10),)), Example("is it cold?", "ask")]
    made = {example.text for example, _ in mix(examples, between=[" and "], shares=(0, 1))}
    assert made == {"play Help! and is it cold?", "is it cold and play Help!"}


def test_only_coherent_pairs_are_joined():
    def about_trains(pairs):
        return [float("train" in second) for _, second in pairs]

    later = [e.text[c.start : c.end] for e, clauses in mix(EXAMPLES, coherence=about_trains) for c in clauses[1:]]
    assert later and all("train" in text for text in later)
    assert all(len(clauses) == 1 for _, clauses in mix(EXAMPLES, coherence=about_trains, threshold=1))


def test_out_of_scope_and_combined_examples_are_not_joined():
    others = [Example("blah", "out_of_scope"), Example("this and that", "a+b"), Example("Rome", "")]
    assert mix([*EXAMPLES, *others]) == mix(EXAMPLES)
