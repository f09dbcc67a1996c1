"""A large set of phrases, found in a text by whole tokens and in any letter case."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from nlupipe import Token, Training


@dataclass
class Phrases:
    """Phrases by label."""

    labels: dict[str, bytes]
    """For each label its phrases, a line each, as folded tokens with spaces between. One blob loads far sooner."""
    longest: dict[str, int]
    """For each first token of a longer phrase, the most tokens that such a phrase has."""

    @classmethod
    def of(cls, labelled: Collection[tuple[str, str]], training: Training) -> "Phrases":
        """From pairs of a label and a text, which is cut as the pipeline cuts a message."""
        phrases, longest = defaultdict[str, set[str]](set), dict[str, int]()
        for (label, _), tokens in zip(labelled, training.tokenize(text for _, text in labelled), strict=True):
            if words := [token.lower for token in tokens]:
                phrases[label].add(" ".join(words))
                if len(words) > longest.get(words[0], 1):
                    longest[words[0]] = len(words)
        return cls({label: "\n".join(sorted(own)).encode(errors="replace") for label, own in phrases.items()}, longest)

    def find(self, tokens: list[Token]) -> Iterator[tuple[str, int, int]]:
        """Label, start and end of each label's leftmost longest phrases."""
        words = [token.lower for token in tokens]
        taken_until: dict[str, int] = {}
        longest, labels_of = self.longest, self._labels_of
        for first, word in enumerate(words):
            if word not in longest and word not in labels_of:
                continue
            for end in range(min(len(words), first + longest.get(word, 1)), first, -1):
                for label in labels_of.get(" ".join(words[first:end]), ()):
                    if taken_until.get(label, 0) <= first:
                        taken_until[label] = end
                        yield label, tokens[first].start, tokens[end - 1].end

    @cached_property
    def _labels_of(self) -> dict[str, tuple[str, ...]]:
        labels_of: dict[str, tuple[str, ...]] = {}
        for label, lines in self.labels.items():
            own = dict.fromkeys(lines.decode().split("\n"), (label,))
            labels_of |= own | {phrase: (*labels_of[phrase], label) for phrase in own.keys() & labels_of.keys()}
        return labels_of
