"""Format 1 knew nothing of a result's `slots`, or of a request's catalogues."""

import json
from collections.abc import Mapping

from nlupipe.core.examples import single_intents
from nlupipe.model.migrations.registry import Saved, state_of


def info_from_format_1(info: Saved, files: Mapping[str, bytes]) -> None:
    """Adds the layout of the slots, as far as the steps' states tell it. They do not tell which are lists."""

    def states(step: str) -> list[Saved]:
        return [json.loads(content)["state"] for name, content in files.items() if name.endswith(f"-{step}/state.json")]

    types = {name: own["type"] for state in states("ValueNormalizer") for name, own in state["slots"].items()}
    shown = {intent: own for state in states("SpanRepair") for intent, own in state["shown"].items()}
    anywhere = sorted({*info["entities"]} - {*info["annotated_entities"]})
    by_intent = {
        intent: {entity: entity for entity in (*shown.get(intent, ()), *anywhere)}
        for intent in sorted(single_intents(info["intents"]))
    }
    info.update(slots={"types": types, "by_intent": by_intent}, role_words={})


@state_of("CatalogMatcher")
def _know_nothing_of_other_entities(state: Saved, options: Saved) -> None:
    state.update(language="en", annotated={}, bare_words=[])
