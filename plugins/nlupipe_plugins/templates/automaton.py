"""Templates as one automaton over a text's letters, and the search for a path through it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from nlupipe.plugin import Chain, Choice, Expression, Placeholder

# Spaces and punctuation count for nothing, but for the signs of a number: -1.5 is not 15.
_SIGNIFICANT = re.compile(r"""(?<=\d)[.,:-](?=\d)|(?<!\w)[.-](?=\d)|[^\s.,;:!?¿¡'"’‘ʼ“”„«»…()\[\]\-–—、。，！？؟،।]""")
_LONGEST_PATH = 150


def letters_of(text: str) -> tuple[str, list[int]]:
    """The text as templates compare it, and for each of its characters the offset of the one that it came from."""
    if text.isascii():
        found = list(_SIGNIFICANT.finditer(text.lower()))
        return "".join([sign[0] for sign in found]), [sign.start() for sign in found]
    folded = [(letter, sign.start()) for sign in _SIGNIFICANT.finditer(text) for letter in _folded(sign[0])]
    return "".join(letter for letter, _ in folded), [offset for _, offset in folded]


@lru_cache(maxsize=4096)
def _folded(sign: str) -> str:
    return "i" if sign == "İ" else unicodedata.normalize("NFKD", sign.casefold())


@dataclass
class Automaton:
    """States are numbered. An edge reads a word, nothing at all, or a value of a slot."""

    edges: list[list[tuple[str | Placeholder, int]]] = field(default_factory=list)
    templates: list[tuple[int, int, str]] = field(default_factory=list)
    """The first state, the last state and the intent of each."""

    def add(self, expression: Expression, intent: str) -> None:
        """Takes in one more template."""
        start = self._state()
        self.templates.append((start, self._edge(self._follow(start, expression), ""), intent))

    def _follow(self, state: int, expression: Expression) -> int:
        if isinstance(expression, Choice):
            ends = [self._follow(state, item) for item in expression.items]
            joined = self._state()
            for end in ends:
                self.edges[end].append(("", joined))
            return joined
        if isinstance(expression, Placeholder):
            return self._edge(state, expression)
        if isinstance(expression, Chain):
            for item in expression.items:
                state = self._follow(state, item)
        else:
            for word in expression.split():
                state = self._edge(state, letters_of(word)[0])
        return state

    def _edge(self, state: int, label: str | Placeholder) -> int:
        self.edges[state].append((label, target := self._state()))
        return target

    def _state(self) -> int:
        self.edges.append([])
        return len(self.edges) - 1


class Filled(NamedTuple):
    """A slot, and the span of the text that fills it."""

    slot: Placeholder
    start: int
    end: int


class Path(NamedTuple):
    """One way in which a template reads the text."""

    intent: str
    letters: int = 0
    """How many of the text's letters the template spells out."""
    slots: tuple[Filled, ...] = ()


Values = Callable[[str, int, Callable[[int], object]], Iterable[tuple[int, int, int]]]
"""For an entity and a place in the letters, the values that start there: the place after each, and its span.

It need give only those after which the rest can be read, which its third argument tells.
"""


class _Moves(NamedTuple):
    words: dict[str, list[tuple[str, int]]]
    """By their first letter."""
    slots: list[tuple[Placeholder, int]]
    intents: list[str]
    """Of the templates that may end here."""


class Searcher:
    """Reads texts with an automaton. Each state and place is tried once, so no template can backtrack."""

    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self._intents = {end: intent for _, end, intent in automaton.templates}
        self._start = self._gather([start for start, _, _ in automaton.templates])
        self._moves: dict[int, _Moves] = {}

    def best_paths(self, letters: str, values: Values) -> list[Path]:
        """The readings of all the letters that spell out the most of them, with the fewest slots."""
        known: dict[tuple[int, int], list[Path]] = {}

        def after(state: int, at: int, depth: int) -> list[Path]:
            if (state, at) not in known:
                if state not in self._moves:
                    self._moves[state] = self._gather([state])
                known[state, at] = _best(paths(self._moves[state], at, depth + 1)) if depth < _LONGEST_PATH else []
            return known[state, at]

        def paths(moves: _Moves, at: int, depth: int) -> list[Path]:
            if at == len(letters):
                return [Path(intent) for intent in moves.intents]
            found = []
            for word, target in moves.words.get(letters[at], ()):
                if letters.startswith(word, at):
                    found += [
                        path._replace(letters=path.letters + len(word)) for path in after(target, at + len(word), depth)
                    ]
            for slot, target in moves.slots:
                for following, start, end in values(slot.entity, at, partial(after, target, depth=depth)):
                    filled = Filled(slot, start, end)
                    found += [path._replace(slots=(filled, *path.slots)) for path in after(target, following, depth)]
            return found

        return _best(paths(self._start, 0, 0)) if letters else []

    def _gather(self, states: list[int]) -> _Moves:
        """All that can be read next from these states, past the edges that read nothing."""
        moves = _Moves(defaultdict(list), [], [])
        seen = set(states)
        for state in states:  # It grows as states are reached.
            if state in self._intents:
                moves.intents.append(self._intents[state])
            for label, target in self._automaton.edges[state]:
                if isinstance(label, Placeholder):
                    moves.slots.append((label, target))
                elif label:
                    moves.words[label[0]].append((label, target))
                elif target not in seen:
                    seen.add(target)
                    states.append(target)
        return moves


def _best(paths: list[Path]) -> list[Path]:
    """Of equally good ones, two for each intent are enough to tell that they disagree."""
    if len(paths) < 2:
        return paths
    top = max((path.letters, -len(path.slots)) for path in paths)
    kept = defaultdict[str, list[Path]](list)
    for path in paths:
        own = kept[path.intent]
        if (path.letters, -len(path.slots)) == top and len(own) < 2 and _spans(path) not in map(_spans, own):
            own.append(path)
    return [path for own in kept.values() for path in own]


def _spans(path: Path) -> list[tuple[str, str | None, int, int]]:
    return [(slot.entity, slot.role, start, end) for slot, start, end in path.slots]
