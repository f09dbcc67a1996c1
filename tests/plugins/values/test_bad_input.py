"""No text raises, and what is reported is well formed."""

import json
from datetime import datetime
from random import Random

import pytest

from nlupipe import Context, Message
from nlupipe_plugins.values.steps.components import TypedEntities, ValueNormalizer
from nlupipe_plugins.values.steps.declared import TYPES, TypedEntity
from tests.plugins.values.phrasebook import BERLIN, NOW, entities, phrases

ODD_WORDS = ["0", "00", "31", "99999", "1/0", "0000-00-00", "9999-12-31T23:59-12:00", "²", "१२:३०", "İ", "\u0301", "\0"]


@pytest.mark.parametrize("kind", TYPES)
@pytest.mark.parametrize("number", ["9" * 5000, "1" + ",000" * 1666, "0." + "3" * 5000, "9" * 25])
def test_a_huge_number_keeps_its_text(kind, number):
    for text in (number, f"${number}", f"in {number} days", f"{number}th", f"{number} km"):
        assert entities(text, kind) == []
        (tagged,) = entities(text, kind, flags=("tagged",))
        assert (tagged.value, tagged.additional_info) == (text, None)


@pytest.mark.parametrize("piece", ["1-", "every 2 ", "a@a.", "http://a(", "the day after ", "million ", "hundert"])
def test_a_long_repetition_does_not_hide_what_follows(piece):
    text = piece * (3000 // len(piece)) + ". Then 2027-04-05"
    found = entities(text, language="de" if piece == "hundert" else "en")
    assert found[-1].text == "2027-04-05"


@pytest.mark.parametrize("year", [1, 9999])
def test_the_ends_of_the_calendar_give_no_value(year):
    text = "last year" if year == 1 else "next year"
    assert entities(text, now=datetime(year, 6, 1, tzinfo=BERLIN)) == []


@pytest.mark.parametrize("language", ["km", "sw", "en-EU", "zh-Hant-TW", "es-419"])
def test_a_language_that_the_libraries_know_only_in_part_still_loads(language):
    assert entities("2027-04-05", language=language)[0].value.startswith("2027-04-05")


def test_an_unknown_language_still_reads_digits():
    assert entities("2027-04-05", language="xx")[0].value.startswith("2027-04-05")
    assert entities("qapla", language="xx", flags=("tagged",))[0].value == "qapla"


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "nl", "pt", "ru", "zh"])
def test_shuffled_phrases_give_well_formed_entities(language):
    random = Random(language)
    sentences = [phrase.text.split() for phrase in phrases() if phrase.language == language]
    slots = {kind: TypedEntity(kind) for kind in TYPES} | {"tagged": TypedEntity("time", annotated=True, whole=True)}
    normalizer = ValueNormalizer().with_state(TypedEntities(language, slots))
    for _ in range(600 if language == "en" else 250):
        words = [word for sentence in random.sample(sentences, 3) for word in sentence[random.randrange(2) :]]
        text = " ".join(random.choice(ODD_WORDS) if random.random() < 0.1 else word for word in words) + "."
        message = Message(text, Context(NOW, BERLIN))
        if random.random() < 0.3:
            message.add_entity("tagged", *sorted(random.sample(range(len(text) + 1), 2)))
        normalizer.process(message)
        end = 0
        for entity in sorted((e for e in message.entities if e.additional_info), key=lambda e: e.start):
            assert entity.start >= end, text
            assert entity.text == text[entity.start : entity.end]
            json.dumps(entity.additional_info, allow_nan=False)
            end, value = entity.end, entity.value
            if isinstance(value, dict) and isinstance(value["from"], str) and value["to"]:
                assert datetime.fromisoformat(value["from"]) < datetime.fromisoformat(value["to"]), text
