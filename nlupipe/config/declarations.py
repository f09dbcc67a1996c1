"""What the data adds to a config."""

from dataclasses import replace
from typing import Any

from nlupipe.config.checks import MODEL_KEYS
from nlupipe.config.loading import Config
from nlupipe.core.examples import TrainingData, single_intents
from nlupipe.core.facts import Facts
from nlupipe.core.nesting import walk
from nlupipe.errors import Location
from nlupipe.io.located import with_locations


def with_declarations(config: Config, data: TrainingData) -> Config:
    """Adds what the data says of its language and entities, if a step reads it and the config is silent."""
    read = {key for step in walk(config.pipeline) for key in step.entity_keys} | MODEL_KEYS
    declared = {
        name: with_locations({key: stated[key] for key in stated if key in read}, Location("the data"))
        for name, stated in _fitting_the_examples(data).items()
        if not stated or not read.isdisjoint(stated)
    }
    settings = replace(config.settings, entities=declared | config.settings.entities)
    if not config.states_language and len(set(data.languages)) == 1:
        settings = replace(settings, language=data.languages[0])
    return replace(config, settings=settings)


def _fitting_the_examples(data: TrainingData) -> dict[str, dict[str, Any]]:
    """An export's word need not be true of a fold of it, or of it together with other files."""
    declared = {name: dict(stated) for name, stated in data.declared_entities.items()}
    if not declared:
        return {}
    known, shown = single_intents(data.intents), Facts(data.examples, ()).intents_by_entity
    for name, stated in list(declared.items()):
        if isinstance(stated.get("intents"), list):
            stated["intents"] = sorted(known & {*map(str, stated["intents"]), *shown.get(name, ())})
        for part in stated["parts"] if isinstance(stated.get("parts"), list) else ():
            declared.setdefault(str(part), {})
    return declared
