"""How a tagger reads the token vectors of the encoders before it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nlupipe import Message
from nlupipe.plugin import Floats

_FIT_ON_TOKENS = 5000
# The typical length of each kind of vector, as the trainer sees it.
_LENGTH = 10


@dataclass
class VectorWeights:
    """A linear layer over a token's vectors."""

    keys: list[str]
    """Those of `Message.token_vectors`."""
    weights: Floats
    """A row for each number of the vectors, and a column for each of the first factors."""
    bias: Floats

    def add_scores(self, scores: Floats, token_vectors: Mapping[str, Floats]) -> None:
        """To `scores`, which has a row for each token and a column for each factor."""
        # The layer is linear, so it is the same, and cheaper, to centre what comes out of it.
        scores[:, : len(self.bias)] += _centred(_joined(token_vectors, self.keys).dot(self.weights)) + self.bias


@dataclass
class VectorInputs:
    """Brings the vectors to a common scale for training, and may reduce them to their principal components."""

    keys: list[str]
    mean: Floats
    scale: Floats
    components: Floats | None

    @classmethod
    def of(cls, messages: Sequence[Message], size: int | None) -> "VectorInputs | None":
        """None if the messages have no vectors, or `size` is 0."""
        keys = list(messages[0].token_vectors)
        if not keys or size == 0:
            return None
        stride = 1 + sum(len(message.tokens) for message in messages) // _FIT_ON_TOKENS
        vectors = np.concatenate([_centred(_joined(message.token_vectors, keys)) for message in messages[::stride]])
        mean, variances = vectors.mean(axis=0), vectors.var(axis=0)
        widths = [messages[0].token_vectors[key].shape[1] for key in keys]
        lengths = np.sqrt(np.add.reduceat(variances, np.cumsum([0, *widths[:-1]])) + 1e-6)
        scale = (_LENGTH / lengths).repeat(widths).astype(np.float32)
        if size is None or size >= len(mean):
            return cls(keys, mean, scale, None)
        scaled = (vectors - mean) * scale
        return cls(keys, mean, scale, np.ascontiguousarray(np.linalg.eigh(scaled.T @ scaled)[1][:, -size:]))

    @property
    def size(self) -> int:
        """How many numbers a token gets."""
        return len(self.mean) if self.components is None else self.components.shape[1]

    def __call__(self, message: Message) -> Floats:
        """A row for each token."""
        vectors = _centred(_joined(message.token_vectors, self.keys))
        vectors -= self.mean
        vectors *= self.scale
        return vectors if self.components is None else vectors @ self.components

    def folded_into(self, weights: Floats) -> VectorWeights:
        """The layer that gives the same scores from the vectors as they come as `weights` does from these inputs."""
        weights = self.scale[:, None] * (weights if self.components is None else self.components @ weights)
        return VectorWeights(self.keys, weights, -self.mean @ weights)


def _joined(token_vectors: Mapping[str, Floats], keys: list[str]) -> Floats:
    return np.concatenate([token_vectors[key] for key in keys], axis=1, dtype=np.float32)


def _centred(vectors: Floats) -> Floats:
    """A sentence encoder writes the text's topic into every token. Without it, what tells them apart is left."""
    vectors -= vectors.sum(axis=0) / np.float32(len(vectors) + 1)
    return vectors
