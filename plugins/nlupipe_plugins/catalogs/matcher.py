"""The step that owns the catalogues."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Self

from nlupipe import Component, Match, Message, NlupipeError, Problem, Settings, Training, TrainingData
from nlupipe.plugin import CatalogEntry, LocatedDict, warn
from nlupipe_plugins.catalogs.dictionary import Dictionary, dictionary_of
from nlupipe_plugins.catalogs.finding import NameFinder, longest
from nlupipe_plugins.catalogs.index import Catalog
from nlupipe_plugins.catalogs.learning import learn_usage, usage_of_annotations
from nlupipe_plugins.catalogs.reading import entries_in_data, read_catalog
from nlupipe_plugins.catalogs.requests import request_catalog
from nlupipe_plugins.catalogs.usage import Usage
from nlupipe_plugins.catalogs.wording import Wording

SOURCE = "catalog"
_FROM_DATA = "lookup"


@dataclass
class Catalogs:
    """The catalogues, and what the examples show of each."""

    by_entity: dict[str, Catalog]
    usage: dict[str, Usage]
    dictionary: Dictionary
    language: str
    annotated: dict[str, Usage]
    """For a request's names of an entity with no catalogue of its own. So is `bare_words`."""
    bare_words: set[str]


class CatalogMatcher(Component[Catalogs]):
    """Marks the names of the config's and the request's catalogues, misspelt ones too, as features for later steps."""

    requires = {"tokens"}
    uses = {"matches"}
    provides = {"matches", "catalogs"}
    entity_keys = {"catalog"}
    reads_request_catalogs = True

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        for entity, declared in declared_catalogs(settings).items():
            try:
                _entries(entity, declared, data)
            except NlupipeError as error:
                yield from error.at(declared.locate("catalog"))

    def fit(self, training: Training) -> Catalogs:
        catalogs = {
            entity: Catalog.of(_entries(entity, declared, training.data))
            for entity, declared in declared_catalogs(training.settings).items()
        }
        undeclared = training.data.entity_types - training.settings.entities.keys()
        for entity in sorted(catalogs.keys() - training.data.entity_types):
            if alike := get_close_matches(entity, undeclared, n=1, cutoff=0.85):
                warn(
                    f"the catalogue is for '{entity}', but the examples annotate '{alike[0]}', which gets no ids. "
                    "If they are one entity, spell them alike.",
                    training.settings.entities[entity].locate("catalog"),
                )
        dictionary = dictionary_of(training.settings.base_language) if catalogs else Dictionary(b"")
        usage = {entity: learn_usage(entity, own, dictionary, training) for entity, own in catalogs.items()}
        return Catalogs(catalogs, usage, dictionary, training.settings.base_language, *usage_of_annotations(training))

    def sample_values(self, entity: str, data: TrainingData, settings: Settings) -> list[str]:
        """The names and aliases in the entity's catalogue, for templates."""
        declared = declared_catalogs(settings).get(entity)
        try:
            entries = _entries(entity, declared, data) if declared else []
        except NlupipeError as error:
            raise NlupipeError(error.at(declared.locate("catalog") if declared else None)) from error
        return [name for entry in entries for name in (entry.name, *entry.aliases[:1])]

    def with_catalog(self, entity: str, path: Path) -> Self:
        """A fitted copy that takes the entity's names from that file."""
        if entity not in self.state.by_entity:
            return self
        catalogs = self.state.by_entity | {entity: Catalog.of(read_catalog(path))}
        return self.with_state(replace(self.state, by_entity=catalogs))

    @property
    def idle(self) -> bool:
        return not self.state.by_entity

    def process(self, message: Message) -> None:
        message.catalogs = self._finders
        if brought := message.context.catalogs:
            message.catalogs = self._finders | {
                entity: [self._request_finder(entity, entries), *self._finders.get(entity, ())]
                for entity, entries in brought.items()
            }
        for entity, finders in message.catalogs.items():
            wording = Wording(message)
            for first, end, found in longest([hit for finder in finders for hit in finder.find(wording)]):
                start, stop = wording.tokens[first].start, wording.tokens[end - 1].end
                message.matches.append(Match(start, stop, entity, SOURCE, found))

    def _request_finder(self, entity: str, entries: Sequence[CatalogEntry]) -> NameFinder:
        state = self.state
        usage = state.usage.get(entity) or replace(state.annotated.get(entity, Usage()), bare_words=state.bare_words)
        dictionary = state.dictionary if state.by_entity else dictionary_of(state.language)
        return NameFinder(entity, request_catalog(entries), replace(usage, is_personal=True), dictionary)

    @cached_property
    def _finders(self) -> dict[str, list[NameFinder]]:
        state = self.state
        return {
            name: [NameFinder(name, own, state.usage[name], state.dictionary)] for name, own in state.by_entity.items()
        }


def declared_catalogs(settings: Settings) -> dict[str, LocatedDict]:
    """The declarations of the entities that have a catalogue."""
    return {entity: declared for entity, declared in settings.entities.items() if "catalog" in declared}


def _entries(entity: str, declared: LocatedDict, data: TrainingData) -> list[CatalogEntry]:
    source = declared["catalog"]
    if "type" in declared:
        raise NlupipeError(f"the entity '{entity}' has both a 'type' and a 'catalog'. Keep one.")
    if not isinstance(source, str | Path):
        raise NlupipeError(
            f"'catalog' of '{entity}' must name a file, as in cities.csv, or be '{_FROM_DATA}' for its lookup table."
        )
    if source == _FROM_DATA:
        return entries_in_data(entity, data)
    path = Path(declared.locate("catalog").file).parent / source
    if not path.is_file():
        raise NlupipeError(
            f"the catalogue of '{entity}' is missing: there is no file {path}. Paths start at this config."
        )
    return read_catalog(path)
