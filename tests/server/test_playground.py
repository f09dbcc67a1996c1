import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def test_typing_shows_intents_entities_values_and_times(page, server):
    requested, complaints = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.goto(server.url)
    expect(page.locator("#known-intents li")).to_have_text(["fly", "greet"])

    page.get_by_label("Message").fill("🙂🙂 fly to NYC")
    expect(page.locator("#sentence mark")).to_have_text(["NYC"])
    expect(page.locator("#sentence")).to_have_text("🙂🙂 fly to NYC")
    expect(page.locator("#entities td")).to_have_text(["city", "NYC", "New York"])
    expect(page.get_by_role("status")).to_contain_text("Understoodfly")
    expect(page.locator("#ranking .chosen")).to_contain_text("fly")
    tokenizer = page.locator("#steps > li", has_text="Tokenizer")
    expect(tokenizer).to_contain_text(" ms")
    tokenizer.click()
    expect(tokenizer.get_by_text("fly | to | NYC")).to_be_visible()

    markup = "<img src=x onerror=alert(1)>"
    page.get_by_label("Message").fill(f"reject {markup}")
    expect(page.get_by_role("status")).to_contain_text(f"Not understoodnlu_fallback{markup}")
    assert page.locator("img").count() == 0
    assert not complaints
    assert all(url.startswith(server.url) for url in requested)

    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator("html").evaluate("root => root.scrollWidth") <= 360


def test_it_asks_for_the_token_and_shows_errors(page, guarded):
    page.goto(guarded.url)
    page.get_by_label("Message").fill("hello")
    for token, part, text in [("pass€word", "alert", "That token is wrong."), ("80417265", "status", "greet")]:
        page.get_by_label("This server needs its token").fill(token)
        page.get_by_role("button", name="Use token").click()
        expect(page.get_by_role(part)).to_contain_text(text)
    expect(page.get_by_label("Message")).to_be_focused()

    page.get_by_text("Context").click()
    page.get_by_label("Time zone").fill("Nowhere/Land")
    page.get_by_role("button", name="Parse").click()
    expect(page.get_by_role("alert")).to_contain_text("unknown time zone")
    expect(page.locator("#result")).to_be_hidden()


def test_a_page_on_another_origin_cannot_unload_the_model(page, server, guarded):
    page.goto(f"{guarded.url}/health")
    outcome = page.evaluate(
        "url => fetch(url, {method: 'DELETE'}).then(() => 'sent', () => 'blocked')", f"{server.url}/model"
    )
    assert outcome == "blocked"
    assert server.client.get("/ready").status_code == 200


def answer_with(page, server, text, entities=(), **keys):
    """Has the page get a real result with these changes, which the tiny bot would not give."""
    result = server.client.post("/model/parse", json={"text": "hello", "explain": True}).json()
    spans = [
        {"entity": name, "start": text.index(said), "end": text.index(said) + len(said), "text": said, "value": value}
        for name, said, value in entities
    ]
    page.route("**/model/parse", lambda route: route.fulfill(json=result | {"text": text, "entities": spans, **keys}))
    page.goto(server.url)
    page.get_by_label("Message").fill(text)
    expect(page.locator("#result")).to_be_visible()


LEFT_EDGES = """(sentence, words) => words.map(word => {
    const nodes = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT), range = document.createRange();
    while (!nodes.nextNode().data.includes(word));
    const start = nodes.currentNode.data.indexOf(word);
    range.setStart(nodes.currentNode, start);
    range.setEnd(nodes.currentNode, start + word.length);
    return range.getBoundingClientRect().left;
})"""


@pytest.mark.parametrize(
    ("text", "marked", "from_the_left"),
    [
        ("مرحبا move my 7pm table to 8:30pm", ["7pm", "8:30pm"], ["move", "7pm", "table", "8:30pm", "مرحبا"]),
        ("book חיפה ירושלים 4 now", ["חיפה", "ירושלים"], ["book", "4", "ירושלים", "חיפה", "now"]),
    ],
)
def test_words_of_mixed_scripts_keep_their_order(page, server, text, marked, from_the_left):
    answer_with(page, server, text, [("slot", said, said) for said in marked])
    edges = page.locator("#sentence").evaluate(LEFT_EDGES, from_the_left)
    assert edges == sorted(edges)


def test_several_intents_large_numbers_and_a_phone_screen(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    both = {"name": "greet+fly", "confidence": 0.97}
    answer_with(
        page,
        server,
        "hi and fly 9007199254740993 miles",
        [("a_rather_long_entity_name", "9007199254740993", 2**53 + 1)],
        intent=both,
        intents=[{"name": "greet", "confidence": 0.999}, {"name": "fly", "confidence": 0.98}],
        intent_ranking=[both, {"name": "fly", "confidence": 0.025}],
        clauses=[{"start": 0, "intent": "greet"}, {"start": 7, "intent": "fly"}],
    )
    expect(page.locator("#ranking li")).to_have_text(["greet99.9%", "fly98.0%"])
    expect(page.locator(".clause")).to_have_text(["greethi and", "flyfly 9007199254740993 miles"])
    value = page.locator("#entities td").last
    expect(value).to_have_text("9007199254740993")
    assert value.bounding_box()["width"] > 250
    assert '"value": 9007199254740993' in page.locator("#json").text_content()


def test_out_of_scope_is_not_called_understood(page, server):
    answer_with(page, server, "sing", intent={"name": "out_of_scope", "confidence": 0.9})
    expect(page.get_by_role("status")).to_contain_text("Out of scope")


def test_a_date_alone_counts_and_settings_show_while_closed(page, server):
    page.goto(server.url)
    page.get_by_label("Message").fill("context")
    page.get_by_text("Context", exact=True).click()
    page.get_by_label("Reference date").fill("2031-05-06")
    expect(page.locator("#json")).to_contain_text('"2031-05-06T')
    page.get_by_label("Reference time").fill("09:15")
    page.get_by_label("Expected entity").select_option("city")
    page.locator("#context summary").click(position={"x": 20, "y": 8})
    expect(page.get_by_label("Reference date")).to_be_hidden()
    expect(page.locator("#settings .tag")).to_have_text(["2031-05-06 09:15", "expects city"])


def test_a_hung_server_and_a_proxys_error_leave_no_stale_answer(page, server, tmp_path):
    page.goto(server.url)
    message = page.get_by_label("Message")
    message.fill("hello")
    expect(page.get_by_role("status")).to_contain_text("greet")
    try:
        message.fill(f"hold {tmp_path / 'latch'}")
        expect(page.get_by_text("Waiting for the server")).to_be_visible()
        expect(page.locator("#result")).to_have_css("opacity", "0.35")
    finally:
        (tmp_path / "latch").touch()
    expect(page.locator("#sentence")).to_contain_text("hold")
    expect(page.get_by_text("Waiting for the server")).to_be_hidden()

    page.route("**/model/parse", lambda route: route.fulfill(status=502, body="<html>Bad Gateway</html>"))
    message.fill("fly to Rome")
    expect(page.get_by_role("alert")).to_contain_text("such as a proxy, answered 502")
    expect(page.locator("#result")).to_be_hidden()


def test_a_requests_scope_reaches_the_server_and_slots_are_shown(page, server):
    page.goto(server.url)
    page.get_by_text("Context", exact=True).click()
    page.get_by_label("Names for this request").fill("city Zzyzx")
    expect(page.get_by_role("alert")).to_contain_text("Write each line of names")
    page.get_by_label("Names for this request").fill("city: Zzyzx, Upper Qux")
    page.get_by_label("Message").fill("fly to upper qux")
    expect(page.locator("#slots > *")).to_have_text(["city", "Upper Qux"])
    page.get_by_label("Allowed intents").select_option(["greet"])
    expect(page.get_by_role("status")).to_contain_text("Not understood")
    expect(page.locator("#settings .tag")).to_have_text(["allows greet", "names for city"])
    page.get_by_role("button", name="Clear").click()
    page.get_by_label("Message").fill("fly to Rome")
    expect(page.get_by_role("status")).to_contain_text("Understoodfly")
    expect(page.locator("#settings .tag")).to_have_count(0)


def test_a_value_that_was_taken_back_is_struck_through(page, server):
    taken_back = {"entity": "city", "start": 3, "end": 7, "text": "Rome", "value": "Rome", "reason": "replaced"}
    answer_with(page, server, "to Rome, no, Oslo", [("city", "Oslo", "Oslo")], excluded_entities=[taken_back])
    expect(page.locator("#sentence mark")).to_have_text(["Rome", "Oslo"])
    expect(page.locator("#sentence s")).to_have_text("Rome")
    expect(page.locator("#entities tr.excluded")).to_contain_text("replaced")
