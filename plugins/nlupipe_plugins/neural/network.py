"""What the two networks share: the interface that the trainer uses, and the head that gives each word an intent."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from nlupipe_plugins.neural.frames import Array, Graph, Sample

NEVER = -1e4
"""The score of what is ruled out. It is finite, so that no gradient becomes NaN."""


class Part(NamedTuple):
    """A method of a network that parsing calls, with what exporting it takes."""

    method: Callable[..., tuple[Tensor, ...]]
    example: dict[str, Tensor]
    varying: dict[str, tuple[int, ...]]
    """For each input, the axes whose length varies."""


class QuickDropout(nn.Dropout):
    """Takes eight choices from each random number. On a CPU, torch's own masks are a seventh of a training step."""

    def forward(self, input: Tensor) -> Tensor:
        """Zeroes a share of the input while training."""
        if not (self.training and self.p) or input.numel() % 8 or input.device.type != "cpu":
            return super().forward(input)
        draws = torch.empty(input.numel() // 8, dtype=torch.int64).random_(-(2**63), None).view(torch.uint8)
        dropped = round(256 * self.p)
        return input * (draws.view(input.shape) >= dropped).to(input.dtype).mul_(256 / (256 - dropped))


class Network(nn.Module):
    """`forward` takes a batch of samples, and returns its loss."""

    def heads(self) -> list[nn.Module]:
        """The modules that start from nothing, and so learn faster."""
        raise NotImplementedError

    def frames_right(self, batch: Sequence[Sample]) -> list[bool]:
        """For each sample, whether parsing would give its intents and every slot."""
        raise NotImplementedError

    def parts(self) -> list[Part]:
        """The methods that parsing calls."""
        raise NotImplementedError

    def graphs(self) -> list[Graph]:
        """The `parts` as functions of arrays, run by torch."""
        return [self._graph(part.method) for part in self.parts()]

    @property
    def device(self) -> torch.device:
        """Where the weights are."""
        return next(self.parameters()).device

    def tensor(self, array: Array) -> Tensor:
        """The array beside the weights. A plain copy to a GPU would wait until all its queued work is done."""
        return torch.tensor(array).to(self.device, non_blocking=self.device.type == "cuda")

    def _graph(self, method: Callable[..., tuple[Tensor, ...]]) -> Graph:
        def run(*inputs: Array) -> list[Array]:
            with torch.no_grad():
                outputs = method(*map(self.tensor, inputs))
            return [output.float().cpu().numpy() for output in outputs]

        return run

    def padded(self, rows: Sequence[Sequence[Any]], filler: int = 0) -> tuple[Tensor, Tensor]:
        """The rows as one matrix, and which of its places they fill."""
        lengths = np.array([len(row) for row in rows])
        filled = np.arange(lengths.max()) < lengths[:, None]
        matrix = np.full(filled.shape, filler)
        matrix[filled] = [item for row in rows for item in row]
        return self.tensor(matrix), self.tensor(filled)

    def intent_sets(self, batch: Sequence[Sample], intents: int) -> Tensor:
        """For each sample and intent, whether it is a gold one."""
        chosen = np.zeros((len(batch), intents), bool)
        for row, sample in zip(chosen, batch, strict=True):
            row[sample.intents] = True
        return self.tensor(chosen)

    def ownership_loss(self, scores: Tensor, batch: Sequence[Sample]) -> Tensor:
        """A word belongs to its clause's intent, or else to one of the message's. Each intent has a word."""
        owners, is_word = self.padded([sample.owners for sample in batch], -1)
        gold = self.intent_sets(batch, scores.shape[-1])
        numbers = torch.arange(scores.shape[-1], device=self.device)
        allowed = torch.where(owners[..., None] >= 0, owners[..., None] == numbers, gold[:, None])
        log_p = scores.float().log_softmax(-1)
        counted = is_word & allowed.any(-1)
        placed = (log_p.masked_fill(~allowed, NEVER).logsumexp(-1) * counted).sum(1) / is_word.sum(1)
        covered = (log_p.masked_fill(~is_word[..., None], NEVER).amax(1) * gold).sum(1)
        return -(placed + covered).mean()


def rows_at(table: Tensor, positions: Tensor) -> Tensor:
    """`table[b, positions[b, n]]` for each b and n."""
    return table.gather(1, positions[..., None].expand(-1, -1, table.shape[-1]))
