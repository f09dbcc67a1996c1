import random
from itertools import product

import pytest

from nlupipe import NlupipeError
from nlupipe.linting import RULES, validate

CLEAN = """nlu:
- intent: weather
  examples: |
    - what is the weather in [Paris](city)
    - weather forecast for [New York](city)
    - will the weather be rainy today
    - what is the weather like tomorrow
    - is the weather sunny outside
    - tell me the weather forecast
- intent: music
  examples: |
    - play some jazz music
    - play a song by Queen
    - put on some rock music
    - play my favourite song
    - play music from the eighties
    - I want to hear a song
"""


@pytest.fixture
def lint(write_files):
    """The findings of some rules on clean data and a second file, as their line and message."""

    def run(more, *rules, config="lite"):
        folder = write_files({"clean.yml": CLEAN, "more.yml": f"nlu:\n{more}"})
        findings = validate(folder, config, ignore=RULES.keys() - set(rules))
        return [(finding.location.line, finding.message.replace(f"{folder}/", "")) for finding in findings]

    return run


def item(name, *lines, kind="intent"):
    return f"- {kind}: {name}\n  examples: |\n" + "".join(f"    - {line}\n" for line in lines)


def test_clean_data_has_no_findings(write_files):
    assert validate(write_files({"nlu.yml": CLEAN})) == []


def test_a_template_among_the_examples(lint):
    more = item("music", "(play|put on) jazz", "play {artist:by}", "play it (loud) :| {1}", "play [Queen](artist)")
    assert lint(more, "template-syntax") == [
        (4, """"(play|put on) jazz" is learnt with (play|put on) as text. Move it to 'templates'."""),
        (5, """"play {artist:by}" is learnt with {artist:by} as text. Move it to 'templates'."""),
    ]


def test_conflicts_and_duplicates(lint):
    more = item("music", "Play some jazz music!", "tell me the weather forecast", "play a song by [Queen](artist)")
    [(line, message)] = lint(more, "conflict")
    assert line == 5
    assert "'music' here and of 'weather' at clean.yml:9" in message
    plain, differing = lint(more, "duplicate")
    assert plain == (4, '"Play some jazz music!" is a duplicate of the example at clean.yml:12. Remove one.')
    assert "annotations differ" in differing[1]
    assert [line for line, _ in lint(item("faq/a", "when") + item("faq/b", "when"), "conflict")] == [7]


def test_a_wrong_label(lint):
    [(line, message)] = lint(item("music", "play the blues", "what is the weather forecast today"), "wrong-label")
    assert line == 5
    assert "stands under 'music', but reads like 'weather'" in message


def test_an_answer_that_is_mostly_values_is_no_wrong_label(lint):
    assert lint(item("music", "play the blues", "what is the [weather forecast today](title)"), "wrong-label") == []


def test_an_annotated_sentence_may_leave_another_intents_entity_bare(lint):
    more = item("music", "play [Africa](song) as in Paris", "play [Africa](song)", "[Help](song) and then Africa")
    assert [line for line, _ in lint(more, "unannotated")] == [6]


def test_intents_that_overlap(lint):
    texts = [
        " ".join(words) for words in product(["cancel", "stop", "end"], ["my", "the"], ["order", "delivery", "parcel"])
    ]
    random.Random(0).shuffle(texts)
    [(_, message)] = lint(item("cancel", *texts[::2]) + item("abort", *texts[1::2]), "overlap")
    assert message.startswith("the intents 'abort' and 'cancel' overlap")


def test_text_left_bare(lint):
    more = item(
        "travel", "a trip to NEW YORK", "a Parisian cafe", "the [Paris Hilton](hotel)", "[東京](city)へ", "東京に行く"
    )
    more += item("order", "[one](count) pizza") + item("chat", "no one knows", "one moment")
    more += item("save", *(f"{verb} [our](owner) list" for verb in ("fill", "sort", "name", "show")))
    more += item("locate", "our place", "near our house", "our town")
    found = lint(more, "unannotated")
    assert [line for line, _ in found] == [4, 8]
    assert '"NEW YORK" is bare in "a trip to NEW YORK", but annotated as \'city\' at clean.yml:5' in found[0][1]


def test_starved_intents_count_sentences_not_copies(lint):
    more = item("bye", "bye", "Bye", "bye!", "bye.", "see you") + item("nlu_fallback", "hm")
    assert lint(more, "starved") == [
        (4, "the intent 'bye' has only 2 sentences. Give it at least 5, worded differently.")
    ]


@pytest.mark.parametrize(
    ("first", "second", "similar"),
    [
        ("book_flight", "BookFlight", True),
        ("book_flight", "book_fligth", True),
        ("order", "orders", True),
        ("step_1", "step_2", False),
        ("plan_a", "plan_b", False),
        ("level1", "level2", False),
        ("lock", "unlock", False),
    ],
)
def test_names_that_nearly_match(lint, first, second, similar):
    found = lint(item(first, "a", "b") + item(second, "c"), "similar-names")
    assert [(line, f"'{second}' is named almost like '{first}'" in message) for line, message in found] == [
        (8, True)
    ] * similar


def test_an_entity_whose_name_nearly_matches(lint):
    assert "the entity 'City'" in lint(item("weather", "rain in [Oslo](City)"), "similar-names")[0][1]


def test_unused_lookups(lint):
    lookups = {"city": "Oslo", "genre": "Jazz", "citys": "Lima", "colour": "red"}
    more = "".join(item(name, entry, kind="lookup") for name, entry in lookups.items())
    found = lint(more, "unused-lookup", config={"extends": "lite", "entities": {"colour": None}})
    assert [line for line, _ in found] == [8]
    assert found[0][1].endswith("Did you mean 'city'?")


def test_what_stops_training_and_an_unknown_rule_are_raised(lint, write_files):
    with pytest.raises(NlupipeError, match=r"more.yml:4: .*10,000"):
        lint(item("long", "x" * 10_001))
    with pytest.raises(NlupipeError, match="Did you mean 'starved'"):
        validate(write_files({}), ignore=["starve"])


def test_a_file_that_is_left_out_is_a_finding(write_files):
    folder = write_files({"nlu.yml": CLEAN, "more.csv": "Dish,Course\nonion soup,starter\n"})
    [finding] = validate(folder, ignore=["wrong-label", "overlap"])
    assert (finding.rule, finding.location.file) == ("reading", str(folder / "more.csv"))
