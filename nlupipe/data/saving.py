"""Writes training data in one of the formats, and says what that format cannot hold."""

from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from nlupipe.core.data_format import DataFormat
from nlupipe.core.examples import Annotation, TrainingData
from nlupipe.errors import Location, NlupipeError, suggest, warn


def _annotations(data: TrainingData) -> Iterator[Annotation]:
    return (annotation for example in data.examples for annotation in example.entities)


DATA_CONTENTS: dict[str, Callable[[TrainingData], int]] = {
    "entities": lambda data: sum(1 for _ in _annotations(data)),
    "entity values": lambda data: sum(annotation.value is not None for annotation in _annotations(data)),
    "roles and groups": lambda data: sum(bool(found.role or found.group) for found in _annotations(data)),
    "retrieval intents": lambda data: len({example.response_key for example in data.examples} - {None}),
    "metadata": lambda data: sum(bool(example.metadata) for example in data.examples),
    "templates": lambda data: len(data.templates),
    "synonyms": lambda data: len(data.synonyms),
    "regexes": lambda data: len(data.regexes),
    "lookups": lambda data: len(data.lookups),
    "responses": lambda data: len(data.responses),
    "entity declarations": lambda data: len(data.declared_entities),
    "domain intents": lambda data: len({*data.domain_intents, *data.free_text_intents}),
}
"""What data may hold beside texts and intents, and how to count it."""


def writable_formats() -> dict[str, DataFormat]:
    """The formats that `save_data` can write, by name."""
    from nlupipe.core.registry import installed

    return {known.name: known for known in installed().data_formats if known.suffixes}


def save_data(data: TrainingData, path: str | PathLike[str], format: str | None = None) -> Path:
    """Writes training data, and warns of all that the format cannot hold.

    Args:
        data: What to write.
        path: The file, or a folder for `bio`.
        format: `yaml`, `jsonl`, `csv`, `bio` or a plugin's. By default, what the path's ending says.

    Returns:
        The path.

    Example:
        ```python
        save_data(load_data("data"), "all.jsonl")
        ```
    """
    path = Path(path)
    formats = writable_formats()
    by_suffix = {suffix: name for name, known in formats.items() for suffix in known.suffixes if suffix}
    name = format or by_suffix.get(path.suffix.lower())
    if name is None:
        raise NlupipeError(
            f"the path does not tell the format. End it in {', '.join(by_suffix)}, or name the format.",
            Location(str(path)),
        )
    if name not in formats:
        raise NlupipeError(f"cannot write the format '{name}'. {suggest(name, formats)}")
    formats[name].write(data, path)
    if languages := sorted({code for code in data.languages if not code.lower().startswith("en")}):
        warn(f"the data's language is not written. State '{languages[0]}' in the config.", Location(str(path)))
    counts = {part: count(data) for part, count in DATA_CONTENTS.items() if part not in formats[name].holds}
    if lost := [f"{part} ({count:,})" for part, count in counts.items() if count]:
        warn(f"{name} cannot hold {', '.join(lost)}. Write yaml or jsonl to keep them.", Location(str(path)))
    return path
