"""The observer behind `--explain`, which puts the state of a message into words."""

from collections.abc import Sequence

from nlupipe.core.hooks import hookimpl
from nlupipe.core.message import Message


@hookimpl
def nlupipe_observe(messages: Sequence[Message], seconds: float) -> None:
    """Closes the report of the step that has just run."""
    if trace := messages[0].context.trace:
        trace.end(facts_of(messages), seconds)


def facts_of(messages: Sequence[Message]) -> list[str]:
    """One line for each thing that the messages hold."""
    facts = []
    for message in messages:
        if message.tokens:
            facts.append("tokens " + " | ".join(token.text for token in message.tokens))
        facts += [f"{len(vector.indices)} sparse features ({step})" for step, vector in message.sparse.items()]
        facts += [f"vector of {len(vector)} ({step})" for step, vector in message.dense.items()]
        facts += [f"{sum(map(len, names))} token features ({step})" for step, names in message.token_features.items()]
        facts += [f"token vectors of {vectors.shape[1]} ({step})" for step, vectors in message.token_vectors.items()]
        facts += [f"{m.source} match {m.label} {message.text[m.start : m.end]!r}" for m in message.matches]
        facts += [f"intent {name} {confidence:.2f}" for name, confidence in message.ranking[:1]]
        for entity in message.entities:
            value = "" if entity.value == entity.text else f" = {entity.value}"
            slot = " ".join(filter(None, (entity.entity, entity.role, entity.group)))
            facts.append(f"entity {slot} {entity.text!r}{value}{f' #{entity.id}' if entity.id else ''}")
        facts += [f"{why} {entity.entity} {entity.text!r}" for entity, why in message.excluded_entities]
        if message.in_scope is not None:
            facts.append(f"in scope {message.in_scope:.2f}")
        if message.rejected:
            facts.append(f"rejected: {message.rejected.name}")
        facts += [f"{key} {value!s:.60}" for key, value in message.extra.items() if not key.startswith("_")]
    return facts
