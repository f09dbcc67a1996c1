import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nlupipe
from nlupipe.discovery import Log, discover
from tests.bots import RESTAURANT, bot
from tests.toys import cli

LOG = RESTAURANT / "messages.txt"
LINES = LOG.read_text("utf-8").splitlines()


@pytest.fixture(scope="module")
def data():
    return nlupipe.load_data(RESTAURANT / "data")


@pytest.fixture(scope="module")
def lite(data):
    return nlupipe.train(data, "lite")


def group_with(found, text):
    return next(group for group in found.groups if text in [own.text for own in group.texts])


@pytest.mark.parametrize("config", ["default", "lite", "multi"])
def test_missing_intents_come_first_and_are_named(data, config):
    found = discover(nlupipe.train(data, config), LOG)
    dogs = group_with(found, "guide dogs allowed?")
    assert dogs in found.groups[:4]
    assert dogs.is_new
    assert {"dog", "dogs"} & set(dogs.words)
    assert {"ask_hours", "book_table"} <= {group.nearest_intent for group in found.groups if not group.is_new}


def test_a_missing_intent_is_found_where_the_bot_answers_it(data):
    found = discover(nlupipe.train(data, {"extends": "lite", "override": {"RejectGate": None}}), LOG)
    group = next(group for group in found.groups[:6] if "gift" in group.words)
    assert group.rejected == 0


def test_a_fine_tuned_model_needs_no_dense_features(data, joint_options):
    model = nlupipe.train(data, {"extends": "joint", "override": {"JointModel": joint_options | {"steps": 2}}})
    assert any("parking" in group.words for group in discover(model, LOG).groups)


def test_messages_beyond_the_sample_join_the_group_of_their_wording(lite):
    forms = ["where can I park the {}", "my {} voucher has expired", "are you open on the {}"]
    fillers = [f"{first}{second}{third}" for first in "bdgklm" for second in "aeiou" for third in "nrs"]
    log = Log.of(enumerate(form.format(word) for word in fillers for form in forms))
    found = discover(lite, log, sample_size=60)
    assert found.count == 270
    assert len(found.strays) < 60
    assert all(len({text.lines[0] % 3 for text in group.texts}) == 1 for group in found.groups)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(LINES[:20]) | st.text(min_size=1, max_size=6), max_size=60), st.integers(1, 60))
def test_each_message_is_in_one_group(lite, texts, sample_size):
    log = Log.of(enumerate(texts, 1))
    found = discover(lite, log, sample_size=sample_size).to_dict()
    listed = [line for group in found["groups"] for line in group["lines"]]
    assert sorted(listed) == sorted(line for text in log.texts for line in text.lines)
    assert all(group["name"] for group in found["groups"])
    json.dumps(found, allow_nan=False)


def test_a_log_too_short_for_its_topics_gets_a_warning(lite, caplog):
    discover(lite, LOG)
    assert "too few" not in caplog.text
    discover(lite, Log.of(enumerate(LINES[::8])))
    assert "too few" in caplog.text


def test_a_language_without_spaces():
    model = bot({"greet": ["你好", "早上好", "您好啊"], "order": ["我要点菜", "我想点一份饺子", "给我来一碗面"]})
    parking = ["哪里可以停车", "有停车场吗", "停车收费吗", "可以免费停车吗", "停车位多不多", "门口能停车吗"]
    orders = ["我要点一份面", "我想点菜", "我要一份饺子", "我想点一碗面", "我要点一份炒饭", "我想点一份汤"]
    first = discover(model, Log.of(enumerate(orders + parking))).groups[0]
    assert {text.text for text in first.texts} == set(parking)
    assert "停" in first.words


def test_the_command_prints_groups_or_json(lite, tmp_path):
    model = lite.save(tmp_path / "model.tar.gz")
    log = tmp_path / "log.txt"
    log.write_text("\n".join([*LINES, "", *["can i bring dogs \x1b[2J"] * 30]), "utf-8")
    printed = cli("discover", "-m", model, log).stdout
    assert printed.startswith("New: ")
    assert '"can i bring dogs  [2J" (30 times)' in printed
    groups = json.loads(cli("discover", "-m", model, log, "--json").stdout)["groups"]
    dogs = next(group for group in groups if len(LINES) + 2 in group["lines"])
    assert dogs["new"]
    assert dogs["nearest_intent"] in lite.info.intents
    assert dogs["share"] == pytest.approx(len(dogs["lines"]) / (len(LINES) + 30), abs=1e-4)


def test_a_group_is_not_named_by_the_masks_of_its_log(lite):
    masked = [f"{start} {'x' * size}@xxxxxxx.xxx" for start in ("mail me at", "my mail is") for size in range(3, 8)]
    group = group_with(discover(lite, Log.of(enumerate(LINES + masked))), masked[0])
    assert "mail" in group.words
    assert "xxx" not in group.name
