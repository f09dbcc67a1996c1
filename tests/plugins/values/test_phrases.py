import pytest

from tests.plugins.values.phrasebook import PAGE, TABLE, entities, phrases, shown, table


@pytest.mark.parametrize("phrase", list(phrases()), ids=lambda phrase: f"{phrase.type} {phrase.language} {phrase.text}")
def test_a_phrase_has_its_value(phrase):
    found = entities(phrase.text, phrase.type, phrase.language, phrase.flags)
    assert shown(found) == phrase.value
    for entity in found:
        assert entity.text == phrase.text[entity.start : entity.end]
        assert entity.additional_info or entity.value == entity.text


def test_the_page_shows_the_starred_phrases():
    shown_table = TABLE.search(PAGE.read_text(encoding="utf-8"))[0]
    assert shown_table == table(), "Run: python -m tests.plugins.values.phrasebook"


@pytest.mark.parametrize(
    ("text", "time_of_day"),
    [
        ("next week at 5", "17:00"),
        ("in April in the morning", {"from": "04:00", "to": "12:00"}),
        ("this weekend from 2 to 4pm", {"from": "14:00", "to": "16:00"}),
        ("next month before 10am", {"from": None, "to": "10:00"}),
    ],
)
def test_a_period_keeps_the_time_of_day_that_was_said_with_it(text, time_of_day):
    (entity,) = entities(text)
    assert entity.additional_info["time_of_day"] == time_of_day
