import shutil

import pytest
from click.testing import CliRunner
from starlette.exceptions import HTTPException
from starlette.requests import Request

from nlupipe.cli import main
from nlupipe.serving.server.access import Guard

TOKEN = "80417265"


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"params": {"token": TOKEN}}, 200),
        ({"headers": {"Authorization": f"Bearer {TOKEN}"}}, 200),
        ({"json": {"text": "hi", "token": TOKEN}}, 200),
        ({"json": {"text": "hi", "token": int(TOKEN)}}, 200),
        ({"params": {"token": TOKEN}, "headers": {"Host": "nlu.example"}}, 200),
        ({}, 401),
        ({"params": {"token": TOKEN[:-1]}}, 401),
        ({"params": {"token": "é"}}, 401),
        ({"headers": {"Authorization": f"Basic {TOKEN}"}}, 401),
        ({"json": {"text": "hi", "token": [TOKEN]}}, 401),
        ({"json": {"text": 5}}, 401),
    ],
)
def test_the_token_may_come_in_the_query_the_body_or_a_header(guarded, sent, status):
    assert guarded.client.post("/model/parse", **{"json": {"text": "hi"}, **sent}).status_code == status


@pytest.mark.parametrize(("token", "encoding"), [("pass€word", "utf-8"), ("voilà", "utf-8"), ("voilà", "latin-1")])
def test_a_token_beyond_ascii_works_in_a_header(token, encoding):
    def request(sent):
        headers = [(b"authorization", f"Bearer {sent}".encode(encoding))]
        return Request({"type": "http", "headers": headers, "query_string": b""})

    Guard(token).admit_managing(request(token))
    with pytest.raises(HTTPException, match="401"):
        Guard(token).admit_managing(request(token[:-1]))


def test_the_log_holds_no_token_and_no_text(guarded):
    for text in ("my private words", "raise private", ["private"]):
        guarded.client.post("/model/parse", params={"token": TOKEN}, json={"text": text})
    log = guarded.log.read_text()
    assert "Parsing failed" in log
    assert TOKEN not in log and "private" not in log


@pytest.mark.parametrize("flags", [["--host", "0.0.0.0"], ["--host", ""], ["-i", "0.0.0.0", "--auth-token", ""]])
def test_listening_beyond_this_machine_needs_a_token(bot, flags):
    ran = CliRunner().invoke(main, ["serve", "-m", str(bot), "-p", "0", *flags], env={"NLUPIPE_AUTH_TOKEN": None})
    assert ran.exit_code == 2
    assert "needs a token" in ran.stderr


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "https://shop.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://rebound.example", "Host": "rebound.example", "Sec-Fetch-Site": "same-origin"},
        {"Host": "rebound.example"},
    ],
)
@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_another_site_cannot_change_the_model(server, method, headers):
    response = server.client.request(method, "/model", json={"model_file": "greet.tar.gz"}, headers=headers)
    assert response.status_code == 403
    assert server.client.get("/ready").status_code == 200


def test_cors_opens_parsing_to_the_named_site_alone(server):
    def parse(origin):
        return server.client.post("/model/parse", json={"text": "hi"}, headers={"Origin": origin})

    def preflight(method):
        headers = {"Origin": "https://shop.example", "Access-Control-Request-Method": method}
        return server.client.options("/model/parse", headers=headers).status_code

    assert parse("https://shop.example").headers["access-control-allow-origin"] == "https://shop.example"
    statuses = [parse(origin).status_code for origin in ("https://shop.example", server.url, "https://other.example")]
    assert statuses == [200, 200, 403]
    assert (preflight("POST"), preflight("PUT")) == (200, 400)


def test_models_load_only_from_the_models_folder(server, bot):
    outside = shutil.copy(bot, bot.parent.parent / "outside.tar.gz")
    linking = bot.parent / "linking"
    linking.mkdir()
    (linking / "link.tar.gz").symlink_to(outside)

    def swap(name):
        return server.client.put("/model", json={"model_file": name}).status_code

    refused = [str(outside), "../outside.tar.gz", "../absent.tar.gz", "linking/link.tar.gz", "linking"]
    assert {name: swap(name) for name in refused} == dict.fromkeys(refused, 403)
    assert [swap(name) for name in ("absent.tar.gz", "a\x00b", "x" * 5000, None)] == [400] * 4
