"""Loads models from the Hugging Face hub or a folder."""

import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from nlupipe.errors import NlupipeError

INSTALL_HINT = "In a clone of nlupipe, install them with: pip install '.[neural]'"
"""The fix, for an error that says that torch or transformers is missing."""

# The models that the shipped pipelines name, at fixed commits, so that every machine trains from the same weights.
_REVISIONS = {
    "facebook/bart-base": "aadd2ab0ae0c8268c7c9693540e9904811f36177",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


class Pretrained(NamedTuple):
    """A model of transformers, with its tokenizer."""

    model: Any
    tokenizer: Any
    is_whole: bool
    """False if the checkpoint lacks weights that this kind of model has."""


def missing_packages() -> list[str]:
    """Those of the extra [neural] that are not installed."""
    return [name for name in ("torch", "transformers", "accelerate") if find_spec(name) is None]


def model_folder(name: str, files: Sequence[str]) -> Path:
    """The folder `name`, or else the hub's model of that name, of which the `files` (patterns) are downloaded.

    A name may end in `@REVISION`. Without a network, the hub's cache answers.
    """
    if Path(name).is_dir():
        return Path(name)
    _keep_hub_quiet()
    from huggingface_hub import snapshot_download

    repository, revision = _pinned(name)
    try:
        return Path(snapshot_download(repository, revision=revision, allow_patterns=list(files)))
    except Exception as error:  # The hub's client raises the errors of several HTTP libraries.
        raise NlupipeError(
            f"cannot download the encoder {name} from huggingface.co: {type(error).__name__}. Check the name and the "
            "network, give a folder as the option 'model', or train without an encoder: -c lite."
        ) from error


def from_pretrained(name: str, kind: str = "AutoModel", option: str = "model") -> Pretrained:
    """`kind` is a class of transformers. `option` is where the user named the model."""
    _keep_hub_quiet()
    import torch
    import transformers

    repository, revision = (name, None) if Path(name).is_dir() else _pinned(name)
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        # Plain attention is the faster one on short texts, and exports to ONNX.
        model, report = getattr(transformers, kind).from_pretrained(
            repository,
            revision=revision,
            attn_implementation="eager",
            output_loading_info=True,
            trust_remote_code=False,
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(repository, revision=revision, trust_remote_code=False)
    except Exception as error:  # The hub's client raises the errors of several HTTP libraries.
        raise NlupipeError(
            f"cannot load the pretrained model '{name}' ({type(error).__name__}). Check the name and the network, "
            f"or give a folder as the option '{option}'."
        ) from error
    return Pretrained(model.to(torch.float32).eval(), tokenizer, not report["missing_keys"])


def computes_in_bf16(device: str) -> bool:
    """Where it is only emulated, bf16 is slower than float32."""
    import torch

    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device == "cpu" and torch.cpu._is_avx512_bf16_supported()


def _pinned(name: str) -> tuple[str, str | None]:
    repository, _, revision = name.partition("@")
    return repository, revision or _REVISIONS.get(repository)


def _keep_hub_quiet() -> None:
    """Or its client reports on the machine with each request, and transformers asks the hub to convert old weights."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    if not (sys.stderr and sys.stderr.isatty()):
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
