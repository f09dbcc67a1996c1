"""A question about an action is no order."""

import pytest

from tests.bots import bot

REASON = "only about the action"
INTENTS = {
    "cancel": ["cancel my booking", "I want to cancel", "please cancel the room", "can you cancel my order"],
    "pay": ["pay my bill", "I'd like to pay", "settle the invoice"],
    "track": ["track my parcel", "find my parcel", "ship status", "has my parcel shipped"],
    "claim": ["my parcel is damaged", "the box arrived broken", "it was crushed"],
}


@pytest.fixture(scope="module")
def shop():
    return bot(INTENTS)


@pytest.mark.parametrize(
    "text",
    [
        "Why was my booking cancelled?",
        "hi, did you cancel my order",
        "who cancelled the room? I never asked for that",
        "is my booking cancelled",
        "what happens if I cancel",
        "is there a fee to cancel my booking",
        "I already paid my bill",
    ],
)
def test_it_is_rejected(shop, text):
    assert shop.parse(text).rejected == REASON


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("how do I cancel my booking", "cancel"),
        ("why don't you cancel my booking", "cancel"),
        ("I want my booking cancelled", "cancel"),
        ("is it possible to get my booking cancelled", "cancel"),
        ("why wasn't my booking cancelled? Cancel it now", "cancel"),
        ("I already booked elsewhere so cancel my booking", "cancel"),
        ("was my parcel shipped", "track"),
        ("why is my parcel damaged", "claim"),
    ],
)
def test_orders_and_questions_that_an_intent_is_for_are_answered(shop, text, intent):
    assert shop.parse(text).intent.name == intent


def test_one_example_makes_it_part_of_the_intent():
    model = bot(INTENTS | {"cancel": [*INTENTS["cancel"], "did you cancel it"]})
    assert model.parse("why was my booking cancelled").intent.name == "cancel"
