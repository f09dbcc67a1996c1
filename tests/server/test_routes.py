import json
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families

import nlupipe
from tests.serving import Puppet

TEXTS = ["hello", "fly to NYC", "", "🙂 fly to Rome", "half \ud83d an emoji", "a\x00b\u2028c", "reject rude"]


@pytest.fixture(scope="module")
def model(bot):
    return nlupipe.load(bot, [Puppet])


def post(server, body, path="/model/parse"):
    return server.client.post(path, content=json.dumps(body))


@pytest.mark.parametrize("text", TEXTS, ids=ascii)
def test_parse_answers_as_the_model_does(server, model, text):
    response = post(server, {"text": text, "message_id": None, "token": None})
    assert response.headers["content-type"] == "application/json"
    assert response.json() == model.parse(text).to_dict()


def test_a_closing_slash_needs_no_redirect(server):
    response = post(server, {"text": "hello"}, "/model/parse/")
    assert (response.status_code, response.history, response.json()["text"]) == (200, [], "hello")


def test_a_chat_client_is_told_what_to_do(server):
    response = post(server, {"message": "hello"}, "/webhooks/rest/webhook")
    assert (response.status_code, "endpoints.yml" in response.json()["message"]) == (404, True)


def test_a_request_gives_its_context(server):
    context = {"reference_time": "2027-03-10T12:00:00Z", "timezone": "Asia/Tokyo"}
    body = {"text": "context", "expected_intents": ["fly"], "expected_entities": ["city"], **context}
    assert post(server, body).json()["context"] == ["2027-03-10T21:00:00+09:00", "city", "fly"]


def test_requests_that_share_a_turn_get_their_own_answers(server):
    def ask(number):
        zone = ["UTC", "Asia/Tokyo", "Nowhere/Land"][number % 3]
        text = f"{'context' if number % 5 else 'raise'} {number}"
        answer = post(server, {"text": text, "timezone": zone, "reference_time": "2027-03-10T12:00:00Z"}).json()
        if zone == "Nowhere/Land" or text.startswith("raise"):
            assert answer["code"] == (400 if zone == "Nowhere/Land" else 500)
        else:
            assert (answer["text"], answer["context"][0][11:13]) == (text, "12" if zone == "UTC" else "21")

    with ThreadPoolExecutor(16) as threads:
        list(threads.map(ask, range(120)))


def test_a_batch_keeps_its_order_and_an_error_keeps_its_place(server, model):
    texts = [*TEXTS, *(f"fly to gate {number}" for number in range(100))]
    results = post(server, {"texts": ["x" * 10_001, *texts]}, "/model/parse/batch").json()["results"]
    assert "over the limit of 10,000" in results[0]["error"]
    assert results[1:] == [model.parse(text).to_dict() for text in texts]
    assert post(server, {"texts": []}, "/model/parse/batch").json() == {"results": []}


@pytest.mark.parametrize(
    ("path", "content", "status", "reason"),
    [
        ("/model/parse", b"", 400, "not valid JSON"),
        ("/model/parse", b'{"text": "hi"', 400, "not valid JSON"),
        ("/model/parse", b'{"text": "\xff"}', 400, "not valid JSON"),
        ("/model/parse", b"[" * 100_000, 400, "not valid JSON"),
        ("/model/parse", b'["hi"]', 400, "a JSON object with 'text'"),
        ("/model/parse", b"{}", 400, "'text': Field required"),
        ("/model/parse", b'{"text": 5}', 400, "'text': Input should be a valid string"),
        ("/model/parse", b'{"text": "hi", "expected_intents": "fly"}', 400, "'expected_intents'"),
        ("/model/parse", b'{"text": "hi", "timezone": "../../etc"}', 400, "unknown time zone"),
        ("/model/parse", b'{"text": "hi", "reference_time": "noon"}', 400, "not ISO 8601"),
        ("/model/parse", b'{"text": "context", "reference_time": "0001-01-01T00:00:00Z"}', 400, "the year 1."),
        ("/model/parse", b'{"text": "%s"}' % (b"x" * 10_001), 400, "10,000"),
        ("/model/parse", b" " * 1_000_001, 413, "1,000,000 bytes"),
        ("/model/parse", [b" " * 100_000] * 11, 413, "1,000,000 bytes"),
        ("/model/parse?emulation_mode=LUIS", b'{"text": "hi"}', 400, "emulation_mode"),
        ("/model/parse/batch", b'{"texts": ["hi", null]}', 400, "'texts.1'"),
        ("/model/parse/batch", json.dumps({"texts": [""] * 1001}), 400, "at most 1000"),
        ("/model/train", b"{}", 404, "/openapi.json"),
        ("/status", b"{}", 405, "no POST"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_request_gets_a_reason(server, path, content, status, reason):
    response = server.client.post(path, content=content)
    assert response.status_code == response.json()["code"] == status
    assert reason in response.json()["message"]


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
_FIELDS = ("reference_time", "timezone", "expected_intents", "expected_entities", "explain", "token")


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.fixed_dictionaries({"text": st.just("hi") | _JSON}, optional=dict.fromkeys(_FIELDS, _JSON)))
def test_no_body_is_a_server_error(server, body):
    assert post(server, body).status_code in (200, 400)


def test_an_unknown_expected_name_is_answered_and_logged(server):
    assert post(server, {"text": "hello", "expected_entities": ["citty"]}).status_code == 200
    assert "expected_entities has 'citty'" in server.log.read_text()


def test_a_component_that_breaks_is_logged_without_the_text(server):
    response = post(server, {"text": "raise my-card-number"})
    assert (response.status_code, response.json()["message"]) == (500, "a component failed with ValueError.")
    assert "in process" in server.log.read_text()
    assert "my-card-number" not in server.log.read_text()


@pytest.mark.parametrize(
    "path",
    ["/home/ann/bot/nlu.yml", "/srv/O'Brien and co/nlu.yml", r"C:\Users\José Díaz\nlu.yml", r"\\nas\bots\nlu.yml"],
)
def test_no_folder_of_the_machine_is_sent_to_a_client(server, path):
    assert post(server, {"text": f"refuse {path}"}).json()["message"] == "nlu.yml:7: it is too slow."
    batch = post(server, {"texts": [f"refuse {path}"]}, "/model/parse/batch").json()
    assert batch == {"results": [{"error": "nlu.yml:7: it is too slow."}]}
    assert server.client.get("/status").json()["config"] == "config.yml"


def test_the_routes_that_describe_the_server(server):
    get = server.client.get
    assert get("/").text == f"Hello from nlupipe: {nlupipe.__version__}"
    assert get("/version").json()["version"] == nlupipe.__version__
    assert get("/health").status_code == get("/ready").status_code == server.client.head("/").status_code == 200
    status = get("/status").json()
    assert (status["model_file"], status["intents"], status["entities"]) == ("greet.tar.gz", ["fly", "greet"], ["city"])


def test_metrics_count_requests_and_intents(server):
    def counts():
        families = text_string_to_metric_families(server.client.get("/metrics").text)
        return {(sample.name, *sample.labels.values()): sample.value for each in families for sample in each.samples}

    before = counts()
    for body in ({"text": "hello"}, {"text": "hello"}, {"text": "reject this"}, {}):
        post(server, body)
    change = {key: value - before.get(key, 0) for key, value in counts().items()}
    assert change["nlupipe_requests_total", "/model/parse", "200"] == 3
    assert change["nlupipe_requests_total", "/model/parse", "400"] == 1
    assert change["nlupipe_request_seconds_count", "/model/parse"] == 4
    assert (change["nlupipe_intents_total", "greet"], change["nlupipe_intents_total", "nlu_fallback"]) == (2, 1)


def test_openapi_describes_what_the_server_does(guarded, server):
    described = server.client.get("/openapi.json").json()
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            assert guarded.client.request(method, path).status_code == (401 if "security" in operation else 200)
    result = post(server, {"text": "fly to Rome", "explain": True}).json()
    answers = {"Result": result, "Entity": result["entities"][0], "Status": server.client.get("/status").json()}
    answers |= {"Error": post(server, {}).json(), "Version": server.client.get("/version").json()}
    answers["BatchResult"] = post(server, {"texts": ["hello", "raise it"]}, "/model/parse/batch").json()
    for name, answer in answers.items():
        jsonschema.validate(answer, {"$ref": f"#/components/schemas/{name}", "components": described["components"]})
        schema = described["components"]["schemas"][name]
        assert set(schema["required"]) <= set(answer) <= set(schema["properties"])
