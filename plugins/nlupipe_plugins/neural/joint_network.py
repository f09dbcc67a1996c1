"""The joint model in torch: an encoder, a head for sets of intents, and a CRF on each word's first piece."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from nlupipe_plugins.encoder.adapter import HEAD_LAYERS, Head
from nlupipe_plugins.neural.adapted import AdaptedTags, word_means
from nlupipe_plugins.neural.frames import Labels, Sample
from nlupipe_plugins.neural.joint_decoding import read_frame
from nlupipe_plugins.neural.network import NEVER, Network, Part, QuickDropout, rows_at


class JointNetwork(Network):
    """With the head of the dialogue adapter, if the encoder has that adapter's deltas."""

    rules: Tensor

    def __init__(self, encoder: Any, labels: Labels, adapter_head: Head | None = None) -> None:
        super().__init__()
        width, tags = encoder.config.hidden_size, 2 * len(labels.slots) + 1
        self.encoder = encoder
        for name, module in list(encoder.named_modules()):
            if isinstance(module, nn.Dropout):  # Dropout on attention is slow on a CPU, and adds little.
                encoder.set_submodule(name, QuickDropout(0.0 if name.endswith("self.dropout") else module.p))
        self.dropout = QuickDropout(0.1)
        self.intents = nn.Linear(width, len(labels.intents))
        self.counts = nn.Linear(width, labels.most_intents)
        self.ownership = nn.Linear(width, len(labels.intents))
        self.tags = nn.Linear(width, tags)
        self.adapted = AdaptedTags(adapter_head, len(labels.slots)) if adapter_head and labels.slots else None
        self.moves = nn.Embedding.from_pretrained(torch.zeros(tags, tags), freeze=False)  # type: ignore[no-untyped-call]
        before, after = torch.arange(tags)[:, None], torch.arange(tags)
        stray_inside = (after > 0) & (after % 2 == 0) & (after != before) & (after != before + 1)
        self.register_buffer("rules", stray_inside * NEVER, persistent=False)

    def heads(self) -> list[nn.Module]:
        """All but the encoder and what the adapter brings."""
        return [
            self.intents,
            self.counts,
            self.ownership,
            self.tags,
            self.moves,
            *([self.adapted.slots] if self.adapted else []),
        ]

    def parts(self) -> list[Part]:
        """One graph does it all."""
        example = {"ids": torch.ones(1, 5, dtype=torch.long), "firsts": torch.tensor([[1, 3]])}
        return [Part(self.read, example, {"ids": (1,), "firsts": (1,)})]

    def frames_right(self, batch: Sequence[Sample]) -> list[bool]:
        """By parsing each sample."""
        (graph,) = self.graphs()
        return [read_frame(graph, sample.window).matches(sample) for sample in batch]

    def read(self, ids: Tensor, firsts: Tensor) -> tuple[Tensor, ...]:
        """The scores of intents, of their number, of each word's intent, of its tags, and of the CRF's moves."""
        scores = self._scores(ids, torch.ones_like(ids), firsts, torch.ones_like(firsts, dtype=torch.bool))
        return *scores, self.moves.weight.clone()

    def _scores(self, ids: Tensor, is_piece: Tensor, firsts: Tensor, is_word: Tensor) -> tuple[Tensor, ...]:
        encoded = self.encoder(input_ids=ids, attention_mask=is_piece, output_hidden_states=bool(self.adapted))
        states = self.dropout(encoded.last_hidden_state)
        weights = is_piece[..., None].to(states.dtype)
        mean = (states * weights).sum(1) / weights.sum(1)
        words = rows_at(states, firsts)
        ownership = self.ownership(words).float()
        # A short clause is lost in the mean of a long message, but not in the best word's score.
        intents = self.intents(mean) + ownership.masked_fill(~is_word[..., None], NEVER).amax(1)
        tags = self.tags(words).float()
        if self.adapted:
            layers = torch.cat([encoded.hidden_states[number] for number in HEAD_LAYERS], -1)
            tags = tags + self.adapted(self.dropout(word_means(layers, firsts, is_piece, is_word)))
        return intents, self.counts(mean).float(), ownership, tags

    def forward(self, batch: Sequence[Sample]) -> Tensor:
        """The loss of the batch's intents and slots."""
        ids, is_piece = self.padded([sample.window.ids for sample in batch], self.encoder.config.pad_token_id or 0)
        firsts, is_word = self.padded([sample.window.firsts for sample in batch])
        intents, counts, ownership, tags = self._scores(ids, is_piece.long(), firsts, is_word)
        with torch.autocast(self.device.type, enabled=False):
            slot_loss = self.crf_loss(tags, self.padded([sample.tags for sample in batch])[0], is_word)
            intent_loss = set_loss(intents, counts, self.intent_sets(batch, intents.shape[1]))
            return slot_loss + intent_loss + self.ownership_loss(ownership, batch)

    def crf_loss(self, scores: Tensor, gold: Tensor, is_word: Tensor) -> Tensor:
        """The forward algorithm on probabilities, rescaled at each word: one small matrix product a step."""
        moves = self.moves.weight + self.rules
        scores = scores.log_softmax(-1)
        before = nn.functional.pad(gold, (1, 0))[:, :-1]  # A text begins as if after an O.
        gold_score = scores.gather(2, gold[..., None])[..., 0] + moves[before, gold]
        steps = moves.exp()
        reach, totals = steps[:1], []
        for emitted in (scores.exp() + 1e-20).unbind(1):
            reach = reach * emitted
            totals.append(reach.sum(1, keepdim=True))
            reach = (reach / totals[-1]) @ steps
        losses: Tensor = (torch.cat(totals, 1).log() - gold_score) * is_word
        return losses.sum(1).mean()


def set_loss(intents: Tensor, counts: Tensor, gold: Tensor) -> Tensor:
    """Cross-entropy over all sets of intents. A set scores the sum of its members, plus a score for its size."""
    sums = intents.logcumsumexp(1)
    totals = [sums[:, -1]]
    for size in range(1, counts.shape[1]):
        sums = (intents[:, size:] + sums[:, :-1]).logcumsumexp(1)
        totals.append(sums[:, -1])
    sizes = gold.sum(1, keepdim=True)
    gold_score = (intents * gold).sum(1) + counts.gather(1, (sizes - 1).clamp(min=0))[:, 0]
    return (((torch.stack(totals, 1) + counts).logsumexp(1) - gold_score) * (sizes[:, 0] > 0)).mean()
