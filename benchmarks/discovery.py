"""`discover` on bots that lack every fourth intent, its cost on a large log, and what labelling a log gains."""

import json
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence, Set
from itertools import islice
from pathlib import Path

import psutil

import nlupipe
from benchmarks.rows import Row
from benchmarks.sets import BANKING_FEW, CLINC_FEW, CUREKART, SNIPS, SOFMATTRESS, PublicSet
from nlupipe import Example, Model, TrainingData
from nlupipe.core.examples import sentence_key
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.discovery import Log, discover
from nlupipe.evaluation import evaluate
from nlupipe.review.labels import is_held_out

_TABLE = "Learning from a log"
_LARGE_LOG = 50_000
_WHOLE_SETS = ("banking77/train.csv", "clinc150/data_full.json", SNIPS.train_path, "mixsnips/train")


def run(data: Path, work: Path) -> list[Row]:
    """The share of missing intents that are found, the gain from labels, and the cost of 50,000 messages."""
    rows = [
        _found_row(public, data, config, target)
        for config, target in (("default", 70), ("lite", None))
        for public in (BANKING_FEW, CLINC_FEW)
    ]
    return [*rows, *(weekly_loop(public, data) for public in (CUREKART, SOFMATTRESS)), *cost(data, work)]


def without_every_fourth(data: TrainingData, config: str, first: int = 0) -> tuple[Model, set[str]]:
    """A bot that lacks every fourth intent, and those intents."""
    missing = set([name for name in data.intents if name not in OUT_OF_SCOPE_INTENTS][first::4])
    return nlupipe.train(data.with_examples(e for e in data.examples if e.intent not in missing), config), missing


def log_of(examples: Sequence[Example]) -> Log:
    """A log whose line numbers are the examples' indices."""
    return Log.of(enumerate(example.text for example in examples))


def percent_found(groups: Sequence[Sequence[int]], examples: Sequence[Example], missing: Set[str]) -> float:
    """An intent is found by a group of five messages or more that is 70% that intent and holds 40% of its messages."""
    totals, found = Counter(example.intent for example in examples), set()
    for lines in groups:
        [(intent, count)] = Counter(examples[line].intent for line in lines).most_common(1)
        if len(lines) >= 5 and count >= 0.7 * len(lines) and count >= 0.4 * totals[intent]:
            found.add(intent)
    return 100 * len(found & missing) / len(missing)


def _found_row(public: PublicSet, data: Path, config: str, target: float | None) -> Row:
    """The mean over the four ways to leave out every fourth intent, since one intent is up to 5 points."""
    examples, train = public.test(data).examples, public.train(data)
    random.Random(0).shuffle(examples)
    first_groups, all_groups = [], []
    for first in range(4):
        model, missing = without_every_fourth(train, config, first)
        groups = [group["lines"] for group in discover(model, log_of(examples)).to_dict()["groups"]]
        first_groups.append(percent_found(groups[: 2 * len(missing)], examples, missing))
        all_groups.append(percent_found(groups, examples, missing))
    note = f"{', '.join(f'{share:.0f}' for share in first_groups)}; among all groups {sum(all_groups) / 4:.0f}"
    work = f"`{config}` on {public.title}: of n missing intents, found in the first 2n groups"
    return Row(_TABLE, work, sum(first_groups) / 4, target=target, note=note)


def weekly_loop(public: PublicSet, data: Path) -> Row:
    """Half of the live traffic gets the set's own labels, which are split as `review` splits them."""
    live, train = public.test(data).examples, public.train(data)
    random.Random(0).shuffle(live)
    log, rest = live[: len(live) // 2], TrainingData(live[len(live) // 2 :])
    labels = {
        sentence_key(e.text): Example(e.text, "out_of_scope") if e.intent in public.out_of_scope else e for e in log
    }
    learnt, held_out = ([e for e in labels.values() if is_held_out(e.text) == side] for side in (False, True))
    retrained = nlupipe.train(train.with_examples(train.examples + learnt))
    before, after, calibrated = (
        100 * evaluate(model, rest, out_of_scope=public.out_of_scope, thresholds=False).summary["all_rows_accuracy"]
        for model in (nlupipe.train(train), retrained, retrained.calibrated(TrainingData(held_out)))
    )
    work = f"{public.title}: all rows of one half of the traffic, after labels and calibration from the other"
    return Row(_TABLE, work, calibrated, note=f"{before:.1f} before; {after:.1f} without calibration")


def cost(data: Path, work: Path) -> list[Row]:
    """Of the whole command. Processor time is what one core would take, so two take no longer."""
    texts = {sentence_key(e.text): e.text for path in _WHOLE_SETS for e in nlupipe.load_data(data / path).examples}
    log, output = work / "log.txt", work / "groups.json"
    log.write_text("".join(f"{' '.join(text.split())}\n" for text in islice(texts.values(), _LARGE_LOG)), "utf-8")
    model = nlupipe.train(CLINC_FEW.train(data)).save(work / "discovery.tar.gz")
    command = [sys.executable, "-m", "nlupipe", "discover", "-m", str(model), str(log), "--json"]
    before, peak = psutil.Process().cpu_times(), 0
    with output.open("w") as target, subprocess.Popen(command, stdout=target) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            peak = max(peak, watched.memory_info().rss)
            time.sleep(0.02)
    after = psutil.Process().cpu_times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    title = f"`discover` on {json.loads(output.read_text())['messages']:,} different messages"
    return [
        Row(_TABLE, f"{title}: processor time", seconds, "s", 60, lower_is_better=True),
        Row(_TABLE, f"{title}: peak memory", peak / 1e6, "MB", 1000, lower_is_better=True),
    ]
