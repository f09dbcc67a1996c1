"""Intents, negation and prebuilt names in small bots. Alone: `python -m benchmarks.dialogue DATA --split dev`."""

import argparse
import json
import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import mean

import nlupipe
from benchmarks.rows import Row, percent_right
from benchmarks.sets import BANKING_FEW, CLINC_FEW, CUREKART, SOFMATTRESS
from benchmarks.small_bots import DRAWS, random_draw
from nlupipe import Example, Model, TrainingData, load_data
from nlupipe.data import ReadOptions
from nlupipe.errors import logger
from nlupipe.evaluation import evaluate

_TABLE = "Small bots"
_ORDER = re.compile(
    r"(?:please )?((?:add|book|call|cancel|change|check|create|find|flip|freeze|get|give|increase|make|order|pay|play"
    r"|put|read|remind|remove|report|reserve|reset|roll|schedule|send|set|share|show|skip|start|switch|sync|tell|text"
    r"|transfer|turn|update) .+)"
)
_NEGATIONS = ("don't", "do not", "please don't", "never", "i don't want you to", "no need to", "i'd rather you didn't")
_HOLDS_A_NEGATION = re.compile(r"n['’]t\b|\b(no|not|never|cannot|dont|cant|didnt|doesnt|without)\b", re.IGNORECASE)


def run(data: Path, split: str = "test") -> list[Row]:
    """All the rows."""
    return [*intents(data, split), *negation(data, split), *names(data, split)]


def intents(data: Path, split: str, pipeline: str = "default", draws: int = DRAWS) -> Iterator[Row]:
    """Each figure from the given training set, beside that of random draws. financial10 has only a dev split."""
    for bot, own_split, work, score, target in (
        ("financial10", "dev", "financial10: intents (dev)", _accuracy, 88),
        ("near_banking", split, "near_banking: AUROC on requests that the bot does not offer", _auroc, 92),
    ):
        folder = data / "small" / bot
        test = load_data(folder / f"{own_split}.jsonl", ReadOptions("test"))
        drawn = []
        for training in (random_draw(folder, seed) for seed in range(draws)):
            training = training.with_examples(e for e in training.examples if e.intent != "nlu_fallback")
            seen = {example.text for example in training.examples}
            unseen = test.with_examples(example for example in test.examples if example.text not in seen)
            drawn.append(score(nlupipe.train(training, pipeline), unseen))
        note = f"random training sets: {', '.join(f'{own:.1f}' for own in drawn)}" if drawn else ""
        yield Row(_TABLE, work, score(nlupipe.train(folder / "train.jsonl", pipeline), test), target=target, note=note)


def negation(data: Path, split: str, pipeline: str = "default") -> Iterator[Row]:
    """Whether negated orders are held back, and other negations let through."""
    taken_for_negated = []
    for public in (CLINC_FEW, BANKING_FEW, CUREKART, SOFMATTRESS):
        if split == "dev" and public not in (CLINC_FEW, BANKING_FEW):
            continue
        training = public.train(data)
        model, known = nlupipe.train(training, pipeline), set(training.intents)
        if split == "test":
            examples = public.test(data).examples
        elif public is CLINC_FEW:
            examples = load_data(data / public.test_path, ReadOptions("dev")).examples
        else:
            examples = load_data(data / "banking77/train.csv").examples[::3]
        examples = [example for example in examples if example.intent in known]
        results = model.parse_many(example.text for example in examples if _HOLDS_A_NEGATION.search(example.text))
        taken_for_negated += [result.rejected == "negated" for result in results]
        if public is CLINC_FEW:
            orders = [(order[1], example.intent) for example in examples if (order := _ORDER.match(example.text))]
            negated = [Example(f"{no} {text}", intent) for (text, intent), no in zip(orders, cycle(_NEGATIONS))]
            answers = (result.intent.name for result in model.parse_many(example.text for example in negated))
            work = f"CLINC150's orders with a negation in front, not carried out, `{pipeline}`"
            yield Row(_TABLE, work, 100 - percent_right(answers, negated), target=93, note=f"of {len(negated)}")
    work = f"real in-scope messages that hold a negation, not taken for negated, `{pipeline}`"
    yield Row(_TABLE, work, 100 - 100 * mean(taken_for_negated), target=98, note=f"of {len(taken_for_negated)}")


def names(data: Path, split: str) -> Iterator[Row]:
    """`type: person` in a bot that annotates no name. The first ten of NLU++'s twenty folds are the dev split."""
    folds = range(10) if split == "dev" else range(10, 20)
    rows = [row for fold in folds for row in json.loads((data / f"nlupp-banking/fold{fold}.json").read_bytes())]
    bot = TrainingData([Example("hello there", "greet"), Example("I want to send some money", "transfer")])
    model = nlupipe.train(bot, {"extends": "default", "entities": {"name": {"type": "person"}}})
    right = total = 0
    for row, result in zip(rows, model.parse_many(row["text"] for row in rows), strict=True):
        found = {(entity.start, entity.end) for entity in (*result.entities, *(e for e, _ in result.excluded_entities))}
        wanted = {tuple(slot["span"]) for name, slot in row.get("slots", {}).items() if name == "person_name"}
        right, total = right + len(found & wanted), total + len(found) + len(wanted)
    yield Row(_TABLE, "`type: person` with no annotation, NLU++ banking: F1", 200 * right / total, target=85)


def _accuracy(model: Model, test: TrainingData) -> float:
    return percent_right((r.guesses[0].name for r in model.parse_many(e.text for e in test.examples)), test.examples)


def _auroc(model: Model, test: TrainingData) -> float:
    return 100 * float(evaluate(model, test).summary["oos_auroc"])


def main() -> None:
    """Prints the rows."""
    parser = argparse.ArgumentParser("python -m benchmarks.dialogue", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    given = parser.parse_args()
    logger.disabled = True
    for row in run(given.data, given.split):
        print(f"{row.measured:5.1f}  {row.work}  {row.note}".rstrip(), flush=True)


if __name__ == "__main__":
    main()
