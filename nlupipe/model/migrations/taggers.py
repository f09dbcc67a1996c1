"""Featurizers and taggers. Format 1 scored tags directly, and kept the projection of vectors apart from its weights."""

import numpy as np

from nlupipe.model.migrations.registry import Saved, options_of, state_of


@options_of("LexicalFeaturizer")
def _keep_the_wide_features(options: Saved) -> None:
    options["wide"] = True


@state_of("CRFTagger", "PerceptronTagger")
def _make_each_tag_a_factor(state: Saved, options: Saved) -> None:
    old, vectors = state["weights"], None
    if projection := state["projection"]:
        weights = projection["matrix"] @ old["vector_weights"]
        vectors = {"keys": projection["steps"], "weights": weights, "bias": -projection["mean"] @ weights}
    state["vocabulary"], state["unshown_odds"] = [], 1.0
    state["weights"] = {
        "attributes": {
            "names": old["attributes"],
            "starts": old["starts"],
            "factors": old["tags"],
            "weights": old["weights"],
        },
        "vectors": vectors,
        "tag_factors": np.eye(len(old["transitions"]), dtype=np.float32),
        "transitions": old["transitions"],
    }


@state_of("NGramFeaturizer")
def _rename_rarity(state: Saved, options: Saved) -> None:
    state["idf"] = state.pop("rarity")
