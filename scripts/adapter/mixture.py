"""Draws training sentences from all the sources, in set shares, with new values in their slots."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from scripts.adapter.corpora import generated_sentence, public_sentence
from scripts.adapter.reading import read_corpus
from scripts.adapter.sentences import ANY_KIND, NO_KIND, Labelled, Sentence

_WORDS_AS_NAMES = (
    *("April", "May", "June", "August", "Summer", "Autumn", "Dawn", "Will", "Bill", "Mark", "Grace", "Hope"),
    *("Rose", "Penny", "Frank", "Pat", "Sue", "Chase", "Paris", "Sydney", "Jordan", "Georgia", "Florence"),
)
_WORDS_AS_NAMES_SHARE = 0.15
_UNLABELLED = ("scrambled", "keywords")
_NAMES = ("person", "place", "organization", "address")
_SWAPPED, _INVENTED, _BARE = 0.5, 0.15, 0.04


class Mixture:
    """The sources by name. `vocabulary` holds the words from which unheard-of values and sentences are made."""

    def __init__(self, folder: Path, shares: Mapping[str, float], vocabulary: list[str], seed: int) -> None:
        self._shares, self._vocabulary, self._random = shares, vocabulary, random.Random(seed)
        self.sources: dict[str, list[Sentence]] = defaultdict(list)
        for corpus in dict.fromkeys(name.partition(":")[0] for name in shares if name not in _UNLABELLED):
            seen = set()
            for line in read_corpus(folder, corpus):
                if corpus == "generated":
                    self.sources[corpus].append(generated_sentence(line))
                elif line["text"].lower() not in seen:
                    seen.add(line["text"].lower())
                    sentence = public_sentence(corpus, line)
                    self.sources[_source_of(corpus, line.get("metadata", {}), sentence)].append(sentence)
        values: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for sentence in self.sentences():
            for slot in sentence.spans.get("slots", []):
                values[_corpus(sentence), slot.label][sentence.text[slot.start : slot.end]] = None
        for sentence in self.sources.get("generated", []):
            for kind in sentence.spans["kinds"]:
                if kind.label in _NAMES:
                    values["names", kind.label][sentence.text[kind.start : kind.end]] = None
        self._values = {key: list(distinct) for key, distinct in values.items()}

    def sentences(self) -> Iterator[Sentence]:
        """Every sentence of every source, as it was read."""
        for source in self.sources.values():
            yield from source

    def draw(self) -> Sentence:
        """The next sentence to train on."""
        [name] = self._random.choices(list(self._shares), list(self._shares.values()))
        if name == "keywords":
            return self._keywords()
        if name == "scrambled":
            return self._scrambled(self._random.choice(self._random.choice(list(self.sources.values()))))
        sentence = self._random.choice(self.sources[name])
        if name == "generated":
            return self._with_a_word_as_a_name(sentence)
        original = sentence
        sentence = sentence.with_values(lambda slot: self._new_value(original, slot))
        if (slots := sentence.spans.get("slots")) and self._random.random() < _BARE:
            slot = self._random.choice(slots)
            if _kind(sentence, slot) not in (NO_KIND, ANY_KIND):
                return sentence.only(slot)
        return sentence

    def _with_a_word_as_a_name(self, sentence: Sentence) -> Sentence:
        """Now and then, and only among other words, which must tell that it is a name."""
        people = [kind for kind in sentence.spans["kinds"] if kind.label == "person"]
        single = [kind for kind in people if sentence.text[kind.start : kind.end].isalpha()]
        if single and sentence.text.count(" ") > 1 and self._random.random() < _WORDS_AS_NAMES_SHARE:
            return sentence.rewritten(*self._random.choice(single)[:2], self._random.choice(_WORDS_AS_NAMES))
        return sentence

    def _new_value(self, sentence: Sentence, slot: Labelled) -> str | None:
        if self._random.random() > _SWAPPED:
            return None
        values = self._values[_corpus(sentence), slot.label]
        # Titles can be any words at all, so that only the words around them tell where they are.
        is_title = slot.label.endswith(("name", "title", "album", "track", "creative-work")) and _kind(
            sentence, slot
        ) in (
            NO_KIND,
            ANY_KIND,
        )
        if is_title and self._random.random() < _INVENTED / _SWAPPED:
            return " ".join(self._random.choices(self._vocabulary, k=self._random.randint(1, 3)))
        # The generators know names of many more cultures than the public corpora do.
        names = self._values.get(("names", _kind(sentence, slot).replace("person|none", "person")))
        return self._random.choice(self._random.choice([values, names]) if names else values)

    def _keywords(self) -> Sentence:
        """A few unlabelled words, as people type into a search box. Some have a letter missing."""
        words = self._random.choice(self._random.choice(list(self.sources.values()))).text.split()
        start = self._random.randrange(len(words))
        words = words[start : start + self._random.randint(0, 3)]
        words += self._random.choices(self._vocabulary, k=self._random.randint(1, 2))
        text = " ".join(self._random.sample(words, len(words)))
        cut = self._random.randrange(3 * len(text))
        return Sentence(text[:cut] + text[cut + 1 :])

    def _scrambled(self, sentence: Sentence) -> Sentence:
        """Unlabelled text about anything, on which the adapter must keep the base encoder's meaning."""
        words = sentence.text.split()[:12]
        return Sentence(" ".join(self._random.choice([word, self._random.choice(self._vocabulary)]) for word in words))


def _source_of(corpus: str, metadata: Mapping[str, object], sentence: Sentence) -> str:
    if metadata.get("speaker") == "system":
        return f"{corpus}:system"
    # Sentences without a slot would swamp the others in these.
    return f"{corpus}:no slots" if corpus in ("sgd", "multidogo", "wnut17") and not sentence.spans["slots"] else corpus


def _corpus(sentence: Sentence) -> str:
    return sentence.schema.partition("/")[0]


def _kind(sentence: Sentence, slot: Labelled) -> str:
    return next((kind.label for kind in sentence.spans.get("kinds", []) if kind[:2] == slot[:2]), NO_KIND)
