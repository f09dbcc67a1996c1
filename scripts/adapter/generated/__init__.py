"""Model-labelled sentences for what the public corpora lack: negation, corrections, names, short replies.

`python -m scripts.adapter.generated CORPORA OUT` writes `train.jsonl.gz` and `dev.jsonl.gz`. A line has
`text`, `intent`, `entities` (`[start, end, slot]`) and `metadata`:

| key | meaning |
|---|---|
| `family` | the generator that made the line |
| `acts` | dialogue acts, by Schema-Guided Dialogue's names, with `greet` and `complain` |
| `kinds` | `[start, end, kind]` for each value whose kind is known |
| `negated` | what the user refuses: a verb phrase or a value, without the word that negates it |
| `replaced` | values that the user takes back |
| `negated_request` | whether a request is refused |
| `lines`, `requests` | the lines of an order, and the separate requests |
| `unmarked` | not empty if some values have no span |

`acts`, `lines` and `requests` are left out where they are not known.
"""

from .splits import generate, load_families

__all__ = ["generate", "load_families"]
