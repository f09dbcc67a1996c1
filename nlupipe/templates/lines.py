"""Which of a template's slots make up one line of a composite, as a quantity and an item do in an order."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from nlupipe.core.examples import Template
from nlupipe.core.training import Settings
from nlupipe.errors import NlupipeError, Problem
from nlupipe.templates.syntax import Chain, Choice, Expression, Placeholder, nodes, parse_template


def parse_templates(
    templates: Iterable[Template], rules: Mapping[str, Template], settings: Settings
) -> dict[Template, Expression]:
    """The tree of each template, in which a composite's parts know their line. Raises all problems at once."""
    trees: dict[Template, Expression] = {}
    problems: list[Problem] = []
    for template in dict.fromkeys(templates):
        try:
            trees[template] = parse_template(template, rules)
        except NlupipeError as error:
            problems += error.problems
    if problems:
        raise NlupipeError(dict.fromkeys(problems))
    for name, declared in settings.entities.items():
        if isinstance(listed := declared.get("parts"), list) and listed:
            parts = [str(part).partition(".")[0] for part in listed]
            used = Counter(entity for tree in trees.values() for entity in entities_in(tree))
            named = [part for part in parts if "type" not in settings.entities.get(part, ())]
            divider = _Divider(name, parts, max(named or parts, key=used.__getitem__))
            trees = {template: divider.divide(tree, _Line())[0] for template, tree in trees.items()}
    return trees


def entities_in(expression: Expression) -> list[str]:
    """The entities that its slots name, each once."""
    return list(dict.fromkeys(node.entity for node in nodes(expression) if isinstance(node, Placeholder)))


def groups_of(slots: Sequence[Placeholder]) -> list[str | None]:
    """Rasa's group for each slot of one sentence: a composite's lines are "1", "2" and on, in the order spoken."""
    numbers: dict[str, dict[int, str]] = {}
    for composite, line in filter(None, (slot.line for slot in slots)):
        own = numbers.setdefault(composite, {})
        own.setdefault(line, str(len(own) + 1))
    return [numbers[slot.line[0]][slot.line[1]] if slot.line else None for slot in slots]


class _Line(NamedTuple):
    number: int = 0
    parts: tuple[Placeholder, ...] = ()


class _Divider(NamedTuple):
    """Reads the template as written, optional parts too, so that leaving one out cannot move a part to another line."""

    composite: str
    parts: list[str]
    head: str
    """The part that names the thing: the commonest one that is no number or date. A line has it once."""

    def divide(self, expression: Expression, line: _Line, *, in_rule: bool = False) -> tuple[Expression, _Line]:
        if isinstance(expression, Choice):
            branches = [self.divide(item, line, in_rule=in_rule) for item in expression.items]
            furthest = max((after for _, after in branches), key=lambda after: (after.number, len(after.parts)))
            return Choice(tuple(item for item, _ in branches)), furthest
        if isinstance(expression, Chain):
            if expression.rule == self.composite:
                line, in_rule = _Line(line.number + 1) if self._has_head(line) else line, True
            items = []
            for item in expression.items:
                divided, line = self.divide(item, line, in_rule=in_rule)
                items.append(divided)
            return Chain(tuple(items), expression.rule), line
        if isinstance(expression, str) or expression.line or expression.entity not in self.parts:
            return expression, line
        if not in_rule and self._starts_a_line(expression, line):
            line = _Line(line.number + 1)
        return replace(expression, line=(self.composite, line.number)), _Line(line.number, (*line.parts, expression))

    def _has_head(self, line: _Line) -> bool:
        return any(part.entity == self.head for part in line.parts)

    def _starts_a_line(self, slot: Placeholder, line: _Line) -> bool:
        """A part that comes again does, unless it goes on with a list: "with {topping} and {topping}"."""
        if slot not in line.parts:
            return False
        return slot.entity == self.head or slot == line.parts[0] or slot.entity != line.parts[-1].entity
