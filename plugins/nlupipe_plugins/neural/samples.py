"""What a model sees in each epoch: the examples with some values swapped and pieces hidden, and perhaps joined."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from nlupipe import Example, TrainingData
from nlupipe.data import Lookup
from nlupipe.plugin import Mixture, ValueSwapper, assign_folds, can_mix, mix, sentence_key
from nlupipe.spans import token_range
from nlupipe_plugins.neural.frames import Labels, Sample
from nlupipe_plugins.neural.pieces import Pieces
from nlupipe_plugins.shared.bio import to_spans, to_tags
from nlupipe_plugins.shared.words import split_words

_DEV_SIZE = 300
_MIN_SENTENCES_TO_SPARE_ONE = 4


def dev_split(examples: Sequence[Example], seed: int) -> set[int]:
    """The indices of a tenth of the examples, or of about `_DEV_SIZE` if that is less. A rare intent gives none."""
    folds = assign_folds(examples, max(10, len(examples) // _DEV_SIZE), seed)
    sentences = {(name, sentence_key(example.text)) for example in examples for name in example.intents}
    counts = Counter(name for name, _ in sentences)
    return {
        index
        for index, example in enumerate(examples)
        if folds[index] == 0
        and example.intent
        and min(map(counts.__getitem__, example.intents)) >= _MIN_SENTENCES_TO_SPARE_ONE
    }


class IntentKeepingSwapper(ValueSwapper):
    """Draws from the entity's lookup, or from its values under the same intent: a value can decide the intent.

    Types that share most of their values, as `origin` and `destination` do, also lend them to each other.
    """

    def __init__(self, data: TrainingData) -> None:
        super().__init__(data)
        # Each value stands once, so that rare ones come up as often as common ones.
        self._seen = defaultdict[tuple[str, str], dict[str, None]](dict)
        for example in data.examples:
            for span in example.entities:
                value = example.text[span.start : span.end]
                self._seen[span.entity, example.intent][value] = self._seen[span.entity, ""][value] = None
        self._choices = {key: list(values) for key, values in self._seen.items()}

    def draw(self, example: Example, entity: str, old: str, random: Random) -> str:
        """A value to stand in place of `old`."""
        if entity in self._listed and random.random() < 0.5:
            return random.choice(self._listed[entity]).strip() or old
        takers = [intent for intent in example.intents if (entity, intent) in self._seen]
        if len(takers) > 1:
            takers = [intent for intent in takers if old in self._seen[entity, intent]]
        intent = random.choice(takers) if takers else ""
        lender = random.choice(self.kin[entity]) if random.random() < 0.5 else entity
        return random.choice(self._choices.get((lender, intent)) or self._choices[entity, intent])


@dataclass(frozen=True)
class TrainingSamples:
    """Makes the training samples of each epoch."""

    examples: Sequence[Example]
    lookups: Sequence[Lookup]
    labels: Labels
    pieces: Pieces
    swap: float
    links: Sequence[str]
    """What joins two examples. With none, they are not joined."""
    hide: float = 0.0
    mask: int = 0
    """The piece that stands for a hidden one."""

    @cached_property
    def _swapper(self) -> ValueSwapper:
        return IntentKeepingSwapper(TrainingData(list(self.examples), lookups=list(self.lookups)))

    def epoch(self, seed: str) -> list[Sample]:
        """The same seed gives the same samples."""
        chance = Random(seed)
        examples = self.examples
        if self.swap:
            examples = [self._swapper.swapped(example, chance, self.swap) for example in examples]
        mixtures = [Mixture.of(example) for example in examples if not (self.links and can_mix(example))]
        if self.links:
            mixtures += mix(examples, between=self.links, seed=seed)
        samples = [sample for mixture in mixtures for sample in self._samples(mixture)]
        return [self._partly_hidden(sample, chance) for sample in samples] if self.hide else samples

    def _partly_hidden(self, sample: Sample, chance: Random) -> Sample:
        """So that the model learns a slot from the words around it too, as it must for a value that is new."""
        opening, *inside, closing = sample.window.ids
        ids = [opening, *(self.mask if chance.random() < self.hide else piece for piece in inside), closing]
        return sample._replace(window=sample.window._replace(ids=ids))

    def _samples(self, mixture: Mixture) -> Iterator[Sample]:
        example, numbers = mixture.example, self.labels.intent_numbers
        intents = [numbers[name] for name in dict.fromkeys(example.intents) if name]
        for window in self.pieces.windows(split_words(example.text)):
            tags = to_tags(window.words, example.entities, self.labels.slot_numbers)
            owners = [-1] * len(window.words)
            for clause in mixture.clauses if intents else ():
                for position in token_range(window.words, clause.start, clause.end):
                    owners[position] = numbers[clause.intent]
            yield Sample(window, intents, tags, list(to_spans(tags)), owners)
