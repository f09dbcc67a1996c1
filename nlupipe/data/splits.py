"""Tells the train, dev and test parts of a folder by their names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePath

from nlupipe.core.data_format import Split

SPLIT_WORDS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "dev": "dev",
    "val": "dev",
    "valid": "dev",
    "validation": "dev",
    "test": "test",
    "testing": "test",
}


def split_of(name: str) -> tuple[Split | None, str]:
    """The part that a file's name hints at, and the rest of the name: `bot_test.csv` gives `test` and `bot`."""
    words = re.findall(r"[^\W_]+", PurePath(name).stem.lower())
    for index, word in enumerate(words):
        if word in SPLIT_WORDS:
            return SPLIT_WORDS[word], " ".join(words[:index] + words[index + 1 :])
    return None, " ".join(words)


def paired_splits(names: Iterable[str]) -> dict[str, Split]:
    """The names that differ from another only in their part. A `test_drive.yml` alone is a topic, not a part."""
    families: dict[str, dict[str, Split]] = defaultdict(dict)
    for name in names:
        split, rest = split_of(name)
        if split:
            families[rest][name] = split
    return {
        name: split for family in families.values() if len(set(family.values())) > 1 for name, split in family.items()
    }
