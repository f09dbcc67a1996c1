"""The parts of a message: taking some away, comparing them, and what makes each valid."""

import json
import math
from collections.abc import Iterator, Set
from dataclasses import fields, is_dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from nlupipe.core.component import Component
from nlupipe.core.message import PARTS, Entity, Match, Message
from nlupipe.core.result import Result

# Sums in float32 differ this much with the order of their terms.
_TOLERANCE = 1e-5

Snapshot = dict[str, Any]


class Hiding(Component):
    """Takes parts away from a message, as if no earlier step had provided them."""

    parts: frozenset[str]

    def process(self, message: Message) -> None:
        empty = Message(message.text)
        for part in self.parts:
            message.extra.pop(part, None)
            for name in PARTS.get(part, ()):
                setattr(message, name, getattr(empty, name))


def snapshot(message: Message) -> Snapshot:
    """A deep copy of each part as plain values, by the part's name."""
    parts = {part: {name: getattr(message, name) for name in names} for part, names in PARTS.items()}
    others = {"text": message.text, "_finished": message.finished, "_rejected": message.rejected}
    copied: Snapshot = _plain(parts | message.extra | others)
    return copied


def differing(first: Snapshot, second: Snapshot) -> set[str]:
    """The parts in which two snapshots of a message differ."""
    return {part for part in first.keys() | second.keys() if not _same(first.get(part, ...), second.get(part, ...))}


def _plain(value: Any) -> Any:
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, np.ndarray):
        return value.copy()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Set):
        return frozenset(value)
    if is_dataclass(value):
        return {part.name: _plain(getattr(value, part.name)) for part in fields(value)}
    # An object that is equal only to itself would differ from every copy.
    return value if any("__eq__" in vars(kind) for kind in type(value).__mro__[:-1]) else type(value).__name__


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, np.ndarray) or isinstance(second, np.ndarray):
        first, second = np.asarray(first), np.asarray(second)
        if first.shape == second.shape and first.dtype.kind == second.dtype.kind == "f":
            return bool(np.allclose(first, second, _TOLERANCE, _TOLERANCE, equal_nan=True))
        return bool(np.array_equal(first, second))
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(_same(item, second[key]) for key, item in first.items())
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_same, first, second))
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE) or str(first) == str(second)
    return bool(first == second)


def faults(message: Message) -> Iterator[str]:
    """Each way in which a message would mislead a later step or the bot."""
    text, tokens = message.text, message.tokens
    if any(token.start < 0 or not token.text or text[token.start : token.end] != token.text for token in tokens):
        yield "a token's text is not text[start:end]. Count code points in the unchanged text"
    if any(earlier.end > later.start for earlier, later in pairwise(tokens)):
        yield "tokens overlap or are out of order"
    spans: list[Match | Entity] = [*message.matches, *message.entities]
    if any(not 0 <= span.start < span.end <= len(text) for span in spans):
        yield "a match or an entity is empty or lies outside the text"
    # A step that finishes a message, as for a button's payload, may state entities that are no span of it.
    elif not message.finished and any(text[span.start : span.end] != span.text for span in message.entities):
        yield "an entity's text is not text[start:end]. Count code points in the unchanged text"
    for indices, values, size in message.sparse.values():
        if len(set(indices.tolist())) != len(values) or not ((indices >= 0) & (indices < size)).all():
            yield "a sparse vector's indices repeat, pass its size or do not pair with its values"
    arrays = [*message.dense.values(), *message.token_vectors.values(), *(v.values for v in message.sparse.values())]
    if not all(np.isfinite(array).all() for array in arrays):
        yield "a vector holds NaN or infinity"
    if {*map(len, message.token_features.values()), *map(len, message.token_vectors.values())} - {len(tokens)}:
        yield "token features or vectors do not have one row for each token"
    scores = [guess.confidence for guess in message.ranking + message.intents]
    scores += [entity.confidence for entity in message.entities]
    if not all(0 <= score <= 1 + _TOLERANCE for score in (*scores, message.in_scope or 0)):
        yield "a confidence is not between 0 and 1"
    if any(better.confidence < worse.confidence - _TOLERANCE for better, worse in pairwise(message.ranking)):
        yield "the ranking does not have the best guess first"
    try:
        json.dumps(Result.of(message.fork()).to_dict(), allow_nan=False)
    except (TypeError, ValueError) as error:
        yield f"the result is not JSON ({error}). Use Python's own types, as with float(value)"
    if taken := message.extra.keys() & Result.of(Message("")).to_dict().keys():
        yield f"extra has the key '{min(taken)}', which would replace that of the result"
