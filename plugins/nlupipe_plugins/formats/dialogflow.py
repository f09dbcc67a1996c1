"""A Dialogflow ES agent, as a folder or a zip: `agent.json`, `intents/` and `entities/`."""

import re
from collections import defaultdict
from collections.abc import Iterator

from nlupipe import DataFormat, Example, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions, Regex
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict, logger, suggest, warn
from nlupipe_plugins.formats.vendors import TemplateFiller, add_entries, declare_built_in, note_language
from nlupipe_plugins.reading.fields import (
    join_pieces,
    json_object,
    json_objects,
    objects_field,
    text_field,
    texts_field,
)

_LIST_FILE = re.compile(r"(.*)_(?:usersays|entries)_([\w-]+)\.json", re.DOTALL)
_REFERENCE = re.compile(r"(?<!\w)@([\w.-]+)(?::([\w-]+))?")


class Dialogflow(DataFormat):
    name = "dialogflow"

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        intents = file.children.get("intents")
        return intents is not None and (
            "agent.json" in file.children or any("_usersays_" in name for name in intents.children)
        )

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        language = _language(file, options.language)
        data = TrainingData()
        note_language(language, data)
        slots_of_type = defaultdict[str, dict[str, None]](dict)
        templates = []
        for intent, phrases in _definitions(file, "intents", "userSays", language):
            with file.reporting():
                name = FALLBACK_INTENT if intent.get("fallbackIntent") else text_field(intent, "name")
                # A negative priority is how the console switches an intent off.
                if isinstance(priority := intent.get("priority"), int) and priority < 0:
                    warn(f"the intent '{name}' is set to be ignored, and is left out.", intent.location)
                    continue
                for phrase in phrases:
                    pieces = [_piece(chunk, slots_of_type) for chunk in objects_field(phrase, "data")]
                    text, spans = join_pieces(pieces)
                    if phrase.get("isTemplate"):
                        templates.append((_template(text, slots_of_type), name, phrase.location))
                    elif text.strip():
                        data.examples.append(Example(text, name, spans, location=phrase.location))
        for kind, slots in slots_of_type.items():
            for slot in slots if kind.startswith("sys.") else ():
                declare_built_in(data, slot, kind)
        for entity, entries in _definitions(file, "entities", "entries", language):
            with file.reporting():
                name = text_field(entity, "name")
                _add_entity(entity, entries, list(slots_of_type[name]) or [name], data)
        filler = TemplateFiller(data)
        data.examples += [example for template in templates for example in filler.examples(*template)]
        return data


def _language(agent: DataFile, wanted: str | None) -> str:
    matches = map(_LIST_FILE.fullmatch, agent.children["intents"].children)
    offered = sorted({match[2].lower() for match in matches if match})
    settings = agent.children.get("agent.json")
    default = text_field(json_object(settings), "language", "en").lower() if settings else "en"
    if offered and wanted and wanted.lower() not in offered:
        raise NlupipeError(f"the agent has no phrases in '{wanted}'. {suggest(wanted, offered)}")
    language = wanted.lower() if wanted else default if default in offered or not offered else offered[0]
    if others := [other for other in offered if other != language]:
        logger.info("%s: reading '%s'. Choose %s with --language.", agent.path, language, " or ".join(others))
    return language


def _definitions(
    agent: DataFile, folder: str, inline_key: str, language: str
) -> Iterator[tuple[LocatedDict, list[LocatedDict]]]:
    """Each intent or entity with its phrases, which stand in a file beside it, or in old exports within it."""
    files = agent.children[folder].children if folder in agent.children else {}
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


def _piece(chunk: LocatedDict, slots_of_type: dict[str, dict[str, None]]) -> tuple[str, str | None]:
    kind = text_field(chunk, "meta", "").removeprefix("@")
    slot = None if kind == "sys.ignore" else _slot(kind, text_field(chunk, "alias", ""), slots_of_type)
    return text_field(chunk, "text", ""), slot


def _slot(kind: str, alias: str, slots_of_type: dict[str, dict[str, None]]) -> str | None:
    if slot := alias or kind.removeprefix("sys."):
        slots_of_type[kind][slot] = None
    return slot or None


def _template(text: str, slots_of_type: dict[str, dict[str, None]]) -> str:
    return _REFERENCE.sub(lambda match: f"{{{_slot(match[1], match[2], slots_of_type)}}}", text)


def _add_entity(entity: LocatedDict, entries: list[LocatedDict], slots: list[str], data: TrainingData) -> None:
    values = [(text_field(entry, "value"), texts_field(entry, "synonyms")) for entry in entries]
    if entity.get("isRegexp"):
        data.regexes += [Regex(slot, value, entity.location) for slot in slots for value, _ in values]
        return
    # A composite entry is made of other entities, and is no phrase to look for.
    phrases = [(value, synonyms) for value, synonyms in values if not _REFERENCE.search(value)]
    add_entries(data, phrases, slots, entity.location)
