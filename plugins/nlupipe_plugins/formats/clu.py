"""A project of Azure's conversational language understanding (CLU), or a file of its utterances."""

from nlupipe import Annotation, DataFormat, Example, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions, Regex
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict, logger
from nlupipe_plugins.formats.vendors.built_ins import declare_built_in, warn_of_missing
from nlupipe_plugins.formats.vendors.lists import add_entries
from nlupipe_plugins.formats.vendors.nesting import Nested, add_flattened, by_containment
from nlupipe_plugins.formats.vendors.texts import choose_language, from_utf16, note_empty_intents, note_language
from nlupipe_plugins.reading.fields import (
    checked_span,
    integer_field,
    json_object,
    json_objects,
    object_field,
    objects_field,
    text_field,
    texts_field,
)


class Clu(DataFormat):
    """Utterances with their labels, and entities with their lists, regexes and prebuilt types."""

    name = "clu"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """A project has a version of its file or, from the preview, only a kind. A list of utterances has offsets."""
        if file.head.lstrip().startswith("["):
            return file.has_json_keys("text", "category", "offset", "length")
        return file.has_json_keys("projectFileVersion") or file.has_json_keys("projectKind", "assets", "metadata")

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The utterances of one language and, if the project marks some for testing, of one part."""
        project = LocatedDict(file.at(1)) if isinstance(file.json, list) else json_object(file)
        metadata, assets = object_field(project, "metadata"), object_field(project, "assets")
        if (kind := text_field(metadata, "projectKind", "Conversation")).lower() not in (
            "conversation",
            "orchestration",
        ):
            raise NlupipeError(f"a project of the kind '{kind}' has no utterances. Export a conversation project.")
        utterances = json_objects(file) if isinstance(file.json, list) else objects_field(assets, "utterances")
        default = text_field(metadata, "language", "en-us").lower()
        languages = [text_field(one, "language", default).lower() for one in utterances]
        language = choose_language(file, set(languages), default, options.language)
        utterances = [one for one, own in zip(utterances, languages, strict=True) if own == language]
        counts_units = text_field(project, "stringIndexType", "Utf16CodeUnit") == "Utf16CodeUnit"
        data, labelled = TrainingData(), []
        note_language(language, data)
        for utterance in _of_part(utterances, file, options):
            with file.reporting():
                labelled.append(_labelled(utterance, counts_units))
        add_flattened(data, labelled)
        listed = (text_field(intent, "category") for intent in objects_field(assets, "intents"))
        note_empty_intents(file, listed, {"None", *(text_field(one, "intent", "") for one in utterances)})
        for entity in objects_field(assets, "entities"):
            with file.reporting():
                _add_entity(entity, language, data)
        return data


def _of_part(utterances: list[LocatedDict], file: DataFile, options: ReadOptions) -> list[LocatedDict]:
    is_test = [text_field(one, "dataset", "").lower() == "test" for one in utterances]
    if not any(is_test):
        return utterances
    wants_test = options.split == "test"
    logger.info("%s: reading the %s part.", file.path, "test" if wants_test else "train")
    return [one for one, own in zip(utterances, is_test, strict=True) if own == wants_test]


def _labelled(utterance: LocatedDict, counts_units: bool) -> tuple[Example, list[Nested]]:
    text, intent = text_field(utterance, "text"), text_field(utterance, "intent")
    spans = []
    for label in objects_field(utterance, "entities"):
        start = integer_field(label, "offset")
        end = start + integer_field(label, "length")
        if counts_units:
            start, end = from_utf16(text, start), from_utf16(text, end)
        spans.append(Nested(checked_span(Annotation(text_field(label, "category"), start, end), text, label)))
    example = Example(text, FALLBACK_INTENT if intent == "None" else intent, location=utterance.location)
    return example, by_containment(spans)


def _add_entity(entity: LocatedDict, language: str, data: TrainingData) -> None:
    """CLU finds these components with no labels, so the entity is declared."""

    def of_language(items: list[LocatedDict]) -> list[LocatedDict]:
        return [item for item in items if text_field(item, "language", language).lower()[:2] == language[:2]]

    name = text_field(entity, "category")
    entries = [
        (
            text_field(row, "listKey"),
            tuple(text for own in of_language(objects_field(row, "synonyms")) for text in texts_field(own, "values")),
        )
        for row in objects_field(object_field(entity, "list"), "sublists")
    ]
    add_entries(data, entries, [name], entity.location)
    expressions = of_language(objects_field(object_field(entity, "regex"), "expressions"))
    data.regexes += [Regex(name, text_field(one, "regexPattern"), one.location) for one in expressions]
    if entries or expressions:
        data.declared_entities.setdefault(name, {})
    for prebuilt in objects_field(entity, "prebuilts"):
        kind = text_field(prebuilt, "category")
        if not declare_built_in(data, name, kind) and name not in data.entity_types:
            warn_of_missing(kind, prebuilt.location)
