"""The frozen sentence encoder as a step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np
from pydantic import Field

from nlupipe import Component, Message, NlupipeError, Token, Training
from nlupipe.plugin import Cues, Floats, TrainingPath, logger, missing_packages
from nlupipe.spans import delexicalize
from nlupipe_plugins.encoder.adapter import BASE
from nlupipe_plugins.encoder.reading import ADAPTED_LAYERS, Reading
from nlupipe_plugins.encoder.runner import Encoder, EncoderFiles
from nlupipe_plugins.encoder.sources import encoder_files
from nlupipe_plugins.encoder.tokenizing import is_whole_word
from nlupipe_plugins.encoder.typos import TypoCorrector, bot_words
from nlupipe_plugins.shared.onnx_runner import in_threads, unit

# The encoder has nine in ten of an English bot's words whole, and at most half of those of the other languages tried.
_ENGLISH_SHARE = 0.65
_LARGE = "sentence-transformers/all-mpnet-base-v2"
_REMEMBERED_SENTENCES = 3000
_PROGRESS_EVERY = 1000
_INNER_WEIGHT = 0.8


@dataclass
class EncoderState:
    """The encoder itself, and what it has learnt of the bot."""

    encoder: EncoderFiles
    gives_token_vectors: bool
    words: list[str]
    """What a typo may be corrected to."""
    inner_centre: Floats | None = None
    """The mean of the examples at the inner layer. All texts share much of it, which would make any two look alike."""

    def sentence_vector(self, by_layer: list[Floats]) -> Floats:
        """From the vectors of the last layer and, if it is read, the inner one."""
        if self.inner_centre is None:
            return by_layer[0]
        return unit(by_layer[0] + _INNER_WEIGHT * (by_layer[1] - self.inner_centre))


class _Features(NamedTuple):
    sentence_vectors: list[Floats]
    token_vectors: dict[str, Floats]
    cues: Cues | None


class SentenceEncoder(Component[EncoderState | None]):
    """Adds a pretrained encoder's vectors of the text and of each token. The model archive holds the encoder."""

    requires = {"tokens"}
    provides = {"features", "token_features", "cues"}
    predicts_in_fit = True

    model: TrainingPath = Field(
        default=BASE,
        description="A sentence-transformers model on the Hugging Face hub, as NAME or NAME@REVISION, or a folder.",
    )
    file: str | None = Field(default=None, description="An ONNX graph within it, to run in place of its weights.")
    adapter: bool = Field(default=True, description="Adds the dialogue adapter, which fits the default model alone.")
    prefix: str | None = Field(default=None, description="Is put in front of each text. By default, the model's own.")
    token_vectors: bool = Field(default=True, description="With false, taggers get nothing from this encoder.")
    english_only: bool = Field(default=True, description="Keeps the shipped English models from other languages.")
    other_languages: TrainingPath | None = Field(
        default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        description="The model for those, if `language` is not English either and [neural] is installed.",
    )
    mend_typos: bool = Field(
        default=True, description="Reads an unknown word as the training word that is one typo away."
    )
    inner_layer: bool | None = Field(
        default=None, description="Adds an inner layer's vectors to the last one's. By default, for the default model."
    )

    def fit(self, training: Training) -> EncoderState | None:
        """Encodes the examples. There is no state if they are in a language that no encoder at hand knows."""
        training.progress("Loading the encoder")
        files, corrects = self._files(self.model, self.file), self.mend_typos
        is_english = _is_copy_of(BASE, self.model) or _is_copy_of(_LARGE, self.model)
        if self.english_only and is_english and not _reads_as_english(training, files.tokenizer):
            if (other := self._for_other_languages(training)) is None:
                return None
            files, corrects = other, False  # A word of another language is no typo, however near it is spelt.
        words = bot_words(training.facts.vocabulary) if corrects else []
        state = EncoderState(files, self.token_vectors and bool(training.data.entity_types), words)
        encoder = _open(files)
        remembered = _training_memory(files.graph, files.pooling.prefix, files.inner_layer, state.gives_token_vectors)

        def encode(message: Message) -> list[Floats]:
            if not (features := remembered.get(key := (message.text, *message.tokens))):
                features = _features(state, encoder, message.text, message.tokens)
                # Worked out now, or every example would hold on to all its layers.
                features = features._replace(cues=features.cues and features.cues.worked_out())
                if len(remembered) < _REMEMBERED_SENTENCES:
                    remembered[key] = features
            self._add(message, features)
            return features.sentence_vectors

        vectors: list[list[Floats]] = []
        for start in range(0, len(training.messages), _PROGRESS_EVERY):
            training.progress(f"Encoding sentences: {start:,} of {len(training.messages):,}")
            vectors += in_threads(encode, training.messages[start : start + _PROGRESS_EVERY])
        if files.inner_layer and vectors:
            state.inner_centre = np.mean([inner for _, inner in vectors], axis=0)
        for message, own in zip(training.messages, vectors, strict=True):
            message.dense[self.id] = state.sentence_vector(own)
        return state

    def _for_other_languages(self, training: Training) -> EncoderFiles | None:
        # The model is large, and whoever has installed [neural] has accepted downloads of that size.
        if self.other_languages and training.settings.base_language != "en" and not missing_packages():
            logger.info("The examples are not English, so the encoder is %s.", self.other_languages)
            return self._files(self.other_languages, None)
        logger.info(
            "The examples are not English, and the English encoder would make this bot worse, so it is left out. "
            "For one that knows 50 languages, train with -c multilingual."
        )
        return None

    def _files(self, model: str, file: str | None) -> EncoderFiles:
        files = encoder_files(model, file, self.adapter)
        readable = files.inner_layer and files.pooling.modes == ["mean"] and not files.pooling.layers
        if self.inner_layer and not readable:
            raise NlupipeError(
                f"{model} has no inner layer that {self.id} can read. Remove 'inner_layer'.", self.location
            )
        # Inner layers tell languages apart, so they weaken a multilingual encoder.
        wanted = bool(files.heads) or _is_copy_of(BASE, model) if self.inner_layer is None else self.inner_layer
        pooling = files.pooling if self.prefix is None else replace(files.pooling, prefix=self.prefix)
        return replace(files, inner_layer=files.inner_layer if wanted else None, pooling=pooling)

    @property
    def idle(self) -> bool:
        """True if the encoder was left out."""
        return self.state is None

    def process_batch(self, messages: Sequence[Message]) -> None:
        """Encodes each message by itself, on several cores if they are many."""
        if (state := self.state) is None:
            return
        encoder, corrector = self._runners

        def encode(message: Message) -> None:
            features = _features(state, encoder, *corrector.corrected(message.text, message.tokens))
            message.dense[self.id] = state.sentence_vector(features.sentence_vectors)
            self._add(message, features)

        in_threads(encode, messages)

    def _add(self, message: Message, features: _Features) -> None:
        message.token_vectors.update((self.id + suffix, vectors) for suffix, vectors in features.token_vectors.items())
        message.cues = features.cues or message.cues

    @cached_property
    def _runners(self) -> tuple[Encoder, TypoCorrector]:
        assert self.state
        files = self.state.encoder
        return _open(files), TypoCorrector(self.state.words, partial(is_whole_word, files.tokenizer))


def _open(files: EncoderFiles) -> Encoder:
    return Encoder(files, ADAPTED_LAYERS if files.heads else ())


def _features(state: EncoderState, encoder: Encoder, text: str, tokens: Sequence[Token]) -> _Features:
    reading = Reading(state.encoder, encoder.encode(text), tokens)
    token_vectors = reading.token_vectors() if state.gives_token_vectors else {}
    return _Features(reading.sentence_vectors(), token_vectors, reading.cues())


def _is_copy_of(original: str, model: str) -> bool:
    """Whoever publishes the copy."""
    return model.partition("@")[0].endswith(original.partition("/")[2])


def _reads_as_english(training: Training, tokenizer: bytes) -> bool:
    """By the words outside the slots, since a config's language code is so often left as its template had it."""
    counts = Counter(word for example, message in training for word in delexicalize(message.tokens, example.entities))
    words = {word: count for word, count in counts.items() if word[0].isalpha()}
    english = sum(count for word, count in words.items() if word.isascii() and is_whole_word(tokenizer, word))
    return english >= _ENGLISH_SHARE * sum(words.values())


@lru_cache(maxsize=2)
def _training_memory(*encoder: object) -> dict[tuple[object, ...], _Features]:
    """The training sentences that this encoder has seen, so that no fold encodes one again."""
    return {}
