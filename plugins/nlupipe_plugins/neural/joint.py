"""The joint model as a step."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from nlupipe import NlupipeError
from nlupipe.plugin import TrainingPath
from nlupipe_plugins.encoder.adapter import BASE
from nlupipe_plugins.neural.base import Schedule
from nlupipe_plugins.neural.fine_tuned import FineTuned
from nlupipe_plugins.neural.frames import Frame, Graph, Labels
from nlupipe_plugins.neural.joint_decoding import read_frame
from nlupipe_plugins.neural.pieces import Pieces, Window
from nlupipe_plugins.shared.onnx_runner import in_threads

if TYPE_CHECKING:
    from nlupipe_plugins.neural.network import Network

_FEWEST_STEPS, _FULL_BATCH = 110, 32


class JointModel(FineTuned):
    """Finds intents and slots with one fine-tuned encoder. Training needs [neural]; parsing does not."""

    uses = {"tokens"}
    provides = {"intent", "entities", "tag_scores"}

    model: TrainingPath = Field(default=BASE, description="An encoder on the hub, or a folder.")
    adapter: bool = Field(
        default=True, description="Starts from the dialogue adapter, which fits the default model alone."
    )
    learning_rate: float | None = Field(
        default=None, gt=0, description="The peak, by default up to 2e-4. Use 5e-5 for an encoder of BERT's size."
    )
    batch_size: int | None = Field(
        default=None, gt=0, description="Examples in a step. By default 32, or fewer in a small bot."
    )
    mix: bool | Literal["auto"] = Field(
        default=False,
        description="Learn several intents by joining examples. With auto, if under a tenth have several.",
    )

    def usual_schedule(self, examples: int) -> Schedule:
        """With the adapter a small bot has much less to learn, so it takes fewer and smaller steps."""
        steps, batch_size = round(80 * math.pow(examples, 0.4)), _FULL_BATCH
        if self.adapter and self.model == BASE:
            steps = min(steps, max(_FEWEST_STEPS, round(0.7 * examples)))
            batch_size = min(batch_size, max(8, examples // 16))
        return Schedule(steps, batch_size, 2e-4 * math.sqrt(batch_size / _FULL_BATCH))

    def window(self, config: Any, labels: Labels) -> int:
        """As many pieces as the encoder has positions for."""
        # RoBERTa's kin use two of their positions for padding.
        return min(256, int(getattr(config, "max_position_embeddings", 512)) - 2)

    def network(self, pretrained: Any, labels: Labels, pieces: Pieces) -> Network:
        """The encoder with heads for intents and slots."""
        from nlupipe_plugins.neural.adapted import add_adapter
        from nlupipe_plugins.neural.joint_network import JointNetwork

        if pretrained.config.is_encoder_decoder:
            raise NlupipeError(
                f"{self.id} needs an encoder such as BERT, and '{self.model}' is not one.", self.location
            )
        return JointNetwork(pretrained, labels, add_adapter(pretrained) if self.adapter else None)

    def read(self, graphs: Sequence[Graph], windows: Sequence[Window], labels: Labels) -> list[Frame]:
        """One window a call."""
        return in_threads(lambda window: read_frame(graphs[0], window), windows)
