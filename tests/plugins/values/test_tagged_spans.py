"""A tagged span, marked here as [text], is read together with the words around it."""

import re

import pytest

from nlupipe import Context, Message
from nlupipe_plugins.values.steps.components import TypedEntities, ValueNormalizer
from nlupipe_plugins.values.steps.declared import TypedEntity
from tests.plugins.values.phrasebook import BERLIN, NOW, shown


def normalized(marked, kind, whole=False):
    message = Message(re.sub(r"[\[\]]", "", marked), Context(NOW, BERLIN))
    for count, span in enumerate(re.finditer(r"\[.*?\]", marked)):
        message.add_entity("slot", span.start() - 2 * count, span.end() - 2 * count - 2, role="to", group="1")
    ValueNormalizer().with_state(TypedEntities("en", {"slot": TypedEntity(kind, annotated=True, whole=whole)})).process(
        message
    )
    return message.entities


@pytest.mark.parametrize(
    ("marked", "kind", "expected"),
    [
        ("from [monday] to [friday]", "time", "2027-03-15; 2027-03-19"),
        ("from [April 3] to [5]", "time", "2027-04-03; 2027-04-05"),
        ("[tomorrow] from [3] to [5pm]", "time", "2027-03-11; 2027-03-11 15:00; 2027-03-11 17:00"),
        ("[friday] at [7pm]", "time", "2027-03-12; 2027-03-12 19:00"),
        ("[tomorrow] at 5pm", "time", "2027-03-11"),
        ("[next week] at [5pm]", "time", "week of 2027-03-15; 2027-03-15 17:00"),
        ("[saturday] or [sunday] at [7pm]", "time", "2027-03-13; 2027-03-14; 2027-03-14 19:00"),
        ("[tomorrow] for four at [7pm]", "time", "2027-03-11; 2027-03-11 19:00"),
        ("last [friday]", "time", "2027-03-05"),
        ("at [9] pm", "time", "2027-03-10 21:00"),
        ("in [15 minutes]", "time", "2027-03-10 14:45"),
        ("until [friday]", "time", "2027-03-12"),
        ("at [25] o'clock", "time", "-"),
        ("send [50] dollars", "amount-of-money", "50 USD"),
        ("between [$10] and [$20]", "amount-of-money", "10 USD; 20 USD"),
        ("under [50] dollars", "amount-of-money", "50 USD"),
        ("for [3] nights", "duration", "259200"),
        ("the [blue one]", "number", "1"),
        ("closed on Plough [Monday]", "time", "-"),
        ("any day except [friday]", "time", "-"),
        ("at [3pm] Lagos time", "time", "-"),
        ("[3] squillion", "number", "-"),
        ("two [May 5] tickets", "time", "2027-05-05"),
    ],
)
def test_the_words_around_a_span_complete_it(marked, kind, expected):
    found = normalized(marked, kind)
    assert shown(found) == expected
    assert [(e.text, e.role, e.group) for e in found] == [
        (text, "to", "1") for text in re.findall(r"\[(.*?)\]", marked)
    ]


def test_a_piece_is_widened_where_annotations_take_whole_phrases():
    (entity,) = normalized("book [tomorrow] at 5pm please", "time", whole=True)
    assert (entity.text, shown([entity])) == ("tomorrow at 5pm", "2027-03-11 17:00")
    assert [e.text for e in normalized("[the first] monday of [april]", "time", whole=True)] == [
        "the first monday of april"
    ]
    assert [e.text for e in normalized("from [monday] to [friday]", "time", whole=True)] == ["monday", "friday"]


@pytest.mark.parametrize("marked", ["a pizza for [6] people", "a pizza [for six] guests", "for [6 people]"])
def test_a_count_that_the_tagger_took_for_a_time_is_dropped(marked):
    assert normalized(marked, "time") == []


def test_a_tagged_choice_becomes_two_entities_with_the_same_labels():
    found = normalized("[tomorrow at 3 or 4pm]", "time", whole=True)
    assert shown(found) == "2027-03-11 15:00; 2027-03-11 16:00"
    assert [(e.text, e.role, e.group) for e in found] == [("tomorrow at 3", "to", "1"), ("4pm", "to", "1")]
