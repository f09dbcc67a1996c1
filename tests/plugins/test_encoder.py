import logging
import os
import subprocess
import sys

import pytest

import nlupipe
from nlupipe import Component, Message
from nlupipe_plugins.encoder import adapter
from tests.bots import RESTAURANT, bot, data, found

SHOP = {
    "refund": ["I want my money back", "refund my purchase", "reimburse me"],
    "delivery": ["where is my parcel", "when does the package arrive", "track the shipment"],
}


@pytest.fixture(scope="module")
def restaurant():
    return nlupipe.train(RESTAURANT / "data", "default")


def offline(*arguments, cache):
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(cache), "NLUPIPE_CACHE": str(cache)}
    command = [sys.executable, "-m", "nlupipe", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, cwd=cache)


def test_it_knows_words_that_training_never_showed():
    assert bot(SHOP, "default").parse("has the courier left yet").guesses[0].name == "delivery"


def test_a_typo_is_read_as_the_bots_word(restaurant):
    result = restaurant.parse("cancle my resevation for Friday")
    assert (result.intent.name, found(result)) == ("cancel_booking", [("time", "Friday")])
    assert result.in_scope > 0.9 * restaurant.parse("cancel my reservation for Friday").in_scope


def test_an_entity_at_the_end_of_a_long_text_is_found(restaurant):
    text = "we had a lovely time and it was very nice. " * 225 + "Now book a table in Camden"
    assert found(restaurant.parse(text))[-1] == ("branch", "Camden")


def test_training_again_loading_and_batching_change_no_answer(restaurant, tmp_path):
    texts = [example.text for example in nlupipe.load_data(RESTAURANT / "tests").examples] + ["", " ", "🍕", "\ud800"]
    moment = {"reference_time": "2027-03-10T12:00:00+00:00"}
    alone = [restaurant.parse(text, **moment) for text in texts]
    assert restaurant.parse_many(texts, **moment) == alone
    assert nlupipe.load(restaurant.save(tmp_path / "bot.tar.gz")).parse_many(texts, **moment) == alone
    assert nlupipe.train(RESTAURANT / "data", "default").parse_many(texts, **moment) == alone


def test_a_saved_model_needs_no_network(restaurant, tmp_path):
    restaurant.save(tmp_path / "models/bot.tar.gz")
    assert "talk_to_human" in offline("parse", "let me speak to a person", cache=tmp_path).stdout


def test_a_failed_download_names_lite(tmp_path):
    done = offline("train", "-u", RESTAURANT / "data", cache=tmp_path)
    assert done.returncode == 2
    assert "cannot download the encoder" in done.stderr
    assert "-c lite" in done.stderr
    assert not list(tmp_path.glob("models/*"))


GERMAN = {
    "erstattung": ["ich möchte mein Geld zurück", "bitte erstatten Sie meinen Einkauf", "Betrag zurückzahlen"],
    "lieferung": ["wo bleibt mein Paket", "wann kommt meine Bestellung", "Sendung verfolgen bitte"],
}


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_english_encoder_is_left_out_of_a_german_bot_whatever_its_code(language, caplog, monkeypatch):
    if language == "de":
        monkeypatch.setitem(sys.modules, "torch", None)
    with caplog.at_level(logging.INFO):
        model = bot(GERMAN, {"extends": "default", "language": language})
    assert "-c multilingual" in caplog.text
    assert model.parse("wann kommt das Paket") == bot(GERMAN).parse("wann kommt das Paket")


@pytest.mark.parametrize(("intents", "is_english"), [(GERMAN, False), (SHOP, True)])
def test_a_bot_in_another_language_gets_the_other_encoder(intents, is_english, tiny_bert):
    model = bot(intents, {"language": "de", "override": {"SentenceEncoder": {"other_languages": tiny_bert}}})
    (report,) = [step for step in model.parse("Paket", explain=True).explanation if step.step == "SentenceEncoder"]
    assert ("vector of 384 (SentenceEncoder)" in report.added) == is_english


def test_asking_for_an_inner_layer_that_is_not_there_is_an_error(tiny_bert):
    with pytest.raises(nlupipe.NlupipeError, match=r"no inner layer.*Remove 'inner_layer'"):
        bot(SHOP, {"override": {"SentenceEncoder": {"model": tiny_bert, "file": None, "inner_layer": True}}})


class Listening(Component):
    uses = {"cues"}
    provides = {"heard"}

    def process(self, message: Message) -> None:
        if cues := message.cues:
            people = cues.tokens.kinds["person"].sum(axis=1) > 0.5
            words = [token.text for token, is_person in zip(message.tokens, people, strict=True) if is_person]
            message.extra["heard"] = [[act for act, chance in cues.sentence.acts.items() if chance > 0.5], words]


def heard(text, **options):
    config = {"pipeline": [{"name": "Tokenizer"}, {"name": "SentenceEncoder", **options}, {"name": "Listening"}]}
    return nlupipe.train(data(SHOP), config, plugins=[Listening]).parse(text).extra.get("heard")


@pytest.mark.parametrize(
    ("text", "act", "person"),
    [
        ("yes please", "affirm", []),
        ("my name is Rosa Delgado", "inform", ["Rosa", "Delgado"]),
        ("on friday", "inform", []),
    ],
)
def test_a_plugin_reads_cues_that_the_bots_examples_never_showed(text, act, person):
    acts, words = heard(text)
    assert act in acts
    assert "goodbye" not in acts
    assert words == person


def test_without_the_adapter_there_are_no_cues():
    assert heard("yes, that works", adapter=False) is None


def test_the_adapter_is_within_its_size():
    assert adapter.FILE.stat().st_size <= 5_000_000
