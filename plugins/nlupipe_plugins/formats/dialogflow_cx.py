"""A Dialogflow CX agent, exported as a JSON package: a folder for each intent and entity type."""

from collections.abc import Iterator

from nlupipe import DataFormat, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict
from nlupipe_plugins.formats.vendors.agents import EntityType, Phrase, Piece, add_agent
from nlupipe_plugins.formats.vendors.files import inside, json_files
from nlupipe_plugins.formats.vendors.lists import SlotTypes
from nlupipe_plugins.formats.vendors.texts import choose_language, note_empty_intents, note_language
from nlupipe_plugins.reading.fields import (
    json_object,
    object_field,
    objects_field,
    optional_text,
    text_field,
    texts_field,
)


class DialogflowCx(DataFormat):
    """Intents with their training phrases, entity types, and the parameters that the pages' forms ask for."""

    name = "dialogflow-cx"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """Unlike in ES, each intent is a folder. A blob is known so that the error can say what to do."""
        if file.named and file.suffix == ".blob":
            return True
        return any("trainingPhrases" in intent.children for intent in inside(file, "intents").values())

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The phrases and entities of one language."""
        if not file.children:
            raise NlupipeError(
                "a Dialogflow CX agent in raw bytes cannot be read. Export it with the data format 'JSON package'. "
                "If you did, end the file's name in .zip."
            )
        settings = file.children.get("agent.json")
        default = text_field(json_object(settings), "defaultLanguageCode", "en") if settings else "en"
        folders = inside(file, "intents").values()
        offered = {phrases.path.stem for folder in folders for phrases in json_files(folder, "trainingPhrases")}
        language = choose_language(file, offered, default, options.language)
        data = TrainingData()
        note_language(language, data)
        slots = SlotTypes(data)
        phrases: list[Phrase] = []
        types: list[EntityType] = []
        names = []
        for folder in filter(lambda folder: folder.is_folder, folders):
            with folder.reporting():
                intent = _definition(folder)
                name = (
                    FALLBACK_INTENT if intent.get("isFallback") else text_field(intent, "displayName", folder.path.name)
                )
                names.append(name)
                phrases += _phrases(_listed(folder, "trainingPhrases", language), intent, name, slots)
        for folder in inside(file, "entityTypes").values():
            with folder.reporting():
                types += _entity_type(folder, language)
        for parameter in _form_parameters(file):
            slots.note(None, text_field(parameter, "displayName"), _type_of(parameter))
        add_agent(data, phrases, types, slots, file.at())
        slots.limit_to_intents()
        slots.limit_unannotated(file.at())
        note_empty_intents(file, names, data.intents)
        return data


def _definition(folder: DataFile) -> LocatedDict:
    """The one JSON file in the folder, which has its name but for signs that a file's name cannot hold."""
    if (file := next(json_files(folder), None)) is None:
        raise NlupipeError(f"{folder.path.name}.json is missing here. Export the agent again.", folder.at())
    return json_object(file)


def _listed(folder: DataFile, key: str, language: str) -> list[LocatedDict]:
    """A locale such as en-gb adds to the items of its language."""
    files = [inside(folder, key).get(f"{tag}.json") for tag in dict.fromkeys((language.split("-")[0], language))]
    return [item for file in files if file for item in objects_field(json_object(file), key)]


def _phrases(phrases: list[LocatedDict], intent: LocatedDict, name: str, slots: SlotTypes) -> Iterator[Phrase]:
    if not phrases:
        return
    types = {text_field(parameter, "id"): _type_of(parameter) for parameter in objects_field(intent, "parameters")}
    for parameter in objects_field(intent, "parameters"):
        slots.note(name, text_field(parameter, "id"), _type_of(parameter), is_list=bool(parameter.get("isList")))
    for phrase in phrases:
        parts = [
            (text_field(part, "text", ""), optional_text(part, "parameterId"))
            for part in objects_field(phrase, "parts")
        ]
        yield Phrase([Piece(text, slot, types.get(slot or "", "")) for text, slot in parts], name, phrase.location)


def _entity_type(folder: DataFile, language: str) -> Iterator[EntityType]:
    if entities := _listed(folder, "entities", language):
        kind = _definition(folder)
        entries = [(text_field(entity, "value"), texts_field(entity, "synonyms")) for entity in entities]
        name = text_field(kind, "displayName", folder.path.name)
        yield EntityType(name, entries, kind.get("kind") == "KIND_REGEXP", kind.location)


def _form_parameters(agent: DataFile) -> Iterator[LocatedDict]:
    for flow in inside(agent, "flows").values():
        for page in json_files(flow, "pages"):
            if page.has_json_keys("form"):
                yield from objects_field(object_field(json_object(page), "form"), "parameters")


def _type_of(parameter: LocatedDict) -> str:
    """`@sys.date` in an export, and a resource's path in the API's answers."""
    return text_field(parameter, "entityType", "").removeprefix("@").rpartition("/")[2]
