"""Turns the steps that a config lists into components, and notes every problem on the way."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from nlupipe.config.editing import step_ids
from nlupipe.core.component import Component
from nlupipe.core.registry import Registry
from nlupipe.errors import Location, NlupipeError, Problem, suggest
from nlupipe.io.located import LocatedDict, LocatedList


class StepBuilder:
    """Only steps that come from a user's config, and so have a location, may name code to import."""

    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.problems: list[Problem] = []

    def build_steps(self, listed: list[Any]) -> list[Component]:
        """The steps that could be built, each with its id."""
        steps: list[Component] = []
        featurizers: set[str] = set()
        for index, (entry, step_id) in enumerate(zip(listed, step_ids(listed), strict=True)):
            step = self.build(entry, listed.locate(index) if isinstance(listed, LocatedList) else None)
            if step is None:
                continue
            if step.id == type(step).__name__ != step_id:
                step = step.model_copy(update={"id": step_id})
            # Features are kept by id, so the second of two steps would replace those of the first.
            if step.provides & {"features", "token_features"}:
                if step.id in featurizers:
                    problem = f"an earlier step has the id '{step.id}' too. Give this one another."
                    self.problems.append(Problem(problem, step.location))
                featurizers.add(step.id)
            steps.append(step)
        return steps

    def build(self, entry: Any, location: Location | None = None) -> Component | None:
        """The component that an entry names, with its options. None if it has a problem, which is noted."""
        if isinstance(entry, Component):
            return entry
        location = entry.locate("name") if isinstance(entry, LocatedDict) else location
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str):
            self.problems.append(Problem("a step must name its component, as in '- name: Tokenizer'.", location))
            return None
        try:
            kind = self.registry.find(entry["name"], Path(location.file).parent if location else None)
            step = kind.model_validate({key: value for key, value in entry.items() if key != "name"}, context=self)
        except NlupipeError as error:
            self.problems += error.at(location)
        except ValidationError as error:
            self.problems += [_problem(kind, entry, detail) for detail in error.errors()]
        else:
            step.__dict__["location"] = entry.location if isinstance(entry, LocatedDict) else location
            return step
        return None


def _problem(kind: type[Component], entry: dict[str, Any], detail: Mapping[str, Any]) -> Problem:
    name, path = kind.__name__, detail["loc"]
    option = ".".join(map(str, path))
    location: Location | None = entry.locate(path[0] if path else "name") if isinstance(entry, LocatedDict) else None
    if detail["type"] == "extra_forbidden":
        known = [field.alias or name for name, field in kind.model_fields.items()]
        hint = suggest(option, known) if len(path) == 1 else "Remove it."
        return Problem(f"{name} has no option '{option}'. {hint}", location)
    if detail["type"] == "missing":
        return Problem(f"{name} needs the option '{option}'. Add it.", location)
    cause = detail["msg"].removeprefix("Value error, ").rstrip(".")
    if not path:
        return Problem(f"{name}: {cause}.", location)
    return Problem(f"{name}'s option '{option}' cannot be {detail['input']!r:.60}. {cause}.", location)
