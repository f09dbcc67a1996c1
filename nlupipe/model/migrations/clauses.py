"""Format 1's splitter added a constant to each cut's score, and did not weigh the gate's `in_scope`."""

from nlupipe.model.migrations.registry import Saved, state_of


@state_of("ClauseSplitter")
def _score_readings_as_before(state: Saved, options: Saved) -> None:
    state["in_scope_weight"] = 0.0
    if weights := state["cuts"]["weights"]:
        weights["bias"] = weights.get("bias", 0.0) + 0.5
