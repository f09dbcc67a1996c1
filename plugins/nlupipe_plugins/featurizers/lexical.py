"""What each token and its neighbours look like."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from pydantic import Field

from nlupipe import Component, Message, Training
from nlupipe.plugin import collector_paused

# Far words are many, and each says little. An earlier one also counts by this factor for each place between.
_WEAK = 0.15
_FADE = 0.85


@dataclass
class Needed:
    has_entities: bool


class LexicalFeaturizer(Component[Needed]):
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

    def fit(self, training: Training) -> Needed:
        return Needed(bool(training.data.entity_types))

    @property
    def idle(self) -> bool:
        return not self.state.has_entities

    @collector_paused()
    def process_batch(self, messages: Sequence[Message]) -> None:
        super().process_batch(messages)

    def process(self, message: Message) -> None:
        tokens, margin = message.tokens, max(self.window, 2)
        words = ["<"] * margin + [token.lower for token in tokens] + [">"] * margin
        shapes = ["<", *(_shape(token.text[:12]) for token in tokens), ">"]
        offsets = [offset for offset in range(-self.window, self.window + 1) if offset]
        own, near, case, far = [], [], [], []
        for position, token in enumerate(tokens):
            at = position + margin
            before, word, after = words[at - 1 : at + 2]
            spelling = _spelling(word if len(word) < 20 else word[:12] + word[-4:])
            own.append([f"word={word}", *spelling, f"pair-={before} {word}", f"pair+={word} {after}"])
            near.append(
                [f"{offset}={words[at + offset]}" for offset in offsets]
                + [f"pair--={words[at - 2]} {before}", f"pair++={after} {words[at + 2]}", f"around={before} {after}"]
            )
            if position and tokens[position - 1].end == token.start:
                near[-1].append("joined")
            case.append([f"shape={shapes[position + 1]}", f"shapes={' '.join(shapes[position : position + 3])}"])
            earlier = words[max(margin, at - self.reach) : at]
            weak = [f"left={other}" for other in earlier[:-1]]
            weak += [f"right={other}" for other in words[at + 2 : min(at + self.reach + 1, len(words) - margin)]]
            # Of "leaving" and "arriving", the nearer one says what a date is for.
            fading = {f"since={other[:5]}": _FADE ** (len(earlier) - place) for place, other in enumerate(earlier)}
            far.append(dict.fromkeys(weak, _WEAK) | fading)
        # In groups, so that a tagger can learn to do without any one: the word may be new, or in lower case.
        message.token_features |= {
            self.id: near,
            f"{self.id}.word": own,
            f"{self.id}.case": case,
            f"{self.id}.far": far,
        }


@lru_cache(maxsize=2**14)
def _spelling(word: str) -> tuple[str, ...]:
    """Only a word's ends count. A long one comes without its middle, which would fill the cache."""
    if word[:1].isdigit():
        return "number", "digits=" + "".join("0" if sign.isdigit() else sign for sign in word[:12])
    affixes = [
        f"{side}={part}" for n in (2, 3, 4) if len(word) > n for side, part in (("<", word[:n]), (">", word[-n:]))
    ]
    return tuple(affixes)


@lru_cache(maxsize=2**14)
def _shape(text: str) -> str:
    kinds = ("X" if sign.isupper() else "x" if sign.isalpha() else "0" if sign.isdigit() else "." for sign in text)
    return "".join(kind * min(2, len(list(run))) for kind, run in groupby(kinds))[:4]
