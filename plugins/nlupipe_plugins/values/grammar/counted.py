"""What a number counts, by the words beside it."""

from nlupipe.spans import Span
from nlupipe_plugins.values.grammar.chart import SURE
from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.grammar.lexer import Lexeme, lex

MONEY, THINGS, LABEL = "money", "things", "label"
PLURAL = "plural"
"""A word that no list has, and that looks like a plural. Mostly it is what is counted, as in "2 boxes"."""

_KINDS = {"currency": MONEY, "measure": "measure", "night": "day", "counter": THINGS}
_REACH = 24


def counted(text: str, span: Span, language: Language) -> set[str]:
    """The kinds of thing that a span's number may count: two for "5 pounds", and none where nothing tells."""
    start = max(0, span.start - _REACH)
    words = lex(text[start : span.end + _REACH], language, idioms=False)
    places = [
        at
        for at, word in enumerate(words)
        if span.start <= start + word.start < span.end and (word.is_digits or _has(word, "cardinal", "scale", "dozen"))
    ]
    if not places:
        return set()
    before = words[: places[0]][-1:]
    after = [word for word in words[places[-1] + 1 :] if not (_has(word, "more") or word.key == "-")][:2]
    if before and _has(before[0], "currency_sign") and words[places[0]].joined:
        return {MONEY}
    if after and (kinds := _kinds(after)):
        return kinds
    if after and after[0].key.isalpha() and not after[0].senses:
        return {PLURAL} if after[0].key.endswith(language.plural_endings) else set()
    return {LABEL} if before and before[0].key in language.known_by_number else set()


def _kinds(after: list[Lexeme]) -> set[str]:
    word = after[0]
    if _has(word, "money_scale"):  # "5m" need not be metres.
        return set()
    if _has(word, "plural_unit"):  # A singular may only describe what is counted: "2 day passes".
        return {word.senses["plural_unit"][0]}
    # The "in" of "2 in Rome" is an inch only by a stretch.
    sure = (name for name, (value, trust) in word.senses.items() if value is None or trust >= SURE)
    kinds = {_KINDS[name] for name in sure if name in _KINDS}
    # "Two cups" and "two litres of milk" may be an order's quantity.
    return kinds | {THINGS} if "measure" in kinds and (_has(word, "serving") or _has(after[-1], "of")) else kinds


def _has(word: Lexeme, *classes: str) -> bool:
    return not word.senses.keys().isdisjoint(classes)
