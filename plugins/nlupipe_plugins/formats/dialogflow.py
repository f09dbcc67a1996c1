"""A Dialogflow ES agent, as a folder or a zip: `agent.json`, `intents/` and `entities/`."""

import re
from collections.abc import Iterator

from nlupipe import DataFormat, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict, warn
from nlupipe_plugins.formats.vendors.agents import REFERENCE, EntityType, Phrase, Piece, add_agent
from nlupipe_plugins.formats.vendors.built_ins import samples_of
from nlupipe_plugins.formats.vendors.files import inside, json_files
from nlupipe_plugins.formats.vendors.filling import TemplateFiller
from nlupipe_plugins.formats.vendors.lists import SlotTypes
from nlupipe_plugins.formats.vendors.texts import choose_language, note_empty_intents, note_language
from nlupipe_plugins.reading.fields import json_object, json_objects, objects_field, text_field, texts_field

_LIST_FILE = re.compile(r"(.*)_(?:usersays|entries)_([\w-]+)\.json", re.DOTALL)


class Dialogflow(DataFormat):
    """Intents with their phrases and templates, and entities with their entries."""

    name = "dialogflow"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """Unlike in CX, each intent is a file."""
        names = [intent.path.name for intent in json_files(file, "intents")]
        return bool(names) and ("agent.json" in file.children or any("_usersays_" in name for name in names))

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The phrases and entities of one language."""
        language = _language(file, options.language)
        data = TrainingData()
        note_language(language, data)
        slots = SlotTypes(data)
        names, phrases, templates, types = [], [], [], []
        for intent, listed in _definitions(file, "intents", "userSays", language):
            with file.reporting():
                name = FALLBACK_INTENT if intent.get("fallbackIntent") else text_field(intent, "name")
                # A negative priority is how the console switches an intent off.
                if isinstance(priority := intent.get("priority"), int) and priority < 0:
                    warn(f"the intent '{name}' is set to be ignored, and is left out.", intent.location)
                    continue
                names.append(name)
                for response in objects_field(intent, "responses"):
                    for parameter in objects_field(response, "parameters"):
                        if kind := text_field(parameter, "dataType", "").removeprefix("@"):
                            slots.note(name, text_field(parameter, "name"), kind, is_list=bool(parameter.get("isList")))
                for phrase in listed:
                    pieces = [_piece(chunk) for chunk in objects_field(phrase, "data")]
                    if phrase.get("isTemplate"):
                        text = "".join(piece.text for piece in pieces)
                        templates.append((text, name, phrase.location))
                        for slot, kind in _template(text)[1].items():
                            slots.note(name, slot, kind)
                    else:
                        phrases.append(Phrase(pieces, name, phrase.location))
        for entity, listed in _definitions(file, "entities", "entries", language):
            with file.reporting():
                entries = [(text_field(entry, "value"), texts_field(entry, "synonyms")) for entry in listed]
                types.append(
                    EntityType(text_field(entity, "name"), entries, bool(entity.get("isRegexp")), entity.location)
                )
        add_agent(data, phrases, types, slots, file.at())
        filler = TemplateFiller(data)
        for text, name, location in templates:
            template, kinds = _template(text)
            values = {slot: samples_of(kind, language) for slot, kind in kinds.items()}
            data.examples += filler.examples(template, name, location, values)
        slots.limit_unannotated(file.at())
        note_empty_intents(file, names, data.intents)
        return data


def _language(agent: DataFile, wanted: str | None) -> str:
    offered = {match[2].lower() for match in map(_LIST_FILE.fullmatch, inside(agent, "intents")) if match}
    settings = agent.children.get("agent.json")
    return choose_language(
        agent, offered, text_field(json_object(settings), "language", "en") if settings else "en", wanted
    )


def _definitions(
    agent: DataFile, folder: str, inline_key: str, language: str
) -> Iterator[tuple[LocatedDict, list[LocatedDict]]]:
    """Each intent or entity with its phrases, which stand in a file beside it, or in old exports within it."""
    files = inside(agent, folder)
    lists = {
        (match[1], match[2].lower()): file for name, file in files.items() if (match := _LIST_FILE.fullmatch(name))
    }
    for (stem, own_language), file in lists.items():
        if own_language == language and f"{stem}.json" not in files:
            file.report(f"{stem}.json is missing beside it. Export the agent again.")
    for name, file in files.items():
        if file.suffix == ".json" and not _LIST_FILE.fullmatch(name):
            # A locale such as en-gb adds to the phrases of its language.
            own = [lists.get((file.path.stem, tag)) for tag in dict.fromkeys((language.split("-")[0], language))]
            with file.reporting():
                definition = json_object(file)
                listed = [item for other in own if other for item in json_objects(other)]
                yield definition, objects_field(definition, inline_key) + listed


def _piece(chunk: LocatedDict) -> Piece:
    text, kind = text_field(chunk, "text", ""), text_field(chunk, "meta", "").removeprefix("@")
    slot = text_field(chunk, "alias", "") or kind.removeprefix("sys.")
    return Piece(text, slot, kind) if slot and kind != "sys.ignore" else Piece(text)


def _template(text: str) -> tuple[str, dict[str, str]]:
    """With its slots in braces, and the type of each."""
    kinds = {}

    def as_slot(reference: re.Match[str]) -> str:
        kinds[slot := reference[2] or reference[1].removeprefix("sys.")] = reference[1]
        return f"{{{slot}}}"

    return REFERENCE.sub(as_slot, text), kinds
