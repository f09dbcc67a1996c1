"""Which intents are about the past, so that their "February" is the last one."""

from collections import defaultdict
from collections.abc import Iterator

from nlupipe import TrainingData
from nlupipe_plugins.values.grammar.language import Language, Senses
from nlupipe_plugins.values.grammar.lexer import lex
from nlupipe_plugins.values.time.relative import STEPS

_EXAMPLES_READ = 100
_LEAST_SHARE = 1 / 3
_PAST_PER_FUTURE = 4


def past_intents(data: TrainingData, language: Language) -> set[str]:
    """The intents of which many examples look back ("did", "yesterday"), and hardly any look ahead ("next")."""
    classes = defaultdict[str, list[set[str]]](list)
    for example in data.examples:
        if len(example.intents) == 1 and len(seen := classes[example.intents[0]]) < _EXAMPLES_READ:
            seen.append({name for word in lex(example.text, language) for name in _tenses(word.senses)})
    found = set()
    for intent, seen in classes.items():
        past, future = (sum(tense in names for names in seen) for tense in ("past", "future"))
        if past >= _LEAST_SHARE * len(seen) and past > _PAST_PER_FUTURE * future:
            found.add(intent)
    return found


def _tenses(senses: Senses) -> Iterator[str]:
    days = senses.get("relative_day", (0,))[0]
    steps = STEPS.get((senses.get("which") or senses.get("which_after") or ("",))[0], 0)
    if "past_cue" in senses or days < 0 or steps < 0:
        yield "past"
    if "future_cue" in senses or days > 0 or steps > 0:
        yield "future"
