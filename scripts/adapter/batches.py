"""Turns sentences into the tensors of one training step."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from nlupipe import Token
from nlupipe_plugins.encoder.adapter import TOKEN_FLAGS
from nlupipe_plugins.shared.words import split_words
from scripts.adapter.sentences import ACTS, KINDS, NO_KIND, Labelled, Sentence

ROWS, ROW_LENGTH = 8, 56
SENTENCE_FLAGS = (*ACTS, "negated_request")
UNLABELLED = -1.0


class Labels:
    """Numbers the slots and intents of all corpora, and knows which of them each schema has."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        slots, intents = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for sentence in sentences:
            slots[sentence.schema] |= {"", *(slot.label for slot in sentence.spans.get("slots", []))}
            intents[sentence.schema] |= {sentence.intent} if sentence.intent else set()
        self.slots, self.slots_of = _numbered(slots)
        self.intents, self.intents_of = _numbered(intents)


def _numbered(by_schema: dict[str, set[str]]) -> tuple[dict[str, int], dict[str, list[int]]]:
    names = sorted({_qualified(schema, label) for schema, labels in by_schema.items() for label in labels})
    numbers = {name: number for number, name in enumerate(names)}
    return numbers, {schema: [numbers[_qualified(schema, x)] for x in labels] for schema, labels in by_schema.items()}


def _qualified(schema: str, label: str) -> str:
    return f"{schema.partition('/')[0]}/{label}"


@dataclass
class Choices:
    """The targets of a softmax: for each row, the classes that compete, and those that count as right."""

    offered: torch.Tensor
    right: torch.Tensor

    @classmethod
    def unlabelled(cls, rows: int, classes: int) -> "Choices":
        """Rows with no right class, which give no loss."""
        return cls(torch.zeros(rows, classes, dtype=torch.bool), torch.zeros(rows, classes, dtype=torch.bool))


class Batch:
    """Sentences packed side by side into rows, so that hardly any work is spent on padding."""

    def __init__(self, rows: Sequence[Sequence[tuple[Sentence, Any]]], labels: Labels) -> None:
        """Each row holds sentences with their encodings by the encoder's tokenizer."""
        self.sentences = [sentence for row in rows for sentence, _ in row]
        words = [split_words(sentence.text) for sentence in self.sentences]
        self._lay_out(rows, words)
        count = sum(map(len, words))
        self.slots = Choices.unlabelled(count, len(labels.slots))
        self.kinds = Choices.unlabelled(count, 1 + 2 * len(KINDS))
        self.kinds.offered[:] = True
        self.intents = Choices.unlabelled(len(words), len(labels.intents))
        self.word_flags = torch.from_numpy(np.concatenate(list(map(_word_flags, self.sentences, words))))
        self.sentence_flags = torch.tensor(list(map(_sentence_flags, self.sentences)))
        first = 0
        for number, (sentence, own) in enumerate(zip(self.sentences, words, strict=True)):
            here, first = slice(first, first + len(own)), first + len(own)
            if "slots" in sentence.spans:
                self.slots.offered.numpy()[here, labels.slots_of[sentence.schema]] = True
                _mark_slots(self.slots.right.numpy()[here], sentence, own, labels)
            if "kinds" in sentence.spans:
                _mark_kinds(self.kinds.right.numpy()[here], sentence, own)
            if sentence.intent:
                self.intents.offered.numpy()[number, labels.intents_of[sentence.schema]] = True
                self.intents.right.numpy()[number, labels.intents[_qualified(sentence.schema, sentence.intent)]] = True

    def _lay_out(self, rows: Sequence[Sequence[tuple[Sentence, Any]]], words: list[list[Token]]) -> None:
        ids, positions, owners = np.zeros((3, len(rows), ROW_LENGTH), np.int64)
        word_pieces = np.zeros((sum(map(len, words)), len(rows), ROW_LENGTH), np.float32)
        number = word = 0
        for row, packed in enumerate(rows):
            start = 0
            for _, pieces in packed:
                here, start = slice(start, start + len(pieces)), start + len(pieces)
                ids[row, here], positions[row, here], owners[row, here] = pieces.ids, range(len(pieces)), number + 1
                starts, ends = np.array(pieces.offsets).T
                for token in words[number]:
                    word_pieces[word, row, here] = (starts < token.end) & (ends > token.start)
                    word += 1
                number += 1
        self.ids, self.positions, owner = map(torch.from_numpy, (ids, positions, owners))
        self.sees = (owner[:, :, None] == owner[:, None, :])[:, None]
        self.word_means = _means(torch.from_numpy(word_pieces).flatten(1))
        self.sentence_means = _means((owner.flatten() == torch.arange(1, number + 1)[:, None]).float())
        self.openings = self.sentence_means.argmax(1)


def packed(sentences: Iterator[Sentence], tokenizer: Any, labels: Labels) -> Iterator[Batch]:
    """Batches without end. A sentence that fits in no row waits for the next batch."""
    waiting: list[tuple[Sentence, Any]] = []
    while True:
        while sum(len(pieces) for _, pieces in waiting) < 1.5 * ROWS * ROW_LENGTH:
            sentence = next(sentences)
            if 2 < len(pieces := tokenizer.encode(sentence.text)) <= ROW_LENGTH:
                waiting.append((sentence, pieces))
        rows: list[list[tuple[Sentence, Any]]] = [[] for _ in range(ROWS)]
        room, left = [ROW_LENGTH] * ROWS, []
        for item in waiting:
            if (row := next((row for row in range(ROWS) if len(item[1]) <= room[row]), None)) is None:
                left.append(item)
            else:
                rows[row].append(item)
                room[row] -= len(item[1])
        waiting = left
        yield Batch(rows, labels)


def _means(members: torch.Tensor) -> torch.Tensor:
    return members / members.sum(1, keepdim=True).clamp(min=1)


def _covered(span: Labelled, words: list[Token]) -> list[int]:
    return [number for number, word in enumerate(words) if word.start < span.end and word.end > span.start]


def _mark_slots(right: Any, sentence: Sentence, words: list[Token], labels: Labels) -> None:
    right[:, labels.slots[_qualified(sentence.schema, "")]] = sentence.fully_marked
    for slot in sentence.spans["slots"]:
        right[_covered(slot, words)] = False
        right[_covered(slot, words), labels.slots[_qualified(sentence.schema, slot.label)]] = True


def _mark_kinds(right: Any, sentence: Sentence, words: list[Token]) -> None:
    """Class 0 is outside any kind. Each kind then has one class for its first word and one for the others."""
    right[:, 0] = sentence.fully_marked
    right[:, 1 + 2 * KINDS.index("date") :] = sentence.names_only
    if not sentence.schema.startswith("generated"):
        # The public corpora mark only the numbers that their bots had a slot for.
        right[[number for number, word in enumerate(words) if word.text[0].isdigit()]] = False
    for span in sentence.spans["kinds"]:
        covered = _covered(span, words)
        right[covered] = False
        for kind in span.label.split("|"):
            if kind == NO_KIND:
                right[covered, 0] = True
            elif kind in KINDS:
                right[covered[:1], 1 + 2 * KINDS.index(kind)] = right[covered[1:], 2 + 2 * KINDS.index(kind)] = True


def _word_flags(sentence: Sentence, words: list[Token]) -> Any:
    flags = np.full((len(words), len(TOKEN_FLAGS)), UNLABELLED, np.float32)
    if (values := sentence.spans.get("values", sentence.spans.get("slots"))) is not None:
        flags[:, :3] = 0 if sentence.fully_marked and not sentence.names_only else UNLABELLED
        for covered in (_covered(value, words) for value in values):
            flags[covered, :3] = 1, 0, 0
            flags[covered[:1], 1] = flags[covered[-1:], 2] = 1
    for column, name in enumerate(("negated", "replaced", "lines", "requests"), 3):
        if name in sentence.spans:
            flags[:, column] = 0
            for span in sentence.spans[name]:
                flags[_covered(span, words)[: 1 if name in ("lines", "requests") else None], column] = 1
    return flags


def _sentence_flags(sentence: Sentence) -> list[float]:
    acts = [UNLABELLED if sentence.acts is None else float(act in sentence.acts) for act in ACTS]
    return [*acts, UNLABELLED if sentence.negated_request is None else float(sentence.negated_request)]
