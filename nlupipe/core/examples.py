"""Labelled examples. They live apart from messages, so that no component reads a gold label by accident."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from hashlib import blake2b
from typing import Any

from nlupipe.errors import Location

_APOSTROPHES = str.maketrans("’‘ʼ", "'''")


def fold_case(text: str) -> str:
    """The form in which two spellings of a word are equal: letter case, width and kind of apostrophe aside."""
    if text.isascii():
        return text.lower()
    # Folding İ leaves a dot above the i, which no one types.
    return unicodedata.normalize("NFKC", text).casefold().translate(_APOSTROPHES).replace("i\u0307", "i")


def sentence_key(text: str) -> str:
    """Equal for two texts that are the same sentence: letter case, spacing and closing punctuation aside."""
    folded = " ".join(fold_case(text).split())
    return folded.rstrip(" .!?。") or folded


def text_hash(text: str) -> str:
    """What a model keeps in place of a text that it must recognise, but not reveal."""
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def sentence_hash(text: str) -> str:
    """Equal for two texts with one `sentence_key`."""
    return text_hash(sentence_key(text))


@dataclass(frozen=True, slots=True)
class Annotation:
    """An entity that an example marks: the span `text[start:end]` of the example's text."""

    entity: str
    start: int
    end: int
    value: Any = None
    """None unless the data states one."""
    role: str | None = None
    group: str | None = None

    def misplacement(self, text: str) -> str | None:
        """What is wrong, if it is no span of the text."""
        if 0 <= self.start < self.end <= len(text):
            return None
        return (
            f"the span {self.start}-{self.end} of '{self.entity}' does not lie within \"{text:.60}\". "
            "Count in characters from 0, with the end exclusive."
        )


@dataclass(frozen=True, slots=True)
class Template:
    """Many sentences in one line, such as `(dim|set) [the] {room} light[s]`, in hassil's syntax."""

    text: str
    intent: str = ""
    """Empty for an expansion rule."""
    response_key: str | None = None
    location: Location | None = field(default=None, compare=False)

    @property
    def label(self) -> str:
        """The intent as the data writes it: `faq/hours` for a retrieval intent."""
        return self.response_key or self.intent


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence with its right answer, from a training or a test file."""

    text: str
    intent: str
    """Several intents are joined by `+`. Empty where the example only teaches entities."""
    entities: tuple[Annotation, ...] = ()
    response_key: str | None = None
    """The full name of a retrieval intent, such as `faq/hours` where `intent` is `faq`."""
    metadata: dict[str, Any] = field(default_factory=dict, hash=False)
    location: Location | None = field(default=None, compare=False)
    template: Template | None = field(default=None, compare=False)
    """The one that it was made of. None for a written example."""

    @property
    def intents(self) -> list[str]:
        """Each of its intents by itself."""
        return split_intents(self.intent)


def split_intents(label: str) -> list[str]:
    """The intents that a label joins. A name such as `learn_c++` is one intent."""
    parts = label.split("+")
    return parts if all(parts) or not label else [label]


def single_intents(labels: Iterable[str]) -> set[str]:
    """All the intents that some labels join."""
    return {part for label in labels for part in split_intents(label)}


def label_words(label: str) -> str:
    """A label as the words that it is made of: `book flight` for `BookFlight` or `book_flight`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label))).lower()


@dataclass(frozen=True, slots=True)
class Synonym:
    """A standalone synonym. Those of annotations stay in the examples."""

    value: str
    variants: tuple[str, ...]
    location: Location | None = field(default=None, compare=False)
    entities: tuple[str, ...] = ()
    """The entity types that it holds for. With none, it holds for all."""
    intents: tuple[str, ...] = ()
    """The intents that it holds in. With none, it holds in all."""


@dataclass(frozen=True, slots=True)
class Regex:
    """A named pattern from the training data."""

    name: str
    pattern: str
    location: Location | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Lookup:
    """A named list of phrases from the training data."""

    name: str
    entries: tuple[str, ...]
    location: Location | None = field(default=None, compare=False)


@dataclass
class TrainingData:
    """All that some training or test files hold. `load_data` reads it, or you can build it yourself.

    Example:
        ```python
        data = TrainingData([Example("hello", "greet"), Example("see you", "goodbye")])
        model = nlupipe.train(data, "lite")
        ```
    """

    examples: list[Example] = field(default_factory=list)
    synonyms: list[Synonym] = field(default_factory=list)
    regexes: list[Regex] = field(default_factory=list)
    lookups: list[Lookup] = field(default_factory=list)
    responses: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """By their name in the data, such as `utter_faq/hours`."""
    domain_intents: list[str] = field(default_factory=list)
    """The intents that a dialogue domain lists. Empty without one."""
    free_text_intents: list[str] = field(default_factory=list)
    """Intents whose whole text fills a slot, so that it need not be like their examples."""
    declared_entities: dict[str, dict[str, Any]] = field(default_factory=dict)
    """What an export says of its entities, in the form of a config's `entities:`. The config's word holds over it."""
    languages: list[str] = field(default_factory=list, compare=False)
    """Those that exports state. If they agree, it holds for a config that states none."""
    templates: list[Template] = field(default_factory=list)
    """Those that have yet to be made into examples, which training does first."""
    expansion_rules: dict[str, Template] = field(default_factory=dict)
    """What `<name>` stands for in a template."""
    domain_entities: list[str] = field(default_factory=list)
    """The entities that a dialogue domain lists."""

    @property
    def intents(self) -> list[str]:
        """The labels of the examples and templates, sorted. One that joins several intents stays joined."""
        labelled: list[Example | Template] = [*self.examples, *self.templates]
        return sorted({one.intent for one in labelled if one.intent})

    @property
    def entity_types(self) -> set[str]:
        """The names of the entities that the examples annotate."""
        return {annotation.entity for example in self.examples for annotation in example.entities}

    def add(self, other: "TrainingData") -> None:
        """Adds all of the other's contents to this one."""
        for part in fields(self):
            own = getattr(self, part.name)
            (own.update if isinstance(own, dict) else own.extend)(getattr(other, part.name))

    def with_examples(self, examples: Iterable[Example]) -> "TrainingData":
        """A copy with other examples. It shares the rest with this one."""
        return replace(self, examples=list(examples))
