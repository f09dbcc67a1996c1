"""Joins single-intent examples into examples with several intents: Algorithm 1 of the GEMIS paper."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from nlupipe.core.examples import Annotation, Example, TrainingData, sentence_key
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS
from nlupipe.errors import NlupipeError, warn

INTENT_COUNT_SHARES = (0.3, 0.5, 0.2)
"""How often a message has one, two and three intents."""
THRESHOLD = 0.99
"""The paper gives none. BERT is so sure of most pairs that 0.5 would let nearly all of them through."""
MAX_SIZE = 1_000_000

_CANDIDATES_TRIED = 12
_CLOSING_MARKS = " \t\n.!?,;。！？，、"
_LINKING_WORDS = {
    "en": ("and", "and then", "and also", "then", "also", "plus", "after that", "but"),
    "de": ("und", "und dann", "und auch", "dann", "danach", "außerdem", "aber"),
    "es": ("y", "y luego", "y también", "luego", "después", "además", "pero"),
    "fr": ("et", "et puis", "et aussi", "puis", "ensuite", "mais"),
    "it": ("e", "e poi", "e anche", "poi", "inoltre", "ma"),
    "nl": ("en", "en dan", "en ook", "daarna", "maar"),
    "pt": ("e", "e depois", "e também", "depois", "mas"),
    "ru": ("и", "а потом", "а также", "потом", "затем", "а ещё"),
    "zh": ("然后", "还有", "并且", "另外"),
    "ja": ("そして", "それから", "あと"),
}
_OR = {"en": "or", "de": "oder", "es": "o", "fr": "ou", "it": "o", "nl": "of", "pt": "ou", "ru": "или"}
_UNSPACED_LANGUAGES = ("zh", "ja")

Coherence = Callable[[Sequence[tuple[str, str]]], Sequence[float]]
"""For each pair of texts, the probability that the second follows the first."""


class IntentSpan(NamedTuple):
    """The part of a mixed text that states one intent."""

    start: int
    end: int
    intent: str


class Mixture(NamedTuple):
    """An example that was joined from several, with the places of its clauses."""

    example: Example
    clauses: tuple[IntentSpan, ...]
    """Where each intent stands in the text. Empty where that is not known."""

    @classmethod
    def of(cls, example: Example) -> "Mixture":
        """A mixture of that example alone."""
        return cls(example, (IntentSpan(0, len(example.text), example.intent),) if len(example.intents) == 1 else ())

    def joined(self, link: str, other: Example) -> "Mixture":
        """A longer mixture, which goes on with `link` and then the other example."""
        own = self.example
        # Closing punctuation goes, unless it is part of an entity, as in "play Help!".
        end = max([len(own.text.rstrip(_CLOSING_MARKS)), *(span.end for span in own.entities)])
        shift = end + len(link)
        moved: list[Annotation] = [replace(s, start=s.start + shift, end=s.end + shift) for s in other.entities]
        text = own.text[:end] + link + other.text
        *earlier, last = self.clauses
        return Mixture(
            Example(text, f"{own.intent}+{other.intent}", (*own.entities, *moved)),
            (*earlier, last._replace(end=end), IntentSpan(shift, len(text), other.intent)),
        )


def linking_words(language: str) -> tuple[str, ...]:
    """The words that join two requests. Empty for a language that is not listed, which is joined by punctuation."""
    return _LINKING_WORDS.get(language, ())


def list_words(language: str) -> tuple[str, ...]:
    """The words that join two values, as "and" and "or" do. Empty for a language that is not listed."""
    return (_LINKING_WORDS[language][0], _OR[language]) if language in _OR else ()


def links(language: str, words: Sequence[str] | None = None) -> list[str]:
    """What may stand between two clauses, spaces included. The commoner ones are listed several times."""
    words = list(linking_words(language) if words is None else words)
    if language in _UNSPACED_LANGUAGES:
        return ["，", "。", *words, *(f"，{word}" for word in words)]
    common = [f" {word} " for word in (*words[:1] * 3, *words[:3] * 2, *words)]
    return [*common, *(f", {word} " for word in words[:4]), *[", "] * 4, ". ", "? ", "; "]


def can_mix(example: Example) -> bool:
    """Whether the example has exactly one intent, and that one is in scope."""
    return len(example.intents) == 1 and bool(example.intent) and example.intent not in OUT_OF_SCOPE_INTENTS


def mix(
    examples: Iterable[Example],
    *,
    size: int | None = None,
    between: Sequence[str] = tuple(links("en")),
    shares: Sequence[float] = INTENT_COUNT_SHARES,
    coherence: Coherence | None = None,
    threshold: float = THRESHOLD,
    seed: int | str = 0,
) -> list[Mixture]:
    """Makes `size` messages, by default one for each example that `can_mix`. Each example opens one in turn.

    With `coherence`, a candidate is joined only if it scores above `threshold`. A message for which
    `_CANDIDATES_TRIED` candidates fail stays an intent shorter.
    """
    chance = random.Random(seed)
    sources = [example for example in examples if can_mix(example)]
    if not sources:
        return []
    chance.shuffle(sources)
    by_intent = defaultdict(list)
    for example in sources:
        by_intent[example.intent].append(example)

    def candidate(mixture: Mixture) -> Example:
        drawn, taken = chance.choice(sources), mixture.example.intents
        if drawn.intent not in taken:
            return drawn
        free = [group for intent, group in by_intent.items() if intent not in taken]
        return chance.choice(chance.choices(free, [len(group) for group in free])[0])

    mixtures = [Mixture.of(sources[n % len(sources)]) for n in range(len(sources) if size is None else size)]
    wanted = chance.choices(range(1, len(shares) + 1), shares, k=len(mixtures))
    for count in range(2, min(len(shares), len(by_intent)) + 1):
        waiting = [n for n, intents in enumerate(wanted) if intents >= count]
        for _ in range(_CANDIDATES_TRIED):
            drawn = {n: candidate(mixtures[n]) for n in waiting}
            if coherence:
                scores = coherence([(mixtures[n].example.text, other.text) for n, other in drawn.items()])
                drawn = {n: drawn[n] for n, score in zip(drawn, scores, strict=True) if score > threshold}
            for n, other in drawn.items():
                mixtures[n] = mixtures[n].joined(chance.choice(between), other)
            if not (waiting := [n for n in waiting if n not in drawn]):
                break
    return mixtures


def check_mixable(data: TrainingData) -> None:
    """Raises `NlupipeError` unless two intents have examples that can be mixed."""
    if len({example.intent for example in data.examples if can_mix(example)}) < 2:
        raise NlupipeError("mixing needs single-intent examples of two intents or more. Name other data with -u.")


def mix_parts(
    parts: Mapping[str, TrainingData], sizes: Mapping[str, int | None], seed: int = 0, **options: Any
) -> dict[str, TrainingData]:
    """Mixes each part by itself, and leaves out of it the sentences of earlier parts. `options` are those of `mix`.

    What cannot be mixed, such as an out-of-scope example, stays as it is and counts towards the size.
    """
    mixed, earlier = {}, set[str]()
    for name, part in parts.items():
        own = [example for example in part.examples if sentence_key(example.text) not in earlier]
        if len(own) < len(part.examples):
            warn(f"left out of {name}: {len(part.examples) - len(own):,} sentences that an earlier part has too.")
        earlier.update(sentence_key(example.text) for example in own)
        kept = [example for example in own if not can_mix(example)]
        size = max(0, (sizes.get(name) or len(own)) - len(kept))
        made = [mixture.example for mixture in mix(own, size=size, seed=f"{seed} {name}", **options)]
        mixed[name] = replace(part, examples=made + kept, domain_intents=[], domain_entities=[], free_text_intents=[])
    return mixed
