import pytest

from tests.bots import bot

INTENTS = {"greet": ["hello", "hi there"], "fly": ["fly to [Rome](city)", "fly to [Oslo](city)"]}


def test_an_unknown_name_is_logged_once_and_changes_no_answer(caplog):
    model = bot(INTENTS)
    caplog.clear()
    for _ in range(2):
        result = model.parse("fly to Rome", expected_intents=["gret"], expected_entities=["citty"])
        assert result.to_dict() == model.parse("fly to Rome").to_dict()
    assert caplog.messages == [
        "expected_intents has 'gret', which the model does not know. Did you mean 'greet'?",
        "expected_entities has 'citty', which the model does not know. Did you mean 'city'?",
    ]


@pytest.mark.parametrize(("extends", "override"), [("lite", {}), ("multi", {"SentenceEncoder": None})])
def test_all_that_a_model_can_answer_is_known(caplog, extends, override):
    override = override | {"ValueNormalizer": {"dimensions": ["email"]}}
    config = {"extends": extends, "entities": {"guests": {"type": "number"}}, "override": override}
    model = bot(INTENTS, config, regex={"code": ["[A-Z]{3}"]}, lookup={"airline": ["KLM"]})
    caplog.clear()
    entities = ["city", "guests", "email", "code", "airline"]
    model.parse_many(["hi"], expected_intents=["fly", "greet+fly", "nlu_fallback"], expected_entities=entities)
    assert caplog.messages == []


def test_requests_cannot_flood_the_log(caplog):
    model = bot(INTENTS)
    caplog.clear()
    model.parse("hi", expected_entities=[f"{number}\n" + "x" * 1000 for number in range(500)])
    assert len(caplog.messages) == 100
    assert all(len(line) < 200 and "\n" not in line for line in caplog.messages)
