"""Loads pretrained models, and says where what is made from them is kept."""

import os
from pathlib import Path
from typing import Any

from nlupipe.plugin import from_pretrained


def cache_folder() -> Path:
    if chosen := os.environ.get("NLUPIPE_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "nlupipe"


def load_pretrained(name: str) -> tuple[Any, Any]:
    """The bare model and its tokenizer, from a name on the Hugging Face hub or a folder."""
    model, tokenizer, _ = from_pretrained(name)
    if getattr(model, "pooler", None) is not None:
        model.pooler = None
    return model, tokenizer
