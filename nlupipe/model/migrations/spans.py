"""What the step that settles spans has learnt since format 1."""

from nlupipe.model.migrations.registry import Saved, state_of


@state_of("SpanRepair")
def _allow_annotated_entities_within_addresses(state: Saved, options: Saved) -> None:
    state["within_addresses"] = list(state["opens_with"])


@state_of("SpanRepair")
def _leave_the_edges_of_names(state: Saved, options: Saved) -> None:
    state["whole_names"] = {"entities": {}, "elides": False, "plain_words": None}
    state["kinds"] = {"names": [], "values": []}
