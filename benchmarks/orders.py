"""Whole orders from 50 annotated ones, on PIZZA (Arkoudas et al. 2022). Alone: `python -m benchmarks.orders FOLDER`.

The folder holds PIZZA_dev.json and PIZZA_test.json of amazon-science/pizza-semantic-parsing-dataset, which real people
wrote. The examples are drawn from the dev split, half with several lines. No list of toppings or drinks is given.
"""

import argparse
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean

import nlupipe
from benchmarks.rows import Row
from nlupipe import Annotation, Entity, Example, TrainingData

EXAMPLES, DRAWS = 50, 3
_TABLE = "Small bots"
_LINES = ("PIZZAORDER", "DRINKORDER")


def run(folder: Path | None, pipeline: str = "default", split: str = "test", draws: int = DRAWS) -> list[Row]:
    """Nothing without the folder."""
    if folder is None:
        return []
    pool, figures = list(_orders(folder, "dev")), []
    for draw in range(draws):
        kinds = [[order for order in pool if (len(_lines(order.entities)) > 1) == several] for several in (True, False)]
        examples = [order for own in kinds for order in Random(draw).sample(own, EXAMPLES // 2)]
        model = nlupipe.train(TrainingData(examples), pipeline)
        orders = [order for order in pool if order not in examples] if split == "dev" else list(_orders(folder, split))
        results = model.parse_many([order.text for order in orders])
        pairs = [(_lines(order.entities), _lines(own.entities)) for order, own in zip(orders, results, strict=True)]
        several = [(wanted, found) for wanted, found in pairs if len(wanted) > 1]
        tagged = [(wanted, found) for wanted, found in several if set().union(*wanted) == set().union(*found)]
        figures.append([100 * mean(wanted == found for wanted, found in own) for own in (several, pairs, tagged)])
    works = ["orders of several lines wholly right", "all orders wholly right", "lines right, where the parts are"]
    return [
        Row(
            _TABLE,
            f"PIZZA from {EXAMPLES} examples, `{pipeline}`: {work}",
            mean(own),
            target=65 if work == works[0] else None,
            note="by draw: " + ", ".join(f"{figure:.1f}" for figure in own),
        )
        for work, own in zip(works, zip(*figures, strict=True), strict=True)
    ]


def _lines(spans: Iterable[Annotation | Entity]) -> set[frozenset[tuple[int, int, str, str | None]]]:
    lines: dict[str | None, set[tuple[int, int, str, str | None]]] = {}
    for span in spans:
        lines.setdefault(span.group, set()).add((span.start, span.end, span.entity, span.role))
    return set(map(frozenset, lines.values()))


def _orders(folder: Path, split: str) -> Iterator[Example]:
    """A tree's innermost brackets are the entities, and one under NOT has the role `without`."""
    for line in (folder / f"PIZZA_{split}.json").read_text("utf-8").splitlines():
        text, spans, group = "", list[Annotation](), 0
        opened: list[tuple[str, int]] = []
        for word in re.findall(r"\S+", json.loads(line)[f"{split}.TOP"]):
            if word.startswith("("):
                opened.append((word[1:], len(text)))
                group += word[1:] in _LINES
            elif word != ")":
                text += f"{word} "
            elif (label := opened.pop())[0] not in (*_LINES, "ORDER", "NOT", "COMPLEX_TOPPING"):
                span = Annotation(label[0].lower(), label[1], len(text) - 1, group=str(group))
                spans.append(replace(span, role="without") if any(name == "NOT" for name, _ in opened) else span)
        yield Example(text.rstrip(), "order", tuple(spans))


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.orders", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-c", "--config", default="default")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--draws", type=int, default=DRAWS)
    given = parser.parse_args()
    for row in run(given.folder, given.config, given.split, given.draws):
        print(f"{row.measured:5.1f}  {row.work}  {row.note}")
