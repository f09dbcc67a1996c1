"""The options and the way of parsing that the joint model and the generator share."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pydantic import Field

from nlupipe import Component, Message
from nlupipe.plugin import TrainingPath
from nlupipe_plugins.neural.frames import Frame, Graph, Labels, write
from nlupipe_plugins.neural.pieces import Pieces, Window
from nlupipe_plugins.shared.onnx_runner import open_session
from nlupipe_plugins.shared.words import split_words

if TYPE_CHECKING:
    from nlupipe_plugins.neural.network import Network


class Schedule(NamedTuple):
    """How long and how fast a network is trained."""

    steps: int
    batch_size: int
    learning_rate: float


@dataclass
class NeuralState:
    """A fine-tuned model as ONNX graphs, with what it takes to feed and to read them."""

    labels: Labels
    tokenizer: bytes
    unknown_piece: int
    window: int
    """The most pieces that are read at once."""
    graphs: list[bytes]
    steps: int
    """How many the training took."""

    def pieces(self) -> Pieces:
        """Cuts words as training did."""
        return Pieces(self.tokenizer.decode(), self.unknown_piece, self.window)


class NeuralParser(Component[NeuralState]):
    """Parses with the graphs that a subclass's network was exported to."""

    provides = {"intent", "entities"}
    predicts_in_fit = True

    model: TrainingPath
    learning_rate: float | None
    batch_size: int | None
    mix: bool | Literal["auto"]
    steps: int | None = Field(
        default=None, gt=0, description="Training steps. By default they follow from the data's size."
    )
    epochs: float | None = Field(default=None, gt=0, description="Passes over the data, in place of 'steps'.")
    patience: int = Field(
        default=4, gt=0, description="Wind down after this many checks on the dev split without a gain."
    )
    swap_values: float = Field(
        default=0.3, ge=0, le=1, description="The share of slot values swapped for others in an epoch."
    )
    hide_pieces: float = Field(default=0.1, ge=0, lt=1, description="The share of word pieces hidden in an epoch.")
    linking_words: tuple[str, ...] | None = Field(
        default=None, description="What 'mix' joins with. By default the language's."
    )

    def usual_schedule(self, examples: int) -> Schedule:
        """For so many examples, where no option says otherwise."""
        raise NotImplementedError

    def schedule(self, examples: int) -> Schedule:
        """For so many examples, with the options."""
        usual = self.usual_schedule(examples)
        batch_size = self.batch_size or usual.batch_size
        steps = math.ceil(self.epochs * examples / batch_size) if self.epochs else self.steps or usual.steps
        return Schedule(steps, batch_size, self.learning_rate or usual.learning_rate)

    def window(self, config: Any, labels: Labels) -> int:
        """The most pieces that a model with this config reads at once."""
        raise NotImplementedError

    def network(self, pretrained: Any, labels: Labels, pieces: Pieces) -> Network:
        """The network to train, around the pretrained model."""
        raise NotImplementedError

    def read(self, graphs: Sequence[Graph], windows: Sequence[Window], labels: Labels) -> list[Frame]:
        """The prediction for each window."""
        raise NotImplementedError

    def process_batch(self, messages: Sequence[Message]) -> None:
        """Adds the intents and the slots."""
        if messages:
            self.parse(messages, self._graphs, self._pieces, self.state.labels)

    def parse(self, messages: Sequence[Message], graphs: Sequence[Graph], pieces: Pieces, labels: Labels) -> None:
        """As `process_batch`, with graphs that need not be exported yet."""
        # The built-in tokenizer, whatever the pipeline's is: it cut the texts that training made up.
        windows = [list(pieces.windows(split_words(message.text))) for message in messages]
        frames = iter(self.read(graphs, [window for own in windows for window in own], labels))
        for message, own in zip(messages, windows, strict=True):
            write(message, list(zip(own, islice(frames, len(own)), strict=True)), labels, self.id)

    @cached_property
    def _pieces(self) -> Pieces:
        return self.state.pieces()

    @cached_property
    def _graphs(self) -> list[Graph]:
        return [open_graph(graph) for graph in self.state.graphs]


def open_graph(graph: bytes) -> Graph:
    """An exported graph as a function of arrays."""
    session = open_session(graph)
    names = [given.name for given in session.get_inputs()]
    return lambda *inputs: list(session.run(None, dict(zip(names, inputs, strict=True))))
