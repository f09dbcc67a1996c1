"""What a tagger misses, or marks only in part, still gets its role, its intent and the right value."""

import pytest

import nlupipe
from nlupipe import NlupipeError
from tests.bots import bot, data
from tests.plugins.spans.test_repair import Marks

NOW = {"reference_time": "2027-03-10T14:30", "timezone": "UTC"}
PLACES = "id,name,aliases\nLDS,Leeds,\nYRK,York,\nBOL,Bolton,\nHUL,Hull,\n"
VANS = "id,name,aliases\nT1,Ford Transit,Transit\nT2,Ford Transit Custom,\nL1,Luton 3.5t,Luton\n"


def slot(text, entity, role):
    return f'[{text}]{{"entity": "{entity}", "role": "{role}"}}'


HIRE = {
    "rent": [
        f"rent a van from {slot('Leeds', 'place', 'from')} to {slot('York', 'place', 'to')}",
        f"hire a [Transit](van) from {slot('Monday', 'date', 'start')} until {slot('Friday', 'date', 'end')}",
        f"I need a van on {slot('3 May', 'date', 'start')}",
    ],
    "history": ["show my invoices for [January](date)", "what did I pay on [Monday](date)", "list my old invoices"],
}


@pytest.fixture
def hire(write_files):
    folder = write_files({"places.csv": PLACES, "vans.csv": VANS})
    entities = {
        "place": {"catalog": str(folder / "places.csv")},
        "van": {"catalog": str(folder / "vans.csv")},
        "date": {"type": "time", "prefer": {"history": "past"}},
    }

    def trained(marks, extends="lite", **override):
        override["CRFTagger"] = {"name": "Marks", "texts": marks}
        config = {"extends": extends, "entities": entities, "override": override}
        return nlupipe.train(data(HIRE), config, plugins=[Marks])

    return trained


def test_a_name_that_the_tagger_missed_gets_the_role_that_the_words_before_it_give(hire):
    result = hire({}).parse("rent a van to Bolton from Leeds via York")
    assert [(e.id, e.role) for e in result.entities] == [("BOL", "to"), ("LDS", "from"), ("YRK", None)]


@pytest.mark.parametrize(
    ("text", "marks", "expected"),
    [
        ("hire a van on Sunday", {}, [("start", "03-14T00")]),
        ("hire a van 3-7 May", {"7 May": "date"}, [("start", "05-03T00"), ("end", "05-07T00")]),
        ("hire a van from friday 9am until monday 5pm", {"5pm": "date"}, [("start", "03-12T09"), ("end", "03-15T17")]),
    ],
)
def test_missed_dates_and_ends_of_intervals_get_their_roles(hire, text, marks, expected):
    assert [(e.role, e.value[5:13]) for e in hire(marks).parse(text, **NOW).entities] == expected


def test_an_intent_with_one_date_takes_the_whole_interval(hire):
    (entity,) = hire({"5 March": "date"}).parse("what did I pay between 1 and 5 March", **NOW).entities
    assert (entity.role, entity.value["from"][:10], entity.value["to"][:10]) == (None, "2027-03-01", "2027-03-06")


@pytest.mark.parametrize(
    ("text", "marks", "expected"),
    [
        ("rent a van in New York", {"York": "place"}, [("New York", None)]),
        ("rent a van to new york", {}, []),
        ("rent a new Transit", {"Transit": "van"}, [("Transit", "T1")]),
        ("rent a transit custom", {"transit": "van"}, [("transit custom", None)]),
        ("rent a Luton 7.5t", {"Luton": "van"}, [("Luton 7.5t", None)]),
        ("rent a Luton 2 seats", {"Luton": "van"}, [("Luton", "L1")]),
    ],
)
def test_a_piece_of_a_longer_name_gets_no_id(hire, text, marks, expected):
    assert [(e.text, e.id) for e in hire(marks).parse(text).entities] == expected


def test_each_value_follows_the_intent_of_its_clause(hire):
    model = hire({}, "multi", SentenceEncoder=None, RejectGate=None)
    result = model.parse("rent a van to Bolton on Friday, and then show my invoices for Friday", **NOW)
    assert [(e.intent, e.role, e.value[:10]) for e in result.entities] == [
        ("rent", "to", "Bolton"),
        ("rent", "start", "2027-03-12"),
        ("history", None, "2027-03-05"),
    ]


def test_a_catalogue_under_a_misspelt_entity_is_warned_of(write_files, caplog):
    path = write_files({"places.csv": PLACES}) / "places.csv"
    bot(HIRE, {"extends": "lite", "entities": {"places": {"catalog": str(path)}}})
    assert "the examples annotate 'place'" in caplog.text


def test_a_languages_name_is_not_taken_for_its_code():
    with pytest.raises(NlupipeError, match="such as en or de"):
        bot(HIRE, {"extends": "lite", "language": "english"})
