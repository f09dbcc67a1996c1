"""A Rasa project, trained as it is."""

import json
import logging
from datetime import datetime
from itertools import permutations

import pytest

import nlupipe
from nlupipe import NlupipeError
from nlupipe.evaluation import Report, evaluate

NLU = """nlu:
- intent: greet
  examples: [hello, hi there, good morning]
- intent: fly
  examples: ["fly to [Rome](city)", "fly to [NYC](city:New York)", "book [Ada](PERSON) a flight to [Oslo](city)"]
- intent: faq/hours
  examples: [when do you open, what are your opening hours, when do you close]
- intent: faq/price
  examples: [how much does it cost, what is the price, is it expensive]
- intent: chitchat/name
  examples: [who are you, what is your name]
responses:
  utter_faq/hours: [{text: From nine to five.}]
  utter_faq/price: [{text: Ten euros.}]
"""
STEPS = "- name: WhitespaceTokenizer\n- name: CountVectorsFeaturizer\n- name: DIETClassifier\n  epochs: 100\n"


@pytest.fixture
def train(write_files):
    def train_project(config, **more_files):
        # The encoder is left out, because it needs a download.
        offline = "extends: config.yml\noverride: {SentenceEncoder: null}\n"
        files = {"data/nlu.yml": NLU, "config.yml": config, "offline.yml": offline}
        folder = write_files(files | {name.replace("_", "."): text for name, text in more_files.items()})
        return nlupipe.train([folder / "data", *folder.glob("domain.yml")], folder / "offline.yml")

    return train_project


def step_ids(write_files, config):
    return [step.id for step in nlupipe.load_config(write_files({"config.yml": config}) / "config.yml").pipeline.steps]


@pytest.mark.parametrize(
    ("config", "present", "absent"),
    [
        (
            "recipe: default.v1\npipeline:\npolicies:\n",
            ["DIETClassifier", "FallbackClassifier", "ResponseSelector"],
            [],
        ),
        ("language: en\npipeline: null\n", ["DIETClassifier", "FallbackClassifier"], []),
        ("pipeline: supervised_embeddings", ["CRFEntityExtractor", "EntitySynonymMapper"], ["RejectGate"]),
        ("pipeline: [{name: ner_crf}, {name: intent_classifier_sklearn}]", ["CRFEntityExtractor"], ["SynonymMapper"]),
        (
            "pipeline: [{name: DIETClassifier, entity_recognition: false}, {name: RegexEntityExtractor}]",
            ["RegexEntityExtractor", "LinearClassifier"],
            ["CRFTagger", "DIETClassifier"],
        ),
        ("extends: lite\npolicies: [{name: RulePolicy}]", ["CRFTagger"], ["SentenceEncoder"]),
    ],
)
def test_steps_keep_the_names_that_the_config_gives(write_files, config, present, absent):
    ids = step_ids(write_files, config)
    assert set(present) <= set(ids) and not set(absent) & set(ids)


def test_a_project_trains_unchanged_and_each_substitution_is_told_once(train, tmp_path, caplog):
    config = (
        f"language: en\npipeline:\n{STEPS}- name: CountVectorsFeaturizer\n- name: EntitySynonymMapper\npolicies: []\n"
    )
    with caplog.at_level(logging.INFO, "nlupipe"):
        model = train(config)
    [entity] = model.parse("fly to NYC").entities
    assert (entity.value, entity.extractor, entity.processors) == (
        "New York",
        "DIETClassifier",
        ("EntitySynonymMapper",),
    )
    assert caplog.text.count("CountVectorsFeaturizer") == 1
    assert (tmp_path / "config.yml").read_text() == config


def test_each_configured_tagger_gets_its_report(train, tmp_path):
    model = nlupipe.load(train(f"pipeline:\n{STEPS}- name: CRFEntityExtractor\n").save(tmp_path / "a.tar.gz"))
    Report([evaluate(model, tmp_path / "data")], []).write(tmp_path / "results", plots=False)
    diet, crf = (tmp_path / "results" / f"{name}_report.json" for name in ("DIETClassifier", "CRFEntityExtractor"))
    assert diet.read_text() == crf.read_text()
    assert json.loads(crf.read_text())["city"]["support"] == 3


def test_only_a_config_with_a_fallback_rejects(train):
    assert train(f"pipeline:\n{STEPS}").parse("xkqj vvrp").rejected is None
    assert train(f"pipeline:\n{STEPS}- name: FallbackClassifier\n  threshold: 0.01\n").parse("xkqj vvrp").rejected


def test_duckling_needs_no_server(train):
    duckling = "- {name: DucklingEntityExtractor, url: none, dimensions: [time], timezone: Europe/Berlin}\n"
    result = train(f"pipeline:\n{STEPS}{duckling}").parse(
        "what is the price tomorrow", reference_time=datetime(2027, 1, 2, 9)
    )
    found = [(entity.entity, entity.value, entity.extractor) for entity in result.entities]
    assert found == [("time", "2027-01-03T00:00:00.000+01:00", "DucklingEntityExtractor")]


def test_spacy_types_of_other_languages_are_learnt_where_the_data_annotates_them(train, caplog):
    model = train("language: de\npipeline:\n- name: SpacyNLP\n- {name: SpacyEntityExtractor, dimensions: [PERSON]}\n")
    assert "PERSON will be learnt from your examples" in caplog.text
    found = [(entity.entity, entity.extractor) for entity in model.parse("book Ada a flight to Oslo").entities]
    assert ("PERSON", "SpacyEntityExtractor") in found


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{name: SpacyEntityExtractor, dimensions: [PERSON, LAW]}", "finds LAW with a pretrained model.*would be lost"),
        ("name: mood.Sentiment", "mood.Sentiment is a custom class.*would be lost.*go on without it"),
        ("name: FalbackClassifier", "Did you mean 'FallbackClassifier'"),
    ],
)
def test_a_part_with_no_stand_in_stops_training(train, step, message):
    with pytest.raises(NlupipeError, match=rf"config\.yml:6: .*{message}"):
        train(f"pipeline:\n{STEPS}- {step}\n", mood_py="class Sentiment: pass")


def test_a_ported_component_runs_among_rasas(train):
    code = (
        "import nlupipe\nclass Shout(nlupipe.Component):\n def process(self, message): message.extra['loud'] = True\n"
    )
    assert train(f"pipeline:\n{STEPS}- name: shout.py:Shout\n", shout_py=code).parse("hi").extra["loud"]


def test_every_selector_answers_on_every_message(train, tmp_path):
    selectors = "".join(f"- {{name: ResponseSelector, retrieval_intent: {name}}}\n" for name in ("faq", "chitchat"))
    model = nlupipe.load(
        train(f"pipeline:\n{STEPS}{selectors}- name: FallbackClassifier\n").save(tmp_path / "a.tar.gz")
    )
    texts = ["what is the price of it", "hello", "xkqj vvrp"]
    results = [model.parse(text).to_dict() for text in texts]
    assert results == [result.to_dict() for result in model.parse_many(texts)]
    assert all(list(result["response_selector"]) == ["all_retrieval_intents", "faq", "chitchat"] for result in results)
    selector = results[0]["response_selector"]
    assert (results[0]["intent"]["name"], selector["all_retrieval_intents"]) == ("faq", ["chitchat", "faq"])
    assert selector["faq"]["response"] | {"confidence": 1} == {
        "responses": [{"text": "Ten euros."}],
        "confidence": 1,
        "intent_response_key": "faq/price",
        "utter_action": "utter_faq/price",
    }
    assert [guess["intent_response_key"] for guess in selector["faq"]["ranking"]] == ["faq/price", "faq/hours"]
    assert selector["chitchat"]["response"]["responses"] == [{"text": "chitchat/name"}]


def test_without_retrieval_intents_only_a_configured_selector_answers(write_files):
    folder = write_files({"a.csv": "text,intent\nhello,greet\nbye,leave\n", "rasa.yml": "pipeline: null"})
    assert "response_selector" not in nlupipe.train(folder / "a.csv", "lite").parse("hello").to_dict()
    config = {"extends": str(folder / "rasa.yml"), "override": {"SentenceEncoder": None}}
    selector = nlupipe.train(folder / "a.csv", config).parse("hello").to_dict()["response_selector"]
    assert (selector["default"]["response"]["intent_response_key"], selector["default"]["ranking"]) == (None, [])


@pytest.fixture(scope="module")
def lite(tmp_path_factory):
    path = tmp_path_factory.mktemp("bot") / "nlu.yml"
    path.write_text(NLU)
    return nlupipe.train(path, "lite")


def test_the_default_selector_agrees_with_the_intent(lite):
    result = lite.parse("what is your name then").to_dict()
    ranking = result["response_selector"]["default"]["ranking"]
    assert (result["intent"]["name"], ranking) == (
        "chitchat",
        [{"confidence": 1, "intent_response_key": "chitchat/name"}],
    )


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ('/fly{"city": "Rome", "n": 2}', ("fly", 1), [("city", "Rome"), ("n", 2)]),
        (' /fly{"colour": ["red", "blue"]}', ("fly", 1), [("colour", "red"), ("colour", "blue")]),
        ("/greet@0.8", ("greet", 0.8), []),
        ("/greet@7{broken}", ("greet", 1), []),
        ('/greet{"n": NaN}', ("greet", 1), []),
    ],
)
def test_a_payload_states_its_answer(lite, text, intent, entities):
    result = lite.parse(text)
    assert (result.intent, [(entity.entity, entity.value) for entity in result.entities]) == (intent, entities)


def test_a_slash_before_plain_text_or_an_unknown_intent_is_no_payload(lite, train):
    assert lite.parse("/ hello there").guesses[0].name == "greet"
    assert lite.parse("/refund_everything").intent.name != "refund_everything"
    assert lite.parse('/pick{"seat": "12A"}').intent.name == "pick"
    model = train(f"pipeline:\n{STEPS}", domain_yml="intents: [greet, confirm]\nentities: [{seat: {roles: [a]}}]")
    entities = model.parse('/confirm{"seat": 4, "admin": true, "city": "Rome"}').entities
    assert [(one.entity, one.extractor) for one in entities] == [
        (name, "RegexMessageHandler") for name in ("seat", "city")
    ]
    assert [model.parse(text).intent.name for text in ("/confirm", "/restart", "/hello")] == [
        "confirm",
        "restart",
        "greet",
    ]


@pytest.mark.parametrize(("option", "expected"), [("use_lookup_tables", "X12"), ("use_regexes", "Lima")])
def test_the_regex_extractor_uses_only_the_sources_that_are_asked_for(write_files, option, expected):
    patterns = "- {lookup: city, examples: [Lima]}\n- {regex: city, examples: ['X[0-9]+']}\nresponses:"
    config = f"pipeline: [{{name: RegexEntityExtractor, {option}: false}}]"
    folder = write_files({"nlu.yml": NLU.replace("responses:", patterns), "config.yml": config})
    offline = {"extends": str(folder / "config.yml"), "override": {"SentenceEncoder": None}}
    assert [entity.text for entity in nlupipe.train(folder / "nlu.yml", offline).parse("Lima X12").entities] == [
        expected
    ]


def test_an_unset_variable_does_no_harm_in_what_is_not_used(train):
    steps = "- name: DucklingEntityExtractor\n  url: ${NOT_SET}\n  dimensions: [number]\n"
    steps += (
        "- name: RegexFeaturizer\n  case_sensitive: ${NOT_SET}\n- name: FallbackClassifier\n  threshold: ${NOT_SET}\n"
    )
    rest = "assistant_id: ${NOT_SET}\npolicies:\n- name: TEDPolicy\n  epochs: ${NOT_SET}\n"
    model = train(f"pipeline:\n{STEPS}{steps}{rest}")
    assert [entity.value for entity in model.parse("hello 5").entities if entity.entity == "number"] == [5]


@pytest.mark.parametrize(
    "end",
    [
        "language: ${NOT_SET}",
        "recipe: ${NOT_SET}",
        "- name: ${NOT_SET}",
        "- name: DIETClassifier\n  entity_recognition: ${NOT_SET}",
        "- name: DucklingEntityExtractor\n  locale: ${NOT_SET}",
        "- name: DucklingEntityExtractor\n  timezone: ${NOT_SET}",
        "- name: DucklingEntityExtractor\n  dimensions:\n  - ${NOT_SET}",
        "- name: RegexEntityExtractor\n  case_sensitive: ${NOT_SET}",
        "- name: RegexEntityExtractor\n  use_regexes: ${NOT_SET}",
        "- name: ResponseSelector\n  retrieval_intent: ${NOT_SET}",
        "- name: ValueNormalizer\n  locale: ${NOT_SET}",
    ],
)
def test_an_unset_variable_in_what_is_used_is_an_error(train, end):
    config = f"pipeline:\n{STEPS}{end}"
    with pytest.raises(NlupipeError, match=rf"config.yml:{len(config.splitlines())}: '\S+' names an environment"):
        train(config)


@pytest.mark.parametrize(
    ("option", "texts"),
    [
        ("epochs: 1", ["Oslo", "Rome"]),
        ("split_entities_by_comma: false", ["Oslo, Rome"]),
        ("split_entities_by_comma: {city: false}", ["Oslo, Rome"]),
    ],
)
def test_a_tagged_entity_is_split_at_its_commas_unless_the_config_says_not_to(write_files, option, texts):
    lines = "".join(f"    - visit [{one}, {other}](city)\n" for one, other in permutations(["Oslo", "Rome", "Lima"], 2))
    files = {
        "nlu.yml": f"nlu:\n- intent: go\n  examples: |\n{lines}",
        "config.yml": f"pipeline: [{{name: DIETClassifier, {option}}}]",
    }
    folder = write_files(files)
    model = nlupipe.train(
        folder / "nlu.yml", {"extends": str(folder / "config.yml"), "override": {"SentenceEncoder": None}}
    )
    assert [entity.text for entity in model.parse("visit Oslo, Rome").entities] == texts


def test_rankings_are_as_long_as_the_config_says_and_a_retrieval_intent_has_its_full_name(train):
    model = train(f"pipeline:\n{STEPS}  ranking_length: 2\n- name: ResponseSelector\n  ranking_length: 1\n")
    result = model.parse("when do you open then").to_dict()
    assert (len(result["intent_ranking"]), len(result["response_selector"]["default"]["ranking"])) == (2, 1)
    assert result["intent"]["full_retrieval_intent_name"] == "faq/hours"
    assert "full_retrieval_intent_name" not in model.parse("hello").to_dict()["intent"]


def test_a_role_has_a_confidence(write_files):
    nlu = 'nlu:\n- intent: fly\n  examples: |\n    - to [Rome]{"entity": "city", "role": "to"}\n'
    [entity] = nlupipe.train(write_files({"nlu.yml": nlu}), "lite").parse("to Rome").to_dict()["entities"]
    assert 0 < entity["confidence_role"] == entity["confidence_entity"]
    assert "confidence_group" not in entity


@pytest.mark.parametrize(
    ("step", "option", "default", "other"),
    [
        ("RegexEntityExtractor", "use_word_boundaries", "true", "false"),
        ("DIETClassifier", "ranking_length", "10", "0"),
        ("DIETClassifier", "intent_classification", "true", "false"),
        ("WhitespaceTokenizer", "token_pattern", "null", "x"),
        ("FallbackClassifier", "threshold", "0.3", "0.7"),
    ],
)
def test_an_option_that_changes_answers_and_does_not_carry_over_is_named(
    write_files, caplog, step, option, default, other
):
    step_ids(write_files, f"pipeline:\n- name: {step}\n  {option}: {default}\n")
    assert "carry over" not in caplog.text
    step_ids(write_files, f"pipeline:\n- name: {step}\n  {option}: {other}\n")
    assert f"config.yml:3: '{option}' of {step} does not carry over" in caplog.text


def test_a_project_with_flows_trains_without_the_steps_that_drive_them(train, tmp_path, caplog):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/flows.yml").write_text("flows:\n  pay:\n    steps:\n    - collect: amount\n")
    model = train(f"pipeline:\n{STEPS}- name: NLUCommandAdapter\n- name: CompactLLMCommandGenerator\n  llm: {{}}\n")
    assert model.parse("hi").intent.name == "greet"
    assert "config.yml:6: NLUCommandAdapter is left out" in caplog.text
    assert "CompactLLMCommandGenerator is left out" in caplog.text
    assert "flows.yml" not in caplog.text
