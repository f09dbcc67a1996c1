"""Format 1 held the encoder's files among the rest of the step's state."""

from nlupipe.model.migrations.registry import Saved, state_of


@state_of("SentenceEncoder")
def _gather_files(state: Saved, options: Saved) -> None:
    state["encoder"] = {name: state.get(name) for name in ("graph", "tokenizer", "inner_layer")}
