"""Each stage is replaced by a stranger's small step, and the other built-ins still do their work."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date

import numpy as np
import pytest

import nlupipe
from nlupipe import Component, Intent, Match, Token
from nlupipe.testing import check_component
from tests.bots import data

INTENTS = {
    "fly": [
        "fly to [Oslo](city) [tomorrow](day)",
        "fly me to [Lima](city) on [Friday](day)",
        "book a flight to [Rome](city)",
        "I want to fly to [NYC](city:New York) [today](day)",
        "a flight to [Bergen](city) please",
    ],
    "cancel": ["cancel my booking", "cancel booking [ZK-12](code)", "please cancel [ZK-40](code)", "cancel it"],
    "inform": ["[Oslo](city)", "[Lima](city)"],
}
DATA = data(INTENTS, lookup={"city": ["St. Louis", "Baden-Baden"]}, regex={"code": [r"ZK-\d+"]})
NOW = {"reference_time": "2027-03-10T09:00", "timezone": "UTC"}


class Spaces(Component):
    provides = {"tokens"}

    def process(self, message):
        message.tokens = [Token(m[0], m.start(), m.end(), m[0].lower()) for m in re.finditer(r"\S+", message.text)]


class HashedWords(Component):
    requires = {"tokens"}
    provides = {"features"}

    def process(self, message):
        buckets = [sum(token.lower.encode(errors="replace")) % 256 for token in message.tokens]
        counts = np.bincount(np.array(buckets, int), minlength=256).astype(np.float32)
        message.dense[self.id] = counts / max(1.0, float(np.linalg.norm(counts)))


class Neighbours(Component):
    requires = {"tokens"}
    provides = {"token_features"}

    def process(self, message):
        words = ["^", *(token.lower for token in message.tokens)]
        message.token_features[self.id] = [[f"is {word}", f"after {words[at]}"] for at, word in enumerate(words[1:])]


@dataclass
class Words:
    by_name: dict[str, set[str]]


class SharedWords(Component[Words]):
    requires = {"tokens"}
    provides = {"intent"}

    def fit(self, training) -> Words:
        words = {intent: set() for intent in training.data.intents}
        for example, message in training:
            words[example.intent].update(token.lower for token in message.tokens)
        return Words(words)

    def process(self, message):
        shared = Counter(
            {name: 0.1 + sum(t.lower in own for t in message.tokens) ** 3 for name, own in self.state.by_name.items()}
        )
        message.ranking = [Intent(name, count / shared.total()) for name, count in shared.most_common()]


class KnownValues(Component[Words]):
    requires = {"tokens"}
    provides = {"entities"}

    def fit(self, training) -> Words:
        return Words({entity: set(texts) for entity, texts in training.facts.values.items()})

    def process(self, message):
        for token in message.tokens:
            for entity, values in self.state.by_name.items():
                if token.text in values:
                    message.add_entity(entity, token.start, token.end, extractor=self.id)


class Paydays(Component):
    provides = {"matches"}
    entity_keys = {"type"}

    def process(self, message):
        for found in re.finditer("payday", message.text):
            message.matches.append(Match(*found.span(), "time", "value", date(2027, 3, 25)))


class Threshold(Component):
    requires = {"intent"}
    provides = {"verdict"}

    def process(self, message):
        message.in_scope = message.ranking[0].confidence if message.ranking else 0.0
        if message.in_scope < 0.7:
            message.reject("unsure")


SWAPS = {
    "Tokenizer": Spaces,
    "NGramFeaturizer": HashedWords,
    "LexicalFeaturizer": Neighbours,
    "LinearClassifier": SharedWords,
    "CRFTagger": KnownValues,
    "ValueMatcher": Paydays,
    "RejectGate": Threshold,
}


def trained(folder, swapped, base="lite"):
    (folder / "airlines.csv").write_text("id,name\nSK,S.A.S. Nordic\nAF,Air-Fjord\n")
    entities = {"day": {"type": "time"}, "airline": {"catalog": str(folder / "airlines.csv")}}
    config = {
        "extends": base,
        "entities": entities,
        "override": {own: {"name": SWAPS[own].__name__} for own in swapped},
    }
    plugins = [SWAPS[own] for own in swapped]
    return nlupipe.load(nlupipe.train(DATA, config, plugins=plugins).save(folder / "bot.tar.gz"), plugins)


def values(result):
    return {entity.entity: entity.id or entity.value for entity in result.entities}


@pytest.mark.parametrize("swapped", [*([step] for step in SWAPS), list(SWAPS)], ids=[*SWAPS, "all"])
def test_the_other_steps_still_do_their_work(tmp_path, swapped):
    model = trained(tmp_path, swapped)
    result = model.parse("I want to fly to St. Louis on Monday", **NOW)
    assert result.intent.name == "fly"
    assert values(result) == {"city": "St. Louis", "day": "2027-03-15T00:00:00.000+00:00"}
    assert values(model.parse("please fly me to NYC")) == {"city": "New York"}
    assert values(model.parse("fly to Lima with S.A.S. Nordic"))["airline"] == "SK"
    assert values(model.parse("book a flight to Rome with Air-Fjrod"))["airline"] == "AF"
    result = model.parse("please cancel booking ZK-77")
    assert (result.intent.name, values(result)) == ("cancel", {"code": "ZK-77"})
    result = model.parse("Baden-Baden", expected_entities=["city"])
    assert (result.intent.name, values(result)) == ("inform", {"city": "Baden-Baden"})
    assert model.parse("zxqv wvkj").rejected


def test_another_tokenizer_still_lets_clauses_be_cut(tmp_path):
    result = trained(tmp_path, ["Tokenizer"], "multi").parse("book a flight to Lima and please cancel my booking")
    assert [intent.name for intent in result.intents] == ["fly", "cancel"]


def test_another_matcher_feeds_the_normalizer(tmp_path):
    result = trained(tmp_path, ["ValueMatcher"]).parse("fly to Oslo payday", **NOW)
    assert values(result) == {"city": "Oslo", "day": "2027-03-25T00:00:00.000+00:00"}


@pytest.mark.parametrize("step", SWAPS.values())
def test_each_of_them_conforms(step):
    check_component(step, texts=["payday"])
