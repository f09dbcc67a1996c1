"""Finds the data's regexes and lookup entries in a text."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from time import thread_time
from typing import TYPE_CHECKING

from pydantic import Field

from nlupipe import Component, Location, Match, Message, NlupipeError, Problem, Settings, Training, TrainingData
from nlupipe.data import Regex, Synonym
from nlupipe.plugin import fold_case, portable
from nlupipe_plugins.shared.phrases import Phrases

if TYPE_CHECKING:
    import regex

MAX_REGEX_SECONDS = 0.25
MAX_REGEX_REPEATS = 100_000


@dataclass
class Patterns:
    """The regexes and lookups of the data."""

    regexes: list[tuple[str, str, str]]
    """Name, pattern and where it stands."""
    lookups: Phrases
    groups: dict[str, int] = field(default_factory=dict)
    """For a pattern whose annotations mark only one of its groups, as the digits of "#(\\d+)", that group."""


class PatternMatcher(Component[Patterns]):
    """Marks where the data's regexes and lookup entries occur, as features for classifiers and taggers."""

    requires = {"tokens"}
    provides = {"matches"}

    case_sensitive: bool = Field(default=False, description="Whether regexes mind letter case. Lookups never do.")

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        for item in data.regexes:
            try:
                self._compile(item.pattern)
            except Exception as error:  # The regex library raises several kinds for a bad pattern.
                yield Problem(f"the regex '{item.pattern:.80}' of '{item.name}' is broken: {error}.", item.location)

    def fit(self, training: Training) -> Patterns:
        regexes = [(item.name, item.pattern, portable(str(item.location or ""))) for item in training.data.regexes]
        groups = {
            item.pattern: group for item in training.data.regexes if (group := self._marked_group(item, training))
        }
        return Patterns(regexes, Phrases.of(_lookup_entries(training.data), training), groups)

    def _marked_group(self, item: Regex, training: Training) -> int:
        """The group of the pattern that the annotations of its name most often are. 0 is the whole match."""
        pattern, votes = self._compile(item.pattern), Counter({0: 0})
        for example in training.examples if pattern.groups else ():
            if marked := {(span.start, span.end) for span in example.entities if span.entity == item.name}:
                with suppress(TimeoutError):  # Parsing reports it.
                    for found in _find_in_time(pattern, example.text):
                        votes.update(group for group, span in enumerate(found.regs) if span in marked)
        return max(sorted(votes), key=votes.__getitem__)

    @property
    def idle(self) -> bool:
        return not self.state.regexes and not self.state.lookups.labels

    def finds_undeclared(self) -> list[str]:
        """A reply that is wholly a match fills an expected entity of its name."""
        return [*self.state.lookups.labels, *(name for name, _, _ in self.state.regexes)]

    def process(self, message: Message) -> None:
        for name, start, end in self.state.lookups.find(message.tokens):
            message.matches.append(Match(start, end, name, "lookup"))
        for (name, source, place), pattern in zip(self.state.regexes, self._compiled, strict=True):
            try:
                spans = [found.span(self.state.groups.get(source, 0)) for found in _find_in_time(pattern, message.text)]
            except TimeoutError as error:
                raise NlupipeError(
                    f"the regex '{source:.80}' of '{name}' takes over {MAX_REGEX_SECONDS} s on a text, because it "
                    "backtracks. Rewrite it with no repeat inside a repeat, such as (a+)+.",
                    Location(place) if place else None,
                ) from error
            message.matches += [Match(start, end, name, "regex") for start, end in spans if start < end]

    @cached_property
    def _compiled(self) -> list["regex.Pattern[str]"]:
        return [self._compile(pattern) for _, pattern, _ in self.state.regexes]

    def _compile(self, pattern: str) -> "regex.Pattern[str]":
        import regex

        # The library unrolls a counted repeat, so nested ones would fill the memory.
        on_groups, on_signs = (regex.findall(rf"(?{kind}\))\{{(\d+)", pattern) for kind in ("<=", "<!"))
        if prod(int(count) or 1 for count in on_groups) * max(map(int, on_signs), default=1) > MAX_REGEX_REPEATS:
            raise ValueError(f"its counted repeats multiply to over {MAX_REGEX_REPEATS:,}")
        return regex.compile(pattern, 0 if self.case_sensitive else regex.IGNORECASE)


def _lookup_entries(data: TrainingData) -> list[tuple[str, str]]:
    """Each lookup's entries, with the synonyms that stand for one of them."""
    entries = [(lookup.name, entry) for lookup in data.lookups for entry in lookup.entries]
    synonyms = defaultdict[str, list[Synonym]](list)
    for synonym in data.synonyms:
        synonyms[fold_case(synonym.value)].append(synonym)
    return entries + [
        (name, variant)
        for name, entry in (entries if synonyms else ())
        for synonym in synonyms.get(fold_case(entry), ())
        if name in (synonym.entities or [name])
        for variant in synonym.variants
    ]


def _find_in_time(pattern: "regex.Pattern[str]", text: str) -> list["regex.Match[str]"]:
    """Raises TimeoutError only once this thread itself has computed for the limit.

    The library's clock also counts the other threads' time and, on Windows, all time spent waiting.
    """
    timeout = MAX_REGEX_SECONDS
    while True:
        started = thread_time()
        try:
            return list(pattern.finditer(text, timeout=timeout, concurrent=False))
        except TimeoutError:
            if thread_time() - started >= MAX_REGEX_SECONDS:
                raise
            timeout *= 2
