"""The words in `languages/` that bear on names. All languages count at once, since names come from any."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from nlupipe.located_yaml import parse_yaml


@dataclass(frozen=True)
class NameWords:
    """`languages/en.yml` says what each list is for."""

    place_prefixes: frozenset[str]
    before_a_place: frozenset[str]
    calendar: frozenset[str]
    inflections: tuple[str, ...]
    numbers: frozenset[str]
    spoken: dict[str, str]
    """The numbers below 100, as one word each."""
    other_forms: dict[str, str]
    """Short forms and their long ones, both ways."""


@cache
def name_words() -> NameWords:
    """Read once."""
    folder = files(__package__) / "languages"
    lists = {file.name: parse_yaml(file.read_text(encoding="utf-8"), file.name) for file in folder.iterdir()}

    def merged(key: str) -> frozenset[str]:
        return frozenset(word for own in lists.values() for word in own.get(key, ()))

    units, tens, short = (lists["en.yml"][key] for key in ("units", "tens", "short_forms"))
    spoken = [*units, *(ten + unit for ten in tens for unit in ("", *units[1:10]))]
    return NameWords(
        merged("place_prefixes"),
        merged("before_a_place"),
        merged("calendar"),
        tuple(merged("inflections")),
        merged("units") | merged("tens"),
        {str(number): word for number, word in enumerate(spoken)},
        {**short, **{brief: long for long, brief in short.items()}},
    )
