"""Sets up the generators of the training split and of the dev split."""

from __future__ import annotations

import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml

from .corpora import Corpora, read_corpora
from .families import Families
from .names import library_names
from .rendering import render

_TEMPLATES = Path(__file__).parent / "templates"
_Item = TypeVar("_Item")


def _load(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.safe_load((_TEMPLATES / f"{name}.yml").read_text(encoding="utf-8"))
    return loaded


def _part(items: Sequence[_Item], split: str) -> list[_Item]:
    """Keep a tenth of `items` for the dev split, and the rest for training."""
    return [item for item in items if (zlib.crc32(repr(item).encode()) % 10 == 0) == (split == "dev")]


@cache
def _sources(folder: Path) -> tuple[Corpora, dict[str, list[str]]]:
    return read_corpora(folder, _load("labels")), library_names(seed=0)


def load_families(folder: Path, seed: int = 0, split: str = "train") -> Families:
    """Return the generators of `split`, which draw on the corpora in `folder`.

    The `dev` split has requests, real sentences and names of its own, and the frames of `held_out.yml`.
    """
    corpora, names = _sources(folder)
    written = _load("values") | _load("requests") | _load("frames") | (_load("held_out") if split == "dev" else {})
    rules = {name: lines.strip().splitlines() for name, lines in written.items()}
    rules |= {name: _part(rules[name], split) for name in ("orders", "questions")}
    real: dict[str, Any] = {name: _part(getattr(corpora, name), split) for name in ("sentences", "orders", "harmless")}
    own_names = {name: _part(values, split) for name, values in names.items()}
    return Families(rules, own_names, replace(corpora, **real), _load("labels"), random.Random(f"{seed} {split}"))


def generate(folder: Path, seed: int = 0, split: str = "train") -> Iterator[dict[str, Any]]:
    """Yield lines of `split` without end. The same seed gives the same lines."""
    families, rng = load_families(folder, seed, split), random.Random(seed)
    while True:
        yield render(*families.draw(), families.kinds, rng)
