"""What both models learn and predict for a window of words, and how that is written to a message."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nlupipe import Example, Intent, Message
from nlupipe.plugin import RANKING_LENGTH, Floats, TagScores
from nlupipe_plugins.neural.pieces import Window
from nlupipe_plugins.shared.bio import Slot, TaggedSpan, slots_of
from nlupipe_plugins.shared.softmax import softmax

Array: TypeAlias = NDArray[Any]
Graph: TypeAlias = Callable[..., list[Array]]
"""A network as a function of arrays. Torch runs it while training, and onnxruntime afterwards."""

# How unlikely it is that an intent takes a slot which none of its examples has.
_UNSEEN_SLOT = 1e-3


@dataclass
class Labels:
    """The intents and slots that a network tells apart."""

    intents: list[str]
    slots: list[Slot]
    most_intents: int
    """In one message."""
    spellings: list[list[str]]
    """The combinations that the data holds, in its order."""
    takes: list[list[int]]
    """For each slot, the intents whose examples have it."""

    @classmethod
    def of(cls, examples: Sequence[Example], mixes_up_to: int) -> "Labels":
        """Those of the examples, of which training may join up to `mixes_up_to`."""
        labelled = [example for example in examples if example.intent]
        intents = sorted({name for example in labelled for name in example.intents})
        combinations = {frozenset(e.intents): e.intents for e in reversed(labelled) if len(set(e.intents)) > 1}
        alone, together = defaultdict[Slot, set[str]](set), defaultdict[Slot, set[str]](set)
        for example in labelled:
            for span in example.entities:
                (alone if len(example.intents) == 1 else together)[Slot.of(span)].update(example.intents)
        slots = slots_of(examples)
        takes = [sorted(map(intents.index, alone[slot] or together[slot])) for slot in slots]
        most = max([min(mixes_up_to, len(intents)), *map(len, combinations)])
        return cls(intents, slots, most, list(combinations.values()), takes)

    @cached_property
    def intent_numbers(self) -> dict[str, int]:
        """The place of each in `intents`."""
        return {name: number for number, name in enumerate(self.intents)}

    @cached_property
    def slot_numbers(self) -> dict[Slot, int]:
        """The place of each in `slots`."""
        return {slot: number for number, slot in enumerate(self.slots)}

    @cached_property
    def _spelling_of(self) -> dict[frozenset[str], list[str]]:
        return {frozenset(names): names for names in self.spellings}

    def names(self, spoken: Sequence[int]) -> list[str]:
        """In the order that the data spells this combination in, or else as spoken."""
        names = [self.intents[number] for number in spoken]
        return self._spelling_of.get(frozenset(names), names)


class Sample(NamedTuple):
    """A window with its gold labels."""

    window: Window
    intents: list[int]
    tags: list[int]
    spans: list[TaggedSpan]
    owners: list[int]
    """For each word, the intent that it belongs to, or -1 where that is not known."""


class Frame(NamedTuple):
    """The prediction for a window."""

    guesses: list[tuple[tuple[int, ...], float]]
    """Sets of intents in the order spoken, each with its probability, best first."""
    confidences: dict[int, float]
    """Of each intent of the best guess."""
    spans: list[tuple[TaggedSpan, float]]
    ownership: Floats
    """For each word, a score for each intent."""
    tag_scores: Floats | None = None
    """For each word, a score for each tag, from a model that tags."""

    def matches(self, gold: Sample) -> bool:
        """Whether the intents and every slot are right."""
        intents_right = not gold.intents or set(self.guesses[0][0]) == set(gold.intents)
        return intents_right and [span for span, _ in self.spans] == gold.spans


def write(message: Message, read: Sequence[tuple[Window, Frame]], labels: Labels, extractor: str) -> None:
    """Puts the frames of all its windows on the message."""
    if not read:
        return
    guesses, confidences = read[0][1][:2] if len(read) == 1 else _merged(read, labels.most_intents)
    message.ranking = [Intent("+".join(labels.names(spoken)), p) for spoken, p in guesses[:RANKING_LENGTH]]
    best = guesses[0][0]
    message.intents = [Intent(name, confidences[labels.intent_numbers[name]]) for name in labels.names(best)]
    message.tag_scores = _tag_scores(message, read, labels, extractor)
    for window, frame in read:
        for span, confidence in frame.spans:
            slot = labels.slots[span.slot]
            # With one intent the owner is left open, since a later step may yet change the intent.
            owner = labels.intents[_owner(span, frame, best, labels)] if len(best) > 1 else None
            start, end = window.words[span.first].start, window.words[span.end - 1].end
            details = {"role": slot.role, "group": slot.group, "confidence": confidence, "extractor": extractor}
            message.add_entity(slot.entity, start, end, intent=owner, **details)


def _tag_scores(
    message: Message, read: Sequence[tuple[Window, Frame]], labels: Labels, extractor: str
) -> TagScores | None:
    """Each of the pipeline's tokens gets the scores of the word in which it starts."""
    if not (tagged := [frame.tag_scores for _, frame in read if frame.tag_scores is not None]):
        return None
    starts = [word.start for window, _ in read for word in window.words]
    words = np.searchsorted(starts[1:], [token.start for token in message.tokens], "right")
    scores = np.concatenate(tagged)[words]
    odds = (scores[:, 1:] - scores[:, :1]).reshape(len(words), len(labels.slots), 2)
    return TagScores(extractor, dict(zip(labels.slots, odds.swapaxes(0, 1), strict=True)))


def _owner(span: TaggedSpan, frame: Frame, intents: Sequence[int], labels: Labels) -> int:
    shares = softmax(frame.ownership[span.first : span.end, list(intents)]).mean(axis=0) + _UNSEEN_SLOT
    prior = [1.0 if intent in labels.takes[span.slot] else _UNSEEN_SLOT for intent in intents]
    return intents[int(np.argmax(shares * prior))]


def _merged(
    read: Sequence[tuple[Window, Frame]], most_intents: int
) -> tuple[list[tuple[tuple[int, ...], float]], dict[int, float]]:
    """Of a long text: the intents that its windows agree on or, where there can be several, those that any has."""
    if most_intents > 1:
        found: dict[int, float] = {}
        for _, frame in read:
            found |= {intent: max(p, found.get(intent, 0)) for intent, p in frame.confidences.items()}
        likeliest = sorted(found, key=lambda intent: -found[intent])[:most_intents]
        kept = {intent: p for intent, p in found.items() if intent in likeliest}
        return [(tuple(kept), float(np.prod(list(kept.values()))))], kept
    total = sum(len(window.words) for window, _ in read)
    votes: dict[tuple[int, ...], float] = defaultdict(float)
    for window, frame in read:
        for spoken, p in frame.guesses:
            votes[spoken] += p * len(window.words) / total
    guesses = sorted(votes.items(), key=lambda vote: -vote[1])
    return guesses, {guesses[0][0][0]: guesses[0][1]}
