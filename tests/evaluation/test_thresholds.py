"""Each threshold that the page prints, when it is set, gives exactly its row."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import nlupipe
from nlupipe import Component, Example, Intent, TrainingData
from nlupipe.cli import main
from nlupipe.data import save_data
from nlupipe.evaluation import Report, cross_validate, evaluate
from tests.bots import lite, live_messages, topics

TRAINING = TrainingData(list(topics(100, 1, 0.2)))
LIVE = live_messages(60, 20, seed=2)


class PickyGate(Component):
    """A stranger's gate, whose verdict does not follow from its `in_scope`."""

    requires = {"intent"}
    provides = {"verdict"}
    threshold: float | None = None
    keep: float = 0.95

    def threshold_in_use(self):
        return 0.31234567 if self.threshold is None else self.threshold

    def with_threshold(self, threshold):
        return PickyGate(id=self.id, threshold=threshold)

    def process(self, message):
        name, message.in_scope = message.ranking[0]
        if message.in_scope < {"i0": 1.7, "i1": 0.6}.get(name, 1) * self.threshold_in_use():
            message.reject("picky")


def rows_of(page):
    rows = [row.split("\t") for row in page.locator("#thresholds tbody tr").all_inner_texts()]
    return {cells[0].split()[0]: cells[1:] for cells in rows}


def row_of(evaluation):
    """From the answers alone."""
    outcomes = evaluation.outcomes
    inside, answered = [one for one in outcomes if one.in_scope], [one for one in outcomes if not one.declined]
    shares = [
        sum(not one.declined for one in inside) / len(inside),
        sum(one.intent_right for one in answered) / len(answered) if answered else None,
        evaluation.summary["oos_recall"],
        evaluation.summary["all_rows_accuracy"],
    ]
    return ["-" if share is None else f"{share:.1%}" for share in shares]


def show(evaluation, page, folder):
    Report([evaluation]).write(folder, plots=False)
    page.goto((folder / "report.html").as_uri())


def in_clauses(**gate):
    return {"pipeline": [{"name": "ClauseSplitter", "parser": lite(RejectGate=gate)}]}


@pytest.mark.parametrize(
    "config",
    [
        lambda **gate: lite(RejectGate={"ambiguity_threshold": 0.3, **gate}),
        lambda **gate: lite(RejectGate={"name": "PickyGate", **gate}),
        in_clauses,
    ],
    ids=["ambiguity and free text", "a stranger's gate", "a gate for each clause"],
)
def test_a_printed_threshold_in_the_config_gives_its_row(config, page, tmp_path):
    data = replace(TRAINING, free_text_intents=["i4"])
    pairs = zip(LIVE.examples[:20], LIVE.examples[1:21], strict=True)
    joined = [Example(f"{one.text} and {other.text}", f"{one.intent}+{other.intent}") for one, other in pairs]
    live = TrainingData([*LIVE.examples, *joined, TRAINING.examples[0], Example("qwrtzp", "i0"), Example("", "i1")])
    model = nlupipe.train(data, config(), plugins=[PickyGate])
    evaluation = evaluate(model, live)
    assert [one.result for one in evaluation.outcomes] == model.parse_many(one.text for one in live.examples)
    show(evaluation, page, tmp_path)
    rows = rows_of(page)
    assert len(rows) >= 7
    assert rows[page.locator("tr.present td").first.inner_text().split()[0]] == row_of(evaluation)
    assert page.locator("tr.best td").last.inner_text() == max(rows.values(), key=lambda row: float(row[-1][:-1]))[-1]
    for threshold, row in rows.items():
        changed = nlupipe.train(data, config(threshold=float(threshold)), plugins=[PickyGate])
        assert row_of(evaluate(changed, live, thresholds=False)) == row, threshold


def test_so_does_one_of_a_cross_validation(page, tmp_path):
    show(cross_validate(LIVE, "lite", folds=2), page, tmp_path)
    rows = [(threshold, row) for threshold, row in rows_of(page).items() if threshold != "each"]
    for threshold, row in rows[1::3]:
        assert row_of(cross_validate(LIVE, lite(RejectGate={"threshold": float(threshold)}), folds=2)) == row
    assert len(rows) >= 5


def test_both_ways_that_the_page_shows_set_the_best_threshold(page, tmp_path, monkeypatch):
    def run(command):
        result = CliRunner().invoke(main, shlex.split(command)[1:])
        assert result.exit_code == 0, result.output

    def accuracy():
        run("nlupipe test -m 'my models' -u live.yml --no-plot")
        return f"{json.loads(Path('results/summary.json').read_text())['all_rows_accuracy']:.1%}"

    monkeypatch.chdir(tmp_path)
    save_data(LIVE, "live.yml")
    Path("base.yml").write_text(yaml.safe_dump(lite(RejectGate={"id": "my gate", "keep": 0.3})))
    nlupipe.train(TRAINING, "base.yml").save("my models/bot.tar.gz")
    before = accuracy()
    page.goto((tmp_path / "results/report.html").as_uri())
    best = page.locator("tr.best td").last.inner_text()
    run(page.locator("#in-model").inner_text())
    assert accuracy() == best != before
    Path("config.yml").write_text("extends: base.yml\n" + page.locator("#in-config").inner_text())
    nlupipe.train(TRAINING, "config.yml").save("my models/bot.tar.gz")
    assert accuracy() == best


class Paid(Component):
    """Stands for a language model."""

    provides = {"intent"}

    def process(self, message):
        CALLS.append(message.text)
        message.ranking = [Intent("i0", 0.9)]


CALLS = []


@pytest.mark.parametrize("gate_comes_first", [True, False])
def test_trying_thresholds_calls_no_expensive_stage_again(gate_comes_first):
    first = {"steps": lite() if gate_comes_first else lite(RejectGate=None), "threshold": 0.9}
    cascade = {"name": "Cascade", "stages": [first, {"name": "Paid"}], "cache_size": 0}
    steps = [cascade] if gate_comes_first else [cascade, {"name": "PickyGate"}]
    model = nlupipe.train(TRAINING, {"pipeline": steps}, plugins=[Paid, PickyGate])
    CALLS.clear()
    model.parse_many(example.text for example in LIVE.examples)
    needed = sorted(CALLS)
    CALLS.clear()
    assert (evaluate(model, LIVE).gate is None) == gate_comes_first
    assert sorted(CALLS) == needed != []
