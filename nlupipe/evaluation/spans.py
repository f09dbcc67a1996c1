"""Entities as they are scored."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import count
from typing import NamedTuple

from nlupipe.core.message import Entity
from nlupipe.data import Annotation


class LabelledSpan(NamedTuple):
    """An entity without its value. It is right only if all of these are."""

    start: int
    end: int
    entity: str
    role: str
    group: str

    @classmethod
    def of(cls, span: Annotation | Entity) -> "LabelledSpan":
        """That of an annotation, or of an entity that was found."""
        return cls(span.start, span.end, span.entity, str(span.role or ""), str(span.group or ""))

    @property
    def label(self) -> str:
        """The type, role and group as one name, such as `city.from`."""
        return ".".join(part for part in (self.entity, self.role, self.group) if part)


def regrouped(found: Sequence[LabelledSpan], expected: Set[LabelledSpan]) -> list[LabelledSpan]:
    """The found spans, in their order, with each group renamed to the expected group that it agrees with most.

    So what counts is which spans belong together, and not the number that they were given.
    """
    own, wanted = (sorted({span.group for span in spans} - {""}) for spans in (found, expected))
    if not own and not wanted:
        return list(found)
    group_at = {span._replace(group=""): span.group for span in expected}
    if len(own) + len(wanted) == 1:  # One group divides nothing, so it equals none.
        return [span._replace(group=group_at.get(span._replace(group=""), "")) for span in found]
    shared = Counter((span.group, group_at.get(span._replace(group=""))) for span in set(found))
    names = {"": ""}
    if own and wanted:
        from scipy.optimize import linear_sum_assignment

        pairs = linear_sum_assignment([[shared[one, other] for other in wanted] for one in own], maximize=True)
        names |= {own[row]: wanted[column] for row, column in zip(*pairs, strict=True)}
    unused = (name for name in map(str, count(1)) if name not in wanted)
    names |= {group: next(unused) for group in own if group not in names}
    return [span._replace(group=names[span.group]) for span in found]
