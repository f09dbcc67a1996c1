import pytest

import nlupipe
from nlupipe import NlupipeError
from tests.bots import bot, data, found

INTENTS = {
    "pay": ["send some money", "make a payment", "pay someone", "I want to transfer 20 dollars"],
    "deliver": ["deliver it to my house", "ship the parcel", "send it to another address"],
    "greet": ["hello", "good morning"],
}
TYPES = {"payee": "person", "city": "place", "firm": "organization", "street": "address"}
ENTITIES = {name: {"type": kind} for name, kind in TYPES.items()}


@pytest.fixture(scope="module")
def model():
    return bot(INTENTS, {"extends": "default", "entities": ENTITIES})


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("send 20 dollars to Anne-Marie O'Dwyer", [("payee", "Anne-Marie O'Dwyer")]),
        ("pay kwame mensah tomorrow", [("payee", "kwame mensah")]),
        ("what is Priya Nair's number", [("payee", "Priya Nair")]),
        ("ship the parcel to Papua New Guinea", [("city", "Papua New Guinea")]),
        ("I work at Siemens in Munich", [("firm", "Siemens"), ("city", "Munich")]),
        ("deliver it to 18 Bishop's Road, please", [("street", "18 Bishop's Road")]),
        ("make a payment to my landlord", []),
        ("my name is Will Brandt", [("payee", "Will Brandt")]),
        ("give Sven Day access to my account", [("payee", "Sven Day")]),
        ("add june gold as a payee", [("payee", "june gold")]),
        ("send Sarah money", [("payee", "Sarah")]),
        ("call Tom today", [("payee", "Tom")]),
        ("pay electricty", []),
        ("", []),
    ],
)
def test_names_are_found_whole_with_no_annotation(model, text, entities):
    assert found(model.parse(text)) == entities


def test_a_doubtful_word_is_a_person_once_the_bot_has_asked_for_one(model):
    assert found(model.parse("Harmony")) == []
    assert found(model.parse("Harmony", expected_entities=["payee"])) == [("payee", "Harmony")]


def test_a_corrected_name_is_excluded(model):
    assert found(model.parse("send money to Peter, no sorry, Paul")) == [("payee", "Paul")]


def test_the_question_decides_between_two_entities_of_one_type():
    model = bot(INTENTS, {"extends": "default", "entities": {name: {"type": "person"} for name in ("payer", "payee")}})
    assert found(model.parse("it is for Olga Petrova", expected_entities=["payee"])) == [("payee", "Olga Petrova")]


def test_without_the_encoder_a_type_of_name_needs_annotations():
    config = {"extends": "lite", "entities": {"payee": {"type": "person"}}}
    with pytest.raises(NlupipeError, match=r"'payee' has the type 'person'.*extends: default"):
        bot(INTENTS, config)
    annotated = bot(INTENTS | {"pay": ["pay [Ada](payee) now", "send [Tom](payee) money"]}, config)
    assert found(annotated.parse("pay Tom now")) == [("payee", "Tom")]


def test_a_rasa_configs_spacy_entities_are_found(write_files):
    steps = "- name: SpacyNLP\n- name: DIETClassifier\n- {name: SpacyEntityExtractor, dimensions: [PERSON, GPE, LOC]}\n"
    model = nlupipe.train(
        data(INTENTS), write_files({"config.yml": f"language: en\npipeline:\n{steps}"}) / "config.yml"
    )
    result = model.parse("ship the parcel to Olga Petrova in Nairobi")
    assert found(result) == [("PERSON", "Olga Petrova"), ("GPE", "Nairobi")]
    assert {entity.extractor for entity in result.entities} == {"SpacyEntityExtractor"}
