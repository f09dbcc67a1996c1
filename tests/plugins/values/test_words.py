"""The files in `words/`, and the words that libraries lend."""

import re
from pathlib import Path
from random import Random

import pytest
import yaml
from babel.core import get_global
from unicode_rbnf import RbnfEngine

import nlupipe_plugins.values
from nlupipe_plugins.values.time.holidays import holiday
from nlupipe_plugins.values.time.periods import Now
from tests.plugins.values.phrasebook import NOW, entities

PACKAGE = Path(nlupipe_plugins.values.__file__).parent
FILES = {path.stem: yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in PACKAGE.glob("grammar/words/*.yml")}
PAGE = Path(__file__).parents[3] / "docs" / "languages.md"


def layers(content):
    return [content.get("words", {}), *(layer.get("words", {}) for layer in content.get("regions", {}).values())]


def test_every_word_class_is_read_by_the_code_and_explained_in_the_manual():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    classes = {name for content in FILES.values() for layer in layers(content) for name in layer} | {*FILES["borrowed"]}
    assert classes - set(re.findall(r"\w+", source)) == set()
    assert classes - set(re.findall(r"`(\w+)`", PAGE.read_text("utf-8"))) == set()


def test_every_holiday_comes_again():
    """The library may rename one that a file refers to."""
    rules = {rule for content in FILES.values() for layer in layers(content) for rule in layer.get("holiday", ())}
    rules |= {rule for content in FILES.values() for rule in content.get("national_holidays", ())}
    periods = {rule: holiday(rule, "").pick(Now(NOW)) for rule in rules}
    assert [rule for rule, period in periods.items() if not period or (period.start - NOW).days > 400] == []


def test_every_currency_in_use_is_known_by_its_code():
    lists = get_global("territory_currencies").values()
    codes = {code for own in lists for code, _, end, is_tender in own if is_tender and not end} - {"KGS"}  # kilograms
    found = {code: entities(f"send 75 {code} please", "amount-of-money") for code in codes}
    assert [code for code, own in found.items() if [e.additional_info["currency"] for e in own] != [code]] == []


@pytest.mark.parametrize(
    "language",
    ["en", "de", "es", "fr", "it", "nl", "pt", "ru", "uk", "pl", "cs", "sv", "fi", "hu", "tr", "id", "el", "zh", "ja"],
)
def test_a_spelt_number_is_read_whole_or_not_at_all(language):
    speller, random = RbnfEngine.for_language(language), Random(language)
    numbers = [random.randrange(2, 10 ** random.randrange(2, 8)) for _ in range(60)]
    spelt = {number: speller.format_number(number).text.replace("\u00ad", "") for number in numbers}
    found = {number: [e.value for e in entities(text, "number", language)] for number, text in spelt.items()}
    assert {spelt[number]: own for number, own in found.items() if own not in ([], [number])} == {}
    assert sum(map(bool, found.values())) >= 0.9 * len(found)
