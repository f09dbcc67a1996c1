"""From examples to a fitted joint model or generator."""

import math
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time

import torch

from nlupipe import Training
from nlupipe.plugin import INTENT_COUNT_SHARES, describe, links
from nlupipe_plugins.neural.base import NeuralParser, NeuralState
from nlupipe_plugins.neural.export import export_network
from nlupipe_plugins.neural.frames import Labels
from nlupipe_plugins.neural.pretrained import load_pretrained
from nlupipe_plugins.neural.samples import TrainingSamples, dev_split
from nlupipe_plugins.neural.trainer import Plan, Trainer
from nlupipe_plugins.shared.cache import cache_file

_CHECKPOINT_SECONDS = 7 * 24 * 3600
_CHECKS = 10
_MIN_STEPS_BETWEEN_CHECKS = 400
_COMBINATIONS_ENOUGH = 0.1
# A dev split of at least this share of the data is too much to leave unlearnt.
_DEV_SHARE_MISSED = 0.05


def fit(step: NeuralParser, training: Training) -> NeuralState:
    """Trains and exports the step's network. The dev split's messages get predictions made without them."""
    examples, seed = training.examples, training.settings.seed
    training.progress(f"Loading {step.model}")
    pretrained, tokenizer = load_pretrained(step.model)
    # Frozen, it costs the optimiser nothing, and words that the data lacks stay comparable with those that it has.
    pretrained.get_input_embeddings().requires_grad_(False)

    combined = sum(len(example.intents) > 1 for example in examples) / len(examples)
    mixes = step.mix if step.mix != "auto" else combined < _COMBINATIONS_ENOUGH
    labels = Labels.of(examples, len(INTENT_COUNT_SHARES) if mixes else 1)
    definition = tokenizer.backend_tokenizer.to_str().encode()
    state = NeuralState(labels, definition, tokenizer.unk_token_id or 0, step.window(pretrained.config, labels), [], 0)
    pieces = state.pieces()
    torch.manual_seed(seed)
    network = step.network(pretrained, labels, pieces)

    held_out = dev_split(examples, seed)
    seen = [example for index, example in enumerate(examples) if index not in held_out]
    dev = [examples[index] for index in sorted(held_out)]
    between = links(training.settings.base_language, step.linking_words) if mixes else []
    mask = state.unknown_piece if tokenizer.mask_token_id is None else tokenizer.mask_token_id
    samples = TrainingSamples(
        seen, training.data.lookups, labels, pieces, step.swap_values, between, step.hide_pieces, mask
    )
    dev_samples = replace(samples, examples=dev, swap=0, hide=0).epoch("dev")

    steps, batch_size, learning_rate = step.schedule(len(examples))
    check_every = math.ceil(steps / max(1, min(_CHECKS, steps // _MIN_STEPS_BETWEEN_CHECKS)))
    plan = Plan(steps, batch_size, learning_rate, seed, check_every, step.patience)
    checkpoints = _checkpoints(step, training)

    trainer = Trainer(network, lambda status: training.progress(f"{step.id}: {status}"))
    state.steps = trainer.train(plan, samples.epoch, checkpoints[0], dev_samples)
    unseen = [training.messages[index] for index in sorted(held_out)]
    if len(dev) >= _DEV_SHARE_MISSED * len(examples):
        step.parse(unseen, network.graphs(), pieces, labels)
        unseen = []
        closing = replace(plan, steps=math.ceil(steps / 8), learning_rate=plan.learning_rate / 3, seed=seed + 1)
        state.steps += trainer.train(closing, replace(samples, examples=[*seen, *dev * 3]).epoch, checkpoints[1])

    training.progress(f"Exporting {step.id}")
    state.graphs = export_network(network.cpu())
    step.with_state(state).process_batch(unseen)
    for checkpoint in checkpoints:
        checkpoint.unlink(missing_ok=True)
    return state


def _checkpoints(step: NeuralParser, training: Training) -> list[Path]:
    """A file for each phase, named after all that decides the run, so that only the same run resumes from it."""
    examples = [(example.text, example.intent, example.entities) for example in training.examples]
    lookups = [(lookup.name, lookup.entries) for lookup in training.data.lookups]
    run = cache_file(
        "checkpoints", describe(step), training.settings.seed, training.settings.language, examples, lookups
    )
    for abandoned in run.parent.glob("*.pt*"):
        with suppress(OSError):
            if time() - abandoned.stat().st_mtime > _CHECKPOINT_SECONDS:
                abandoned.unlink()
    return [run.with_name(f"{run.name}-{phase}.pt") for phase in ("main", "closing")]
