"""Limits that several parts of the framework share. docs/limits.md lists them all."""

MAX_TEXT_LENGTH = 10_000
"""Of a message or an example, in characters."""
EXAMPLE_TOO_LONG = f"the example is over {MAX_TEXT_LENGTH:,} characters long. Shorten it."
"""The problem to report for a longer example."""
MAX_NAME_LENGTH = 300
"""Of a name or an alias in a catalogue, whether a file or a request brings it."""
MAX_DEPTH = 100
"""Of nesting in YAML and JSON."""
