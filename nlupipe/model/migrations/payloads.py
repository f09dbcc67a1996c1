"""Button payloads have been checked against the bot's intents and entities since format 1."""

from nlupipe.model.migrations.registry import Saved, state_of


@state_of("PayloadParser")
def _take_any_name_where_there_was_no_domain(state: Saved, options: Saved) -> None:
    options["any_intent"] = not state["has_domain"]
    state["intents"], state["entities"] = state["names"], None
