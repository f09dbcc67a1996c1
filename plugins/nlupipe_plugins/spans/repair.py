"""The one step that decides which of the proposed spans become entities."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import Field

from nlupipe import Component, Entity, Match, Message, Problem, Settings, Training, TrainingData
from nlupipe.plugin import fold_case, single_intents, split_intents, suggest
from nlupipe.spans import Proposal, SpanIndex, moved, overlap, settle
from nlupipe_plugins.shared.addresses import is_within_address
from nlupipe_plugins.spans.kinds import EntityKinds
from nlupipe_plugins.spans.overruns import without_overruns
from nlupipe_plugins.spans.whole_names import WholeNames

# This one stands for all emoji, so that a slot whose examples have some may have any.
_EMOJI = "🙂"
_EMOJI_PARTS = re.compile("[\u200d\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff]")
_STRAY = frozenset(_EMOJI + "*`.,;:!?\"'()[]{}-–—…«»“”‘’¿¡。，、！？؟،।")
# A comma with no space beside it, as in 1,200, separates nothing.
_LISTED_ITEM = re.compile(r"[^\s,]+(?:(?:,|\s+)[^\s,]+)*")
_CLOSES = {"(": ")", "[": "]", "{": "}", "“": "”", "«": "»"}
_OPENS = {closer: opener for opener, closer in _CLOSES.items()}
# Below this confidence the intent itself may be the error, and its slots are not held against the tagger.
_CONFIDENT_OF_INTENT = 0.9
# A slot that the tagger is this sure of stays: dropping those too lowered F1 on held-out sentences.
_CONFIDENT_OF_SLOT = 0.6


@dataclass
class SlotRules:
    """What the examples and the config show of each entity."""

    opens_with: dict[str, set[str]]
    """For each entity type, the punctuation that its annotations start with. So is `closes_with`."""
    closes_with: dict[str, set[str]]
    declared_intents: dict[str, set[str]]
    """For each entity type that names them, the intents that allow it."""
    shown: dict[str, set[str]]
    """For each intent, the entity types that its examples have."""
    well_known: set[str]
    """The intents with enough examples to tell what they never have."""
    within_addresses: set[str]
    """The entities that may be a piece of an email or web address: those with a regex, a type or such an example."""
    whole_names: WholeNames
    kinds: EntityKinds


class SpanRepair(Component[SlotRules]):
    """Settles the proposed spans: drops those that the intent does not allow, trims them, and resolves overlaps."""

    requires = {"entities"}
    uses = {"intent", "cues", "matches", "tokens"}
    provides = {"entities"}
    fit_reads = {"matches", "tokens", "cues"}
    entity_keys = {"intents"}

    min_examples: int | None = Field(
        default=100,
        ge=1,
        description="An intent with this many examples drops unsure slots that none of them shows. Null: never.",
    )
    split_at_commas: bool = Field(
        default=False,
        description="Makes two entities of a tagged 'ham, olives', as Rasa's split_entities_by_comma does.",
    )
    keep_commas_in: tuple[str, ...] = Field(default=(), description="Entities that `split_at_commas` leaves whole.")

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        known = single_intents(data.intents)
        for entity, declared in settings.entities.items():
            intents = declared.get("intents", [])
            if not isinstance(intents, list):
                yield Problem(
                    f"'intents' of '{entity}' must be a list, as in [book, cancel].", declared.locate("intents")
                )
                continue
            for intent in intents:
                if str(intent) not in known:
                    problem = f"the entity '{entity}' names '{intent}', which is no intent. {suggest(intent, known)}"
                    yield Problem(problem, declared.locate("intents"))

    def fit(self, training: Training) -> SlotRules:
        facts = training.facts
        opens_with, closes_with = (
            {entity: {_kind(text[edge]) for text in texts} & _STRAY for entity, texts in facts.values.items()}
            for edge in (0, -1)
        )
        declared = {
            entity: set(map(str, options["intents"]))
            for entity, options in training.settings.entities.items()
            if "intents" in options
        }
        least = self.min_examples
        well_known = {intent for intent, count in facts.example_counts.items() if least and count >= least}
        within_addresses = {
            *(span.entity for own in training.examples for span in own.entities if is_within_address(own.text, span)),
            *(regex.name for regex in training.data.regexes),
            *(entity for entity, own in training.settings.entities.items() if own.get("type") in ("email", "url")),
        }
        shown, whole_names, kinds = facts.entities_by_intent, WholeNames.of(training), EntityKinds.of(training)
        return SlotRules(opens_with, closes_with, declared, shown, well_known, within_addresses, whole_names, kinds)

    def process(self, message: Message) -> None:
        message.settler = self._settle
        if not message.entities:
            return
        text, matched = message.text, {(match.start, match.end) for match in message.matches}
        spans = [own for entity in message.entities if (own := self._trimmed(entity, text, matched))]
        if any("," in entity.text for entity in spans):
            regexes = SpanIndex(match for match in message.matches if match.source == "regex")
            starts = {token.start for token in message.tokens}
            spans = [item for entity in spans for item in _items(entity, text, regexes, starts)]
            if self.split_at_commas:
                spans = [item for entity in spans for item in self._between_commas(entity, message)]
        if self.state.kinds.name_shares and not message.exact:
            spans = [own for entity in spans if (own := self._of_its_kind(message, entity))]
        spans.sort(key=lambda entity: entity.start)
        if all(one.end <= other.start for one, other in pairwise(spans)):
            message.entities = [entity for entity in spans if self._allows(message, entity)]
        else:
            message.entities = []
            self._settle(message, [Proposal([entity]) for entity in sorted(spans, key=_priority)])
        message.entities = without_overruns(message, self.state.whole_names)
        message.entities = self.state.whole_names.corrected(message)

    def _of_its_kind(self, message: Message, entity: Entity) -> Entity | None:
        """A new name that was tagged as another kind goes to the intent's one entity of its own kind, or to none."""
        state = self.state
        if (
            entity.entity in message.context.expected_entities
            or (names := state.kinds.fitting(message, entity)) is None
        ):
            return entity
        is_listed = any(own.label == entity.entity and overlap(own, entity) for own in message.matches)
        if is_listed or fold_case(entity.text) in state.whole_names.entities[entity.entity].values:
            return entity
        shown = {name for intent in message.intents_at(entity.start) for name in state.shown.get(intent, ())}
        names = [name for name in names if name in shown]
        return replace(entity, entity=names[0], role=None) if len(names) == 1 else None

    def _between_commas(self, entity: Entity, message: Message) -> list[Entity]:
        """A date or a catalogue's name that holds a comma stays whole."""
        is_known = any(
            match.source in ("value", "catalog") and match.start <= entity.start and entity.end <= match.end
            for match in message.matches
        )
        if entity.by_rule or entity.fixed or is_known or entity.entity in self.keep_commas_in:
            return [entity]
        items = _LISTED_ITEM.finditer(message.text, entity.start, entity.end)
        return [moved(entity, message.text, *item.span()) for item in items]

    def _settle(self, message: Message, proposals: Sequence[Proposal]) -> None:
        allowed = [own for own in proposals if all(self._allows(message, entity) for entity in own.entities)]
        settle(message, self.state.kinds.outside_names(message, allowed))

    def _allows(self, message: Message, entity: Entity) -> bool:
        state, asked_for = self.state, entity.entity in message.context.expected_entities
        if entity.entity not in state.within_addresses and is_within_address(message.text, entity):
            return False
        if not (asked_for or message.exact) and state.kinds.is_no_value(message, entity):
            return False
        if not message.ranking:
            return True
        intent, confidence = message.ranking[0]
        intents = split_intents(entity.intent or intent)
        if entity.entity in state.declared_intents:
            return asked_for or not state.declared_intents[entity.entity].isdisjoint(intents)
        is_annotated = entity.entity in state.opens_with
        if (
            entity.by_rule
            or entity.fixed
            or not is_annotated
            or any(entity.entity in state.shown.get(part, ()) for part in intents)
        ):
            return True
        if message.exact:  # The training data has this very sentence without such a slot.
            return False
        is_in_doubt = entity.confidence < _CONFIDENT_OF_SLOT and confidence >= _CONFIDENT_OF_INTENT
        return asked_for or not is_in_doubt or not state.well_known.issuperset(intents)

    def _trimmed(self, entity: Entity, text: str, matched: set[tuple[int, int]]) -> Entity | None:
        """None if nothing is left. It stops at the end of a match that starts where the entity does."""
        start, end = entity.start, entity.end
        if entity.fixed or (text[start : start + 1].isalnum() and text[end - 1].isalnum()):
            return entity
        opens, closes = self.state.opens_with.get(entity.entity, ()), self.state.closes_with.get(entity.entity, ())
        while start < end and not (start == entity.start and (start, end) in matched):
            opener = _OPENS.get(text[end - 1])
            if _is_stray(text[end - 1], closes) and not (opener and opener in text[start + 1 : end - 1]):
                end -= 1
            elif _is_stray(text[start], opens) and not _belongs_in_front(text[start], text[start + 1 : end]):
                start += 1
            else:
                break
        return moved(entity, text, start, end) if start < end else None


def _is_stray(sign: str, learnt: set[str] | tuple[()]) -> bool:
    return sign.isspace() or (_kind(sign) in _STRAY and _kind(sign) not in learnt)


def _kind(sign: str) -> str:
    return sign if sign.isascii() or not _EMOJI_PARTS.match(sign) else _EMOJI


def _items(entity: Entity, text: str, regexes: SpanIndex[Match], token_starts: set[int]) -> list[Entity]:
    """A tagged span that only lists matches of the entity's regex, as "A-1,A-2" does, is one entity for each."""
    if entity.by_rule or "," not in entity.text:
        return [entity]
    spans = sorted({(match.start, match.end) for match in regexes.over(entity) if match.label == entity.entity})
    if len(spans) < 2 or (spans[0][0], spans[-1][1]) != (entity.start, entity.end):
        return [entity]
    is_list = all(text[end:start].strip() == "," for (_, end), (start, _) in pairwise(spans))
    # The comma of "1,200" is part of its token.
    if not is_list or not {start for start, _ in spans} <= token_starts:
        return [entity]
    return [replace(entity, start=start, end=end, text=text[start:end], value=text[start:end]) for start, end in spans]


def _belongs_in_front(sign: str, rest: str) -> bool:
    """A minus, a decimal point, or a bracket that closes within the span."""
    return (sign in "-." and rest[:1].isdigit()) or (sign in _CLOSES and _CLOSES[sign] in rest)


def _priority(entity: Entity) -> tuple[bool, bool, float]:
    """Fixed spans, then a tagger's by their confidence, and then those of rules by their length."""
    return not entity.fixed, entity.by_rule, entity.start - entity.end if entity.by_rule else -entity.confidence
