"""What each token and its neighbours look like."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from pydantic import Field

from nlupipe import Component, Message, Training
from nlupipe.plugin import DroppableFeatures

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
        default=10, ge=0, le=30, description="Earlier words within this many places are features by their distance."
    )
    wide: bool = Field(
        default=False,
        description="Adds pairs of neighbours, and the words within `reach` on either side. It is slower.",
    )

    def fit(self, training: Training) -> LexicalState:
        return LexicalState(bool(training.data.entity_types))

    @property
    def idle(self) -> bool:
        return not self.state.has_entities

    def process(self, message: Message) -> None:
        """Letter case is a group of its own, since many users do not type it."""
        tokens, margin = message.tokens, max(self.window, 2)
        words = [token.lower for token in tokens]
        padded, since = ["<"] * margin + words + [">"] * margin, ["since=" + word[:5] for word in words]
        offsets, reach, fading = self._offsets, self.reach, self._fading
        rows, last_end = [], -1
        for position, (_, start, end, word) in enumerate(tokens):
            at = position + margin
            row = _spelling(word if len(word) < 20 else word[:12] + word[-4:]).copy()
            row[f"pair-={padded[at - 1]} {word}"] = row[f"pair+={word} {padded[at + 1]}"] = row["word=" + word] = 1.0
            for offset, name in offsets:
                row[name + padded[at + offset]] = 1.0
            # Of "leaving" and "arriving", the nearer one says what a date is for.
            for place in range(position - reach if position > reach else 0, position):
                row[since[place]] = fading[position - place]
            if start == last_end:
                row["joined"] = 1.0
            rows.append(row)
            last_end = end
        if self.wide:
            self._add_wide(rows, words)
        shapes = ["<", *[_shape(token.text[:12]) for token in tokens], ">"]
        message.token_features[self.id] = rows
        case = map(_case, shapes, shapes[1:], shapes[2:])
        message.token_features[f"{self.id}.case"] = DroppableFeatures(map(dict, case), _CASE_DROPOUT)

    def _add_wide(self, rows: list[dict[str, float]], words: list[str]) -> None:
        padded = ["<", "<", *words, ">", ">"]
        for at, row in enumerate(rows):
            earlier, before, _, after, later = padded[at : at + 5]
            row[f"pair--={earlier} {before}"] = row[f"pair++={after} {later}"] = row[f"around={before} {after}"] = 1.0
            row.update((f"left={word}", _WEAK) for word in words[max(0, at - self.reach) : max(0, at - 1)])
            row.update((f"right={word}", _WEAK) for word in words[at + 2 : at + self.reach + 1])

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


@lru_cache(maxsize=2**10)
def _case(before: str, shape: str, after: str) -> dict[str, float]:
    return {f"shape={shape}": 1.0, f"shapes={before} {shape} {after}": 1.0}


@lru_cache(maxsize=2**14)
def _shape(text: str) -> str:
    kinds = ["X" if sign.isupper() else "x" if sign.isalpha() else "0" if sign.isdigit() else "." for sign in text]
    return _shortened("".join(kinds))


@lru_cache(maxsize=2**10)
def _shortened(kinds: str) -> str:
    return "".join(kind * min(2, len(list(run))) for kind, run in groupby(kinds))[:4]
