"""The one rule by which proposed spans that overlap are settled."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import chain

from nlupipe.core.message import Entity, Message, Overlap, Proposal, Span
from nlupipe.core.spans import SpanIndex, holds


def propose(message: Message, proposals: Iterable[Proposal]) -> None:
    """Hands more spans to the step that has settled the message's, in order of priority. With none, overlaps decide."""
    if listed := list(proposals):
        (message.settler or settle)(message, listed)


def settle(message: Message, proposals: Sequence[Proposal]) -> None:
    """Adds each proposal that its `overlap` lets in, and takes away the spans that it displaces."""
    placed, accepted = SpanIndex(message.entities), list[Entity]()
    for proposal in proposals:
        phrase = proposal.phrase or proposal.entities[0]
        rivals = placed.over(phrase)
        entities, displaced = _decide(proposal, phrase, rivals, message.text) if rivals else (proposal.entities, [])
        placed.remove(displaced)
        for entity in entities:
            placed.add(entity)
        accepted += entities
    message.entities = sorted(placed.kept(chain(message.entities, accepted)), key=lambda entity: entity.start)


def moved(entity: Entity, text: str, start: int, end: int) -> Entity:
    """A copy that is the span `text[start:end]`. Its value follows, unless it was other than its text."""
    other = copy(entity)
    other.start, other.end, other.text = start, end, text[start:end]
    if str(entity.value).casefold() == entity.text.casefold():
        other.value = other.text
    return other


def _decide(proposal: Proposal, phrase: Span, rivals: list[Entity], text: str) -> tuple[Sequence[Entity], list[Entity]]:
    """The spans to add, and those to take away."""
    new, overlap = proposal.entities, proposal.overlap
    own = [rival for rival in rivals if any(rival.entity == entity.entity for entity in new)]
    if any(rival.fixed for rival in (own if overlap is Overlap.COEXIST else rivals)):
        return (), []
    if overlap is Overlap.COEXIST:
        return new, own
    if overlap is Overlap.REPLACE:
        return (new, rivals) if all(holds(phrase, rival) or rival in own for rival in rivals) else ((), [])
    if not new[0].by_rule or not all(holds(phrase, rival) for rival in rivals):
        return (), []
    if own and len({(rival.entity, rival.role, rival.group) for rival in rivals}) == 1:
        return [moved(own[0], text, phrase.start, phrase.end)], rivals
    # The 15 of "iPhone 15" is no quantity.
    pieces = [rival for rival in rivals if rival.by_rule and not holds(rival, phrase)]
    return (new, pieces) if len(pieces) == len(rivals) or (overlap is Overlap.ENCLOSE and not own) else ((), [])
