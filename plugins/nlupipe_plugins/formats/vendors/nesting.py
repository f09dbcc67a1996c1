"""Nested entities as flat spans: a parent becomes a role of its children, or a composite with them as its parts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from nlupipe import Annotation, Example, TrainingData


@dataclass
class Nested:
    """A span, and the spans within it."""

    span: Annotation
    children: list["Nested"] = field(default_factory=list)


def by_containment(spans: Sequence[Nested], composites: Collection[str] = ()) -> list[Nested]:
    """Puts each span into the one that holds it. Of two with the same edges, only a composite holds the other."""
    tops: list[Nested] = []
    around: list[Nested] = []
    for one in sorted(spans, key=lambda one: (one.span.start, -one.span.end, one.span.entity not in composites)):
        while around and not _holds(around[-1].span, one.span, composites):
            around.pop()
        (around[-1].children if around else tops).append(one)
        around.append(one)
    return tops


def add_flattened(data: TrainingData, labelled: Sequence[tuple[Example, list[Nested]]]) -> None:
    """Adds each example with its innermost spans, and declares the composites.

    With `origin > city` and `destination > city`, the parents are roles of `city`. Any other outermost parent of
    several parts is a composite, and the parts of each of its spans share a group.
    """
    paths = defaultdict[str, set[tuple[str, ...]]](set)
    for _, tops in labelled:
        for path, span in (leaf for top in tops for leaf in _leaves(top, ())):
            paths[span.entity].update([path] if path else [])
    parts = defaultdict[str, dict[tuple[str, str | None], None]](dict)
    for _, tops in labelled:
        for path, span in (leaf for top in tops for leaf in _leaves(top, ())):
            if path and len({own[0] for own in paths[span.entity]}) == 1:
                parts[path[0]][span.entity, _role(span, path, paths)] = None
    composites = {name: own for name, own in parts.items() if len(own) > 1}
    for name, own in composites.items():
        data.declared_entities[name] = {"parts": list(dict.fromkeys(entity for entity, _ in own))}
    for example, tops in labelled:
        lines, spans = Counter[str](), []
        for top in tops:
            name = top.span.entity
            lines[name] += bool(top.children)
            # A composite whose parts are not labelled here is no entity of its own.
            for path, span in _leaves(top, ()) if top.children or name not in composites else ():
                role = _role(span, path, paths)
                group = str(lines[name]) if (span.entity, role) in composites.get(name, ()) else None
                spans.append(replace(span, role=role, group=group))
        data.examples.append(replace(example, entities=tuple(spans)))
    drop_unusable_composites(data)


def drop_unusable_composites(data: TrainingData) -> None:
    """A composite needs parts that can be found, and a name that no plain entity has."""
    declared, annotated = data.declared_entities, data.entity_types
    composites = [name for name, own in declared.items() if "parts" in own]
    known = (annotated | declared.keys()).difference(composites)
    for name in composites:
        parts = [part for part in declared[name].pop("parts") if part in known]
        if parts and name not in annotated and "type" not in declared[name]:
            declared[name] = {"parts": parts}
        elif not declared[name]:
            del declared[name]


def _holds(outer: Annotation, inner: Annotation, composites: Collection[str]) -> bool:
    is_same = (outer.start, outer.end) == (inner.start, inner.end)
    return inner.end <= outer.end and (not is_same or outer.entity in composites)


def _leaves(nested: Nested, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Annotation]]:
    if not nested.children:
        yield path, nested.span
    for child in nested.children:
        yield from _leaves(child, (*path, nested.span.entity))


def _role(span: Annotation, path: tuple[str, ...], paths: dict[str, set[tuple[str, ...]]]) -> str | None:
    """Its own, or else the nearest ancestor that tells its place from the others in which the entity stands."""
    others = paths[span.entity] - {path}
    if span.role or not others or not path:
        return span.role
    return next((name for name in reversed(path) if not any(name in other for other in others)), path[-1])
