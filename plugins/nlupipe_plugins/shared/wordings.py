"""A language's ways to say things, kept in YAML and compiled to regular expressions.

Each key of a file holds alternatives, one a line. They are regular expressions in which a space stands for any
white space, an apostrophe may be left out, and `<key>` stands for another key's alternatives.
"""

import re
from functools import cache
from pathlib import Path

import yaml

_NEVER = "(?!)"


class Wordings:
    """The patterns of one language. They ignore letter case, and one that the language lacks matches nothing."""

    def __init__(self, keys: dict[str, str]) -> None:
        self._keys = keys
        self._compiled: dict[str, re.Pattern[str]] = {}

    def __bool__(self) -> bool:
        return bool(self._keys)

    def __getitem__(self, template: str) -> re.Pattern[str]:
        """The pattern for a template such as `<greeting>( <name>)?$`."""
        if template not in self._compiled:
            source = self._expanded(template).replace(" ", r"(?:\s+)").replace("'", "['’`´]?")
            self._compiled[template] = re.compile(source, re.IGNORECASE)
        return self._compiled[template]

    def occurs(self, template: str, text: str) -> bool:
        """Whether the text has it as whole words. The template's own letters must be in lower case."""
        # Where case counts, the engine passes over an alternative by its first letter, which is three times as fast.
        return self[rf"(?-i:\b(?=\w)(?:{template})\b)"].search(text.lower()) is not None

    def _expanded(self, template: str) -> str:
        def alternatives(key: re.Match[str]) -> str:
            return f"(?:{'|'.join(map(self._expanded, self._keys.get(key[1], _NEVER).splitlines()))})"

        return re.sub(r"(?<!\?P)<(\w+)>", alternatives, template)


@cache
def load_wordings(folder: Path, language: str) -> Wordings:
    """Reads `folder/<language>.yml`. A language with no file has no patterns."""
    path = folder / f"{language}.yml"
    return Wordings(yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.is_file() else {})
