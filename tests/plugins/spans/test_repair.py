import pytest

import nlupipe
from nlupipe import Component, NlupipeError
from tests.bots import bot, data, found


class Marks(Component):
    """Stands in for a tagger that errs in a known way."""

    provides = {"entities"}
    texts: dict[str, str]
    confidence: float = 0.5

    def process(self, message):
        for text, entity in self.texts.items():
            if (start := message.text.find(text)) >= 0:
                message.add_entity(entity, start, start + len(text), confidence=self.confidence, role="tagged")


def marking(texts, intents=None, config=None, confidence=0.5, **other_kinds):
    base = {"extends": "lite", "override": {"CRFTagger": {"name": "Marks", "texts": texts, "confidence": confidence}}}
    training = data(intents or {"say": ["in [Oslo](city)", "by [Acme Inc.](firm)"]}, **other_kinds)
    return nlupipe.train(training, base | (config or {}), plugins=[Marks])


@pytest.mark.parametrize(
    ("marked", "entity", "kept"),
    [
        ("Rome?!", "city", ["Rome"]),
        ('"Rome",', "city", ["Rome"]),
        ("(Rome)", "city", ["Rome"]),
        ("Halle (Saale)", "city", ["Halle (Saale)"]),
        ("*Rome*", "city", ["Rome"]),
        ("Rome👍🏽", "city", ["Rome"]),
        ("-4", "city", ["-4"]),
        ("Initech Inc.", "firm", ["Initech Inc."]),
        ("...", "city", []),
    ],
)
def test_stray_punctuation_is_trimmed(marked, entity, kept):
    assert [span.value for span in marking({marked: entity}).parse(f"to {marked} now").entities] == kept


def test_the_taggers_type_and_role_win_over_a_lookup():
    (entity,) = marking({"Paris": "firm"}, lookup={"city": ["Paris"]}).parse("by Paris").entities
    assert (entity.entity, entity.role) == ("firm", "tagged")


def test_a_lookup_corrects_the_edges_of_a_span_that_the_tagger_cut_short():
    (entity,) = marking({"York": "city"}, lookup={"city": ["New York"]}).parse("in New York").entities
    assert (entity.text, entity.value, entity.role) == ("New York", "New York", "tagged")


def test_of_two_taggers_the_surer_one_wins():
    surer = {"name": "Marks", "id": "surer", "texts": {"York Times": "firm"}, "confidence": 0.9, "before": "SpanRepair"}
    assert found(marking({"New York": "city"}, config={"add": [surer]}).parse("New York Times")) == [
        ("firm", "York Times")
    ]


@pytest.mark.parametrize(("count", "entities"), [(5, [("city", "Oslo")]), (120, [])])
def test_only_a_well_known_intent_forbids_the_slots_that_it_never_showed(count, entities):
    intents = {"fly": ["fly to [Rome](city)"], "play": [f"play track {number}" for number in range(count)]}
    assert found(marking({"Oslo": "city"}, intents).parse("play track Oslo")) == entities


def test_declared_intents_limit_a_slot():
    intents = {"fly": ["fly to [Rome](city)"], "play": ["play a song"]}
    model = marking({"Oslo": "city"}, intents, {"entities": {"city": {"intents": ["fly"]}}})
    assert [found(model.parse(text)) for text in ("fly to Oslo", "play a song by Oslo")] == [[("city", "Oslo")], []]
    with pytest.raises(NlupipeError, match=r"'fli', which is no intent\. Did you mean 'fly'"):
        bot(intents, {"extends": "lite", "entities": {"city": {"intents": ["fli"]}}})


def test_a_slot_whose_examples_are_emoji_keeps_any_emoji():
    assert found(marking({"🎉": "sign"}, {"react": ["add [👍](sign)"]}).parse("add 🎉")) == [("sign", "🎉")]


def test_a_span_that_lists_matches_of_its_regex_is_one_entity_for_each():
    model = marking({"A-1,B-22": "ref"}, {"find": ["find [C-3](ref)"]}, regex={"ref": [r"[A-Z]-\d+"]})
    assert found(model.parse("find A-1,B-22")) == [("ref", "A-1"), ("ref", "B-22")]
