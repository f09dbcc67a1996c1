from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlupipe import Example, NlupipeError, load_data
from nlupipe.core.examples import sentence_hash
from nlupipe.review.labels import Labels, Unlabelled, is_held_out

TEXTS = ["hi", "a: b # c", "- [x](y)", "null", "שלום 🙂", "'quoted'", "1e3", "bell \x07", "a [b", "{x}"]
LEARNT, HELD_OUT = ([text for text in map(str, range(30)) if is_held_out(text) == side] for side in (False, True))


def labels_in(folder):
    return Labels(Path(folder, "data"), Path(folder, "tests"))


def decide(labels, intents):
    labels.decide(
        {
            sentence_hash(text): Example(text, intent) if intent else Unlabelled.DISCARDED
            for text, intent in intents.items()
        }
    )


def decisions(labels):
    return [labels.decision(sentence_hash(text)) for text in TEXTS]


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.dictionaries(st.sampled_from(TEXTS), st.sampled_from(["a", "yes", None]), min_size=1), max_size=4))
def test_the_files_always_hold_the_decisions_and_undo_takes_each_back(steps):
    with TemporaryDirectory() as folder:
        labels = labels_in(folder)
        states = [decisions(labels)]
        for step in steps:
            decide(labels, step)
            assert decisions(labels_in(folder)) == decisions(labels)
            states += [decisions(labels)] * (decisions(labels) != states[-1])
        for state in reversed(states[:-1]):
            assert labels.undo()
            assert decisions(labels_in(folder)) == state
        assert not labels.undo()
        assert not [path for path in Path(folder).rglob("*") if path.is_file()]


def test_a_quarter_is_held_out_however_it_is_spelt(tmp_path):
    texts = [f"message number {number}" for number in range(1000)]
    decide(labels_in(tmp_path), dict.fromkeys(texts, "a"))
    learnt, held_out = ({example.text for example in load_data(tmp_path / name).examples} for name in ("data", "tests"))
    assert 210 < len(held_out) < 290
    assert learnt == set(texts) - held_out
    assert all(is_held_out(f"{text.upper()}!") for text in held_out)


def test_an_edit_by_hand_is_kept(tmp_path):
    labels, file = labels_in(tmp_path), tmp_path / "data/reviewed.yml"
    decide(labels, {LEARNT[0]: "a"})
    file.write_text(f"{file.read_text()}    - {HELD_OUT[0]}\n- synonym: NYC\n  examples: |\n    - New York\n")
    decide(labels, {LEARNT[1]: "a", HELD_OUT[0]: "b"})
    data = load_data(file)
    assert {example.text: example.intent for example in data.examples} == {
        LEARNT[0]: "a",
        LEARNT[1]: "a",
        HELD_OUT[0]: "b",
    }
    assert [synonym.value for synonym in data.synonyms] == ["NYC"]


def test_a_broken_file_is_named_and_left_alone(tmp_path):
    labels, file = labels_in(tmp_path), tmp_path / "data/reviewed.yml"
    decide(labels, {LEARNT[0]: "a"})
    file.write_text(broken := file.read_text() + "- intent: [\n")
    with pytest.raises(NlupipeError, match=r"reviewed.yml:\d"):
        decide(labels, {LEARNT[1]: "a"})
    assert file.read_text() == broken


def test_what_was_written_before_a_failure_can_be_undone(tmp_path):
    labels = labels_in(tmp_path)
    (tmp_path / "tests").write_text("a file, where the folder should be")
    with pytest.raises(NlupipeError, match="cannot write"):
        decide(labels, {LEARNT[0]: "a", HELD_OUT[0]: "a"})
    assert [example.text for example in labels.examples.values()] == [LEARNT[0]]
    labels.undo()
    assert not (tmp_path / "data/reviewed.yml").exists()


def test_a_new_intent_gets_one_example_to_learn_from(tmp_path):
    labels = labels_in(tmp_path)
    labels.decide({sentence_hash(text): Example(text, "new") for text in HELD_OUT[:2]}, must_teach=True)
    assert [[example.text for example in load_data(tmp_path / name).examples] for name in ("data", "tests")] == [
        [HELD_OUT[0]],
        [HELD_OUT[1]],
    ]
