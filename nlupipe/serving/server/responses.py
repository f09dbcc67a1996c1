"""The bodies of responses, as the OpenAPI description gives them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Body(BaseModel):
    """What all response bodies share: a field's docstring is its description."""

    model_config = ConfigDict(use_attribute_docstrings=True, protected_namespaces=(), defer_build=True)


class Intent(Body):
    """An intent, and how likely it is."""

    name: str
    confidence: float


class ChosenIntent(Intent):
    """The intent of the whole text."""

    full_retrieval_intent_name: str | None = None
    """Such as `faq/hours`. Only a retrieval intent has it."""


class RequestedIntent(Intent):
    """One of the intents of a text."""

    slots: dict[str, Any] | None = None
    """Its own, where the text has several intents."""


class Rejection(Body):
    """Why a text got `nlu_fallback`."""

    reason: str


class Entity(Body):
    """A span of the text, with its value."""

    entity: str
    start: int
    """Offsets count Unicode code points."""
    end: int
    text: str
    value: Any
    intent: str | None = None
    """The intent that it belongs to."""
    confidence_entity: float | None = None
    confidence: float | None = None
    """The same, for an entity with `additional_info`."""
    confidence_role: float | None = None
    confidence_group: float | None = None
    extractor: str | None = None
    role: str | None = None
    group: str | None = None
    id: str | None = None
    """Of its entry in a catalogue."""
    candidates: list[dict[str, Any]] | None = None
    """The entries of a catalogue that fit equally well."""
    additional_info: dict[str, Any] | None = None
    """Details of the value, such as its unit or grain."""
    processors: list[str] | None = None


class ExcludedEntity(Entity):
    """A value that the user denied or took back."""

    reason: str
    """`negated` or `replaced`."""


class Clause(Body):
    """One of several requests in a text. It runs from `start` to the next clause."""

    start: int
    intent: str | None


class Result(Body):
    """What the model understood. A plugin may add keys."""

    text: str
    intent: ChosenIntent
    """`nlu_fallback` if the text was rejected."""
    intents: list[RequestedIntent]
    """Each intent of the text by itself. Empty if it was rejected."""
    intent_ranking: list[Intent]
    in_scope: float
    """The score by which the reject gate decides."""
    rejected: Rejection | None
    entities: list[Entity]
    excluded_entities: list[ExcludedEntity]
    slots: dict[str, Any]
    """The value of each entity, or `entity.role`, that was found."""
    text_tokens: list[tuple[int, int]]
    """The start and end of each token."""
    response_selector: dict[str, Any] | None = None
    stage: str | None = None
    """The stage of a cascade that answered."""
    explanation: list[dict[str, Any]] | None = None
    """What each step did, if the request has `explain`."""
    clauses: list[Clause] | None = None
    """Where a text with several requests was cut, if the request has `explain`."""


class FailedText(Body):
    """Stands in a batch for a text that could not be parsed."""

    error: str


class BatchResult(Body):
    """One item for each text, in order."""

    results: list[Result | FailedText]


class Status(Body):
    """The model in use."""

    model_file: str
    model_id: str
    """A hash of the archive."""
    config: str
    language: str
    examples: int
    intents: list[str]
    entities: list[str]
    slots: list[str]
    """The entities, and each `entity.role`. `expected_entities` takes these."""
    data_fingerprint: str
    """A hash of the training data."""
    num_active_training_jobs: int = 0
    """Always 0. Rasa's clients read it."""


class Health(Body):
    """The answer to a health check that passes."""

    status: str


class Version(Body):
    """The version of nlupipe, and the oldest whose models it loads."""

    version: str
    minimum_compatible_version: str


class Error(Body):
    """A refusal or failure, with the keys that Rasa's have."""

    version: str
    status: Literal["failure"] = "failure"
    message: str
    """The cause."""
    reason: str
    code: int
    """The HTTP status."""
    details: dict[str, Any] = Field(default_factory=dict)
    help: str | None = None
