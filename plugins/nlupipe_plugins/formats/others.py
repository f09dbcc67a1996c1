"""Files that stand beside training data and hold no examples. They are known, so that they raise no warning."""

import re

from nlupipe import DataFormat, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import logger

_YAML = (".yml", ".yaml")
_LINES_SEEN = 30
_KEY = r"""(?i)(?<!\w){}["']?[ \t]*:"""
_NAME_LINE = re.compile(r"\s*(?:#.*|-[^:{\[]*|[^:]+:\s+[^\s\[{|>].*)?")
_LIST_OF_NAMES = re.compile(r'\s*\[\s*"[^{\[]*')


class CatalogueFile(DataFormat):
    """A catalogue in YAML or JSON, which the config names, and which is no training data."""

    name = "catalogue"

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """Entries with a name and an id or aliases, or bare names."""
        if file.named or file.suffix not in (*_YAML, ".json", ".jsonl", ".ndjson"):
            return False
        head = file.head
        if not head.strip() or re.search(_KEY.format("(?:intents?|examples|utterances?)"), head):
            return False
        if all(re.search(_KEY.format(key), head) for key in ("name", "(?:id|aliases)")):
            return True
        if file.suffix == ".json":
            return bool(_LIST_OF_NAMES.fullmatch(head))
        return file.suffix in _YAML and all(map(_NAME_LINE.fullmatch, head.splitlines()[:_LINES_SEEN]))

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Nothing."""
        note_catalogue(str(file.path))
        return TrainingData()


def note_catalogue(name: str) -> None:
    """Tells the user why a file gives no examples."""
    logger.info("%s: not read as examples, because it is laid out as a catalogue.", name)
