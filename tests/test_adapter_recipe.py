"""The recipe, on a corpus of a few sentences."""

import gzip
import json
from itertools import islice

import numpy as np
import pytest

from nlupipe_plugins.encoder import adapter
from scripts.adapter.corpora import public_sentence

pytest.importorskip("torch")
pytest.importorskip("faker")

LINES = [
    {"text": "wake me at six", "intent": "alarm_set", "entities": [[11, 14, "time"]]},
    {"text": "ring Ada Obi", "intent": "call", "entities": [[5, 12, "person"]]},
]


def marked(sentence, name):
    return [(sentence.text[start:end], label) for start, end, label in sentence.spans[name]]


def test_a_corpus_loses_its_own_conventions_and_keeps_its_spans():
    entities = [[6, 18, "date_time"], [22, 26, "location"]]
    sentence = public_sentence("topv2", {"text": "sleet at 9 : 30 am in Oslo", "intent": "ask", "entities": entities})
    assert marked(sentence, "slots") == [("9:30 am", "date_time"), ("Oslo", "location")]
    assert marked(sentence.with_values(lambda slot: "La Paz"), "slots")[1] == ("La Paz", "location")


def test_what_a_corpus_cannot_tell_is_not_labelled():
    plain, denying = (
        public_sentence("hwu64", LINES[0] | {"text": text}) for text in ("wake me at six", "not me, at six")
    )
    assert (plain.negated_request, denying.negated_request) == (False, None)
    assert "negated" not in denying.spans


def test_a_round_trains_and_is_written_in_the_shape_of_the_shipped_file(tmp_path):
    from scripts.adapter.shipping import ship
    from scripts.adapter.training import Round, train

    (tmp_path / "hwu64.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, LINES)).encode()))
    plan = Round(steps=1, rates=(1e-2, 1e-2), shares={"hwu64": 4, "scrambled": 1, "keywords": 1}, weights={})
    train(plan, tmp_path, None, tmp_path / "round.pt", seed=0)
    ship(tmp_path / "round.pt", tmp_path / "adapter.npz")
    with np.load(tmp_path / "adapter.npz") as made, np.load(adapter.FILE) as shipped:
        assert {name: made[name].shape for name in made} == {name: shipped[name].shape for name in shipped}
        assert made["encoder.layer.0.output.dense.weight.up"].any()


def test_generated_sentences_are_seeded_and_their_labels_lie_on_words(tmp_path):
    from scripts.adapter.generated import generate

    names = ("Oslo", "Lima", "Pune", "Cork", "Graz")
    forms = ("find a bus to {} at {} pm", "the bus to {} hasn't come at {} pm", "is it far to {} at {} pm")
    rows = [
        {
            "text": (text := form.format(name, hour)),
            "intent": None,
            "entities": [[(at := text.index(name)), at + 4, slot]],
        }
        for form in forms
        for name in names
        for hour, slot in enumerate(("city", "hotel_name", "address"), 1)
    ]
    with gzip.open(tmp_path / "sgd.jsonl.gz", "wt") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    lines = list(islice(generate(tmp_path, seed=1), 2000))
    assert lines[:50] == list(islice(generate(tmp_path, seed=1), 50))
    for line in lines:
        labels = line["metadata"]
        assert not set(line["text"]) & set("<>{}[]|")
        assert labels["negated"] or not labels["negated_request"]
        for start, end, *_ in (*line["entities"], *labels["kinds"], *labels["negated"], *labels["replaced"]):
            assert line["text"][start:end] == line["text"][start:end].strip() != ""
