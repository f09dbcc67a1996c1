from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots import bot, found
from tests.plugins.spans.test_repair import marking

EXAMPLES = {
    "say": [
        "ask [Ingrid](person) now",
        "call [Ravi Rao](person)",
        "ring [Mary](person)",
        "eat at [Nandos](shop) tonight",
        "go to [4 Mill Lane](address)",
        "go to [80 Canal Street](address)",
        "a [3](stars)-star hotel in [Bern](city) or [Lyon](city)",
        "I like [ham](food) and [kale](food)",
    ]
}


def corrected(text, marks, **config):
    return [text for _, text in found(marking(marks, EXAMPLES, config).parse(text))]


@pytest.mark.parametrize(
    ("text", "marks", "wanted"),
    [
        ("ask Niamh O'Rourke today", {"Niamh O": "person"}, ["Niamh O'Rourke"]),
        ("ask niamh o’rourke today", {"rourke": "person"}, ["o’rourke"]),
        ("ask Mary-Lou", {"Mary": "person"}, ["Mary-Lou"]),
        ("ask Ban Ki-moon", {"Ban Ki": "person"}, ["Ban Ki-moon"]),
        ("ask Jean-Luc", {"Jean": "person", "Luc": "city"}, ["Jean-Luc"]),
        ("ask Dr. Osei", {"Dr": "person"}, ["Dr. Osei"]),
        ("in St. Gallen", {"St": "city", "Gallen": "city"}, ["St. Gallen"]),
        ("in Stoke-on-Trent", {"Stoke": "city"}, ["Stoke-on-Trent"]),
        ("in Rio de Janeiro", {"Rio": "city", "Janeiro": "city"}, ["Rio de Janeiro"]),
        ("in Ho Chi Minh", {"Ho": "city", "Chi": "city", "Minh": "city"}, ["Ho Chi Minh"]),
        ("to 7 Queen's Walk", {"7 Queen": "address"}, ["7 Queen's Walk"]),
        ("to 7 queen's walk", {"7 queen": "address", "walk": "address"}, ["7 queen's walk"]),
        ("eat at Wendy's tonight", {"Wendy": "shop"}, ["Wendy's"]),
        ("eat at 7-eleven", {"eleven": "shop"}, ["7-eleven"]),
        ("ask Ada van Dam tomorrow", {"Ada": "person"}, ["Ada van Dam"]),
        ("ask Jo-Ann D'Souza", {"Jo": "person"}, ["Jo-Ann D'Souza"]),
        ("I like smoked ham", {"smoked": "food", "ham": "food"}, ["smoked ham"]),
    ],
)
def test_a_name_comes_whole(text, marks, wanted):
    assert corrected(text, marks) == wanted


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("ask Femi's assistant", {"Femi": "person"}),
        ("Femi'll come", {"Femi": "person"}),
        ("ask Jo. Thanks", {"Jo": "person"}),
        ("ask Femi I think", {"Femi": "person"}),
        ("ask Femi Now", {"Femi": "person"}),
        ("in Bern Friday", {"Bern": "city"}),
        ("a five-star hotel", {"five": "stars"}),
        ("a 4-plus hotel", {"4": "stars"}),
        ("a Bern-based firm", {"Bern": "city"}),
        ("the Bern-Lyon train", {"Bern": "city", "Lyon": "city"}),
        ("I like ham kale", {"ham": "food", "kale": "food"}),
        ("ask Femi and Kofi", {"Femi": "person", "Kofi": "person"}),
        ("ask Femi Accra", {"Femi": "person", "Accra": "city"}),
    ],
)
def test_what_is_no_part_of_the_name_stays_out(text, marks):
    assert corrected(text, marks) == list(marks)


def test_an_elided_article_is_no_part_of_a_french_name():
    assert corrected("je pars d'Orléans", {"Orléans": "city"}, language="fr") == ["Orléans"]
    assert corrected("appelle D'Artagnan", {"Artagnan": "person"}, language="fr") == ["D'Artagnan"]


def test_values_stay_side_by_side_where_the_examples_have_them_so():
    model = marking({"okra": "food", "leek": "food"}, {"say": ["with [ham](food) [kale](food)"]})
    assert found(model.parse("with okra leek")) == [("food", "okra"), ("food", "leek")]


def test_a_known_value_after_a_comma_is_the_next_item():
    assert corrected("in Graz, Bern,Lyon", {"Graz, Bern,Lyon": "city"}) == ["Graz", "Bern", "Lyon"]
    assert corrected("in Graz, Austria", {"Graz, Austria": "city"}) == ["Graz, Austria"]


@pytest.mark.parametrize(
    ("marked", "entity", "wanted"),
    [
        ("Bern with Swiss", "city", ["Bern"]),
        ("Bern, not", "city", ["Bern"]),
        ("Bern over to Lyon", "city", ["Bern", "Lyon"]),
        ("kale instead", "food", ["kale"]),
        ("Bern Lyon Bern Lyon Bern", "city", ["Bern", "Lyon", "Bern", "Lyon", "Bern"]),
        ("Mary Shelley", "person", ["Mary Shelley"]),
        ("curly kale", "food", ["curly kale"]),
    ],
)
def test_a_span_does_not_run_on_past_a_known_value(marked, entity, wanted):
    assert corrected(f"say {marked}", {marked: entity}) == wanted


def test_a_tagged_name_is_no_date_but_a_tagged_day_is():
    examples = {"say": ["ask [Ingrid](person)", "come on [Monday](day)"]}
    config = {"entities": {"time": {"type": "time"}}}
    model = marking({"April": "person", "Friday": "day"}, examples, config, confidence=0.9)
    assert found(model.parse("ask April")) == [("person", "April")]
    assert sorted(found(model.parse("come on Friday")))[1][0] == "time"


def test_a_capital_marks_no_name_where_the_examples_have_many():
    model = marking({"Anna": "person"}, {"pay": ["gib [Ute](person) das Buch", "zeig [Jan](person) die Karte"]})
    assert found(model.parse("gib Anna Geld")) == [("person", "Anna")]


def test_the_encoder_keeps_a_name_from_an_entity_of_times():
    examples = {"say": ["come [tomorrow](when)", "come on [Friday](when)", "at [7 pm](when) please"]}
    model = marking({"Gustavo": "when", "tonight": "when"}, examples, {"extends": "default"})
    assert found(model.parse("come with Gustavo tonight")) == [("when", "tonight")]


@pytest.fixture(scope="module")
def model():
    return bot(EXAMPLES)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["ask ", "Mary", "O", "Bern", "ham", "s", "7", "é", *"-'’., ", " de "]), max_size=12))
def test_corrected_spans_are_never_empty_and_never_overlap(model, pieces):
    result = model.parse("".join(pieces))
    assert all(text.strip() for _, text in found(result))
    assert all(one.end <= following.start for one, following in pairwise(result.entities))
