import json
import os
import resource
import signal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.processes import nlupipe_server
from nlupipe import NlupipeError
from nlupipe.serving.answers import Options
from nlupipe.serving.masking import masked_message, masked_text
from nlupipe.serving.server import message_log
from nlupipe.serving.server.message_log import MessageLog
from tests.serving import PLUGIN, wait_for
from tests.toys import cli


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def result(text):
    keys = {"intent": {"name": "greet"}, "intents": [], "in_scope": 1, "rejected": None, "entities": []}
    return json.dumps({"text": text, **keys})


def log_all(path, texts, mask=True):
    log = MessageLog(path, mask)
    for text in texts:
        log.add(result(text), Options(), "id")
    log.close()
    return log


def test_the_server_logs_what_compare_reads(bot, tmp_path):
    messages, own, endpoints = tmp_path / "logs" / "messages.jsonl", tmp_path / "server.log", tmp_path / "endpoints.yml"
    endpoints.write_text("models: {url: 'http://localhost/latest'}\ntracker_store:\n  password: ${UNSET}\n")
    flags = ["--log-messages", str(messages), "--log-file", str(own), "--endpoints", str(endpoints)]
    texts = ["fly to NYC", "привет\u2028 half \ud83d", "hello, I am ann@mail.org on 555-0142"]
    with nlupipe_server(bot, *PLUGIN, *flags) as server:
        for path, body in [
            ("/model/parse", {"text": "hello", "timezone": "Asia/Tokyo", "expected_entities": ["citty"]}),
            ("/model/parse", {"text": "fly to Rome", "allowed_intents": ["greet"]}),
            ("/model/parse", {"text": "hello", "allowed_intents": []}),
            ("/model/parse", {"text": "half typ", "explain": True}),
            ("/model/parse/batch", {"texts": [*texts, "raise it"]}),
        ]:
            assert server.client.post(path, content=json.dumps(body)).status_code == 200

    logged = records(messages)
    assert [record["text"] for record in logged] == [
        "hello",
        "fly to Rome",
        "hello",
        *texts[:2],
        "hello, I am xxx@xxxx.xxx on 000-0000",
    ]
    assert (logged[0]["timezone"], logged[0]["expected_entities"]) == ("Asia/Tokyo", ["citty"])
    assert [record.get("masked") for record in logged] == [None] * 5 + [True]
    assert logged[3]["entities"][0]["value"] == "New York"
    assert messages.stat().st_mode & 0o077 == 0
    assert all(said in own.read_text() for said in ("Serving on", "has 'citty'", "'models' is ignored"))
    compared = cli("compare", "-m", bot, *PLUGIN, messages)
    assert compared.exit_code == 0, compared.output
    assert compared.stdout.startswith("0 of 5 messages changed")
    assert "masked messages (1)" in compared.stderr


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("mail Jo.O'Neil+x@mail.example.org.", "mail xx.x'xxxx+x@xxxx.xxxxxxx.xxx."),
        ("123@163.com or jo@gmail or jo @ web.de", "000@000.xxx or xx@xxxxx or xx @ xxx.xx"),
        ("call +1 (415) 555-0142 now", "call +0 (000) 000-0000 now"),
        ("06.12.34.56.78, 030/123456", "00.00.00.00.00, 000/000000"),
        ("4111\u00a01111\u00a01111\u00a01112 exp 12/29", "0000\u00a00000\u00a00000\u00a00000 exp 12/29"),
        ("رقمي ٠٥٥١٢٣٤٥٦٧", "رقمي 0000000000"),
        ("on 10/03/2027 5550142", "on 10/03/2027 0000000"),
        ("2 of them on 2027-03-10 14:30 for $1,250,000.50 @ 7pm, order 48213", None),
    ],
)
def test_what_is_masked(text, masked):
    assert masked_text(text) == (masked or text)


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.text("ab1 @.-", max_size=8), st.text("123456789", min_size=10, max_size=19), st.sampled_from(["", " ", "-"]))
def test_masking_keeps_the_length_and_no_part_of_a_long_number(around, digits, separator):
    number = separator.join(digits[start : start + 3] for start in range(0, len(digits), 3))
    masked = masked_text(text := f"{around} {number} {around}")
    assert len(masked) == len(text)
    assert set(masked[len(around) + 1 :][: len(number)]) <= {"0", separator}


def test_no_entity_gives_away_what_was_masked():
    def entity(said, value):
        start = text.index(said)
        return {"entity": "e", "start": start, "end": start + len(said), "text": said, "value": value}

    text = "555-0142, or jo at web dot de, in two weeks"
    entities = [
        entity("555-0142", "+15550142") | {"additional_info": {"value": "+15550142"}},
        entity("0142", 142),
        entity("jo at web dot de", "jo@web.de"),
        entity("two weeks", 1209600),
        entity("in two weeks", "2027-03-24T00:00:00.000+01:00"),
    ]
    masked, kept = masked_message(text, entities)
    assert masked == "000-0000, or xx xx xxx xxx xx, in two weeks"
    assert not any(secret in json.dumps(kept) for secret in ("142", "web"))
    assert kept[3:] == entities[3:]


def test_no_entry_of_a_requests_catalogues_is_logged(tmp_path):
    found = {"entity": "payee", "start": 4, "end": 7, "text": "gym", "value": "Brightwater Gym", "id": "acct-7"}
    log = MessageLog(tmp_path / "log.jsonl", mask=False)
    catalogs = json.dumps({"payee": [{"id": "acct-7", "name": "Brightwater Gym"}, "Mum"]})
    log.add(json.dumps(json.loads(result("pay gym")) | {"entities": [found]}), Options(catalogs=catalogs), "id")
    log.close()
    assert records(tmp_path / "log.jsonl")[0]["entities"][0]["value"] == "gym"
    assert not any(word in (tmp_path / "log.jsonl").read_text() for word in ("Brightwater", "acct", "Mum"))


def test_masking_can_be_turned_off(tmp_path):
    log_all(tmp_path / "log.jsonl", ["jo@web.de"], mask=False)
    assert records(tmp_path / "log.jsonl")[0]["text"] == "jo@web.de"


def test_a_full_log_is_rotated_and_the_oldest_goes(tmp_path, monkeypatch):
    monkeypatch.setattr(message_log, "MAX_LOG_BYTES", 100)
    monkeypatch.setattr(message_log, "MAX_OLD_LOGS", 2)
    for text in "abcd":
        log_all(tmp_path / "log.jsonl", [text])
    kept = {path.name: [record["text"] for record in records(path)] for path in tmp_path.iterdir()}
    assert kept == {"log.jsonl": ["d"], "log.1.jsonl": ["c"], "log.2.jsonl": ["b"]}


def test_a_full_disk_costs_messages_and_leaves_no_broken_line(tmp_path):
    path = tmp_path / "log.jsonl"
    log_all(path, ["before"])
    log = MessageLog(path, True)
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4 * 2**20, limits[1]))
    try:
        log.add(result("x " * 3 * 2**20), Options(), "id")
        wait_for(lambda: log.dropped == 1)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    log.add(result("after"), Options(), "id")
    log.close()
    assert [record["text"] for record in records(path)] == ["before", "after"]


def test_a_disk_that_hangs_holds_up_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(message_log, "MAX_UNWRITTEN_BYTES", 10_000)
    os.mkfifo(pipe := tmp_path / "unread")
    log = MessageLog(pipe, True)
    for _ in range(1000):
        log.add(result("hello"), Options(), "id")
    assert 800 < log.dropped < 1000
    assert '"hello"' in pipe.read_text()
    monkeypatch.setattr(message_log, "_SECONDS_TO_FINISH", 0)
    log.close()


def test_a_file_that_is_no_log_is_left_alone_and_a_cut_line_is_ended(tmp_path):
    (data := tmp_path / "nlu.yml").write_text("nlu: []")
    with pytest.raises(NlupipeError, match="no log of messages"):
        MessageLog(data, True)
    assert data.read_text() == "nlu: []"
    (cut := tmp_path / "log.jsonl").write_text('{"text": "hel')
    log_all(cut, ["next"])
    assert json.loads(cut.read_text().splitlines()[1])["text"] == "next"
