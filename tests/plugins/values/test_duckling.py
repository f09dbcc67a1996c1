"""Under a Rasa config that names Duckling, entities have the units and keys that custom actions read."""

import pytest

import nlupipe

CONFIG = """
language: en
pipeline:
- name: WhitespaceTokenizer
- name: DucklingEntityExtractor
  locale: en_US
  timezone: UTC
  dimensions: [time, duration, amount-of-money, quantity, distance, phone-number, time-grain]
"""
DATA = """
nlu:
- intent: check_earnings
  examples: [how much did I earn last month, what was my income, how much did I make in 2020]
- intent: schedule
  examples: [schedule a payment for tomorrow, pay it next week, set up a transfer]
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duckling")
    (folder / "nlu.yml").write_text(DATA)
    (folder / "config.yml").write_text(CONFIG)
    return nlupipe.train(folder / "nlu.yml", folder / "config.yml")


def entity(model, text):
    (found,) = model.parse(text, reference_time="2027-03-10T14:30:00Z").to_dict()["entities"]
    return found


@pytest.mark.parametrize(
    ("text", "value", "details"),
    [
        ("0.25 kilograms", 250, {"unit": "gram"}),
        ("3 cups of Rice", 3, {"unit": "cup", "product": "rice"}),
        ("2 pounds of flour", 2, {"unit": "pound", "product": "flour"}),
        ("15 cents", 15, {"unit": "cent"}),
        ("6 feet and 2 inches", 74, {"unit": "inch"}),
        ("2-3 hours", 3, {"unit": "hour"}),
        ("under 3 km", {"from": None, "to": 3}, {"type": "interval", "to": {"value": 3, "unit": "kilometre"}}),
        ("415-555-0132", "4155550132", {}),
        ("+44 20 7946 0958 ext 12", "(+44) 2079460958 ext 12", {}),
        ("xmas", "2027-12-25T00:00:00.000+00:00", {"holidayBeta": "Christmas"}),
    ],
)
def test_values_have_ducklings_shapes(model, text, value, details):
    found = entity(model, text)
    assert (found["value"], found["confidence"]) == (value, 1.0)
    assert details.items() <= found["additional_info"].items()


def test_a_time_lists_its_next_occurrences(model):
    def days(text):
        return [own["value"][:10] for own in entity(model, text)["additional_info"]["values"]]

    assert days("schedule a payment for Friday") == ["2027-03-12", "2027-03-19", "2027-03-26"]
    assert days("schedule a payment for tomorrow") == ["2027-03-11"]


def test_an_intent_about_the_past_has_past_dates(model):
    assert entity(model, "how much did I earn in February")["value"].startswith("2027-02")
    assert entity(model, "schedule a payment for February")["value"].startswith("2028-02")
