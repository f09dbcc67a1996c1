"""Catalogues in whole bots: everyday words, lookups, other steps' spans, and a new catalogue in an old model."""

from pathlib import Path

import pytest
from click.testing import CliRunner

import nlupipe
from nlupipe.cli import main
from nlupipe.evaluation import evaluate

TRAVEL = Path(__file__).parents[3] / "examples" / "travel"
CITIES = "id,name\nLIS,Lisbon\nNCE,Nice\nSPU,Split\nOF,Of\nAMA,Aman\nLON,London\nNYC,New York\nLGB,Long Beach\n"
BARE = """\
nlu:
  - intent: fly
    examples: |
      - I want to fly to Lisbon
      - book a flight to London please
      - fly to New York tomorrow
  - intent: chat
    examples: |
      - hello there
      - thanks a lot
"""


@pytest.fixture
def train(write_files):
    def trained(entities, data=BARE, **files):
        named = {name.replace("_", "."): text for name, text in files.items()}
        config = f"extends: lite\nentities: {entities}\n"
        folder = write_files({"bot/config.yml": config, "nlu.yml": data} | {f"bot/{k}": v for k, v in named.items()})
        return nlupipe.train(folder / "nlu.yml", folder / "bot/config.yml")

    return trained


def found(model, text, **request):
    return [(entity.text, entity.id) for entity in model.parse(text, **request).entities]


def test_an_entity_that_is_never_annotated_is_found_anywhere_but_not_in_everyday_words(train):
    model = train("{city: {catalog: cities.csv}}", cities_csv=CITIES)
    assert found(model, "is lisbon far from long beach") == [("lisbon", "LIS"), ("long beach", "LGB")]
    assert found(model, "how warm is Lisbn") == [("Lisbn", "LIS")]
    assert found(model, "how warm is Nice in May") == [("Nice", "NCE")]
    assert found(model, "can I fly to long beech") == [("long beech", "LGB")]
    assert found(model, "can I fly to nice") == [("nice", "NCE")]
    for text in [
        "have a nice day",
        "Nice to meet you",
        "I want to split the bill",
        "a man of means",
        "HAVE A NICE DAY",
    ]:
        assert found(model, text) == []
    for longer in ["New London", "London Colneyford", "Brindlemere-Lisbon", "Brindlemere Lisbn"]:
        assert found(model, f"how warm is {longer}") == []


def test_an_everyday_word_is_a_name_when_the_bot_has_asked_for_one(train):
    model = train("{city: {catalog: cities.csv}}", cities_csv=CITIES)
    assert found(model, "nice") == []
    assert found(model, "nice", expected_entities=["city"]) == [("nice", "NCE")]
    assert found(model, "nice, make it Lisbon", expected_entities=["city"]) == [("Lisbon", "LIS")]
    assert found(model, "I can think of no place", expected_entities=["city"]) == []


@pytest.mark.parametrize("spell", [str.lower, str.title])
def test_a_catalogue_of_things_finds_its_everyday_words(train, spell):
    data = "nlu:\n- intent: buy\n  examples: |\n    - I need milk\n    - add bread\n    - some cheese please\n"
    things = "id,name\n" + "".join(f"{name},{spell(name)}\n" for name in ("milk", "bread", "cheese", "butter", "egg"))
    model = train("{food: {catalog: food.csv}}", data, food_csv=things)
    assert found(model, "do you sell butter or eggs") == [("butter", "butter"), ("eggs", "egg")]


def test_a_listed_name_corrects_the_edges_of_a_span_and_keeps_an_unlisted_longer_name_whole(train):
    data = (
        BARE.replace("Lisbon", "[Lisbon](city)") + "  - regex: city\n    examples: |\n      - (?<=fly to )\\w+ \\w+\n"
    )
    model = train("{city: {catalog: cities.csv}}", data, cities_csv=CITIES + "RIO,Rio de Janeiro\n")
    assert found(model, "I want to fly to rio de janeiro") == [("rio de janeiro", "RIO")]
    assert found(model, "I want to fly to Lisbon please") == [("Lisbon", "LIS")]
    assert found(model, "I want to fly to East London") == [("East London", None)]


def test_the_number_in_a_name_is_no_quantity(train):
    model = train("{phone: {catalog: phones.csv}, count: {type: number}}", phones_csv="id,name\nP15,iPhone 15\n")
    assert found(model, "send me 2 of the iphone 15") == [("2", None), ("iphone 15", "P15")]


def test_a_listed_name_inside_another_model_is_not_found(train):
    model = train("{phone: {catalog: phones.csv}}", phones_csv="id,name,aliases\nP15,iPhone 15,iPhone\n")
    assert found(model, "do you sell the iPhone") == [("iPhone", "P15")]
    assert found(model, "do you sell the iPhone 14") == found(model, "do you sell the iPhone 15 Pro") == []


def test_lookups_and_synonyms_serve_as_a_catalogue(train):
    data = (
        BARE.replace("Lisbon", "[Lisbon](city)")
        .replace("London", '[the Smoke]{"entity": "city", "value": "London"}')
        .replace("New York", "[New York](city)")
        + "  - lookup: city\n    examples: |\n      - Lisbon\n      - Nice\n      - NYC\n      - Copenhagen\n"
        + "  - synonym: New York\n    examples: |\n      - NYC\n      - Big Apple\n"
    )
    model = train("{city: {catalog: lookup}}", data)
    for said, name in [
        ("copenhagn", "Copenhagen"),
        ("big aple", "New York"),
        ("nyc", "New York"),
        ("london", "London"),
    ]:
        assert found(model, f"I want to fly to {said}") == [(said, name)]
    assert found(model, "hello there nice bot") == []


def test_a_new_catalogue_goes_in_without_retraining(train, tmp_path):
    old = train("{city: {catalog: cities.csv}}", cities_csv=CITIES)
    (tmp_path / "new.csv").write_text("id,name\nOPO,Oporto\nLX,Lisbon\n")
    (tmp_path / "bad.csv").write_text("id,name\nA,Oporto\nA,Lisbon\n")
    text, expected = "fly from Lisbon to Oporto or London", [("Lisbon", "LX"), ("Oporto", "OPO")]
    assert found(old.with_catalog("city", tmp_path / "new.csv"), text) == expected
    assert found(old, text) == [("Lisbon", "LIS"), ("London", "LON")]

    archive = old.save(tmp_path / "models/bot.tar.gz")
    before = archive.read_bytes()

    def run(entity, file, *more):
        return CliRunner().invoke(main, ["catalog", entity, str(tmp_path / file), "-m", str(archive.parent), *more])

    assert "bad.csv:3: the id 'A' already stands on line 2" in run("city", "bad.csv").output
    assert "Did you mean 'city'?" in run("cty", "new.csv").output
    assert run("city", "none.csv").exit_code == 2
    assert run("city", "new.csv", "--out", str(tmp_path / "out")).exit_code == 0
    assert archive.read_bytes() == before
    assert found(nlupipe.load(tmp_path / "out"), text) == expected
    assert run("city", "new.csv").exit_code == 0
    assert found(nlupipe.load(archive), text) == expected


def test_the_steps_do_nothing_in_a_bot_without_catalogues(train):
    steps = [report.step for report in train("{}").parse("fly to Lisbon", explain=True).explanation]
    assert "Tokenizer" in steps
    assert not [step for step in steps if step.startswith("Catalog")]


@pytest.mark.parametrize(
    ("entities", "message"),
    [
        ("{city: {catalog: towns.csv}}", r"config.yml:2: the catalogue of 'city' is missing.*bot.towns.csv"),
        ("{city: {catalog: [a, b]}}", r"config.yml:2: 'catalog' of 'city' must name a file"),
        ("{city: {catalog: lookup}}", r"config.yml:2: .* needs a lookup table named 'city'"),
        ("{city: {catalog: cities.csv, type: time}}", r"config.yml:2: .* both a 'type' and a 'catalog'"),
    ],
)
def test_a_bad_declaration_names_its_line(train, entities, message):
    with pytest.raises(nlupipe.NlupipeError, match=message):
        train(entities, cities_csv=CITIES)


def test_the_travel_bot_gives_roles_ids_and_values(write_files):
    folder = write_files({file.name: file.read_text("utf-8") for file in TRAVEL.glob("*.*")})
    config = folder / "config.yml"
    config.write_text(config.read_text().replace("extends: default", "extends: lite"))
    model = nlupipe.train(TRAVEL / "data", config)
    text = "two tickets from zuerich to san fransisco tomorrow in buisness class for £900"
    result = model.parse(text, reference_time="2027-03-10T14:30:00Z")
    assert result.intent.name == "book_flight"
    assert [(entity.entity, entity.role, entity.id or entity.value) for entity in result.entities] == [
        ("travellers", None, 2),
        ("city", "origin", "ZRH"),
        ("city", "destination", "SFO"),
        ("date", "outbound", "2027-03-11T00:00:00.000+00:00"),
        ("cabin", None, "J"),
        ("budget", None, 900),
    ]
    assert evaluate(model, TRAVEL / "tests").summary["value_accuracy"] >= 0.9


@pytest.mark.parametrize("written", ["Ford Transit", "[Ford Transit](van)"])
def test_an_unlisted_model_of_a_listed_product_gets_no_id(train, written):
    lines = [f"rent a {written}", f"I need a {written} for Monday", f"is the {written} free", f"a {written} minibus"]
    data = f"nlu:\n- intent: rent\n  examples: {lines}\n- intent: chat\n  examples: [hello there, thanks a lot]\n"
    model = train("{van: {catalog: vans.csv}}", data, vans_csv="id,name\nT1,Ford Transit\n")

    def ids(text):
        return [key for _, key in found(model, text) if key]

    for text in ["ford transit connect", "rent a ford transit connect", "I need a Ford Transit Courier for Monday"]:
        assert ids(text) == [], text
    for end in ["", "please", "tomorrow", "minibus", "urgently", "instead", "plz"]:
        assert ids(f"rent a ford transit {end}") == ["T1"], end


def test_a_title_that_goes_on_with_a_capital_is_another_title(train):
    lines = ["reserve [Dune](book)", "put [Emma](book) on hold", "I want to borrow [Dracula](book)"]
    data = f"nlu:\n- intent: reserve\n  examples: {lines}\n- intent: chat\n  examples: [hello there, thanks a lot]\n"
    model = train("{book: {catalog: books.csv}}", data, books_csv="id,name\n1,Dune\n2,Emma\n3,Dracula\n")
    assert not any(key for _, key in found(model, "reserve Dune Messiah"))
    for end in ["", "Monday", "Please", "paperback"]:
        assert ("Dune", "1") in found(model, f"reserve Dune {end}"), end
