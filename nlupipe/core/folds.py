"""Seeded, stratified folds that keep together the copies of one sentence, and the examples of one template."""

import random
from collections import defaultdict
from collections.abc import Sequence

from nlupipe.core.examples import Example, sentence_key

# With more examples than this, fewer folds give held-out scores that are just as telling.
_MANY_EXAMPLES = 3000


def fold_count(examples: int) -> int:
    """How many folds to make of so many examples: fewer where each takes long to train."""
    return 3 if examples > _MANY_EXAMPLES else 5


def assign_folds(examples: Sequence[Example], count: int, seed: int) -> list[int]:
    """The fold of each example, from 0 to `count - 1`. Each intent's sentences are dealt out in turn."""
    dealt = [key for sentences in shuffled_sentences(examples, seed) for key in sentences]
    fold_of = {key: position % count for position, key in enumerate(dealt)}
    return [fold_of[key] for key in fold_keys(examples)]


def fold_keys(examples: Sequence[Example]) -> list[str]:
    """For each example, a key that is equal for those that may not be on both sides of a split."""
    keys = [sentence_key(example.text) for example in examples]
    of_template = {key: f"\0{one.template.text}" for key, one in zip(keys, examples, strict=True) if one.template}
    return [of_template.get(key, key) for key in keys]


def shuffled_sentences(examples: Sequence[Example], seed: int) -> list[list[str]]:
    """For each intent, the keys of its sentences in a seeded order. Those with one of `fold_keys` count once."""
    keys = fold_keys(examples)
    label_of = {key: example.response_key or example.intent for key, example in zip(keys, examples, strict=True)}
    sentences = defaultdict(list)
    for key, label in label_of.items():
        sentences[label].append(key)
    shuffler = random.Random(seed)
    return [shuffler.sample(sentences[label], len(sentences[label])) for label in sorted(sentences)]
