"""The interface of a training data format."""

from abc import ABC, abstractmethod
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, TypeAlias

from nlupipe.core.examples import TrainingData
from nlupipe.io.sources import DataFile

Split: TypeAlias = Literal["train", "dev", "test"]


@dataclass(frozen=True)
class ReadOptions:
    """What to read from files that leave a choice."""

    split: Split = "train"
    """Which part to read where one file or folder holds several."""
    text_column: str | None = None
    """The header of a table's texts. By default a usual one, such as `text`."""
    intent_column: str | None = None
    """The header of a table's intents. By default a usual one, such as `intent`."""
    language: str | None = None
    """Which language to read where an export holds several. Its own default if None."""


class DataFormat(ABC):
    """A reader, and perhaps a writer, of one kind of training file. The hook `nlupipe_formats` offers it."""

    name: ClassVar[str]
    has_splits: ClassVar[bool] = False
    """One file holds the train, dev and test parts."""
    is_export: ClassVar[bool] = False
    """It is what a service gives to download, so a zip of it in a folder is read, and not taken for a backup."""
    suffixes: ClassVar[tuple[str, ...]] = ()
    """The endings of the paths that it writes, the usual one first. Empty text stands for a folder."""
    holds: ClassVar[Set[str]] = frozenset()
    """What `write` keeps beside texts and intents: see `nlupipe.plugin.DATA_CONTENTS`."""

    @abstractmethod
    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """Is asked about each file, and about each folder before the files in it."""

    @abstractmethod
    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Raises `NlupipeError`, or calls `file.report` to go on and find more problems."""

    def write(self, data: TrainingData, path: Path) -> None:
        """A format with `suffixes` implements it."""
        raise NotImplementedError
