"""A tagger's training samples: the examples and their copies, as arrays."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Any, NamedTuple

import numpy as np

from nlupipe import Example, Match, Message, Training
from nlupipe.plugin import DroppableFeatures, Floats, Integers, fold_case
from nlupipe_plugins.shared.bio import Slot, to_tags
from nlupipe_plugins.shared.phrases import Phrases
from nlupipe_plugins.taggers.attributes import attributes, match_features
from nlupipe_plugins.taggers.copies import Copier

_COPIES = 3
# Tiny bots get more of each example, or a copy with a rare variation would be left to chance.
_FEW_COPIES, _MOST_COPIES = 120, 12
# A long example has enough context as it is, and its copies would take much memory.
_LONGEST_COPIED = 100
# No list holds every name.
_MATCH_DROPOUT = 0.3


class Sample(NamedTuple):
    """An example or a copy, as the earlier steps left it."""

    example: Example
    message: Message
    intent: str
    """As a classifier gives it that has not seen the example."""


def samples_of(training: Training, fill_up_to: int) -> list[Sample]:
    """The examples that have tokens, and copies of those with slots."""
    random = Random(training.settings.seed)
    samples = [Sample(example, message, message.intent or example.intent) for example, message in training]
    short = [sample for sample in samples if 0 < len(sample.message.tokens) <= _LONGEST_COPIED]
    annotated = [sample for sample in short if sample.example.entities]
    bare = [sample for sample in short if not sample.example.entities]
    wanted = min(_MOST_COPIES * len(annotated), max(_COPIES * len(annotated), _FEW_COPIES))
    if (count := min(wanted, fill_up_to - len(samples))) > 0:
        random.shuffle(annotated)
        copier, originals = Copier(training, random), [annotated[turn % len(annotated)] for turn in range(count)]
        copies = [copier.copy(sample.example) for sample in originals]
        texts = list(dict.fromkeys(copy.text for copy in copies))
        messages = dict(zip(texts, training.prepare(texts), strict=True))
        samples += [Sample(copy, messages[copy.text], own.intent) for copy, own in zip(copies, originals, strict=True)]
        # Sentences without slots are repeated too, or the copies would teach that nearly every sentence has one.
        samples += random.choices(bare, k=min(count, count * len(bare) // len(annotated)) // 2)
    return [sample for sample in samples if sample.message.tokens]


def annotated_values(example: Example) -> dict[tuple[int, int, str], tuple[str, str]]:
    """For the start, end and entity of each annotation, the entity and the folded text."""
    return {
        (span.start, span.end, span.entity): (span.entity, fold_case(example.text[span.start : span.end]))
        for span in example.entities
    }


def known_values(values: Phrases, message: Message) -> list[Match]:
    """Where the message has a text that the examples annotate."""
    return [Match(start, end, entity, "annotated") for entity, start, end in values.find(message.tokens)]


@dataclass
class Corpus:
    """The tokens of all samples, one after another."""

    attributes: list[str]
    features: Any
    """A `scipy.sparse.csr_array` with a row for each token and a column for each attribute."""
    groups: Integers
    """For each attribute, the group that it is hidden with."""
    dropouts: Floats
    """For each group, the share of the sentences that it is hidden from."""
    tags: Integers
    lengths: Integers
    messages: list[Message]
    slots: list[Slot]

    @classmethod
    def of(cls, samples: Sequence[Sample], training: Training, slots: list[Slot], values: Phrases) -> "Corpus":
        """A word or value that only one example has counts as unknown, as it would be if that example were new."""
        from scipy.sparse import csr_array

        counts = Counter(value for example in training.examples for value in annotated_values(example).values())
        common = {word for word, count in training.facts.vocabulary.items() if count > 1}
        numbers = defaultdict[str, int]()
        numbers.default_factory = numbers.__len__
        columns, weights, widths = array("i"), array("f"), [0]
        droppable = defaultdict[tuple[str, float], set[str]](set)
        for example, message, intent in samples:
            unknown = {span for span, value in annotated_values(example).items() if counts[value] < 2}
            matches = message.matches + [match for match in known_values(values, message) if match[:3] not in unknown]
            rows = attributes(message, intent, matches, common)
            columns.fromlist([*map(numbers.__getitem__, chain.from_iterable(rows))])
            weights.fromlist([*chain.from_iterable(map(dict.values, rows))])
            widths += map(len, rows)
            for group, names in _droppable(message, matches):
                droppable[group].update(names)
        groups = np.zeros(len(numbers), np.int32)
        for number, own in enumerate(droppable.values(), 1):
            groups[[numbers[name] for name in own if name in numbers]] = number
        slot_numbers = {slot: number for number, slot in enumerate(slots)}
        tags = [tag for own in samples for tag in to_tags(own.message.tokens, own.example.entities, slot_numbers)]
        return cls(
            list(numbers),
            csr_array((weights, columns, np.cumsum(widths, dtype=np.int32)), (len(tags), len(numbers))),
            groups,
            np.array([0, *(dropout for _, dropout in droppable)], np.float32),
            np.array(tags),
            np.array([len(sample.message.tokens) for sample in samples]),
            [sample.message for sample in samples],
            slots,
        )

    def keep_commonest(self, count: int) -> None:
        """Leaves out all attributes but this many."""
        if count < len(self.attributes):
            kept = np.sort(np.argsort(-np.bincount(self.features.indices), kind="stable")[:count])
            self.features, self.groups = self.features[:, kept], self.groups[kept]
            self.attributes = [self.attributes[number] for number in kept]

    def with_dropout(self, tokens: Integers, lengths: Integers, random: "np.random.Generator") -> Any:
        """The features of these tokens, which make sentences of these lengths, with some groups hidden from each."""
        features = self.features[tokens]
        shown = random.random((len(lengths), len(self.dropouts))) >= self.dropouts
        firsts = np.arange(0, shown.size, len(self.dropouts)).repeat(lengths).repeat(np.diff(features.indptr))
        features.data *= shown.take(firsts + self.groups.take(features.indices))
        return features


def _droppable(message: Message, matches: list[Match]) -> Iterator[tuple[tuple[str, float], Iterator[str]]]:
    """The name and dropout of each group that is sometimes hidden, with its features in this message."""
    for name, rows in message.token_features.items():
        if isinstance(rows, DroppableFeatures):
            yield (name, rows.dropout), chain.from_iterable(rows)
    for match in matches:
        names = match_features(match)
        yield (names[0], _MATCH_DROPOUT), iter(names)
