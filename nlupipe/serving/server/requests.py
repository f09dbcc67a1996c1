"""The bodies of requests, and reading them."""

import asyncio
import json
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from nlupipe.limits import MAX_TEXT_LENGTH
from nlupipe.serving.answers import Options
from nlupipe.serving.server.settings import MAX_BATCH_TEXTS, MAX_BODY_BYTES, MAX_BODY_SECONDS


class Body(BaseModel):
    """What all request bodies share: no value is converted to another type."""

    # Unknown keys pass: Rasa's clients send `message_id` and `token`, and often more.
    model_config = ConfigDict(strict=True)


B = TypeVar("B", bound=Body)


class ParseOptions(Body):
    """What a request may say beside its texts."""

    reference_time: str | None = Field(default=None, description='The moment that "tomorrow" counts from, in ISO 8601.')
    timezone: str | None = Field(default=None, description="An IANA time zone, such as Europe/Berlin.")
    expected_intents: list[str] | None = Field(
        default=None, fail_fast=True, description="What the bot has just asked for."
    )
    expected_entities: list[str] | None = Field(
        default=None, fail_fast=True, description="What the bot has just asked for, as city or with a role as city.to."
    )
    allowed_intents: list[str] | None = Field(
        default=None, fail_fast=True, description="A text with any other intent is rejected."
    )
    catalogs: dict[str, Any] | None = Field(
        default=None,
        description="For each entity, more names for this request alone: texts, or objects with id, name and aliases.",
        examples=[{"payee": [{"id": "7", "name": "Brightwater Gym", "aliases": []}, "Mum"]}],
    )
    explain: bool = Field(default=False, description="Add what each step found, and its time.")

    def options(self) -> Options:
        """The same, in the form that the workers take."""
        intents, entities = tuple(self.expected_intents or ()), tuple(self.expected_entities or ())
        allowed = None if self.allowed_intents is None else tuple(self.allowed_intents)
        catalogs = json.dumps(self.catalogs)
        return Options(self.reference_time, self.timezone, intents, entities, self.explain, allowed, catalogs)


class ParseRequest(ParseOptions):
    """One text to parse."""

    text: str = Field(description=f"At most {MAX_TEXT_LENGTH:,} characters.", examples=["book a table for two"])


class BatchRequest(ParseOptions):
    """Several texts to parse, with the same options."""

    texts: list[str] = Field(max_length=MAX_BATCH_TEXTS, fail_fast=True)


class SwapRequest(Body):
    """The model to serve from now on."""

    model_config = ConfigDict(protected_namespaces=())

    model_file: str = Field(description="An archive in the models folder, or that folder for its newest.")


async def read_json(request: Request) -> Any:
    """The body as JSON, whatever its content type, or the error for `validated` to report once the token is checked."""
    too_large = int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES
    content = bytearray()
    try:
        async with asyncio.timeout(MAX_BODY_SECONDS):
            if not too_large:
                async for chunk in request.stream():
                    content += chunk
                    if too_large := len(content) > MAX_BODY_BYTES:
                        break
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(408, f"The body did not arrive within {MAX_BODY_SECONDS} seconds.") from error
    if too_large:
        raise HTTPException(413, f"The body is over the limit of {MAX_BODY_BYTES:,} bytes.")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        return error


def validated(kind: type[B], body: Any) -> B:
    """What `read_json` gave, as that class. Anything else is a 400 that names each wrong key."""
    if isinstance(body, Exception):
        raise HTTPException(400, f"The body is not valid JSON: {body}.")
    if not isinstance(body, dict):
        required = ", ".join(f"'{name}'" for name, field in kind.model_fields.items() if field.is_required())
        raise HTTPException(400, f"The body must be a JSON object with {required}.")
    try:
        return kind.model_validate(body)
    except ValidationError as error:
        problems = [f"'{'.'.join(map(str, problem['loc']))}': {problem['msg']}." for problem in error.errors()]
        raise HTTPException(400, " ".join(problems)) from error
