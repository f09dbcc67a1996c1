"""The values of an entity's `type` that are kinds of name. The others are read by the grammar of values."""

NAME_TYPES = ("person", "place", "organization", "address")
