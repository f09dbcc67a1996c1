"""Writes a checkpoint as the file that the package ships."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open

from nlupipe.plugin import atomic_write, model_folder
from nlupipe_plugins.encoder.adapter import BASE, TELLING_WEIGHT
from scripts.adapter.sentences import ACTS, KINDS


def ship(checkpoint: Path, file: Path) -> None:
    """Keeps the deltas and the heads that parsing uses, in 16 bits."""
    weights = {
        name: weight.detach().numpy() for name, weight in torch.load(checkpoint, weights_only=True)["weights"].items()
    }
    arrays: dict[str, Any] = {}
    for name, weight in weights.items():
        layer, _, part = name.removeprefix("encoder.").rpartition(".")
        if part in ("up", "down"):
            arrays[f"{layer}.weight.{part}"] = weight.T
    for head, hidden, outputs in (
        ("token", "word_hidden", ("word_flags", "kinds")),
        ("sentence", "sentence_hidden", ("sentence_flags",)),
    ):
        arrays[f"{head}.hidden_weights"] = weights[f"{hidden}.weight"].T
        arrays[f"{head}.hidden_bias"] = weights[f"{hidden}.bias"]
        arrays[f"{head}.weights"] = np.concatenate([weights[f"{output}.weight"] for output in outputs]).T
        arrays[f"{head}.bias"] = np.concatenate([weights[f"{output}.bias"] for output in outputs])
    arrays = {name: np.ascontiguousarray(array, np.float16) for name, array in arrays.items()}
    with safe_open(model_folder(BASE, ["model.safetensors"]) / "model.safetensors", "np") as base:
        arrays |= {"base": base.get_tensor(TELLING_WEIGHT), "kinds": np.array(KINDS), "acts": np.array(ACTS)}
    with atomic_write(file) as opened:
        np.savez(opened, **arrays)
