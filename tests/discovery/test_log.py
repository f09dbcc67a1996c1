import gzip
import json

import pytest

from nlupipe import NlupipeError
from nlupipe.discovery import log as log_module
from nlupipe.discovery import read_log


def lines_of(path, *options):
    return {text.text: text.lines for text in read_log(path, *options).texts}


def results(*texts):
    return "".join(json.dumps({"text": text, "intent": {"name": "greet"}}) + "\n" for text in texts)


EVENTS = [
    {"event": "user", "text": "hi, you", "parse_data": {"intent": {"name": "greet"}}},
    {"event": "bot", "text": "Welcome!"},
    {"event": "user", "text": "café"},
    {"event": "user", "text": "Hi,  YOU!"},
]


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("log.txt", "hi, you\n\ncafé\n Hi,  YOU!", [1, 4, 3]),
        ("log", '\ufeffhi, you\r\n/greet{"a": 1}\r\ncafé\r\nHi, YOU!\r\n', [1, 4, 3]),
        ("log.jsonl", results("hi, you", "café", "", "Hi, YOU!"), [1, 4, 2]),
        ("messages.log.1", results("hi, you", "café", "Hi, YOU!"), [1, 3, 2]),
        ("log.jsonl.gz", gzip.compress(results("hi, you", "café", "Hi, YOU!").encode()), [1, 3, 2]),
        ("events.jsonl", "\n".join(map(json.dumps, EVENTS)), [1, 4, 3]),
        ("tracker.json", json.dumps({"sender_id": "a", "events": EVENTS}), [1, 1, 1]),
        ("log.csv", 'Week 12\nTime;User message\n1;hi, you\n;\n2;café\n3;"Hi,\nYOU!"\n', [3, 6, 5]),
        ("excel.txt", "Week 12\nTime\tMessage\r\n1\thi, you\r\n2\tcafé\r\n3\tHi, YOU!\r\n", [3, 5, 4]),
        ("export", 'id,text\n1,"hi, you"\n2,café\n3,"Hi, YOU!"\n', [2, 4, 3]),
        ("list", json.dumps([{"sender_id": "a", "events": EVENTS[:2]}, *EVENTS[2:]]), [1, 1, 1]),
        ("times.jsonl", "".join(json.dumps(e | {"timestamp": 1e30}) + "\n" for e in EVENTS), [1, 4, 3]),
        ("bare.csv", '"hi, you"\ncafé\n\n/greet\nHi, YOU!\n/greet\n', [1, 5, 2]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_every_kind_of_log_gives_the_same_messages(write_files, caplog, name, content, lines):
    assert lines_of(write_files({name: content}) / name) == {"hi, you": lines[:2], "café": lines[2:]}
    assert not caplog.text


def test_a_table_with_other_headers_needs_the_column(write_files):
    log = write_files({"log.csv": "when,said\n1,hi\n2,bye\n"}) / "log.csv"
    with pytest.raises(NlupipeError, match=r"log.csv:1: .*--log-column"):
        read_log(log)
    with pytest.raises(NlupipeError, match=r"no column headed 'sad'. Its first row has 'when', 'said'"):
        read_log(log, "sad")
    with pytest.raises(NlupipeError, match="no column number 3"):
        read_log(log, "3")
    assert lines_of(log, "said") == {"hi": [2], "bye": [3]}


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("log.csv", "Week 12\n1;hi, you;3\n2;bye;4\n", "2"),
        ("log.csv", 'id,message\n1,"hi, you"\n2,bye\n', "2"),
        ("log.jsonl", '\n{"said": "hi, you", "text": "Welcome"}\n{"said": "bye"}\n', "said"),
    ],
)
def test_the_column_may_be_a_number_or_a_json_key(write_files, name, content, column):
    assert lines_of(write_files({name: content}) / name, column) == {"hi, you": [2], "bye": [3]}


def test_a_second_column_that_may_hold_the_messages_is_named(write_files, caplog):
    log = write_files({"log.csv": "Input,text\nhi,Welcome\n"}) / "log.csv"
    assert (lines_of(log, "input"), caplog.text) == ({"hi": [2]}, "")
    assert lines_of(log) == {"Welcome": [2]}
    assert "'Input' is not read" in caplog.text


@pytest.mark.parametrize("texts", [["hi, question", "bye", "thanks"], ["hi, you", "ok, question", "no, thanks"]])
def test_a_message_that_reads_like_a_header_makes_no_table(write_files, texts):
    assert list(lines_of(write_files({"log.txt": "\n".join(texts)}) / "log.txt")) == texts


@pytest.mark.parametrize(
    "broken",
    [b'{"text": "cut o', b'{"text": 7}', b"[1]", b'{"text": "caf\xe9"}', results("a" * 10_001).encode()[:-1]],
    ids=range(5),
)
def test_a_broken_line_is_left_out_with_a_warning(write_files, caplog, broken):
    log = write_files({"log": broken + b"\n" + results("hi", "bye", "half \ud83d").encode()}) / "log"
    assert lines_of(log) == {"hi": [2], "bye": [3], "half \ufffd": [4]}
    assert "log:1: " in caplog.text
    assert "left out" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n \n", "holds no message"),
        ("hi\nbye\n".encode("utf-16"), "log:1: .*not UTF-8"),
        ('{"message": "hi"}\n{"message": "bye"}\n', "log:1: .*lacks the key 'text'.*--log-column"),
        ("a\n" * 11, "log:11: .*over 10 messages"),
    ],
    ids=range(4),
)
def test_an_unusable_log_is_refused(write_files, monkeypatch, content, cause):
    monkeypatch.setattr(log_module, "MAX_LOG_MESSAGES", 10)
    with pytest.raises(NlupipeError, match=cause):
        read_log(write_files({"log": content}) / "log")


def test_indented_json_is_refused_with_the_fix(write_files):
    with pytest.raises(NlupipeError, match=r"log.json:1: .*jq -c"):
        read_log(write_files({"log.json": json.dumps(EVENTS, indent=2)}) / "log.json")


@pytest.mark.parametrize("name", ["log.csv.gz", "log.gz", "log.zip"])
def test_a_packed_table_is_not_taken_for_lines_of_text(write_files, name):
    with pytest.raises(NlupipeError, match="Unpack it"):
        read_log(write_files({name: gzip.compress(b"time,text\n1,hi\n")}) / name)
