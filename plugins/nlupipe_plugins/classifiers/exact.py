"""A training sentence always gets its own label."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from pydantic import Field

from nlupipe import Annotation, Component, Intent, Message, Training
from nlupipe.plugin import put_first, sentence_key


@dataclass
class Sentences:
    intents: dict[str, str]
    """By `sentence_key`."""
    spellings: dict[str, str]
    """By the text as written, where that tells two intents apart: "ok" and "ok?"."""
    annotations: dict[str, tuple[str, list[Annotation]]]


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
        annotations: dict[str, tuple[str, list[Annotation]]] = {}
        for example in training.examples:
            if example.intent and (key := sentence_key(example.text)):
                by_key[key][example.intent] += 1
                by_text[example.text][example.intent] += 1
                if self.entities and example.entities:
                    annotations.setdefault(key, (example.text, list(example.entities)))
        intents = {key: counts.most_common(1)[0][0] for key, counts in by_key.items()}
        as_written = {text: counts.most_common(1)[0][0] for text, counts in by_text.items()}
        spellings = {text: intent for text, intent in as_written.items() if intents[sentence_key(text)] != intent}
        return Sentences(intents, spellings, annotations)

    def process(self, message: Message) -> None:
        key = sentence_key(message.text)
        intent = self.state.spellings.get(message.text) or self.state.intents.get(key)
        if intent is None:
            return
        if key in self.state.annotations and not self._add_entities(message, *self.state.annotations[key]):
            return
        message.ranking = put_first(Intent(intent, 1.0), message.ranking)
        message.intents = []
        message.exact = True

    def _add_entities(self, message: Message, text: str, annotations: list[Annotation]) -> bool:
        """False if other spacing has moved the spans: the message is then left to a step that can find them."""
        if any(
            message.text[span.start : span.end].lower() != text[span.start : span.end].lower() for span in annotations
        ):
            return False
        for span in annotations:
            message.add_entity(span.entity, span.start, span.end, role=span.role, group=span.group, extractor=self.id)
        return True

    def outputs(self) -> set[str]:
        return {"intent", "entities"} if self.entities else {"intent"}
