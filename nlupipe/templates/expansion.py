"""Makes a bounded number of examples of each template, spread over its choices and its entities' values."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from nlupipe.config import Config
from nlupipe.config.declarations import with_declarations
from nlupipe.core.examples import Annotation, Example, Template, TrainingData, fold_case, sentence_key
from nlupipe.core.nesting import walk
from nlupipe.core.protocols import OffersValues
from nlupipe.errors import NlupipeError, Problem, suggest
from nlupipe.templates.lines import entities_in, groups_of, parse_templates
from nlupipe.templates.syntax import Chain, Choice, Expression, Placeholder, nodes

_Item = TypeVar("_Item")
_Values = dict[str, list[Sequence[str]]]
"""For each entity, the values from each source apart, so that a long list does not hide a short one."""

# An intent's templates share this many examples, or as many as it has written ones.
_EXAMPLES_AN_INTENT = 36
_FEWEST, _USUAL, MAX_EXAMPLES_A_TEMPLATE = 4, 12, 30
_DRAWS_AN_EXAMPLE = 4


def expand_templates(data: TrainingData, config: Config, seed: int = 0) -> TrainingData:
    """The data with examples in place of its templates. Each such example knows its `template`.

    The config says which values an entity with a type or a catalogue has. Raises `NlupipeError` with the file, line and
    cause of every bad template.

        examples = expand_templates(load_data("data"), load_config("config.yml")).examples
    """
    if not data.templates:
        return data
    trees, values = _trees_and_values(data, config)
    problems = [
        Problem(_without_values(entity, data, config), template.location)
        for template, tree in trees.items()
        for entity in entities_in(tree)
        if not values[entity]
    ]
    if problems:
        raise NlupipeError(problems)
    return _expanded(data, trees, _Maker(values, Random(seed)))


def expand_again(part: TrainingData, config: Config, seed: int) -> TrainingData:
    """A part of expanded data, such as a fold, with its examples made anew: no value comes from the other parts."""
    templates = list(dict.fromkeys(example.template for example in part.examples if example.template))
    if not templates:
        return part
    data = replace(part, examples=[example for example in part.examples if not example.template], templates=templates)
    trees, values = _trees_and_values(data, config)
    usable = {template: tree for template, tree in trees.items() if all(map(values.get, entities_in(tree)))}
    return _expanded(data, usable, _Maker(values, Random(seed)))


def _expanded(data: TrainingData, trees: dict[Template, Expression], maker: "_Maker") -> TrainingData:
    written = Counter(example.response_key or example.intent for example in data.examples)
    sharing = Counter(template.label for template in trees)
    taken = {(example.intent, sentence_key(example.text)) for example in data.examples}
    made: list[Example] = []
    for template, tree in trees.items():
        share = max(_EXAMPLES_AN_INTENT, written[template.label]) // sharing[template.label]
        widest = max((len(node.items) for node in nodes(tree) if isinstance(node, Choice)), default=1)
        count = min(max(_FEWEST, min(share, _USUAL), widest), MAX_EXAMPLES_A_TEMPLATE)
        drawn = (maker.example(template, tree) for _ in range(count * _DRAWS_AN_EXAMPLE))
        own: list[Example] = []
        for example in drawn:
            # The first is kept in any case, since a step knows of a template only through its examples.
            key = example.intent, sentence_key(example.text)
            if example.text and (key not in taken or not own):
                own.append(example)
                taken.add(key)
            if len(own) == count:
                break
        made += own
    return replace(data, examples=[*data.examples, *made], templates=[])


def _trees_and_values(data: TrainingData, config: Config) -> tuple[dict[Template, Expression], _Values]:
    settings = with_declarations(config, data).settings
    trees = parse_templates(data.templates, data.expansion_rules, settings)
    steps = [step for step in walk(config.pipeline) if isinstance(step, OffersValues)]
    values: _Values = {}
    for entity in dict.fromkeys(entity for tree in trees.values() for entity in entities_in(tree)):
        offered = [step.sample_values(entity, data, settings) for step in steps]
        values[entity] = [own for own in (known_values(entity, data), *offered) if own]
    return trees, values


def known_values(entity: str, data: TrainingData, *, listed: bool = True) -> list[str]:
    """What the data shows of an entity: its annotated values, its lookups' entries if `listed`, and their synonyms."""
    annotated = [
        one.text[span.start : span.end] for one in data.examples for span in one.entities if span.entity == entity
    ]
    entries = [entry for lookup in data.lookups if lookup.name == entity for entry in lookup.entries]
    known = set(map(fold_case, (*annotated, *entries))) if data.synonyms else set()
    synonyms = [
        text
        for synonym in data.synonyms
        for texts in [(synonym.value, *synonym.variants)]
        if entity in synonym.entities or (not synonym.entities and not known.isdisjoint(map(fold_case, texts)))
        for text in synonym.variants
    ]
    return [text for text in dict.fromkeys((*annotated, *(entries if listed else ()), *synonyms)) if text.strip()]


def _without_values(entity: str, data: TrainingData, config: Config) -> str:
    declared = config.settings.entities
    if "parts" in declared.get(entity, ()):
        return f"{{{entity}}} is a composite. Write its parts, or a rule <{entity}> that holds them."
    known = {*data.entity_types, *(lookup.name for lookup in data.lookups), *declared} - {entity}
    hint = suggest(entity, known)
    return (
        f"{{{entity}}} has no values to make examples with. Give '{entity}' a type or a catalogue in the config, or a "
        f"lookup, or annotate it in an example.{f' {hint}' if hint.endswith('?') else ''}"
    )


class _Maker:
    """Deals choices and values like cards, so that each comes once before any comes twice."""

    def __init__(self, values: _Values, random: Random) -> None:
        self._values = values
        self._random = random
        self._decks: dict[Hashable, list[int]] = {}

    def example(self, template: Template, tree: Expression) -> Example:
        text, spans = "", []
        for piece, slot in self._pieces(tree):
            spaced = " ".join(f"<{piece}>".split())[1:-1]
            text += spaced.lstrip() if text[-1:] in ("", " ") else spaced
            if slot:
                spans.append((slot, len(text) - len(spaced), len(text)))
        groups = groups_of([slot for slot, _, _ in spans])
        entities = tuple(
            Annotation(slot.entity, start, end, None, slot.role, group)
            for (slot, start, end), group in zip(spans, groups, strict=True)
        )
        return Example(text.rstrip(), template.intent, entities, template.response_key, {}, template.location, template)

    def _pieces(self, expression: Expression) -> Iterator[tuple[str, Placeholder | None]]:
        if isinstance(expression, Chain):
            for item in expression.items:
                yield from self._pieces(item)
        elif isinstance(expression, Choice):
            yield from self._pieces(self._deal(expression, expression.items))
        elif isinstance(expression, Placeholder):
            source = self._deal(expression.entity, self._values[expression.entity])
            yield self._deal(id(source), source).strip(), expression
        else:
            yield expression, None

    def _deal(self, deck: Hashable, items: Sequence[_Item]) -> _Item:
        if not self._decks.get(deck):
            self._decks[deck] = self._random.sample(range(len(items)), len(items))
        return items[self._decks[deck].pop()]
