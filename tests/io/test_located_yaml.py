import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlupipe import NlupipeError
from nlupipe.io.located_yaml import parse_yaml
from tests.toys import NLU, in_scratch_folder, problems, python, write  # noqa: F401


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((word, word) for word in ("yes", "no", "on", "off", "y", "NO", "12:30", "2027-01-02", "1_000", "1.2.3", "=")),
        ("true", True),
        ("False", False),
        ("~", None),
        ("", None),
        ("010", 10),
        ("-3", -3),
        ("1e-4", 0.0001),
        (".5", 0.5),
        ("'7'", "7"),
        ("!!str 7", "7"),
        ("9" * 5000, "9" * 5000),
        ("!!python/name:os.system ''", ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_scalars_are_those_of_yaml_1_2(text, value):
    found = parse_yaml(f"key: {text}", "a.yml")["key"]
    assert (found, type(found)) == (value, type(value))


def test_each_value_knows_its_line():
    document = parse_yaml("# note\nfirst: 1\nlist:\n  - a\n\n  - b: |\n      text\n", "a.yml")
    assert str(document.locate("first")) == "a.yml:2"
    assert [document["list"].locate(index).line for index in (0, 1)] == [4, 6]
    assert document["list"][1].value_lines["b"] == 7


def test_merge_keys_yield_to_stated_ones():
    document = parse_yaml("a: &base {x: 1, y: 1}\nb: {<<: *base, y: 2}\nc: {y: 3, <<: [*base]}", "a.yml")
    assert (document["b"], document["c"]) == ({"x": 1, "y": 2}, {"x": 1, "y": 3})


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("a: 1\n\tb: 2", "a.yml:2: broken YAML"),
        ("a: 1\nb: c: d", "a.yml:2: broken YAML"),
        ("é: ééé\nb: \x07", "a.yml:2: broken YAML"),
        ("a: 1\nb: 2\na: 3", "a.yml:3: the key 'a' already stands on line 1."),
        ("a: 1\n---\nb: 2", "a.yml:3: a second YAML document"),
        ("a: 1\nb: *gone", "a.yml:2: '*gone' refers to no earlier '&gone'."),
        ("a: &loop [*loop]", "a.yml:1: '*loop' refers to no earlier"),
        ("a: 1\n[b]: 2", "a.yml:2: a key must be text."),
        ("[" * 101 + "]" * 101, "a.yml:1: the YAML is nested more than 100 levels deep."),
        (f"a: &a {'[' * 60}{']' * 60}\nb: {'[' * 60}*a{']' * 60}", "a.yml:2: the YAML is nested more than 100"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_yaml_gets_its_line_and_cause(text, start):
    assert problems(parse_yaml, text, "a.yml")[0].startswith(start)


def test_nesting_up_to_the_limit_is_read():
    text = "[" * 100 + "]" * 100
    assert parse_yaml(text, "a.yml") == json.loads(text)


def alias_bomb(levels):
    return "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, levels + 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [(alias_bomb(30), "aliases expand"), (alias_bomb(7), "aliases expand"), ("a: " + "[" * 2_000_000, "nest")],
    ids=["aliases", "few characters in many lists", "nesting"],
)
def test_a_bomb_is_refused_under_a_cap_on_memory_and_time(text, cause):
    write("config.yml", text)
    write("data/nlu.yml", NLU)
    done = python("-m", "nlupipe", "train", capped=True)
    assert done.returncode == 2
    assert cause in done.stderr


PIECES = [
    "a",
    ": ",
    "- ",
    "\n",
    "  ",
    "[",
    "]",
    "{",
    "}",
    ",",
    "&x ",
    "*x",
    "<<",
    "|",
    "'",
    '"',
    "? ",
    "---",
    "!t ",
    "é",
]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters(codec="utf-8"), max_size=20).map("".join))
def test_any_text_is_read_or_gets_a_located_error(text):
    try:
        parse_yaml(text, "a.yml")
    except NlupipeError as error:
        assert error.problems[0].location.line >= 1
