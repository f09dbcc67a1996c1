"""What a linear tagger sees of each token: the featurizers' features, the matches, the intent and the vectors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from nlupipe import Match, Message
from nlupipe.plugin import Floats, split_intents
from nlupipe.spans import token_range

# How often training hides the groups of features whose names end so.
# A word may be new, a user may type in lower case, and no list holds every name.
_DROPOUT = {"word": 0.15, "case": 0.3}
_LEAD_WEIGHT = 0.6
_MATCH_DROPOUT = 0.3
_VECTOR_SCALE = 0.3
_FIT_PROJECTION_ON = 3000


def attributes(
    message: Message, intent: str, matches: Iterable[Match], dropout: Random | None = None
) -> list[dict[str, float]]:
    tokens = message.tokens
    rows: list[dict[str, float]] = [{"bias": 1.0} for _ in tokens]
    for group, features in message.token_features.items():
        kind = group.rpartition(".")[2]
        hidden = _DROPOUT.get(kind, 0.0)
        # Letter case is lost from a whole text, and a word is new by itself.
        whole = dropout.random() if dropout and kind == "case" else None
        for row, names in zip(rows, features, strict=True):
            if not dropout or (whole or dropout.random()) >= hidden:
                row.update(names if isinstance(names, dict) else dict.fromkeys(names, 1.0))
    for part in split_intents(intent):
        before = "<"
        for row, token in zip(rows, tokens, strict=True):
            row[f"intent={part}"] = row[f"intent={part} after={before}"] = 1.0
            if f"word={token.lower}" in row:
                row[f"intent={part} word={token.lower}"] = 1.0
            before = token.lower
    matched: set[int] = set()
    for match in matches:
        positions = token_range(tokens, match.start, match.end)
        matched.update(positions)
        if not positions or (dropout and dropout.random() < _MATCH_DROPOUT):
            continue
        name = f"{match.source}={match.label}"
        for position in positions:
            place = "alone" if len(positions) == 1 else "first" if position == positions.start else "later"
            rows[position][name] = rows[position][f"{name} {place}"] = 1.0
    # The words that lead up to a token, with known values and numbers passed over: "from <city> to".
    second, last = "<", "<"
    for position, (row, token) in enumerate(zip(rows, tokens, strict=True)):
        row[f"lead={last}"] = row[f"lead2={second}"] = row[f"leads={second} {last}"] = _LEAD_WEIGHT
        if position not in matched and not token.lower[:1].isdigit():
            second, last = last, token.lower
    return rows


@dataclass
class Projection:
    """Turns the encoders' token vectors into a few uncorrelated numbers, which a linear model learns from quickly."""

    steps: list[str]
    mean: Floats
    matrix: Floats

    @classmethod
    def fit(cls, messages: Sequence[Message], size: int) -> "Projection | None":
        steps = list(messages[0].token_vectors)
        if not steps or not size:
            return None
        sample = messages[:: 1 + len(messages) // _FIT_PROJECTION_ON]
        vectors = np.concatenate([_own_part(message, steps) for message in sample])
        mean = vectors.mean(axis=0)
        variances, directions = np.linalg.eigh((vectors - mean).T @ (vectors - mean) / len(vectors))
        variances, directions = variances[-size:].clip(0), directions[:, -size:]
        # Whitened only halfway, and with a floor, so that directions in which tokens hardly vary are not blown up.
        spread = (variances + 0.1 * variances.mean() + 1e-6) ** 0.25
        matrix = directions / spread / np.sqrt((variances / spread**2).mean() + 1e-6)
        return cls(steps, mean, (_VECTOR_SCALE * matrix).astype(np.float32))

    def __call__(self, message: Message) -> Floats:
        return (_own_part(message, self.steps) - self.mean) @ self.matrix


def _own_part(message: Message, steps: list[str]) -> Floats:
    """A sentence encoder writes the text's topic into every token. Without it, what tells them apart is left."""
    vectors = np.concatenate([message.token_vectors[step] for step in steps], axis=1)
    return vectors - vectors.sum(axis=0) / np.float32(len(vectors) + 1)  # type: ignore[no-any-return]
