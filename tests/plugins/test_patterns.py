from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from nlupipe import NlupipeError
from tests.bots import bot, found

NO_TAGGER = {"extends": "lite", "override": {"CRFTagger": None}}


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("I like F# and .NET", ["F#", ".NET"]),
        ("c++, then c", ["c++", "c"]),
        ("visual  BASIC rocks", ["visual  BASIC"]),
        ("a cat goes basically", []),
        ("学习汇编语言吧", ["汇编语言"]),
    ],
)
def test_a_lookup_extracts_whole_entries_in_any_case(text, entries):
    lookup = {"lang": ["c", "c++", "f#", ".net", "go", "basic", "Visual Basic", "汇编语言"]}
    model = bot({"learn": ["teach me [go](lang)"]}, NO_TAGGER, lookup=lookup)
    assert found(model.parse(text)) == [("lang", entry) for entry in entries]


def test_a_regex_and_the_tagger_report_one_mention_once():
    model = bot({"find": ["find [K-1001](ref)", "look up [M-2040](ref)"]}, regex={"ref": [r"[A-Z]-\d{4}"]})
    assert found(model.parse("find Z-9876")) == [("ref", "Z-9876")]


def test_a_regex_extracts_no_part_of_a_longer_number():
    model = bot({"send": ["send to [10115](zip)"]}, NO_TAGGER, regex={"zip": [r"\d{5}"]})
    assert found(model.parse("80331 or 1234567")) == [("zip", "80331")]


def test_a_regex_extracts_only_if_its_entity_is_annotated_or_declared():
    intents, regex = {"pay": ["pay 300", "send 41000"]}, {"zip": [r"\d{5}"]}
    assert found(bot(intents, regex=regex).parse("pay 50000")) == []
    declared = {"extends": "lite", "entities": {"zip": None}}
    assert found(bot(intents, declared, regex=regex).parse("pay 50000")) == [("zip", "50000")]


@pytest.mark.parametrize("pattern", ["(unclosed", "((a{1000}){1000}){1000}"])
def test_a_broken_regex_is_named_with_its_line(pattern):
    with pytest.raises(NlupipeError, match=r"nlu.yml:7: the regex .* of 'code' is broken"):
        bot({"greet": ["hi"]}, regex={"code": [pattern]})


def test_a_regex_that_backtracks_without_end_is_refused():
    with pytest.raises(NlupipeError, match=r"nlu.yml:7: .*backtracks"):
        bot({"greet": ["hi"]}, regex={"code": ["(a|aa|a?)+b$"]}).parse("a" * 80 + "bc")


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Nice to be in tx or rome", ["tx", "rome"]),
        ("from Nice to IN", ["Nice", "IN"]),
        ("in", ["in"]),
        ("a pizza in the red town", ["pizza", "red"]),
    ],
)
def test_an_everyday_word_is_not_taken_for_the_code_or_name_that_it_spells(text, entries):
    intents = {"go": ["go to [Oslo](place)", "a pizza"], "praise": ["very nice"]}
    model = bot(intents, NO_TAGGER, lookup={"place": ["IN", "OR", "TX", "Nice", "Rome", "Red", "pizza"]})
    assert [said for _, said in found(model.parse(text))] == entries


def test_the_time_of_other_threads_is_not_blamed_on_a_regex():
    config = {"pipeline": [{"name": "Tokenizer"}, {"name": "PatternMatcher"}]}
    model = bot({"greet": ["hi"]}, config, regex={"ticket": [r"TB-\d{5}"]})
    done, text = Event(), "TB-12345 " * 1000

    def keep_busy():
        while not done.is_set():
            pass

    with ThreadPoolExecutor(8) as threads:
        try:
            for _ in range(8):
                threads.submit(keep_busy)
            assert [model.parse(text).text for _ in range(10)] == [text] * 10
        finally:
            done.set()


@pytest.mark.parametrize("address", ["lima.desk@example.org", "help@lima.example", "https://example.org/lima/map"])
def test_a_piece_of_an_address_is_no_entity(address):
    model = bot({"trip": ["go to [Lima](city)", "write to [Oslo](city)"]}, lookup={"city": ["Oslo", "Lima"]})
    assert found(model.parse(f"write to {address},Oslo"))[-1] == ("city", "Oslo")
    assert ("city", "lima") not in found(model.parse(f"write to {address}"))


@pytest.mark.parametrize(("marked", "text"), [("#[4410](ticket)", "5521"), ("[#4410](ticket)", "#5521")])
def test_a_regex_extracts_the_group_that_the_examples_mark(marked, text):
    model = bot({"status": [f"how is {marked} doing"]}, regex={"ticket": [r"#(\d+)"]})
    assert found(model.parse("any news of #5521")) == [("ticket", text)]


def test_a_synonym_of_a_lookup_entry_is_extracted():
    model = bot(
        {"order": ["a [small](size) tea"]},
        NO_TAGGER,
        lookup={"size": ["large"]},
        synonym={"large": ["venti"], "tea": ["cuppa"]},
    )
    assert [(entity.text, entity.value) for entity in model.parse("a venti cuppa").entities] == [("venti", "large")]
