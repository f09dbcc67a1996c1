"""Runs a model over test data, or trains and tests one on each fold."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from nlupipe.config import Config, ConfigSource, load_config
from nlupipe.config.checks import check_before_training
from nlupipe.core.component import Component, nested
from nlupipe.core.examples import sentence_hash, single_intents
from nlupipe.core.folds import assign_folds, fold_keys
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.core.nesting import fitted_steps
from nlupipe.core.protocols import NamesReport
from nlupipe.core.registry import Plugin
from nlupipe.core.training import Progress
from nlupipe.data import DataSource, Example, ReadOptions, TrainingData, load_data
from nlupipe.errors import NlupipeError, shortened_list, suggest, warn
from nlupipe.evaluation.forking import run_folds
from nlupipe.evaluation.outcomes import Outcome
from nlupipe.evaluation.summary import Evaluation, GateSetting
from nlupipe.limits import MAX_TEXT_LENGTH
from nlupipe.model.calibration import read_sample
from nlupipe.model.model import Model
from nlupipe.model.thresholds import ThresholdProbe, gates_of, has_last_word
from nlupipe.model.trainer import train
from nlupipe.templates.expansion import expand_again, expand_templates

# About this many sentences are parsed alone, for their time. The rest go in batches, which give the same answers.
_TIMED_SENTENCES = 40
_BATCH_SIZE = 256
_NAMES_SHOWN = 8


def evaluate(
    model: Model,
    data: DataSource,
    *,
    out_of_scope: str | Iterable[str] = (),
    thresholds: bool = True,
    progress: Progress = lambda status: None,
) -> Evaluation:
    """Scores a model on labelled sentences.

    Args:
        model: A trained model.
        data: Files, folders or `TrainingData`.
        out_of_scope: Labels of sentences that should be rejected, beside `nlu_fallback` and `out_of_scope`.
        thresholds: Also try the reject gate's other thresholds. Only the HTML report needs that.
        progress: Is called with a line of status.

    Returns:
        The metrics in its `summary`, and what became of each sentence in its `outcomes`.

    Examples:
        >>> evaluate(nlupipe.load("models"), "tests").summary["intent_accuracy"]
        0.93
    """
    data = load_data(data, ReadOptions("test"))
    if data.templates:
        warn("templates are not tested here, only written examples. --cross-validation tests them.")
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
        hint = suggest(unknown[0], trained | outside)
        warn(
            f"the model has no intent {_quoted(unknown)}, so those sentences count as errors. "
            + (f"{hint} " if hint.startswith("Did") else "")
            + "If a label marks messages that should be rejected, name it with --out-of-scope.",
            next(example.location for example in data.examples if unknown[0] in example.intents),
        )
    gate = _only_gate(model) if thresholds else None
    outcomes = _outcomes(model, data.examples, outside, _scored_types(model, data), bool(gate), progress)
    return Evaluation(model.info.config, outcomes, _extractors(model), len(seen), gate=gate)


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
    """Scores each example by a model that was trained on the other folds. The folds' answers are pooled.

    Args:
        data: Files, folders or `TrainingData`.
        config: A file, a shipped pipeline's name or a dict.
        folds: How many parts the data is cut into. Each intent is spread over them all.
        seed: Seeds the folds and the training.
        out_of_scope: Labels of sentences that should be rejected, beside `nlu_fallback` and `out_of_scope`.
        plugins: Components that are not installed.
        progress: Is called with a line of status.

    Returns:
        One evaluation of all the examples, as `evaluate` gives.

    Examples:
        >>> cross_validate("data", "lite", folds=3).summary["intent_accuracy"]
        0.81
    """
    config, data = load_config(config, plugins), load_data(data)
    data = expand_templates(data, config, seed)
    check_before_training(config, data)
    if live := config.calibration:
        config = replace(
            config, calibration=replace(live, sample=read_sample(live.sample, data.intents, live.out_of_scope))
        )
    outside = _out_of_scope_labels(data, out_of_scope)
    _check_folds(data, folds)
    assigned = assign_folds(data.examples, folds, seed)

    def run(fold: int, show: Progress) -> _Fold:
        def report(status: str) -> None:
            show(f"{config.name}, fold {fold + 1} of {folds}: {status}")

        held_out = {index: data.examples[index] for index, own in enumerate(assigned) if own == fold}
        rest = data.with_examples(example for index, example in enumerate(data.examples) if index not in held_out)
        started = perf_counter()
        model = train(expand_again(rest, config, seed), _for_fold(config, rest), seed=seed, progress=report)
        seconds = perf_counter() - started
        gate = _only_gate(model)
        scored = _outcomes(model, list(held_out.values()), outside, data.entity_types, bool(gate), report)
        size = _saved_size(model) if fold == 0 else 0
        return _Fold(dict(zip(held_out, scored, strict=True)), _extractors(model), seconds, size, gate)

    done = list(run_folds(run, folds, progress))
    ordered = [done[fold].outcomes[index] for index, fold in enumerate(assigned)]
    extractors = list(dict.fromkeys(name for fold in done for name in fold.extractors))
    gate = done[0].gate
    if gate and any(fold.gate != gate for fold in done):
        gate = gate._replace(threshold=None)
    seconds = median(fold.seconds for fold in done)
    return Evaluation(config.name, ordered, extractors, 0, folds, seconds, done[0].size, gate)


class _Fold(NamedTuple):
    outcomes: dict[int, Outcome]
    extractors: list[str]
    seconds: float
    size: int
    gate: GateSetting | None


def _for_fold(config: Config, data: TrainingData) -> Config:
    """A fold may lack a small intent that the config's calibration sample has."""
    if (live := config.calibration) is None:
        return config
    sample = load_data(live.sample, ReadOptions("test"))
    known = single_intents(data.intents).union(OUT_OF_SCOPE_INTENTS, live.out_of_scope)
    usable = sample.with_examples(example for example in sample.examples if known.issuperset(example.intents))
    return replace(config, calibration=replace(live, sample=usable))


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
    sentences = {key: example.intent for key, example in zip(fold_keys(data.examples), data.examples, strict=True)}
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


def _only_gate(model: Model) -> GateSetting | None:
    """None if a rejected message goes on to another classifier: that may be a language model, paid by the call."""
    if not has_last_word(model):
        return None
    [gate] = gates_of(model)
    return GateSetting(gate.id, gate.threshold_in_use())


def _outcomes(
    model: Model,
    examples: Sequence[Example],
    outside: Set[str],
    scored_types: Set[str],
    thresholds: bool,
    progress: Progress,
) -> list[Outcome]:
    probe = ThresholdProbe(model) if thresholds else None
    parser = probe.model if probe else model
    outcomes: dict[int, Outcome] = {}

    def score(batch: list[int], request: _Request) -> None:
        progress(f"Testing {len(outcomes):,} of {len(examples):,}")
        started = perf_counter()
        results = parser.parse_many([examples[index].text for index in batch], **request._asdict())
        seconds = perf_counter() - started if len(batch) == 1 else None
        others = probe.answers(results, **request._asdict()) if probe else [()] * len(batch)
        for index, result, answers in zip(batch, results, others, strict=True):
            outcome = Outcome.of(examples[index], result, outside, scored_types, seconds=seconds, by_threshold=answers)
            outcomes[index] = outcome

    problems = []
    waiting: dict[_Request, list[int]] = {}
    stride = max(1, len(examples) // _TIMED_SENTENCES)
    has_stages = False
    for index, example in enumerate(examples):
        request = _request(example)
        # A cascade's stages are timed on every sentence. The first of each request shows whether it is valid.
        if has_stages or index % stride == 0 or request not in waiting or len(example.text) > MAX_TEXT_LENGTH:
            try:
                score([index], request)
            except NlupipeError as error:
                problems += error.at(example.location)
                continue
            has_stages = has_stages or bool(outcomes[index].result.stage)
            waiting.setdefault(request, [])
        else:
            waiting[request].append(index)
    if problems:
        raise NlupipeError(problems)
    for request, indices in waiting.items():
        for start in range(0, len(indices), _BATCH_SIZE):
            score(indices[start : start + _BATCH_SIZE], request)
    return [outcomes[index] for index in range(len(examples))]


class _Request(NamedTuple):
    reference_time: str | None
    timezone: str | None


def _request(example: Example) -> _Request:
    """Its reference time and zone. Rasa's files have metadata for a whole intent, and for one example, which wins."""
    stated: dict[str, Any] = {}
    for metadata in (example.metadata, example.metadata.get("intent"), example.metadata.get("example")):
        stated.update(metadata if isinstance(metadata, dict) else {})
    moment, zone = stated.get("reference_time"), stated.get("timezone")
    return _Request(None if moment is None else str(moment), None if zone is None else str(zone))


def _quoted(names: Sequence[str]) -> str:
    return shortened_list((f"'{name}'" for name in names), _NAMES_SHOWN)
