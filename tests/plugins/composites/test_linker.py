"""Parts are linked into lines, however many a message has."""

import json
import re
from random import Random

import pytest
from pydantic import BaseModel

from nlupipe import MissingSlots, NlupipeError
from tests.bots import bot

LOOKUP = {"dish": ["soup", "wrap", "tart", "flan", "stew"], "side": ["rice", "chips", "beans"]}
COUNT = {"count": {"type": "number"}}


def marked(sentence):
    """`dish:soup:1` is an annotation with its group."""

    def annotation(word):
        entity, text, *group = word.split(":")
        return f"[{text}]" + json.dumps({"entity": entity} | ({"group": group[0]} if group else {}))

    return " ".join(annotation(word) if ":" in word else word for word in sentence.split())


ORDERS = [
    "count:2:1 dish:soup:1 and count:1:2 dish:wrap:2",
    "I want count:3:1 dish:tart:1 with side:rice:1 and side:beans:1 , count:4:2 dish:flan:2",
    "count:1:1 dish:stew:1 with side:chips:1 please",
    "bring count:5:1 dish:wrap:1",
]


def trained(orders=ORDERS, base="lite", tagged=False, **entities):
    """Unless `tagged`, the lookups and a regex find the parts, so that only the linking is tried."""
    override = dict.fromkeys(["SentenceEncoder"] * (base == "multi") + ["CRFTagger"] * (not tagged))
    config = {"extends": base, "entities": COUNT | entities, "override": override}
    intents = {"order": list(map(marked, orders)), "greet": ["hello", "good morning"]}
    return bot(intents, config, lookup=LOOKUP, regex={"count": [r"\d+"]})


def groups(result):
    return [entity.group for entity in result.entities]


@pytest.fixture(scope="module", params=["lite", "multi"])
def declared(request):
    return trained(base=request.param, line={"parts": ["count", "dish", "side"]})


@pytest.mark.parametrize("seed", range(10))
def test_any_number_of_lines_comes_out_in_order(declared, seed):
    random = Random(seed)
    lines = [
        {"count": random.randint(1, 9), "dish": random.choice(LOOKUP["dish"])}
        | ({"side": random.sample(LOOKUP["side"], random.randint(1, 2))} if random.random() < 0.5 else {})
        for _ in range(1 + seed)
    ]
    said = [f"{own['count']} {own['dish']} with {' and '.join(own.get('side', []))}" for own in lines]
    result = declared.parse(random.choice([", ", " and "]).join(text.removesuffix(" with ") for text in said))
    assert result.to_dict()["slots"] == {"line": lines}
    assert list(dict.fromkeys(groups(result))) == [str(number + 1) for number in range(len(lines))]


def test_no_dish_is_lost_where_a_line_lacks_what_every_example_has(declared):
    assert declared.parse("2 soup and flan").slots == {"line": [{"count": 2, "dish": "soup"}, {"dish": "flan"}]}


def test_a_correction_stays_in_the_line_that_it_corrects(declared):
    slots = declared.parse("2 soup with rice, no wait, 3").slots
    assert slots == {"line": [{"count": 3, "dish": "soup", "side": ["rice"]}]}


def test_rasa_data_with_groups_needs_no_declaration():
    result = trained(tagged=True).parse("1 flan, 2 soup and 3 stew")
    assert groups(result) == ["1", "1", "2", "2", "3", "3"]
    assert result.slots == {"count": [1, 2, 3], "dish": ["flan", "soup", "stew"]}


@pytest.mark.parametrize("labels", [("0", "1", "2"), ("item1", "item2", "item3"), ("line_0", "line_1", "line_2")])
def test_undeclared_groups_are_counted_on_as_the_examples_count_them(labels):
    orders = [re.sub(r"(?<=:)[12](?= |$)", lambda number: labels[int(number[0]) - 1], order) for order in ORDERS]
    result = trained(orders, tagged=True).parse("1 flan, 2 soup and 3 stew")
    assert groups(result) == [label for label in labels for _ in range(2)]


def test_a_composite_has_no_value_of_its_own(declared):
    assert declared.parse('/order{"line": "x", "dish": "soup"}').to_dict()["slots"] == {"line": [{"dish": "soup"}]}
    for entity, problem in ("line", "one of its parts"), ("count", "its type, number"):
        with pytest.raises(NlupipeError, match=problem):
            declared.parse("2 soup for Red", catalogs={entity: ["Red"]})


class Line(BaseModel):
    count: int
    dish: str


class Order(BaseModel):
    line: list[Line]


def test_a_reply_completes_the_line_that_lacks_it(declared):
    with pytest.raises(MissingSlots) as caught:
        declared.parse("2 soup and flan and tart").fill(Order)
    error = caught.value
    assert (error.missing, error.slots) == (["line.1.count", "line.2.count"], ["count"])
    with pytest.raises(MissingSlots) as caught:
        declared.parse("4 tart").fill(Order, known=error.found)
    order = declared.parse("3", expected_entities=error.slots).fill(Order, known=caught.value.found)
    assert [(line.count, line.dish) for line in order.line] == [(2, "soup"), (3, "flan"), (4, "tart")]
    assert declared.parse("5 stew").fill(Order, known=error.found).line == [Line(count=5, dish="stew")]


def test_a_single_line_fills_a_flat_model(declared):
    assert declared.parse("2 soup").fill(Line) == Line(count=2, dish="soup")
    with pytest.raises(MissingSlots):
        declared.parse("2 soup and 3 flan").fill(Line)


def test_a_single_line_has_no_group_where_the_examples_give_it_none():
    model = trained([*ORDERS[:2], "count:1 dish:stew please", "bring count:5 dish:wrap"])
    assert groups(model.parse("bring 2 tart")) == [None, None]
    assert groups(model.parse("2 tart and 3 soup")) == ["1", "1", "2", "2"]


def test_a_group_with_a_name_stays_a_label():
    model = trained(
        ["dish:soup:starter then dish:tart:dessert", "dish:wrap:starter then dish:flan:dessert"], tagged=True
    )
    assert groups(model.parse("stew then flan")) == ["starter", "dessert"]


def test_each_line_goes_to_the_composite_that_has_its_parts():
    orders = ["count:2:1 dish:soup:1 and count:1:2 side:rice:2", "count:3:1 side:chips:1 , count:1:2 dish:wrap:2"]
    model = trained(orders, mains={"parts": ["count", "dish"]}, sides={"parts": ["count", "side"]})
    assert model.parse("4 tart and 2 beans and 1 flan").slots == {
        "mains": [{"count": 4, "dish": "tart"}, {"count": 1, "dish": "flan"}],
        "sides": [{"count": 2, "side": "beans"}],
    }


@pytest.mark.parametrize(
    ("entities", "problem"),
    [
        ({"line": {"parts": ["count", "dsh"]}}, "'dsh', which is no entity. Did you mean 'dish'"),
        ({"line": {"parts": "dish"}}, "must list entities"),
        ({"dish": {"parts": ["side"]}}, "no words or value of its own"),
        ({"side": {"list": "often"}}, "must be true or false"),
    ],
)
def test_a_bad_declaration_is_explained(entities, problem):
    with pytest.raises(NlupipeError, match=problem):
        trained(**entities)
