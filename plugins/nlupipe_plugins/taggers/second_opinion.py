"""Joins a tagger's scores with those that an earlier model left on the message."""

from collections.abc import Sequence

import numpy as np

from nlupipe import Entity, Message
from nlupipe.plugin import Floats, TagScores
from nlupipe_plugins.shared.bio import Slot

# A network that is tuned on few examples is surer than the tagger, and less often right.
_OWN_WEIGHT, _EARLIER_WEIGHT = np.float32(0.8), np.float32(0.3)


def joined_scores(own: Floats, earlier: TagScores, slots: Sequence[Slot]) -> Floats:
    """A row for each token and a column for each tag, as `own` has."""
    theirs = np.zeros_like(own)
    for number, slot in enumerate(slots):
        theirs[:, 2 * number + 1 : 2 * number + 3] = earlier.slots.get(slot, 0)
    return _OWN_WEIGHT * own + _EARLIER_WEIGHT * theirs


def supersede(message: Message, earlier: str, later: str) -> None:
    """Drops the spans of the extractor `earlier`. Those of `later` take over the intents that they served."""
    dropped = [entity for entity in message.entities if entity.extractor == earlier]
    message.entities = [entity for entity in message.entities if entity.extractor != earlier]
    for entity in message.entities:
        if dropped and entity.extractor == later:
            entity.intent = min(dropped, key=lambda old: _gap(old, entity)).intent


def _gap(one: Entity, other: Entity) -> int:
    return max(one.start, other.start) - min(one.end, other.end)
