"""A message on its way through a pipeline: the unchanged text, and what components add to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol
from zoneinfo import ZoneInfo

from nlupipe.core.arrays import Floats, Integers
from nlupipe.core.cues import Cues
from nlupipe.core.examples import split_intents
from nlupipe.core.trace import Trace
from nlupipe.errors import NlupipeError

FALLBACK_INTENT = "nlu_fallback"
"""The intent of a rejected message."""
OUT_OF_SCOPE_INTENTS = frozenset({FALLBACK_INTENT, "out_of_scope"})
"""The labels of examples that the bot has no intent for."""
RANKING_LENGTH = 10
"""How many guesses a ranking holds at most."""

PARTS = {
    "tokens": ("tokens",),
    "features": ("sparse", "dense"),
    "token_features": ("token_features", "token_vectors"),
    "cues": ("cues",),
    "matches": ("matches",),
    "catalogs": ("catalogs",),
    "intent": ("ranking", "intents", "exact"),
    "tag_scores": ("tag_scores",),
    "clauses": ("clauses",),
    "answer": ("is_answer",),
    "negation": ("refused", "is_negated"),
    "entities": ("entities", "excluded_entities"),
    "verdict": ("in_scope", "rejected"),
}
"""The names that `requires` and `provides` use, and the fields of a message that each stands for.

Any other name stands for that key of `Message.extra`.
"""


class Token(NamedTuple):
    """A word, number or sign, and where it stands: `text` is `message.text[start:end]`."""

    text: str
    start: int
    end: int
    lower: str
    """The form to compare by. Its length may differ from the text's."""


class Intent(NamedTuple):
    """A guess at what the user wants, with a confidence from 0 to 1."""

    name: str
    confidence: float


class Clause(NamedTuple):
    """One of several requests in a text. It runs from `start` to the next clause."""

    start: int
    intent: str | None


class Scope(NamedTuple):
    """The words that a negation covers: "cancel it" in "don't cancel it"."""

    start: int
    end: int


class TagScores(NamedTuple):
    """What lay behind one extractor's entities. A later tagger may weigh it with its own scores, and replace them."""

    extractor: str
    slots: Mapping[tuple[str, str | None, str | None], Floats]
    """By entity, role and group. For each token, the log odds that it begins the slot, and that it continues it."""


def put_first(best: Intent, guesses: Iterable[Intent]) -> list[Intent]:
    """A ranking that overrules earlier guesses. They keep their order, and lose their confidence."""
    return [best, *(Intent(guess.name, 0.0) for guess in guesses if guess.name != best.name)][:RANKING_LENGTH]


class SparseVector(NamedTuple):
    """The non-zero places of a vector of length `size`. Each index stands once."""

    indices: Integers
    values: Floats
    size: int


class Match(NamedTuple):
    """A candidate span found before tagging. Taggers see it as a feature; a later step may make it an entity."""

    start: int
    end: int
    label: str
    """What it may be: an entity's name, a type such as `time`, or the name of a regex."""
    source: str
    """The kind of matcher that found it, such as `regex`, `lookup`, `value` or `catalog`."""
    payload: Any = None
    """What the matcher knows, for the step that resolves it."""


@dataclass(slots=True)
class Entity:
    """A span of the text that fills a slot."""

    entity: str
    """Its name, such as `city`."""
    start: int
    end: int
    text: str
    """The words as they were written: `text[start:end]` of the message, in code points."""
    value: Any
    """What the bot acts on: the text, its synonym, a catalogue's name, or a parsed number or date."""
    confidence: float = 1.0
    extractor: str = ""
    """The id of the step that found it."""
    role: str | None = None
    """Which of several uses it has, such as `origin`."""
    group: str | None = None
    """Entities with one group belong together."""
    intent: str | None = None
    """The intent that it serves."""
    id: str | None = None
    """Its id in a catalogue."""
    candidates: list[dict[str, Any]] | None = None
    """The `id` and `value` of each catalogue entry that it may be, where there are several."""
    additional_info: dict[str, Any] | None = None
    """The details of a parsed value, such as its unit or grain."""
    processors: tuple[str, ...] = ()
    """The ids of the steps that changed its value."""
    by_rule: bool = False
    """A pattern or a list found it, not a tagger: its edges are exact, but its type yields to a tagger's."""
    fixed: bool = False
    """Its edges and its name are certain, so it beats every other span and is not trimmed."""
    columns: Mapping[str, Any] | None = None
    """The other columns of its row in a catalogue. They are for your code, and are never in the JSON."""

    @property
    def normalized_value(self) -> Any:
        """A measure in its base unit, such as a duration in seconds, if `additional_info` has that."""
        normalized = (self.additional_info or {}).get("normalized")
        return normalized.get("value") if isinstance(normalized, dict) else None


class CatalogEntry(NamedTuple):
    """One thing that a catalogue lists."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    columns: Mapping[str, Any] | None = None


class ExcludedEntity(NamedTuple):
    """A value that the user said but does not want, and why: `negated` or `replaced`."""

    entity: Entity
    reason: str


@dataclass(slots=True)
class Context:
    """What a request says beside its text."""

    reference_time: datetime | None = None
    timezone: tzinfo | None = None
    expected_intents: frozenset[str] = frozenset()
    expected_entities: frozenset[str] = frozenset()
    """Without their roles."""
    trace: Trace | None = None
    expected_roles: Mapping[str, str] = field(default_factory=dict)
    """The role in which an expected entity was asked for. The model gives it to the answer, after all steps."""
    allowed_intents: frozenset[str] | None = None
    """The model rejects any other intent, after all steps."""
    catalogs: Mapping[str, Sequence[CatalogEntry]] = field(default_factory=dict)
    """More names for some entities. No step may keep what it has made of them for another request."""

    def now(self) -> datetime:
        """The reference time in the request's zone. The clock is read once, and only if a component asks."""
        moment = self.reference_time
        if self.timezone is None:
            from tzlocal import get_localzone

            self.timezone = (moment and moment.tzinfo) or get_localzone()
        if moment is None:
            moment = self.reference_time = datetime.now(self.timezone)
        return moment.astimezone(self.timezone) if moment.tzinfo else moment.replace(tzinfo=self.timezone)


def time_zone(name: str) -> ZoneInfo:
    """The zone of an IANA name."""
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        raise NlupipeError(f"unknown time zone '{name[:60]}'. Use an IANA name such as Europe/Berlin.") from error


class Span(Protocol):
    """Anything with a place in a text, such as a token, a match or an entity."""

    @property
    def start(self) -> int:
        """The offset of its first character."""

    @property
    def end(self) -> int:
        """The offset just after its last character."""


class Overlap(Enum):
    """What a proposal asks for where other spans already lie. No proposal displaces a `fixed` span."""

    YIELD = auto()
    """It gives way. If a rule found it, it still widens the pieces of its own entity, and beats a shorter rule."""
    ENCLOSE = auto()
    """As `YIELD`, but it may stand beside the other entities that lie within it."""
    REPLACE = auto()
    """It has the true edges: it replaces the spans of its own entity, and others if they lie wholly within it."""
    COEXIST = auto()
    """It stands whatever else is there, as Duckling's values do, and replaces only the spans of its own entity."""


@dataclass(slots=True)
class Proposal:
    """One reading of some words, which is accepted whole or not at all."""

    entities: Sequence[Entity]
    overlap: Overlap = Overlap.YIELD
    phrase: Span | None = None
    """The words that it speaks for, if more than its first entity: all of "from [3] to [5]"."""


@dataclass(slots=True)
class Message:
    """What the steps of a pipeline read and add to. `PARTS` groups its fields."""

    text: str
    context: Context = field(default_factory=Context)
    tokens: list[Token] = field(default_factory=list)
    sparse: dict[str, SparseVector] = field(default_factory=dict)
    """Features of the whole text, by the id of the step that made them. So are `dense`."""
    dense: dict[str, Floats] = field(default_factory=dict)
    token_features: dict[str, Sequence[list[str] | dict[str, float]]] = field(default_factory=dict)
    """For each step's id, the names of the features that each token has, or a mapping of them to weights."""
    token_vectors: dict[str, Floats] = field(default_factory=dict)
    """For each step's id, one row a token."""
    cues: Cues | None = None
    """Dialogue acts, kinds of value, negation and the like, where an encoder can tell them."""
    matches: list[Match] = field(default_factory=list)
    catalogs: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """For each entity with a catalogue, the finders of its names, which its matcher leaves for its resolver."""
    ranking: list[Intent] = field(default_factory=list)
    """The best guesses, best first. Several intents make one guess, joined by `+`."""
    earlier_ranking: Sequence[Intent] = ()
    """Within a stage of a cascade, the guesses of the stages before it."""
    intents: list[Intent] = field(default_factory=list)
    """The parts of the best guess, where a component has a confidence for each."""
    exact: bool = False
    """The text is a training sentence, so its intent is not in doubt."""
    tag_scores: TagScores | None = None
    clauses: Sequence[Clause] = ()
    """Empty unless the text is read as several requests."""
    is_answer: bool = False
    """The text is just the value that the bot has asked for, so it need not be like any example."""
    refused: Sequence[Scope] = ()
    """The words of each request that the user refuses."""
    is_negated: bool = False
    """The best guess is a request that the user refuses, so a gate rejects it."""
    entities: list[Entity] = field(default_factory=list)
    """Until a step has settled them, they are proposals and may overlap."""
    excluded_entities: Sequence[ExcludedEntity] = ()
    settler: Callable[[Message, Sequence[Proposal]], None] | None = None
    """The step that settles spans leaves this, and so also decides on what later steps `nlupipe.spans.propose`."""
    in_scope: float | None = None
    rejected: Intent | None = None
    """The reason as its name, and the confidence to report for `nlu_fallback`."""
    extra: dict[str, Any] = field(default_factory=dict)
    """A plugin's own output. Each key appears in the result, unless it starts with an underscore."""
    finished: bool = False
    """Set it to pass over all later steps."""

    @property
    def intent(self) -> str | None:
        """The name of the best guess."""
        return self.ranking[0].name if self.ranking else None

    def clause_intent(self, position: int) -> str | None:
        """The intent of the clause around that place in the text. None where the text is not read in clauses."""
        return next((intent for start, intent in reversed(self.clauses) if start <= position), None)

    def intents_at(self, position: int) -> list[str]:
        """The intents that a span at that place may serve."""
        return split_intents(self.clause_intent(position) or self.intent or "")

    def reject(self, reason: str, confidence: float = 1.0) -> None:
        """Answers `nlu_fallback`. The first reason given stands."""
        self.rejected = self.rejected or Intent(reason, confidence)

    def add_entity(self, entity: str, start: int, end: int, **details: Any) -> Entity:
        """Adds the span `text[start:end]`, whose value is its text unless `details` gives one."""
        text = self.text[start:end]
        details.setdefault("value", text)
        self.entities.append(Entity(entity, start, end, text, **details))
        return self.entities[-1]

    def rule_entity(self, entity: str, start: int, end: int, extractor: str, role: str | None = None) -> Entity:
        """A span that a pattern or a list has found, to be proposed. It is not added."""
        text, intent = self.text[start:end], self.clause_intent(start)
        return Entity(entity, start, end, text, text, extractor=extractor, role=role, intent=intent, by_rule=True)

    def fork(self) -> Message:
        """A copy that steps can add to without changing this one. Features are shared, not computed again."""
        clone = copy(self)
        for name in ("sparse", "dense", "token_features", "token_vectors", "matches", "ranking", "intents", "extra"):
            setattr(clone, name, getattr(self, name).copy())
        clone.entities = [copy(entity) for entity in self.entities]
        return clone
