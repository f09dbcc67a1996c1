"""The checks before training: wiring, entity declarations and data. All problems are listed at once."""

from collections.abc import Iterator

from nlupipe.config import Config
from nlupipe.core.examples import sentence_key
from nlupipe.core.nesting import walk
from nlupipe.data import Example, TrainingData
from nlupipe.errors import NlupipeError, Problem, suggest, warn
from nlupipe.limits import EXAMPLE_TOO_LONG, MAX_TEXT_LENGTH

MODEL_KEYS = frozenset({"list"})
"""The keys of the config's `entities:` that the model reads itself."""
_MAX_CONFLICT_WARNINGS = 10


def training_problems(config: Config, data: TrainingData) -> list[Problem]:
    """All that would stop training with this config and data."""
    problems = [*_wiring(config), *_unclaimed_entity_keys(config), *_unusable_examples(data)]
    for step in walk(config.pipeline):
        problems += [
            Problem(found.message, found.location or step.location) for found in step.check(data, config.settings)
        ]
    return list(dict.fromkeys(problems))


def check_before_training(config: Config, data: TrainingData) -> None:
    """Raises the `training_problems`, and warns of sentences that stand under two intents."""
    if problems := training_problems(config, data):
        raise NlupipeError(problems)
    conflicts = list(conflicting_examples(data))
    for problem in conflicts[:_MAX_CONFLICT_WARNINGS]:
        warn(*problem)
    if len(conflicts) > _MAX_CONFLICT_WARNINGS:
        more = len(conflicts) - _MAX_CONFLICT_WARNINGS
        warn(f"{more} more sentences stand under two intents. 'nlupipe data validate' lists them all.")


def conflicting_examples(data: TrainingData) -> Iterator[Problem]:
    """Each sentence that an earlier example has under another intent."""
    first: dict[str, Example] = {}
    for example in data.examples:
        if not example.intent:
            continue
        earlier = first.setdefault(sentence_key(example.text), example)
        if set(earlier.intents) != set(example.intents):
            place = f" at {earlier.location}" if earlier.location else ""
            yield Problem(
                f"\"{example.text}\" is an example of '{example.intent}' here and of '{earlier.intent}'{place}. "
                "Keep it under one intent.",
                example.location,
            )


def _wiring(config: Config) -> Iterator[Problem]:
    available: set[str] = set()
    for step in config.pipeline.steps:
        for part in sorted(step.inputs() - available):
            providers = [
                name for name, kind in config.registry.components.items() if part in kind.provides - kind.requires
            ]
            fix = (
                f"Put one of these before it: {', '.join(providers)}." if providers else "No installed component does."
            )
            yield Problem(f"{step.id} requires '{part}', which no earlier step provides. {fix}", step.location)
        available |= step.outputs()
    if not config.pipeline.steps:
        yield Problem(f"{config.name} has no steps. List some under 'pipeline', or write 'extends: default'.")


def _unclaimed_entity_keys(config: Config) -> Iterator[Problem]:
    claimed = {key for step in walk(config.pipeline) for key in step.entity_keys} | MODEL_KEYS
    for name, declared in config.settings.entities.items():
        if not isinstance(declared.get("list", False), bool):
            yield Problem(f"'list' of '{name}' must be true or false.", declared.locate("list"))
        for key in declared:
            if key not in claimed:
                readers = [other for other, kind in config.registry.components.items() if key in kind.entity_keys]
                fix = f"Add {' and '.join(readers)} to the pipeline." if readers else suggest(key, claimed)
                yield Problem(f"no step reads the key '{key}' of the entity '{name}'. {fix}", declared.locate(key))


def _unusable_examples(data: TrainingData) -> Iterator[Problem]:
    if not data.examples:
        yield Problem("the data holds no examples. Name training files with -u, or start with 'nlupipe init'.")
    for example in data.examples:
        if len(example.text) > MAX_TEXT_LENGTH:
            yield Problem(EXAMPLE_TOO_LONG, example.location)
        for annotation in example.entities:
            if cause := annotation.misplacement(example.text):
                yield Problem(cause, example.location)
