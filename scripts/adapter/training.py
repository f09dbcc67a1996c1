"""Trains one round of the schedule, and keeps a checkpoint from which it can go on."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import torch

from nlupipe.io.pretrained import from_pretrained
from nlupipe_plugins.encoder.adapter import BASE
from nlupipe_plugins.encoder.reading import Reading
from nlupipe_plugins.encoder.runner import Encoder
from nlupipe_plugins.encoder.sources import encoder_files
from nlupipe_plugins.shared.onnx_runner import open_tokenizer
from scripts.adapter.batches import Labels, packed
from scripts.adapter.mixture import Mixture
from scripts.adapter.network import Network

_WARM_UP, _SAVE_EVERY = 60, 100


@dataclass(frozen=True)
class Round:
    """A stretch of training on one mixture. The learning rate moves in a straight line between the two `rates`."""

    steps: int
    rates: tuple[float, float]
    shares: Mapping[str, float]
    weights: Mapping[str, float]
    """Of the losses. One that is not named counts once."""


def train(plan: Round, data: Path, earlier: Path | None, checkpoint: Path, seed: int) -> None:
    """Goes on from `checkpoint` if it is there, and else starts from the `earlier` round's."""
    torch.manual_seed(seed)
    start = checkpoint if checkpoint.exists() else earlier
    saved = torch.load(start, weights_only=True) if start else None
    done = saved["step"] if saved and start == checkpoint else 0
    if done >= plan.steps:
        return
    base = encoder_files(BASE, adapted=False)
    teacher, tokenizer = Encoder(base), open_tokenizer(base.tokenizer.decode())
    vocabulary = sorted(word for word in tokenizer.get_vocab() if word.isascii() and word.isalpha() and len(word) > 2)
    mixture = Mixture(data, plan.shares, vocabulary, seed + done)
    labels = Labels(mixture.sentences())
    network = Network(from_pretrained(BASE).model, labels)
    trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    if saved:
        _restore(trained, saved, labels)
    optimizer = torch.optim.AdamW(trained.values(), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    if saved and done:
        optimizer.load_state_dict(saved["optimizer"])
    totals: Counter[str] = Counter()
    batches = packed((mixture.draw() for _ in count()), tokenizer, labels)
    for step, batch in zip(range(done + 1, plan.steps + 1), batches, strict=False):
        optimizer.param_groups[0]["lr"] = np.interp(step, (0, plan.steps), plan.rates).item() * min(1, step / _WARM_UP)
        # The teacher takes time, so it reads the sentences that are about anything, and a third of the others.
        taught = [
            n for n, sentence in enumerate(batch.sentences) if n % 3 == 0 or sentence.names_only or not sentence.spans
        ]
        meanings = [Reading(base, teacher.encode(batch.sentences[n].text), ()).sentence_vectors() for n in taught]
        losses = network.losses(batch, taught, torch.from_numpy(np.array(meanings)))
        torch.stack([plan.weights.get(name, 1) * loss for name, loss in losses.items()]).sum().backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        totals.update({name: loss.item() / _SAVE_EVERY for name, loss in losses.items()})
        if step % _SAVE_EVERY == 0 or step == plan.steps:
            state = {"weights": trained, "slots": labels.slots, "intents": labels.intents}
            torch.save(state | {"step": step, "optimizer": optimizer.state_dict()}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            report = ", ".join(f"{name} {total:.3f}" for name, total in totals.items())
            print(f"{checkpoint.stem}, step {step}, {time.process_time():.0f} s: {report}", flush=True)
            totals.clear()


@torch.no_grad()
def _restore(trained: Mapping[str, torch.Tensor], saved: Mapping[str, Any], labels: Labels) -> None:
    """A later round may bring new slots and intents. Those that were there keep their weights."""
    for name, weight in trained.items():
        head = name.partition(".")[0]
        if numbers := {"slots": labels.slots, "intents": labels.intents}.get(head):
            kept = [label for label in numbers if label in saved[head]]
            weight[[numbers[label] for label in kept]] = saved["weights"][name][[saved[head][label] for label in kept]]
        else:
            weight.copy_(saved["weights"][name])
