"""Learns the gate's state from the examples, and scores each of them as if it were a new message."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from nlupipe import Example, Message, Training
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS, sentence_key, split_intents
from nlupipe.spans import delexicalize
from nlupipe_plugins.gate.inquiries import ordered_actions
from nlupipe_plugins.gate.scoring import GateState, in_scope_guess, in_scope_score
from nlupipe_plugins.gate.similarity import Neighbours
from nlupipe_plugins.shared.replies import BARE_VALUE, reply_intents

# The power on how much more widely spread than usual an intent is.
_SPREAD_POWER = 0.5
# The annotations stand in for a tagger, which would be about this sure of them.
_TAGGER_CONFIDENCE = 0.6
_EXAMPLES_AN_INTENT = 300
_SPREAD_FROM = 50
_CALIBRATE_ON = 3000


class GateLearner:
    """Builds the reject gate's state from the training examples."""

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
        for example, message in sorted(self._rows, key=lambda row: len(row[0].intents)):
            for intent in example.intents:
                if len(own := self._members[intent]) < _EXAMPLES_AN_INTENT:
                    self._places[intent, self._fold_of.get(id(message))].append(len(own))
                    own.append((example, message))
        self._frames = {
            intent: Counter(_frame(*row) for row in own if row[0].entities) for intent, own in self._members.items()
        }
        self._neighbours = {
            intent: Neighbours.of([message for _, message in own], [list(frame) for frame in self._frames[intent]])
            for intent, own in self._members.items()
        }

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
            actions=ordered_actions((example for example, _ in self._rows), training.settings.base_language),
            language=training.settings.base_language,
            free_text=set(training.data.free_text_intents),
            words=set(training.facts.vocabulary),
            longest_values={
                entity: max(len(text.split()) for text in texts) for entity, texts in training.facts.values.items()
            },
        )

    def held_out_scores(self, state: GateState) -> Iterator[float]:
        """The `in_scope` scores of examples, each as if the gate had not seen it."""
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
        similarity = neighbours.similarity(message, self._places[intent, self._fold_of.get(id(message))])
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
