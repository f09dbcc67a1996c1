"""The grammar. Importing this package registers its rules."""

from nlupipe_plugins.values.grammar.rules import clocks, dates, intervals, offsets, quantities

__all__ = ["clocks", "dates", "intervals", "offsets", "quantities"]
