"""Keeps names and parsed values apart: "April" the person is no date, and "Noor" is no time and no city."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import fmean

from nlupipe import Entity, Message, Training
from nlupipe.spans import Overlap, Proposal, Span, SpanIndex, holds, token_range

_PARSED_KINDS = ("date", "time", "duration", "number", "money")
_NAME_KINDS = ("person", "place")
_NEARLY_ALL = 0.9
_SURE_OF_KIND, _SELDOM = 0.85, 0.1
_LIKELY, _UNLIKELY = 0.5, 0.05
_CONFIDENT = 0.6


@dataclass
class EntityKinds:
    """Which entities are dates, numbers and the like, by their examples."""

    names: set[str]
    """Those whose examples hold no value that a matcher found."""
    values: set[str]
    """Those whose examples the encoder's cues nearly all take for values."""
    name_shares: dict[str, dict[str, float]] = field(default_factory=dict)
    """For `person` and `place`, if some entity is of that kind: the share of each entity's examples that are."""

    @classmethod
    def of(cls, training: Training) -> "EntityKinds":
        """It reads the matches, the tokens and the cues."""
        names, like_values = set(training.facts.values), Counter[str]()
        chances = {kind: defaultdict[str, list[float]](list) for kind in _NAME_KINDS}
        for example, message in training:
            parsed = _parsed(message)
            names -= {span.entity for span in example.entities if parsed.over(span)}
            if message.cues:
                like_values.update(span.entity for span in example.entities if value_chance(message, span) > _LIKELY)
                for kind, span in product(_NAME_KINDS, example.entities):
                    chances[kind][span.entity].append(_name_chance(message, span, kind))
        totals = {entity: counts.total() for entity, counts in training.facts.values.items()}
        values = {entity for entity, count in like_values.items() if count >= _NEARLY_ALL * totals[entity]}
        shares = {kind: {entity: fmean(own) for entity, own in chances[kind].items()} for kind in _NAME_KINDS}
        return cls(names, values, {k: own for k, own in shares.items() if max(own.values(), default=0) > _LIKELY})

    def fitting(self, message: Message, entity: Entity) -> list[str] | None:
        """The entities that fit better, where a tagger has taken a person or a month for a city. Otherwise None."""
        if not (self.name_shares and message.cues) or entity.by_rule or entity.fixed or entity.entity not in self.names:
            return None
        if self.name_shares.get("place", {}).get(entity.entity, 0) > _LIKELY and _is_in_date(message, entity):
            return []
        is_of_a_kind = any(own.get(entity.entity, 0) > _SURE_OF_KIND for own in self.name_shares.values())
        for kind in _NAME_KINDS if is_of_a_kind or entity.confidence < _LIKELY else ():
            shares = self.name_shares.get(kind, {})
            if shares.get(entity.entity, 0) < _SELDOM and _name_chance(message, entity, kind) > _SURE_OF_KIND:
                others = [name for name, share in shares.items() if share > _LIKELY]
                return others if others or is_of_a_kind else None
        return None

    def is_no_value(self, message: Message, entity: Entity) -> bool:
        """Whether a tagger has given an entity such as `time` to words that nothing else takes for a value."""
        if entity.entity not in self.values or not message.cues or entity.by_rule or entity.fixed:
            return False
        if any(map(str.isdigit, entity.text)) or value_chance(message, entity) > _UNLIKELY:
            return False
        return not any(holds(entity, match) or holds(match, entity) for match in message.matches)

    def outside_names(self, message: Message, proposals: Sequence[Proposal]) -> Sequence[Proposal]:
        """Without the values that would stand beside a name that holds them, and that its tagger is sure of."""
        if all(own.overlap is not Overlap.COEXIST for own in proposals):
            return proposals
        parsed = _parsed(message)
        names = SpanIndex(own for own in message.entities if own.entity in self.names and own.confidence >= _CONFIDENT)

        def is_in_name(value: Entity) -> bool:
            is_held = any(name.entity != value.entity and holds(name, value) for name in names.over(value))
            return is_held and bool(parsed.over(value))

        return [own for own in proposals if own.overlap is not Overlap.COEXIST or not is_in_name(own.entities[0])]


def _parsed(message: Message) -> SpanIndex[Span]:
    return SpanIndex(match for match in message.matches if match.source == "value")


def value_chance(message: Message, span: Span) -> float:
    """That of the span's token which is likeliest to be part of a date, a number or the like."""
    assert message.cues
    own, kinds = token_range(message.tokens, span.start, span.end), message.cues.tokens.kinds
    rows = [kinds[kind][own.start : own.stop].sum(axis=1).tolist() for kind in _PARSED_KINDS if kind in kinds]
    return max(map(sum, zip(*rows, strict=True)), default=0.0)


def _is_in_date(message: Message, span: Span) -> bool:
    """The grammar and the encoder must agree."""
    is_matched = any(own.source == "value" and own.label == "time" and holds(own, span) for own in message.matches)
    return is_matched and value_chance(message, span) > _LIKELY


def _name_chance(message: Message, span: Span, kind: str) -> float:
    """The mean over the span's tokens."""
    assert message.cues
    own = token_range(message.tokens, span.start, span.end)
    return float(message.cues.tokens.kinds[kind][own.start : own.stop].sum()) / max(1, len(own))
