"""Loads pretrained models into torch."""

from typing import Any

from nlupipe.plugin import from_pretrained


def load_pretrained(name: str) -> tuple[Any, Any]:
    """The bare model and its tokenizer, from a name on the Hugging Face hub or a folder."""
    model, tokenizer, _ = from_pretrained(name)
    if getattr(model, "pooler", None) is not None:
        model.pooler = None
    return model, tokenizer
