"""GEMIS in torch: BART with a pointer on top, and attention over attention in its decoder.

The decoder's layers are transformers' own, but are run from here: AoA needs the self-attention map inside
cross-attention. One method serves teacher forcing and cached decoding.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from nlupipe.plugin import label_words
from nlupipe_plugins.neural.frames import Labels, Sample
from nlupipe_plugins.neural.grammar import END, target
from nlupipe_plugins.neural.network import NEVER, Network, Part, QuickDropout, rows_at

# The paper's alpha: the share of the encoder's state, against the word's embedding, in what the pointer aims at.
_STATE_SHARE = 0.5


class GemisNetwork(Network):
    """Writes intents, and then slots as pointers at words."""

    def __init__(self, bart: Any, labels: Labels, pieces_of: Callable[[str], list[int]], aoa: bool) -> None:
        super().__init__()
        self.encoder, self.decoder, self.config = bart.encoder, bart.decoder, bart.config
        self.labels, self.aoa = labels, aoa
        width = self.config.d_model
        names = [*labels.intents, *(" ".join(filter(None, slot)) for slot in labels.slots)]
        spelt = [
            [piece for word in label_words(name).split() or [name] for piece in pieces_of(f" {word}")] for name in names
        ]
        with torch.no_grad():
            means = [
                self.encoder.embed_tokens(torch.tensor(ids)).mean(0) for ids in [[self.config.eos_token_id], *spelt]
            ]
        self.label_vectors = nn.Parameter(torch.stack(means))
        self.pointer = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
        # A word alone does not say which of its occurrences was pointed at. This starts at zero, as the paper's model.
        self.place = nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.place.weight)
        self.drop = QuickDropout(self.config.dropout)
        self.ownership = nn.Linear(width, len(labels.intents))

    def heads(self) -> list[nn.Module]:
        """The pointer aims at pretrained vectors, so it is not among them."""
        return [self.ownership]

    def parts(self) -> list[Part]:
        """The encoder, and one step of the decoder."""
        heads, width, layers = self.config.decoder_attention_heads, self.config.d_model, len(self.decoder.layers)
        source = {"ids": torch.ones(2, 5, dtype=torch.long), "positions": torch.tensor([[1, 3, 4]] * 2)}
        step = {"written": torch.zeros(2, 1, width), "at": torch.tensor([3])}
        step |= {f"memory{n}": torch.zeros(2, heads, 5, width // heads) for n in range(2 * layers)}
        step |= {f"past{n}": torch.zeros(2, heads, 3, 2 * width // heads + 5 * self.aoa) for n in range(layers)}
        varying = {name: (0, 2, 3) if "past" in name else (0, 2) for name in step} | {"written": (0,), "at": ()}
        return [Part(self.encode, source, dict.fromkeys(source, (0, 1))), Part(self.step, step, varying)]

    def encode(self, ids: Tensor, positions: Tensor, is_piece: Tensor | None = None) -> tuple[Tensor, ...]:
        """For each symbol its vector as an input and as an output; the words' intents; each layer's keys and values."""
        embedded = self.encoder.embed_tokens(ids)
        states = self.encoder(inputs_embeds=embedded, attention_mask=is_piece).last_hidden_state
        words, word_states = rows_at(embedded, positions), rows_at(states, positions)
        labels = self.label_vectors.expand(ids.shape[0], -1, -1)
        inputs = torch.cat([labels, words + self.place(word_states)], 1)
        outputs = torch.cat([labels, _STATE_SHARE * self.pointer(word_states) + (1 - _STATE_SHARE) * words], 1)
        memory = [
            self._split(projection(states))
            for layer in self.decoder.layers
            for projection in (layer.encoder_attn.k_proj, layer.encoder_attn.v_proj)
        ]
        return inputs, outputs, self.ownership(word_states[:, :-1]), *memory

    def step(self, written: Tensor, at: Tensor, *cache: Tensor) -> tuple[Tensor, ...]:
        """The state after one more symbol, and each layer's cache with it."""
        memory_size = 2 * len(self.decoder.layers)
        return self.decode(written, at, cache[:memory_size], past=cache[memory_size:])

    def decode(
        self,
        written: Tensor,
        at: Tensor,
        memory: Sequence[Tensor],
        past: Sequence[Tensor] = (),
        padding: Tensor | None = None,
    ) -> tuple[Tensor, ...]:
        """A layer's cache has a row for each step: the key, the value and, for AoA, the cross-attention map."""
        places = self.decoder.embed_positions
        states = self.drop(self.decoder.layernorm_embedding(written + places.weight[at + places.offset]))
        size = self.config.d_model // self.config.decoder_attention_heads
        scale, caches = size**-0.5, []
        for n, layer in enumerate(self.decoder.layers):
            own, cross = layer.self_attn, layer.encoder_attn
            keys, values = self._split(own.k_proj(states)), self._split(own.v_proj(states))
            if past:
                keys = torch.cat([past[n][..., :size], keys], 2)
                values = torch.cat([past[n][..., size : 2 * size], values], 2)
            scores = self._split(own.q_proj(states)) @ keys.transpose(2, 3) * scale
            self_map = (scores if past else scores.masked_fill(at[:, None] < at, NEVER)).softmax(-1)
            states = layer.self_attn_layer_norm(states + self.drop(own.out_proj(_join(self_map @ values))))

            scores = self._split(cross.q_proj(states)) @ memory[2 * n].transpose(2, 3) * scale
            if padding is not None:
                scores = scores.masked_fill(padding[:, None, None], NEVER)
            cache = [keys, values]
            if self.aoa:
                cross_maps = scores.softmax(-1)
                if past:
                    cross_maps = torch.cat([past[n][..., 2 * size :], cross_maps], 2)
                scores = scores.float() + self_map @ cross_maps * scale
                cache.append(cross_maps)
            if past:
                caches.append(torch.cat(cache, 3))
            attended = cross.out_proj(_join(scores.softmax(-1) @ memory[2 * n + 1]))
            states = layer.encoder_attn_layer_norm(states + self.drop(attended))
            states = layer.final_layer_norm(states + self.drop(layer.fc2(layer.activation_fn(layer.fc1(states)))))
        return states, *caches

    def forward(self, batch: Sequence[Sample]) -> Tensor:
        """The loss of the batch's gold outputs."""
        scores, gold, is_step, ownership = self.teacher_forced(batch)
        losses = nn.functional.cross_entropy(scores.flatten(0, 1), gold.flatten(), reduction="none")
        return (losses * is_step.flatten()).sum() / len(batch) + self.ownership_loss(ownership, batch)

    def frames_right(self, batch: Sequence[Sample]) -> list[bool]:
        """In one pass: greedy decoding writes the gold output just if each symbol wins after those before."""
        scores, gold, is_step, _ = self.teacher_forced(batch)
        right: list[bool] = ((scores.argmax(-1) == gold) | ~is_step).all(1).tolist()
        return right

    def teacher_forced(self, batch: Sequence[Sample]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Each step's scores under the grammar, its gold symbol, whether it is no padding, and the words' intents."""
        ids, is_piece = self.padded([sample.window.ids for sample in batch], self.config.pad_token_id)
        positions, _ = self.padded([[*sample.window.firsts, len(sample.window.ids) - 1] for sample in batch])
        inputs, outputs, ownership, *memory = self.encode(ids, positions, is_piece.long())
        targets = [target(sample, self.labels, outputs.shape[1]) for sample in batch]
        gold, is_step = self.padded([output for output, _ in targets])
        allowed = np.zeros((*gold.shape, outputs.shape[1]), bool)
        for row, (_, choices) in zip(allowed, targets, strict=True):
            row[: len(choices)] = choices
        written = rows_at(inputs, nn.functional.pad(gold, (1, 0), value=END)[:, :-1])  # BART opens with its end mark.
        states, *_ = self.decode(written, torch.arange(gold.shape[1], device=self.device), memory, padding=~is_piece)
        with torch.autocast(self.device.type, enabled=False):
            scores = states.float() @ outputs.float().transpose(1, 2)
        return scores.masked_fill(self.tensor(~allowed), NEVER), gold, is_step, ownership

    def _split(self, states: Tensor) -> Tensor:
        heads = self.config.decoder_attention_heads
        return states.reshape(states.shape[0], states.shape[1], heads, self.config.d_model // heads).transpose(1, 2)


def _join(heads: Tensor) -> Tensor:
    return heads.transpose(1, 2).flatten(2)
