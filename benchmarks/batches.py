"""Batches beside sentence-transformers and scikit-learn, on HINT3 Curekart and one core."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import nlupipe
from benchmarks.probe import seconds_of
from benchmarks.rows import Row, percent_right
from benchmarks.sets import CUREKART
from benchmarks.timing import on_core

_PASSES = 5

Predict = Callable[[list[str]], Any]


def run(data: Path) -> list[Row]:
    training, test = CUREKART.train(data), CUREKART.test(data).examples
    texts, labels = [e.text for e in training.examples], [e.intent for e in training.examples]
    scoring_alone = {"extends": "lite", "override": dict.fromkeys(["ExactMatch", "ExpectedAnswer", "RejectGate"])}
    inside = [example for example in test if example.intent not in CUREKART.out_of_scope]
    rows = []
    with on_core():
        scikit_learn = _scikit_learn(texts, labels)
        pairs: list[tuple[str, Any, str, Predict, int | None]] = [
            ("`default`", "default", "sentence-transformers", _sentence_transformers(texts, labels), 2),
            ("`lite`'s intents", scoring_alone, "scikit-learn", scikit_learn, 2),
            ("`lite` with its gate", "lite", "scikit-learn", scikit_learn, None),
        ]
        for title, config, peer_name, peer, target in pairs:
            model = nlupipe.train(training, config)
            own_times, peer_times = _times(model.parse_many, peer, [example.text for example in test])
            ours, theirs = min(own_times), min(peer_times)
            guesses = [result.guesses[0].name for result in model.parse_many(e.text for e in inside)]
            right = [percent_right(own, inside) for own in (guesses, peer([example.text for example in inside]))]
            note = f"{1e6 * ours:.1f} µs a sentence at {right[0]:.1f}%; {1e6 * theirs:.1f} µs at {right[1]:.1f}%"
            note += f". First pass: {1e6 * own_times[0]:.0f} and {1e6 * peer_times[0]:.0f} µs"
            rows.append(
                Row(
                    "Cost", f"{title} in batches, beside {peer_name}", theirs / ours, "times as fast", target, note=note
                )
            )
    return rows


def _times(ours: Predict, theirs: Predict, texts: list[str]) -> list[list[float]]:
    """Each one's seconds a text in each pass. They take turns, so that a busy spell of the machine slows both."""
    passes = [[seconds_of(predict, texts) / len(texts) for predict in (ours, theirs)] for _ in range(_PASSES)]
    return [list(own) for own in zip(*passes, strict=True)]


def _scikit_learn(texts: list[str], labels: list[str]) -> Predict:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline, make_union

    features = make_union(TfidfVectorizer(ngram_range=(1, 2)), TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4)))
    predict: Predict = make_pipeline(features, LogisticRegression(C=15, max_iter=500)).fit(texts, labels).predict
    return predict


def _sentence_transformers(texts: list[str], labels: list[str]) -> Predict:
    import torch
    from sentence_transformers import SentenceTransformer
    from sklearn.linear_model import LogisticRegression

    torch.set_num_threads(1)
    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    head = LogisticRegression(C=30, max_iter=500).fit(encoder.encode(texts), labels)
    return lambda batch: head.predict(encoder.encode(batch))
