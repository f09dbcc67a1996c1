"""Parsing texts together so that each gets an answer: one that fails does not take the others with it."""

import json
import traceback
from collections.abc import Sequence
from typing import Any, NamedTuple

from nlupipe import Model, NlupipeError, Result

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Options(NamedTuple):
    """The keywords of `Model.parse`, in a form that can be compared and hashed."""

    reference_time: str | None = None
    timezone: str | None = None
    expected_intents: tuple[str, ...] = ()
    expected_entities: tuple[str, ...] = ()
    explain: bool = False
    allowed_intents: tuple[str, ...] | None = None
    catalogs: str = "null"
    """As JSON."""

    def request(self) -> dict[str, Any]:
        """All but `explain`."""
        request = self._asdict() | {"catalogs": json.loads(self.catalogs)}
        return {key: value for key, value in request.items() if key != "explain"}


class Failure(NamedTuple):
    """Stands for the result of a text that could not be parsed."""

    reason: str
    stack: str | None = None
    """Where a component broke, without the exception's words, which may quote the text. None for bad input."""

    def to_dict(self) -> dict[str, Any]:
        """As it appears among results in JSON."""
        return {"error": self.reason}


def to_json(answer: Result | Failure) -> str:
    """In ASCII, so that no tool finds a line break in it, and half of a surrogate pair survives."""
    return _encode(answer.to_dict())


def answer_each(model: Model, texts: Sequence[str], options: Options) -> list[Result | Failure]:
    """Raises only if the options are bad, and does so even without texts."""
    keywords, explain = options.request(), options.explain
    if not explain:
        try:
            return [*model.parse_many(texts, **keywords)]
        except Exception:
            pass  # One by one, below, shows whose fault it is.
    model.parse_many([], **keywords)
    if explain:  # A step builds its runners on first use, which is not the time that the user asks about.
        answer_each(model, texts[:1], options._replace(explain=False))
    return [_answer(model, text, keywords | {"explain": explain}) for text in texts]


def _answer(model: Model, text: str, keywords: dict[str, Any]) -> Result | Failure:
    try:
        return model.parse(text, **keywords)
    except NlupipeError as error:
        return Failure(str(error))
    except Exception as error:
        kind = type(error).__name__
        return Failure(f"a component failed with {kind}.", "".join([*traceback.format_tb(error.__traceback__), kind]))
