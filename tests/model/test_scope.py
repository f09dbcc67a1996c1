"""What one request allows, brings and expects holds for it alone."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from nlupipe import NlupipeError
from nlupipe.model.request import MAX_REQUEST_NAMES
from tests.bots import bot, found, lite
from tests.toys import cli

FROM, TO = '{"entity": "account", "role": "from"}', '{"entity": "account", "role": "to"}'
INTENTS = {
    "pay": [
        "pay [Ida](payee) now",
        "send money to [Omar](payee)",
        "pay the bill of [Acme](payee)",
        "pay [Lena](payee)",
    ],
    "move": [f"move it from [savings]{FROM} to [checking]{TO}", f"move cash from [checking]{FROM} to [savings]{TO}"],
    "inform": [f"[savings]{FROM}", f"from [checking]{FROM}", f"to [savings]{TO}"],
    "greet": ["hello", "good morning"],
}
PAYEES = {"payee": [{"id": 7, "name": "Brightwater Gym", "aliases": ["the gym"], "iban": "X1"}, "Mum", "Bill"]}
STAGES = [{"steps": [{"name": name} for name in ("LinearClassifier", "LexicalFeaturizer", "CRFTagger")]}]


@pytest.fixture(scope="module", params=["lite", "cascade", "catalog"])
def model(request):
    config = {"extends": "lite"}
    if request.param == "cascade":
        config["override"] = {
            "LinearClassifier": {"name": "Cascade", "stages": STAGES},
            "CRFTagger": None,
            "LexicalFeaturizer": None,
        }
    elif request.param == "catalog":
        config["entities"] = {"payee": {"catalog": "lookup"}}
    return bot(INTENTS, config, lookup={"payee": ["Acme"]} if request.param == "catalog" else {})


def ids(result):
    return [(entity.id, entity.value) for entity in result.entities if entity.id]


def test_another_intent_is_rejected_and_not_forced(model):
    result = model.parse("hello", allowed_intents=["pay"])
    assert (result.intent.name, result.rejected, result.guesses[0].name) == ("nlu_fallback", "not allowed", "greet")
    assert model.parse("/greet", allowed_intents=["pay"]).rejected
    assert model.parse("hello", allowed_intents=[]).rejected
    assert not model.parse("hello", allowed_intents=["pay", "greet"]).rejected
    assert not model.parse("hello").rejected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("send money to brightwater gym", [("7", "Brightwater Gym")]),
        ("pay Brightwatr Gym now", [("7", "Brightwater Gym")]),
        ("pay the gym", [("7", "Brightwater Gym")]),
        ("pay mum", [("Mum", "Mum")]),
        ("pay the bill of mum", [("Mum", "Mum")]),
        ("send money to Bill", [("Bill", "Bill")]),
    ],
)
def test_a_request_brings_its_own_names(model, text, expected):
    assert ids(model.parse(text, catalogs=PAYEES)) == expected
    assert ids(model.parse(text)) == []


def test_a_name_that_stands_twice_is_not_ambiguous(model):
    assert ids(model.parse("pay mum", catalogs={"payee": ["Mum", "Mum"]})) == [("Mum", "Mum")]


def test_a_name_that_the_tagger_misses_gets_its_role():
    model = bot(INTENTS, lite(CRFTagger=None))
    result = model.parse("move it from rainy day to new car", catalogs={"account": ["Rainy Day", "New Car"]})
    assert result.to_dict()["slots"] == {"account.from": "Rainy Day", "account.to": "New Car"}


def test_nothing_of_one_request_reaches_another(model):
    def row(user):
        names = {"payee": [{"id": str(user % 3), "name": "Quill Street Dental", "iban": user}]}
        return model.parse("pay Quill Street Dental", catalogs=names).slots["payee"]

    with ThreadPoolExecutor(4) as pool:
        rows = list(pool.map(row, range(60)))
    assert rows == [{"id": str(user % 3), "name": "Quill Street Dental", "iban": user} for user in range(60)]


@pytest.mark.parametrize(
    ("catalogs", "problem"),
    [
        (["Mum"], "must map entities"),
        ({"payee": "Mum"}, "must be a list"),
        ({"payee": ["Mum", {"id": 1}]}, "entry 2 .* needs a name"),
        ({"payee": [{"name": "Mum", "aliases": "Ma"}]}, "aliases in a list"),
        ({"payee": [{"id": [1], "name": "Mum"}]}, "An id is a text or a number"),
        ({"payee": ["x"] * (MAX_REQUEST_NAMES + 1)}, "over 10,000 names"),
    ],
)
def test_bad_catalogues_are_explained(model, catalogs, problem):
    with pytest.raises(NlupipeError, match=problem):
        model.parse("hello", catalogs=catalogs)


@pytest.mark.parametrize(
    ("text", "asked", "slot"),
    [
        ("checking", "account.to", "account.to"),
        ("savings", "account.to", "account.to"),
        ("savings", "account.from", "account.from"),
        ("from savings", "account.to", "account.from"),
    ],
)
def test_an_answer_takes_the_role_that_was_asked_for_unless_it_names_one(model, text, asked, slot):
    result = model.parse(text, expected_entities=[asked])
    assert list(result.slots) == [slot], found(result)


def test_the_command_takes_the_same(tmp_path):
    archive = str(bot(INTENTS).save(tmp_path / "bot.tar.gz"))
    (tmp_path / "names.yml").write_text("payee: [{id: 007, name: Mum}]")
    flags = [
        "--json",
        "--allow",
        "pay",
        "--allow",
        "inform",
        "--expect",
        "account.to",
        "--catalogs",
        str(tmp_path / "names.yml"),
    ]
    paid, greeted, told = map(
        json.loads, cli("parse", "-m", archive, *flags, "pay mum now", "hello", "checking").stdout.splitlines()
    )
    assert (paid["entities"][0]["id"], greeted["rejected"], told["slots"]) == (
        "007",
        {"reason": "not allowed"},
        {"account.to": "checking"},
    )
