"""A training sentence always gets its own label."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from pydantic import Field

from nlupipe import Annotation, Component, Intent, Message, Training
from nlupipe.plugin import put_first, sentence_hash, text_hash


@dataclass
class Sentences:
    """The labels of the training sentences, which stand here only as hashes."""

    intents: dict[str, str]
    """By `sentence_hash`."""
    spellings: dict[str, str]
    """By the hash of the text as written, where that tells two intents apart: "ok" and "ok?"."""
    annotations: dict[str, list[tuple[Annotation, str]]]
    """Each with the hash of its text."""


class ExactMatch(Component[Sentences]):
    """Gives a training sentence its own intent, whatever its letter case, spacing and closing punctuation."""

    uses = {"intent"}
    provides = {"intent"}
    fit_reads = frozenset()
    # Folds keep the copies of a sentence together, so a held-out one never matches.
    predicts_in_fit = True

    entities: bool = Field(
        default=False, description="Also gives it its annotated entities, for use with no tagger after it."
    )

    def fit(self, training: Training) -> Sentences:
        by_key, by_text = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
        annotations: dict[str, list[tuple[Annotation, str]]] = {}
        for example in training.examples:
            if example.intent and example.text.strip():
                by_key[key := sentence_hash(example.text)][example.intent] += 1
                by_text[example.text][example.intent] += 1
                if self.entities and example.entities:
                    annotations.setdefault(key, [(span, _span_hash(example.text, span)) for span in example.entities])
        intents = {key: counts.most_common(1)[0][0] for key, counts in by_key.items()}
        as_written = {text: counts.most_common(1)[0][0] for text, counts in by_text.items()}
        spellings = {text_hash(text): own for text, own in as_written.items() if intents[sentence_hash(text)] != own}
        return Sentences(intents, spellings, annotations)

    def process(self, message: Message) -> None:
        state, key = self.state, sentence_hash(message.text)
        if key not in state.intents:
            return
        annotations = state.annotations.get(key, ())
        # Where other spacing has moved the spans, the message is left to a step that can find them.
        if any(_span_hash(message.text, span) != expected for span, expected in annotations):
            return
        for span, _ in annotations:
            message.add_entity(span.entity, span.start, span.end, role=span.role, group=span.group, extractor=self.id)
        intent = state.spellings.get(text_hash(message.text)) or state.intents[key]
        message.ranking = put_first(Intent(intent, 1.0), message.ranking)
        message.intents = []
        message.exact = True

    def outputs(self) -> set[str]:
        return {"intent", "entities"} if self.entities else {"intent"}


def _span_hash(text: str, span: Annotation) -> str:
    return text_hash(text[span.start : span.end].lower())
