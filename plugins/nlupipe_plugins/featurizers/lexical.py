"""What each token and its neighbours look like."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from pydantic import Field

from nlupipe import Component, Message, Training
from nlupipe.plugin import DroppableFeatures, collector_paused

# Far words are many, and each says little. An earlier one also counts by this factor for each place between.
_WEAK = 0.15
_FADE = 0.85
_CASE_DROPOUT = 0.2


@dataclass
class LexicalState:
    """A bot without entities needs no token features."""

    has_entities: bool


class LexicalFeaturizer(Component[LexicalState]):
    """Describes each token for a tagger: its spelling and shape, and the words around it."""

    requires = {"tokens"}
    provides = {"token_features"}
    fit_reads = frozenset()

    window: int = Field(
        default=2, ge=0, le=5, description="Words within this many places are features by their position."
    )
    reach: int = Field(
        default=10, ge=0, le=30, description="Words within this many places are features by their side and nearness."
    )

    def fit(self, training: Training) -> LexicalState:
        return LexicalState(bool(training.data.entity_types))

    @property
    def idle(self) -> bool:
        return not self.state.has_entities

    @collector_paused()
    def process_batch(self, messages: Sequence[Message]) -> None:
        super().process_batch(messages)

    def process(self, message: Message) -> None:
        tokens = message.tokens
        words = [token.lower for token in tokens]
        rows = self._near(words)
        for row, before, token in zip(rows[1:], tokens, tokens[1:], strict=False):
            if before.end == token.start:
                row["joined"] = 1.0
        self._add_far(rows, words)
        shapes = ["<", *[_shape(token.text[:12]) for token in tokens], ">"]
        case = [
            {f"shape={own}": 1.0, f"shapes={before} {own} {after}": 1.0}
            for before, own, after in zip(shapes, shapes[1:], shapes[2:], strict=False)
        ]
        message.token_features[self.id] = rows
        message.token_features[f"{self.id}.case"] = DroppableFeatures(case, _CASE_DROPOUT)

    def _near(self, words: list[str]) -> list[dict[str, float]]:
        margin = max(self.window, 2)
        padded = ["<"] * margin + words + [">"] * margin
        rows = []
        for at, word in enumerate(words, margin):
            earlier, before, _, after, later = padded[at - 2 : at + 3]
            row = {
                f"word={word}": 1.0,
                f"pair-={before} {word}": 1.0,
                f"pair+={word} {after}": 1.0,
                f"pair--={earlier} {before}": 1.0,
                f"pair++={after} {later}": 1.0,
                f"around={before} {after}": 1.0,
                **_spelling(word if len(word) < 20 else word[:12] + word[-4:]),
            }
            for offset, name in self._offsets:
                row[name + padded[at + offset]] = 1.0
            rows.append(row)
        return rows

    def _add_far(self, rows: list[dict[str, float]], words: list[str]) -> None:
        left, right = ["left=" + word for word in words], ["right=" + word for word in words]
        since = ["since=" + word[:5] for word in words]
        reach, fading = self.reach, self._fading
        for at, row in enumerate(rows):
            first = at - reach if at > reach else 0
            for name in left[first : at - 1 if at else 0] + right[at + 2 : at + reach + 1]:
                row[name] = _WEAK
            # Of "leaving" and "arriving", the nearer one says what a date is for.
            for place in range(first, at):
                row[since[place]] = fading[at - place]

    @cached_property
    def _offsets(self) -> list[tuple[int, str]]:
        return [(offset, f"{offset}=") for offset in range(-self.window, self.window + 1) if offset]

    @cached_property
    def _fading(self) -> list[float]:
        return [_FADE**distance for distance in range(self.reach + 1)]


@lru_cache(maxsize=2**12)
def _spelling(word: str) -> dict[str, float]:
    """Only a word's ends count. A long one comes without its middle, which would fill the cache."""
    if word[:1].isdigit():
        return {"number": 1.0, "digits=" + "".join("0" if sign.isdigit() else sign for sign in word[:12]): 1.0}
    return {name: 1.0 for n in (2, 3, 4) if len(word) > n for name in (f"<={word[:n]}", f">={word[-n:]}")}


@lru_cache(maxsize=2**14)
def _shape(text: str) -> str:
    kinds = ("X" if sign.isupper() else "x" if sign.isalpha() else "0" if sign.isdigit() else "." for sign in text)
    return "".join(kind * min(2, len(list(run))) for kind, run in groupby(kinds))[:4]
