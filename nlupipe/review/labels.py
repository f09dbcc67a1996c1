"""The decisions about messages. The files are the only record, and each decision is written to them at once."""

import os
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import TypeAlias

from nlupipe.core.examples import sentence_hash
from nlupipe.data import Example, TrainingData, load_data, save_data
from nlupipe.io.files import check_writable, read_text, write_text, writing

HELD_OUT_SHARE = 0.25


class Unlabelled(Enum):
    """What a message without a label can be."""

    OPEN = "open"
    DISCARDED = "discarded"


Decision: TypeAlias = Example | Unlabelled


def is_held_out(text: str) -> bool:
    """Whether a sentence goes to the tests. Its hash decides, so no one can choose, and it is the same every week."""
    return int(sentence_hash(text), 16) % 1000 < 1000 * HELD_OUT_SHARE


class Labels:
    """Two files of examples in Rasa's YAML, and the hashes of the discarded messages. All go by `sentence_hash`."""

    def __init__(self, data_folder: Path, tests_folder: Path) -> None:
        self.training = ExampleFile(data_folder / "reviewed.yml")
        self.held_out = ExampleFile(tests_folder / "reviewed.yml")
        self.discarded = _HashFile(data_folder / ".reviewed-discarded")
        self._history: list[dict[str, Decision]] = []
        for file in (self.training, self.held_out, self.discarded):
            check_writable(file.path)
        self.refresh()

    def refresh(self) -> None:
        """Reads the files that an editor or another review has changed, so that no write loses their changes."""
        for file in (self.training, self.held_out, self.discarded):
            file.refresh()

    @property
    def examples(self) -> dict[str, Example]:
        """Those of both files."""
        return self.training.examples | self.held_out.examples

    @property
    def can_undo(self) -> bool:
        """Whether `undo` has a step left."""
        return bool(self._history)

    def decision(self, key: str) -> Decision:
        """What stands in the files for the sentence with that hash."""
        example = self.training.examples.get(key) or self.held_out.examples.get(key)
        return example or (Unlabelled.DISCARDED if key in self.discarded.hashes else Unlabelled.OPEN)

    def holds(self, example: Example) -> bool:
        """Whether an example was read from one of the two files."""
        own = {os.path.realpath(file.path) for file in (self.training, self.held_out)}
        return example.location is not None and os.path.realpath(example.location.file) in own

    def decide(self, decisions: Mapping[str, Decision], *, must_teach: bool = False) -> None:
        """Saves decisions, by the hashes of their sentences, as one step for `undo`.

        With `must_teach`, the first goes to training if none else would: an intent needs an example to exist at all.
        """
        self.refresh()
        earlier = {key: self.decision(key) for key in decisions}
        try:
            self._write(decisions, must_teach=must_teach)
        finally:
            # A full disk may have let one file be written and not the next.
            if changed := {key: decision for key, decision in earlier.items() if self.decision(key) != decision}:
                self._history.append(changed)

    def undo(self) -> list[str]:
        """Takes back the last step, and returns the hashes of its sentences."""
        if not self._history:
            return []
        self.refresh()
        self._write(self._history[-1])
        return list(self._history.pop())

    def _write(self, decisions: Mapping[str, Decision], *, must_teach: bool = False) -> None:
        examples = {key: decision for key, decision in decisions.items() if isinstance(decision, Example)}
        places = {key: self._file_for(key, example) for key, example in examples.items()}
        if must_teach and places and self.training not in places.values():
            places[next(iter(places))] = self.training
        changes = {
            file: {
                key: examples[key] if places.get(key) is file else None
                for key in decisions
                if places.get(key) is file or key in file.examples
            }
            for file in (self.training, self.held_out)
        }
        for file, own in changes.items():
            file.update(own)
        discarded = {key for key, decision in decisions.items() if decision is Unlabelled.DISCARDED}
        self.discarded.replace(self.discarded.hashes - decisions.keys() | discarded)

    def _file_for(self, key: str, example: Example) -> "ExampleFile":
        """What a model may have learnt never moves to the tests, and what someone has moved by hand stays there."""
        if key in self.training.examples:
            return self.training
        return self.held_out if key in self.held_out.examples or is_held_out(example.text) else self.training


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read_at: tuple[int, ...] | None = None

    def refresh(self) -> None:
        if (stamp := self._stamp()) != self._read_at:
            self._read(exists=bool(stamp))
            self._read_at = stamp

    def _read(self, *, exists: bool) -> None:
        raise NotImplementedError

    def _stamp(self) -> tuple[int, ...]:
        """Empty for a file that is missing or empty."""
        status = self.path.stat() if self.path.exists() else None
        return (status.st_mtime_ns, status.st_size, status.st_ino) if status and status.st_size else ()

    def _remove(self) -> None:
        with writing(self.path):
            self.path.unlink(missing_ok=True)


class ExampleFile(_File):
    """A YAML file of examples. Whatever else someone has added to it, such as synonyms, stays."""

    data: TrainingData
    examples: dict[str, Example]

    def update(self, changes: Mapping[str, Example | None]) -> None:
        """Adds, replaces or, for None, removes examples."""
        if not changes:
            return
        changed = {id(self.examples[key]) for key in changes.keys() & self.examples.keys()}
        kept = [example for example in self.data.examples if id(example) not in changed]
        data = self.data.with_examples([*kept, *filter(None, changes.values())])
        if data == TrainingData():
            self._remove()
        else:
            save_data(data, self.path, "yaml")
        self.data, self._read_at = data, self._stamp()
        self.examples = {key: example for key, example in {**self.examples, **changes}.items() if example}

    def _read(self, *, exists: bool) -> None:
        self.data = load_data(self.path) if exists else TrainingData()
        self.examples = {sentence_hash(example.text): example for example in self.data.examples}


class _HashFile(_File):
    """A message may be discarded for what it reveals, so only its hash is kept."""

    hashes: set[str]

    def replace(self, hashes: set[str]) -> None:
        if hashes == self.hashes:
            return
        if hashes:
            write_text(self.path, "".join(f"{key}\n" for key in sorted(hashes)))
        else:
            self._remove()
        self.hashes, self._read_at = hashes, self._stamp()

    def _read(self, *, exists: bool) -> None:
        self.hashes = set(read_text(self.path).split()) if exists else set()
