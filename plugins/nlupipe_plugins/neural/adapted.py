"""The dialogue adapter as the start of the joint model."""

from typing import Any

import torch
from torch import Tensor, nn

from nlupipe_plugins.encoder import adapter

# A bot may cut its values otherwise than the adapter's corpora do, and has no slot for many of them.
_EDGE_WEIGHT, _INSIDE_WEIGHT = 0.7, 0.3


@torch.no_grad()
def add_adapter(encoder: Any) -> adapter.Head | None:
    """Adds the adapter's deltas and returns its token head, if it was made for this encoder."""
    weights = {name: weight.detach().numpy() for name, weight in encoder.named_parameters()}
    deltas = adapter.deltas_for(weights)
    for name, delta in deltas.items():
        weights[name] += delta
    return adapter.heads().token if deltas else None


class AdaptedTags(nn.Module):
    """Scores BIO tags by a word's slot, which is learnt here, and by the edges of values, which the adapter knows.

    A slot's first and later words share their score, so that each example of it teaches both.
    """

    def __init__(self, head: adapter.Head, slots: int) -> None:
        super().__init__()
        edges = [adapter.TOKEN_FLAGS.index(flag) for flag in ("inside", "starts", "ends")]
        self.hidden = _linear(head.hidden_weights, head.hidden_bias)
        self.edges = _linear(head.weights[:, edges], head.bias[edges])
        self.slots = nn.Linear(sum(head.hidden_weights.shape), slots + 1)
        nn.init.zeros_(self.slots.weight)

    def forward(self, words: Tensor) -> Tensor:
        """From each word's vectors at the adapter's `HEAD_LAYERS`."""
        hidden = self.hidden(words).relu()
        inside, starts, ends = self.edges(hidden).float().unbind(-1)
        # A text begins as if after the end of a value.
        begins = (starts + torch.cat([starts[:, :1], ends[:, :-1]], 1)) / 2
        slots = self.slots(torch.cat([words, hidden], -1)).float()
        edges = torch.stack([begins, torch.zeros_like(begins)], -1).log_softmax(-1)
        outside = slots[..., :1] - _INSIDE_WEIGHT * inside[..., None]
        return torch.cat([outside, (slots[..., 1:, None] + _EDGE_WEIGHT * edges[:, :, None]).flatten(2)], -1)


def word_means(pieces: Tensor, firsts: Tensor, is_piece: Tensor, is_word: Tensor) -> Tensor:
    """The mean of each word's pieces, which run from its first to the next word's, or to the closing mark."""
    closing = is_piece.sum(1, keepdim=True) - 1
    ends = torch.cat([torch.where(is_word, firsts, closing)[:, 1:], closing], 1)
    places = torch.ones_like(is_piece).cumsum(1)[:, None] - 1
    members = ((firsts[..., None] <= places) & (places < ends[..., None])).to(pieces.dtype)
    return (members / members.sum(-1, keepdim=True).clamp(min=1)) @ pieces


def _linear(weights: Any, bias: Any) -> nn.Linear:
    layer = nn.Linear(*weights.shape)
    layer.load_state_dict({"weight": torch.tensor(weights.T), "bias": torch.tensor(bias)})
    return layer
