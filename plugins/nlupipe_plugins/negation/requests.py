"""Keeps a negated request from being answered as the request."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from nlupipe import Component, Intent, Message, Scope, Training
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS, fold_case, label_words
from nlupipe_plugins.negation.denials import denied
from nlupipe_plugins.negation.refusals import (
    Refusal,
    first_verb,
    has_cue,
    negation_words,
    refusals_in,
    retracted,
    without_refusals,
)
from nlupipe_plugins.shared.replies import reply_intents
from nlupipe_plugins.shared.wordings import Wordings

# A guess below this is no reading of the text, whatever its examples are like.
_LEAST_CONFIDENCE = 0.1
_LIKELY = 0.5


@dataclass
class Refusing:
    """How the examples of each intent refuse things."""

    language: str
    always: set[str]
    """The intents whose examples refuse something, and otherwise mostly say no."""
    saying_no: set[str]
    """Those whose examples mostly say no, such as `deny`."""
    undoing: set[str]
    """Those that end or remove something, or that have an example which refuses."""
    actions: dict[str, set[str]]
    """For each intent, the first word of each action that its examples refuse."""
    things: dict[str, set[str]]
    """For each intent, the words of the values of the entities that its examples deny, as in "without [olives]"."""
    with_entities: set[str]
    verbs: dict[str, set[str]]
    """For each intent that never undoes or negates anything, the words that its examples start with."""


class NegatedRequests(Component[Refusing]):
    """Gives "don't cancel it" an intent whose examples are like that, or marks it for the gate to reject."""

    requires = {"intent", "tokens"}
    uses = {"answer", "cues", "features"}
    provides = {"intent", "negation"}
    fit_reads = {"tokens", "cues"}
    # A training sentence keeps its own intent.
    predicts_in_fit = True

    def fit(self, training: Training) -> Refusing:
        language, facts = training.settings.base_language, training.facts
        words = negation_words(language)
        refusing, saying_no, undoing = Counter[str](), Counter[str](), Counter[str]()
        actions, denied_entities = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        verbs, negating = defaultdict[str, set[str]](set), set[str]()
        for example, message in training if words else ():
            text, intent = example.text, example.intent
            undoing[intent] += bool(words[r"\b<undoing>\b"].search(f"{text} {label_words(intent)}"))
            if opening := first_verb(text, words):
                verbs[intent].add(fold_case(opening["verb"]))
            if not has_cue(text, words):
                continue
            if words[r"\b<negator>\b"].search(text):
                negating.add(intent)
            refusals = refusals_in(message, words)
            if not refusals or not without_refusals(text, refusals, words):
                refusing[intent] += bool(refusals)
                saying_no[intent] += bool(refusals or words[r"\W*+(?:<plain_no>\b\W*+){1,4}"].fullmatch(text))
                actions[intent].update(word for own in refusals if not own.is_thing for word in _words(text, own)[:1])
            denied_entities[intent].update(span.entity for span in denied(text, example.entities, words))
        counts = Counter(example.intent for example in training.examples)
        mostly_no = {intent for intent, count in counts.items() if 2 * saying_no[intent] >= count}
        mostly_no |= {intent for intent, kind in reply_intents(training).items() if kind == "negate"}
        return Refusing(
            language,
            always={intent for intent in mostly_no if refusing[intent]},
            saying_no=mostly_no,
            undoing={intent for intent, count in counts.items() if refusing[intent] or 2 * undoing[intent] >= count},
            actions={intent: own for intent, own in actions.items() if own},
            things={
                intent: {word for name in own for value in facts.values[name] for word in fold_case(value).split()}
                for intent, own in denied_entities.items()
                if own
            },
            with_entities=set(facts.entities_by_intent),
            verbs={intent: own for intent, own in verbs.items() if not undoing[intent] and intent not in negating},
        )

    @property
    def idle(self) -> bool:
        return not self._wordings

    def rereading(self, earlier: Sequence[Component]) -> Self:
        """A copy that can have those steps classify a part of a text."""
        copy = self.with_state(self.state)
        copy.__dict__["_earlier"] = earlier
        return copy

    @cached_property
    def _earlier(self) -> Sequence[Component]:
        return ()

    @cached_property
    def _wordings(self) -> Wordings:
        return negation_words(self.state.language)

    def process(self, message: Message) -> None:
        text, words = message.text, self._wordings
        if message.exact or message.is_answer or not message.ranking:
            return
        may_negate = has_cue(text, words)
        if may_negate and message.intent not in self.state.saying_no and (request := retracted(text, words)):
            message.refused, message.is_negated = [Scope(request.start, request.end)], True
            return
        if not may_negate or not (refusals := refusals_in(message, words)):
            message.is_negated = self._asks_for_the_opposite(message)
            return
        message.refused = [Scope(refusal.start, refusal.end) for refusal in refusals]
        rest = without_refusals(text, refusals, words)
        if rest and self._takes_the_rest(message, rest, refusals[0]):
            return
        if (guess := self._intent_that_refuses(message, refusals[0])) is None:
            message.is_negated = message.intent not in OUT_OF_SCOPE_INTENTS
            return
        if guess.name != message.intent:
            _rank_from(message, guess)
        if guess.name in self.state.with_entities and not rest:
            message.refused = ()  # The fries of "I don't want the fries" are what the intent is to remove.

    def _asks_for_the_opposite(self, message: Message) -> bool:
        """As "unsubscribe me" does of `subscribe`, and "unlock it" of `lock`. To a classifier they are much alike."""
        verbs = self.state.verbs.get(message.intent or "")
        if verbs is None or not (opening := first_verb(message.text, self._wordings)):
            return False
        verb = fold_case(opening["verb"])
        prefix = self._wordings["<opposite_prefix>"].match(verb)
        if opening.end() == len(message.text.rstrip(" .!")):  # A bare "stop" is about nothing.
            return False
        return verb not in verbs and bool(opening["opposite"] or (prefix and verb[prefix.end() :] in verbs))

    def _takes_the_rest(self, message: Message, rest: str, refusal: Refusal) -> bool:
        """Reads "don't cancel it, just move it" as "move it", unless the rest only seems to ask for what is refused."""
        if rest.isalpha() and not any(fold_case(rest) in verbs for verbs in self.state.verbs.values()):
            return False  # It is a name or an exclamation: "Alexa, don't".
        reading = self._read(message, rest)
        if not reading.ranking or reading.intent in OUT_OF_SCOPE_INTENTS or reading.ranking[0].confidence < _LIKELY:
            return False
        if not refusal.is_thing and reading.intent == self._asked_for(message, refusal):
            repeats_the_verb = not set(_words(message.text, refusal)[:1]).isdisjoint(fold_case(rest).split()[:3])
            asks_anew = self._wordings[r"\b<asks_anew>\b"].search(message.text, refusal.end)
            undoes = (opening := first_verb(rest, self._wordings)) and opening["opposite"]
            if not (repeats_the_verb or asks_anew or undoes):
                return False
        # The gate is to judge the request, not the refusal beside it.
        message.ranking, message.intents = reading.ranking, reading.intents
        message.sparse, message.dense = reading.sparse, reading.dense
        return True

    def _intent_that_refuses(self, message: Message, refusal: Refusal) -> Intent | None:
        state, said = self.state, _words(message.text, refusal)
        undoes = self._wordings[r"\b<undoing>\b"].search(message.text, refusal.start, refusal.end)
        if self._wordings[r"<nothing_named>(?:\W++<filler>){0,3}\W*+"].fullmatch(
            message.text, refusal.start, refusal.end
        ):
            return next((guess for guess in message.ranking if guess.name in state.saying_no), None) or (
                message.ranking[0] if message.intent in state.undoing and refusal.is_thing else None
            )
        for guess in message.ranking:
            is_likely = guess.confidence >= _LEAST_CONFIDENCE or guess.name == message.intent
            refuses_this = not state.actions.get(guess.name, set()).isdisjoint(said[:1])
            if is_likely + refuses_this + (guess.name in state.always) > 1:  # Any one alone is too little.
                return guess
            if guess.name != message.intent:
                continue
            if refusal.is_thing and not state.things.get(guess.name, set()).isdisjoint(said):
                return guess
            # "Don't send me emails" may mean `unsubscribe`, if "send me emails" means something else.
            may_mean_it = guess.name in state.undoing and not undoes
            if may_mean_it and (refusal.is_thing or guess.name != self._asked_for(message, refusal)):
                return guess
        return None

    def _asked_for(self, message: Message, refusal: Refusal) -> str | None:
        """The intent that the refused words would have without their negation."""
        return self._read(message, message.text[refusal.start : refusal.end]).intent

    def _read(self, message: Message, text: str) -> Message:
        part = Message(text, replace(message.context, trace=None))
        for step in self._earlier:
            if not part.finished:
                step.process_batch([part])
        return part


def _words(text: str, refusal: Refusal) -> list[str]:
    return re.findall(r"\w+", fold_case(text[refusal.start : refusal.end]))


def _rank_from(message: Message, best: Intent) -> None:
    """Rules out the guesses before `best`, and shares their confidence among the others."""
    place = message.ranking.index(best)
    left = max(1 - sum(guess.confidence for guess in message.ranking[:place]), best.confidence) or 1.0
    others = [Intent(name, min(1.0, confidence / left)) for name, confidence in message.ranking[place:]]
    message.ranking, message.intents = others + [Intent(name, 0.0) for name, _ in message.ranking[:place]], []
