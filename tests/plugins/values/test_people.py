"""A month that is a given name too is a person where the examples have people, and a date elsewhere."""

import pytest

from tests.bots import bot, found

INTENTS = {
    "call": ["ring [Tom](who)", "phone [Olga Petrova](who) now", "ring [Sam](who) tomorrow", "call [Maria](who)"],
    "stay": ["hotels in [Paris](city)", "a room in [Rome](city) tomorrow", "hotel [Oslo](city) please"],
}


@pytest.fixture(scope="module")
def model():
    return bot(INTENTS, {"extends": "default", "entities": {"when": {"type": "time"}}})


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("ring April", [("who", "April")]),
        ("phone June tomorrow", [("who", "June"), ("when", "tomorrow")]),
        ("ring Tom in April", [("who", "Tom"), ("when", "April")]),
        ("hotels in Rome in June", [("city", "Rome"), ("when", "June")]),
    ],
)
def test_the_place_decides(model, text, entities):
    assert found(model.parse(text)) == entities


@pytest.fixture(scope="module")
def prebuilt():
    entities = {"when": {"type": "time"}, "who": {"type": "person"}}
    return bot({"visit": ["I will come by", "let me in"]}, {"extends": "default", "entities": entities})


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("please ask for June at the desk", [("who", "June")]),
        ("send April $40", [("who", "April")]),
        ("pay june 20 dollars tomorrow", [("who", "june"), ("when", "tomorrow")]),
        ("send $40 in April", [("when", "April")]),
        ("call Anna Monday", [("who", "Anna"), ("when", "Monday")]),
        ("see Dr Lee Thursday", [("who", "Dr Lee"), ("when", "Thursday")]),
    ],
)
def test_a_word_is_a_prebuilt_person_or_a_date_and_not_both(prebuilt, text, entities):
    assert found(prebuilt.parse(text)) == entities


@pytest.mark.parametrize("text", ["send April $40", "send April the money", "pay April 20 dollars", "pay April back"])
def test_a_payee_is_a_person(text):
    payments = [
        "send $50 to [John](who)",
        "pay [Lisa](who) now",
        "send [Bob](who) $10",
        "pay my bill",
        "send it tomorrow",
    ]
    types = {"when": {"type": "time"}, "amount": {"type": "amount-of-money"}}
    model = bot({"pay": payments, "stay": INTENTS["stay"]}, {"extends": "default", "entities": types})
    assert [own for own in found(model.parse(text)) if own[1] == "April"] == [("who", "April")]
