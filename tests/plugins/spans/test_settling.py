"""One step decides on every span, whichever step proposes it."""

from random import Random

import pytest

from nlupipe import Message
from nlupipe.spans import Overlap, Proposal, overlap, propose
from tests.bots import bot, found

INTENTS = {
    "book_table": ["book a table for 2", "a table for 6 in Soho please", "reserve a table"],
    "cancel": ["cancel order 7", "cancel my order in Soho", "please cancel it"],
}


@pytest.mark.parametrize("base", ["lite", "multi"])
def test_an_entity_stays_out_of_the_intents_that_do_not_allow_it(base):
    entities = {
        "guests": {"type": "number", "intents": ["book_table"]},
        "branch": {"catalog": "lookup", "intents": ["book_table"]},
    }
    config = {"extends": base, "entities": entities, "override": {"SentenceEncoder": None} if base == "multi" else {}}
    model = bot(INTENTS, config, lookup={"branch": ["Soho", "Camden"]})
    assert found(model.parse("cancel order 4 in Camden")) == []
    assert found(model.parse("book a table for 4 in Camden")) == [("guests", "4"), ("branch", "Camden")]
    assert found(model.parse("4", expected_entities=["guests"])) == [("guests", "4")]


@pytest.mark.parametrize("seed", range(50))
def test_settled_spans_never_overlap_and_fixed_ones_stay(seed):
    random, message = Random(seed), Message("x" * 30)
    fixed = message.add_entity("a", 10, 14, fixed=True)
    starts = [random.randrange(25) for _ in range(20)]
    spans = [message.rule_entity(random.choice("ab"), start, start + random.randint(1, 5), "test") for start in starts]
    propose(message, [Proposal([span], random.choice([Overlap.YIELD, Overlap.REPLACE])) for span in spans])
    assert fixed in message.entities
    assert len(message.entities) > 1
    assert not any(overlap(one, other) for one in message.entities for other in message.entities if one is not other)
