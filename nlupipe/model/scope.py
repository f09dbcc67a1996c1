"""What a request's scope does to the answer of any pipeline: it may reject an intent, and give an entity its role."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from nlupipe.core.examples import Example, fold_case, split_intents
from nlupipe.core.message import FALLBACK_INTENT, Message

NOT_ALLOWED = "not allowed"


def role_words(examples: Iterable[Example]) -> dict[str, dict[str, str]]:
    """For each entity, the words that stand just before it with one role only, as "from" does."""
    roles = defaultdict[tuple[str, str], set[str | None]](set)
    for example in examples:
        for span in example.entities:
            if span.role:
                roles[span.entity, _word_before(example.text, span.start)].add(span.role)
    words = defaultdict[str, dict[str, str]](dict)
    for (entity, word), (role, *others) in sorted(roles.items()):
        if word and role and not others:
            words[entity][word] = role
    return dict(words)


def apply_scope(message: Message, words: Mapping[str, Mapping[str, str]]) -> None:
    """`words` are those of `role_words`."""
    allowed, intent = message.context.allowed_intents, message.intent
    is_open = allowed is None or not intent or intent == FALLBACK_INTENT or intent in allowed
    if not is_open and not set(split_intents(intent or "")) <= (allowed or set()):
        message.reject(NOT_ALLOWED, message.ranking[0].confidence)
    for name, role in message.context.expected_roles.items():
        own = [entity for entity in message.entities if entity.entity == name]
        # The user may say otherwise: asked where to, "from Rome" is still the origin. So may a button's payload.
        bare = [
            entity
            for entity in own
            if not entity.role
            or not (
                message.finished or words.get(name, {}).get(_word_before(message.text, entity.start)) == entity.role
            )
        ]
        if len(bare) == 1 and all(entity is bare[0] or entity.role != role for entity in own):
            bare[0].role = role


def _word_before(text: str, position: int) -> str:
    return fold_case("".join(text[max(0, position - 40) : position].split()[-1:]))
