import json
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from nlupipe import Annotation, Example
from nlupipe.evaluation import QualityChecks, Report

MARKUP = '<img src=x onerror="document.title=1"> </script> ``` | [link](x) @team \x01 \ud800 {{ 7*7 }}'


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture
def evaluation(scored):
    rome = (Annotation("city", 3, 7, "ROM"),)
    return scored(
        [
            (("to Rome", "fly", rome), {"intent": "fly", "entities": [("city", 3, 7, {"value": "ROM"})]}),
            (("to Rome now", "fly", rome), {"intent": "fly", "entities": [("city", 3, 11)]}),
            (("hi", "greet"), {"intent": "bye", "confidence": 0.6}),
            (("hello", "greet"), {"intent": "bye", "confidence": 0.7}),
            (("ciao", "bye"), {"intent": "bye", "in_scope": 0.1, "rejected": True}),
            (("what", "out_of_scope"), {"intent": "bye", "in_scope": 0.05, "rejected": True}),
        ],
        step_id="DIETClassifier",
    )


@pytest.fixture
def write(tmp_path):
    def write_report(evaluation, plots=False, **minimums):
        Report([evaluation], QualityChecks(minimums).check(evaluation)).write(tmp_path, plots=plots, successes=True)
        return tmp_path

    return write_report


def test_rasas_files(evaluation, write):
    out = write(evaluation, plots=True)
    report = read(out / "intent_report.json")
    assert list(report) == ["bye", "fly", "greet", "out_of_scope", "accuracy", "macro avg", "weighted avg", "micro avg"]
    assert report["greet"] == {"precision": 0, "recall": 0, "f1-score": 0, "support": 2, "confused_with": {"bye": 2}}
    assert (report["out_of_scope"]["precision"], report["out_of_scope"]["recall"], report["accuracy"]) == (0.5, 1, 0.5)
    assert read(out / "intent_errors.json")[2] == {
        "text": "ciao",
        "intent": "bye",
        "intent_prediction": {"name": "nlu_fallback", "confidence": 0.3},
        "location": "test.yml:5",
    }
    assert [row["text"] for row in read(out / "intent_successes.json")] == ["to Rome", "to Rome now", "what"]
    assert read(out / "DIETClassifier_report.json")["city"]["f1-score"] == 0.5
    [error] = read(out / "DIETClassifier_errors.json")
    assert error["entities"] == [{"start": 3, "end": 7, "value": "ROM", "entity": "city"}]
    assert [entity["text"] for entity in error["predicted_entities"]] == ["Rome now"]
    for name in ("intent_confusion_matrix", "intent_histogram", "DIETClassifier_confusion_matrix"):
        with Image.open(out / f"{name}.png") as picture:
            assert any(red > 150 > green for _, (red, green, _) in picture.getcolors(2**16)), "errors are red"


def test_the_response_report(scored, write):
    def answer(key):
        chosen = {"response": {"intent_response_key": key, "confidence": 0.8}}
        return {"intent": "faq", "extra": {"response_selector": {"default": chosen}}}

    rows = [(Example(text, "faq", (), f"faq/{text}"), answer("faq/hours")) for text in ("hours", "price")]
    out = write(scored([*rows, (("hi", "greet"), answer("faq/hours"))]))
    assert read(out / "summary.json")["response_accuracy"] == 0.5
    assert read(out / "response_selection_report.json")["faq/price"]["confused_with"] == {"faq/hours": 1}
    assert read(out / "response_selection_errors.json") == [
        {
            "text": "price",
            "intent_response_key_target": "faq/price",
            "intent_response_key_prediction": {"name": "faq/hours", "confidence": 0.8},
        }
    ]


def test_only_checks_fail_in_junit(evaluation, write):
    assert ElementTree.parse(write(evaluation) / "junit.xml").find(".//failure") is None
    root = ElementTree.parse(
        write(evaluation, intent_accuracy=0.9, slot_f1=0.1, response_accuracy=0) / "junit.xml"
    ).getroot()
    assert (root.get("failures"), root.get("errors"), root.get("tests")) == (
        "1",
        "1",
        str(len(root.findall(".//testcase"))),
    )
    assert 'test.yml:3: "hi": expected greet, but got bye' in root.find(".//failure").text


def test_a_step_id_names_no_file_outside_the_folder(scored, write):
    row = (("Rome", "a", (Annotation("city", 0, 4),)), {"entities": [("city", 0, 4)]})
    assert (write(scored([row], step_id="../up")) / "_._up_report.json").is_file()


def test_users_text_stays_text(scored, write, page):
    row = ((MARKUP, MARKUP, (Annotation(MARKUP, 0, 4, MARKUP),)), {"intent": "b"})
    out = write(scored([row]), plots=True, frame_accuracy=1)
    assert read(out / "intent_errors.json")[0]["text"] == MARKUP
    assert "<img src=x" in ElementTree.parse(out / "junit.xml").find(".//failure").text
    rendered = MarkdownIt().enable("table").render((out / "summary.md").read_text(encoding="utf-8"))
    page.set_content(rendered)
    assert page.locator("img, a").count() == 0
    assert page.locator("table").nth(1).locator("td").all_inner_texts()[1:] == ["b", "1"]
    page.goto((out / "report.html").as_uri())
    assert page.locator("img").count() == 0
    assert page.locator("#confusions .text").text_content().startswith(MARKUP[:60])


def test_the_page(evaluation, write, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    url = (write(evaluation, intent_accuracy=0.9) / "report.html").as_uri()
    page.goto(url)
    assert set(requests) <= {url}
    assert page.locator("h1 .badge").inner_text() == "failed"
    assert page.locator("#intent_accuracy b").inner_text() == "40.0%"

    worst = page.locator("#confusions details").first
    assert worst.inner_text().split()[:4] == ["2", "greet", "→", "bye"]
    assert not worst.get_by_text("hello").is_visible()
    worst.locator("summary").click()
    assert worst.locator(".sentence").first.inner_text().split() == ["hello", "confidence", "0.70", "test.yml:4"]

    assert page.locator("#slots .item mark.wrong").all_text_contents() == ["Romecity", "Rome nowcity"]
    assert "city should be 'ROM', but is 'Rome now'" in page.locator("#value").inner_text()
    assert page.locator("#reliability circle").count() == 1
    assert page.locator("#trade-off, #thresholds").count() == 0, "the model has no gate"

    page.fill("#search", "CIAO")
    assert page.locator(".item:visible").count() == 1


def test_the_matrix_has_one_column_of_rejections(scored, write, page):
    rows = [((label, label), {"intent": "bye", "rejected": True}) for label in ("nlu_fallback", "out_of_scope", "bye")]
    page.goto((write(scored(rows)) / "report.html").as_uri())
    assert page.locator(".matrix .column").all_inner_texts() == ["rejected", "out_of_scope", "bye"]


def test_the_matrix_is_readable_with_150_intents(scored, write, page):
    names = [f"intent_number_{number:03}" for number in range(150)]
    rows = [((name, name), {"intent": name}) for name in names]
    rows += [((f"stray {n}", names[n]), {"intent": names[n + 60]}) for n in range(20, 50)]
    rows += [((f"far {n}", names[140]), {"intent": names[3]}) for n in range(4)]
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto((write(scored(rows)) / "report.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    labels = page.locator(".matrix .row .label")
    assert labels.count() == 150
    assert set(labels.all_inner_texts()[:2]) == {names[140], names[3]}

    cell = page.locator(f'.matrix a[title^="{names[49]} → {names[109]}"]')
    cell.scroll_into_view_if_needed()
    frame, box = page.locator(".matrix").bounding_box(), cell.bounding_box()
    row = page.locator(f'.row .label[title="{names[49]}"]').bounding_box()
    column = page.locator(f'.column[title="{names[109]}"]').bounding_box()
    assert min(box["width"], box["height"]) >= 16
    assert (row["y"], column["x"]) == pytest.approx((box["y"], box["x"]), abs=1.5)
    assert (row["x"], column["y"]) == pytest.approx((frame["x"], frame["y"]), abs=2), "the names stay in sight"

    assert page.locator("#confusions details:visible").count() == 10
    cell.click()
    assert page.get_by_text("stray 49").is_visible()


@pytest.fixture
def large(scored, write, page):
    """150 intents with 1 to 12 sentences, and 400 slot errors."""
    names = [f"intent_{number}" for number in range(149)] + ["a_very_long_name_" * 4]
    rows = [((f"{n} of {name}", name), {"intent": name}) for at, name in enumerate(names) for n in range(1 + at % 12)]
    rows += [((f"stray {n}", names[n]), {"intent": names[n + 60]}) for n in range(20, 50)]
    city = (Annotation("city", 3, 7),)
    rows += [((f"to Rome on day {n}", names[0], city), {"intent": names[0]}) for n in range(400)]
    page.goto((write(scored(rows)) / "report.html").as_uri())
    return page


def test_the_tables_sort(large):
    def column(number):
        return large.locator(f"#intents td:nth-child({number})").all_inner_texts()

    large.get_by_role("button", name="examples").last.click()
    assert column(5) == sorted(column(5), key=int)
    large.keyboard.press("Enter")
    assert column(5)[:2] == ["401", "13"]
    large.locator("#intents").get_by_role("button", name="intent").click()
    assert column(1)[1:] == [f"intent_{number}" for number in range(149)]


def test_the_search_reaches_every_table_and_sentence_but_no_file_name(large):
    large.fill("#search", "Intent 109")
    assert large.locator("#intents tbody .name:visible").all_inner_texts() == ["intent_109"]
    assert set(large.locator(".matrix .row .label:visible").all_inner_texts()) == {"intent_49", "intent_109"}
    cell, column = large.locator(".matrix a.wrong:visible"), large.locator('.column[title="intent_109"]')
    assert cell.bounding_box()["x"] == pytest.approx(column.bounding_box()["x"], abs=1.5)
    assert large.get_by_text("stray 49").is_visible()
    assert (large.locator("#found").inner_text(), large.locator("#slots tr:visible").count()) == ("4 matches", 0)
    large.fill("#search", "rome on day 399")
    assert large.locator("#slots .item:visible").count() == 1
    large.fill("#search", "test.yml")
    assert large.locator("#found").inner_text() == "0 matches"
    large.fill("#search", "")
    assert (large.locator("#intents tbody tr:visible").count(), large.locator("details[open]").count()) == (150, 0)


@pytest.mark.parametrize("width", [390, 1280])
def test_typing_moves_nothing_and_no_column_is_out_of_sight(large, width):
    large.set_viewport_size({"width": width, "height": 800})
    overflowing = "[document.documentElement, ...document.querySelectorAll('.scroll, .matrix .label')]"
    assert large.evaluate(f"{overflowing}.filter((box) => box.scrollWidth > box.clientWidth).length") == 0
    large.click("nav a[href='#matrix']")
    top, field = large.locator("#matrix").bounding_box()["y"], large.locator("#search").bounding_box()
    large.mouse.click(field["x"] + 20, field["y"] + 10)
    for key in "intent_4x":
        large.keyboard.type(key)
        assert large.locator("#matrix").bounding_box()["y"] == pytest.approx(top, abs=2)
    assert large.locator("#found").inner_text() == "0 matches"


def test_right_to_left_text_does_not_reorder_the_line_around_it(scored, write, page):
    evaluation = scored([(("مرحبا 7", "تحية"), {"intent": "وداع"})])
    page.goto((write(evaluation, intent_accuracy=1) / "report.html").as_uri())
    page.get_by_text("What fell").click()
    isolated = page.locator(".check .sentence bdi")
    assert isolated.all_inner_texts() == ["مرحبا 7", "تحية", "وداع", "test.yml:1"]
    lefts = [part.bounding_box()["x"] for part in isolated.all()]
    assert lefts == sorted(lefts)
