from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlupipe_plugins.shared.words import split_words
from tests.bots import bot, found


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("tea,milk (hot)!", "tea , milk ( hot ) !"),
        ("c++ or C#, not a++b", "c++ or C# , not a + + b"),
        ("$1,250.50 at 10:30.", "$ 1,250.50 at 10:30 ."),
        ("12kg €5", "12 kg € 5"),
        ("hi👩‍👩‍👧👍🏽🇩🇪1️⃣", "hi 👩‍👩‍👧 👍🏽 🇩🇪 1️⃣"),
        ("cafe\u0301 au lait", "cafe\u0301 au lait"),
        ("मुंबई में बारिश?", "मुंबई में बारिश ?"),
        ("مرحبًا، كيف حالك؟", "مرحبًا ، كيف حالك ؟"),
        ("我要iPhone手机", "我 要 iPhone 手 机"),
        ("東京へ行く", "東 京 へ 行 く"),
        ("ที่นี่", "ที่ นี่"),
        (" \t\u200b\x00\n", ""),
    ],
)
def test_cuts(text, tokens):
    assert [token.text for token in split_words(text)] == tokens.split()


@settings(derandomize=True, max_examples=300)
@given(st.text(st.characters()))
def test_offsets_hold_for_any_text_and_no_letter_is_lost(text):
    tokens = split_words(text)
    assert all(token.text and text[token.start : token.end] == token.text for token in tokens)
    assert all(one.end <= following.start for one, following in pairwise(tokens))
    covered = {position for token in tokens for position in range(token.start, token.end)}
    assert all(position in covered for position, sign in enumerate(text) if sign.isalnum())


@settings(derandomize=True, max_examples=200)
@given(st.text(st.characters(max_codepoint=127)))
def test_ascii_is_cut_the_same_beside_other_scripts(text):
    assert split_words(f"{text} é")[:-1] == split_words(text)


@pytest.mark.parametrize(
    ("examples", "text", "entities"),
    [
        (["weigh [3](n)lb", "weigh [40](n)lb now", "send [9](n)lb"], "weigh 77lb", [("n", "77")]),
        (["two [cat](pet)s", "one [dog](pet)", "some [hen](pet)s"], "two dogs", [("pet", "dog")]),
        (["eine [Pizza](x)bestellung", "meine [Sushi](x)bestellung"], "eine Currybestellung", [("x", "Curry")]),
        (["at [10](h):[30](m)", "at [7](h):[15](m)"], "at 9:45", [("h", "9"), ("m", "45")]),
        (["ไป[เชียงใหม่](city)พรุ่งนี้", "อยากไป[ภูเก็ต](city)"], "ไปภูเก็ตพรุ่งนี้", [("city", "ภูเก็ต")]),
        (["[서울](city)에서 출발", "[부산](city)으로 가요"], "부산에서 출발", [("city", "부산")]),
    ],
)
def test_an_annotation_inside_a_word_is_honoured(examples, text, entities):
    assert found(bot({"say": examples}).parse(text)) == entities
