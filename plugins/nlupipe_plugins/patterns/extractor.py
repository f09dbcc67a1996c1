"""Makes entities of the regex and lookup matches that are named after one."""

from collections import Counter
from dataclasses import dataclass

from pydantic import Field

from nlupipe import Component, Match, Message, Training
from nlupipe.plugin import fold_case
from nlupipe.spans import token_range
from nlupipe_plugins.catalogs.dictionary import dictionary_of


@dataclass
class Extracted:
    """The entities that a regex or a lookup extracts."""

    entities: set[str]
    lookalikes: dict[str, dict[str, str]]
    """For each entity, the everyday words that its lookup lists as names or codes, with that spelling."""


class PatternExtractor(Component[Extracted]):
    """Extracts each regex and lookup that is named after an annotated or declared entity, where no tagger has."""

    requires = {"tokens", "matches"}
    uses = {"entities"}
    provides = {"entities"}
    fit_reads = {"tokens"}

    use_lookup_tables: bool = Field(default=True, description="Whether lookups extract. They stay features.")
    use_regexes: bool = Field(default=True, description="Whether regexes extract. They stay features.")

    def fit(self, training: Training) -> Extracted:
        # A lookup table that serves as a catalogue is left to the resolver, which knows an everyday word from a name.
        catalogued = {name for name, own in training.settings.entities.items() if own.get("catalog") == "lookup"}
        lookups = {item.name for item in training.data.lookups} - catalogued
        named = lookups | {item.name for item in training.data.regexes}
        entities = named & (training.data.entity_types | training.settings.entities.keys())
        return Extracted(entities, _lookalikes(training, entities))

    @property
    def idle(self) -> bool:
        return not self.state.entities

    def process(self, message: Message) -> None:
        text, tokens = message.text, message.tokens
        used = {"regex": self.use_regexes, "lookup": self.use_lookup_tables}
        for match in message.matches:
            if not used.get(match.source) or match.label not in self.state.entities or self._is_a_word(match, message):
                continue
            start = match.end - len(text[match.start : match.end].lstrip())
            end = match.start + len(text[match.start : match.end].rstrip())
            covered = token_range(tokens, start, end)
            # Five digits out of a longer number are no postcode.
            if covered and (tokens[covered[0]].start, tokens[covered[-1]].end) == (start, end):
                entity = message.add_entity(match.label, start, end, extractor=self.id)
                entity.by_rule = True

    def _is_a_word(self, match: Match, message: Message) -> bool:
        """Whether "in" is the word and not the state IN. The tagger may still find it from its context."""
        said = message.text[match.start : match.end]
        listed = self.state.lookalikes.get(match.label, {}).get(fold_case(said))
        if listed is None or match.source != "lookup" or len(message.tokens) == 1:
            return False
        return said != listed or (match.start == 0 and not listed.isupper())


def _lookalikes(training: Training, entities: set[str]) -> dict[str, dict[str, str]]:
    """The entries that are everyday words, and are codes in capitals or names that the examples mostly leave bare."""
    capitalised = [
        (lookup.name, entry)
        for lookup in training.data.lookups
        if lookup.name in entities
        for entry in lookup.entries
        if entry.isalpha() and entry[0].isupper()
    ]
    if not capitalised:
        return {}
    annotated = Counter[str]()  # How much more often each word is annotated than bare.
    for example, message in training:
        for token in message.tokens:
            annotated[token.lower] += (
                1 if any(span.start <= token.start < span.end for span in example.entities) else -1
            )
    doubtful = [
        (entity, entry, word)
        for entity, entry in capitalised
        if annotated[word := fold_case(entry)] < 0 or (entry.isupper() and not annotated[word])
    ]
    found: dict[str, dict[str, str]] = {}
    for entity, entry, word in doubtful:
        if dictionary_of(training.settings.base_language).is_everyday(word):
            found.setdefault(entity, {})[word] = entry
    return found
