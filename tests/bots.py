"""Small bots, written in Rasa's notation."""

import json
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import nlupipe
from nlupipe import Example

RESTAURANT = Path(__file__).parents[1] / "examples" / "restaurant"


def data(intents, **other_kinds):
    """`other_kinds` are `lookup`, `regex` and `synonym`, each like `intents` a mapping of names to lines."""
    lines = ["nlu:"]
    for kind, items in {"intent": intents, **other_kinds}.items():
        for name, examples in items.items():
            lines += [f"- {kind}: {json.dumps(name)}", "  examples: |", *(f"    - {line}" for line in examples)]
    with TemporaryDirectory() as folder:
        Path(folder, "nlu.yml").write_text("\n".join(lines), encoding="utf-8")
        return nlupipe.load_data(folder)


def bot(intents, config="lite", **other_kinds):
    return nlupipe.train(data(intents, **other_kinds), config)


def lite(**override):
    return {"extends": "lite", "override": override}


def found(result):
    assert all(result.text[entity.start : entity.end] == entity.text for entity in result.entities)
    return [(entity.entity, entity.text) for entity in result.entities]


def topics(count, seed, noise):
    """Sentences of five intents, in which the share `noise` of the words says nothing."""
    words = random.Random(0)
    vocabulary = ["".join(words.choices("bdgklmnprst", k=3)).replace("", "a") for _ in range(3000)]
    words.seed(seed)
    for number in range(count):
        own = vocabulary[30 * (number % 5) :][:30]
        yield Example(
            " ".join(words.choice(vocabulary if words.random() < noise else own) for _ in range(5)), f"i{number % 5}"
        )


def live_messages(in_scope, out_of_scope, seed):
    """For a bot of `topics`: noisier messages than its examples, and then some of noise alone."""
    noise = [Example(example.text, "out_of_scope") for example in topics(out_of_scope, seed + 100, 1)]
    return nlupipe.TrainingData([*topics(in_scope, seed, 0.5), *noise])
