"""What a request says beside its text, checked and turned into a `Context`."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, TypeAlias, TypedDict

from nlupipe.core.message import CatalogEntry, Context, time_zone
from nlupipe.core.slot_values import PARSED_TYPES
from nlupipe.core.slots import SlotLayout
from nlupipe.errors import NlupipeError
from nlupipe.limits import MAX_NAME_LENGTH
from nlupipe.model.info import ModelInfo

MAX_REQUEST_NAMES = 10_000
_SHAPE = 'Write it as {"payee": ["Mum", {"id": "7", "name": "Brightwater Gym", "aliases": ["the gym"]}]}.'
_ENTRY_KEYS = {"id", "name", "aliases"}

Catalogs: TypeAlias = Mapping[str, Iterable[str | Mapping[str, Any]]]
"""For each entity, names or entries with a `name` and perhaps an `id`, `aliases` and columns of your own."""


class Request(TypedDict, total=False):
    """The keyword arguments that all ways to parse take."""

    reference_time: datetime | str | None
    """The moment from which "tomorrow" is counted, as a datetime or in ISO 8601. Now by default."""
    timezone: str | None
    """An IANA name such as `Europe/Berlin`. By default the config's, and else the machine's."""
    expected_intents: Iterable[str] | None
    """The intents that the bot has just asked for. They become likelier."""
    expected_entities: Iterable[str] | None
    """The entities that it has just asked for, as `city` or with a role as `city.to`. A bare reply fills one."""
    allowed_intents: Iterable[str] | None
    """A text with any other intent is rejected. By default, all are allowed."""
    catalogs: Catalogs | None
    """More names for some entities, for this request alone."""


def context_of(request: Request, info: ModelInfo) -> Context:
    """Raises `NlupipeError` for a value that cannot be used."""
    if unknown := request.keys() - Request.__optional_keys__:
        raise TypeError(f"parse got an unexpected keyword argument '{min(unknown)}'")
    zone, allowed = request.get("timezone") or info.timezone, request.get("allowed_intents")
    context = Context(_moment(request.get("reference_time")), time_zone(zone) if zone else None)
    if intents := request.get("expected_intents"):
        context.expected_intents = names_in(intents)
    if entities := request.get("expected_entities"):
        slots = [_entity_and_role(str(name), info) for name in sorted(names_in(entities), key=str)]
        context.expected_entities = frozenset(entity for entity, _ in slots)
        # Where two roles of one entity are asked for, a bare value may be either.
        roles = {entity: {role for own, role in slots if own == entity} for entity in context.expected_entities}
        context.expected_roles = {
            entity: role for entity, own in roles.items() if len(own) == 1 for role in own if role
        }
    if allowed is not None:
        context.allowed_intents = names_in(allowed)
    if catalogs := request.get("catalogs"):
        context.catalogs = _catalogs(catalogs, info.slots)
    return context


def names_in(names: Iterable[str] | None) -> frozenset[str]:
    """One name may stand for a list of it."""
    return frozenset([names] if isinstance(names, str) else names or ())


def _moment(stated: datetime | str | None) -> datetime | None:
    try:
        moment = datetime.fromisoformat(stated) if isinstance(stated, str) else stated
    except ValueError as error:
        problem = f"the reference time '{stated!s:.60}' is not ISO 8601. Write it as 2027-03-10T14:30:00+01:00."
        raise NlupipeError(problem) from error
    # Dates are counted from it in both directions, and must stay within the calendar.
    if isinstance(moment, datetime) and not 1000 <= moment.year <= 9000:
        raise NlupipeError(f"the reference time is in the year {moment.year}. Give one from 1000 to 9000.")
    return moment


def _entity_and_role(name: str, info: ModelInfo) -> tuple[str, str | None]:
    """An entity's own name may have a dot too."""
    entity, _, role = name.rpartition(".")
    return (entity, role) if name not in info.entities and entity in info.entities else (name, None)


def _catalogs(stated: Any, layout: SlotLayout) -> dict[str, list[CatalogEntry]]:
    if not isinstance(stated, Mapping):
        raise NlupipeError(f"'catalogs' must map entities to their names. {_SHAPE}")
    catalogs, count = {}, 0
    for entity, listed in stated.items():
        if isinstance(listed, str | Mapping) or not isinstance(listed, Iterable):
            raise NlupipeError(f"the catalogue of '{entity!s:.60}' must be a list. {_SHAPE}")
        if entity in layout.composites:
            raise NlupipeError(f"'catalogs' has names for the composite '{entity}'. Give them to one of its parts.")
        if (kind := layout.types.get(entity)) in PARSED_TYPES:
            raise NlupipeError(f"'catalogs' has names for '{entity}', but no name is a value of its type, {kind}.")
        # A name that stands twice with one id is not ambiguous.
        catalogs[str(entity)] = entries = dict[tuple[Any, ...], CatalogEntry]()
        for number, item in enumerate(listed, 1):
            if (entry := _entry(item)) is None:
                raise NlupipeError(
                    f"entry {number} in the catalogue of '{entity!s:.60}' needs a name, and any aliases in a list, "
                    f"each a text of 1 to {MAX_NAME_LENGTH} characters. An id is a text or a number. {_SHAPE}"
                )
            entries[entry[:3]] = entry
            if (count := count + 1 + len(entry.aliases)) > MAX_REQUEST_NAMES:
                raise NlupipeError(
                    f"'catalogs' has over {MAX_REQUEST_NAMES:,} names and aliases. Declare a catalogue in the config."
                )
    return {entity: list(entries.values()) for entity, entries in catalogs.items() if entries}


def _entry(item: Any) -> CatalogEntry | None:
    if isinstance(item, str):
        return CatalogEntry(item, item) if _is_name(item) else None
    if not isinstance(item, dict | Mapping) or not _is_name(name := item.get("name")):
        return None
    key, aliases = item.get("id"), item.get("aliases") or ()
    if isinstance(key, dict | list):
        return None
    if aliases and not (isinstance(aliases, list | tuple) and all(map(_is_name, aliases))):
        return None
    columns = None if item.keys() <= _ENTRY_KEYS else {own: item[own] for own in item if own not in _ENTRY_KEYS}
    return CatalogEntry(str(name if key is None else key), str(name), tuple(aliases), columns)


def _is_name(text: Any) -> bool:
    return isinstance(text, str) and 0 < len(text) <= MAX_NAME_LENGTH and not text.isspace()
