"""The base encoder with low-rank deltas and the heads, and the losses that train them."""

from typing import Any

import torch
from torch import nn
from torch.nn import functional

from nlupipe_plugins.encoder.adapter import HEAD_LAYERS, TOKEN_FLAGS
from scripts.adapter.batches import SENTENCE_FLAGS, UNLABELLED, Batch, Choices, Labels
from scripts.adapter.sentences import KINDS

RANK, WORD_UNITS, SENTENCE_UNITS = 32, 256, 128
MEANING_LAYERS = (6, 4)


class LowRank(nn.Module):
    """A frozen linear layer, plus a trained delta of low rank (LoRA: Hu et al. 2021)."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(frozen.in_features, RANK) * (3 * frozen.in_features) ** -0.5)
        self.up = nn.Parameter(torch.zeros(RANK, frozen.out_features))

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        """The frozen layer's output with the delta's."""
        flat = given.flatten(0, -2)
        return self.frozen(flat).addmm_(flat @ self.down, self.up).unflatten(0, given.shape[:-1])  # type: ignore[no-any-return]


class Network(nn.Module):
    """The heads for slots and intents only teach the encoder. The others are shipped with the deltas."""

    def __init__(self, encoder: Any, labels: Labels) -> None:
        super().__init__()
        self.encoder = encoder.requires_grad_(False)
        for name, module in list(encoder.encoder.named_modules()):
            if isinstance(module, nn.Linear):
                encoder.encoder.set_submodule(name, LowRank(module))
        width = encoder.config.hidden_size
        self.word_hidden = nn.Linear(len(HEAD_LAYERS) * width, WORD_UNITS)
        self.word_flags = nn.Linear(WORD_UNITS, len(TOKEN_FLAGS))
        self.kinds = nn.Linear(WORD_UNITS, 1 + 2 * len(KINDS))
        self.slots = nn.Linear(WORD_UNITS, len(labels.slots))
        self.sentence_hidden = nn.Linear(2 * width, SENTENCE_UNITS)
        self.sentence_flags = nn.Linear(SENTENCE_UNITS, len(SENTENCE_FLAGS))
        self.intents = nn.Linear(SENTENCE_UNITS, len(labels.intents))

    def losses(self, batch: Batch, taught: list[int], meanings: torch.Tensor) -> dict[str, torch.Tensor]:
        """`meanings` are the base encoder's unit vectors of the sentences `taught`, at each of `MEANING_LAYERS`."""
        layers = self._layers(batch)
        words = self.word_hidden(batch.word_means @ torch.cat([layers[n] for n in HEAD_LAYERS], 1)).relu()
        pooled = torch.cat([layers[-1][batch.openings], batch.sentence_means @ layers[-1]], 1)
        sentences = self.sentence_hidden(pooled).relu()
        means = torch.stack([batch.sentence_means[taught] @ layers[n] for n in MEANING_LAYERS], 1)
        word_flags = zip(TOKEN_FLAGS, self.word_flags(words).T, batch.word_flags.T, strict=True)
        return {
            "slots": _choice_loss(self.slots(words), batch.slots),
            "kinds": _choice_loss(self.kinds(words), batch.kinds),
            **{name: _flag_loss(scores, flags) for name, scores, flags in word_flags},
            "intents": _choice_loss(self.intents(sentences), batch.intents),
            "sentence_flags": _flag_loss(self.sentence_flags(sentences), batch.sentence_flags),
            "meaning": (functional.normalize(means, dim=-1) - meanings).square().sum((1, 2)).mean(),
        }

    def _layers(self, batch: Batch) -> list[torch.Tensor]:
        layers = [self.encoder.embeddings(batch.ids, torch.zeros_like(batch.ids), batch.positions)]
        mask = torch.where(batch.sees, 0.0, -1e4)
        for layer in self.encoder.encoder.layer:
            layers.append(layer(layers[-1], mask))
        return [layer.flatten(0, 1) for layer in layers]


def _choice_loss(scores: torch.Tensor, choices: Choices) -> torch.Tensor:
    labelled = choices.right.any(1)
    offered, right = (scores.masked_fill(~mask, -1e4).logsumexp(1) for mask in (choices.offered, choices.right))
    return (offered - right)[labelled].sum() / len(scores)


def _flag_loss(scores: torch.Tensor, flags: torch.Tensor) -> torch.Tensor:
    labelled = flags != UNLABELLED
    return functional.binary_cross_entropy_with_logits(scores[labelled], flags[labelled], reduction="sum") / len(scores)
