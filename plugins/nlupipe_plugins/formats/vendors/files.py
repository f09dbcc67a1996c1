"""The files of an export that is a folder or a zip."""

from collections.abc import Iterator

from nlupipe.data import DataFile


def inside(folder: DataFile, *names: str) -> dict[str, DataFile]:
    """What the folder at that path below this one holds. Empty if there is none."""
    for name in names:
        if name not in folder.children:
            return {}
        folder = folder.children[name]
    return folder.children


def json_files(folder: DataFile, *names: str) -> Iterator[DataFile]:
    """The JSON files in the folder at that path."""
    return (file for file in inside(folder, *names).values() if file.suffix == ".json" and not file.is_folder)
