"""Where a message might be cut, and how much the words around each place look like the seam of two requests."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from nlupipe import Example, Token, Training
from nlupipe.plugin import ValueSwapper, can_mix, mix
from nlupipe_plugins.shared.words import split_words

_MARKS = frozenset(",.;?!。，、；？！")
_MIN_SAMPLES, _MAX_SAMPLES = 2000, 12_000
_FALSE_LINKS = 0.3
_RARE = "\t"


class Cut(NamedTuple):
    """A place where one request may end and the next begin."""

    first: int
    end: int
    """The positions of the tokens that link two clauses and belong to neither."""


@dataclass
class CutModel:
    """A linear model of the words around a cut."""

    phrases: list[list[str]]
    """The linking words as tokens, longest first."""
    words: set[str]
    """Those of two sentences or more. All others count as one word, so that training shows what a new word means."""
    weights: dict[str, float]

    @cached_property
    def _openers(self) -> frozenset[str]:
        return _MARKS | {phrase[0] for phrase in self.phrases}

    def cuts(self, tokens: Sequence[Token]) -> list[Cut]:
        """Each run of punctuation and a linking word that has words on both sides."""
        words, found, end = [token.lower for token in tokens], [], 0
        for first, word in enumerate(words):
            if first < max(end, 1) or word not in self._openers:
                continue
            end = _past_marks(words, first)
            phrase = next((phrase for phrase in self.phrases if words[end : end + len(phrase)] == phrase), [])
            end = _past_marks(words, end + len(phrase))
            if first < end < len(words) and not (word == "." and tokens[first].end == tokens[first + 1].start):
                found.append(Cut(first, end))
        return found

    def scores(self, tokens: Sequence[Token], cuts: Sequence[Cut]) -> list[float]:
        """Log odds."""
        return [sum(self.weights.get(name, 0.0) for name in names) for names in self.features(tokens, cuts)]

    def features(self, tokens: Sequence[Token], cuts: Sequence[Cut]) -> Iterator[list[str]]:
        """For each cut, the names of what stands in it and around it."""
        words = [token.lower if token.lower in self.words else _RARE for token in tokens]
        for n, (first, end) in enumerate(cuts):
            left = words[cuts[n - 1].end if n else 0 : first]
            right = words[end : cuts[n + 1].first if n + 1 < len(cuts) else None]
            link = " ".join(token.lower for token in tokens[first:end])
            before, after = [*["^"] * 2, *words[max(0, first - 2) : first]], [*words[end : end + 3], *["$"] * 2]
            yield [
                "bias",
                f"link {link}",
                f"left length {min(len(left), 5)}",
                f"right length {min(len(right), 5)}",
                f"last {before[-1]}",
                f"last {before[-2]} {before[-1]}",
                f"before last {before[-2]}",
                f"first {after[0]}",
                f"first {after[0]} {after[1]}",
                f"first {after[0]} {after[1]} {after[2]}",
                f"second {after[1]}",
                f"third {after[2]}",
                f"link {link} {after[0]}",
                f"across {before[-1]} {link} {after[0]}",
            ]


def _past_marks(words: Sequence[str], position: int) -> int:
    while position < len(words) and words[position] in _MARKS:
        position += 1
    return position


def learn_cuts(training: Training, linking_words: Sequence[str], between: Sequence[str]) -> CutModel:
    """From examples joined to each other. A seam is a cut, and a link within an example is not."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    data, seed = training.data, training.settings.seed
    sources = [example for example in data.examples if can_mix(example)]
    counts = Counter(word for own in training.tokenize({e.text for e in sources}) for word in {t.lower for t in own})
    phrases = sorted(
        filter(None, ([t.lower for t in own] for own in training.tokenize(linking_words))), key=len, reverse=True
    )
    model = CutModel(phrases, {word for word, count in counts.items() if count > 1}, {})
    if len({example.intent for example in sources}) < 2:
        return model

    random, swapper = Random(seed), ValueSwapper(data)
    size = min(_MAX_SAMPLES, max(_MIN_SAMPLES, len(sources)))
    within = [link for link in between if link.strip() in (*linking_words[:1], ",", "，")]
    drawn = random.sample(sources * (size // len(sources) + 1), size)
    # Much data has links enough of its own within its sentences, and made-up ones then only blur the seams.
    share = _FALSE_LINKS * min(1.0, _MIN_SAMPLES / len(sources))
    swapped = [swapper.swapped(example, random, 0.3) for example in drawn]
    samples = [_with_false_link(e, within, swapper, random) if random.random() < share else e for e in swapped]
    rows, is_seam = [], []
    mixtures = list(mix(samples, between=between, seed=seed))
    for (_, clauses), tokens in zip(mixtures, training.tokenize(m.example.text for m in mixtures), strict=True):
        cuts, starts = model.cuts(tokens), {clause.start for clause in clauses}
        rows += [dict.fromkeys(names, 1) for names in model.features(tokens, cuts)]
        is_seam += [tokens[cut.end].start in starts for cut in cuts]
    if len(set(is_seam)) == 2:
        vectorizer = DictVectorizer()
        # Copies of a sentence are no more evidence than the sentence.
        strength = min(1.0, 4 * len(sources) / size)
        fitted = LogisticRegression(fit_intercept=False, max_iter=300).fit(
            vectorizer.fit_transform(rows), is_seam, sample_weight=[strength] * len(rows)
        )
        model.weights = {
            name: round(float(w), 3) for name, w in zip(vectorizer.feature_names_, fitted.coef_[0], strict=True)
        }
    return model


def _with_false_link(example: Example, links: Sequence[str], swapper: ValueSwapper, random: Random) -> Example:
    """A slot gets a second value, as in "to Rome and Milan", or a link comes between any two words."""
    text, link = example.text, random.choice(links)
    if example.entities and random.random() < 0.5:
        span = random.choice(example.entities)
        other = swapper.draw(example, span.entity, text[span.start : span.end], random)
        text = text[: span.end] + link + other + text[span.end :]
    elif len(tokens := split_words(text)) > 1:
        start = random.choice(tokens[1:]).start
        text = text[:start].rstrip() + link + text[start:]
    return Example(text, example.intent)
