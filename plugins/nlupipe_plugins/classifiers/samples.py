"""Training samples that a bot's data implies, beside its examples."""

from random import Random

from nlupipe import Training
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS, label_words, sentence_key

_VALUES_AN_ENTITY = 8


def intent_names(training: Training) -> list[tuple[str, str]]:
    """The words of each intent's name, with that intent."""
    return [(label_words(intent), intent) for intent in training.data.intents if intent not in OUT_OF_SCOPE_INTENTS]


def bare_values(training: Training) -> list[tuple[str, str]]:
    """Some values of each entity, said by themselves, if one intent such as `inform` is for just that."""
    bare = training.facts.bare_values
    general = [intent for intent, entities in bare.items() if len(entities) > 1]
    if len(general) != 1:
        return []
    random, said = Random(training.settings.seed), {sentence_key(example.text) for example in training.examples}
    # A matcher marks the values of these. More samples would teach that any text full of them is a bare value.
    matched = {*training.settings.entities, *(lookup.name for lookup in training.data.lookups)}
    elsewhere = {entity for intent, entities in bare.items() if intent != general[0] for entity in entities}
    samples = []
    for entity in sorted(training.facts.values.keys() - matched - elsewhere):
        values = sorted(value for value in training.facts.values[entity] if sentence_key(value) not in said)
        samples += [(value, general[0]) for value in random.sample(values, min(len(values), _VALUES_AN_ENTITY))]
    return samples
