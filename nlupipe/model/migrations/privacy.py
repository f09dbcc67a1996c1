"""Format 1 held training sentences and absolute paths. Now sentences are hashes, and paths are file names."""

from itertools import pairwise

from nlupipe.core.examples import text_hash
from nlupipe.io.paths import portable
from nlupipe.model.migrations.registry import Saved, state_of


@state_of("ExactMatch")
def _hash_exact_sentences(state: Saved, options: Saved) -> None:
    state["intents"] = {text_hash(key): intent for key, intent in state["intents"].items()}
    state["spellings"] = {text_hash(text): intent for text, intent in state["spellings"].items()}
    state["annotations"] = {
        text_hash(key): [(span, text_hash(text[span["start"] : span["end"]].lower())) for span in spans]
        for key, (text, spans) in state["annotations"].items()
    }


@state_of("ResponseRetriever")
def _hash_response_sentences(state: Saved, options: Saved) -> None:
    state["sentences"] = {text_hash(key): response for key, response in state["sentences"].items()}


@state_of("RejectGate")
def _hash_frames(state: Saved, options: Saved) -> None:
    for examples in state["neighbours"].values():
        examples["frames"] = [
            sorted(map(text_hash, {*words, *map(" ".join, pairwise(words))})) for words in examples["frames"]
        ]


@state_of("PatternMatcher")
def _shorten_regex_places(state: Saved, options: Saved) -> None:
    state["regexes"] = [(name, pattern, portable(place)) for name, pattern, place in state["regexes"]]
