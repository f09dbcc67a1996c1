"""Learns from the training examples where an entity's names stand, and which words are no names."""

from collections import defaultdict

from nlupipe import Training
from nlupipe.spans import token_range
from nlupipe_plugins.catalogs.dictionary import Dictionary
from nlupipe_plugins.catalogs.finding import NameFinder
from nlupipe_plugins.catalogs.index import Catalog
from nlupipe_plugins.catalogs.spelling import piece, words_of
from nlupipe_plugins.catalogs.usage import Usage, contexts_of
from nlupipe_plugins.catalogs.wording import Wording

# So many everyday names in the examples of one intent show that the catalogue lists things, such as milk and bread.
_THINGS_FROM = 3


def learn_usage(entity: str, catalog: Catalog, dictionary: Dictionary, training: Training) -> Usage:
    """From the entity's annotations or, where it has none, from the names that the catalogue finds."""
    usage = Usage(capitals_mark_names=training.settings.base_language == "en")
    usage.intents = training.facts.intents_by_entity.get(entity)
    finder = NameFinder(entity, catalog, Usage(), dictionary)
    everyday_names = defaultdict[str, set[str]](set)
    for example, message in training:
        wording = Wording(message)
        tokens, words = wording.tokens, wording.words
        if usage.intents is not None:
            spans = [token_range(tokens, span.start, span.end) for span in example.entities if span.entity == entity]
            names = spans
        else:
            hits = list(finder.exact_hits(wording))
            spans = [range(hit.first, hit.end) for hit in finder.find(wording)]
            names = spans + [range(hit.first, hit.end) for hit in hits if hit.found.spelling.islower()]
            everyday_names[example.intent].update(
                hit.found.spelling for hit in hits if finder.is_doubtful(hit, wording)
            )
        usage.bare_words.update(word for at, word in enumerate(words) if word and not any(at in own for own in names))
        for span in filter(None, spans):
            usage.contexts.update(contexts_of(tokens, span.start, span.stop))
            usage.words_before.update(words[span.start - 1 : span.start])
    if any(len(names) >= _THINGS_FROM for names in everyday_names.values()):
        sample = catalog.spellings[:: 1 + len(catalog.spellings) // 200]
        usage.lists_things = 2 * sum(all(map(dictionary.is_everyday, words_of(name))) for name in sample) > len(sample)
    return usage


def usage_of_annotations(training: Training) -> tuple[dict[str, Usage], set[str]]:
    """For the names that a request may bring: where each annotated entity stands, and the words outside all of them."""
    usage = {entity: Usage(intents) for entity, intents in training.facts.intents_by_entity.items()}
    bare_words = set[str]()
    for example, message in training if usage or training.settings.entities else ():
        words = [token.lower for token in message.tokens]
        for span in example.entities:
            if place := token_range(message.tokens, span.start, span.end):
                usage[span.entity].contexts.update(contexts_of(message.tokens, place.start, place.stop))
                words[place.start : place.stop] = [""] * len(place)
        bare_words.update(words)
    return usage, set(filter(None, map(piece, bare_words)))
