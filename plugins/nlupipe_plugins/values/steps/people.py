"""Where a bot's examples have a person's name, so that an "April" there is no month."""

from collections import defaultdict
from statistics import fmean

from nlupipe import Token, Training
from nlupipe.spans import token_range
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import lex

_SPANS_JUDGED = 20


def person_places(training: Training, language: Language) -> dict[str, dict[str, str]]:
    """For each intent, the words that lead up to an entity of people, with that entity. None may lead up to a date."""
    places = defaultdict[str, dict[str, str]](dict)
    people = _person_entities(training)
    for example, message in training if people else ():
        for span in (span for span in example.entities if span.entity in people):
            word = word_before(message.tokens, span.start)
            if word.isalpha() and all(lexeme.senses.keys() <= {"payee_cue"} for lexeme in lex(word, language)):
                for intent in example.intents:
                    places[intent][word] = span.entity
    return dict(places)


def word_before(tokens: list[Token], position: int) -> str:
    """Empty at the start of the text."""
    at = token_range(tokens, position, position + 1).start
    return tokens[at - 1].lower if at else ""


def _person_entities(training: Training) -> set[str]:
    """Those declared so, and those whose annotations the encoder mostly takes for people."""
    shares = defaultdict[str, list[float]](list)
    for example, message in training:
        for span in example.entities if message.cues else ():
            place = token_range(message.tokens, span.start, span.end)
            if message.cues and place and len(shares[span.entity]) < _SPANS_JUDGED:
                shares[span.entity].append(float(message.cues.tokens.kinds["person"][place[0]].sum()))
    declared = {name for name, own in training.settings.entities.items() if own.get("type") == "person"}
    return declared | {entity for entity, own in shares.items() if own and fmean(own) > 0.5}
