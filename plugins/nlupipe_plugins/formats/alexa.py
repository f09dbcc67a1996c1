"""An Alexa interaction model. Its samples are templates, whose slots are filled with the values of their types."""

from nlupipe import DataFormat, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import LocatedDict
from nlupipe_plugins.formats.vendors.samples import SampledIntent, SlotType, data_from_samples
from nlupipe_plugins.reading.fields import json_object, object_field, objects_field, text_field, texts_field


class Alexa(DataFormat):
    """One locale's intents, slots and slot types."""

    name = "alexa"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By its language model."""
        return file.has_json_keys("languageModel", "intents")

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The samples, with their slots filled. The model states no language."""
        document = json_object(file)
        model = object_field(object_field(document, "interactionModel") or document, "languageModel")
        intents = [_intent(intent) for intent in objects_field(model, "intents")]
        return data_from_samples(intents, [_slot_type(own) for own in objects_field(model, "types")], "", file.at())


def _intent(intent: LocatedDict) -> SampledIntent:
    name, slots = text_field(intent, "name"), objects_field(intent, "slots")
    # A slot's samples are the answers to the skill's question for it.
    samples = [sample for item in (intent, *slots) for sample in texts_field(item, "samples")]
    types = {text_field(slot, "name"): text_field(slot, "type", "") for slot in slots}
    return SampledIntent(name, samples, types, intent.location, name == "AMAZON.FallbackIntent")


def _slot_type(kind: LocatedDict) -> SlotType:
    names = [object_field(value, "name") for value in objects_field(kind, "values")]
    entries = [(text_field(name, "value"), texts_field(name, "synonyms")) for name in names]
    return SlotType(text_field(kind, "name"), entries, kind.location)
