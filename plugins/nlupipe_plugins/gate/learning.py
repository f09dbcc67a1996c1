"""Learns the gate's state from the examples, and scores each of them as if it were a new message."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

import numpy as np

from nlupipe import Example, Message, Training
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS, Floats, sentence_key, split_intents
from nlupipe.spans import delexicalize
from nlupipe_plugins.gate.scoring import GateState, in_scope_guess, in_scope_score
from nlupipe_plugins.gate.similarity import Neighbours, combined, regularised_inverse
from nlupipe_plugins.shared.replies import BARE_VALUE, reply_intents

# The power on how much more widely spread than usual an intent is.
_SPREAD_POWER = 0.5
# The annotations stand in for a tagger, which would be about this sure of them.
_TAGGER_CONFIDENCE = 0.6
# With an encoder, the gate keeps a number for each pair of an intent's examples.
_EXAMPLES_AN_INTENT, _EXAMPLES_WITH_AN_ENCODER = 300, 120
_SPREAD_FROM = 50
_CALIBRATE_ON = 3000


class GateLearner:
    def __init__(self, training: Training) -> None:
        self._training = training
        distinct = {sentence_key(example.text): (example, message) for example, message in training}
        self._rows = [row for row in distinct.values() if row[0].intent and row[0].intent not in OUT_OF_SCOPE_INTENTS]
        Random(training.settings.seed).shuffle(self._rows)
        self._fold_of = {
            id(training.messages[at]): fold for fold, (_, unseen) in enumerate(training.folds()) for at in unseen
        }
        self._members = defaultdict[str, list[tuple[Example, Message]]](list)
        self._places = defaultdict[tuple[str, int | None], list[int]](list)
        has_encoder = any(message.dense for message in training.messages)
        most = _EXAMPLES_WITH_AN_ENCODER if has_encoder else _EXAMPLES_AN_INTENT
        for example, message in sorted(self._rows, key=lambda row: len(row[0].intents)):
            for intent in example.intents:
                if len(own := self._members[intent]) < most:
                    self._places[intent, self._fold_of.get(id(message))].append(len(own))
                    own.append((example, message))
        self._frames = {
            intent: Counter(_frame(*row) for row in own if row[0].entities) for intent, own in self._members.items()
        }
        self._neighbours: dict[str, Neighbours] = {}
        self._cosines: dict[str, Floats] = {}
        self._inverses: dict[tuple[str, int | None], Floats] = {}
        for intent, own in self._members.items():
            messages = [message for _, message in own]
            neighbours = self._neighbours[intent] = Neighbours.of(messages, list(map(list, self._frames[intent])))
            if has_encoder:
                self._cosines[intent] = np.array([neighbours.cosines(message) for message in messages])
                neighbours.inverse = regularised_inverse(self._cosines[intent])

    def state(self) -> GateState:
        """All but the threshold."""
        training, members = self._training, self._members
        return GateState(
            neighbours=self._neighbours,
            allowances=self._allowances(),
            combined={intent for intent, own in members.items() if len(own[len(own) // 2][0].intents) > 1},
            only_values={
                intent
                for intent, own in self._frames.items()
                if own.total() == len(members[intent]) and any(len(frame) == 1 for frame in own)
            },
            replies={intent: kind for intent, kind in reply_intents(training).items() if kind != BARE_VALUE},
            free_text=set(training.data.free_text_intents),
            words=set(training.facts.vocabulary),
            longest_values={
                entity: max(len(text.split()) for text in texts) for entity, texts in training.facts.values.items()
            },
        )

    def held_out_scores(self, state: GateState) -> Iterator[float]:
        for example, message in [row for row in self._rows if row[1].ranking][:_CALIBRATE_ON]:
            guess = in_scope_guess(message)
            parts = [part for part in split_intents(guess.name) if part in self._neighbours]
            if self._can_hold_out(example.intents[0], message) and not state.free_text.intersection(parts):
                similarity = {part: self._held_out_similarity(example, message, part) for part in parts}
                yield in_scope_score(state, message, guess, similarity)

    def _can_hold_out(self, intent: str, message: Message) -> bool:
        """Not where its fold has all that there is of the intent: one example, or those of one template."""
        return len(self._places[intent, self._fold_of.get(id(message))]) < len(self._members[intent])

    def _held_out_similarity(self, example: Example, message: Message, intent: str) -> float:
        """To the examples that the classifier had when it scored this one."""
        neighbours = self._neighbours[intent]
        fold = intent, self._fold_of.get(id(message))
        if (cosines := neighbours.cosines(message)) is None:
            return 1.0
        seen = np.ones(len(cosines), bool)
        seen[self._places[fold]] = False
        if intent in self._cosines and fold not in self._inverses:
            self._inverses[fold] = regularised_inverse(self._cosines[intent], seen)
        similarity = combined(cosines[seen], self._inverses.get(fold))
        if example.entities:
            frame = _frame(example, message)
            alone = intent in example.intents and self._frames[intent][frame] == 1
            by_frame = neighbours.frame_similarity(list(frame), list(frame) if alone else None)
            similarity = max(similarity, _TAGGER_CONFIDENCE * by_frame**2)
        return similarity

    def _allowances(self) -> dict[str, float]:
        own_similarity = {
            intent: [self._held_out_similarity(*row, intent) for row in own[:_SPREAD_FROM]]
            for intent, own in self._members.items()
            if self._can_hold_out(intent, own[0][1])
        }
        if not own_similarity:
            return {}
        usual = fmean(fmean(values) for values in own_similarity.values())
        # Three usual examples are added to each intent, since a few tell little about its spread.
        typical = {intent: fmean([*values, *[usual] * 3]) for intent, values in own_similarity.items()}
        return {intent: min(2.0, (usual / own) ** _SPREAD_POWER) for intent, own in typical.items() if 0 < own < usual}


def _frame(example: Example, message: Message) -> tuple[str, ...]:
    return tuple(delexicalize(message.tokens, example.entities))
