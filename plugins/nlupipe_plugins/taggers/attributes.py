"""The named features of each token: the featurizers', and those that come from the intent and the matches."""

from collections.abc import Container, Iterable

from nlupipe import Match, Message, Token
from nlupipe.plugin import split_intents
from nlupipe.spans import token_range

Row = dict[str, float]
"""The features of one token, with their values."""

_LEAD_WEIGHT = 0.6
_NUMBER, _NEW, _KNOWN = "0?w"


def attributes(message: Message, intent: str, matches: Iterable[Match], vocabulary: Container[str]) -> list[Row]:
    """A row for each token. A word that is not in `vocabulary` counts as new."""
    tokens = message.tokens
    words = [token.lower for token in tokens]
    rows: list[Row] = [{} for _ in tokens]
    for features in message.token_features.values():
        for row, names in zip(rows, features, strict=True):
            row.update(names if isinstance(names, dict) else dict.fromkeys(names, 1.0))
    for part in split_intents(intent):
        name = f"intent={part}"
        for row, before, word in zip(rows, ["<", *words], words, strict=False):
            row[name] = row[f"{name} after={before}"] = row[f"{name} word={word}"] = 1.0
    matched = _add_matches(rows, tokens, matches)
    # The words that lead up to a token, with known values and numbers passed over: "from <city> to".
    second, last = "<", "<"
    for position, (row, word) in enumerate(zip(rows, words, strict=True)):
        row["bias"] = 1.0
        row[f"lead={last}"] = row[f"lead2={second}"] = row[f"leads={second} {last}"] = _LEAD_WEIGHT
        if position not in matched and not word[:1].isdigit():
            second, last = last, word
    _add_novelty(rows, words, intent, vocabulary)
    return rows


def match_features(match: Match) -> tuple[str, str, str, str]:
    """The feature of all its tokens, and those of its only token, its first, and its later ones."""
    name = f"{match.source}={match.label}"
    return name, f"{name} alone", f"{name} first", f"{name} later"


def _add_matches(rows: list[Row], tokens: list[Token], matches: Iterable[Match]) -> set[int]:
    """Returns the positions that they cover."""
    matched: set[int] = set()
    for match in matches:
        positions = token_range(tokens, match.start, match.end)
        matched.update(positions)
        name, alone, first, later = match_features(match)
        for position in positions:
            row = rows[position]
            row[name] = row[alone if len(positions) == 1 else first if position == positions.start else later] = 1.0
    return matched


def _add_novelty(rows: list[Row], words: list[str], intent: str, vocabulary: Container[str]) -> None:
    """A run of words that the examples never had is often a value, and the known words around it say of what."""
    kinds = "".join([_KNOWN if word in vocabulary else _NUMBER if word[:1].isdigit() else _NEW for word in words])
    padded, closed = f"<{kinds}>", kinds + _KNOWN
    before, after, run_end = "<", ">", 0
    for at, (row, kind) in enumerate(zip(rows, kinds, strict=True)):
        row["new=" + kind] = row["news=" + padded[at : at + 3]] = 1.0
        if kind == _KNOWN:
            before = words[at]
            continue
        if at >= run_end:
            run_end = closed.index(_KNOWN, at)
            after = words[run_end] if run_end < len(words) else ">"
        row["new after=" + before] = row["new before=" + after] = row[f"new={kind} intent={intent}"] = 1.0
