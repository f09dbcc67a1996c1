from random import Random

from nlupipe.plugin import ValueSwapper, from_pieces, to_pieces
from tests.bots import data

TRIPS = data(
    {"go": ["from [Rome](start) to [Oslo](goal) for [2](guests)", "[Oslo](start), [Lima](goal), [Rome](goal)"]},
    lookup={"start": ["Quito"]},
)


def test_an_example_is_the_sum_of_its_pieces():
    assert [from_pieces(example, to_pieces(example)) for example in TRIPS.examples] == TRIPS.examples


def test_values_come_from_the_entity_its_lookup_and_entities_that_share_values():
    swapper, random, seen = ValueSwapper(TRIPS), Random(0), {"start": set(), "goal": set(), "guests": set()}
    for _ in range(60):
        copy = swapper.swapped(TRIPS.examples[0], random)
        for span in copy.entities:
            seen[span.entity].add(copy.text[span.start : span.end])
    assert seen == {"start": {"Rome", "Oslo", "Lima", "Quito"}, "goal": {"Rome", "Oslo", "Lima"}, "guests": {"2"}}
