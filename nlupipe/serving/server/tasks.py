"""What the server asks of its worker processes. They import this, so it imports nothing of HTTP."""

from collections import defaultdict
from typing import Any, NamedTuple

from nlupipe import Model, NlupipeError, Result
from nlupipe.serving.answers import Failure, Options, answer_each, to_json

# Steps may prepare for numbers, dates and text beyond ASCII only when they first meet them.
_WARM_UP = ["Hello, I would like 2 of them for $30 tomorrow at 7pm.", "Un café à 3 € 🙂"]


class Parsed(NamedTuple):
    """A result, written out by the worker so that the server need not."""

    json: str
    intent: str


Answer = Parsed | Failure


def warm_up(model: Model) -> dict[str, Any]:
    """Makes the steps build their runners, which proves that the model works. Returns its description."""
    for result in model.parse_many(_WARM_UP):
        to_json(result)
    info = model.info
    return {
        "config": info.config,
        "language": info.language,
        "examples": info.examples,
        "intents": info.intents,
        "entities": info.entities,
        "slots": sorted({*info.entities}.union(*info.slots.by_intent.values())),
        "data_fingerprint": info.fingerprint,
    }


def answer_requests(model: Model, requests: list[tuple[list[str], Options]]) -> list[list[Answer] | Failure]:
    """For each request its answers, or what is wrong with its options. Those with equal options share a batch."""
    texts_by_options = defaultdict[Options, list[str]](list)
    for texts, options in requests:
        texts_by_options[options] += texts
    answers, refusals = {}, {}
    for options, texts in texts_by_options.items():
        try:
            answers[options] = map(_written, answer_each(model, texts, options))
        except NlupipeError as error:
            refusals[options] = Failure(str(error))
    return [refusals.get(options) or [next(answers[options]) for _ in texts] for texts, options in requests]


def _written(answer: Result | Failure) -> Answer:
    if isinstance(answer, Failure):
        return answer
    try:
        return Parsed(to_json(answer), answer.intent.name)
    except TypeError as error:
        return Failure("a component added a value that JSON cannot hold.", str(error))
