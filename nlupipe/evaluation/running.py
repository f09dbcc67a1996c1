"""Runs a model over test data, or trains and tests one on each fold."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from nlupipe.config import ConfigSource, load_config
from nlupipe.config.checks import check_before_training
from nlupipe.core.component import Component, nested
from nlupipe.core.examples import sentence_hash, sentence_key, single_intents
from nlupipe.core.folds import assign_folds
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.core.nesting import fitted_steps
from nlupipe.core.protocols import NamesReport
from nlupipe.core.registry import Plugin
from nlupipe.core.result import Result
from nlupipe.core.training import Progress
from nlupipe.data import DataSource, Example, ReadOptions, TrainingData, load_data
from nlupipe.errors import NlupipeError, some, suggest, warn
from nlupipe.evaluation.forking import run_folds
from nlupipe.evaluation.outcomes import Outcome
from nlupipe.evaluation.summary import Evaluation
from nlupipe.limits import MAX_TEXT_LENGTH
from nlupipe.model.model import Model
from nlupipe.model.trainer import train

# About this many sentences are parsed alone, for their time. The rest go in batches, which give the same answers.
_TIMED_SENTENCES = 40
_BATCH_SIZE = 256
_NAMES_SHOWN = 8


def evaluate(
    model: Model, data: DataSource, *, out_of_scope: str | Iterable[str] = (), progress: Progress = lambda status: None
) -> Evaluation:
    """Scores a model. Rows labelled `nlu_fallback`, `out_of_scope` or one of `out_of_scope` should be rejected."""
    data = load_data(data, ReadOptions("test"))
    outside = _out_of_scope_labels(data, out_of_scope)
    known = set(model.info.sentence_hashes)
    seen = [example for example in data.examples if sentence_hash(example.text) in known]
    if seen:
        warn(
            f'{len(seen):,} of {len(data.examples):,} test sentences, such as "{seen[0].text:.60}", also stand in the '
            "training data, which flatters the scores. Test on other sentences, or use --cross-validation.",
            seen[0].location,
        )
    trained = single_intents(model.info.intents)
    if unknown := sorted({name for example in data.examples for name in example.intents if name} - trained - outside):
        warn(
            f"the model has no intent {_quoted(unknown)}, so those sentences count as errors. "
            "If a label marks messages that should be rejected, name it with --out-of-scope."
        )
    outcomes = _outcomes(model, data.examples, outside, _scored_types(model, data), progress)
    return Evaluation(model.info.config, outcomes, _extractors(model), len(seen))


def cross_validate(
    data: DataSource,
    config: ConfigSource = "default",
    *,
    folds: int = 5,
    seed: int = 0,
    out_of_scope: str | Iterable[str] = (),
    plugins: Iterable[Plugin] = (),
    progress: Progress = lambda status: None,
) -> Evaluation:
    """Scores each example by a model that was trained on the other folds. The folds' answers are pooled."""
    config, data = load_config(config, plugins), load_data(data)
    check_before_training(config, data)
    outside = _out_of_scope_labels(data, out_of_scope)
    _check_folds(data, folds)
    assigned = assign_folds(data.examples, folds, seed)

    def run(fold: int, show: Progress) -> _Fold:
        def report(status: str) -> None:
            show(f"{config.name}, fold {fold + 1} of {folds}: {status}")

        held_out = {index: data.examples[index] for index, own in enumerate(assigned) if own == fold}
        rest = data.with_examples(example for index, example in enumerate(data.examples) if index not in held_out)
        started = perf_counter()
        model = train(rest, config, seed=seed, progress=report)
        seconds = perf_counter() - started
        scored = _outcomes(model, list(held_out.values()), outside, data.entity_types, report)
        size = _saved_size(model) if fold == 0 else 0
        return _Fold(dict(zip(held_out, scored, strict=True)), _extractors(model), seconds, size)

    done = list(run_folds(run, folds, progress))
    ordered = [done[fold].outcomes[index] for index, fold in enumerate(assigned)]
    extractors = list(dict.fromkeys(name for fold in done for name in fold.extractors))
    return Evaluation(config.name, ordered, extractors, 0, folds, median(fold.seconds for fold in done), done[0].size)


class _Fold(NamedTuple):
    outcomes: dict[int, Outcome]
    extractors: list[str]
    seconds: float
    size: int


def _saved_size(model: Model) -> int:
    with TemporaryDirectory() as folder:
        return model.save(Path(folder, "model.tar.gz")).stat().st_size


def _out_of_scope_labels(data: TrainingData, named: str | Iterable[str]) -> frozenset[str]:
    if not data.examples:
        raise NlupipeError(
            "the data holds no examples. Name files of labelled sentences with -u. Stories are not tested."
        )
    labels = frozenset([named] if isinstance(named, str) else named)
    for label in sorted(labels - OUT_OF_SCOPE_INTENTS - set(data.intents)):
        warn(f"no example has the out-of-scope label '{label}'. {suggest(label, data.intents)}")
    return labels | OUT_OF_SCOPE_INTENTS


def _check_folds(data: TrainingData, folds: int) -> None:
    sentences = {sentence_key(example.text): example.intent for example in data.examples}
    if folds < 2:
        raise NlupipeError(f"cross-validation needs at least 2 folds, not {folds}.")
    if folds > len(sentences):
        raise NlupipeError(f"{folds} folds need as many sentences, and the data has {len(sentences)}. Lower -f.")
    if alone := sorted(name for name, count in Counter(sentences.values()).items() if name and count == 1):
        warn(f"with one sentence only, {_quoted(alone)} cannot be both learnt and tested, and will count as wrong.")


def _scored_types(model: Model, data: TrainingData) -> set[str]:
    """A type that no data annotates, such as a number found anywhere, is not wrong where the text leaves it bare."""
    annotated = data.entity_types
    return annotated.union(model.info.annotated_entities) if annotated else annotated


def _extractors(model: Model) -> list[str]:
    return list(dict.fromkeys(step.id for step in fitted_steps(model.pipeline) if _has_a_report(step)))


def _has_a_report(step: Component) -> bool:
    adds_entities = "entities" in step.provides and "entities" not in {*step.requires, *step.uses}
    is_tagger = adds_entities and step.trainable() and not any(nested(step)) and not step.idle
    return is_tagger or (isinstance(step, NamesReport) and step.names_a_report)


def _outcomes(
    model: Model, examples: Sequence[Example], outside: Set[str], scored_types: Set[str], progress: Progress
) -> list[Outcome]:
    answers: dict[int, tuple[Result, float | None]] = {}
    problems = []
    batches: dict[tuple[str | None, str | None], list[int]] = {}
    stride = max(1, len(examples) // _TIMED_SENTENCES)
    has_stages = False
    for index, example in enumerate(examples):
        request = _request(example)
        # A cascade's stages are timed on every sentence. The first of each request shows whether it is valid.
        if has_stages or index % stride == 0 or request not in batches or len(example.text) > MAX_TEXT_LENGTH:
            progress(f"Testing {len(answers):,} of {len(examples):,}")
            started = perf_counter()
            try:
                result = model.parse(example.text, reference_time=request[0], timezone=request[1])
            except NlupipeError as error:
                problems += error.at(example.location)
                continue
            answers[index] = result, perf_counter() - started
            has_stages = has_stages or "stage" in result.extra
            batches.setdefault(request, [])
        else:
            batches[request].append(index)
    if problems:
        raise NlupipeError(problems)
    for (moment, zone), waiting in batches.items():
        for start in range(0, len(waiting), _BATCH_SIZE):
            progress(f"Testing {len(answers):,} of {len(examples):,}")
            batch = waiting[start : start + _BATCH_SIZE]
            results = model.parse_many([examples[index].text for index in batch], reference_time=moment, timezone=zone)
            answers.update((index, (result, None)) for index, result in zip(batch, results, strict=True))
    return [
        Outcome.of(example, answers[index][0], outside, scored_types, answers[index][1])
        for index, example in enumerate(examples)
    ]


def _request(example: Example) -> tuple[str | None, str | None]:
    """Its reference time and zone. Rasa's files have metadata for a whole intent, and for one example, which wins."""
    stated: dict[str, Any] = {}
    for metadata in (example.metadata, example.metadata.get("intent"), example.metadata.get("example")):
        stated.update(metadata if isinstance(metadata, dict) else {})
    moment, zone = stated.get("reference_time"), stated.get("timezone")
    return None if moment is None else str(moment), None if zone is None else str(zone)


def _quoted(names: Sequence[str]) -> str:
    return some((f"'{name}'" for name in names), _NAMES_SHOWN)
