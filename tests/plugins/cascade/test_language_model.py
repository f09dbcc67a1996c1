"""Against a server that the test starts on this machine."""

import gzip
import json
import time
from contextlib import suppress
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

import nlupipe

KEY = "key-for-this-test"
TEXT = "get me from Rome to Rome by air"


def reply_of(finish_reason="stop", **message):
    return json.dumps({"choices": [{"message": message, "finish_reason": finish_reason}]}).encode()


def error(message, **keys):
    return json.dumps({"error": {"message": message, **keys}}).encode()


def completion(content):
    return reply_of(content=json.dumps(content))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append((self.path, self.headers["Authorization"], body))
        server.last_headers = self.headers
        status, headers, reply = server.script.pop(0) if server.script else (server.status, {}, server.reply)
        with suppress(OSError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.send_header("Location", f"{server.url}/elsewhere")
            self.end_headers()
            while server.trickles and not server.closing.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write(reply)

    def do_GET(self):
        self.server.requests.append((self.path, self.headers["Authorization"], None))
        self.send_error(404)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("NLUPIPE_LLM_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.requests, server.status, server.trickles, server.closing = [], 200, False, Event()
        server.script = []
        server.reply = completion({"intent": "cancel", "slots": []})
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def ask(train, linear, server):
    def model(**options):
        last = {"name": "LanguageModel", "url": server.url, "model": "small", **options}
        return train([{"name": "ExactMatch"}, {"id": "linear", "steps": linear, "threshold": 1}, last])

    return model


def test_it_chooses_an_intent_and_quotes_spans(ask, server):
    model = ask()
    assert model.parse("hello").extra["stage"] == "ExactMatch"
    assert server.requests == []
    quotes = [{"slot": "city:from", "text": "Rome"}, {"slot": "city", "text": "rome"}]
    server.reply = completion({"intent": "fly", "slots": quotes})
    result = model.parse(TEXT, expected_entities=["city"])
    assert (result.intent.name, result.extra["stage"]) == ("fly", "LanguageModel")
    assert [(entity.role, entity.start, entity.text) for entity in result.entities] == [
        ("from", 12, "Rome"),
        (None, 20, "Rome"),
    ]
    model.parse(TEXT, expected_entities=["city"])
    ((path, authorization, body),) = server.requests
    assert (path, authorization, body["model"]) == ("/v1/chat/completions", f"Bearer {KEY}", "small")
    assert json.loads(body["messages"][-1]["content"]) == {"text": TEXT, "expected_entities": ["city"]}
    schema = body["response_format"]["json_schema"]["schema"]["properties"]
    assert schema["intent"]["enum"] == ["cancel", "fly", "greet", "nlu_fallback"]
    assert sorted(schema["slots"]["items"]["properties"]["slot"]["enum"]) == ["city", "city:from", "day"]


def test_it_can_find_that_no_intent_fits(ask, server):
    server.reply = completion({"intent": "nlu_fallback", "slots": []})
    result = ask().parse(TEXT)
    assert (result.rejected, result.guesses[0].name) == ("the language model found no intent", "fly")


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ({"reply": completion({"intent": "launch", "slots": []})}, "no intent of the bot"),
        ({"reply": completion(["cancel"])}, "no intent of the bot"),
        ({"reply": completion({"intent": "fly", "slots": [{"slot": "city", "text": "Roma"}]})}, "not in the text"),
        ({"reply": completion({"intent": "fly", "slots": [{"slot": "city", "text": "Rom"}]})}, "not in the text"),
        ({"reply": completion({"intent": "fly", "slots": [{"slot": ["x"], "text": "Rome"}]})}, "no slot of the bot"),
        ({"reply": b"<html>"}, "not a chat completion"),
        ({"reply": b'{"choices": [{"message": {"content": null}}]}'}, "not a chat completion"),
        ({"reply": b" " * 2**21}, "over the limit"),
        ({"status": 401}, "check the key in NLUPIPE_LLM_KEY"),
        ({"status": 401, "reply": error(f"Bad key {KEY}.")}, '401 ("Bad key [the key].")'),
        ({"status": 400, "reply": error(f"Cannot read '{TEXT}'\n\x1b")}, "Cannot read '[the message]'"),
        ({"status": 400, "reply": error("request exceeds the available context size")}, "set the option 'context'"),
        ({"status": 404, "reply": b'{"error": "no such model"}'}, '404 ("no such model")'),
        ({"status": 400, "reply": b'[{"error": {"message": "bad schema"}}]'}, "bad schema"),
        ({"status": 422, "reply": b'{"detail": [{"msg": "field required"}]}'}, "field required"),
        ({"status": 500, "reply": b"out of memory"}, "out of memory"),
        ({"status": 429, "reply": error("No credit.", code="insufficient_quota")}, "No credit."),
        ({"reply": error("the provider is down")}, "the provider is down"),
        ({"reply": reply_of(content=None, refusal="I cannot help.")}, 'the model refused ("I cannot help.")'),
        ({"reply": reply_of("length", content='{"intent": "fl')}, "ran out of tokens"),
        ({"reply": reply_of("content_filter")}, "content filter"),
        ({"status": 302}, "status 302"),
        ({"trickles": True}, "no reply came within 0.5 s"),
    ],
)
def test_a_failure_leaves_the_earlier_answer_and_is_not_cached(ask, server, caplog, behaviour, cause):
    model, good = ask(timeout=0.5 if "trickles" in behaviour else 30), dict(vars(server))
    vars(server).update(behaviour)
    result = model.parse(TEXT)
    assert (result.intent.name, result.extra["stage"]) == ("fly", "linear")
    assert cause in caplog.text
    assert KEY not in caplog.text and TEXT not in caplog.text
    assert len(server.requests) == 1
    vars(server).update(good)
    assert model.parse(TEXT).extra["stage"] == "LanguageModel"


def test_the_archive_holds_no_key(ask, server, tmp_path):
    archive = ask().save(tmp_path / "m.tar.gz")
    assert KEY.encode() not in gzip.decompress(archive.read_bytes())
    assert nlupipe.load(archive).parse(TEXT).intent.name == "cancel"


def test_it_can_be_added_to_the_shipped_cascade(data, server):
    added = {"name": "LanguageModel", "after": "JointModel", "url": server.url, "model": "small"}
    cascade = next(
        s for s in nlupipe.load_config({"extends": "cascade", "add": [added]}).pipeline.steps if s.id == "Cascade"
    )
    assert [stage.name for stage in cascade.stages] == ["exact", "linear", "JointModel", "LanguageModel"]


def test_the_address_must_be_given_and_can_hold_no_secret(train, server):
    with pytest.raises(nlupipe.NlupipeError, match="needs the option 'url'"):
        train([{"name": "LanguageModel", "model": "small"}])
    for url in [
        server.url.replace("//", "//me:hunter2@"),
        f"{server.url}?key=hunter2",
        f"{server.url}?api-version=1&key=hunter2",
        "hunter2",
    ]:
        with pytest.raises(nlupipe.NlupipeError, match="'url'") as refused:
            train([{"name": "LanguageModel", "model": "small", "url": url}])
        assert "hunter2" not in str(refused.value)


def test_slots_under_another_key_leave_the_earlier_answer(ask, server):
    model = ask()
    server.reply = completion({"intent": "fly", "entities": [{"slot": "city", "text": "Rome"}]})
    assert model.parse(TEXT).extra["stage"] == "linear"
    server.reply = completion({"intent": "fly"})
    assert model.parse(TEXT).extra["stage"] == "LanguageModel"


ANSWER = '{"intent": "cancel", "slots": []}'


@pytest.mark.parametrize(
    "content",
    [
        f'<think>Not {{"intent": "fly"}}.</think>\n{ANSWER}',
        f"They want out.</think>```json\n{ANSWER}\n```",
        [{"type": "thinking", "thinking": []}, {"type": "text", "text": ANSWER}],
    ],
)
def test_thinking_before_the_answer_is_passed_over(ask, server, content):
    server.reply = reply_of(content=content)
    assert ask().parse(TEXT).intent.name == "cancel"


def test_a_temperature_that_the_server_refuses_is_sent_once_unless_the_config_states_it(ask, server, caplog):
    refusal = (400, {}, error("Unsupported value: 'temperature' does not support 0 with this model."))
    model, server.script = ask(parameters={"reasoning_effort": "low"}), [refusal]
    assert [model.parse(text).intent.name for text in (TEXT, f"{TEXT} now")] == ["cancel"] * 2
    assert [body.get("temperature") for *_, body in server.requests] == [0, None, None]
    assert server.requests[-1][2]["reasoning_effort"] == "low"
    server.script = [refusal]
    assert ask(parameters={"temperature": 0.2}).parse(TEXT).extra["stage"] == "linear"
    assert "Unsupported value" in caplog.text


@pytest.mark.parametrize("headers", [{"Retry-After": "0.3"}, {"retry-after-ms": "300", "Retry-After": "900"}, {}])
def test_a_short_rate_limit_is_waited_out(ask, server, headers):
    model, server.script = ask(timeout=60), [(429, headers, error("Slow down."))]
    started = time.monotonic()
    assert model.parse(TEXT).intent.name == "cancel"
    assert (len(server.requests), time.monotonic() - started >= 0.3) == (2, True)


@pytest.mark.parametrize("as_date", [False, True])
def test_nothing_is_sent_during_a_long_rate_limit(ask, server, caplog, as_date):
    until = formatdate(time.time() + 250, usegmt=True) if as_date else "250"
    model, server.script = ask(timeout=30), [(429, {"Retry-After": until}, error("Slow down."))]
    assert [model.parse(TEXT).extra["stage"] for _ in range(3)] == ["linear"] * 3
    assert len(server.requests) == 1
    assert "Slow down." in caplog.text and "asked for a pause" in caplog.text


@pytest.mark.parametrize("ending", ["", "/chat/completions"])
def test_azures_address_keeps_its_version_and_gets_the_key_in_its_header(ask, server, ending):
    ask(url=f"{server.url}/deployments/small{ending}?api-version=2024-10-21").parse(TEXT)
    assert server.requests[0][0] == "/v1/deployments/small/chat/completions?api-version=2024-10-21"
    assert server.last_headers["api-key"] == KEY


def test_without_examples_the_prompt_still_names_every_label(ask, server, tmp_path):
    model = ask(examples=0)
    model.parse(TEXT)
    prompt = server.requests[0][2]["messages"][0]["content"]
    assert all(label in prompt for label in ("cancel", "fly", "greet", "city:from", "day"))
    assert "reservation" not in prompt
    assert b"drop my reservation" not in gzip.decompress(model.save(tmp_path / "m.tar.gz").read_bytes())


class Hunch(nlupipe.Component):
    provides = {"intent"}

    def process(self, message):
        message.ranking = [nlupipe.Intent("topic_77", 0.1)]


@pytest.mark.parametrize(("intents", "all_named"), [(150, True), (1500, False)])
def test_a_large_bots_prompt_fits_and_shows_the_likeliest_and_the_nearest(server, intents, all_named):
    examples = [
        nlupipe.Example(f"please tell me about subject {number} and its {part}", f"topic_{number}")
        for number in range(intents)
        for part in ("price", "size", "age", "colour", "weight", "owner")
    ]
    stages = [{"name": "Hunch"}, {"name": "LanguageModel", "url": server.url, "model": "small"}]
    config = {"pipeline": [{"name": "Cascade", "stages": stages}]}
    model = nlupipe.train(nlupipe.TrainingData(examples), config, plugins=[Hunch])
    model.parse("who is the owner of 142")
    model.parse("too long " * 1000)
    model.parse("1 2 3 4 5 " * 250)  # Short in bytes, and a token for each.
    [(*_, body)] = server.requests
    prompt = body["messages"][0]["content"]
    assert 3000 < len(prompt) < 6000
    shown = [json.loads(line) for line in prompt.partition("Examples:\n")[2].splitlines()]
    assert [example["intent"] for example in shown[:6]] == ["topic_77"] * 3 + ["topic_142"] * 3
    assert shown[3]["text"].endswith("142 and its owner")
    named = body["response_format"]["json_schema"]["schema"]["properties"]["intent"]["enum"]
    assert (len(named) == intents + 1) == all_named
    assert f"The intents: {', '.join(named)}\n" in prompt
