"""From data and a config to a model."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import blake2b

from nlupipe.config import Config, ConfigSource, load_config
from nlupipe.config.checks import check_before_training
from nlupipe.core.examples import sentence_hash
from nlupipe.core.nesting import walk
from nlupipe.core.pipeline import Pipeline
from nlupipe.core.registry import Plugin
from nlupipe.core.training import Progress, Training
from nlupipe.data import DataSource, TrainingData, load_data
from nlupipe.errors import Location
from nlupipe.io.located import with_locations
from nlupipe.model.calibration import calibrated_as_configured, read_sample
from nlupipe.model.info import ModelInfo
from nlupipe.model.model import Model


def train(
    data: DataSource = "data",
    config: ConfigSource = "default",
    *,
    seed: int = 0,
    plugins: Iterable[Plugin] = (),
    progress: Progress = lambda status: None,
) -> Model:
    """Trains on files, folders or `TrainingData`. The same data, config and seed give the same answers."""
    config = load_config(config, plugins)
    data = load_data(data)
    config = _with_declarations(config, data)
    check_before_training(config, data)
    live = config.calibration
    sample = live and read_sample(live.sample, data.intents, live.out_of_scope)
    settings = replace(config.settings, seed=seed)
    pipeline = config.pipeline.fitted(Training.of(data, settings, progress))
    kinds = {type(step) for step in walk(pipeline)} - {Pipeline}
    origins = {kind: config.registry.origins.get(kind.__name__, kind.__module__) for kind in kinds}
    info = ModelInfo(
        config=config.name,
        language=settings.language,
        timezone=settings.timezone,
        seed=seed,
        intents=data.intents,
        entities=sorted(data.entity_types | settings.entities.keys()),
        annotated_entities=sorted(data.entity_types),
        examples=len(data.examples),
        fingerprint=_fingerprint(data),
        sentence_hashes=sorted({sentence_hash(example.text) for example in data.examples}),
        plugins=dict(sorted((kind.__name__, origin) for kind, origin in origins.items())),
    )
    model = Model(pipeline, info, [origin if origin.endswith(".py") else kind for kind, origin in origins.items()])
    return calibrated_as_configured(model, sample, live) if live and sample else model


def _with_declarations(config: Config, data: TrainingData) -> Config:
    """Adds what the data says of its language and entities, if a step reads it and the config is silent."""
    read = {key for step in walk(config.pipeline) for key in step.entity_keys}
    declared = {
        name: with_locations(stated, Location("the data"))
        for name, stated in data.declared_entities.items()
        if stated.keys() <= read
    }
    settings = replace(config.settings, entities=declared | config.settings.entities)
    if not config.states_language and len(set(data.languages)) == 1:
        settings = replace(settings, language=data.languages[0])
    return replace(config, settings=settings)


def _fingerprint(data: TrainingData) -> str:
    """Moving or renaming a file does not change it."""
    parts = [
        [(example.text, example.response_key or example.intent, example.entities) for example in data.examples],
        [(synonym.value, synonym.variants, *synonym.entities) for synonym in data.synonyms],
        [(regex.name, regex.pattern) for regex in data.regexes],
        [(lookup.name, lookup.entries) for lookup in data.lookups],
        data.responses,
        data.declared_entities,
    ]
    return blake2b(repr(parts).encode(errors="replace"), digest_size=16).hexdigest()
