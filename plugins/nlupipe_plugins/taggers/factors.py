"""What tags have in common, so that the examples of one slot also teach the slots that are like it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from nlupipe.plugin import Floats, label_words
from nlupipe_plugins.shared.bio import Slot

_EDGE_WEIGHT = 0.5
_OWN_BEGIN_WEIGHT = 0.7


class TagFactors(NamedTuple):
    """`matrix` has a row for each factor and a column for each tag. The first `shared` rows serve several tags."""

    matrix: Floats
    shared: int


def tag_factors(slots: Sequence[Slot], kin: Mapping[str, Sequence[str]]) -> TagFactors:
    """O, any B, any I, each family of slots, each slot, and last each slot's own B.

    A family shares a role, a group, a word of its names (`date_from`, `date_to`), or its values, as `kin` says.
    """
    families = defaultdict[tuple[str, ...], list[int]](list)
    for number, slot in enumerate(slots):
        traits = [("word", word) for word in set(label_words(slot.entity).split())]
        traits += [(kind, own) for kind, own in (("role", slot.role), ("group", slot.group)) if own]
        for trait in (*traits, ("kin", *kin[slot.entity]), ("role of", slot.entity, slot.role or "")):
            families[trait].append(number)
    members = sorted({tuple(own) for own in families.values() if 1 < len(own) < len(slots)})
    tags = np.eye(2 * len(slots) + 1, dtype=np.float32)
    begin, inside = tags[1::2], tags[2::2]
    edges = [tags[0], _EDGE_WEIGHT * begin.sum(axis=0), _EDGE_WEIGHT * inside.sum(axis=0)]
    shared = [*edges, *((begin + inside)[list(own)].sum(axis=0) for own in members), *(begin + inside)]
    return TagFactors(np.array([*shared, *(_OWN_BEGIN_WEIGHT * begin)]), len(shared))
