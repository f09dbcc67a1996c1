"""The rules that ask a model which did not see the example: wrong labels, and intents that overlap."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from heapq import nlargest

from nlupipe.config import Config
from nlupipe.core.examples import sentence_key
from nlupipe.core.folds import fold_count
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.core.training import Progress
from nlupipe.data import Example, TrainingData
from nlupipe.evaluation import Outcome, cross_validate
from nlupipe.linting.examples import ENOUGH_SENTENCES
from nlupipe.linting.findings import Finding, quoted

_CONFIDENT = 0.5
_NEIGHBOURS = 3
_RULED_OUT = 0.005
_LEAST_PULL = 0.15
_NEARER = 1.5
_OVERLAP_SENTENCES = 4
_OVERLAP_SHARE = 0.3


def doubtful_labels(data: TrainingData, judge: Config, seed: int, progress: Progress) -> Iterator[Finding]:
    """The overlapping intents and the likely wrong labels that cross-validation with `judge` shows."""
    examples = _fit_to_judge(data)
    sizes = Counter(example.intent for example in examples)
    if len(sizes) < 2:
        return
    folds = fold_count(len(examples))
    outcomes = cross_validate(TrainingData(examples), judge, folds=folds, seed=seed, progress=progress).outcomes
    pairs: dict[frozenset[str], list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        if not outcome.guess_right and outcome.guess.name in sizes:
            pairs[frozenset((outcome.example.intent, outcome.guess.name))].append(outcome)
    for pair, mixed_up in pairs.items():
        total = sum(sizes[intent] for intent in pair)
        lost = Counter(outcome.example.intent for outcome in mixed_up)
        # The mean of two shares, so that a small intent which a large one swallows counts too.
        if len(mixed_up) >= _OVERLAP_SENTENCES and sum(lost[name] / sizes[name] for name in pair) / 2 >= _OVERLAP_SHARE:
            example = max(mixed_up, key=lambda outcome: outcome.guess.confidence).example
            message = (
                "the intents '{}' and '{}' overlap: ".format(*sorted(pair))
                + f"{len(mixed_up)} of their {total} sentences, such as {quoted(example.text)}, are taken for the "
                "other's. Merge them, or make their examples differ."
            )
            yield Finding("overlap", message, example.location)
    # An answer such as "Friday at 7" reads like any intent that has its slots.
    answers = {example.text for example in data.examples if _is_mostly_values(example)}
    for outcome in (one for one in _likely_mislabelled(outcomes) if one.example.text not in answers):
        message = (
            f"{quoted(outcome.example.text)} stands under '{outcome.example.intent}', but reads like "
            f"'{outcome.guess.name}' ({outcome.guess.confidence:.0%}). Move it if the label is wrong."
        )
        yield Finding("wrong-label", message, outcome.example.location)


def _fit_to_judge(data: TrainingData) -> list[Example]:
    """Each sentence once, without its entities, which only cost time. Other rules cover what is left out."""
    first: dict[str, Example] = {}
    for example in data.examples:
        if example.intent and example.intent not in OUT_OF_SCOPE_INTENTS:
            first.setdefault(sentence_key(example.text), example)
    sizes = Counter(example.intent for example in first.values())
    return [
        replace(example, entities=(), response_key=None, metadata={})
        for example in first.values()
        if sizes[example.intent] >= ENOUGH_SENTENCES
    ]


def _is_mostly_values(example: Example) -> bool:
    return 2 * sum(span.end - span.start for span in example.entities) > len(example.text)


def _rules_out_its_label(outcome: Outcome) -> bool:
    own = dict(outcome.result.guesses).get(outcome.example.intent, 0.0)
    return not outcome.guess_right and outcome.guess.confidence >= _CONFIDENT and own < _RULED_OUT


def _likely_mislabelled(outcomes: list[Outcome]) -> Iterator[Outcome]:
    """A confident wrong guess is mostly just a hard example. A wrong label also lies far nearer to the other intent."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    suspects = [index for index, one in enumerate(outcomes) if _rules_out_its_label(one)]
    if not suspects:
        return
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True)
    vectors = vectorizer.fit_transform(outcome.example.text for outcome in outcomes)
    members = defaultdict(list)
    for index, outcome in enumerate(outcomes):
        members[outcome.example.intent].append(index)

    def similarity(index: int, intent: str) -> float:
        others = [other for other in members[intent] if other != index]
        return float(sum(nlargest(_NEIGHBOURS, vectors[others] @ vectors[index].toarray()[0]))) / _NEIGHBOURS

    for index in suspects:
        outcome = outcomes[index]
        pull = outcome.guess.confidence * similarity(index, outcome.guess.name)
        if pull >= max(_LEAST_PULL, _NEARER * similarity(index, outcome.example.intent)):
            yield outcome
