"""BERT's next-sentence score, by which `mix` chooses pairs that read naturally."""

from collections.abc import Callable, Sequence

from nlupipe.errors import NlupipeError
from nlupipe.io.pretrained import INSTALL_HINT, computes_in_bf16, from_pretrained, missing_packages

DEFAULT_MODEL = "google-bert/bert-base-uncased"
_BATCH_SIZES = {"cpu": 32, "cuda": 512}


class NextSentence:
    """For each pair of texts, the probability that the second follows the first."""

    def __init__(self, model: str = DEFAULT_MODEL, progress: Callable[[str], None] = lambda status: None) -> None:
        if missing := missing_packages():
            raise NlupipeError(
                f"the next-sentence score needs packages that are missing: {', '.join(missing)}. {INSTALL_HINT}. "
                "Or mix at random: --method random."
            )
        import torch

        network, self._tokenizer, is_whole = from_pretrained(model, "AutoModelForNextSentencePrediction", "--scorer")
        if not is_whole:
            raise NlupipeError(f"'{model}' has no next-sentence head. Name a BERT checkpoint such as {DEFAULT_MODEL}.")
        device = "cuda" if torch.cuda.is_available() else "cpu"
        self._network = network.to(device, torch.bfloat16 if computes_in_bf16(device) else torch.float32)
        self._batch_size = _BATCH_SIZES[device]
        self._known: dict[tuple[str, str], float] = {}
        self._progress = progress

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """Each pair is scored once, in a batch of pairs of like length."""
        import torch

        new = sorted(set(pairs) - self._known.keys(), key=lambda pair: (len(pair[0]) + len(pair[1]), pair))
        for start in range(0, len(new), self._batch_size):
            self._progress(f"Scoring pairs: {start:,} of {len(new):,}")
            batch = new[start : start + self._batch_size]
            firsts, seconds = map(list, zip(*batch, strict=True))
            longest = self._network.config.max_position_embeddings
            given = self._tokenizer(
                firsts, seconds, padding=True, truncation=True, max_length=longest, return_tensors="pt"
            )
            with torch.inference_mode():
                scores = self._network(**given.to(self._network.device)).logits
            self._known.update(zip(batch, scores.double().softmax(-1)[:, 0].tolist(), strict=True))
        return [self._known[pair] for pair in pairs]
