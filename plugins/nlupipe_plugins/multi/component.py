"""The container that parses a message clause by clause."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from math import exp, log, prod

from pydantic import Field

from nlupipe import (
    Clause,
    Component,
    Context,
    Intent,
    Message,
    Pipeline,
    Problem,
    Scope,
    Settings,
    Training,
    TrainingData,
)
from nlupipe.plugin import OUT_OF_SCOPE_INTENTS, RANKING_LENGTH, linking_words, links, split_intents
from nlupipe.spans import SpanIndex
from nlupipe_plugins.multi.cuts import Cut, CutModel, learn_cuts
from nlupipe_plugins.negation.refusals import negation_words

MAX_CUTS = 6
# Six cuts give 27 possible clauses, which hold a word up to 15 times. So a longer one is weighed by its two ends.
MAX_WEIGHED_LENGTH = 400

# A reading's score is in log odds: the sum over its cuts and its clauses. The weights were set on dev splits.
_CONFIDENCE_WEIGHT = 2.0
_REJECTED_CLAUSE = -2.0
_WITHIN_A_PHRASE = -5.0
_HOPELESS = -4.5
# The first link after one of these words is most likely its partner: "between Boston and Denver".
_AWAITS_A_LINK = frozenset({"between", "both", "zwischen", "sowohl", "entre", "tra", "fra", "tussen", "между"})

Span = tuple[int, int]


@dataclass
class SplitterState:
    """The trained parser of clauses, and what decides where to cut."""

    parser: Component
    cuts: CutModel
    spellings: dict[str, str]
    """The combinations that the data holds, by their sorted parts."""
    answers: set[str] = field(default_factory=set)
    """The intents, such as `inform`, whose examples are often just a value. That is part of the request beside it."""
    language: str = ""
    """Its words for denying and correcting go on with a request, and start none."""
    in_scope_weight: float = 6.0
    """How much it counts that the clauses are more like the examples than the whole text is."""


class ClauseSplitter(Component[SplitterState]):
    """Finds several intents in a message: it scores the ways to cut it into clauses, and parses each clause."""

    provides = {"intent", "clauses"}
    predicts_in_fit = True

    parser: Pipeline = Field(description="The steps that parse one clause, from the tokenizer on.")
    linking_words: tuple[str, ...] | None = Field(
        default=None, description="The words that may link two requests, as punctuation may. By default the language's."
    )

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        if needed := sorted(self.parser.inputs()):
            yield Problem(f"{self.id} parses new texts, so its 'parser' must provide {', '.join(needed)} itself.")
        if not {"tokens", "intent"} <= self.parser.outputs():
            yield Problem(f"the 'parser' of {self.id} needs a tokenizer and a classifier. Add them.")

    def fit(self, training: Training) -> SplitterState:
        # Held-out entities are left out: they would cost a tagger for each fold.
        parser = self.parser.fitted_providing(
            replace(training, earlier=()), {"tokens", "features", "matches", "intent"}
        )
        training.progress(f"Training {self.id}")
        language = training.settings.base_language
        words = linking_words(language) if self.linking_words is None else self.linking_words
        cuts = learn_cuts(replace(training, earlier=tuple(parser.state.steps)), words, links(language, words))
        spellings = {_key(split_intents(name)): name for name in training.data.intents if "+" in name}
        counts, bare = training.facts.example_counts, training.facts.bare_values
        answers = {intent for intent, own in bare.items() if 3 * own.total() >= counts[intent]}
        return SplitterState(parser, cuts, spellings, answers, language)

    def process_batch(self, messages: Sequence[Message]) -> None:
        self.state.parser.process_batch(messages)
        for message in messages:
            if message.ranking and not (message.exact or message.finished) and (cuts := self._likely_cuts(message)):
                self._read_in_clauses(message, cuts)

    def _likely_cuts(self, message: Message) -> dict[Cut, float]:
        model, tokens = self.state.cuts, message.tokens
        cuts = model.cuts(tokens) if model.weights else []
        words = negation_words(self.state.language)
        scores, previous, matches = {}, 0, SpanIndex(message.matches if cuts else ())
        for cut, score in zip(cuts, model.scores(tokens, cuts), strict=True):
            start, end = tokens[cut.first].start, tokens[cut.end - 1].end
            awaited = any(token.lower in _AWAITS_A_LINK for token in tokens[previous : cut.first])
            if awaited or any(match.start < start and end < match.end for match in matches.between(start, end)):
                score += _WITHIN_A_PHRASE
            if words and words[r"<repair>\b|<denial>\b|<bare_no>\b"].match(message.text, tokens[cut.end].start):
                score += _WITHIN_A_PHRASE
            scores[cut], previous = score, cut.end
        likeliest = sorted(scores, key=lambda cut: -scores[cut])[:MAX_CUTS]
        return {cut: scores[cut] for cut in sorted(likeliest) if scores[cut] > _HOPELESS}

    def _read_in_clauses(self, message: Message, cuts: dict[Cut, float]) -> None:
        tokens, context = message.tokens, replace(message.context, trace=None)
        readings: dict[tuple[Span, ...], float] = {}
        for chosen in (chosen for count in range(len(cuts)) for chosen in combinations(cuts, count + 1)):
            starts = [0, *(tokens[cut.end].start for cut in chosen)]
            ends = [*(tokens[cut.first - 1].end for cut in chosen), len(message.text)]
            if all(start < end for start, end in zip(starts, ends, strict=True)):
                readings[tuple(zip(starts, ends, strict=True))] = sum(cuts[cut] for cut in chosen)
        texts = {span: _abridged(message.text[slice(*span)]) for reading in readings for span in reading}
        parsed = self._parsed(texts.values(), context)
        clauses = {span: parsed[text] for span, text in texts.items()}
        scores = {
            reading: score + self._fit([clauses[span] for span in reading])
            for reading, score in readings.items()
            if _are_requests([clauses[span] for span in reading], self.state.answers)
        }
        best = max(scores, key=scores.__getitem__, default=())
        if not best or (lead := scores[best] - self._fit([message])) <= 0:
            return
        whole = {start: message.text[start:end] for start, end in best}
        parsed |= self._parsed((text for text in whole.values() if text not in parsed), context)
        if _are_requests([parsed[text] for text in whole.values()], self.state.answers):
            self._join(message, {start: parsed[text] for start, text in whole.items()}, 1 / (1 + exp(-lead)))

    def _fit(self, clauses: Sequence[Message]) -> float:
        """Each clause should have a clear intent, and be like that intent's examples."""
        score = sum(
            _CONFIDENCE_WEIGHT * log(max(own.ranking[0].confidence, 1e-6)) + _REJECTED_CLAUSE * bool(own.rejected)
            for own in clauses
        )
        in_scope = [log(max(own.in_scope, 0.01)) for own in clauses if own.in_scope is not None and not own.is_negated]
        return score + self.state.in_scope_weight * sum(in_scope) / max(1, len(in_scope))

    def _parsed(self, texts: Iterable[str], context: Context) -> dict[str, Message]:
        messages = {text: Message(text, context) for text in texts}
        if messages:
            self.state.parser.process_batch(list(messages.values()))
        return messages

    def _join(self, message: Message, clauses: dict[int, Message], confidence: float) -> None:
        """`clauses` are by their start, and `confidence` is the probability that the text is not one request."""
        message.refused = [
            Scope(own.start + start, own.end + start) for start, clause in clauses.items() for own in clause.refused
        ]
        message.entities = [
            replace(entity, start=entity.start + start, end=entity.end + start, intent=entity.intent or clause.intent)
            for start, clause in clauses.items()
            for entity in clause.entities
        ]
        message.clauses = [Clause(start, clause.intent) for start, clause in clauses.items()]
        message.is_negated = False
        clauses = {start: clause for start, clause in clauses.items() if not clause.is_negated}
        bests = [clause.ranking[0] for clause in clauses.values()]
        variants = [
            [*bests[:n], rival, *bests[n + 1 :]]
            for n, clause in enumerate(clauses.values())
            for rival in clause.ranking[1:3]
            if rival.name not in OUT_OF_SCOPE_INTENTS
        ]
        best, *others = [
            Intent(self._name(v), confidence * prod(part.confidence for part in v)) for v in (bests, *variants)
        ]
        others += [Intent(name, min(best.confidence, (1 - confidence) * p)) for name, p in message.ranking]
        ranking: dict[str, Intent] = {}
        for guess in (best, *sorted(others, key=lambda guess: -guess.confidence)):
            ranking.setdefault(_key(split_intents(guess.name)), guess)
        message.ranking = list(ranking.values())[:RANKING_LENGTH]
        message.intents = [
            Intent(name, max(part.confidence for part in bests if name in split_intents(part.name)))
            for name in split_intents(best.name)
        ]
        # A gate among the parser's steps has judged each clause. The message is understood if all of them are.
        message.rejected = next((clause.rejected for clause in clauses.values() if clause.rejected), None)
        message.in_scope = min((c.in_scope for c in clauses.values() if c.in_scope is not None), default=None)

    def _name(self, parts: Sequence[Intent]) -> str:
        names = list(dict.fromkeys(name for part in parts for name in split_intents(part.name)))
        return self.state.spellings.get(_key(names), "+".join(names))


def _abridged(clause: str) -> str:
    half = MAX_WEIGHED_LENGTH // 2
    return clause if len(clause) <= MAX_WEIGHED_LENGTH else f"{clause[: half - 1]} {clause[-half:]}"


def _key(intents: Sequence[str]) -> str:
    return "+".join(sorted(intents))


def _are_requests(clauses: Sequence[Message], answers: set[str]) -> bool:
    """Neighbours with one intent are one request: "I'd like fish" and "chips"."""
    intents = [clause.intent for clause in clauses if not clause.is_negated]
    if len(intents) < 2 or not answers.isdisjoint(intents):
        return False
    return all(intents) and OUT_OF_SCOPE_INTENTS.isdisjoint(intents) and all(a != b for a, b in pairwise(intents))
