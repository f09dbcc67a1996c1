"""The one training loop of both models, on Accelerate."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from time import monotonic
from typing import Any

import torch
from accelerate import Accelerator

from nlupipe import NlupipeError
from nlupipe.plugin import Progress, atomic_write, computes_in_bf16, logger
from nlupipe_plugins.neural.frames import Sample
from nlupipe_plugins.neural.network import Network

_HEAD_RATE = 10
_WARM_UP = 0.08
_BATCHES_SORTED_TOGETHER = 64
_SECONDS_BETWEEN_SAVES = 180


@dataclass(frozen=True)
class Plan:
    """The schedule of one run."""

    steps: int
    batch_size: int
    learning_rate: float
    seed: int
    check_every: int
    patience: int


@dataclass
class RunState:
    """How far a run has come. With the weights and the optimiser's state, it is all that resuming needs."""

    step: int
    last_step: int
    best_accuracy: float = -1.0
    stale_checks: int = 0
    best_weights: dict[str, torch.Tensor] = field(default_factory=dict)


def batches(epoch: Callable[[str], list[Sample]], size: int, seed: int) -> Iterator[list[Sample]]:
    """Without end. Samples of like length, in input and then in output, share a batch, so that little is padding."""
    pool: list[Sample] = []
    for number in count():
        chance = random.Random(f"{seed} {number}")
        samples = epoch(f"{seed} {number}")
        pool += chance.sample(samples, len(samples))
        while len(pool) >= size:
            taken = min(len(pool) // size, _BATCHES_SORTED_TOGETHER) * size
            ordered = sorted(pool[:taken], key=lambda sample: (len(sample.window.ids) // 4, len(sample.spans)))
            pool = pool[taken:]
            yield from (ordered[n : n + size] for n in chance.sample(range(0, taken, size), taken // size))


class Trainer:
    """Trains a network on whatever devices there are."""

    def __init__(self, network: Network, progress: Progress) -> None:
        self._accelerator = Accelerator()
        self._network = network
        self._model = self._accelerator.prepare(network)
        self._progress = progress

    def _fast_numbers(self) -> AbstractContextManager[Any]:
        kind = self._accelerator.device.type
        native = computes_in_bf16(kind)
        return torch.autocast(kind if native else "cpu", torch.bfloat16, enabled=native)

    def train(
        self,
        plan: Plan,
        epoch: Callable[[str], list[Sample]],
        checkpoint: Path,
        dev: Sequence[Sample] = (),
    ) -> int:
        """Leaves the network with the weights that did best on the dev split, and returns the steps taken."""
        optimizer, run = self._optimizer(plan), RunState(0, plan.steps)
        if checkpoint.exists():
            run = self._resume(checkpoint, optimizer)
        rank, processes = self._accelerator.process_index, self._accelerator.num_processes
        # Processes share each batch, so that the number of devices changes the speed and not the schedule.
        size = math.ceil(plan.batch_size / processes) * processes
        feed = islice(batches(epoch, size, plan.seed), run.step, None)
        started = saved = monotonic()
        first_step, mean_loss = run.step, 0.0
        while run.step < run.last_step:
            rise = (run.step + 1) / (_WARM_UP * plan.steps)
            fall = (run.last_step - run.step) / ((1 - _WARM_UP) * plan.steps)
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(rise, fall, 1)
            torch.manual_seed((plan.seed * 1_000_003 + run.step) * processes + rank)
            loss = self._step(next(feed)[rank::processes], optimizer)
            run.step += 1
            done = run.step - first_step
            mean_loss += (loss - mean_loss) / min(done, 50)
            if run.step % plan.check_every == 0 or run.step == run.last_step:
                self._check(plan, run, dev)
            left = (monotonic() - started) / done * (run.last_step - run.step) / 60
            best = f", best dev accuracy {run.best_accuracy:.1%}" if run.best_accuracy >= 0 else ""
            self._progress(f"Step {run.step:,} of {run.last_step:,}: loss {mean_loss:.3f}{best}, {left:.0f} min left")
            if monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                self._save(checkpoint, optimizer, run)
                saved = monotonic()
        self._network.load_state_dict(run.best_weights, strict=False)
        self._network.eval()
        return run.step

    def _optimizer(self, plan: Plan) -> torch.optim.Optimizer:
        heads = [weight for head in self._network.heads() for weight in head.parameters()]
        body = [weight for weight in self._learnt().values() if not any(weight is other for other in heads)]
        groups = [
            {"params": body, "peak": plan.learning_rate},
            {"params": heads, "peak": plan.learning_rate * _HEAD_RATE},
        ]
        return torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, weight_decay=0.01, fused=True)

    def _learnt(self) -> dict[str, torch.Tensor]:
        return {name: weight for name, weight in self._network.named_parameters() if weight.requires_grad}

    def _step(self, batch: list[Sample], optimizer: torch.optim.Optimizer) -> float:
        self._model.train()
        with self._fast_numbers():
            loss = self._model(batch)
        self._accelerator.backward(loss)
        self._accelerator.clip_grad_norm_(self._learnt().values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        # Read last, since that waits for a GPU to finish.
        if not math.isfinite(value := float(loss.item())):
            raise NlupipeError("training diverged: the loss is not a number. Lower the option 'learning_rate'.")
        return value

    def _check(self, plan: Plan, run: RunState, dev: Sequence[Sample]) -> None:
        if not dev:
            return
        self._network.eval()
        ordered, results = sorted(dev, key=lambda sample: len(sample.window.ids)), []
        with self._fast_numbers(), torch.no_grad():
            for start in range(0, len(ordered), plan.batch_size):
                results += self._network.frames_right(ordered[start : start + plan.batch_size])
        # Averaged, so that all processes take the same decisions.
        own = torch.tensor(sum(results) / len(results), device=self._accelerator.device)
        accuracy = float(self._accelerator.reduce(own, "mean"))
        logger.debug("Dev frame accuracy at step %d: %.3f", run.step, accuracy)
        run.stale_checks = 0 if accuracy > run.best_accuracy else run.stale_checks + 1
        run.best_accuracy = max(accuracy, run.best_accuracy)
        # Later weights have learnt more, so they lose only by more than chance explains on a split of this size.
        if accuracy >= run.best_accuracy - 2 * math.sqrt(accuracy * (1 - accuracy) / len(results)):
            run.best_weights = {name: weight.detach().to("cpu", copy=True) for name, weight in self._learnt().items()}
        if run.stale_checks == plan.patience:
            # One more stretch, in which the rate falls to nothing: weights taken at a high rate are worse.
            run.last_step = min(run.last_step, run.step + plan.check_every)

    def _save(self, checkpoint: Path, optimizer: torch.optim.Optimizer, run: RunState) -> None:
        if self._accelerator.is_main_process:
            with atomic_write(checkpoint) as file:
                torch.save([self._learnt(), optimizer.state_dict(), vars(run)], file)

    def _resume(self, checkpoint: Path, optimizer: torch.optim.Optimizer) -> RunState:
        weights, moments, run = torch.load(checkpoint, "cpu", weights_only=True)
        self._network.load_state_dict(weights, strict=False)
        optimizer.load_state_dict(moments)
        logger.info("Resuming an interrupted training from step %d.", run["step"])
        return RunState(**run)
