"""Finds the values that the words around them deny or correct."""

from collections.abc import Container, Iterator, Sequence
from typing import TypeVar

from nlupipe import Annotation, Entity
from nlupipe.spans import moved
from nlupipe_plugins.shared.wordings import Wordings

_Value = TypeVar("_Value", Annotation, Entity)
# A cue and its links lie within this many characters of their value.
_REACH = 60
_LINKS = r"(?:<link>(?:\b|(?<=\W))\s*+){0,3}"


def denied(text: str, values: Sequence[_Value], words: Wordings, within: Sequence[_Value] = ()) -> list[_Value]:
    """Those of `values` that follow a denial such as "not" or "without", or are `within`, and the lists they start."""
    ordered = sorted(values, key=lambda value: value.start)
    refused = {id(value) for value in within}
    found: list[_Value] = []
    for place, value in enumerate(ordered):
        if found and value.start < found[-1].end:
            continue
        if id(value) in refused or _follows_a_denial(text, value, ordered[place - 1].end if place else 0, words):
            found += _listed_from(text, ordered, place, words)
    return found


def corrections(
    text: str, entities: Sequence[Entity], words: Wordings, listed: Container[str]
) -> Iterator[tuple[Entity, Entity]]:
    """Each value that is taken back, and the one that replaces it: "$500, no, $50".

    The entities in `listed` come several at a time, so a bare "no" between two denies the second: "ham no olives".
    """
    earlier: dict[str, list[Entity]] = {}
    previous_end, restated_from = 0, None
    for new in sorted(entities, key=lambda entity: entity.start):
        rivals = earlier.setdefault(new.entity, [])
        if not words[rf"\s*+{_LINKS}"].fullmatch(text, previous_end, max(previous_end, new.start)):
            restated_from = None
        if rivals and restated_from and restated_from[0] <= rivals[-1].start < restated_from[1]:
            yield rivals.pop(), new  # The correction goes on: "two red ones, sorry, three blue ones".
        elif rivals and rivals[-1].end <= new.start:
            start = max(min(previous_end, new.start), new.start - _REACH)
            may_be_denied = new.entity in listed and not _is_name_or_number(text, new)
            repair = "<repair>" if may_be_denied else "(?:<repair>|<bare_no>)"
            cues = list(words[rf"\b{repair}(?:\b|(?<=\W))\W*+"].finditer(text, start, new.start))
            if cues and (old := _corrected(text, rivals, new, text[cues[-1].end() : new.start], words)):
                rivals.remove(old)
                restated_from = old.end, new.start
                yield old, new
        rivals.append(new)
        previous_end = new.end


def is_repair(gap: str, words: Wordings) -> bool:
    """Whether the text between two values says only that the second corrects the first, as ", no, make it" does."""
    repair = rf"\W*+(?:(?:<repair>|<bare_no>)(?:\b|(?<=\W))\W*+){{1,3}}(?:<filler>\b\W*+){{0,3}}{_LINKS}"
    return len(gap) <= _REACH and words[repair].fullmatch(gap) is not None


def without_cue_words(text: str, entities: Sequence[Entity], words: Wordings) -> list[Entity]:
    """Trims or drops the spans that a tagger has laid over the "no wait" or "instead of" before a second value."""
    kept: list[Entity] = []
    seen: set[str] = set()
    cue_and_links = words[
        rf"[\s,]*+\b(?:(?:<bare_no>|<clause_start>) )?(?:<repair>|<denial>)\W*+(?:<repair>\W*+)?{_LINKS}$"
    ]
    for entity in sorted(entities, key=lambda entity: entity.start):
        opening = words[r"(?:<bare_no> )?(?:<repair>)\W++(?=\w)"].match(entity.text)
        if opening and opening[0].islower() and entity.entity in seen and not (entity.by_rule or entity.fixed):
            entity = moved(entity, text, entity.start + opening.end(), entity.end)
        cue = entity.entity in seen and cue_and_links.search(text, max(0, entity.start - _REACH), entity.start)
        while cue and cue[0].islower() and kept and kept[-1].end > cue.start():
            if (last := kept[-1]).by_rule or last.fixed or last.additional_info or last.id:
                break
            kept[-1:] = [moved(last, text, last.start, cue.start())] if last.start < cue.start() else []
        kept.append(entity)
        seen.add(entity.entity)
    return kept


def _corrected(text: str, rivals: list[Entity], new: Entity, lead_in: str, words: Wordings) -> Entity | None:
    """The value that `new` replaces, given the words between the repair and it. None if they start something else."""
    if words[r"\b<also>\b"].search(text, new.start, new.end + len(" as well")):
        return None
    for old in reversed(rivals[-_REACH:]) if lead_in else ():
        # Its own words are said again, as in "from Oslo to Rome, no, from Bergen".
        if text[max(0, old.start - len(lead_in)) : old.start].lower() == lead_in.lower():
            return old
    rest = words[rf"(?:<filler>\b\W*+){{0,3}}(?P<links>{_LINKS})"].fullmatch(lead_in)
    # In "from Oslo, sorry, to Rome", the two may well both hold.
    has_its_own_role = rest and rest["links"] and new.role and rivals[-1].role not in (None, new.role)
    return rivals[-1] if rest and not has_its_own_role else None


def _follows_a_denial(text: str, value: _Value, previous_end: int, words: Wordings) -> bool:
    start = max(0, value.start - _REACH)
    denial = rf"<denial>\s*+{_LINKS}" if _is_name_or_number(text, value) else rf"(?:<denial>\s*+{_LINKS}|<bare_no> )"
    cue = words[rf"\b(?P<statement><states> )?(?P<denial>{denial})$"].search(text, start, value.start)
    return cue is not None and not cue["statement"] and cue.start("denial") >= previous_end


def _is_name_or_number(text: str, value: _Value) -> bool:
    return not text[value.start].islower() or bool(getattr(value, "additional_info", None))


def _listed_from(text: str, ordered: Sequence[_Value], first: int, words: Wordings) -> Sequence[_Value]:
    """Commas make a list only if "or" or "and" ends it: the Friday of "not Monday, Friday" is wanted."""
    last = first
    for place in range(first + 1, len(ordered)):
        gap = text[ordered[place - 1].end : ordered[place].start]
        if ordered[place].entity != ordered[first].entity:
            break
        if words[rf"\s*,?\s*<and>\s*{_LINKS}"].fullmatch(gap):
            last = place
        elif gap.strip() != "," or last > first:
            break
    return ordered[first : last + 1]
