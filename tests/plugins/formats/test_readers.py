"""Each reader on a small sample: what it gives, and that no damage to the sample gets past it as a crash."""

import json
import random
import shutil
from copy import deepcopy

import pytest

import nlupipe
from nlupipe import NlupipeError, load_data
from nlupipe.data import Lookup, ReadOptions, Regex, Synonym
from nlupipe_plugins.rasa.annotations import write_annotations


def chunk(text, meta=None, alias=None):
    return {"text": text} | ({"meta": meta} if meta else {}) | ({"alias": alias} if alias else {})


def label(entity, first, last, **more):
    return {"entity": entity, "startPos": first, "endPos": last, **more}


DIALOGFLOW = {
    "agent.json": {"language": "en", "supportedLanguages": ["de"]},
    "intents/fly.json": {"name": "fly", "responses": []},
    "intents/fly_usersays_en.json": [
        {"data": [chunk("fly", "@sys.ignore"), chunk(" to"), chunk(" NYC", "@city", "goal")]},
        {"data": [chunk("leave "), chunk("today", "@sys.date", "day")]},
        {"data": [chunk("visit @city:goal")], "isTemplate": True},
    ],
    "intents/fly_usersays_de.json": [{"data": [chunk("flieg los")]}],
    "intents/other.json": {"name": "Default Fallback Intent", "fallbackIntent": True},
    "intents/other_usersays_en.json": [{"data": [chunk("sing a song")]}],
    "entities/city.json": {"name": "city"},
    "entities/city_entries_en.json": [{"value": "New York", "synonyms": ["New York", "NYC"]}],
    "entities/code.json": {"name": "code", "isRegexp": True},
    "entities/code_entries_en.json": [{"value": r"[A-Z]{2}\d+", "synonyms": []}],
}
LUIS = {
    "luis_schema_version": "7.0.0",
    "utterances": [
        {"text": "🙂 to rome", "intent": "fly", "entities": [label("city", 6, 9, role="to")]},
        {"text": "from oslo", "intent": "fly", "entities": [label("trip", 0, 8, children=[label("city::from", 5, 8)])]},
        {"text": "sing a song", "intent": "None", "entities": []},
    ],
    "closedLists": [{"name": "cabin", "subLists": [{"canonicalForm": "economy", "list": ["coach"]}]}],
    "prebuiltEntities": [{"name": "number"}],
    "patterns": [{"pattern": "(book|reserve) it[ please]", "intent": "fly"}],
}
WIT = {
    "app.json": {"lang": "en"},
    "utterances/utterances-1.json": {
        "utterances": [
            {"text": "🙂 to NYC", "intent": "fly", "entities": [{"entity": "city:to", "start": 5, "end": 10}]},
            {
                "text": "leave today",
                "intent": "fly",
                "entities": [{"entity": "wit$datetime:datetime", "start": 6, "end": 11, "body": "today"}],
            },
            {"text": "sing a song", "entities": [], "traits": []},
        ]
    },
    "entities/city.json": {"name": "city", "keywords": [{"keyword": "New York", "synonyms": ["NYC"]}]},
}
OLD_WIT = {
    "data": [
        {
            "text": "to Rome",
            "entities": [
                {"entity": "intent", "value": '"fly"'},
                {"entity": "location", "value": '"Rome"', "role": "to", "start": 3, "end": 7},
            ],
        }
    ]
}
SNIPS = {
    "language": "en",
    "intents": {
        "fly": {
            "utterances": [
                {"data": [{"text": "to "}, {"text": "NYC", "entity": "city", "slot_name": "goal"}]},
                {"data": [{"text": "today", "entity": "snips/datetime", "slot_name": "day"}]},
            ]
        }
    },
    "entities": {"city": {"data": [{"value": "New York", "synonyms": ["NYC"]}]}, "snips/datetime": {}},
}
ALEXA = {
    "interactionModel": {
        "languageModel": {
            "intents": [
                {"name": "AMAZON.StopIntent", "samples": []},
                {
                    "name": "fly",
                    "slots": [{"name": "goal", "type": "CITY"}, {"name": "day", "type": "AMAZON.DATE"}],
                    "samples": ["to {goal}"],
                },
            ],
            "types": [{"name": "CITY", "values": [{"name": {"value": "New York", "synonyms": ["NYC"]}}]}],
        }
    }
}
MASSIVE = [
    {"partition": "train", "intent": "fly", "utt": "to new york", "annot_utt": "to [city : new york]"},
    {"partition": "train", "intent": "fly", "utt": "去北京吧", "annot_utt": "去 [city : 北京] 吧"},
    {"partition": "test", "intent": "fly", "utt": "go", "annot_utt": "go"},
]
SPAN = {"entity": "city", "start": 3, "end": 7}
TO_ROME = ["fly: to [Rome](city)"]

SAMPLES = {
    "dialogflow": (
        DIALOGFLOW,
        [
            "fly: fly to [NYC](goal)",
            "fly: leave [today](day)",
            "nlu_fallback: sing a song",
            "fly: visit [NYC](goal)",
            "fly: visit [New York](goal)",
        ],
    ),
    "luis": (
        {"app.json": LUIS},
        [
            'fly: 🙂 to [rome]{"entity": "city", "role": "to"}',
            'fly: from [oslo]{"entity": "city", "role": "from"}',
            "nlu_fallback: sing a song",
            "fly: book it please",
            "fly: reserve it",
        ],
    ),
    "luis 1": (
        {
            "app.json": {
                "luis_schema_version": "1.3.0",
                "utterances": [{"text": "to Rome", "intent": "fly", "entities": [label("city", 1, 1)]}],
            }
        },
        TO_ROME,
    ),
    "wit": (
        WIT,
        [
            'fly: 🙂 to [NYC]{"entity": "city", "role": "to"}',
            "fly: leave [today](datetime)",
            "nlu_fallback: sing a song",
        ],
    ),
    "old wit": ({"a.json": OLD_WIT}, ['fly: to [Rome]{"entity": "location", "role": "to"}']),
    "snips": ({"a.json": SNIPS}, ["fly: to [NYC](goal)", "fly: [today](day)"]),
    "alexa": ({"en-US.json": ALEXA}, ["fly: to [New York](goal)", "fly: to [NYC](goal)"]),
    "massive": ({"a.jsonl": MASSIVE}, ["fly: to [new york](city)", "fly: 去[北京](city)吧"]),
    "clinc": ({"a.json": {"train": [["go", "fly"]], "oos_train": [["hm", "oos"]]}}, ["fly: go", "out_of_scope: hm"]),
    "jsonl": ({"a.jsonl": [{"text": "to Rome", "intent": "fly", "entities": [SPAN]}]}, TO_ROME),
    "json list": ({"a.json": [{"sentence": "to Rome", "intents": ["fly"], "spans": [[3, 7, "city"]]}]}, TO_ROME),
    "multi-label": (
        {"a.json": [{"text": "to Rome", "intents": ["fly"], "slots": {"city": {"span": [3, 7]}}}, {"text": "hm"}]},
        [*TO_ROME, ": hm"],
    ),
    "rasa json": (
        {"a.json": {"rasa_nlu_data": {"common_examples": [{"text": "to Rome", "intent": "fly", "entities": [SPAN]}]}}},
        TO_ROME,
    ),
    "markdown": (
        {"a.md": "<!-- a\nnote -->\n## intent: fly\n* to [Rome](city) <!-- x -->\n## regex:a\n+ b\n"},
        TO_ROME,
    ),
    "yaml": (
        {"a.yml": "nlu:\n- intent: fly\n  examples:\n  - text: to [Rome](city)\n- regex: a\n  examples: |\n    - b\n"},
        TO_ROME,
    ),
    "csv": ({"a.csv": 'text,intent\n"to [Rome](city)",fly\n'}, TO_ROME),
    "bio": (
        {"seq.in": "to  New York Rome \n", "seq.out": "O I-city I-city B-city\n", "label": "fly#learn_c#\n"},
        ["fly+learn_c#: to [New York](city) [Rome](city)"],
    ),
    "conll": (
        {"a.txt": "to O\nRome B-city\nfly#ask\n\nNew NNP B-city\nYork NNP E-city\n"},
        ["fly+ask: to [Rome](city)", ": [New York](city)"],
    ),
}


def as_text(name, content):
    if name.endswith(".jsonl") and isinstance(content, list):
        return "".join(json.dumps(record) + "\n" for record in content)
    return content if isinstance(content, str) else json.dumps(content, indent=1)


@pytest.fixture
def write_sample(write_files):
    return lambda files: write_files({f"in/{name}": as_text(name, files[name]) for name in files}) / "in"


def shown(data):
    return [f"{example.intent}: {write_annotations(example.text, example.entities)}" for example in data.examples]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_examples(write_sample, name):
    files, expected = SAMPLES[name]
    assert shown(load_data(write_sample(files))) == expected


@pytest.mark.parametrize("name", ["dialogflow", "snips", "alexa"])
def test_a_list_serves_the_slots_of_its_type_and_built_in_types_are_declared(write_sample, name):
    data = load_data(write_sample(SAMPLES[name][0]))
    assert data.synonyms == [Synonym("New York", ("NYC",), entities=("goal",))]
    assert data.lookups == [Lookup("goal", ("New York", "NYC"))]
    assert {name: own["type"] for name, own in data.declared_entities.items() if "type" in own} == {"day": "time"}


@pytest.mark.parametrize("name", ["dialogflow", "wit"])
@pytest.mark.parametrize("inside", [".", "in"])
def test_a_zip_reads_like_its_folder(write_sample, tmp_path, name, inside):
    folder = write_sample(SAMPLES[name][0])
    archive = shutil.make_archive(tmp_path / "data/export", "zip", folder if inside == "." else tmp_path, inside)
    assert load_data(archive) == load_data(tmp_path / "data") == load_data(folder)


def test_dialogflow_gives_the_language_that_is_asked_for(write_sample):
    folder = write_sample(DIALOGFLOW)
    assert load_data(folder).regexes == [Regex("code", r"[A-Z]{2}\d+")]
    assert shown(load_data(folder, ReadOptions(language="de"))) == ["fly: flieg los"]
    with pytest.raises(NlupipeError, match="no phrases in 'fr'"):
        load_data(folder, ReadOptions(language="fr"))


def test_a_luis_pattern_may_escape_its_signs(write_files):
    patterns = [{"pattern": r"add \[1\][ or] \(a\|b\)", "intent": "add"}]
    folder = write_files({"app.json": json.dumps({"luis_schema_version": "7.0.0", "patterns": patterns})})
    assert [example.text for example in load_data(folder).examples] == ["add [1] or (a|b)", "add [1] (a|b)"]


def test_what_luis_finds_without_labels_is_found_by_a_model(write_sample):
    entities = nlupipe.train(write_sample({"app.json": LUIS}), "lite").parse("book it for two in coach").entities
    assert {("number", 2), ("cabin", "economy")} <= {(entity.entity, entity.value) for entity in entities}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"seq.in": "a\nb c\n", "seq.out": "O\nO\n"}, r"seq\.in:2: the sentence has 2 tokens and 1 tags"),
        ({"seq.in": "a\nb\n", "label": "x\n"}, r"label:2: it has 1 lines, and seq\.in has 2"),
        ({"seq.in": "a\n", "seq.out": "city\n"}, "'city' is not a tag"),
        ({"a.jsonl": [{"text": "a", "intent": "b"}, {"text": "to", "entities": [SPAN]}]}, r"a\.jsonl:2: the span 3-7"),
        ({"a.json": LUIS | {"utterances": [{"intent": "fly"}]}}, r"a\.json:4: 'text' is missing"),
    ],
)
def test_a_fault_is_named_with_its_line(write_sample, files, message):
    with pytest.raises(NlupipeError, match=message):
        load_data(write_sample(files))


def damaged(content, chance):
    """A copy with one value of another type, or with a few characters changed."""
    if isinstance(content, str):
        start = chance.randrange(len(content))
        inserted = chance.choice(["", "\n", "\0", "- ", ": ", *"[]{}()\"'#,\t&*"])
        return content[:start] + inserted + content[start + chance.randrange(6) :]
    holder = {"root": deepcopy(content)}
    places = [(holder, "root")]
    for parent, key in places:
        if isinstance(value := parent[key], dict | list):
            places += [(value, inner) for inner in (value if isinstance(value, dict) else range(len(value)))]
    parent, key = chance.choice(places)
    parent[key] = chance.choice([None, True, -1, 99, 1.5, "", " ", "{x}", [], [None], ["a"], [[1, 2, 3]], {}, {"a": 1}])
    return holder["root"]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_sample_is_read_or_gets_a_located_error(write_sample, name, rounds=30):
    chance, files = random.Random(name), SAMPLES[name][0]
    for _ in range(rounds):
        target = chance.choice(list(files))
        content = chance.choice([files[target], as_text(target, files[target])])
        folder = write_sample(files | {target: damaged(content, chance)})
        try:
            data = load_data(folder if len(files) > 1 else folder / target)
        except NlupipeError as error:
            assert all(problem.location.file.startswith(str(folder)) for problem in error.problems)
            continue
        for example in data.examples:
            assert isinstance(example.text, str) and isinstance(example.intent, str) and example.location
            assert all(0 <= span.start < span.end <= len(example.text) for span in example.entities)


def test_an_exports_language_holds_unless_the_config_states_one(write_files):
    app = LUIS | {"culture": "de-de", "utterances": [{"text": "ein Tisch bitte", "intent": "book"}], "patterns": []}
    folder = write_files({"app.json": json.dumps(app)})
    assert [entity.value for entity in nlupipe.train(folder, "lite").parse("ein Tisch für zwölf").entities][-1] == 12
    assert nlupipe.train(folder, {"extends": "lite", "language": "fr"}).info.language == "fr"
