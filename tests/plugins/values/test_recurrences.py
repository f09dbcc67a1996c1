"""A recurring time's value and its rule agree, by dateutil's reading of RFC 5545."""

from datetime import datetime, timedelta
from random import Random

import pytest
from dateutil.rrule import rrulestr

from tests.plugins.values.phrasebook import NOW, entities


@pytest.mark.parametrize(
    "text",
    [
        "every weekday at 7am",
        "every Tuesday and Saturday at 6:30pm",
        "daily at 8am and 8pm",
        "every day at noon except on weekends",
        "the 31st of every month at 9am",
        "the last day of each month at 5pm",
        "the second Friday of every month at 10am",
        "the last business day of every month at 4pm",
        "every year on February 29 at 9am",
    ],
)
def test_the_value_is_the_first_occurrence_of_the_rule(text):
    random = Random(text)
    for _ in range(20):
        now = NOW + timedelta(minutes=random.randrange(2 * 365 * 24 * 60))
        (entity,) = entities(text, now=now)
        rule = rrulestr(entity.additional_info["recurrence"], dtstart=now.replace(hour=0, minute=0))
        assert datetime.fromisoformat(entity.value) == rule.after(now), now


def test_a_rule_ends_where_the_phrase_says():
    (entity,) = entities("every day at 8am for two weeks")
    assert rrulestr(entity.additional_info["recurrence"], dtstart=datetime.fromisoformat(entity.value)).count() == 14


def test_a_rule_in_another_zone_names_it():
    (entity,) = entities("every Monday at 9am PST")
    assert entity.value == "2027-03-15T17:00:00.000+01:00"
    assert entity.additional_info["recurrence"] == "FREQ=WEEKLY;BYDAY=MO;BYHOUR=9;BYMINUTE=0"
    assert entity.additional_info["timezone"] == "America/Los_Angeles"


def test_the_next_occurrence_is_ahead_although_the_past_is_preferred():
    assert entities("every Monday", flags=("past",))[0].value.startswith("2027-03-15")
