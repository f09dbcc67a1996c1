"""A template as a tree of text, slots, sequences and choices. hassil parses it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import TYPE_CHECKING, TypeAlias

from nlupipe.core.examples import Template
from nlupipe.errors import NlupipeError, suggest

if TYPE_CHECKING:
    import hassil

MAX_TEMPLATE_LENGTH = 2_000
MAX_TEMPLATE_DEPTH = 20
MAX_TEMPLATE_PIECES = 5_000
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_BRACKET = re.compile(r"\\.|[][(){}<>]")
_ANNOTATION = re.compile(r'(?<!\\)\[[^][]+\](?:\{\s*"|\([\w.-]+(?::[^][(){}<>|;]+)?\))')


@dataclass(frozen=True)
class Placeholder:
    """`{entity}` or `{entity:role}`."""

    entity: str
    role: str | None = None
    line: tuple[str, int] | None = None
    """The composite that it is a part of, and which of the template's lines."""


@dataclass(frozen=True)
class Chain:
    """Expressions that follow each other."""

    items: tuple["Expression", ...]
    rule: str | None = None
    """The name of the `<rule>` that it stands for."""


@dataclass(frozen=True, eq=False)
class Choice:
    """`(one|of)`. `[optional]` is a choice with empty text, and `(any;order)` one among all the orders."""

    items: tuple["Expression", ...]


Expression: TypeAlias = str | Placeholder | Chain | Choice


def parse_template(template: Template, rules: Mapping[str, Template]) -> Expression:
    """The tree, with each `<rule>` written out. Raises `NlupipeError` with the place of a template or rule at fault."""
    return _Reader(template, rules).read(template, (), 0)


def nodes(expression: Expression) -> Iterator[Expression]:
    """The expression and all that it holds, in the order written."""
    yield expression
    for item in expression.items if isinstance(expression, Chain | Choice) else ():
        yield from nodes(item)


class _Reader:
    def __init__(self, template: Template, rules: Mapping[str, Template]) -> None:
        self._template = template
        self._rules = rules
        self._pieces = 0

    def read(self, source: Template, within: tuple[str, ...], depth: int) -> Expression:
        from hassil import parse_sentence
        from hassil.parser import ParseError

        if cause := _fault(source.text):
            raise _error(source, cause)
        try:
            parsed = parse_sentence(source.text).expression
        except (ParseError, AssertionError) as error:
            raise _error(source, "mixes '|' and ';' in one group. Put brackets around the part with '|'") from error
        return self._convert(parsed, source, within, depth)

    def _convert(self, node: "hassil.Expression", source: Template, within: tuple[str, ...], depth: int) -> Expression:
        import hassil

        self._pieces += 1
        if self._pieces > MAX_TEMPLATE_PIECES or depth > 3 * MAX_TEMPLATE_DEPTH:
            limit = f"{MAX_TEMPLATE_PIECES:,} words and slots or {MAX_TEMPLATE_DEPTH} levels"
            raise _error(self._template, f"has over {limit}, with its rules and orders written out. Split it")
        if isinstance(node, hassil.TextChunk):
            return node.original_text
        if isinstance(node, hassil.ListReference):
            return _slot(node, source)
        if isinstance(node, hassil.RuleReference):
            name = node.rule_name.strip()
            if name not in self._rules:
                hint = suggest(name, self._rules) if self._rules else "Define it under 'expansion_rules'."
                raise _error(source, f"names <{name}>, which is no rule. {hint.removesuffix('.')}")
            if name in within:
                raise _error(source, f"leads back to <{name}>. A rule cannot repeat itself")
            return Chain((self.read(self._rules[name], (*within, name), depth + 1),), name)
        assert isinstance(node, hassil.Group)

        def convert(items: "list[hassil.Expression] | tuple[hassil.Expression, ...]") -> tuple[Expression, ...]:
            return tuple(self._convert(item, source, within, depth + 1) for item in items)

        if isinstance(node, hassil.Permutation):
            return Choice(tuple(Chain(convert(order)) for order in permutations(node.items)))
        return Choice(convert(node.items)) if isinstance(node, hassil.Alternative) else Chain(convert(node.items))


def _slot(reference: "hassil.ListReference", source: Template) -> Placeholder:
    entity, role = reference.list_name.strip(), reference.slot_name.strip()
    if re.fullmatch(r"-?\d+\.\.-?\d+(?:,\d+)?", entity):
        name = role if role != entity else "level"
        raise _error(source, f"has a range. Write {{{name}}}, and declare '{name}: {{type: number}}' under 'entities'")
    if not entity or not role or re.search(r"[][(){}<>|]", entity + role):
        raise _error(source, "has a slot that is no name. Write {city}, or {city:to} for a role")
    return Placeholder(entity, None if role == entity else role)


def _fault(text: str) -> str | None:
    """What hassil would refuse without saying where."""
    if len(text) > MAX_TEMPLATE_LENGTH:
        return f"is over {MAX_TEMPLATE_LENGTH:,} characters long. Split it"
    if _ANNOTATION.search(text):
        return "holds an annotation. Write {city} for an entity, or move the line to 'examples'"
    opened: list[re.Match[str]] = []
    for mark in _BRACKET.finditer(text):
        if mark[0] in _CLOSERS:
            opened.append(mark)
            if len(opened) > MAX_TEMPLATE_DEPTH:
                return f"is nested more than {MAX_TEMPLATE_DEPTH} levels deep. Split it"
        elif len(mark[0]) == 1:
            if not any(_CLOSERS[earlier[0]] == mark[0] for earlier in opened):
                return f"has a '{mark[0]}' at column {mark.end()} that closes nothing. If it is text, write \\{mark[0]}"
            if _CLOSERS[opened[-1][0]] != mark[0]:
                break
            if not text[opened.pop().end() : mark.start()].strip():
                return f"has empty brackets at column {mark.start()}. Fill or remove them"
    if opened:
        sign = opened[-1][0]
        return f"has no '{_CLOSERS[sign]}' for the '{sign}' at column {opened[-1].end()}. Add it"
    if (len(text) - len(text.rstrip("\\"))) % 2:
        return "ends in a backslash. Remove it"
    return None if text.strip() else "is empty. Fill it in"


def _error(source: Template, cause: str) -> NlupipeError:
    return NlupipeError(
        f'the template "{source.text:.60}" {cause}{"" if cause.endswith("?") else "."}', source.location
    )
