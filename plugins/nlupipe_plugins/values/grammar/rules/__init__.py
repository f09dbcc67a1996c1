"""The grammar. Importing this package registers its rules.

Each rule is a function whose name says what it reads and whose docstring gives a phrase. Its patterns name word
classes from `../words` and the symbols that other rules build.
"""

from nlupipe_plugins.values.grammar.rules import (
    clocks,
    dates,
    durations,
    intervals,
    measures,
    money,
    numbers,
    offsets,
    periods,
    recurrences,
    times_of_day,
)

__all__ = [
    "clocks",
    "dates",
    "durations",
    "intervals",
    "measures",
    "money",
    "numbers",
    "offsets",
    "periods",
    "recurrences",
    "times_of_day",
]
