"""From a log and a model to named groups, the likeliest missing intents first."""

from dataclasses import dataclass
from os import PathLike
from typing import Any

import numpy as np

from nlupipe.core.arrays import Integers
from nlupipe.core.training import Progress
from nlupipe.discovery import novelty
from nlupipe.discovery.clustering import Clustering, cluster, extend
from nlupipe.discovery.features import Readings, read_with
from nlupipe.discovery.log import Log, LoggedText, read_log
from nlupipe.discovery.naming import typical_words
from nlupipe.model.model import Model

SAMPLE_SIZE = 10_000
STRAYS = "(strays)"
_EXAMPLES = 5
_REPEATS_OF_A_GROUP = 5


@dataclass
class Group:
    """Messages that mean much the same."""

    words: list[str]
    """Its typical words."""
    texts: list[LoggedText]
    """The most typical first."""
    strays: list[LoggedText]
    """Messages that are nearer to this group than to any other, but not clearly. They do not count as its own."""
    nearest_intent: str | None
    """The intent that the model ranks highest for them. None if the model has no intents."""
    rejected: float
    """The share of them that the model rejects."""
    novelty: float
    """The chance, from 0 to 1, that the bot has no intent for them."""

    @property
    def name(self) -> str:
        """Its typical words in one text."""
        return ", ".join(self.words)

    @property
    def is_new(self) -> bool:
        """Whether it more likely needs an intent of its own than belongs to `nearest_intent`."""
        return self.novelty >= 0.5

    @property
    def count(self) -> int:
        """Its messages, with repeats."""
        return sum(text.count for text in self.texts)


@dataclass
class Discovery:
    """The groups of a log, the likeliest missing intents first."""

    groups: list[Group]

    @property
    def strays(self) -> list[LoggedText]:
        """The messages that belong clearly to no group."""
        return [text for group in self.groups for text in group.strays]

    @property
    def count(self) -> int:
        """All messages, with repeats."""
        return sum(group.count for group in self.groups) + sum(text.count for text in self.strays)

    def to_dict(self) -> dict[str, Any]:
        """What `nlupipe discover --json` prints. The strays are the last group, so each message is in one."""
        total = self.count

        def listed(name: str, texts: list[LoggedText], group: Group | None) -> dict[str, Any]:
            lines = [line for text in texts for line in text.lines]
            return {
                "name": name,
                "new": group.is_new if group else None,
                "novelty": round(group.novelty, 3) if group else None,
                "nearest_intent": group.nearest_intent if group else None,
                "rejected": round(group.rejected, 3) if group else None,
                "count": len(lines),
                "share": round(len(lines) / total, 5),
                "examples": [{"text": text.text, "count": text.count} for text in texts[:_EXAMPLES]],
                "lines": sorted(set(lines)),
            }

        groups = [listed(group.name, group.texts, group) for group in self.groups]
        return {"messages": total, "groups": groups + ([listed(STRAYS, self.strays, None)] if self.strays else [])}


def discover(
    model: Model,
    log: Log | str | PathLike[str],
    *,
    sample_size: int = SAMPLE_SIZE,
    progress: Progress = lambda status: None,
) -> Discovery:
    """Groups a log by meaning. The same model and log give the same groups.

    Args:
        model: The bot whose missing intents to find.
        log: A file that `read_log` reads, or what that returned.
        sample_size: How many different messages the model reads, frequent ones by preference. They make the groups,
            and any others join the group whose wording they share.
        progress: Is called with a line of status.

    Returns:
        The groups, with the likeliest missing intents first.

    Example:
        ```python
        for group in discover(nlupipe.load("models"), "messages.jsonl").groups:
            print(group.name, group.count, group.is_new, group.nearest_intent)
        ```
    """
    texts = (log if isinstance(log, Log) else read_log(log, progress=progress)).texts
    if not texts:
        return Discovery([])
    sample, others = _drawn(texts, sample_size)
    readings = read_with(model, [text.text for text in sample], progress)
    clustering = cluster([text.text for text in sample], readings, progress)
    members = members_of(clustering, sample)
    measured = novelty.signals(members, readings, clustering.vectors)
    words = typical_words([[sample[row].text for row in rows] for rows in members])
    groups = [
        Group(own, [sample[row] for row in rows], [], _nearest_intent(readings, rows), float(found.rejected), chance)
        for own, rows, found, chance in zip(
            words, members, measured, novelty.chances(measured, novelty.NEW).tolist(), strict=True
        )
    ]
    numbers = _add_strays(groups, members, clustering, sample)
    if others:
        placed = extend([text.text for text in sample], numbers, [text.text for text in others], progress)
        for text, (number, is_stray) in zip(others, placed, strict=True):
            (groups[number].strays if is_stray else groups[number].texts).append(text)
    order = np.argsort(-novelty.chances(measured, novelty.ONE_MISSING_INTENT), kind="stable")
    return Discovery([groups[number] for number in order])


def members_of(clustering: Clustering, texts: list[LoggedText]) -> list[Integers]:
    """The rows of each group, the most typical first. A stray that is said again and again is a group by itself."""
    counts, labels, strays = np.array([text.count for text in texts]), clustering.labels, clustering.strays
    groups: list[Integers] = []
    for label in np.unique(labels):
        own = np.flatnonzero(labels == label)
        rows = own if strays[own].all() else own[~strays[own]]
        vectors = clustering.vectors[rows]
        typicality = vectors @ vectors.mean(axis=0) * counts[rows] ** 0.25
        groups.append(rows[np.argsort(-typicality, kind="stable")])
        left = np.setdiff1d(own, rows)
        groups += [np.array([row]) for row in left if counts[row] >= max(_REPEATS_OF_A_GROUP, counts[rows].sum() / 2)]
    return groups


def _add_strays(
    groups: list[Group], members: list[Integers], clustering: Clustering, texts: list[LoggedText]
) -> Integers:
    """Adds each row that is in no group to the main group of its cluster. Returns the group of every row."""
    numbers = np.full(len(texts), -1)
    main_groups: dict[int, int] = {}
    for number, rows in enumerate(members):
        numbers[rows] = number
        main_groups.setdefault(clustering.labels[rows[0]], number)
    for row in sorted(np.flatnonzero(numbers < 0), key=lambda row: -clustering.silhouettes[row]):
        numbers[row] = main_groups[clustering.labels[row]]
        groups[numbers[row]].strays.append(texts[row])
    return numbers


def _drawn(texts: list[LoggedText], size: int) -> tuple[list[LoggedText], list[LoggedText]]:
    """A sample in which a text is as likely as it is frequent, and the other texts."""
    waits = np.random.default_rng(0).exponential(size=len(texts)) / [text.count for text in texts]
    order = np.argsort(waits)
    return [texts[row] for row in np.sort(order[:size])], [texts[row] for row in np.sort(order[size:])]


def _nearest_intent(readings: Readings, rows: Integers) -> str | None:
    return readings.intents[readings.confidences[rows].sum(axis=0).argmax()] if readings.intents else None
