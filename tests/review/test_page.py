import pytest
from playwright.sync_api import expect

import nlupipe
from nlupipe import Annotation
from tests.review.conftest import FLIGHTS, LOOKALIKE, LUGGAGE, MARKUP

expect.set_options(timeout=30_000)

SELECT = """(element, word) => {
  const node = [...element.childNodes].find((child) => child.textContent.includes(word));
  const range = new Range(), text = node.firstChild ?? node, at = text.data.indexOf(word);
  range.setStart(text, at);
  range.setEnd(text, at + word.length);
  const { left, right, top, bottom } = range.getBoundingClientRect();
  return [left + 1, right - 1, (top + bottom) / 2];
}"""


@pytest.fixture
def review(page, start):
    """The open page, which must load nothing from elsewhere and raise no error."""
    running, requested, errors = start(), [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(running.url)
    yield running
    assert not errors
    assert all(url.startswith(running.url) for url in requested)


def press(page, *keys):
    for key in keys:
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        page.keyboard.press(key)


def choose(page, name):
    page.get_by_role("combobox").fill(name)
    page.keyboard.press("Enter")


def search(page, words):
    press(page, "/")
    page.keyboard.type(words)
    page.keyboard.press("Enter")
    expect(page.locator("#heading h2")).to_have_text(f"“{words}”")


def test_a_group_becomes_an_intent_and_the_bot_learns_it(page, review, saved, project):
    status = page.locator("#notice p")
    expect(page.locator("#heading h2")).to_contain_text("may be a new intent")
    search(page, "luggage")
    stray = page.locator("#messages .text").nth(1).inner_text()
    press(page, "j", "Space", "Enter")
    choose(page, "lost luggage")
    expect(status).to_have_text("Saved 11 messages as lost_luggage.")
    assert {text: example.intent for text, example in saved().items()} == dict.fromkeys(
        set(LUGGAGE) - {stray}, "lost_luggage"
    )

    press(page, "Escape")
    page.locator("#groups button", has_text="fly").first.click()
    expect(page.locator("#accept")).to_contain_text("as fly")
    flights = page.locator("#messages .ticked .text").all_inner_texts()
    assert set(flights) & set(FLIGHTS)
    press(page, "o")
    expect(status).to_contain_text("as out_of_scope")
    assert {(saved()[text].intent, saved()[text].entities) for text in flights} == {("out_of_scope", ())}
    press(page, "u")
    expect(page.locator("#messages .ticked .text")).to_have_text(flights)
    assert saved().keys().isdisjoint(flights)
    press(page, "Enter")
    expect(status).to_contain_text("as fly")
    for text in set(flights) & set(FLIGHTS):
        assert saved()[text].entities == (Annotation("city", len(text) - 4, len(text)),)

    press(page, "r")
    expect(page.locator("#outcome")).to_contain_text("New intents: lost_luggage.")
    expect(page.locator("#outcome section").first).to_contain_text(f"{len(saved('tests'))} sentences")
    fixed = sum(example.intent == "lost_luggage" for example in saved("tests").values())
    expect(page.locator("#outcome summary").first).to_have_text(f"Fixed: {fixed}")
    assert len(list((project / "models").iterdir())) == 1
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("Saved models/nlu-")
    model = nlupipe.load(project / "models")
    assert model.parse(stray).intent.name == "lost_luggage"
    assert model.info.examples == 9 + len(saved("data"))


def test_slots_conflicts_and_text_that_looks_like_markup(page, review, saved):
    status, text = page.locator("#notice p"), page.locator("#messages .text")
    search(page, "img")
    expect(text).to_have_text(MARKUP)
    assert page.locator("img").count() == 0
    left, right, middle = text.evaluate(SELECT, "Bonn")
    page.mouse.move(left, middle)
    page.mouse.down()
    page.mouse.move(right, middle)
    page.mouse.up()
    choose(page, "city.to")
    press(page, "Shift+I")
    choose(page, "fl")
    expect(status).to_contain_text("Saved 1 message as fly.")
    bonn = Annotation("city", MARKUP.index("Bonn"), MARKUP.index("Bonn") + 4, role="to")
    assert saved()[MARKUP].entities == (bonn,)

    with page.expect_response("**/label"):
        press(page, "s", "ArrowRight", "Shift+ArrowRight", "Enter")
        choose(page, "tag")
    assert saved()[MARKUP].entities == (Annotation("tag", 2, 6), bonn)
    with page.expect_response("**/label"):
        page.locator("mark", has_text="Bonn").click()
        choose(page, "no slot")
    assert saved()[MARKUP].entities == (Annotation("tag", 2, 6),)

    search(page, "tickets")
    press(page, "i")
    choose(page, "greet")
    expect(status).to_contain_text("1 conflict")
    press(page, "c")
    expect(page.locator("#heading h2")).to_have_text("Conflicts")
    expect(page.locator(".conflict")).to_have_text(
        "Reads like I want to cancel my ticket right now, an example of cancel"
    )
    expect(page.locator("#similar li").first).to_contain_text("nlu.yml:13")
    press(page, "1")
    expect(page.locator("#conflict-count")).to_have_text("0")
    assert saved()[LOOKALIKE].intent == "cancel"

    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator("html").evaluate("root => root.scrollWidth") == 360


def test_keys_alone_finish_the_log_and_a_failure_is_never_silent(page, review, saved):
    progress = page.locator("#progress span")
    expect(progress).to_have_text("0 of 21")
    press(page, "0", "0")
    expect(progress).to_have_text("2 of 21")
    while "21 of 21" not in (so_far := progress.inner_text()):
        press(page, "d")
        expect(progress).not_to_have_text(so_far)
    expect(page.locator("#heading h2")).to_have_text("All done")
    assert [example.intent for example in saved().values()] == ["out_of_scope"] * 2

    press(page, "u")
    expect(page.locator("#messages li").first).to_be_visible()
    review.process.kill()
    review.process.wait()
    press(page, "o")
    expect(page.get_by_role("alert")).to_contain_text("Not saved. The server does not answer.")
