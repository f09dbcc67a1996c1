"""The built-in components and formats, offered through the same hooks as any other plugin's."""

from nlupipe import Component, ConfigFormat, DataFormat, hookimpl


@hookimpl
def nlupipe_components() -> list[type[Component]]:
    """The built-in components, roughly in the order in which a message meets them."""
    from nlupipe_plugins.cascade.component import Cascade
    from nlupipe_plugins.cascade.language_model import LanguageModel
    from nlupipe_plugins.catalogs.matcher import CatalogMatcher
    from nlupipe_plugins.catalogs.resolver import CatalogResolver
    from nlupipe_plugins.classifiers.exact import ExactMatch
    from nlupipe_plugins.classifiers.linear import LinearClassifier
    from nlupipe_plugins.composites.linker import GroupLinker
    from nlupipe_plugins.encoder.component import SentenceEncoder
    from nlupipe_plugins.featurizers.lexical import LexicalFeaturizer
    from nlupipe_plugins.featurizers.ngrams import NGramFeaturizer
    from nlupipe_plugins.forms.expected import ExpectedAnswer
    from nlupipe_plugins.gate.component import RejectGate
    from nlupipe_plugins.multi.component import ClauseSplitter
    from nlupipe_plugins.negation.requests import NegatedRequests
    from nlupipe_plugins.negation.values import ExcludedValues
    from nlupipe_plugins.neural.gemis import GemisGenerator
    from nlupipe_plugins.neural.joint import JointModel
    from nlupipe_plugins.patterns.extractor import PatternExtractor
    from nlupipe_plugins.patterns.matcher import PatternMatcher
    from nlupipe_plugins.prebuilt.steps import NameExtractor, NameMatcher
    from nlupipe_plugins.rasa.payloads import PayloadParser
    from nlupipe_plugins.rasa.pretrained import LearntEntities
    from nlupipe_plugins.rasa.ranking import RankingLimit
    from nlupipe_plugins.rasa.responses import ResponseRetriever
    from nlupipe_plugins.rasa.tagger_name import TaggerName
    from nlupipe_plugins.spans.repair import SpanRepair
    from nlupipe_plugins.synonyms import SynonymMapper
    from nlupipe_plugins.taggers.linear import CRFSuiteTagger, CRFTagger, PerceptronTagger
    from nlupipe_plugins.templates.matcher import TemplateMatcher
    from nlupipe_plugins.tokenizer import Tokenizer
    from nlupipe_plugins.values.steps.components import ValueMatcher, ValueNormalizer

    return [
        PayloadParser,
        Tokenizer,
        PatternMatcher,
        ValueMatcher,
        CatalogMatcher,
        NGramFeaturizer,
        LexicalFeaturizer,
        SentenceEncoder,
        NameMatcher,
        LinearClassifier,
        ExactMatch,
        ExpectedAnswer,
        NegatedRequests,
        ResponseRetriever,
        CRFTagger,
        CRFSuiteTagger,
        PerceptronTagger,
        JointModel,
        GemisGenerator,
        PatternExtractor,
        TemplateMatcher,
        SpanRepair,
        NameExtractor,
        LearntEntities,
        TaggerName,
        SynonymMapper,
        ValueNormalizer,
        CatalogResolver,
        ExcludedValues,
        GroupLinker,
        RejectGate,
        RankingLimit,
        ClauseSplitter,
        Cascade,
        LanguageModel,
    ]


@hookimpl
def nlupipe_formats() -> list[DataFormat | ConfigFormat]:
    """The built-in readers of training data, and of Rasa's config."""
    from nlupipe_plugins.formats.alexa import Alexa
    from nlupipe_plugins.formats.bio import BioColumns, BioFolder
    from nlupipe_plugins.formats.clinc import Clinc
    from nlupipe_plugins.formats.clu import Clu
    from nlupipe_plugins.formats.dialogflow import Dialogflow
    from nlupipe_plugins.formats.dialogflow_cx import DialogflowCx
    from nlupipe_plugins.formats.json_lines import JsonLines
    from nlupipe_plugins.formats.lex import Lex
    from nlupipe_plugins.formats.luis import Luis
    from nlupipe_plugins.formats.massive import Massive
    from nlupipe_plugins.formats.others import CatalogueFile
    from nlupipe_plugins.formats.snips import Snips
    from nlupipe_plugins.formats.table import Table
    from nlupipe_plugins.formats.watson import Watson
    from nlupipe_plugins.formats.wit import Wit
    from nlupipe_plugins.rasa.config import RasaConfig
    from nlupipe_plugins.rasa.json_format import RasaJson
    from nlupipe_plugins.rasa.markdown_format import RasaMarkdown
    from nlupipe_plugins.rasa.yaml_format import RasaYaml

    # The first that recognises a file reads it, so the general ones come last.
    return [
        RasaConfig(),
        RasaYaml(),
        RasaMarkdown(),
        RasaJson(),
        DialogflowCx(),
        Dialogflow(),
        Lex(),
        Clu(),
        Luis(),
        Alexa(),
        Snips(),
        Watson(),
        Massive(),
        Wit(),
        Clinc(),
        BioFolder(),
        JsonLines(),
        BioColumns(),
        Table(),
        CatalogueFile(),
    ]
