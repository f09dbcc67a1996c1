"""Mappings and lists that know the file and line of each value."""

from typing import Any

from nlupipe.errors import Location


class LocatedDict(dict[Any, Any]):
    """A mapping that knows where it and each of its keys stand."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self.locations: dict[Any, Location] = {}
        self.value_lines: dict[Any, int] = {}
        """The line on which a scalar's text starts: for a `|` block, the one after its key."""

    def locate(self, key: Any) -> Location:
        """Where that key stands, or else where the mapping does."""
        return self.locations.get(key, self.location)

    def put(self, key: Any, value: Any, location: Location) -> None:
        """Sets a value together with its place."""
        self[key] = value
        self.locations[key] = location

    def take(self, other: "LocatedDict") -> None:
        """Like `update`, but the values keep their places."""
        self.update(other)
        self.locations.update({key: other.locate(key) for key in other})
        self.value_lines.update(other.value_lines)


class LocatedList(list[Any]):
    """A list that knows where it and each of its items stand."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self.locations: list[Location] = []

    def locate(self, index: int) -> Location:
        """Where that item stands, or else where the list does."""
        return self.locations[index] if index < len(self.locations) else self.location


def with_locations(value: Any, location: Location) -> Any:
    """A copy of nested dicts and lists in located form. Parts that have no place of their own get `location`."""
    if isinstance(value, dict):
        mapping = LocatedDict(getattr(value, "location", location))
        for key, item in value.items():
            place = value.locate(key) if isinstance(value, LocatedDict) else location
            mapping.put(key, with_locations(item, place), place)
        return mapping
    if isinstance(value, list):
        items = LocatedList(getattr(value, "location", location))
        items.locations = list(getattr(value, "locations", ()))
        items.extend(with_locations(item, items.locate(index)) for index, item in enumerate(value))
        return items
    return value
