"""Our type for each built-in type of the other services."""

import re
from typing import NamedTuple

from nlupipe import Location, TrainingData
from nlupipe.plugin import warn

# The services' names, in lower case, without their prefix and punctuation.
_NAMES = {
    "time": "date time datetime datetimev2 dateperiod timeperiod",
    "duration": "duration",
    "number": "number numberinteger cardinal fourdigitnumber",
    "ordinal": "ordinal ordinalv2",
    "amount-of-money": "amountofmoney money unitcurrency currency",
    "temperature": "temperature",
    "distance": "distance unitlength",
    "volume": "volume unitvolume",
    "quantity": "quantity unitweight",
    "email": "email emailaddress",
    "url": "url",
    "phone-number": "phonenumber",
    "person": "person personname contact givenname firstname lastname usfirstname gbfirstname",
    "place": "location geography geographyv2 city geocity geocityus geocitygb geocapital uscity gbcity europecity "
    "country geocountry state geostate geostateus usstate region administrativearea",
    "organization": "organization corporation",
    "address": "address streetaddress postaladdress",
}
_TYPES = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_PREFIX = re.compile(r"^(?:@?sys[.-]|snips/|wit[$/]|amazon\.|quantity\.|general\.|geography\.)")


class Shape(NamedTuple):
    """A built-in type whose value is its text, as that of a card's last digits is."""

    pattern: str
    samples: tuple[str, ...]


_SHAPES = {
    "numbersequence": Shape(r"\b\d+(?:[ -]\d+)*\b", ("0482", "7730915", "561", "20 48 16")),
    "alphanumeric": Shape(r"\b[A-Za-z]*\d[A-Za-z\d]*\b", ("AB1234", "7k42q", "903417", "X90C2", "tr558", "41B")),
    "percentage": Shape(r"\b\d+(?:[.,]\d+)? ?%", ("20%", "5 %", "12.5%", "100%")),
}


def is_built_in(vendor_type: str) -> bool:
    """Whether the name has the prefix of a service's own types, as `@sys.date` and `AMAZON.NUMBER` have."""
    return bool(_PREFIX.match(vendor_type.lower()))


def our_type(vendor_type: str) -> str | None:
    """What a config would declare for a built-in type. None if there is no such type here."""
    return _TYPES.get(_bare(vendor_type))


def shape_of(vendor_type: str) -> Shape | None:
    """None, unless it is such a built-in type."""
    return _SHAPES.get(_bare(vendor_type)) if is_built_in(vendor_type) else None


def samples_of(vendor_type: str, language: str) -> tuple[str, ...]:
    """Values for a built-in type that ours would fill wrongly, or not at all. Our `time` is both a day and an hour."""
    if shape := shape_of(vendor_type):
        return shape.samples
    if not is_built_in(vendor_type) or _bare(vendor_type) not in ("date", "time"):
        return ()
    from nlupipe_plugins.values.grammar.finder import read
    from nlupipe_plugins.values.grammar.language import load_language
    from nlupipe_plugins.values.steps.samples import sample_values
    from nlupipe_plugins.values.time.periods import CLOCK_UNITS

    def is_clock(text: str) -> bool:
        found = read(text, load_language(language), "time")
        return found is not None and getattr(found.parse, "grain", "") in CLOCK_UNITS

    return tuple(text for text in sample_values("time", language) if is_clock(text) == (_bare(vendor_type) == "time"))


def declare_built_in(data: TrainingData, entity: str, vendor_type: str) -> bool:
    """Gives the entity our type for a built-in one, if there is one."""
    if kind := our_type(vendor_type):
        data.declared_entities.setdefault(entity, {}).setdefault("type", kind)
    return kind is not None


def warn_of_missing(vendor_type: str, location: Location) -> None:
    """For a type that the service finds with no labels, and that has no counterpart."""
    warn(f"there is no stand-in for the prebuilt entity '{vendor_type}'. Annotate it to have it learnt.", location)


def _bare(vendor_type: str) -> str:
    return re.sub(r"[\W_]", "", _PREFIX.sub("", vendor_type.lower()))
