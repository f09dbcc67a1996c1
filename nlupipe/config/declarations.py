"""What the data adds to a config."""

from dataclasses import replace

from nlupipe.config.checks import MODEL_KEYS
from nlupipe.config.loading import Config
from nlupipe.core.examples import TrainingData
from nlupipe.core.nesting import walk
from nlupipe.errors import Location
from nlupipe.io.located import with_locations


def with_declarations(config: Config, data: TrainingData) -> Config:
    """Adds what the data says of its language and entities, if a step reads it and the config is silent."""
    read = {key for step in walk(config.pipeline) for key in step.entity_keys} | MODEL_KEYS
    declared = {
        name: with_locations(stated, Location("the data"))
        for name, stated in data.declared_entities.items()
        if stated.keys() <= read
    }
    settings = replace(config.settings, entities=declared | config.settings.entities)
    if not config.states_language and len(set(data.languages)) == 1:
        settings = replace(settings, language=data.languages[0])
    return replace(config, settings=settings)
