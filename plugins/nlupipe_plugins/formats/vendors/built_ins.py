"""Our type for each built-in type of the other services."""

import re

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


def is_built_in(vendor_type: str) -> bool:
    """Whether the name has the prefix of a service's own types, as `@sys.date` and `AMAZON.NUMBER` have."""
    return bool(_PREFIX.match(vendor_type.lower()))


def our_type(vendor_type: str) -> str | None:
    """What a config would declare for a built-in type. None if there is no such type here."""
    return _TYPES.get(re.sub(r"[\W_]", "", _PREFIX.sub("", vendor_type.lower())))


def declare_built_in(data: TrainingData, entity: str, vendor_type: str) -> bool:
    """Gives the entity our type for a built-in one, if there is one."""
    if kind := our_type(vendor_type):
        data.declared_entities.setdefault(entity, {}).setdefault("type", kind)
    return kind is not None


def warn_of_missing(vendor_type: str, location: Location) -> None:
    """For a type that the service finds with no labels, and that has no counterpart."""
    warn(f"there is no stand-in for the prebuilt entity '{vendor_type}'. Annotate it to have it learnt.", location)
