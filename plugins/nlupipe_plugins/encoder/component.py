"""The frozen sentence encoder as a step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from pydantic import Field

from nlupipe import Component, Message, NlupipeError, Training
from nlupipe.plugin import Floats, TrainingPath, logger, missing_packages
from nlupipe.spans import delexicalize
from nlupipe_plugins.encoder.layers import with_inner_layer
from nlupipe_plugins.encoder.sources import encoder_files
from nlupipe_plugins.encoder.typos import TypoMender, bot_words
from nlupipe_plugins.shared.onnx_runner import Encoded, Encoder, in_threads, unit

ENGLISH = "Xenova/all-MiniLM-L6-v2"
# The encoder has nine in ten of an English bot's words whole, and at most half of those of the other languages tried.
_ENGLISH_SHARE = 0.65
_REMEMBERED_SENTENCES = 5000
_PROGRESS_EVERY = 1000
_INNER_WEIGHT = 0.8


class Source(NamedTuple):
    graph: bytes
    tokenizer: bytes
    inner_layer: str | None


@dataclass
class EncoderFiles:
    graph: bytes
    tokenizer: bytes
    gives_token_vectors: bool
    words: list[str]
    """What a typing slip may be mended to."""
    inner_layer: str | None = None
    """The name of the graph's output for it."""
    inner_centre: Floats | None = None
    """The mean of the examples there. All texts share much of it, which would make any two look alike."""

    def sentence_vector(self, means: list[Floats]) -> Floats:
        if self.inner_centre is None:
            return means[0]
        return unit(means[0] + _INNER_WEIGHT * (means[1] - self.inner_centre))


class SentenceEncoder(Component[EncoderFiles | None]):
    """Adds a pretrained encoder's vectors of the text and of each token. The model archive holds the encoder."""

    requires = {"tokens"}
    provides = {"features", "token_features"}
    predicts_in_fit = True

    model: TrainingPath = Field(default=ENGLISH, description="A name on the Hugging Face hub, or a folder.")
    file: str | None = Field(
        default="onnx/model_quantized.onnx",
        description="The ONNX graph within it. With null, one is exported from the weights, which needs [neural].",
    )
    english_only: bool = Field(default=True, description="Keeps the default model from examples that are not English.")
    other_languages: TrainingPath | None = Field(
        default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        description="The model for those, if `language` is not English either and [neural] is there to export it.",
    )
    mend_typos: bool = Field(
        default=True, description="Reads an unknown word as the training word that is one slip away."
    )
    inner_layer: bool | None = Field(
        default=None, description="Adds an inner layer's vectors to the last one's. By default, for the default model."
    )

    def fit(self, training: Training) -> EncoderFiles | None:
        source, mends = self._source(self.model, self.file), self.mend_typos
        if self.english_only and self.model == ENGLISH and not _reads_as_english(training, _open(source)):
            if (other := self._for_other_languages(training)) is None:
                return None
            source, mends = other, False  # A word of another language is no slip, however near it is spelt.
        encoder, remembered = _open(source), _training_memory(source)
        words = bot_words(training.facts.vocabulary) if mends else []
        state = EncoderFiles(
            source.graph, source.tokenizer, bool(training.data.entity_types), words, source.inner_layer
        )

        def encode(message: Message) -> list[Floats]:
            encoded = remembered.get(message.text) or encoder.encode(message.text)
            if len(remembered) < _REMEMBERED_SENTENCES:
                remembered[message.text] = encoded
            if state.gives_token_vectors:
                message.token_vectors[self.id] = encoded.token_vectors(message.tokens)
            return encoded.means

        means: list[list[Floats]] = []
        for start in range(0, len(training.messages), _PROGRESS_EVERY):
            training.progress(f"Encoding sentences: {start:,} of {len(training.messages):,}")
            means += in_threads(encode, training.messages[start : start + _PROGRESS_EVERY])
        if source.inner_layer and means:
            state.inner_centre = np.mean([inner for _, inner in means], axis=0)
        for message, own in zip(training.messages, means, strict=True):
            message.dense[self.id] = state.sentence_vector(own)
        return state

    def _for_other_languages(self, training: Training) -> Source | None:
        if self.other_languages and training.settings.base_language != "en" and not missing_packages():
            logger.info("The examples are not English, so the encoder is %s.", self.other_languages)
            training.progress("Fetching and exporting the encoder, the first time only")
            return self._source(self.other_languages, None)
        logger.info(
            "The examples are not English, and the English encoder would make this bot worse, so it is left out. "
            "For one that knows 50 languages, install [neural], and set 'language' or train with -c multilingual."
        )
        return None

    def _source(self, model: str, file: str | None) -> Source:
        graph, tokenizer = encoder_files(model, file)
        # Inner layers tell languages apart, so they weaken a multilingual encoder.
        wanted = model == ENGLISH if self.inner_layer is None else self.inner_layer
        graph, name = with_inner_layer(graph) if wanted else (graph, None)
        if self.inner_layer and not name:
            raise NlupipeError(
                f"{model} has no inner layer that {self.id} can read. Remove 'inner_layer'.", self.location
            )
        return Source(graph, tokenizer, name)

    @property
    def idle(self) -> bool:
        return self.state is None

    def process_batch(self, messages: Sequence[Message]) -> None:
        if (state := self.state) is None:
            return
        encoder, mender = self._runners

        def encode(message: Message) -> None:
            text, tokens = mender.mended(message.text, message.tokens)
            encoded = encoder.encode(text)
            message.dense[self.id] = state.sentence_vector(encoded.means)
            if state.gives_token_vectors:
                message.token_vectors[self.id] = encoded.token_vectors(tokens)

        in_threads(encode, messages)

    @cached_property
    def _runners(self) -> tuple[Encoder, TypoMender]:
        assert self.state
        encoder = _open(Source(self.state.graph, self.state.tokenizer, self.state.inner_layer))
        return encoder, TypoMender(self.state.words, encoder.is_whole_word)


def _reads_as_english(training: Training, encoder: Encoder) -> bool:
    """By the words outside the slots, since a config's language code is so often left as its template had it."""
    counts = Counter(word for example, message in training for word in delexicalize(message.tokens, example.entities))
    words = {word: count for word, count in counts.items() if word[0].isalpha()}
    english = sum(count for word, count in words.items() if word.isascii() and encoder.is_whole_word(word))
    return english >= _ENGLISH_SHARE * sum(words.values())


@lru_cache(maxsize=1)
def _open(source: Source) -> Encoder:
    """Folds, and the models that a server swaps in, nearly always share one encoder."""
    return Encoder(source.graph, source.tokenizer.decode(), source.inner_layer)


@lru_cache(maxsize=1)
def _training_memory(source: Source) -> dict[str, Encoded]:
    """The training sentences that this encoder has seen, so that no fold embeds one again."""
    return {}
