"""The values of an entity's `type` that are kinds of name. The others are read by the grammar of values."""

NAME_TYPES = ("person", "place", "organization", "address")
NAME_SAMPLES = {
    "person": ("Anna", "Wei Chen", "Omar", "Grace Okafor", "Dr Novak", "Luis de la Cruz", "Priya", "Sean O'Hara"),
    "place": ("Lisbon", "New Zealand", "Nairobi", "San Diego", "Bavaria", "Osaka", "Peru", "Stoke-on-Trent"),
    "organization": ("Acme Ltd", "Ikea", "Northside Bank", "Unicef", "Miller & Sons", "City Power", "Lufthansa"),
    "address": ("12 Mill Lane", "450 Oak Avenue, Springfield", "7b Station Road", "2201 N 5th St", "3 Queen's Square"),
}
"""A few names of each type, to fill templates with."""
