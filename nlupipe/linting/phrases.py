"""The rules that look for phrases in the examples: text left bare, and lookups that nothing uses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import TypeAlias

import regex

from nlupipe.core.examples import fold_case
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.data import Example, TrainingData
from nlupipe.errors import suggest
from nlupipe.linting.findings import Finding, at, quoted

Phrase: TypeAlias = tuple[str, ...]

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_WORD = regex.compile(rf"[\w--[{_UNSPACED}]]+|\S", regex.V1)
_LONGEST_PHRASE = 12
_HABIT = 3


def unannotated_phrases(data: TrainingData) -> Iterator[Finding]:
    """A phrase that is bare more often than annotated is an everyday word, such as "one" or "play"."""
    annotated: dict[Phrase, list[tuple[str, Example]]] = defaultdict(list)
    for example in data.examples:
        for annotation in example.entities:
            annotated[_phrase(example.text[annotation.start : annotation.end])].append((annotation.entity, example))
    inside = [example for example in data.examples if example.intent not in OUT_OF_SCOPE_INTENTS]
    bare = [
        (phrase, example, example.text[start:end])
        for phrase, example, start, end in _occurrences(annotated.keys(), inside)
        if not any(annotation.start < end and start < annotation.end for annotation in example.entities)
    ]
    balance = Counter[tuple[Phrase, str | None]]()
    for phrase, uses in annotated.items():
        balance.update((phrase, intent) for _, example in uses for intent in (None, example.intent))
    annotated_under = set(balance)
    balance.subtract((phrase, intent) for phrase, example, _ in bare for intent in (None, example.intent))
    slots = {(example.intent, entity) for uses in annotated.values() for entity, example in uses}
    types = {phrase: {entity for entity, _ in uses} for phrase, uses in annotated.items()}
    for phrase, example, text in bare:
        # Whoever annotated the rest of the sentence passed over an entity that its intent has no use for.
        if example.entities and not any((example.intent, entity) in slots for entity in types[phrase]):
            continue
        scope = example.intent if (phrase, example.intent) in annotated_under else None
        # An intent that leaves a phrase bare time and again, and never annotates it, means something else by it.
        if balance[phrase, scope] >= 0 and balance[phrase, example.intent] > -_HABIT:
            entity, other = next(use for use in annotated[phrase] if scope in (None, use[1].intent))
            message = (
                f"{quoted(text)} is bare in {quoted(example.text)}, but annotated as '{entity}' {at(other.location)}. "
                "Annotate it here too if it means the same."
            )
            yield Finding("unannotated", message, example.location)


def unused_lookups(data: TrainingData, declared_entities: Set[str]) -> Iterator[Finding]:
    """A lookup extracts if it is named after an entity, and is a feature if some example holds one of its entries."""
    entities = data.entity_types | declared_entities
    entries: dict[str, set[Phrase]] = defaultdict(set)
    for lookup in data.lookups:
        if lookup.name not in entities:
            entries[lookup.name].update(map(_phrase, lookup.entries))
    found = {phrase for phrase, *_ in _occurrences(set().union(*entries.values()), data.examples)}
    for lookup in data.lookups:
        if lookup.name in entries and found.isdisjoint(entries.pop(lookup.name)):
            hint = suggest(lookup.name, entities)
            message = (
                f"the lookup '{lookup.name}' is unused: no entity has its name, and no example holds one of its "
                f"entries. {hint if hint.startswith('Did') else 'Annotate some of them, or remove it.'}"
            )
            yield Finding("unused-lookup", message, lookup.location)


def _phrase(text: str) -> Phrase:
    return tuple(map(fold_case, _WORD.findall(text)))


def _occurrences(phrases: Set[Phrase], examples: Iterable[Example]) -> Iterator[tuple[Phrase, Example, int, int]]:
    """The longest of `phrases` at each word of each example, with its offsets."""
    beginnings = {phrase[:length] for phrase in phrases for length in range(1, min(len(phrase), _LONGEST_PHRASE) + 1)}
    for example in examples if phrases else ():
        spans = [word.span() for word in _WORD.finditer(example.text)]
        words = _phrase(example.text)
        covered = 0
        for first in range(len(words)):
            last, longest = first + 1, 0
            while last <= len(words) and words[first:last] in beginnings:
                longest = last if words[first:last] in phrases else longest
                last += 1
            if longest > covered:
                covered = longest
                yield words[first:longest], example, spans[first][0], spans[longest - 1][1]
