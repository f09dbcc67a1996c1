"""Finds the training files under some paths, and reads each with the format that recognises it."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeAlias

from nlupipe.core.data_format import DataFormat, ReadOptions
from nlupipe.core.examples import TrainingData, sentence_key
from nlupipe.core.garbage import collector_paused
from nlupipe.data.splits import paired_splits, split_of
from nlupipe.errors import NlupipeError, Problem, logger, shortened_list, warn
from nlupipe.io.sources import DataFile
from nlupipe.io.tables import TABLE_SUFFIXES

DataSource: TypeAlias = TrainingData | str | PathLike[str] | Iterable[str | PathLike[str]]

MAX_FOLDER_DEPTH = 50
_DATA_SUFFIXES = {".yml", ".yaml", ".md", ".json", ".jsonl", ".txt", *TABLE_SUFFIXES}
_NEVER_EXAMPLES = re.compile(
    r"(?:readme|licen[cs]e|notice|changelog)\b.*|thumbs\.db|desktop\.ini|.*\.(?:py|sh|png|jpe?g|gif|svg|tar\.gz|bak)",
    re.IGNORECASE,
)
_MAX_UNREAD_WARNINGS = 10
_EXPORT_WITHIN_LEVELS = 3
_LFS_POINTER = "version https://git-lfs."


@collector_paused()
def load_data(source: DataSource, options: ReadOptions | None = None) -> TrainingData:
    """Reads training or test data. A warning names each file in a folder that no format reads.

    Args:
        source: A file, a folder or a zip, or a list of them.
        options: The part of a data set, the columns of a table, or the language of an export.

    Returns:
        The data of all the files together.

    Raises:
        NlupipeError: It lists the problems of all the files, each with its line.

    Example:
        ```python
        data = nlupipe.load_data("data")
        print(len(data.examples), data.intents)
        ```
    """
    from nlupipe.core.registry import installed

    if isinstance(source, TrainingData):
        return source
    options = options or ReadOptions()
    finder = _Finder(installed().data_formats, options)
    problems: list[Problem] = []
    data = TrainingData()
    for path in [source] if isinstance(source, str | PathLike) else source:
        for file, data_format in finder.find(DataFile(Path(path), problems, named=True)):
            with file.reporting():
                data.add(data_format.read(file, options))
    _name_unread(finder.unread(), data)
    if problems:
        raise NlupipeError(dict.fromkeys(problems))
    return _with_settled_intents(data)


def _name_unread(files: list[DataFile], data: TrainingData) -> None:
    lookups = {lookup.entries for lookup in data.lookups} if files else set()
    unknown = []
    for file in files:
        if _NEVER_EXAMPLES.fullmatch(file.path.name):
            continue
        try:
            lines = file.text.split("\n") if file.suffix in _DATA_SUFFIXES else None
        except NlupipeError as error:
            warn(f"left out, because {error.problems[0].message}", file.at())
            continue
        entries = None if lines is None else tuple(filter(None, map(str.strip, lines)))
        if entries == ():
            logger.info("%s: the file is empty.", file.path)
        elif entries not in lookups:
            unknown.append(file)
    for file in unknown[:_MAX_UNREAD_WARNINGS]:
        cause = "a zip in a folder is taken for a backup" if file.suffix == ".zip" else "no format finds examples in it"
        warn(f"left out, because {cause}. If it is training data, name it with -u; if not, move it out.", file.at())
    if others := unknown[_MAX_UNREAD_WARNINGS:]:
        warn(f"left out too: {shortened_list((str(file.path) for file in others), 100)}.")


def _with_settled_intents(data: TrainingData) -> TrainingData:
    """Names that look the same are one intent. Those that differ in letter case or a full stop may be meant as two."""
    by_look: dict[str, str] = {}
    by_letters: dict[str, str] = {}
    settled: dict[str, str] = {}
    for example in data.examples:
        if example.intent not in settled:
            name = example.intent.strip()
            name = settled[example.intent] = by_look.setdefault(unicodedata.normalize("NFC", name), name)
            if (other := by_letters.setdefault(sentence_key(name), name)) != name:
                warn(f"'{name}' and '{other}' are two intents. If they are one, spell them alike.", example.location)
    return data.with_examples(
        example if settled[example.intent] == example.intent else replace(example, intent=settled[example.intent])
        for example in data.examples
    )


class _Found(NamedTuple):
    file: DataFile
    format: DataFormat


class _Finder:
    def __init__(self, formats: list[DataFormat], options: ReadOptions) -> None:
        self.formats = formats
        self.split = options.split
        self.options = options
        self.taken: set[str] = set()
        self.passed_over: list[DataFile] = []

    def unread(self) -> list[DataFile]:
        """The files in folders that no format has recognised, and that were not named as well."""
        return [file for file in self.passed_over if os.path.realpath(file.path) not in self.taken]

    def find(self, file: DataFile) -> Iterator[_Found]:
        """What to read under a path that the user named. A file that two paths lead to is read once."""
        if not os.path.exists(file.path):
            file.report("there is no such file or folder. Name the data with -u, or start a bot with 'nlupipe init'.")
            return
        for found in self._search(file, ()):
            if (path := os.path.realpath(found.file.path)) not in self.taken:
                self.taken.add(path)
                yield found

    def _search(self, file: DataFile, above: tuple[str, ...]) -> list[_Found]:
        if (file.named or file.suffix in _DATA_SUFFIXES) and file.head.startswith(_LFS_POINTER):
            cause = "the file is only a Git LFS pointer. Fetch its content with 'git lfs pull'."
            if file.named:
                file.report(cause)
            else:
                warn(f"left out, because {cause}", file.at())
            return []
        if file.suffix == ".zip" and not file.named:
            try:
                return self._export_in_zip(file)
            except NlupipeError as error:
                warn(*error.problems[0])
                return []
        with file.reporting():
            if found := self._recognise(file):
                return found
            if file.is_folder or file.children:
                return self._search_folder(file, above)
            self._pass_over(file)
        return []

    def _recognise(self, file: DataFile) -> list[_Found]:
        return next(([_Found(file, known)] for known in self.formats if known.recognises(file, self.options)), [])

    def _export_in_zip(self, file: DataFile) -> list[_Found]:
        """Any other zip that lies in a folder is taken for a backup."""
        inner = [file]
        for _ in range(_EXPORT_WITHIN_LEVELS):
            if found := [own for one in inner for own in self._recognise(one) if own.format.is_export]:
                return found
            inner = [child for one in inner for child in one.children.values()]
        self._pass_over(file)
        return []

    def _pass_over(self, file: DataFile) -> None:
        if file.named:
            cause = "no format reads this file" if file.text.strip() else "the file is empty"
            file.report(
                f"{cause}. The formats are: {', '.join(known.name for known in self.formats)}. "
                "For a table with other headers, pass --text-column and --intent-column."
            )
        else:
            self.passed_over.append(file)

    def _search_folder(self, folder: DataFile, above: tuple[str, ...]) -> list[_Found]:
        path = os.path.realpath(folder.path)
        if path in above:  # A link back to a folder that is being read.
            return []
        if len(above) == MAX_FOLDER_DEPTH:
            raise NlupipeError(f"folders are nested more than {MAX_FOLDER_DEPTH} deep. Flatten them.")
        found = {name: self._search(child, (*above, path)) for name, child in folder.children.items()}
        found = {name: files for name, files in found.items() if files}
        return [file for name in self._of_split(folder, found) for file in found[name]]

    def _of_split(self, folder: DataFile, found: dict[str, list[_Found]]) -> list[str]:
        """The names in a folder that belong to the part that is asked for, or to every part."""
        parts = paired_splits(found)
        if parts and self.split not in parts.values():
            folder.report(f"the folder has no {self.split} part. Name one of: {', '.join(parts)}.")
        left_out = {name for name, split in parts.items() if split != self.split}
        is_data_set = any(not split_of(name)[1] for name in parts) or any(
            files[0].format.has_splits and files[0].file is folder.children[name] for name, files in found.items()
        )
        for name in found.keys() - parts.keys():
            split, rest = split_of(name)
            if split and is_data_set and name.lower().startswith(split):  # A sample of a part, such as train_10.
                left_out.add(name)
            elif split == "test" and self.split == "train" and rest in ("", "data", "nlu") and len(found) > 1:
                warn("it is named like test data, but is trained on. Move it out.", folder.children[name].at())
        if left_out:
            logger.info("%s: reading the %s part, not %s.", folder.path, self.split, ", ".join(sorted(left_out)))
        return [name for name in found if name not in left_out]
