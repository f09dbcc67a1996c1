"""Seeded, stratified folds that keep the copies of one sentence together."""

import random
from collections import defaultdict
from collections.abc import Sequence

from nlupipe.core.examples import Example, sentence_key

# With more examples than this, fewer folds give held-out scores that are just as telling.
_MANY_EXAMPLES = 3000


def fold_count(examples: int) -> int:
    return 3 if examples > _MANY_EXAMPLES else 5


def assign_folds(examples: Sequence[Example], count: int, seed: int) -> list[int]:
    """The fold of each example, from 0 to `count - 1`. Each intent's sentences are dealt out in turn."""
    dealt = [key for sentences in shuffled_sentences(examples, seed) for key in sentences]
    fold_of = {key: position % count for position, key in enumerate(dealt)}
    return [fold_of[sentence_key(example.text)] for example in examples]


def shuffled_sentences(examples: Sequence[Example], seed: int) -> list[list[str]]:
    """For each intent, the keys of its sentences in a seeded order. Copies of a sentence count once."""
    keys = [sentence_key(example.text) for example in examples]
    label_of = {key: example.response_key or example.intent for key, example in zip(keys, examples, strict=True)}
    sentences = defaultdict(list)
    for key, label in label_of.items():
        sentences[label].append(key)
    shuffler = random.Random(seed)
    return [shuffler.sample(sentences[label], len(sentences[label])) for label in sorted(sentences)]
