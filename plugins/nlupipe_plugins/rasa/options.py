"""The options of Rasa's components that change answers and have no counterpart here."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from nlupipe import Problem
from nlupipe.plugin import LocatedDict
from nlupipe_plugins.rasa.names import TAGGERS, TOKENIZERS


class _Dropped(NamedTuple):
    components: set[str]
    defaults: dict[str, Any]
    """Each option with Rasa's default, which loses nothing."""
    instead: str


# Options that only tune training, such as `epochs`, are not listed: the stand-ins have their own.
_DROPPED = (
    _Dropped(
        TOKENIZERS,
        {"token_pattern": None, "prefix_separator_symbol": None, "dictionary_path": None},
        "Text is cut by nlupipe's own tokenizer",
    ),
    _Dropped(
        {"CountVectorsFeaturizer"},
        {"OOV_token": None, "OOV_words": [], "stop_words": None, "lowercase": True, "strip_accents": None},
        "Every word counts as itself, in any letter case",
    ),
    _Dropped(
        {"RegexFeaturizer"},
        {"use_lookup_tables": True, "use_regexes": True},
        "Regexes and lookups are always features",
    ),
    _Dropped(
        {"RegexFeaturizer", "RegexEntityExtractor"},
        {"use_word_boundaries": True},
        "Lookups match whole tokens, and each sign of Chinese or Japanese is one",
    ),
    _Dropped(
        {"LanguageModelFeaturizer", "HFTransformersNLP"},
        {"model_weights": None},
        "To choose the encoder, extend this config and override SentenceEncoder's 'model'",
    ),
    _Dropped({"KeywordIntentClassifier"}, {"case_sensitive": False}, "Intents are learnt, in any letter case"),
    _Dropped(
        {"DIETClassifier", "ResponseSelector"},
        {"model_confidence": "softmax", "renormalize_confidences": False},
        "Confidences are a softmax over all labels",
    ),
    _Dropped(TAGGERS, {"BILOU_flag": True}, "Two values that stand side by side can be two entities"),
    _Dropped(
        {"FallbackClassifier"},
        {"threshold": 0.3, "ambiguity_threshold": 0.1},
        "It is for DIET's confidences, and the reject gate is calibrated on your data",
    ),
)


def dropped_options(name: str, step: LocatedDict) -> Iterator[Problem]:
    """A warning for each such option that the step sets to something other than Rasa's default."""
    for components, defaults, instead in _DROPPED:
        for option, default in defaults.items() if name in components else ():
            if step.get(option, default) != default:
                yield not_carried_over(name, step, option, instead)


def not_carried_over(name: str, step: LocatedDict, option: str, instead: str) -> Problem:
    """The warning for one option."""
    return Problem(f"'{option}' of {name} does not carry over. {instead}.", step.locate(option))
