import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import nlupipe
from tests.bots import bot

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_every_line_gets_a_row_that_says_where_it_stood():
    example = runpy.run_path(str(EXAMPLES / "ray" / "parse_logs.py"))
    file = {"path": "monday.txt", "bytes": b"\xef\xbb\xbfhello\r\n\r\n" + b"x" * 10_001 + b"\nbye\n"}
    rows = list(example["numbered_lines"](file))
    parser = example["Parser"](lambda: bot({"greet": ["hello", "hi"], "leave": ["bye", "so long"]}), {})
    parsed = parser({column: [row[column] for row in rows] for column in rows[0]})
    assert (parsed["file"], parsed["line"]) == (["monday.txt"] * 4, [1, 2, 3, 4])
    assert parsed["intent"] == ["greet", "nlu_fallback", "", "leave"]
    assert "limit" in json.loads(parsed["result"][2])["error"]


def test_ray_workers_answer_as_the_model_does(tmp_path):
    pytest.importorskip("ray.data", reason="needs: pip install 'ray[data]'")
    from pyarrow.parquet import read_table

    project = EXAMPLES / "restaurant"
    model = nlupipe.train(project / "data", project / "config.yml")
    model.save(tmp_path / "model.tar.gz")
    texts = [f"a table for {number} tomorrow at 7pm" for number in range(600)]
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "monday.txt").write_text("\n".join(texts[:300]))
    (tmp_path / "logs" / "tuesday.txt").write_text("\n".join([*texts[300:], "x" * 10_001]))

    # Keeps Ray on the loopback address. Without a named provider, it asks the cloud's metadata service which one it is.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    offline = {"RAY_ADDRESS": "local", "RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    now = "2027-03-10T12:00:00+01:00"
    command = [
        sys.executable,
        EXAMPLES / "ray" / "parse_logs.py",
        "model.tar.gz",
        "logs",
        "out",
        "--reference-time",
        now,
    ]
    subprocess.run(command, cwd=tmp_path, env=os.environ | offline | {"HOME": str(tmp_path)}, check=True, timeout=300)

    results = {row["text"]: json.loads(row["result"]) for row in read_table(tmp_path / "out").to_pylist()}
    assert "limit" in results.pop("x" * 10_001)["error"]
    assert results == {result.text: result.to_dict() for result in model.parse_many(texts, reference_time=now)}
