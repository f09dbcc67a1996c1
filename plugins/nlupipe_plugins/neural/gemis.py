"""The GEMIS generator as a step."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from nlupipe import NlupipeError
from nlupipe.plugin import TrainingPath
from nlupipe_plugins.neural.base import Schedule
from nlupipe_plugins.neural.fine_tuned import FineTuned
from nlupipe_plugins.neural.frames import Frame, Graph, Labels
from nlupipe_plugins.neural.gemis_decoding import equal_lengths, generate
from nlupipe_plugins.neural.pieces import Pieces, Window
from nlupipe_plugins.shared.onnx_runner import in_threads

if TYPE_CHECKING:
    from nlupipe_plugins.neural.network import Network


class GemisGenerator(FineTuned):
    """Writes out any number of intents and their slots with a fine-tuned BART. Training needs [neural]."""

    model: TrainingPath = Field(default="facebook/bart-base", description="A BART checkpoint on the hub, or a folder.")
    learning_rate: float = Field(default=1e-4, gt=0, description="The peak. Lower it to 3e-5 for bart-large.")
    batch_size: int = Field(default=16, gt=0, description="Examples in a step.")
    mix: bool | Literal["auto"] = Field(
        default="auto",
        description="Learn several intents by joining examples. With auto, if under a tenth have several.",
    )
    hide_pieces: float = Field(default=0, ge=0, lt=1, description="The share of word pieces hidden in an epoch.")
    attention_over_attention: bool = Field(
        default=True, description="With false, the decoder keeps BART's cross-attention."
    )

    def usual_schedule(self, examples: int) -> Schedule:
        """A generator needs more steps than a tagger does."""
        return Schedule(max(400, round(20 * math.pow(examples, 0.63))), self.batch_size, self.learning_rate)

    def window(self, config: Any, labels: Labels) -> int:
        """As many pieces as the decoder could write triplets for."""
        # The decoder must have a position for each symbol, and any word can be a triplet.
        return min(256, (int(config.max_position_embeddings) - labels.most_intents) // 3)

    def network(self, pretrained: Any, labels: Labels, pieces: Pieces) -> Network:
        """BART with a pointer."""
        from nlupipe_plugins.neural.gemis_network import GemisNetwork

        if pretrained.config.model_type != "bart":
            raise NlupipeError(f"{self.id} needs a BART checkpoint, and '{self.model}' is not one.", self.location)
        for layer in pretrained.encoder.layers:  # Drawing these masks would take a fifth of a step on a CPU.
            layer.activation_dropout = layer.self_attn.dropout = 0.0
        return GemisNetwork(pretrained, labels, pieces.of, self.attention_over_attention)

    def read(self, graphs: Sequence[Graph], windows: Sequence[Window], labels: Labels) -> list[Frame]:
        """Decodes windows of equal length together."""
        encode, step = graphs

        def read_batch(batch: list[int]) -> list[Frame]:
            return generate(encode, step, [windows[index] for index in batch], labels, self.attention_over_attention)

        batches = list(equal_lengths(windows))
        frames = dict(zip(chain(*batches), chain(*in_threads(read_batch, batches)), strict=True))
        return [frames[index] for index in range(len(windows))]
