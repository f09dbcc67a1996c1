"""Rasa's components, from version 1 to 3, by the job that they do."""

TOKENIZERS = {
    "WhitespaceTokenizer",
    "SpacyTokenizer",
    "MitieTokenizer",
    "JiebaTokenizer",
    "ConveRTTokenizer",
    "LanguageModelTokenizer",
}
SPARSE_FEATURIZERS = {"CountVectorsFeaturizer", "NGramFeaturizer"}
PRETRAINED_FEATURIZERS = {
    "SpacyNLP",
    "MitieNLP",
    "HFTransformersNLP",
    "SpacyFeaturizer",
    "MitieFeaturizer",
    "ConveRTFeaturizer",
    "LanguageModelFeaturizer",
}
CLASSIFIERS = {
    "DIETClassifier",
    "EmbeddingIntentClassifier",
    "SklearnIntentClassifier",
    "LogisticRegressionClassifier",
    "MitieIntentClassifier",
    "KeywordIntentClassifier",
}
TAGGERS = {"DIETClassifier", "CRFEntityExtractor", "MitieEntityExtractor"}
DUCKLING = {"DucklingEntityExtractor", "DucklingHTTPExtractor"}
COMMAND_MAKERS = {
    "NLUCommandAdapter",
    "LLMCommandGenerator",
    "SingleStepLLMCommandGenerator",
    "MultiStepLLMCommandGenerator",
    "CompactLLMCommandGenerator",
    "SearchReadyLLMCommandGenerator",
    "LLMBasedRouter",
    "IntentBasedRouter",
}
"""Rasa Pro's steps that drive flows. They give no intent and no entity, and have no stand-in."""

STAND_INS = {
    **dict.fromkeys(TOKENIZERS, "Tokenizer"),
    **dict.fromkeys(SPARSE_FEATURIZERS, "NGramFeaturizer"),
    **dict.fromkeys(PRETRAINED_FEATURIZERS, "SentenceEncoder"),
    **dict.fromkeys(TAGGERS, "CRFTagger"),
    **dict.fromkeys(CLASSIFIERS, "LinearClassifier"),
    **dict.fromkeys(DUCKLING, "ValueNormalizer"),
    "LexicalSyntacticFeaturizer": "LexicalFeaturizer",
    "RegexFeaturizer": "PatternMatcher",
    "RegexEntityExtractor": "PatternExtractor",
    "RegexMessageHandler": "PayloadParser",
    "SpacyEntityExtractor": "CRFTagger",
    "EntitySynonymMapper": "SynonymMapper",
    "ResponseSelector": "ResponseRetriever",
    "FallbackClassifier": "RejectGate",
}
"""The step of the `default` pipeline that does each one's job."""

OLD_NAMES = {
    "nlp_spacy": "SpacyNLP",
    "nlp_mitie": "MitieNLP",
    "tokenizer_whitespace": "WhitespaceTokenizer",
    "tokenizer_spacy": "SpacyTokenizer",
    "tokenizer_mitie": "MitieTokenizer",
    "tokenizer_jieba": "JiebaTokenizer",
    "intent_featurizer_count_vectors": "CountVectorsFeaturizer",
    "intent_featurizer_ngrams": "NGramFeaturizer",
    "intent_featurizer_spacy": "SpacyFeaturizer",
    "intent_featurizer_mitie": "MitieFeaturizer",
    "intent_entity_featurizer_regex": "RegexFeaturizer",
    "intent_classifier_tensorflow_embedding": "EmbeddingIntentClassifier",
    "intent_classifier_sklearn": "SklearnIntentClassifier",
    "intent_classifier_mitie": "MitieIntentClassifier",
    "intent_classifier_keyword": "KeywordIntentClassifier",
    "ner_crf": "CRFEntityExtractor",
    "ner_mitie": "MitieEntityExtractor",
    "ner_spacy": "SpacyEntityExtractor",
    "ner_duckling": "DucklingHTTPExtractor",
    "ner_duckling_http": "DucklingHTTPExtractor",
    "ner_synonyms": "EntitySynonymMapper",
}

DEFAULT_PIPELINE = (
    "WhitespaceTokenizer",
    "RegexFeaturizer",
    "LexicalSyntacticFeaturizer",
    "CountVectorsFeaturizer",
    "DIETClassifier",
    "EntitySynonymMapper",
    "ResponseSelector",
    "FallbackClassifier",
)
_ENTITY_STEPS = ("RegexFeaturizer", "CRFEntityExtractor", "EntitySynonymMapper")
_SUPERVISED = ("WhitespaceTokenizer", *_ENTITY_STEPS, "CountVectorsFeaturizer", "EmbeddingIntentClassifier")
_SPACY = ("SpacyNLP", "SpacyTokenizer", "SpacyFeaturizer", *_ENTITY_STEPS, "SklearnIntentClassifier")
TEMPLATES = {
    "supervised_embeddings": _SUPERVISED,
    "tensorflow_embedding": _SUPERVISED,
    "pretrained_embeddings_spacy": _SPACY,
    "spacy_sklearn": _SPACY,
    "pretrained_embeddings_convert": ("ConveRTTokenizer", "ConveRTFeaturizer", "EmbeddingIntentClassifier"),
    "keyword": ("KeywordIntentClassifier",),
}
"""What Rasa 1 took `pipeline: NAME` for."""


def rasa_name(written: str) -> str | None:
    """Rasa's present name for a component of its own, however a config spells it."""
    name = written.rpartition(".")[2] if written.startswith(("rasa.", "rasa_nlu.")) else OLD_NAMES.get(written, written)
    return name if name in STAND_INS or name in COMMAND_MAKERS else None
