import shutil
import time

from nlupipe import Example
from tests.review.conftest import FLIGHTS, LUGGAGE


def found(review, query, **body):
    return review.post("messages", {"view": "search", "query": query, "limit": 100, **body}).json()["messages"]


def test_only_the_page_itself_can_write_and_only_what_is_valid(start, saved, project):
    review = start()
    [message] = found(review, FLIGHTS[0])
    body = {"messages": {message["id"]: []}, "intent": "fly"}
    for headers in ({"Origin": "https://elsewhere.example"}, {"Host": "elsewhere.example"}):
        assert review.post("label", body, headers=headers).status_code == 403
        assert review.post("overview", headers=headers).status_code == 403

    def slots(*spans):
        return {
            "messages": {message["id"]: [dict(zip(("entity", "start", "end"), span, strict=True)) for span in spans]}
        }

    for change, cause in [
        ({"intent": "two\nlines"}, "no name for an intent"),
        ({"intent": ""}, "no name for an intent"),
        ({"intent": 7}, "'intent'"),
        ({"messages": {"unknown": []}}, "no such message"),
        (slots(("city", 5, 500)), "does not lie within"),
        (slots(("a)b", 0, 4)), "no name for a slot"),
        (slots(("city", 0, 6), ("city", 5, 9)), "overlap"),
    ]:
        reply = review.post("label", body | change)
        assert reply.status_code == 400
        assert cause in reply.json()["message"]
    assert review.post("keep").status_code == 400
    assert not saved()

    review.post("label", body | {"intent": "faq/prices"})
    assert saved() == {FLIGHTS[0]: Example(FLIGHTS[0], "faq", response_key="faq/prices")}


def test_decisions_survive_a_crash_and_are_not_asked_again(start, saved, project):
    review = start()
    before = review.post("overview").json()
    assert (before["messages"], before["in_data"]) == (21, 2)
    review.post("label", {"messages": {message["id"]: [] for message in found(review, "luggage")}, "intent": "bags"})
    review.post("label", {"messages": {found(review, "PIN")[0]["id"]: []}, "intent": None})
    review.process.kill()

    assert saved().keys() == set(LUGGAGE)
    assert not any("4711" in file.read_text() for file in (project / "data").iterdir())
    review = start("--auth-token", "secret")
    assert review.post("overview").status_code == 401
    after = review.post("overview", {"token": "secret"}).json()
    assert (after["decided"], sum(group["left"] for group in after["groups"])) == (13, 8)
    assert {message["label"] for message in found(review, "bags", token="secret")} == {"bags"}


def test_without_the_data_it_labels_but_does_not_retrain(start, saved, project):
    shutil.rmtree(project / "data")
    review = start()
    assert list(review.post("overview").json()["intents"]) == ["cancel", "fly", "greet"]
    review.post("label", {"messages": {message["id"]: [] for message in found(review, "luggage")}, "intent": "bags"})
    assert saved().keys() == set(LUGGAGE)
    status = review.post("retrain").json()
    while status["state"] == "running":
        time.sleep(0.05)
        status = review.post("training").json()
    assert "-u" in status["error"]
