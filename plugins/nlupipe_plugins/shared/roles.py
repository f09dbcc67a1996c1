"""The role of an entity that no tagger has found."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from nlupipe import Example, Message
from nlupipe.plugin import fold_case

_WORD = re.compile(r"\w+")
_REACH = 40
_CLEAR_SHARE = 0.75


@dataclass
class RoleCues:
    """What the examples show of one entity's roles."""

    by_intent: dict[str, dict[str, str]] = field(default_factory=dict)
    """The role that the words beside an entity give it, as "from" does. An empty one says that they give none."""

    @classmethod
    def of(cls, entity: str, examples: Iterable[Example]) -> "RoleCues":
        """Learns from the annotations of that entity."""
        counts = defaultdict[tuple[str, str], Counter[str]](Counter)
        for example in examples:
            for span in (span for span in example.entities if span.entity == entity):
                for cue in _cues(example.text, span.start, span.end):
                    for intent in example.intents:
                        counts[intent, cue][span.role or ""] += 1
        cues: dict[str, dict[str, str]] = {intent: {} for (intent, _), roles in counts.items() if any(roles)}
        # Sorted, since in the order of first sight they would spell pieces of the examples.
        for (intent, cue), roles in sorted(counts.items()):
            ((role, count),) = roles.most_common(1)
            # The word that follows is weak evidence, so once is not enough.
            if intent in cues and count >= 1 + cue.startswith("_"):
                cues[intent][cue] = role if count >= _CLEAR_SHARE * roles.total() else ""
        return cls(cues)

    def role(self, message: Message, start: int, end: int) -> str | None:
        """The role of a span there, if the words beside it give one."""
        own = [self.by_intent[intent] for intent in message.intents_at(start) if intent in self.by_intent]
        roles = (cues[cue] for cue in _cues(message.text, start, end) for cues in own if cue in cues)
        return next(roles, None) or None


def _cues(text: str, start: int, end: int) -> list[str]:
    """The words beside a span, the most telling first."""
    before = _WORD.findall(fold_case(text[max(0, start - _REACH) : start]))
    after = _WORD.findall(fold_case(text[end : end + _REACH]))
    cues = [" ".join([*before[-count:], "_"]) for count in (2, 1) if len(before) >= count]
    return cues + [f"_ {word}" for word in after[:1]]
