import gzip
import json

import pytest

import nlupipe
from nlupipe import Example, NlupipeError, TrainingData
from nlupipe.evaluation import replay_log

TEXT = "two to new york"


def entity(name, start, end, value, **more):
    return {"entity": name, "start": start, "end": end, "value": value, **more}


GUESTS, CITY = entity("guests", 0, 3, 2), entity("city", 7, 15, "new york")


@pytest.fixture
def model(scripted):
    return scripted({TEXT: {"intent": "fly", "entities": [("guests", 0, 3, {"value": 2}), ("city", 7, 15)]}})


@pytest.fixture
def log(write_files):
    return lambda *records: write_files({"log.jsonl": "".join(json.dumps(r) + "\n" for r in records)}) / "log.jsonl"


@pytest.mark.parametrize(
    ("logged", "changes"),
    [
        ({}, []),
        ({"entities": [CITY, entity("guests", 0, 3, "two"), GUESTS]}, []),
        ({"intent": {"name": "drive"}}, [("intent", "drive -> fly", "")]),
        ({"intent": {"name": None}}, [("intent", "nlu_fallback -> fly", "")]),
        ({"entities": [GUESTS]}, [("entity", "city newly found", '"new york"')]),
        ({"entities": [GUESTS, CITY, entity("way", 4, 6, "to")]}, [("entity", "way no longer found", '"to"')]),
        ({"entities": [GUESTS, CITY | {"role": "to"}]}, [("entity", "city.to -> city", '"new york"')]),
        ({"entities": [GUESTS, CITY | {"start": 11}]}, [("entity", "city has another span", '"york" -> "new york"')]),
        ({"entities": [GUESTS | {"value": "2"}, CITY]}, [("value", "guests", '"2" -> 2')]),
    ],
)
def test_each_kind_of_change(model, log, logged, changes):
    found = replay_log(model, log({"text": TEXT, "intent": {"name": "fly"}, "entities": [GUESTS, CITY]} | logged))
    groups = found.to_dict()["changes"]
    assert [(group["kind"], group["change"], group["messages"][0]["detail"]) for group in groups] == changes
    assert (found.messages, found.changed) == (1, bool(changes))


def test_changes_are_grouped_and_counted(model, log):
    lines = [{"text": text, "intent": {"name": "greet"}} for text in ["x" * 10_001, "hi", *["yo"] * 300]]
    groups = replay_log(model, log(*lines)).to_dict()["changes"]
    assert [(group["change"], group["count"]) for group in groups] == [
        ("greet -> nlu_fallback", 301),
        ("greet -> (refused as too long)", 1),
    ]
    assert [(one["text"], one["count"], one["line"]) for one in groups[0]["messages"]] == [("yo", 300, 3), ("hi", 1, 2)]


def test_a_changed_response(scripted, log):
    def selectors(key):
        return {
            "response_selector": {"all_retrieval_intents": ["faq"], "faq": {"response": {"intent_response_key": key}}}
        }

    model = scripted({"when": {"intent": "faq", "extra": selectors("faq/hours")}})
    replay = replay_log(model, log({"text": "when", "intent": {"name": "faq"}} | selectors("faq/price")))
    assert list(replay.groups) == [("response", "faq/price -> faq/hours")]


def test_tomorrow_is_read_from_the_lines_own_time(log, caplog):
    config = {"extends": "lite", "timezone": "UTC", "entities": {"day": {"type": "time"}}}
    model = nlupipe.train(TrainingData([Example("tomorrow", "book")]), config)
    result = model.parse("tomorrow", reference_time="2020-09-13T12:00:00Z").to_dict()
    events = [{"event": "action", "name": "listen"}, {"event": "user", "timestamp": 1.6e9, "parse_data": result}]
    dated = [result | {"reference_time": "2020-09-13T08:00:00"}, result | {"timestamp": 1_600_000_000_000}]
    replay = replay_log(model, log(*events, *dated))
    assert (replay.messages, replay.changed) == (3, 0)
    assert replay_log(model, log(result), reference_time="2020-09-13").changed == 0
    assert "--reference-time" not in caplog.text
    assert replay_log(model, log(result)).changed == 1
    assert "--reference-time" in caplog.text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut sho', "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"\xff", "not UTF-8"),
        (b"[1]", "no parse result .*no JSON object"),
        (b'{"text": "hi"}', "lacks the key 'intent'"),
        (b'{"text": 4, "intent": null}', "text is not a string"),
        (b'{"text": "hi", "intent": null, "entities": [3]}', "no parse result"),
        (b'{"text": "hi", "intent": null, "timezone": "Mars/Base"}', "unknown time zone"),
        (b" " * 2**22 + b"{}", "over the limit of 4 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_line_is_named(model, write_files, line, cause):
    folder = write_files({"log.jsonl": b'\xef\xbb\xbf{"text": "hi", "intent": null}\r\n\r\n' + line})
    with pytest.raises(NlupipeError, match=f"log.jsonl:3: .*{cause}"):
        replay_log(model, folder / "log.jsonl")


def test_an_empty_or_missing_log(model, log):
    with pytest.raises(NlupipeError, match="holds no parse result"):
        replay_log(model, log())
    with pytest.raises(NlupipeError, match="cannot read it"):
        replay_log(model, log().with_name("other.jsonl"))


def test_only_what_users_typed_is_taken_from_a_tracker(model, log):
    def user(text, **more):
        return {"event": "user", "text": text, "parse_data": {"intent": {"name": "greet"}, "entities": []}, **more}

    events = [user("hi"), user(None), user("EXTERNAL: greet", metadata={"is_external": True}), {"event": "bot"}]
    assert replay_log(model, log(*events)).first_lines == {"hi": 1}
    conversations = [{"sender_id": "a", "events": events}, {"sender_id": "b", "events": [user("yo"), user("hi")]}]
    replay = replay_log(model, log(*conversations))
    assert (replay.messages, replay.first_lines) == (3, {"hi": 1, "yo": 2})


def test_a_rotated_log_is_unpacked(model, log, write_files):
    packed = gzip.compress(log({"text": "hi", "intent": None}).read_bytes())
    folder = write_files({"whole.gz": packed, "cut.gz": packed[:-12], "plain.gz": "{}"})
    assert replay_log(model, folder / "whole.gz").messages == 1
    for name in ("cut.gz", "plain.gz"):
        with pytest.raises(NlupipeError, match=f"{name}: cannot read it: [A-Z]"):
            replay_log(model, folder / name)
