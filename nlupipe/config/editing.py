"""`override:` and `add:`, which change the steps of the pipeline that a config extends."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, TypeGuard

from nlupipe.errors import Location, Problem, suggest
from nlupipe.io.located import LocatedDict, LocatedList, with_locations


def apply_overrides(steps: list[Any], overrides: Any, location: Location) -> Iterator[Problem]:
    """Changes, swaps or removes steps in place, and yields what is wrong with `override`."""
    if not isinstance(overrides, LocatedDict):
        yield Problem("'override' must map step ids to options, as in 'CRFTagger: {c2: 0.1}'.", location)
        return
    # Looked up first, so that an override that changes an id does not catch the next one.
    targets = {step_id: _find(steps, step_id) for step_id in overrides}
    for step_id, change in overrides.items():
        if not targets[step_id]:
            yield _no_such_step(steps, step_id, overrides.locate(step_id))
        elif change is not None and not isinstance(change, LocatedDict):
            yield Problem(f"override '{step_id}' with options, another 'name', or null.", overrides.locate(step_id))
        else:
            for siblings, step in targets[step_id]:
                if change is None:
                    position = _position(siblings, step)
                    del siblings[position], siblings.locations[position : position + 1]
                    continue
                if change.get("name", step["name"]) != step["name"]:
                    for option in step.keys() - {"id"}:
                        del step[option]
                step.take(with_locations(change, location))
                # Later problems with the step then point to the user's file, not to the one that it extends.
                step.location = overrides.locate(step_id)


def apply_additions(steps: list[Any], additions: Any, location: Location) -> Iterator[Problem]:
    """Inserts steps in place, and yields what is wrong with `add`."""
    listed = additions if isinstance(additions, LocatedList) else [additions]
    last_after: dict[int, LocatedDict] = {}
    for step in listed:
        if not isinstance(step, LocatedDict) or ("before" in step and "after" in step):
            yield Problem("each item of 'add' is a step with a 'name', and one of 'before' and 'after'.", location)
            continue
        side = "before" if "before" in step else "after"
        if side not in step:
            steps.append(step)
            continue
        anchor = step.pop(side)
        found = _find(steps, anchor)
        if not found:
            yield _no_such_step(steps, anchor, step.locate(side))
            continue
        siblings, neighbour = found[-1]
        if side == "after":  # Several steps after one anchor keep the order in which they are listed.
            neighbour, last_after[id(found[-1][1])] = last_after.get(id(neighbour), neighbour), step
        position = _position(siblings, neighbour) + (side == "after")
        siblings.insert(position, step)
        siblings.locations.insert(position, step.location)


def step_ids(steps: Sequence[Any]) -> list[str]:
    """Each step's `id`, or else its class. A second step of one class gets a number, as in `NGramFeaturizer2`."""
    ids, counts = [], Counter[str]()
    for step in steps:
        if isinstance(step, dict):
            kind = re.split("[.:]", str(step.get("name")))[-1]
            stated = str(step.get("id") or kind)
        else:
            kind = type(step).__name__
            stated = getattr(step, "id", kind)
        counts[stated] += 1
        ids.append(f"{stated}{counts[stated]}" if stated == kind and counts[stated] > 1 else stated)
    return ids


def _is_step(value: Any) -> TypeGuard[LocatedDict]:
    return isinstance(value, LocatedDict) and "name" in value


def _all_steps(value: Any) -> Iterator[tuple[str, Any, LocatedDict]]:
    """Each step at any depth, with its id and what holds it: a list, or the mapping of which it is one option."""
    items = value if isinstance(value, list) else list(value.values()) if isinstance(value, dict) else []
    ids = step_ids(items) if isinstance(value, list) else [step_ids([item])[0] for item in items]
    for step_id, item in zip(ids, items, strict=True):
        if _is_step(item):
            yield step_id, value, item
        yield from _all_steps(item)


def _find(steps: list[Any], step_id: Any) -> list[tuple[LocatedList, LocatedDict]]:
    """The steps with that id, each with its list. An option that is a single step becomes a list of one."""
    found = []
    for own_id, holder, step in list(_all_steps(steps)):
        if own_id != step_id:
            continue
        if isinstance(holder, dict):
            option = next(key for key in holder if holder[key] is step)
            holder[option] = LocatedList(step.location)
            holder = holder[option]
            holder.append(step)
        found.append((holder, step))
    return found


def _position(siblings: list[Any], step: LocatedDict) -> int:
    return next(index for index, other in enumerate(siblings) if other is step)


def _no_such_step(steps: list[Any], step_id: Any, location: Location) -> Problem:
    known = [own_id for own_id, _, _ in _all_steps(steps)]
    return Problem(f"the pipeline has no step '{step_id}'. {suggest(step_id, known)}", location)
