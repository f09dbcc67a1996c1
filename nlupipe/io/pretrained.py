"""Loads models from the Hugging Face hub or a folder, for the parts that need [neural]."""

from importlib.util import find_spec
from typing import Any, NamedTuple

from nlupipe.errors import NlupipeError

INSTALL = "In a clone of nlupipe, install them with: pip install '.[neural]'"


class Pretrained(NamedTuple):
    model: Any
    tokenizer: Any
    is_whole: bool
    """False if the checkpoint lacks weights that this kind of model has."""


def missing_packages() -> list[str]:
    return [name for name in ("torch", "transformers", "accelerate", "onnx") if find_spec(name) is None]


def from_pretrained(name: str, kind: str = "AutoModel", option: str = "model") -> Pretrained:
    """`kind` is a class of transformers. `option` is where the user named the model."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        # Plain attention is the faster one on short texts, and exports to ONNX.
        model, report = getattr(transformers, kind).from_pretrained(
            name, attn_implementation="eager", output_loading_info=True, trust_remote_code=False
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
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
