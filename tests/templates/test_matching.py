import tarfile

import pytest
import yaml

import nlupipe
from nlupipe.evaluation import cross_validate
from tests.toys import cli, in_scratch_folder, write  # noqa: F401

NLU = """nlu:
- intent: dim
  templates: |
    - (dim|set) [the] {room} light[s] to {level} [percent]
    - make it (darker|brighter) [in the {room}]
- intent: fly
  templates: |
    - a flight (from {city:from};to {city:to})
    - i need to get to {city:to} for {event}
  examples: |
    - tickets for the [summer fair](event)
- intent: busy
  templates: |
    - block my calendar from {when:from} to {when:to}
    - my private secret sentence
- intent: clean
  templates: |
    - clean (both|all) {room}[s]
    - make it darker in the kitchen (now|today)
    - make it [nice and] {room}
  examples: |
    - make it brighter
- intent: tidy
  templates: |
    - make it nice and {room}
    - tidy [up] [the] {room}
- lookup: room
  examples: |
    - kitchen
    - living room
    - Küche
- synonym: living room
  examples: |
    - lounge
"""
CONFIG = """extends: lite
entities:
  level: {type: number}
  when: {type: time}
  city: {catalog: cities.csv}
"""
FILES = {"data/nlu.yml": NLU, "config.yml": CONFIG, "cities.csv": "id,name\nROM,Rome\nOSL,Oslo\nNYC,New York\n"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    for name, content in FILES.items():
        write(folder / name, content)
    nlupipe.train(folder / "data", folder / "config.yml").save(folder / "model.tar.gz")
    return folder


@pytest.fixture(scope="module")
def model(folder):
    return nlupipe.load(folder / "model.tar.gz")


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ("Dim the LOUNGE lights to 37 percent!", "dim", [("room", None, "living room"), ("level", None, 37)]),
        ("set  ku\u0308che light, to -1.5", "dim", [("room", None, "Küche"), ("level", None, -1.5)]),
        ("a flight to new york from Oslo", "fly", [("city", "to", "New York"), ("city", "from", "Oslo")]),
        ("I need to get to Rome for summer fair", "fly", [("city", "to", "Rome"), ("event", None, "summer fair")]),
        ("clean both kitchens", "clean", [("room", None, "kitchen")]),
        ("make it darker in the kitchen now", "clean", []),
    ],
)
def test_a_match_gets_the_templates_intent_and_just_its_entities(model, text, intent, entities):
    result = model.parse(text)
    assert (result.intent.name, result.intent.confidence) == (intent, 1.0)
    assert [(entity.entity, entity.role, entity.value) for entity in result.entities] == entities
    assert {entity.extractor for entity in result.entities} <= {"TemplateMatcher"}


def test_a_template_takes_a_phrase_apart_that_is_one_value_otherwise(model):
    result = model.parse("block my calendar from 3 to 5pm", reference_time="2027-03-01T08:00", timezone="UTC")
    assert [(one.role, one.value[11:16]) for one in result.entities] == [("from", "15:00"), ("to", "17:00")]


def test_other_wording_is_understood_from_the_examples(model):
    result = model.parse("please set my kitchen lights to 20")
    assert result.intent.name == "dim"
    assert {entity.entity: entity.value for entity in result.entities} == {"room": "kitchen", "level": 20}


@pytest.mark.parametrize(
    "text",
    ["dim the attic lights to 5", "dim the kitchen lights to 5 tomorrow", "make it nice and lounge", "dim 1 " * 1600],
)
def test_an_unknown_value_spare_words_or_two_intents_make_no_match(model, text):
    assert "TemplateMatcher" not in {entity.extractor for entity in model.parse(text).entities}


def test_a_written_example_holds_over_a_template(model):
    assert model.parse("make it brighter").intent.name == "clean"


def test_the_archive_holds_no_sentence_of_a_template(folder, model):
    assert model.parse("My private secret sentence.").intent.confidence == 1.0
    with tarfile.open(folder / "model.tar.gz") as archive:
        files = {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}
    assert not any(
        b"block my calendar" in content or b"private secret sentence" in content for content in files.values()
    )
    [state] = (content for name, content in files.items() if "TemplateMatcher" in name)
    assert b"secret" not in state
    assert b"summer" not in state


def test_cross_validation_never_tests_a_template_that_it_trained_on(folder):
    outcomes = cross_validate(folder / "data", folder / "config.yml", folds=2).outcomes
    held_out = [one for one in outcomes if one.example.text.startswith(("block", "a flight"))]
    assert held_out
    assert all(entity.extractor != "TemplateMatcher" for one in held_out for entity in one.result.entities)


def test_convert_writes_the_examples_or_keeps_the_templates_where_rasa_ignores_them(in_scratch_folder):  # noqa: F811
    for name, content in FILES.items():
        write(name, content)
    assert cli("data", "convert", "--out", "made.yml").exit_code == 0
    made = nlupipe.load_data("made.yml")
    assert not made.templates
    assert "a flight from" in "".join(example.text for example in made.examples)
    assert cli("data", "convert", "--out", "kept.yml", "--keep-templates").exit_code == 0
    assert nlupipe.load_data("kept.yml").templates == nlupipe.load_data("data").templates
    with open("kept.yml", encoding="utf-8") as kept:
        assert not any("templates" in item for item in yaml.safe_load(kept)["nlu"])
