"""The dialogue adapter: deltas for the default encoder's weights, and heads that read cues from its vectors.

docs/model-card.md says how it was trained.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np

from nlupipe.plugin import Floats, SentenceCues, TokenCues
from nlupipe_plugins.shared.softmax import softmax

BASE = "sentence-transformers/all-MiniLM-L6-v2"
FILE = Path(__file__).with_name("dialogue_adapter.npz")
HEAD_LAYERS = (3, 6)
"""The layers whose vectors the token head reads. Layer 0 is the embeddings."""
TOKEN_FLAGS = ("inside", "starts", "ends", "negated", "replaced", "line_starts", "request_starts")
TELLING_WEIGHT = "encoder.layer.5.output.dense.bias"
"""Any training changes it, so it tells the base from its kin."""


@dataclass
class Head:
    """A network with one hidden layer."""

    hidden_weights: Floats
    hidden_bias: Floats
    weights: Floats
    bias: Floats

    def hidden(self, vectors: Floats) -> Floats:
        """The hidden layer's values."""
        return np.maximum(vectors.dot(self.hidden_weights) + self.hidden_bias, 0)  # type: ignore[no-any-return]

    def scores(self, hidden: Floats) -> Floats:
        """The logits that follow from the hidden layer's values."""
        return hidden.dot(self.weights) + self.bias  # type: ignore[no-any-return]


@dataclass
class Heads:
    """The adapter's heads, with the names of what they score."""

    token: Head
    """Scores `TOKEN_FLAGS`, then no kind, then the first and a later token of each of the `kinds`."""
    sentence: Head
    """Scores the `acts`, then a negated request."""
    kinds: list[str]
    acts: list[str]

    def token_probabilities(self, hidden: Floats) -> Floats:
        """A row for each token, in the order of the token head's scores."""
        scores, flags = self.token.scores(hidden), len(TOKEN_FLAGS)
        return np.concatenate([_sigmoid(scores[:, :flags]), softmax(scores[:, flags:])], axis=1)

    def token_cues(self, probabilities: Floats) -> TokenCues:
        """The `token_probabilities` by name."""
        first = len(TOKEN_FLAGS) + 1
        kinds = {kind: probabilities[:, first + 2 * n : first + 2 * n + 2] for n, kind in enumerate(self.kinds)}
        return TokenCues(kinds=kinds, **dict(zip(TOKEN_FLAGS, probabilities.T, strict=False)))

    def sentence_cues(self, last_layer: Floats) -> SentenceCues:
        """From the last layer's vector of each piece."""
        hidden = self.sentence.hidden(np.concatenate([last_layer[0], last_layer.sum(axis=0) / len(last_layer)]))
        *acts, negated_request = _sigmoid(self.sentence.scores(hidden)).tolist()
        return SentenceCues(dict(zip(self.acts, acts, strict=True)), negated_request, hidden)


def heads() -> Heads:
    """The heads of the shipped adapter."""
    with np.load(FILE) as saved:
        token, sentence = (
            Head(*(saved[f"{head}.{part}"].astype(np.float32) for part in Head.__annotations__))
            for head in ("token", "sentence")
        )
        return Heads(token, sentence, saved["kinds"].tolist(), saved["acts"].tolist())


def deltas_for(weights: Mapping[str, Any]) -> dict[str, Floats]:
    """What to add to a model's weights, by name. It is nothing, unless they are those of the `BASE`."""
    with np.load(FILE) as saved:
        if TELLING_WEIGHT not in weights or not np.array_equal(weights[TELLING_WEIGHT], saved["base"]):
            return {}
        names = [name.removesuffix(".up") for name in saved if name.endswith(".up")]
        return {name: np.matmul(saved[f"{name}.up"], saved[f"{name}.down"], dtype=np.float32) for name in names}


@cache
def fingerprint() -> str:
    """Differs between versions of the adapter."""
    return blake2b(FILE.read_bytes(), digest_size=12).hexdigest()


def _sigmoid(scores: Floats) -> Floats:
    """By tanh, which cannot overflow."""
    return np.asarray(np.tanh(scores / 2) / 2 + 0.5, np.float32)
