"""A model of each released format opens and answers as it did. Never train these again: add a migration instead."""

import json
from pathlib import Path

import pytest

import nlupipe

MODELS = sorted(Path(__file__).parent.glob("format_*/*.tar.gz"))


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


@pytest.mark.parametrize("path", MODELS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_an_old_model_answers_as_it_did(path, tmp_path):
    lines = path.with_name(path.name.replace(".tar.gz", ".jsonl")).read_text().splitlines()
    assert lines
    opened = nlupipe.load(path)
    for model in (opened, nlupipe.load(opened.save(tmp_path / "again.tar.gz"))):
        for answer in map(json.loads, lines):
            request = answer.pop("request", {})
            result = model.parse(answer["text"], reference_time="2027-03-10T14:30:00+01:00", **request)
            assert_holds(answer, result.to_dict())
