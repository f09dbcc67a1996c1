"""Cuts text into words and phrases, each with its senses and its place in the unchanged text."""

from __future__ import annotations

from dataclasses import dataclass

import regex

from nlupipe_plugins.values.grammar.digits import senses_of_digits
from nlupipe_plugins.values.grammar.language import LETTERS, Entry, Language, Senses, fold

_TIMESTAMP = r"\d{4}-\d\d-\d\d[Tt]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:[Zz]|[+-]\d\d:?\d\d)?"
_DASHED_DATE = r"(?<!\d-)(?:\d{4}-\d\d?-\d\d?|(?:19|20)\d\d-(?:0[1-9]|1[0-2])|\d\d?-\d\d?-(?:\d{4}|\d\d))(?![-:]?\d)"
_SPACED = r"(?<![\d+] ?)[1-9]\d{0,2}(?: \d{3}){1,5}(?:[.,]\d+)?(?! ?\d)"
_SPACED_THOUSANDS = r"(?<![\d+] ?)[1-9]\d{0,2}(?: \d{3}){0,4} 000(?:[.,]\d\d)?(?![ .,]?\d)"
_DIGITS = r"(?:(?<![\w.,])\.)?\d++(?:(?!/\d{4}-\d)[.,:/'\u2019\u00a0\u202f]\d++)*+"
# Taken whole, so that neither of its numbers is read alone.
_POWER = r"\d++(?:[.,]\d++)?(?:[eE][+-]|(?:[x\u00d7*]10)?\^[+-]*+)\d++"
_TOKENS = {
    spaced: regex.compile(rf"{LETTERS}|(?=[\d.])({_TIMESTAMP}|{_DASHED_DATE}|{_POWER}|{extra}{_DIGITS})|\S", regex.V1)
    for spaced, extra in ((False, _SPACED_THOUSANDS + "|"), (True, _SPACED + "|"))
}
_NO_LIST = regex.compile(rf"\d++(?:[.,]\d{{3}})++(?:[.,]\d++)?|{_POWER}")
_LIST_ITEM = regex.compile(r"[^,\s]+|,")
_NO_SENSES: Senses = {}
_CASE_REACH = 40


@dataclass(slots=True)
class Lexeme:
    """A word or set phrase. `joined` says that no space parts it from the one before."""

    key: str
    start: int
    end: int
    joined: bool
    is_digits: bool
    senses: Senses


def lex(text: str, language: Language, *, idioms: bool = True) -> list[Lexeme]:
    """Takes the longest known phrase at each place. An idiom's words lose their senses."""
    tokens = _tokens(text, language)
    lexemes: list[Lexeme] = []
    at = 0
    while at < len(tokens):
        lexeme = tokens[at]
        entry = language.phrases.get(lexeme.key)
        after_digit = lexeme.joined and tokens[at - 1].is_digits
        at = reach = at + 1
        while entry:
            if entry.idiom and idioms:
                lexeme.senses, at = _NO_SENSES, reach
            elif senses := _senses(entry, text, lexeme, after_digit) if entry.special else entry.senses:
                lexeme.senses, at = senses, reach
            if not entry.after or (reach < len(tokens) and tokens[reach].key == "$" and not tokens[reach].joined):
                break  # "send us $5" holds no "US$"
            if reach < len(tokens) and tokens[reach].key == "-" and tokens[reach].joined:
                reach += 1
            entry = entry.after.get(tokens[reach].key) if reach < len(tokens) else None
            reach += 1
        lexeme.end = tokens[at - 1].end
        if "currency_sign" in lexeme.senses or lexeme.key == "-":
            _mark_prefix(lexeme, lexemes[-1:], tokens[at : at + 1])
        lexemes.append(lexeme)
    return lexemes


def in_capitals(text: str, lexeme: Lexeme) -> bool:
    """Whether a word stands out by its capitals, as it cannot where the text around it has no other letters."""
    around = text[max(0, lexeme.start - _CASE_REACH) : lexeme.start] + text[lexeme.end : lexeme.end + _CASE_REACH]
    return text[lexeme.start : lexeme.end].isupper() and not (around.isupper() and sum(map(str.isalpha, around)) > 3)


def _senses(entry: Entry, text: str, first: Lexeme, after_digit: bool) -> Senses:
    senses = entry.senses
    for (needs_digit, needs_capitals), more in entry.special.items():
        if (after_digit or not needs_digit) and (not needs_capitals or in_capitals(text, first)):
            senses = senses | more
    return senses


def _mark_prefix(sign: Lexeme, before: list[Lexeme], after: list[Lexeme]) -> None:
    """A sign that touches only the number to its right belongs to that: "2 $10 cards", "-4"."""
    if not after or not after[0].joined or (sign.joined and before[0].key[-1].isalnum()):
        return
    if sign.key == "-":
        sign.senses = sign.senses | {"minus": sign.senses["dash"]}
    elif after[0].is_digits:
        sign.senses = {"currency_sign": sign.senses["currency_sign"]}


def _tokens(text: str, language: Language) -> list[Lexeme]:
    tokens: list[Lexeme] = []
    previous_end = -1
    folded = text.lower() if text.isascii() else None
    for match in _TOKENS[language.spaces_group_digits].finditer(text):
        start, end = match.span()
        key = folded[start:end] if folded else fold(text[start:end]) or " "
        joined, previous_end = start == previous_end, end
        if match.lastindex:
            senses = senses_of_digits(key, language)
            if senses or "," not in key or _NO_LIST.fullmatch(key):
                tokens.append(Lexeme(key, start, end, joined, True, senses))
                continue
            for item in _LIST_ITEM.finditer(text, start, end):  # "1,2,3" is a list
                key = fold(item[0])
                senses = _NO_SENSES if key == "," else senses_of_digits(key, language)
                tokens.append(Lexeme(key, *item.span(), joined, key != ",", senses))
                joined = True
        elif pieces := language.split_compound(key):
            for piece in pieces:
                tokens.append(Lexeme(piece, start, end, joined, False, _NO_SENSES))
                joined = True
        else:
            tokens.append(Lexeme(key, start, end, joined, False, _NO_SENSES))
    return tokens
