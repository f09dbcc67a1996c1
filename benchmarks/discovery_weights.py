"""Fits the weights in nlupipe/discovery/novelty.py. Its logs are drawn from training splits, never from a test split.

python -m benchmarks.discovery_weights DATA
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

import nlupipe
from benchmarks.discovery import percent_found, without_every_fourth
from nlupipe import Example, TrainingData
from nlupipe.data import ReadOptions
from nlupipe.discovery import LoggedText
from nlupipe.discovery.clustering import cluster
from nlupipe.discovery.features import Readings, read_with
from nlupipe.discovery.groups import members_of
from nlupipe.discovery.novelty import Signals, signals
from nlupipe.errors import logger

# A set, how many examples of an intent the bot learns from, and the most that the log holds of one.
_SETS = (
    ("banking77/train.csv", 10, 40),
    ("clinc150/data_full.json", 10, 25),
    ("snips/train", 10, 100),
    ("hint3/curekart_train.csv", 5, 100),
    ("hint3/sofmattress_train.csv", 5, 100),
)
# The shares of the known intents' messages, the missing ones' and the chatter that a log keeps.
_MIXES = {"whole": (1, 1, 1), "small": (0.3, 0.3, 0.1), "none missing": (0.7, 0, 0), "mostly missing": (0.2, 1, 0.3)}


@dataclass
class _GroupedLog:
    title: str
    examples: list[Example]
    missing: set[str]
    groups: list[list[int]]
    signals: np.ndarray
    is_new: list[bool]
    is_one_missing_intent: list[bool]


def main(data: Path) -> None:
    """Prints the weights, and what they find in each log."""
    logs = list(_logs(data))
    new = _fit(logs, [log.is_new for log in logs])
    one_missing = _fit(logs, [log.is_one_missing_intent for log in logs])
    print(f"NEW = {new}\nONE_MISSING_INTENT = {one_missing}")
    for log in logs:
        ranked = [log.groups[number] for number in np.argsort(-log.signals @ one_missing)]
        found = percent_found(ranked[: 2 * len(log.missing)], log.examples, log.missing)
        right = np.mean((log.signals @ new > 0) == log.is_new)
        print(f"{log.title}: {found:.0f}% of the missing intents found, {right:.0%} of the groups rightly new or known")


def _logs(data: Path) -> Iterator[_GroupedLog]:
    for first, (path, train, examples) in enumerate(_bots(data)):
        for shift, config in enumerate(("default", "lite")):
            model, missing = without_every_fourth(train, config, (first + shift) % 4)
            readings = read_with(model, [example.text for example in examples], lambda status: None)
            kinds = [0 if e.intent in model.info.intents else 1 if e.intent in missing else 2 for e in examples]
            draws = np.random.default_rng(0).random(len(examples))
            for mix, shares in _MIXES.items():
                rows = np.flatnonzero(draws < np.array(shares)[kinds])
                arrays = {part.name: getattr(readings, part.name) for part in fields(readings)}
                drawn = replace(readings, **{name: own[rows] for name, own in arrays.items() if hasattr(own, "shape")})
                yield _grouped(f"{path}, {config}, {mix}", [examples[row] for row in rows], drawn, missing)


def _grouped(title: str, examples: list[Example], readings: Readings, missing: set[str]) -> _GroupedLog:
    clustering = cluster([example.text for example in examples], readings, lambda status: None)
    members = members_of(clustering, [LoggedText(example.text, [1]) for example in examples])
    labels = [Counter(examples[row].intent for row in rows) for rows in members]
    return _GroupedLog(
        title,
        examples,
        missing,
        [rows.tolist() for rows in members],
        np.array(signals(members, readings, clustering.vectors)),
        [2 * sum(own[name] for name in readings.intents) < own.total() for own in labels],
        [2 * max(own[name] for name in missing) >= own.total() for own in labels],
    )


def _bots(data: Path) -> Iterator[tuple[str, TrainingData, list[Example]]]:
    """Each bot's examples, and its log. Every log gets CLINC150's out-of-scope messages as chatter."""
    clinc = (nlupipe.load_data(data / _SETS[1][0], options) for options in (ReadOptions("train"), ReadOptions("dev")))
    chatter = [example for part in clinc for example in part.examples if example.intent == "out_of_scope"]
    for path, learnt, logged in _SETS:
        examples = nlupipe.load_data(data / path).examples
        random.Random(0).shuffle(examples)
        by_intent = defaultdict(list)
        for example in examples:
            if example.intent != "out_of_scope":
                by_intent[example.intent].append(Example(example.text, example.intent))
        train = TrainingData([example for own in by_intent.values() for example in own[:learnt]])
        yield path, train, [e for own in by_intent.values() for e in own[learnt : learnt + logged]] + chatter


def _fit(logs: Sequence[_GroupedLog], answers: Sequence[list[bool]]) -> Signals:
    """A log with a hundred groups counts little more than one with ten."""
    weights = np.concatenate([np.full(len(log.groups), (50 / len(log.groups)) ** 0.5) for log in logs])
    regression = LogisticRegression(C=10, fit_intercept=False, max_iter=1000)
    regression.fit(np.concatenate([log.signals for log in logs]), np.concatenate(answers), weights)
    return Signals(*regression.coef_[0].round(1).tolist())


if __name__ == "__main__":
    logger.disabled = True
    main(Path(sys.argv[1]))
