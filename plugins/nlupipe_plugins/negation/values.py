"""Keeps the values that the user denies or takes back out of the entities."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from nlupipe import Component, Entity, ExcludedEntity, Message, Training
from nlupipe.spans import SpanIndex, overlap, token_range
from nlupipe_plugins.negation.denials import corrections, denied, without_cue_words
from nlupipe_plugins.negation.refusals import SURE, find_refusals, has_cue, negation_words
from nlupipe_plugins.shared.wordings import Wordings

_ANY_INTENT = ""


@dataclass
class DeniedAnnotations:
    """The denied values that the examples annotate all the same, as in "without [olives]"."""

    language: str
    roles: dict[str, dict[str, list[str | None]]]
    """By intent and entity, their roles, the commonest first. Under "" are those that are mostly denied."""
    listed: set[str]
    """The entities that are denied in an example, or stand twice in one."""


class ExcludedValues(Component[DeniedAnnotations]):
    """Moves a value that is denied ("not the visa") or taken back ("$500, no, $50") to `excluded_entities`."""

    requires = {"entities"}
    uses = {"intent", "negation", "clauses", "cues", "tokens"}
    provides = {"entities"}
    fit_reads = frozenset()

    def fit(self, training: Training) -> DeniedAnnotations:
        language = training.settings.base_language
        words = negation_words(language)
        roles = defaultdict[str, defaultdict[str, Counter[str | None]]](lambda: defaultdict(Counter))
        annotated, negated = Counter[tuple[str, str | None]](), Counter[tuple[str, str | None]]()
        listed: set[str] = set()
        for example in training.examples:
            listed.update(
                name for name, count in Counter(span.entity for span in example.entities).items() if count > 1
            )
            annotated.update((span.entity, span.role) for span in example.entities)
            if not example.entities or not has_cue(example.text, words):
                continue
            refusals = find_refusals(example.text, words)
            within = [span for span in example.entities if any(overlap(span, refusal) for refusal in refusals)]
            for span in denied(example.text, example.entities, words, within):
                negated[span.entity, span.role] += 1
                for intent in example.intents:
                    roles[intent][span.entity][span.role] += 1
        for (entity, role), count in negated.items():
            if 2 * count > annotated[entity, role]:
                roles[_ANY_INTENT][entity][role] = count
        return DeniedAnnotations(
            language,
            {
                intent: {entity: [role for role, _ in counts.most_common()] for entity, counts in own.items()}
                for intent, own in roles.items()
            },
            listed | {entity for entity, _ in negated},
        )

    @property
    def idle(self) -> bool:
        return not self._wordings

    @cached_property
    def _wordings(self) -> Wordings:
        return negation_words(self.state.language)

    def process(self, message: Message) -> None:
        text, words = message.text, self._wordings
        if not message.entities or not has_cue(text, words):
            return
        message.entities = without_cue_words(text, message.entities, words)
        excluded: dict[int, ExcludedEntity] = {}
        corrected: set[int] = set()
        for old, new in corrections(text, message.entities, words, self.state.listed):
            excluded[id(old)] = ExcludedEntity(old, "replaced")
            corrected.add(id(new))
            new.role, new.group = old.role, old.group
        for entity in denied(text, message.entities, words, self._refused(message)):
            if id(entity) in excluded or id(entity) in corrected:
                continue
            if not (roles := self._annotated_roles(message, entity)):
                excluded[id(entity)] = ExcludedEntity(entity, "negated")
            elif entity.role not in roles:
                entity.role = roles[0]
        if excluded:
            message.entities = [entity for entity in message.entities if id(entity) not in excluded]
            listed = [*message.excluded_entities, *excluded.values()]
            message.excluded_entities = sorted(listed, key=lambda item: item.entity.start)

    def _refused(self, message: Message) -> list[Entity]:
        """The entities within a refusal. One that starts before it, such as a song's title, holds it."""
        refused = SpanIndex(message.refused)
        return [
            entity
            for entity in message.entities
            if refused.between(entity.start, entity.start + 1) or self._sounds_denied(message, entity)
        ]

    def _sounds_denied(self, message: Message, entity: Entity) -> bool:
        """By the encoder, which knows wordings that no list has. Refused requests have been dealt with before."""
        cues = message.cues
        if not cues or cues.sentence.negated_request > 1 - SURE or cues.sentence.acts["complain"] > 1 - SURE:
            return False
        own = token_range(message.tokens, entity.start, entity.end)
        return bool(own) and bool(cues.tokens.negated[own.start : own.stop].mean() >= SURE)

    def _annotated_roles(self, message: Message, entity: Entity) -> Sequence[str | None]:
        intents = () if message.is_negated and not message.exact else message.intents_at(entity.start)
        shown = (self.state.roles.get(intent, {}).get(entity.entity) for intent in (*intents, _ANY_INTENT))
        return next(filter(None, shown), ())
