"""A labelled sentence, whichever corpus it comes from, and the edits that make new ones from it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

KINDS = ("person", "place", "organization", "address", "date", "time", "duration", "number", "money")
ACTS = (
    *("inform", "inform_intent", "request", "affirm", "negate"),
    *("thank_you", "goodbye", "greet", "request_alts", "select", "complain"),
)
NO_KIND, ANY_KIND = "none", "any"


class Labelled(NamedTuple):
    """A stretch of a sentence. The label of a kind may name several, parted by `|`, where it could be any of them."""

    start: int
    end: int
    label: str = ""


@dataclass(frozen=True)
class Sentence:
    """A text with what its corpus says of it. What the corpus does not label is absent, and gives no loss."""

    text: str
    schema: str = ""
    """The bot or service that it was said to. Only the slots and intents of one schema compete with each other."""
    intent: str | None = None
    spans: dict[str, list[Labelled]] = field(default_factory=dict)
    """By what they mark: `slots`, `kinds`, `negated`, `replaced`, `lines`, `requests`, or `values` of no known slot."""
    fully_marked: bool = True
    """False if words outside the spans may be values too."""
    names_only: bool = False
    """True if only proper names are marked, and no dates, numbers or the like."""
    acts: frozenset[str] | None = None
    negated_request: bool | None = None

    def rewritten(self, start: int, end: int, words: str) -> "Sentence":
        """With `words` in place of a stretch of the text, and the spans moved to match."""
        new_end = start + len(words)

        def moved(span: Labelled) -> Labelled:
            first = span.start if span.start <= start else max(span.start + new_end - end, start)
            last = span.end if span.end <= start else max(span.end + new_end - end, new_end)
            return Labelled(first, last, span.label)

        spans = {name: [moved(span) for span in marked] for name, marked in self.spans.items()}
        return replace(self, text=self.text[:start] + words + self.text[end:], spans=spans)

    def with_values(self, value_for: Callable[[Labelled], str | None]) -> "Sentence":
        """With each slot's value replaced by the one that `value_for` gives, if it gives one."""
        sentence = self
        for slot in sorted(self.spans.get("slots", []), reverse=True):
            if (value := value_for(slot)) is not None:
                sentence = sentence.rewritten(slot.start, slot.end, value)
        return sentence

    def only(self, slot: Labelled) -> "Sentence":
        """The bare value, as someone would answer a question with it."""
        kinds = [
            Labelled(kind.start - slot.start, kind.end - slot.start, kind.label)
            for kind in self.spans.get("kinds", [])
            if slot.start <= kind.start and kind.end <= slot.end
        ]
        spans = {"values": [Labelled(0, slot.end - slot.start)], "kinds": kinds, "negated": [], "replaced": []}
        return Sentence(
            self.text[slot.start : slot.end], spans=spans, acts=frozenset({"inform"}), negated_request=False
        )
