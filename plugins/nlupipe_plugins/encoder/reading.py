"""What the encoder makes of one message: its vector, its tokens' vectors and its cues."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from nlupipe import Token
from nlupipe.plugin import Cues, Floats, TokenCues
from nlupipe_plugins.encoder.adapter import HEAD_LAYERS, Heads
from nlupipe_plugins.encoder.runner import Encoded, EncoderFiles, layer_name
from nlupipe_plugins.shared.onnx_runner import unit

ADAPTED_LAYERS = [layer_name(number) for number in (0, *HEAD_LAYERS)]
"""The outputs to ask of a graph with the adapter."""


class Reading:
    """One encoded message. Whatever no step asks for is not worked out."""

    def __init__(self, files: EncoderFiles, encoded: Encoded, tokens: Sequence[Token]) -> None:
        self._files, self._encoded, self._tokens = files, encoded, tokens
        self._last = next(iter(encoded.layers.values()))

    def sentence_vectors(self) -> list[Floats]:
        """Of the last layer, and then of the inner one if it was read. Each has length 1."""
        pooling, inner = self._files.pooling, self._files.inner_layer
        skipped = (
            0 if pooling.pools_prefix or not pooling.prefix else sum(end <= 0 for _, end in self._encoded.offsets[:-1])
        )
        last = pooling.vector(self._last[skipped:])
        return [last, unit(self._encoded.layers[inner].sum(axis=0))] if inner else [last]

    def token_vectors(self) -> dict[str, Floats]:
        """By what follows the step's id in their keys on the message."""
        if not (heads := self._files.heads):
            return {"": self._encoded.by_token(sum(self._encoded.layers.values()), self._tokens)}  # type: ignore[arg-type]
        # The hidden layer holds what a tagger would get from the last one, which is left out to save time.
        *layers, _ = self._layers.reshape(-1, len(ADAPTED_LAYERS), self._last.shape[1]).swapaxes(0, 1)
        named = {f".{number}": layer.copy() for number, layer in zip((0, *HEAD_LAYERS), layers, strict=False)}
        return named | {".hidden": self._hidden, ".heads": heads.token_probabilities(self._hidden)}

    def cues(self) -> Cues | None:
        """None, unless the encoder has the adapter."""
        if not (heads := self._files.heads):
            return None
        return Cues(lambda: heads.sentence_cues(self._last), lambda: self._token_cues(heads))

    def _token_cues(self, heads: Heads) -> TokenCues:
        return heads.token_cues(heads.token_probabilities(self._hidden))

    @cached_property
    def _layers(self) -> Floats:
        pieces = np.concatenate([self._encoded.layers[name] for name in ADAPTED_LAYERS], axis=1)
        return self._encoded.by_token(pieces, self._tokens)

    @cached_property
    def _hidden(self) -> Floats:
        assert self._files.heads
        return self._files.heads.token.hidden(self._layers[:, self._last.shape[1] :])
