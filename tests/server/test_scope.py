import httpx


def test_both_routes_take_a_scope_for_one_request(server):
    scope = {"allowed_intents": ["fly"], "catalogs": {"city": [{"id": "9", "name": "Upper Snoring"}]}}
    texts = ["fly to upper snoring", "hello"]
    flown, greeted = httpx.post(f"{server.url}/model/parse/batch", json={"texts": texts, **scope}).json()["results"]
    assert (flown["slots"], flown["entities"][0]["id"]) == ({"city": "Upper Snoring"}, "9")
    assert greeted["rejected"] == {"reason": "not allowed"}
    assert httpx.post(f"{server.url}/model/parse", json={"text": texts[0], **scope}).json() == flown
    assert "Upper Snoring" not in httpx.post(f"{server.url}/model/parse", json={"text": texts[0]}).text


def test_a_bad_catalogue_is_the_clients_fault(server):
    response = httpx.post(f"{server.url}/model/parse", json={"text": "hello", "catalogs": {"city": [7]}})
    assert (response.status_code, "needs a name" in response.json()["message"]) == (400, True)
