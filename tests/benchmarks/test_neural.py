"""The runs that take hours, with tiny models on a few sentences."""

import pytest

from benchmarks.neural import RUNS, Bench, attention_over_attention

CITIES = ["oslo", "lima", "rome", "kyiv", "bern", "doha", "riga", "suva", "male"]
OPENINGS = {"fly": "fly to", "weather": "weather in", "hotel": "a room in"}


@pytest.fixture
def bench(tmp_path, tiny_bert, tiny_bart):
    for place, split in enumerate(["train", "dev", "test"]):
        rows = [
            (f"{opening} {city}", "O " * len(opening.split()) + "B-city", intent)
            for intent, opening in OPENINGS.items()
            for city in CITIES[place::3]
        ]
        for name in ("snips", "mixatis"):
            (folder := tmp_path / name / split).mkdir(parents=True)
            for file, column in zip(["seq.in", "seq.out", "label"], zip(*rows, strict=True), strict=True):
                (folder / file).write_text("\n".join(column) + "\n")
    for split in ("dev", "test"):
        (tmp_path / f"mixatis/{split}.txt").write_text("fly O\nto O\nrome B-city\nfly\n\n")
    return Bench(tmp_path, steps=2, size=12, models={"scorer": tiny_bert, "gemis": tiny_bart})


def test_multisnips_is_built_and_gemis_is_scored_on_it(bench):
    rows = {row.work: row for row in RUNS["gemis-multisnips"](bench, "trial")}
    assert rows["MultiSNIPS, `gemis`: frame"].note.startswith("2 steps")
    assert sum(int(row.note.split()[0]) for work, row in rows.items() if "of up to 3" in work) == 12


def test_attention_over_attention_is_scored_in_pairs_of_runs(bench):
    rows = {row.work: row for row in attention_over_attention(bench, "trial", seeds=2)}
    for split in ("dev", "test"):
        work = f"MixATIS {split}, `gemis`, 2 seeds"
        with_it, without = (rows[f"{work}, {word} AoA: frame"] for word in ("with", "without"))
        assert rows[f"{work}: frames gained by AoA"].measured == pytest.approx(with_it.measured - without.measured)
        assert "2 steps" in with_it.note
