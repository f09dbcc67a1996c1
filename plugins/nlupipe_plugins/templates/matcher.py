"""The step that gives a message the intent and entities of the template that it matches."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from nlupipe import Component, Intent, Match, Message, Training
from nlupipe.plugin import (
    Chain,
    Expression,
    entities_in,
    groups_of,
    known_values,
    parse_templates,
    put_first,
    text_hash,
)
from nlupipe_plugins.templates.automaton import Automaton, Searcher, letters_of
from nlupipe_plugins.values.steps.declared import TYPES

_MOST_TOKENS_IN_A_VALUE = 12
_MOST_LETTERS = 100


@dataclass
class Templates:
    """The templates' wording, and what else their slots take beside the matchers' finds."""

    automaton: Automaton
    values: dict[str, set[str]]
    """For each entity, the hashes of its annotated values and their synonyms."""
    glued: set[str]
    """The entities that may end within a word, as in `{item}[s]`. For these, `values` has the lookups too."""
    types: dict[str, str]
    language: str


class TemplateMatcher(Component[Templates]):
    """Gives a message that matches a template, word for word, that template's intent and entities."""

    requires = {"tokens"}
    uses = {"matches", "intent", "entities", "answer"}
    provides = {"intent", "entities"}
    fit_reads = frozenset()
    # Folds keep a template's examples together, so a held-out one has no template to match.
    predicts_in_fit = True

    def fit(self, training: Training) -> Templates:
        """Builds one automaton of the templates that the examples were made of."""
        settings, automaton = training.settings, Automaton()
        templates = [example.template for example in training.examples if example.template]
        trees = parse_templates(templates, training.data.expansion_rules, settings) if templates else {}
        for template, tree in trees.items():
            # A plain sentence is its own example, which ExactMatch knows without keeping its text.
            if not _is_plain(tree):
                automaton.add(tree, template.intent)
        entities = {entity for tree in trees.values() for entity in entities_in(tree)}
        glued = {
            span.entity
            for example in training.examples
            for span in example.entities
            if example.template and example.text[span.end : span.end + 1].isalnum()
        }
        values = {
            entity: {
                text_hash(letters_of(value)[0]) for value in known_values(entity, training.data, listed=entity in glued)
            }
            for entity in sorted(entities)
        }
        types = {name: own["type"] for name, own in settings.entities.items() if name in entities and "type" in own}
        return Templates(automaton, values, glued, types, settings.language)

    @property
    def idle(self) -> bool:
        """With no templates."""
        return not self.state.automaton.templates

    def process(self, message: Message) -> None:
        """Where templates that fit equally well disagree, what they disagree on is left to the other steps."""
        spans = _Spans(message, self.state)
        paths = self._searcher.best_paths(spans.letters, spans.values)
        if len({path.intent for path in paths}) != 1:
            return
        intent, letters, filled = paths[0]
        # A written example holds over a template, and so does the bot's question over a template of bare values.
        if (message.exact and message.intent != intent) or (message.is_answer and not letters):
            return
        message.ranking = put_first(Intent(intent, 1.0), message.ranking)
        message.intents = []
        message.exact = True
        if len(paths) == 1:
            message.entities = []
            for (slot, start, end), group in zip(filled, groups_of([own.slot for own in filled]), strict=True):
                message.add_entity(slot.entity, start, end, role=slot.role, group=group, extractor=self.id, fixed=True)

    @cached_property
    def _searcher(self) -> Searcher:
        return Searcher(self.state.automaton)


def _is_plain(expression: Expression) -> bool:
    return isinstance(expression, str) or (isinstance(expression, Chain) and all(map(_is_plain, expression.items)))


class _Spans:
    """The values that one message holds, by their places in its letters."""

    def __init__(self, message: Message, state: Templates) -> None:
        self._message, self._state = message, state
        self.letters, self._offsets = letters_of(message.text)
        self._hash = cache(text_hash)  # Each entity asks about the same runs of letters.
        self._is_typed: dict[tuple[str, int, int], bool] = {}
        self._found: dict[tuple[str, int], list[tuple[int, int, int, bool]]] = {}

    def values(self, entity: str, at: int, goes_on: Callable[[int], object]) -> Iterator[tuple[int, int, int]]:
        if (entity, at) not in self._found:
            self._found[entity, at] = list(self._candidates(entity, at))
        for following, start, end, is_known in self._found[entity, at]:
            # Reading a value is expensive, so it waits until the rest of the template is known to fit.
            if is_known or (goes_on(following) and self._reads_as(self._state.types[entity], start, end)):
                yield following, start, end

    def _candidates(self, entity: str, at: int) -> Iterator[tuple[int, int, int, bool]]:
        """Each with whether it is known to be a value. The others have yet to be read as the entity's type."""
        kind = self._state.types.get(entity)
        matched = {end: match for end, match in self._matches_at.get(at, ()) if match.label in (entity, kind)}
        yield from ((following, match.start, match.end, True) for following, match in matched.items())
        if at not in self._token_at:
            return
        first = self._token_at[at]
        start = self._message.tokens[first].start
        ends = self._token_ends[first : first + _MOST_TOKENS_IN_A_VALUE]
        for following in range(at + 1, min(ends[-1], at + _MOST_LETTERS) + 1) if entity in self._state.glued else ends:
            if following > at and following not in matched:
                is_known = self._hash(self.letters[at:following]) in self._state.values[entity]
                if is_known or kind in TYPES:
                    yield following, start, self._offsets[following - 1] + 1, is_known

    def _reads_as(self, kind: str, start: int, end: int) -> bool:
        """A matcher finds "from 3 to 5pm" whole, where a template may want "3" and "5pm"."""
        from nlupipe_plugins.values.grammar.finder import read
        from nlupipe_plugins.values.grammar.language import load_language

        if (kind, start, end) not in self._is_typed:
            found = read(self._message.text[start:end], load_language(self._state.language, [kind]), kind)
            self._is_typed[kind, start, end] = bool(found and (found.start, found.end) == (0, end - start))
        return self._is_typed[kind, start, end]

    def _place(self, offset: int) -> int:
        return bisect_left(self._offsets, offset)

    @cached_property
    def _matches_at(self) -> dict[int, list[tuple[int, Match]]]:
        """By the place where they start, each with the place after it."""
        found: dict[int, list[tuple[int, Match]]] = {}
        for match in self._message.matches:
            if (start := self._place(match.start)) < (end := self._place(match.end)):
                found.setdefault(start, []).append((end, match))
        return found

    @cached_property
    def _token_at(self) -> dict[int, int]:
        """Of the tokens that start at one place, the last: those before it are punctuation."""
        return {self._place(token.start): index for index, token in enumerate(self._message.tokens)}

    @cached_property
    def _token_ends(self) -> list[int]:
        return [self._place(token.end) for token in self._message.tokens]
