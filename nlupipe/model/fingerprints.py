"""Hashes of what a model is trained on. Moving or renaming a file changes none of them."""

import os
from hashlib import blake2b
from pathlib import Path

from nlupipe.config import Config
from nlupipe.data import TrainingData
from nlupipe.io.files import reading
from nlupipe.io.located import LocatedDict
from nlupipe.version import __version__


def data_fingerprint(data: TrainingData) -> str:
    """Of the examples, and all that stands beside them in the data."""
    parts = [
        [(example.text, example.response_key or example.intent, example.entities) for example in data.examples],
        [(synonym.value, synonym.variants, *synonym.entities) for synonym in data.synonyms],
        [(regex.name, regex.pattern) for regex in data.regexes],
        [(lookup.name, lookup.entries) for lookup in data.lookups],
        data.responses,
        data.declared_entities,
    ]
    if templates := sorted({example.template.text for example in data.examples if example.template}):
        parts.append([templates, {name: rule.text for name, rule in data.expansion_rules.items()}])
    return _hash(parts)


def training_fingerprint(config: Config, data: TrainingData, seed: int) -> str:
    """Of the data, the config with its catalogues, the seed and nlupipe's version."""
    entities = {name: {key: _content(own, key) for key in own} for name, own in config.settings.entities.items()}
    settings = [config.settings.language, config.settings.timezone, entities, bool(config.calibration)]
    domain = [data.domain_intents, data.domain_entities, data.free_text_intents]
    return _hash([__version__, seed, config.pipeline.model_dump(mode="json"), settings, data_fingerprint(data), domain])


def _content(declaration: LocatedDict, key: str) -> object:
    """The value or, where it names a file, a hash of that file."""
    value = declaration[key]
    if isinstance(value, str) and os.path.isfile(path := Path(declaration.locate(key).file).parent / value):
        with reading(path):
            return blake2b(path.read_bytes()).hexdigest()
    return value


def _hash(parts: object) -> str:
    return blake2b(repr(parts).encode(errors="replace"), digest_size=16).hexdigest()
