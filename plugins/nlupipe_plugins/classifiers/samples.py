"""Training samples that a bot's data implies, beside its examples."""

from random import Random

from nlupipe import Training
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS, OffersValues, label_words, sentence_key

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
    data, random = training.data, Random(training.settings.seed)
    offering = [step for step in training.earlier if isinstance(step, OffersValues)]
    said = {sentence_key(example.text) for example in training.examples}
    samples = []
    for entity in sorted({*training.facts.values, *training.settings.entities}):
        if any(entity in entities for intent, entities in bare.items() if intent != general[0]):
            continue
        offered = (value for step in offering for value in step.sample_values(entity, data, training.settings))
        values = sorted({*training.facts.values.get(entity, ()), *offered})
        values = [value for value in values if sentence_key(value) not in said]
        samples += [(value, general[0]) for value in random.sample(values, min(len(values), _VALUES_AN_ENTITY))]
    return samples
