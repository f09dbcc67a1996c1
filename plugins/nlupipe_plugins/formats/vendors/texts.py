"""Offsets, languages and intents, as exports state them."""

from collections.abc import Collection, Iterable

from nlupipe import NlupipeError, TrainingData
from nlupipe.data import DataFile
from nlupipe.plugin import FALLBACK_INTENT, logger, suggest


def from_utf16(text: str, offset: int) -> int:
    """An offset in code points, for one that counts an emoji as two. One beyond the text stays beyond it."""
    units = text.encode("utf-16-le", "surrogatepass")
    if not 0 <= 2 * offset <= len(units):
        return offset
    return len(units[: 2 * offset].decode("utf-16-le", "surrogatepass"))


def note_language(language: str, data: TrainingData) -> None:
    """It holds for a config that states none."""
    if language:
        data.languages.append(language.replace("_", "-"))


def note_empty_intents(export: DataFile, listed: Iterable[str], shown: Collection[str]) -> None:
    """Names those that the export lists, and that no example shows."""
    if empty := [name for name in dict.fromkeys(listed) if name not in shown and name != FALLBACK_INTENT]:
        logger.info("%s: these intents have no examples, and are left out: %s.", export.path, ", ".join(empty))


def choose_language(export: DataFile, offered: Collection[str], default: str, wanted: str | None) -> str:
    """The one to read, as the export spells it: `--language de` finds `de_DE`. The others are named in a note."""
    by_tag = {_tag(language): language for language in sorted(offered)}
    tag = _tag(wanted or default)
    chosen = by_tag.get(tag) or next((own for other, own in by_tag.items() if other.split("-")[0] == tag), None)
    if wanted and offered and chosen is None:
        raise NlupipeError(f"the export has no phrases in '{wanted}'. {suggest(wanted, offered)}")
    chosen = chosen or next(iter(by_tag.values()), tag)
    if others := [other for other in by_tag.values() if other != chosen]:
        logger.info("%s: reading '%s'. Choose %s with --language.", export.path, chosen, " or ".join(others))
    return chosen


def _tag(language: str) -> str:
    return language.lower().replace("_", "-")
