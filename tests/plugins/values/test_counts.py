"""A count is of what the examples count, and no piece of a date."""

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


def hotel(*more):
    stays = [f"book a [{count}](nights) night stay" for count in ("2", "five", "3", "7")]
    types = {"nights": {"type": "number"}, "day": {"type": "time"}}
    examples = {"hotel": [*stays, *more], "car": ["book a car", "a car for [tomorrow](day)"]}
    return bot(examples, {"extends": "default", "entities": types})


@pytest.fixture(scope="module")
def plain_hotel():
    return hotel()


@pytest.mark.parametrize(
    "text",
    [
        "book a 4 night stay on March 3",
        "book a 4 night stay on 3 March at 5 pm",
        "book a 4 night stay in 3 weeks",
        "book a stay for 4 nights from March 3",
        "book a 4 night stay from 3 March to 7 March",
        "book a stay for 4 in the evening",
    ],
)
def test_a_piece_of_a_date_is_left_out(plain_hotel, text):
    assert [own for entity, own in found(plain_hotel.parse(text)) if entity == "nights"] == ["4"]


def test_it_stays_where_the_examples_mark_such_pieces():
    model = hotel("book a stay in [2](nights) weeks", "a room in [6](nights) weeks")
    assert ("nights", "3") in found(model.parse("book a stay in 3 weeks"))


@pytest.mark.parametrize("other", ["for 120 dollars", "for $120", "for 2 people", "for 2 weeks", "within 2 km"])
def test_a_count_of_something_else_is_left_out(plain_hotel, other):
    assert found(plain_hotel.parse(f"book a 4 night stay {other}")) == [("nights", "4")]


def test_days_count_as_nights(plain_hotel):
    assert found(plain_hotel.parse("book a stay for 4 days")) == [("nights", "4")]


@pytest.mark.parametrize(
    "text", ["two lattes for table 4", "two teas, I have £5", "two cups of tea", "for my room two large teas"]
)
def test_only_what_is_ordered_is_a_quantity(cafe, text):
    assert quantities(cafe, text) == ["two"]


def test_any_unit_may_follow_where_the_examples_show_none():
    sums = [f"send [{amount}](amount) to my sister" for amount in ("20", "five", "300", "75")]
    model = bot({"send": sums, "greet": ["hello"]}, {"extends": "lite", "entities": {"amount": {"type": "number"}}})
    assert model.parse("send 50 dollars to my sister").slots == {"amount": 50}
