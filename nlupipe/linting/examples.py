"""The rules that count: repeated sentences, intents with too few, stray templates, and names that nearly match."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from nlupipe.core.examples import fold_case, sentence_key
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.data import Example, TrainingData
from nlupipe.errors import Location
from nlupipe.linting.findings import Finding, at, quoted

ENOUGH_SENTENCES = 5
_SHORTEST_MISTYPED_WORD = 4
_TEMPLATE_SYNTAX = re.compile(r"\(\w[\w ']*(?:\|[\w ']*)+\)|\{[^\W\d]\w*(?::\w+)?\}")


def duplicates(data: TrainingData) -> Iterator[Finding]:
    """Each sentence that its intent already has. With another response, it is a conflict."""

    def labels(example: Example) -> set[tuple[str, str, str | None, str | None]]:
        return {(sentence_key(example.text[a.start : a.end]), a.entity, a.role, a.group) for a in example.entities}

    first: dict[tuple[str, frozenset[str]], Example] = {}
    for example in data.examples:
        key = sentence_key(example.text), frozenset(example.intents)
        if key not in first:
            first[key] = example
            continue
        earlier, sentence = first[key], quoted(example.text)
        if example.response_key != earlier.response_key:
            message = (
                f"{sentence} is an example of '{example.response_key or example.intent}' here and of "
                f"'{earlier.response_key or earlier.intent}' {at(earlier.location)}. Keep it under one."
            )
            yield Finding("conflict", message, example.location)
        else:
            fix = (
                "Remove one." if labels(example) == labels(earlier) else "Their annotations differ: keep the right one."
            )
            yield Finding(
                "duplicate", f"{sentence} is a duplicate of the example {at(earlier.location)}. {fix}", example.location
            )


def starved_intents(data: TrainingData) -> Iterator[Finding]:
    """Each intent with too few different sentences to learn from."""
    sentences: dict[str, dict[str, Example]] = defaultdict(dict)
    for example in data.examples:
        for intent in example.intents:
            sentences[intent].setdefault(sentence_key(example.text), example)
    for intent, own in sentences.items():
        if intent and intent not in OUT_OF_SCOPE_INTENTS and len(own) < ENOUGH_SENTENCES:
            amount = "one sentence" if len(own) == 1 else f"{len(own)} sentences"
            message = (
                f"the intent '{intent}' has only {amount}. Give it at least {ENOUGH_SENTENCES}, worded differently."
            )
            yield Finding("starved", message, next(iter(own.values())).location)


def misplaced_templates(data: TrainingData) -> Iterator[Finding]:
    """Each example that is written as a template, and would be learnt with its brackets."""
    for example in data.examples:
        if found := _TEMPLATE_SYNTAX.search(example.text):
            message = f"{quoted(example.text)} is learnt with {found[0]} as text. Move it to 'templates'."
            yield Finding("template-syntax", message, example.location)


def similar_names(data: TrainingData) -> Iterator[Finding]:
    """Each intent, entity or role whose name looks like a typo of another."""
    annotations = [(annotation, example.location) for example in data.examples for annotation in example.entities]
    yield from _near_pairs("intent", ((name, one.location) for one in data.examples for name in one.intents))
    yield from _near_pairs("entity", ((annotation.entity, place) for annotation, place in annotations))
    yield from _near_pairs("role", ((annotation.role, place) for annotation, place in annotations))


def _near_pairs(kind: str, uses: Iterable[tuple[str | None, Location | None]]) -> Iterator[Finding]:
    """The rarer name of a pair is the one reported."""
    counts, places = Counter[str](), dict[str, Location | None]()
    for name, place in uses:
        if name:
            counts[name] += 1
            places.setdefault(name, place)
    names = [name for name, _ in counts.most_common()]
    bare = ["".join(_words(name)) for name in names]
    for index, name in enumerate(names):
        for _, distance, other in extract(bare[index], bare[:index], scorer=OSA.distance, score_cutoff=1, limit=None):
            if bare[index] and (distance == 0 or _is_typo(name, names[other])):
                message = (
                    f"the {kind} '{name}' is named almost like '{names[other]}' {at(places[names[other]])}. "
                    "If they are the same, spell them alike."
                )
                yield Finding("similar-names", message, places[name])
                break


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s_.-]+", fold_case(name))


def _is_typo(name: str, other: str) -> bool:
    """`step_1` and `step_2`, or `plan_a` and `plan_b`, differ on purpose."""
    differing = set(_words(name)) ^ set(_words(other))
    same_digits = re.findall(r"\d", name) == re.findall(r"\d", other)
    return same_digits and max(map(len, differing), default=0) >= _SHORTEST_MISTYPED_WORD
