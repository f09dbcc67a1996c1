import cProfile
from random import Random

import pytest

import nlupipe
from nlupipe import Entity
from nlupipe.core.spans import SpanIndex, move, overlap
from tests.toys import ROOT


def test_the_index_finds_what_a_search_of_all_spans_does_while_they_move_and_go():
    random, text = Random(0), "x" * 60

    def place():
        start = random.randrange(55)
        return start, start + random.randint(1, 5)

    spans = [Entity(str(number), *place(), "", "") for number in range(40)]
    index = SpanIndex(spans)
    while spans:
        move(moved := random.choice(spans), text, *place())
        index.add(moved)
        index.remove([spans.pop(random.randrange(len(spans)))])
        asked = Entity("", *place(), "", "")
        assert sorted(span.entity for span in index.over(asked)) == sorted(s.entity for s in spans if overlap(s, asked))


@pytest.fixture(scope="module")
def travel():
    folder = ROOT / "examples/travel"
    return nlupipe.train(
        folder / "data", {"extends": str(folder / "config.yml"), "override": {"SentenceEncoder": None}}
    )


@pytest.mark.parametrize("words", ["Rome ", "from Lodnon to Lisbn 2 ", "nice 1 "])
def test_ten_times_the_names_take_about_ten_times_the_calls(travel, words):
    def calls(length):
        with cProfile.Profile() as profile:
            assert len(travel.parse((words * length)[:length]).entities) > length / 20
        return sum(entry.callcount for entry in profile.getstats())

    travel.parse(words)
    assert calls(5000) < 12 * calls(500)
