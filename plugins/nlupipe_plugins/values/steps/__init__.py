"""The steps that mark values in a message, and give them to its entities."""
