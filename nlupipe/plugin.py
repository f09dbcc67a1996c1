"""Published for plugins: what a component or a format may need beside the names in `nlupipe` itself.

The built-ins import nothing else of the framework, so whatever they do, any plugin can.
"""

from nlupipe.augment.mixing import INTENT_COUNT_SHARES, Mixture, can_mix, linking_words, links, list_words, mix
from nlupipe.augment.swapping import Piece, ValueSwapper, from_pieces, to_pieces
from nlupipe.core.arrays import Floats, Integers
from nlupipe.core.config_format import OfferedComponents
from nlupipe.core.cues import Cues, SentenceCues, TokenCues
from nlupipe.core.examples import (
    fold_case,
    label_words,
    sentence_hash,
    sentence_key,
    single_intents,
    split_intents,
    text_hash,
)
from nlupipe.core.facts import Facts
from nlupipe.core.folds import assign_folds
from nlupipe.core.garbage import collector_paused
from nlupipe.core.message import (
    FALLBACK_INTENT,
    OUT_OF_SCOPE_INTENTS,
    PARTS,
    RANKING_LENGTH,
    CatalogEntry,
    TagScores,
    put_first,
)
from nlupipe.core.pipeline import TrainingPath, describe
from nlupipe.core.protocols import (
    FindsUndeclared,
    Gate,
    HoldsCatalogs,
    NamesReport,
    OffersValues,
    OwnsLabels,
    ReadsRequestCatalogs,
    Rereads,
)
from nlupipe.core.slots import slot_name
from nlupipe.core.token_features import DroppableFeatures
from nlupipe.core.training import Progress
from nlupipe.data.saving import DATA_CONTENTS
from nlupipe.data.splits import SPLIT_WORDS
from nlupipe.errors import logger, shortened_list, suggest, warn
from nlupipe.io.files import atomic_write, read_text, write_text
from nlupipe.io.located import LocatedDict, LocatedList, with_locations
from nlupipe.io.located_json import parse_json
from nlupipe.io.paths import portable
from nlupipe.io.pretrained import INSTALL_HINT, computes_in_bf16, from_pretrained, missing_packages, model_folder
from nlupipe.io.sheets import Sheet
from nlupipe.io.spreadsheets import write_csv
from nlupipe.io.tables import (
    INTENT_HEADERS,
    TABLE_SUFFIXES,
    TEXT_HEADERS,
    Header,
    find_header,
    first_full_row,
    header_key,
    read_table,
    rows_below,
)
from nlupipe.limits import EXAMPLE_TOO_LONG, MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from nlupipe.templates.expansion import known_values
from nlupipe.templates.lines import entities_in, groups_of, parse_templates
from nlupipe.templates.syntax import Chain, Choice, Expression, Placeholder

__all__ = [
    "DATA_CONTENTS",
    "EXAMPLE_TOO_LONG",
    "FALLBACK_INTENT",
    "INSTALL_HINT",
    "INTENT_COUNT_SHARES",
    "INTENT_HEADERS",
    "MAX_NAME_LENGTH",
    "MAX_TEXT_LENGTH",
    "OUT_OF_SCOPE_INTENTS",
    "PARTS",
    "RANKING_LENGTH",
    "SPLIT_WORDS",
    "TABLE_SUFFIXES",
    "TEXT_HEADERS",
    "CatalogEntry",
    "Chain",
    "Choice",
    "Cues",
    "DroppableFeatures",
    "Expression",
    "Facts",
    "FindsUndeclared",
    "Floats",
    "Gate",
    "Header",
    "HoldsCatalogs",
    "Integers",
    "LocatedDict",
    "LocatedList",
    "Mixture",
    "NamesReport",
    "OfferedComponents",
    "OffersValues",
    "OwnsLabels",
    "Piece",
    "Placeholder",
    "Progress",
    "ReadsRequestCatalogs",
    "Rereads",
    "SentenceCues",
    "Sheet",
    "TagScores",
    "TokenCues",
    "TrainingPath",
    "ValueSwapper",
    "assign_folds",
    "atomic_write",
    "can_mix",
    "collector_paused",
    "computes_in_bf16",
    "describe",
    "entities_in",
    "find_header",
    "first_full_row",
    "fold_case",
    "from_pieces",
    "from_pretrained",
    "groups_of",
    "header_key",
    "known_values",
    "label_words",
    "linking_words",
    "links",
    "list_words",
    "logger",
    "missing_packages",
    "mix",
    "model_folder",
    "parse_json",
    "parse_templates",
    "portable",
    "put_first",
    "read_table",
    "read_text",
    "rows_below",
    "sentence_hash",
    "sentence_key",
    "shortened_list",
    "single_intents",
    "slot_name",
    "split_intents",
    "suggest",
    "text_hash",
    "to_pieces",
    "warn",
    "with_locations",
    "write_csv",
    "write_text",
]
