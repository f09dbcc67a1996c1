"""A head count is no order's quantity."""

import pytest

import nlupipe
from tests.bots import bot, found
from tests.toys import ROOT


def quantities(model, text, **request):
    return [text for entity, text in found(model.parse(text, **request)) if entity == "quantity"]


@pytest.fixture(scope="module")
def cafe():
    return nlupipe.train(ROOT / "examples/cafe/data", ROOT / "examples/cafe/config.yml")


@pytest.mark.parametrize("text", ["two large lattes for 6 people", "we are 6 people, two teas please"])
def test_a_head_count_is_left_out(cafe, text):
    assert quantities(cafe, text) == ["two"]


def test_it_answers_the_question_how_many(cafe):
    assert quantities(cafe, "for 6 people", expected_entities=["quantity"]) == ["6"]


def test_it_stays_where_the_examples_count_people_too():
    orders = ["[2](quantity) [teas](item)", "[3](quantity) [buns](item) please", "lunch for [5](quantity) people"]
    model = bot(
        {"order": orders, "greet": ["hello"]}, {"extends": "lite", "entities": {"quantity": {"type": "number"}}}
    )
    assert quantities(model, "lunch for 6 people") == ["6"]
