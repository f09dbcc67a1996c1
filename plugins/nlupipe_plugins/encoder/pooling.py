"""How a sentence-transformers model makes one vector of a text, as the files beside its weights say."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nlupipe import NlupipeError
from nlupipe.plugin import Floats
from nlupipe_plugins.shared.onnx_runner import unit

_MODES: dict[str, Callable[[Floats], Floats]] = {
    "cls": lambda pieces: pieces[0],
    "max": lambda pieces: pieces.max(axis=0),
    "mean": lambda pieces: pieces.sum(axis=0) / len(pieces),
    "mean_sqrt_len": lambda pieces: pieces.sum(axis=0) / len(pieces) ** 0.5,
    "weightedmean": lambda pieces: np.average(pieces, 0, np.arange(1, len(pieces) + 1, dtype=np.float32)),
    "lasttoken": lambda pieces: pieces[-1],
}
_ACTIVATIONS: dict[str, Callable[[Floats], Floats]] = {
    "Identity": lambda vector: vector,
    "ReLU": lambda vector: vector.clip(min=0),
    "Tanh": np.tanh,
}
# The E5 models were trained with this prefix, which only their model cards tell of.
_E5, _E5_PREFIX = re.compile(r"\be5-(small|base|large)", re.I), "query: "


@dataclass
class Dense:
    """A layer after the pooling."""

    weights: Floats
    bias: Floats
    activation: str


@dataclass
class Pooling:
    """From the vectors of a text's pieces to the text's. By default, their mean."""

    modes: list[str] = field(default_factory=lambda: ["mean"])
    layers: list[Dense] = field(default_factory=list)
    prefix: str = ""
    """What the model wants in front of each text."""
    pools_prefix: bool = True

    def vector(self, pieces: Floats) -> Floats:
        """It has length 1."""
        vector = np.concatenate([_MODES[mode](pieces) for mode in self.modes])
        for layer in self.layers:
            vector = _ACTIVATIONS[layer.activation](layer.weights.dot(vector) + layer.bias)
        return unit(vector)


def read_pooling(model: str, files: Mapping[str, bytes]) -> Pooling:
    """From the model's files, by their paths within it."""
    settings = json.loads(files.get("config_sentence_transformers.json", b"{}"))
    prompt = settings.get("prompts", {}).get(settings.get("default_prompt_name"))
    pooling = Pooling(prefix=prompt or (_E5_PREFIX if _E5.search(model) else ""))
    for module in json.loads(files.get("modules.json", b"[]")):
        kind, folder = module["type"].rpartition(".")[2], module["path"]
        config = json.loads(files.get(f"{folder}/config.json", b"{}"))
        activation = config.get("activation_function", "Tanh").rpartition(".")[2]
        if kind == "Pooling":
            pooling.modes, pooling.pools_prefix = _modes(config), config.get("include_prompt", True)
        elif kind == "Dense" and activation in _ACTIVATIONS and f"{folder}/model.safetensors" in files:
            from safetensors.numpy import load

            saved = {
                name: array.astype(np.float32) for name, array in load(files[f"{folder}/model.safetensors"]).items()
            }
            pooling.layers.append(
                Dense(saved["linear.weight"], saved.get("linear.bias", np.zeros(1, np.float32)), activation)
            )
        elif kind not in ("Transformer", "Normalize"):
            raise NlupipeError(
                f"the encoder {model} has a {kind} module that nlupipe cannot run. Choose another model."
            )
    return pooling


def _modes(config: Mapping[str, Any]) -> list[str]:
    """Newer files name the modes, and older ones have a flag for each, such as `pooling_mode_mean_tokens`."""
    flagged = {re.sub("^pooling_mode_|_tokens?$", "", key) for key, chosen in config.items() if chosen is True}
    # Flags are joined in a fixed order, whatever the file's.
    named = config.get("pooling_mode") or [mode for mode in _MODES if mode in flagged]
    return [mode for mode in (named if isinstance(named, list) else [named]) if mode in _MODES] or ["mean"]
