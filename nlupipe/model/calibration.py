"""The sample of live traffic on which a gate is refitted."""

from collections.abc import Set

from nlupipe.core.examples import sentence_hash, single_intents
from nlupipe.data import DataSource, ReadOptions, load_data
from nlupipe.errors import NlupipeError
from nlupipe.model.info import ModelInfo

_MIN_SAMPLE = 20


def live_texts(sample: DataSource, info: ModelInfo, out_of_scope: Set[str]) -> list[str]:
    """The texts of its in-scope examples. Raises if they would set a wrong threshold."""
    examples = load_data(sample, ReadOptions("test")).examples
    inside = [example for example in examples if example.intent not in out_of_scope]
    known = {"", *single_intents(info.intents)}
    if strange := next((example for example in inside if not known.issuperset(example.intents)), None):
        raise NlupipeError(
            f"the model has no intent '{strange.intent}'. Correct the label or, if it marks messages that should "
            "be rejected, name it with --out-of-scope.",
            strange.location,
        )
    texts = [example.text for example in inside]
    if len(texts) < _MIN_SAMPLE:
        raise NlupipeError(
            f"the sample has {len(texts)} in-scope messages, and the gate needs {_MIN_SAMPLE}. Label more."
        )
    if set(info.sentence_hashes).issuperset(map(sentence_hash, texts)):
        raise NlupipeError("the sample holds only training sentences. Name a file of live messages with -u.")
    return texts
