"""How likely a group of messages is about something that the bot has no intent for."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from nlupipe.core.arrays import Floats, Integers
from nlupipe.discovery.features import Readings


class Signals(NamedTuple):
    """What is measured of a group. The weights of a logistic regression over these have the same form."""

    bias: float
    rejected: float
    """The share that the bot rejects."""
    in_scope: float
    """Its mean `in_scope` score, beside that of the log's best tenth."""
    confidence: float
    """The mean confidence in its nearest intent."""
    claim: float
    """How well it fits that intent, beside the group that fits it best.

    This finds a missing intent that the bot answers with confidence: the intent's real messages fit it better.
    """
    size: float
    """The logarithm of its size, beside the mean."""
    cohesion: float
    """The root of the mean cosine of two of its messages."""


# `python -m benchmarks.discovery_weights` fits both, on logs that are drawn from training splits.
NEW = Signals(bias=-0.5, rejected=2.8, in_scope=-1.7, confidence=-0.0, claim=-2.1, size=1.0, cohesion=1.9)
"""For the chance that most of a group belongs to no intent of the bot."""
ONE_MISSING_INTENT = Signals(bias=-2.2, rejected=0.1, in_scope=-0.8, confidence=0.0, claim=-2.4, size=0.6, cohesion=4.0)
"""For the chance that most of it belongs to one and the same missing intent, and is not just unrelated chatter."""


def signals(groups: Sequence[Integers], readings: Readings, vectors: Floats) -> list[Signals]:
    """The signals of each group, which is given by its rows."""
    fit = readings.fit
    # A column of zeros stands for the nearest intent of a bot that has none.
    confidences = np.pad(readings.confidences, [(0, 0), (0, 1)])
    claims = np.array([readings.in_scope[rows] @ confidences[rows] / len(rows) for rows in groups])
    best_claims, mean_size = claims.max(axis=0).clip(1e-9), np.mean([len(rows) for rows in groups])
    found = []
    for rows, own_claims in zip(groups, claims, strict=True):
        means = confidences[rows].mean(axis=0)
        nearest = means.argmax()
        found.append(
            Signals(
                bias=1.0,
                rejected=readings.rejected[rows].mean(),
                in_scope=fit[rows].mean(),
                confidence=means[nearest],
                claim=own_claims[nearest] / best_claims[nearest],
                size=np.log(len(rows) / mean_size),
                cohesion=_cohesion(vectors[rows]),
            )
        )
    return found


def chances(measured: Sequence[Signals], weights: Signals) -> Floats:
    """A probability for each group."""
    found: Floats = expit(np.array(measured) @ np.array(weights))
    return found


def _cohesion(vectors: Floats) -> float:
    pairs = max(1, len(vectors) * (len(vectors) - 1))
    return sqrt(max(0, np.square(vectors.sum(axis=0)).sum() - len(vectors)) / pairs)
