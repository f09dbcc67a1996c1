"""Reads a message as the answer to what the bot has just asked."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from pathlib import Path

from nlupipe import Component, Entity, Intent, Message, Token, Training
from nlupipe.plugin import RANKING_LENGTH, label_words
from nlupipe.spans import Overlap, Proposal, delexicalize, propose
from nlupipe_plugins.shared.replies import BARE_VALUE, REPLIES, reply_probabilities
from nlupipe_plugins.shared.wordings import load_wordings

# How many times likelier an intent becomes: when it is expected, and when the whole text may be the value.
_EXPECTED = 8.0
_MAY_BE_VALUE = 30.0  # Where there is no encoder to give the odds.
_WRITTEN_AS_A_NAME = 1e5
_IS_KNOWN_VALUE = 1e9
_IN_DOUBT = 0.3
# However sure the classifier is of another intent, it did not know what the bot had asked.
_LEAST_SHARE = 1e-4


@dataclass
class SlotUsage:
    """What the examples show of one entity."""

    carriers: set[str]
    """The intents whose examples have the slot."""
    answers: set[str]
    """Those with examples that say little else."""
    values: set[str]
    longest: int
    capitalised: bool
    has_letters: bool
    neighbours: set[str] = field(default_factory=set)
    """The entities that stand straight before or after it, as a last name does after a first name."""


@dataclass
class Usage:
    """What the examples show of how users give values."""

    slots: dict[str, SlotUsage]
    answers: set[str]
    """The intents that give any slot's value with little else."""
    words: set[str]
    """The words outside the slots."""
    lead_ins: set[str]
    """Those that stand just before a slot."""
    keywords: dict[str, set[str]]
    """For each intent, the words of its name and those that it repeats: alone, they still mean that intent."""
    types: dict[str, str]
    language: str = "en"
    small_talk_ends_the_question: bool = False
    """Whether later steps are kept from looking for the expected entities in small talk."""


class ExpectedAnswer(Component[Usage]):
    """Favours a request's `expected_intents`, and takes a bare reply as the value of one of its `expected_entities`."""

    requires = {"tokens", "intent"}
    uses = {"matches", "entities", "cues"}
    provides = {"intent", "answer", "entities"}
    fit_reads = {"tokens"}
    # Training examples expect nothing, so it leaves their messages as they are.
    predicts_in_fit = True

    def fit(self, training: Training) -> Usage:
        facts = training.facts
        words = {intent: Counter(label_words(intent).split() * 2) for intent in training.data.intents}
        lead_ins: set[str] = set()
        neighbours = defaultdict[str, set[str]](set)
        for example, message in training:
            for one, other in pairwise(sorted(example.entities, key=lambda span: span.start)):
                if one.entity != other.entity and example.text[one.end : other.start].isspace():
                    neighbours[one.entity].add(other.entity)
                    neighbours[other.entity].add(one.entity)
            frame = delexicalize(message.tokens, example.entities)
            words.get(example.intent, Counter()).update(set(frame))
            lead_ins.update(word for word, following in pairwise(frame) if following.startswith("<"))
        slots = {
            entity: SlotUsage(
                facts.intents_by_entity[entity].intersection(words),
                {intent for intent, own in facts.bare_values.items() if entity in own},
                {" ".join(text.lower().split()) for text in texts},
                max(len(text.split()) for text in texts),
                2 * sum(text[0].isupper() for text in texts) > len(texts),
                2 * sum(text.replace(" ", "").isalpha() for text in texts) > len(texts),
                neighbours[entity],
            )
            for entity, texts in facts.values.items()
        }
        types = {
            name: str(declared["type"]) for name, declared in training.settings.entities.items() if "type" in declared
        }
        keywords = {intent: {word for word, count in own.items() if count > 1} for intent, own in words.items()}
        all_words, language = set[str]().union(*words.values()), training.settings.base_language
        return Usage(slots, set(facts.bare_values), all_words, lead_ins, keywords, types, language, True)

    def process(self, message: Message) -> None:
        context = message.context
        if not (context.expected_intents or context.expected_entities) or not message.ranking:
            return
        expected = context.expected_intents.intersection(self.state.keywords)
        words = [token for token in message.tokens if token.lower[:1].isalnum()]
        asked_for = frozenset[str]() if all(map(self._is_small_talk, words)) else context.expected_entities
        slots = [self.state.slots[name] for name in asked_for if name in self.state.slots]
        factors = dict.fromkeys(expected.union(*(slot.answers or slot.carriers for slot in slots)), _EXPECTED)
        readings = [(self._as_value(message, words, name), name) for name in sorted(context.expected_entities) if words]
        odds, entity = max(readings, key=lambda reading: reading[0], default=(0.0, ""))
        if not asked_for and not odds and self.state.small_talk_ends_the_question:
            message.context = replace(context, expected_entities=asked_for)
        answering = self._answering_intents(entity, expected) if odds else set()
        factors |= dict.fromkeys(answering, max(odds, _EXPECTED))
        if message.exact and odds < _IS_KNOWN_VALUE and message.intent not in answering:
            return
        _tilt(message, factors)
        if message.intent in answering or odds == _IS_KNOWN_VALUE:
            message.is_answer = message.intent in answering
            start, end = self._value_span(message, words, entity) or (words[0].start, words[-1].end)
            said = message.text[start:end]
            # Asked for a first and a last name, it may be either or both, so a tagger that can tell goes first.
            slot = self.state.slots.get(entity)
            confidence = 1.0 if odds == _IS_KNOWN_VALUE or not (slot and slot.neighbours & asked_for) else _IN_DOUBT
            answer = Entity(entity, start, end, said, said, confidence, extractor=self.id)
            propose(message, [Proposal([answer], Overlap.REPLACE)])
        elif len(asked_for) == 1 and message.intent in self.state.answers:
            self._add_closing_name(message, words, *asked_for)

    def _add_closing_name(self, message: Message, words: list[Token], entity: str) -> None:
        """Takes the name in "it's Bob", which a tagger misses where the examples say "it's" only of other slots."""
        slot, state = self.state.slots.get(entity), self.state
        if not slot or not (slot.capitalised and slot.has_letters) or entity in state.types or "?" in message.text:
            return
        name = [*takewhile(lambda word: word.text.istitle() and word.lower not in state.words, reversed(words))]
        if not 0 < len(name) < len(words) or words[-len(name) - 1].lower not in state.lead_ins:
            return
        start, end = name[-1].start, name[0].end
        if all(match.end <= start for match in message.matches) and not any(map(self._is_small_talk, name)):
            message.add_entity(entity, start, end, extractor=self.id, by_rule=True)

    def _answering_intents(self, entity: str, expected: frozenset[str]) -> set[str]:
        slot = self.state.slots.get(entity)
        likeliest_first = [slot.answers if slot else set(), self.state.answers, slot.carriers if slot else set()]
        choices = [intents & expected for intents in likeliest_first] + likeliest_first
        return next((intents for intents in choices if intents), set(expected) if len(expected) == 1 else set())

    def _value_span(self, message: Message, words: list[Token], entity: str) -> tuple[int, int] | None:
        """The span of a lookup, regex, catalogue or parser match for `entity` that holds all the words."""
        labels = entity, self.state.types.get(entity)
        for match in message.matches:
            if match.label in labels and match.start <= words[0].start and match.end >= words[-1].end:
                return match.start, match.end
        return None

    def _as_value(self, message: Message, words: list[Token], entity: str) -> float:
        """How much it speaks for an answer that the whole text may be a value of `entity`. 0 if it cannot be."""
        text = message.text[words[0].start : words[-1].end]
        slot = self.state.slots.get(entity)
        if self._value_span(message, words, entity) or (slot and " ".join(text.lower().split()) in slot.values):
            return _IS_KNOWN_VALUE
        if slot is None or entity in self.state.types or len(text.split()) > slot.longest + 1:
            return 0.0
        if slot.has_letters == any(sign.isdigit() for sign in text):
            return 0.0
        said = {word.lower for word in words}
        keywords = self.state.keywords.get(message.intent or "", set())
        if any(map(self._is_small_talk, words)) or "?" in message.text or said <= keywords:
            return 0.0
        # "In Nice" and "in Nice please" are for the tagger, but "Nice" and "New Haven" are wholly the value.
        if len(words) > 1 and words[0].lower in self.state.lead_ins:
            return 0.0
        if slot.capitalised and text.istitle():
            return _WRITTEN_AS_A_NAME
        if len(words) > 1 and not said.isdisjoint(self.state.words):
            return 0.0
        if not message.cues:
            return _MAY_BE_VALUE
        # The encoder knows that "new haven" is a value and "forget about it" is not, but not what the bot has asked.
        probability = float(reply_probabilities(message)[REPLIES.index(BARE_VALUE)])
        odds = _EXPECTED * probability / max(1 - probability, _LEAST_SHARE)
        return odds if odds > 1 or len(words) == 1 else 0.0

    def _is_small_talk(self, word: Token) -> bool:
        """People answer "ok" and "stop" in any language, so English counts beside the bot's own."""
        languages = (load_wordings(Path(__file__).parent / "words", own) for own in {self.state.language, "en"})
        return any(words["<small_talk>"].fullmatch(word.lower) for words in languages)


def _tilt(message: Message, factors: dict[str, float]) -> None:
    if not factors:
        return
    shares = dict(message.ranking)
    beyond_ranking = max(0.0, 1 - sum(shares.values()))
    least = max(_LEAST_SHARE, min(message.ranking[-1].confidence, beyond_ranking) / 2)
    shares |= {intent: max(shares.get(intent, 0.0), least) * factor for intent, factor in factors.items()}
    total, before = sum(shares.values()) + beyond_ranking, message.intent
    ranked = sorted(shares.items(), key=lambda item: (-item[1], item[0]))[:RANKING_LENGTH]
    message.ranking = [Intent(intent, share / total) for intent, share in ranked]
    if message.intent != before:
        message.intents, message.exact = [], False
