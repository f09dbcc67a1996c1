"""The step that gives the parts of each line their group."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from random import Random
from string import digits

from nlupipe import Annotation, Component, Entity, Message, Problem, Settings, Token, Training, TrainingData
from nlupipe.plugin import links, slot_name, suggest
from nlupipe.spans import Span, token_range
from nlupipe_plugins.composites.samples import joined_lines
from nlupipe_plugins.composites.segmenting import Part, Sample, Segmenter

_JOINED_SAMPLES = 300
_MOST_EXAMPLES = 1000
_PLAIN = ("", 1)


@dataclass
class Lines:
    """What the linker has learnt."""

    segmenter: Segmenter
    intents: set[str] | None
    """Those whose parts get groups. None for all."""
    bare_alone: set[str]
    """The intents whose examples give a single line no group."""
    numbering: tuple[str, int] = _PLAIN
    """What stands before a group's number, and the first number."""


class GroupLinker(Component[Lines | None]):
    """Numbers the lines of an order, however many: each part of a composite gets the `group` of its line."""

    requires = {"tokens"}
    uses = {"entities", "intent", "clauses"}
    provides = {"entities"}
    fit_reads = {"tokens"}
    entity_keys = {"parts"}

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        composites = {name: own for name, own in settings.entities.items() if "parts" in own}
        known = (data.entity_types | settings.entities.keys()) - composites.keys()
        for name, declared in composites.items():
            parts, place = declared["parts"], declared.locate("parts")
            if not isinstance(parts, list) or not parts:
                yield Problem(f"'parts' of '{name}' must list entities, as in [quantity, item].", place)
            elif name in data.entity_types or declared.keys() & {"type", "catalog"}:
                yield Problem(
                    f"the composite '{name}' has no words or value of its own. Give those to its parts.", place
                )
            else:
                for part in (part for part in parts if str(part) not in known):
                    yield Problem(f"'{name}' has the part '{part}', which is no entity. {suggest(part, known)}", place)

    def without_own_labels(self, data: TrainingData, settings: Settings) -> TrainingData:
        """Earlier steps see no groups, so that a tagger learns one label for a part, whichever line it is in."""
        if not (parts := set[str]().union(*_composites(data, settings))):
            return data
        return data.with_examples(
            replace(own, entities=tuple(replace(s, group=None) if s.entity in parts else s for s in own.entities))
            for own in data.examples
        )

    def fit(self, training: Training) -> Lines | None:
        if not (composites := _composites(training.data, training.settings)):
            return None
        entities, is_declared = set[str]().union(*composites), bool(_declared(training.settings))
        grouped = {i for e in training.examples if any(span.group for span in e.entities) for i in e.intents}
        samples, has_group = list[Sample](), defaultdict[str, Counter[bool]](Counter)
        for example, message in training:
            spans = sorted((span for span in example.entities if span.entity in entities), key=lambda s: s.start)
            if spans and (not grouped or grouped.intersection(example.intents)):
                samples += _sample(spans, message.tokens)
                if len({span.group for span in spans}) == 1:
                    has_group[example.intent][spans[0].group is not None] += 1
        bare_alone = {intent for intent, own in has_group.items() if own[False] > own[True] and not is_declared}
        segmenter = _segmenter(composites, samples, training)
        if is_declared:
            return Lines(segmenter, None, bare_alone)
        return Lines(segmenter, grouped, bare_alone, _numbering(training.data) or _PLAIN)

    @property
    def idle(self) -> bool:
        return self.state is None

    def process(self, message: Message) -> None:
        if (state := self.state) is None or not message.entities:
            return
        entities = [
            entity
            for entity in sorted(message.entities, key=lambda entity: entity.start)
            if any(entity.entity in own for own in state.segmenter.composites)
            and (state.intents is None or not state.intents.isdisjoint(message.intents_at(entity.start)))
        ]
        if all(entity.fixed and entity.group for entity in entities):  # A template has said so.
            return
        placed = _places(entities, message)
        clauses = [message.clause_intent(place.start) for place, _ in placed]
        forced = {at + 1 for at, (before, after) in enumerate(pairwise(clauses)) if before != after}
        cuts, (prefix, line) = state.segmenter.cuts(_parts(placed, message.tokens), forced), state.numbering
        if cuts or message.intent not in state.bare_alone:
            for at, (_, entity) in enumerate(placed):
                line += at in cuts
                entity.group = f"{prefix}{line}"


def _declared(settings: Settings) -> list[list[str]]:
    return [list(map(str, own["parts"])) for own in settings.entities.values() if "parts" in own]


def _composites(data: TrainingData, settings: Settings) -> list[list[str]]:
    """Those declared, or else the entities with groups, if those count lines. A group with a name is a label."""
    if declared := _declared(settings):
        return declared
    return [sorted({s.entity for own in data.examples for s in own.entities if s.group})] if _numbering(data) else []


def _numbering(data: TrainingData) -> tuple[str, int] | None:
    """How most examples count their lines: 1, 2, 3 or 0, 1, 2 or item1, item2. None if they do not."""
    spans = [sorted((s for s in own.entities if s.group), key=lambda s: s.start) for own in data.examples]
    orders = [list(dict.fromkeys(str(span.group) for span in own)) for own in spans if own]
    groups = {group for order in orders for group in order}
    prefixes = {group.rstrip(digits) for group in groups}
    if len(prefixes) == 1 and prefixes.isdisjoint(groups):
        (prefix,) = prefixes
        for first in (1, 0):
            counting = sum(order == [f"{prefix}{first + at}" for at in range(len(order))] for order in orders)
            if 2 * counting > len(orders):
                return prefix, first
    return None


def _sample(spans: Sequence[Annotation], tokens: Sequence[Token]) -> Iterator[Sample]:
    """Nothing where lines interlock. A part with no group among others is of the line in which it stands."""
    groups = [span.group for span in spans if span.group]
    if len(list(groupby(groups))) == len(set(groups)):
        starts = {group: next(at for at, span in enumerate(spans) if span.group == group) for group in groups}
        cuts = frozenset(sorted(starts.values())[1:])
        yield Sample(_parts([(span, span) for span in spans], tokens), cuts)


def _segmenter(composites: list[list[str]], samples: list[Sample], training: Training) -> Segmenter:
    random = Random(training.settings.seed)
    samples = random.sample(samples, min(len(samples), _MOST_EXAMPLES))
    # A composite that no example shows still gets a line for each repeat.
    samples = samples or [Sample([Part(entity, entity, ()) for entity in own], frozenset()) for own in composites]
    listed = {entity for entity, own in training.settings.entities.items() if own.get("list")}
    lists = {part.slot for parts, _ in samples for part in parts if part.entity in listed}
    lines = [Counter(part.slot for part in line) for sample in samples for line in sample.lines()]
    lists.update(slot for line in lines for slot, count in line.items() if count > 1)
    usual = {slot for slot, count in Counter(slot for line in lines for slot in line).items() if 2 * count > len(lines)}
    between = [tuple(t.lower for t in own) for own in training.tokenize(links(training.settings.base_language))]
    segmenter = Segmenter(composites, lists, {own[0] for own in between if len(own) == 1}, usual, {})
    segmenter.fit([*samples, *joined_lines(samples, [*between, (), ()], _JOINED_SAMPLES, random)], random)
    return segmenter


def _places(entities: list[Entity], message: Message) -> list[tuple[Span, Entity]]:
    """Each entity with the span that it stands for: a correction takes the place of what it replaces."""
    places: list[Span] = list(entities)
    taken: Set[int] = set()
    for old, reason in message.excluded_entities[::-1]:
        later = (at for at, new in enumerate(entities) if new.entity == old.entity and new.start >= old.end)
        if reason == "replaced" and (at := next(later, None)) is not None and at not in taken:
            places[at], taken = old, {*taken, at}
    return sorted(zip(places, entities, strict=True), key=lambda pair: pair[0].start)


def _parts(placed: Sequence[tuple[Span, Entity | Annotation]], tokens: Sequence[Token]) -> list[Part]:
    parts, end = [], 0
    for place, span in placed:
        gap = token_range(tokens, end, place.start) if end < place.start else ()
        parts.append(Part(span.entity, slot_name(span), tuple(tokens[at].lower for at in gap)))
        end = place.end
    return parts
