"""A bot or one locale of Amazon Lex V2, as a folder or a zip."""

from collections.abc import Iterator

from nlupipe import DataFormat, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import LocatedDict
from nlupipe_plugins.formats.vendors.files import inside, json_files
from nlupipe_plugins.formats.vendors.lists import Entries
from nlupipe_plugins.formats.vendors.samples import SampledIntent, SlotType, data_from_samples
from nlupipe_plugins.formats.vendors.texts import choose_language
from nlupipe_plugins.reading.fields import json_object, object_field, objects_field, optional_text, text_field


class Lex(DataFormat):
    """Intents with their sample utterances and slots, and slot types with values, a regex or sub-slots."""

    name = "lex"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """The export's root, the bot's folder in it, or one locale's."""
        return bool(_locales(file))

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The samples of one locale, with their slots filled."""
        locales = _locales(file)
        language = choose_language(file, locales, "en_US", options.language)
        types = list(_definitions(locales[language], "SlotTypes", "SlotType.json"))
        names = {text_field(kind, "identifier", ""): text_field(kind, "name") for kind, _ in types}
        parts = {text_field(kind, "name"): _sub_slots(kind, names) for kind, _ in types}
        intents = []
        for intent, folder in _definitions(locales[language], "Intents", "Intent.json"):
            with file.reporting():
                intents.append(_intent(intent, folder, parts))
        return data_from_samples(intents, [_slot_type(kind) for kind, _ in types], language, file.at())


def _locales(folder: DataFile) -> dict[str, DataFile]:
    if "BotLocale.json" in folder.children:
        return {text_field(json_object(folder.children["BotLocale.json"]), "identifier", folder.path.name): folder}
    is_root = "manifest.json" in map(str.lower, folder.children)
    bots = [bot for bot in (folder, *(folder.children.values() if is_root else ())) if "BotLocales" in bot.children]
    return {name: own for name, own in inside(bots[0], "BotLocales").items() if own.is_folder} if len(bots) == 1 else {}


def _definitions(parent: DataFile, folder: str, name: str) -> Iterator[tuple[LocatedDict, DataFile]]:
    """Each intent, slot and slot type has a folder of its own, with a file of that name."""
    for own in inside(parent, folder).values():
        if name in own.children:
            yield json_object(own.children[name]), own
        elif any(json_files(own)):
            raise NlupipeError(f"{name} is missing here. Export the bot again.", own.at())


def _intent(intent: LocatedDict, folder: DataFile, parts: dict[str, dict[str, str]]) -> SampledIntent:
    samples, composites, lists = _samples(intent), {}, []
    slots: dict[str, str] = {}
    for slot, _ in _definitions(folder, "Slots", "Slot.json"):
        name, kind = text_field(slot, "name"), text_field(slot, "slotTypeName", "")
        # A slot's samples are the answers to the bot's question for it.
        samples += _samples(object_field(slot, "valueElicitationSetting"))
        if parts.get(kind):
            slots |= parts[kind]
            composites[name] = list(parts[kind])
            samples = [sample.replace(f"{{{name}.", "{") for sample in samples]
        else:
            slots[name] = kind
            lists += [name] if object_field(slot, "multipleValuesSetting").get("allowMultipleValues") else []
    is_fallback = intent.get("parentIntentSignature") == "AMAZON.FallbackIntent"
    return SampledIntent(text_field(intent, "name"), samples, slots, intent.location, is_fallback, composites, lists)


def _samples(item: LocatedDict) -> list[str]:
    return [text_field(sample, "utterance") for sample in objects_field(item, "sampleUtterances")]


def _sub_slots(kind: LocatedDict, names: dict[str, str]) -> dict[str, str]:
    subs = objects_field(object_field(kind, "compositeSlotTypeSetting"), "subSlots")
    types = [text_field(sub, "slotTypeName", "") or text_field(sub, "slotTypeId", "") for sub in subs]
    return {text_field(sub, "name"): names.get(own, own) for sub, own in zip(subs, types, strict=True)}


def _slot_type(kind: LocatedDict) -> SlotType:
    selection = object_field(kind, "valueSelectionSetting")
    entries: Entries = [
        (
            text_field(object_field(value, "sampleValue"), "value"),
            tuple(text_field(synonym, "value") for synonym in objects_field(value, "synonyms")),
        )
        for value in objects_field(kind, "slotTypeValues")
    ]
    pattern = optional_text(object_field(selection, "regexFilter"), "pattern")
    parent = text_field(kind, "parentSlotTypeSignature", "")
    return SlotType(text_field(kind, "name"), entries, kind.location, pattern, parent)
