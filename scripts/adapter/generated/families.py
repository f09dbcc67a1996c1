"""The kinds of sentence that are generated, and how many of each."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from .corpora import Corpora, Sentence
from .grammar import Grammar, Piece

_REAL_SHARE = 0.35
_SHORT_REPLIES = {"affirm": 4, "negate": 4, "thank_you": 0.6, "greet": 0.6, "goodbye": 0.6}


def _gerund(verb: str) -> str:
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]|submit|transfer|cancel", verb):
        return f"{verb}{verb[-1]}ing"
    return re.sub(r"(?<=[^e])e$", "", verb) + "ing"


class Families:
    """Makes sentences of each family from one set of rules and real sentences."""

    def __init__(
        self,
        rules: Mapping[str, Sequence[str]],
        names: Mapping[str, Sequence[str]],
        corpora: Corpora,
        labels: Mapping[str, Any],
        rng: random.Random,
    ) -> None:
        self._rng = rng
        self._corpora = corpora
        self._links = set(labels["links"].split())
        self._free_text = set(labels["free_text"].split())
        self.kinds = {rule: kind for kind, listed in labels["kinds"].items() for rule in listed.split()}
        self._used: list[Sentence] = []
        self._grammar = Grammar(rules, rng)
        self._grammar.sources = {name: partial(self._one_of, values) for name, values in names.items()}
        for kind in ("place", "organization", "address"):
            values = [
                value for rule, found in corpora.values.items() if self.kinds.get(rule) == kind for value in found
            ]
            self._grammar.sources[f"real_{kind}"] = partial(self._one_of, values)
        self._grammar.sources |= {"order": self._order, "ordering": self._ordering, "question": self._question}

        makers: dict[str, tuple[float, Callable[[], Sentence]]] = {
            "request": (12, partial(self._framed, "<request>", acts=["inform_intent"], keeps_intent=True)),
            "question": (9, partial(self._framed, "{requests: <question>}", keeps_intent=True)),
            "named": (5, partial(self._framed, "<named>")),
            "details": (6, partial(self._framed, "{requests: <details>}", acts=["inform"])),
            "refused": (11, partial(self._framed, "<refused>", acts=["negate_intent"], negated_request=True)),
            "refused_and_asked": (5, partial(self._framed, "<refused_and_asked>", negated_request=True)),
            "harmless": (7, partial(self._framed, "{requests: <harmless>}", acts=["inform_intent"])),
            "complaint": (13, partial(self._framed, "{requests: <complaint>}", acts=["complain"])),
            "joined": (6, partial(self._framed, "<joined>")),
            "basket": (7, partial(self._framed, "{requests: <basket>}")),
            "corrected": (12, partial(self._round_a_value, "{requests: <corrected>}")),
            "denied": (8, partial(self._round_a_value, "{requests: <denied>}")),
            "kept": (5, partial(self._round_a_value, "{requests: <kept>}")),
            "answered": (7, partial(self._round_a_value, "{requests: <answered>}", acts=["inform"])),
            "real": (7, lambda: self._swapped(rng.choice(corpora.sentences))),
            "real_harmless": (3, lambda: rng.choice(corpora.harmless)),
        }
        for act, weight in _SHORT_REPLIES.items():
            makers[act] = (weight, partial(self._framed, f"<{act}>", acts=[act]))
        self._makers = makers

    def draw(self) -> tuple[str, Sentence]:
        """Return a family, chosen by its weight, and a new sentence of it."""
        [family] = self._rng.choices(list(self._makers), [weight for weight, _ in self._makers.values()])
        self._used = []
        return family, self._makers[family][1]()

    def value(self, kind: str) -> str:
        """Return a new value of `kind`, such as `person`, `place`, `organization` or `address`."""
        return self._grammar.value(kind, kind).text

    def _one_of(self, values: Sequence[str]) -> list[Piece]:
        return [Piece(self._rng.choice(values))]

    def _written(self, rule: str) -> list[Piece]:
        intent, template = self._rng.choice(self._grammar.rules[rule]).split(": ", 1)
        pieces = self._grammar.expand(template)
        self._used.append(Sentence(pieces, intent))
        return pieces

    def _question(self) -> list[Piece]:
        return self._written("questions")

    def _order(self) -> list[Piece]:
        if self._rng.random() > _REAL_SHARE:
            return self._written("orders")
        self._used.append(self._rng.choice(self._corpora.orders))
        return self._used[-1].pieces

    def _ordering(self) -> list[Piece]:
        first, *rest = self._order()
        return [replace(first, text=re.sub(r"\w+", lambda verb: _gerund(verb[0]), first.text, count=1)), *rest]

    def _framed(self, template: str, *, keeps_intent: bool = False, **metadata: Any) -> Sentence:
        pieces = self._grammar.expand(template)
        unmarked = [slot for used in self._used for slot in used.metadata.get("unmarked", [])]
        intent = self._used[-1].intent if keeps_intent else None
        return Sentence(pieces, intent, {**metadata, "unmarked": unmarked})

    def _another(self, value: Piece) -> Piece:
        """Return a different value for the same slot, if a few draws find one."""
        assert value.slot and value.rule
        kind = self.kinds.get(value.rule)
        for _ in range(5):
            if value.rule not in self._corpora.values:
                other = self._grammar.value(value.slot, value.rule)
            elif kind in ("person", "place", "organization", "address"):
                other = self._grammar.value(value.slot, kind)
            else:
                other = replace(value, text=self._rng.choice(self._corpora.values[value.rule]))
            if other.text.lower() != value.text.lower():
                break
        return replace(other, marks=value.marks)

    def _swapped(self, sentence: Sentence) -> Sentence:
        pieces = [self._another(piece) if piece.rule in self.kinds else piece for piece in sentence.pieces]
        return Sentence(pieces, None, sentence.metadata)

    def _round_a_value(self, template: str, **metadata: Any) -> Sentence:
        """Cut a sentence round one of its values, and let `template` put it together again."""
        places: list[int] = []
        while not places:
            self._used = []
            if self._rng.random() < _REAL_SHARE / 2:
                self._used.append(self._rng.choice(self._corpora.sentences))
                pieces = self._used[0].pieces
            else:
                pieces = self._grammar.expand("(<asked>|<asked>|<asked>|<question>|[<ordering_opener>] <line>)")
            places = [
                place
                for place, piece in enumerate(pieces)
                if piece.rule and piece.rule not in self._free_text and not piece.marks
            ]
        place = self._rng.choice(places)
        before, value, after = pieces[:place], pieces[place], pieces[place + 1 :]
        # An ending such as a plural's belongs to each of the values.
        if after and after[0].text == "s":
            after = after[1:]
        words: list[str] = []
        while before and not before[-1].slot and not before[-1].marks:
            words[:0] = [before.pop().text]
        words = "".join(words).split()
        link: list[str] = []
        while words and words[-1].lower() in self._links:
            link.insert(0, words.pop())
        made = self._grammar.expand(
            template,
            before=[*before, Piece(" " + " ".join(words))],
            link=[Piece(" ".join(link))],
            new=[value],
            old=[self._another(value)],
            other=[self._another(value)],
            after=after,
        )
        unmarked = [slot for used in self._used for slot in used.metadata.get("unmarked", [])]
        return Sentence(made, None, {**metadata, "unmarked": unmarked})
