"""Clusters messages: a graph of nearest neighbours, random walks on it, and Ward's method on where the walks end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, ward
from scipy.spatial.distance import squareform
from scipy.stats import rankdata
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC
from sklearn.utils.extmath import randomized_svd

from nlupipe.core.arrays import Floats, Integers
from nlupipe.core.training import Progress
from nlupipe.discovery.features import Readings, tf_idf, unit_rows, words_and_pairs
from nlupipe.errors import warn

# These were set on logs drawn from the training splits of public sets.
_GROUPS_AN_INTENT = 2.0
_SMALLEST_MEAN_GROUP = 7
_MOST_GROUPS = 1000
_NEIGHBOURS = (4, 30)
_WORDING_SHARE = 0.3
_INTENTS_WEIGHT = 0.7
_IN_SCOPE_GAP = 0.15
_WALK_STEPS, _WALK_SIZE = 3, 256
_SMOOTHING_STEPS, _SMOOTHED_WEIGHT = 2, 0.7
_TOPICS = 128
_STRAY_BELOW = 0.3

# Ward's method holds a distance for each two messages.
_MOST_IN_WARD = 5000
_ROWS_AT_ONCE = 500
_TEXTS_AT_ONCE = 10_000


@dataclass
class Clustering:
    """The cluster of each message, and what shows how well it fits there."""

    labels: Integers
    silhouettes: Floats
    """1 at the centre of its cluster, and 0 halfway to the next one."""
    vectors: Floats

    @property
    def strays(self) -> NDArray[np.bool_]:
        """The messages that lie between clusters."""
        return self.silhouettes < _STRAY_BELOW


def cluster(texts: Sequence[str], readings: Readings, progress: Progress) -> Clustering:
    """Clusters texts by their wording, by the model's intents for them, and by its vectors if it has any."""
    count = _cluster_count(readings)
    # Messages that fit the same intent belong together, however they are worded.
    intents = _INTENTS_WEIGHT * np.sqrt(readings.confidences) * readings.fit.clip(0, 1)[:, None]
    wording = normalize(sparse.hstack([tf_idf(texts), sparse.csr_matrix(intents)], "csr", np.float32))
    vectors = _topics(wording) if readings.vectors is None else readings.vectors
    if count == 1:
        return Clustering(np.zeros(len(texts), int), np.ones(len(texts), np.float32), vectors)
    progress("Finding similar messages")
    neighbours = int(np.clip(len(texts) ** 0.5 / 2.3, *_NEIGHBOURS))
    edges = _shared_neighbours(wording, readings, neighbours)
    progress("Forming groups")
    smoothed = vectors
    for _ in range(_SMOOTHING_STEPS):
        smoothed = unit_rows(edges @ smoothed)
    # Walks tell close topics apart, but put all others equally far away. The smoothed vectors keep those in order.
    points = unit_rows(np.hstack([_walk_ends(edges), _SMOOTHED_WEIGHT * smoothed]))
    centres = _ward_centres(points, count)
    # The added column is the next centre where equal points have left only one.
    distances = np.pad(1 - points @ centres.T, [(0, 0), (0, 1)], constant_values=2)
    nearest, second = np.partition(distances, 1, axis=1)[:, :2].T
    return Clustering(distances.argmin(axis=1), 1 - nearest / second.clip(1e-6), vectors)


def extend(
    known: Sequence[str], labels: Integers, others: Sequence[str], progress: Progress
) -> Iterator[tuple[int, bool]]:
    """For each of `others`, the label that its wording suggests and whether it is a stray. It needs no encoder."""
    if len(set(labels)) == 1:
        yield from ((labels[0], True) for _ in others)
        return
    progress("Learning the wording of the groups")
    vectorizer = TfidfVectorizer(analyzer=words_and_pairs, sublinear_tf=True, max_features=30_000)
    classifier = LinearSVC(tol=0.1, dual=True, random_state=0).fit(vectorizer.fit_transform(known), labels)
    weights, biases = classifier.coef_.T.astype(np.float32, order="C"), classifier.intercept_.astype(np.float32)
    for start in range(0, len(others), _TEXTS_AT_ONCE):
        progress(f"Sorting the other messages: {start:,} of {len(others):,}")
        scores = vectorizer.transform(others[start : start + _TEXTS_AT_ONCE]).astype(np.float32) @ weights + biases
        scores = np.hstack([-scores, scores]) if scores.shape[1] == 1 else scores
        # The classifier puts a group's own texts at 1 and all others at -1.
        yield from zip(classifier.classes_[scores.argmax(axis=1)], scores.max(axis=1) < -0.5, strict=True)


def _cluster_count(readings: Readings) -> int:
    """The bot's own intents show how fine a topic is, and what it rejects shows how many more there are."""
    size, answered = len(readings.rejected), readings.confidences[~readings.rejected]
    intents = len(set(answered.argmax(axis=1))) if answered.size else 0
    topics = intents / max(0.3, len(answered) / size)
    most = min(_MOST_GROUPS, max(size / _SMALLEST_MEAN_GROUP, size**0.5))
    if size / _SMALLEST_MEAN_GROUP < min(topics, _MOST_GROUPS):
        warn(f"{size:,} different messages are too few for their topics, so groups mix and may hide a missing intent.")
    return max(1, int(min(most, max(size**0.5 / 3, _GROUPS_AN_INTENT * topics))))


def _topics(wording: sparse.csr_matrix) -> Floats:
    """Latent semantic analysis."""
    left, strengths, _ = randomized_svd(wording, min(_TOPICS, *wording.shape), n_iter=1, random_state=0)
    topics = unit_rows(left * strengths**0.5)
    return unit_rows(topics - topics.mean(axis=0))


def _shared_neighbours(wording: sparse.csr_matrix, readings: Readings, count: int) -> sparse.csr_matrix:
    """Links each message to its nearest, the more strongly the more neighbours the two have in common."""
    size, vectors, transposed = wording.shape[0], readings.vectors, wording.T.tocsr()
    width = min(size, 3 * count)
    candidates, similarities = np.empty((size, width), int), np.empty((size, width), np.float32)
    for start in range(0, size, _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        block = (wording[rows] @ transposed).toarray()
        if vectors is not None:
            block = _WORDING_SHARE * block + (1 - _WORDING_SHARE) * (vectors[rows] @ vectors.T)
        candidates[rows] = np.argpartition(block, -width, axis=1)[:, -width:]
        similarities[rows] = np.take_along_axis(block, candidates[rows], axis=1)
    # A bland message is near to everything, so it is marked down (CSLS). So is one that fits the bot much better or
    # worse, which parts a missing intent from the known one next to it.
    blandness = np.sort(similarities, axis=1)[:, -count - 1 :].mean(axis=1)
    ranks = rankdata(readings.in_scope) / size
    gap = _IN_SCOPE_GAP * blandness.mean()
    scores = similarities - blandness[candidates] / 2 - gap * abs(ranks[:, None] - ranks[candidates])
    nearest = np.take_along_axis(candidates, np.argsort(-scores, axis=1)[:, : count + 1], axis=1)
    starts = np.arange(0, nearest.size + 1, nearest.shape[1])
    links = sparse.csr_matrix((np.ones(nearest.size, np.float32), nearest.ravel(), starts), (size, size))
    shared = links.multiply(links @ links.T)
    return sparse.csr_matrix(shared + shared.T + sparse.identity(size, np.float32))


def _walk_ends(edges: sparse.csr_matrix) -> Floats:
    """A random projection of where a short walk from each message ends."""
    scale = sparse.diags(np.asarray(edges.sum(axis=1)).ravel() ** -0.5)
    step = scale @ edges @ scale
    ends = np.random.default_rng(0).standard_normal((edges.shape[0], _WALK_SIZE), np.float32)
    for _ in range(_WALK_STEPS):
        ends = step @ ends
    return unit_rows(ends)


def _ward_centres(points: Floats, count: int) -> Floats:
    points = points[np.sort(np.random.default_rng(0).permutation(len(points))[:_MOST_IN_WARD])]
    distances = np.sqrt((2 - 2 * squareform(points @ points.T, checks=False)).clip(0))
    labels = fcluster(ward(distances), count, "maxclust")
    return unit_rows(np.array([points[labels == label].mean(axis=0) for label in np.unique(labels)]))
