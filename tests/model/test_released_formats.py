"""A model of each released format opens and answers as it did. Never train these again: add a migration instead."""

import json
from pathlib import Path

import pytest

import nlupipe
from nlupipe.model.archive import FORMAT_VERSION


def assert_holds(then, now):
    """A result may gain keys, and numbers may round differently on another processor."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(value, now[key])
    elif isinstance(then, list):
        for old, new in zip(then, now, strict=True):
            assert_holds(old, new)
    else:
        assert now == (pytest.approx(then, abs=1e-3) if isinstance(then, float) else then)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_an_old_model_answers_as_it_did(version):
    folder = Path(__file__).parent / f"format_{version}"
    model = nlupipe.load(folder / "model.tar.gz")
    answers = [json.loads(line) for line in (folder / "answers.jsonl").read_text().splitlines()]
    assert answers
    for answer in answers:
        assert_holds(answer, model.parse(answer["text"], reference_time="2027-03-10T14:30:00+01:00").to_dict())
