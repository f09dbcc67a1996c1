"""Each shipped pipeline through Python, the command line and HTTP, at a usual size and at ten times that."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import nlupipe
from benchmarks.processes import nlupipe_server
from benchmarks.rows import Row
from benchmarks.sets import CLINC_FEW, CUREKART, SNIPS
from benchmarks.timing import command_seconds, on_core, probe
from nlupipe import TrainingData
from nlupipe.config import shipped_pipelines
from nlupipe.data import save_data

_TEXTS = 200
_MAX_GROWTH = 12
_MAX_FOLDS_SECONDS = 15
# A fine-tuned model's training time is set by its steps, and its parsing time is not, so a few are enough here.
_BRIEFLY = {
    "joint": {"JointModel": {"steps": 60}},
    "cascade": {"JointModel": {"steps": 60}},
    "gemis": {"GemisGenerator": {"steps": 30}},
}


def run(data: Path, work: Path) -> list[Row]:
    snips, clinc = SNIPS.train(data), CLINC_FEW.train(data)
    texts = [example.text for example in SNIPS.test(data).examples[:_TEXTS]]
    sets = {
        "600 examples": snips.with_examples(Random(0).sample(snips.examples, 600)),
        "6,000 examples": snips.with_examples(Random(0).sample(snips.examples, 6000)),
        "15 intents": clinc.with_examples(e for e in clinc.examples if e.intent in clinc.intents[:15]),
        "150 intents": clinc,
    }
    rows: list[Row] = []
    with on_core():
        for pipeline in shipped_pipelines():
            # Larger data adds steps to a fine-tuned model's schedule, and nothing else.
            rows += _pipeline_rows(
                pipeline, dict(list(sets.items())[: 1 if pipeline in _BRIEFLY else None]), texts, work
            )
    for title, training in (
        ("HINT3 Curekart", CUREKART.train(data)),
        ("600 of SNIPS, with slots", sets["600 examples"]),
    ):
        folds = ("test", "--cross-validation", "-c", "default", "-u", save_data(training, work / "data.jsonl"))
        started = perf_counter()
        command_seconds(*folds, "--out", work / "results")
        seconds = perf_counter() - started
        rows.append(Row("Cost", f"five folds of {title}, on two cores", seconds, "s", _MAX_FOLDS_SECONDS, True))
    return rows


def _pipeline_rows(pipeline: str, sets: dict[str, TrainingData], texts: list[str], work: Path) -> Iterator[Row]:
    config, model, seconds = work / "config.yml", work / "scaling.tar.gz", {}
    config.write_text(json.dumps({"extends": pipeline, "override": _BRIEFLY.get(pipeline, {})}))
    if pipeline == "multilingual":  # The export is done once and kept, like a download.
        nlupipe.train(sets["15 intents"], pipeline)
    texts = texts[:20] if pipeline == "gemis" else texts
    for size, training in sets.items():
        given = ("-u", save_data(training, work / "data.jsonl"), "-c", config)
        seconds[size] = command_seconds("train", *given, "--out", work, "--fixed-model-name", model.name)
        figures = probe(model, texts, starts=1)
        cells = {
            "train, s": seconds[size],
            "cold start, s": figures["cold"],
            "one, ms": 1e3 * figures["one"],
            "in a batch, ms": 1e3 * figures["batch"],
            "memory, MB": figures["memory"] / 1e6,
        }
        if size == "600 examples":
            longer = [" ".join(texts[start : start + 10]) for start in range(0, len(texts), 10)]
            cells["ten times the text, ms"] = 1e3 * probe(model, longer, starts=1)["one"]
            cells["CLI, s"] = command_seconds("parse", "-m", model, "--json", given="\n".join(texts))
            cells["HTTP, ms"] = 1e3 * _request_seconds(model, texts)
        yield from (Row("Scaling", f"`{pipeline}`, {size}", value, unit) for unit, value in cells.items())
    if pipeline in ("lite", "default"):
        growth = seconds["6,000 examples"] / seconds["600 examples"]
        yield Row(
            "Cost", f"`{pipeline}`: training on ten times the examples", growth, "times as long", _MAX_GROWTH, True
        )


def _request_seconds(model: Path, texts: list[str]) -> float:
    with nlupipe_server(model) as server:
        responses = (server.client.post("/model/parse", json={"text": text}).raise_for_status() for text in texts)
        return median(response.elapsed.total_seconds() for response in responses)
