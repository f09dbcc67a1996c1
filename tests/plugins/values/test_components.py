import subprocess
import sys

import pytest

import nlupipe

NOW = {"reference_time": "2027-03-10T14:30:00+01:00", "timezone": "Europe/Berlin"}
DATA = """
nlu:
- intent: book
  examples: |
    - book a table for [two](guests) on [friday](when)
    - I want a table [tomorrow at 8pm](when) for [4](guests)
    - reserve for [six](guests) people on [March 3](when)
    - a table for [just me](guests:1) [tonight](when)
    - book it for [tomorrow]{"entity": "when", "value": "2020-01-01T00:00:00.000+01:00"} please
- intent: history
  examples: |
    - what did I spend on [monday](when)
    - show my payments from [June 5](when)
    - list my transactions
- intent: pay
  examples: |
    - pay the [minimum balance](amount-of-money)
    - pay off my [full balance](amount-of-money)
    - pay $100 to my card
"""
ENTITIES = """
entities:
  when: {type: time, prefer: {history: past}}
  guests: {type: number}
  contact: {type: email}
  stay: {type: duration}
"""
NO_TAGGER = "override: {CRFTagger: null, PatternExtractor: null, SpanRepair: null, SynonymMapper: null}"


def train(folder, config):
    (folder / "nlu.yml").write_text(DATA)
    (folder / "config.yml").write_text("extends: lite\n" + config)
    return nlupipe.train(folder / "nlu.yml", folder / "config.yml")


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("values")
    return train(folder, ENTITIES).save(folder / "model.tar.gz")


@pytest.fixture(scope="module")
def model(archive):
    return nlupipe.load(archive)


def values(model, text, **request):
    return [(e.entity, e.text, e.value) for e in model.parse(text, **NOW, **request).entities]


def test_a_few_annotated_dates_teach_others(model):
    assert values(model, "book a table for eleven on the first monday of april") == [
        ("guests", "eleven", 11),
        ("when", "the first monday of april", "2027-04-05T00:00:00.000+02:00"),
    ]


def test_a_value_that_the_tagger_misses_counts_only_in_intents_that_always_annotate_it(tmp_path):
    model = train(tmp_path, ENTITIES + NO_TAGGER)
    assert [found[:2] for found in values(model, "book a table for 3 at 17:45")] == [("when", "17:45")]
    assert values(model, "pay off my card at 17:45") == []


def test_prefer_differs_by_intent(model):
    assert values(model, "book a table on thursday")[0][2].startswith("2027-03-11")
    assert values(model, "what did I spend on thursday")[0][2].startswith("2027-03-04")


def test_a_synonym_gives_a_value_to_words_that_have_none_but_never_freezes_a_date(model):
    assert values(model, "a table for just me tonight")[0] == ("guests", "just me", 1)
    assert values(model, "book it for tomorrow please")[0][2].startswith("2027-03-11")


def test_unannotated_entities_are_found_anywhere_with_ducklings_details(model):
    found = model.parse("list my transactions for an hour and a half to jo@example.com", **NOW).to_dict()["entities"]
    assert [(e["entity"], e["value"], e["extractor"]) for e in found] == [
        ("stay", 5400, "ValueNormalizer"),
        ("contact", "jo@example.com", "ValueNormalizer"),
    ]
    seconds = {"value": 5400, "unit": "second"}
    assert found[0]["additional_info"] == {
        "type": "value",
        "value": 90,
        "unit": "minute",
        "minute": 90,
        "normalized": seconds,
    }


def test_a_bare_answer_fills_the_entity_that_was_asked_for(tmp_path):
    model = train(tmp_path, "entities: {start: {type: time}, end: {type: time}, count: {type: number}}\n" + NO_TAGGER)
    assert values(model, "7") == [("count", "7", 7)]
    assert values(model, "7", expected_entities=["end"]) == [("end", "7", "2027-03-10T19:00:00.000+01:00")]


def test_a_batch_gives_the_same_answers(model):
    texts = ["book a table for 3 on sunday", "", "what did I spend last month", "for 2 hours"]
    assert [r.to_dict() for r in model.parse_many(texts, **NOW)] == [model.parse(t, **NOW).to_dict() for t in texts]


def test_dimensions_are_found_beside_annotated_spans_of_their_name(tmp_path):
    options = "{id: Duckling, dimensions: [amount-of-money, time, duration], locale: en_GB, duckling_ends: true}"
    model = train(tmp_path, f"override: {{ValueNormalizer: {options}}}")
    assert values(model, "pay the minimum balance") == [("amount-of-money", "minimum balance", "minimum balance")]
    money = model.parse("pay $100 to my card").to_dict()["entities"]
    assert [(e["value"], e["extractor"], e["additional_info"]["unit"]) for e in money] == [(100, "Duckling", "$")]
    assert ("duration", "90 minutes", 90) in values(model, "list my transactions for 90 minutes")
    interval = {"from": "2027-05-04T15:00:00.000+02:00", "to": "2027-05-04T18:00:00.000+02:00"}
    assert ("time", "04/05/2027 from 3 to 5pm", interval) in values(model, "04/05/2027 from 3 to 5pm")


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ("{type: numbr}", "Did you mean 'number'?"),
        ("{type: date}", "both have the type 'time'"),
        ("{type: [time]}", "unknown type"),
        ("{type: time, prefer: later}", "Write future or past"),
        ("{type: time, prefer: {histroy: past}}", "Did you mean 'history'?"),
        ("{type: number, prefer: past}", "'prefer' is for times"),
    ],
)
def test_a_bad_declaration_is_named_once_with_its_line(tmp_path, declared, message):
    with pytest.raises(nlupipe.NlupipeError) as error:
        train(tmp_path, f"entities:\n  when: {declared}\n")
    (problem,) = error.value.problems
    assert message in problem.message
    assert problem.location.line == 3


def test_an_unknown_time_zone_is_a_clear_error(model):
    with pytest.raises(nlupipe.NlupipeError, match="unknown time zone 'Mars/Olympus'"):
        model.parse("tomorrow", timezone="Mars/Olympus")


def test_nothing_is_imported_before_it_is_needed(archive, tmp_path):
    untyped = train(tmp_path, "").save(tmp_path / "untyped.tar.gz")
    script = f"""
import sys, nlupipe
nlupipe.load({str(untyped)!r}).parse("book a table tomorrow")
assert "nlupipe_plugins.values.grammar.finder" not in sys.modules
assert nlupipe.load({str(archive)!r}).parse("book a table tomorrow at 8pm").entities[0].additional_info
assert not sys.modules.keys() & {{"dateparser", "babel", "phonenumbers", "holidays", "unicode_rbnf"}}
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("tagger", ["", NO_TAGGER])
@pytest.mark.parametrize("written", ["until [friday](when)", "[until friday](when)"])
def test_an_open_interval_is_a_date_where_the_examples_mark_only_the_date(tmp_path, tagger, written):
    lines = [f"keep it {written}", "renew it for [monday](when)", "extend it to [3 March](when)"]
    (tmp_path / "nlu.yml").write_text(f"nlu:\n- intent: renew\n  examples: {lines}\n")
    (tmp_path / "config.yml").write_text("extends: lite\nentities: {when: {type: time}}\n" + tagger)
    model = nlupipe.train(tmp_path / "nlu.yml", tmp_path / "config.yml")
    date = ("when", "the 20th", "2027-03-20T00:00:00.000+01:00")
    interval = ("when", "until the 20th", {"from": None, "to": "2027-03-21T00:00:00.000+01:00"})
    assert values(model, "keep it until the 20th") == [interval if written.startswith("[") else date]
    if not written.startswith("["):
        assert [value for _, _, value in values(model, "extend it till the 20th")] == [date[2]]


def test_prefer_overrules_the_tense_of_the_examples(tmp_path):
    def may(declared):
        (tmp_path / "nlu.yml").write_text("nlu:\n- intent: spent\n  examples: [what did I spend, what was paid]\n")
        (tmp_path / "config.yml").write_text(f"extends: lite\nentities: {{when: {declared}}}\n")
        return values(nlupipe.train(tmp_path / "nlu.yml", tmp_path / "config.yml"), "what did I spend in May")[0][2][:4]

    assert (may("{type: time}"), may("{type: time, prefer: future}")) == ("2026", "2027")


@pytest.mark.parametrize(
    ("examples", "is_date"), [(["Tom", "Lisa", "April"], False), (["July", "March 3", "April"], True)]
)
def test_april_is_no_date_where_an_entity_of_names_has_it(tmp_path, examples, is_date):
    lines = [f"send it to [{value}](tagged)" for value in examples]
    (tmp_path / "nlu.yml").write_text(f"nlu:\n- intent: send\n  examples: {lines}\n")
    (tmp_path / "config.yml").write_text("extends: lite\nentities: {when: {type: time}}\n")
    found = values(nlupipe.train(tmp_path / "nlu.yml", tmp_path / "config.yml"), "send it to April")
    assert {name for name, _, _ in found} == {"tagged", *["when"] * is_date}
