"""What a component learns from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from nlupipe.core.examples import Example, TrainingData
from nlupipe.core.facts import Facts
from nlupipe.core.folds import assign_folds, fold_count
from nlupipe.core.message import Message, Token
from nlupipe.io.located import LocatedDict

Progress = Callable[[str], None]
"""Is called with a line that says what is being done."""


class _FittedStep(Protocol):
    @property
    def idle(self) -> bool: ...

    def outputs(self) -> set[str]: ...

    def process_batch(self, messages: Sequence[Message]) -> None: ...


@dataclass(frozen=True)
class Settings:
    """The parts of a config that hold for all its steps."""

    language: str = "en"
    timezone: str | None = None
    seed: int = 0
    entities: dict[str, LocatedDict] = field(default_factory=dict)
    """The `entities:` section. A component reads the keys that it lists in `entity_keys`."""

    @property
    def base_language(self) -> str:
        """`en` for `en-GB`."""
        return self.language.replace("_", "-").split("-")[0].lower()


@dataclass(frozen=True)
class Training:
    """What `fit` gets. Iterating gives each example with its message."""

    data: TrainingData
    settings: Settings
    messages: list[Message]
    """One for each example, as the earlier steps left it. Their predictions come from models that did not see it.

    An expensive step predicts only for its dev split, and leaves the other messages without.
    """
    progress: Progress = lambda status: None
    earlier: tuple[_FittedStep, ...] = ()
    """The fitted steps before this one."""
    _facts: dict[tuple[int, int], Facts] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def of(cls, data: TrainingData, settings: Settings, progress: Progress = lambda status: None) -> "Training":
        """The start of a training, before any step has run."""
        return cls(data, settings, [Message(example.text) for example in data.examples], progress)

    @property
    def examples(self) -> list[Example]:
        """The examples of `data`."""
        return self.data.examples

    @property
    def facts(self) -> Facts:
        """Which intent has which entity, the annotated values and the vocabulary. All steps share them."""
        # A copy with other examples or messages shares the mapping, so it is keyed by both.
        return self._facts.setdefault((id(self.examples), id(self.messages)), Facts(self.examples, self.messages))

    def __iter__(self) -> Iterator[tuple[Example, Message]]:
        return zip(self.examples, self.messages, strict=True)

    def prepare(self, texts: Iterable[str]) -> list[Message]:
        """Messages for texts that a component makes up, as the earlier steps leave them."""
        messages = [Message(text) for text in texts]
        for step in self.earlier:
            if messages and not step.idle:
                step.process_batch(messages)
        return messages

    def tokenize(self, texts: Iterable[str]) -> list[list[Token]]:
        """Each text as the pipeline's tokenizer cuts it, so that a phrase compares with the tokens of a message."""
        tokenizers = tuple(step for step in self.earlier if "tokens" in step.outputs())
        return [message.tokens for message in replace(self, earlier=tokenizers).prepare(texts)]

    def subset(self, indices: Iterable[int]) -> "Training":
        """The training with only the examples at these places."""
        chosen = list(indices)
        data = self.data.with_examples(self.examples[index] for index in chosen)
        return replace(self, data=data, messages=[self.messages[index] for index in chosen], _facts={})

    def fork(self) -> "Training":
        """A copy whose messages a nested pipeline can add to without changing these."""
        return replace(self, messages=[message.fork() for message in self.messages], _facts={})

    def folds(self) -> Iterator[tuple[list[int], list[int]]]:
        """For each fold, the indices to learn from and the indices to predict."""
        count = fold_count(len(self.examples))
        assigned = assign_folds(self.examples, count, self.settings.seed)
        for fold in range(count):
            seen = [index for index, own in enumerate(assigned) if own != fold]
            unseen = [index for index, own in enumerate(assigned) if own == fold]
            if seen and unseen:
                yield seen, unseen
