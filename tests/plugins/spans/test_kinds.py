"""A new name goes to an entity of its own kind, or to none."""

import pytest

from tests.bots import bot, found

STAYS = [f"book a stay in [{city}](city)" for city in ("Boston", "Rome", "Denver", "Oslo")]
OTHERS = {"car": ["book a car", "a car for [tomorrow](day)"]}
CONFIG = {"extends": "default", "entities": {"day": {"type": "time"}}}


@pytest.fixture(scope="module")
def hotel():
    return bot({"hotel": STAYS, **OTHERS}, CONFIG)


@pytest.mark.parametrize(
    ("text", "cities"),
    [
        ("book a stay for Sarah", []),
        ("book a stay with John Smith", []),
        ("book a stay in March", []),
        ("book a stay in Paris in June", ["Paris"]),
        ("book a stay in Charlotte", ["Charlotte"]),
    ],
)
def test_a_person_or_a_month_is_no_city(hotel, text, cities):
    assert [own for entity, own in found(hotel.parse(text)) if entity == "city"] == cities


def test_it_answers_the_question_which_city(hotel):
    assert found(hotel.parse("book a stay for Sarah", expected_entities=["city"])) == [("city", "Sarah")]


def test_a_value_of_the_examples_stays():
    model = bot({"hotel": [*STAYS * 3, "book a stay in [Sarah](city)"], **OTHERS}, CONFIG)
    assert found(model.parse("book a stay for Sarah")) == [("city", "Sarah")]


def test_a_person_goes_to_the_entity_of_people():
    cities = [f"[{city}](city)" for city in ("Boston", "Rome", "Denver", "Oslo", "Madrid", "Lisbon")]
    model = bot({"inform": [*cities, "my name is [Sarah Miller](name)"], **OTHERS}, CONFIG)
    assert found(model.parse("Gonzalez")) == [("name", "Gonzalez")]
